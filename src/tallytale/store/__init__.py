"""Saves as trees of turns, in SQL."""
