"""Changes a save's pinned facts, within their limit."""

from collections import Counter

from tallytale.core import limits
from tallytale.core.errors import Refused
from tallytale.lang.catalog import tr
from tallytale.memory.branch import Branch
from tallytale.store.records import Notes, Pin


def set_pins(notes: Notes, pins: list[Pin], branch: Branch) -> None:
    """Replace the pins, or raise `Refused` if that adds one past the limit. Removing is always allowed.

    Those already on other branches do not count: the player cannot see them, and editing a turn copies its pins.
    """
    wanted, held = (Counter((pin.text, pin.turn) for pin in each) for each in (pins, notes.pins))
    added = (wanted - held).total()
    kept = sum(turn is None or branch.depth_of(turn) is not None for _, turn in (wanted & held).elements())
    if added and added + kept > limits.PINS:
        raise Refused(tr("refused.too_many_pins", limit=limits.PINS, count=f"{added + kept:,}"))
    notes.pins = pins
