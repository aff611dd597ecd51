"""Stay alive, then build a home."""

from tallytale.worlds.survival.world import SurvivalWorld

WORLD = SurvivalWorld()
