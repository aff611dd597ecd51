"""One save, open for play: its moves, its edits and its branches."""
