"""What a long game remembers: summaries, and recall by search."""
