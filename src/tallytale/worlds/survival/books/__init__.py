"""The bookkeeper's patches: where a path leads, what may be written there, and what a signal has done already."""
