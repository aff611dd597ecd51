"""From a description to something to play. `loop.py` is the way in, and `kind.py` says what can be drafted."""
