"""A year at Tianhua Academy."""

from tallytale.worlds.campus.world import CampusWorld

WORLD = CampusWorld()
