"""Files that become saves, and saves that become files."""
