"""What a campus setting holds: the shape of each file, its faults, and the tables that the rules read."""
