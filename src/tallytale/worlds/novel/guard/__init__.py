"""The agency guard: the narration never takes the wheel from the player."""
