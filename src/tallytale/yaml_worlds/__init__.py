"""Worlds that are written in YAML: reading one, reviewing it, and compiling it to a `World`."""
