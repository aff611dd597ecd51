"""Getting in: choosing a place in the book, having it read, correcting the snapshot, and taking a role."""
