"""Worlds that are a folder of YAML and Markdown, compiled to a `World`."""
