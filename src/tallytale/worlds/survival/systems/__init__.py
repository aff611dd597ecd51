"""One module for each system: its rule, and the signals, bookkeeper's commands and buttons that reach it."""
