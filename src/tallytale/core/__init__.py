"""What a game is made of: worlds, commands, paths, dice, receipts and panels. No I/O."""
