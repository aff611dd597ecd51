"""What the story may add to a school: one file for each kind, with its defaults, its budget and its cap."""
