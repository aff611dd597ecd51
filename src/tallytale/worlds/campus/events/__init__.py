"""Random events, festivals and ghost stories: their conditions, where they are read from, and how they begin."""
