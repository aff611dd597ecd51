"""Tools for a world's author: scenarios, `world check`, and scoring a model."""
