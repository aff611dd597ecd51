"""Any character, with any JSON as its state."""

from tallytale.worlds.freeform.world import Freeform

WORLD = Freeform()
