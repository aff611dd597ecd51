"""Runs one turn of a save at a time, and streams its events to whoever is watching."""
