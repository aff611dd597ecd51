"""The `tallytale` command."""
