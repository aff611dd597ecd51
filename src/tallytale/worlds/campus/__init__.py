"""A year at a school."""

from tallytale.worlds.campus.world import CampusWorld

WORLD = CampusWorld()
