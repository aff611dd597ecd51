"""The bookkeeper's patches: where a path leads, what may be written there, and which of them conflict."""
