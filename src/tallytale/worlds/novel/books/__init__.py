"""What the bookkeeper reports of a turn."""
