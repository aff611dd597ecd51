"""One turn, from the player's move to its commit."""
