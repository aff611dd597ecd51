"""Changes a save's pinned facts, within their limit."""

from collections import Counter

from tallytale.core import limits
from tallytale.core.errors import Conflict, Refused
from tallytale.lang.catalog import tr
from tallytale.memory.branch import Branch
from tallytale.play.saves.session import Session
from tallytale.store.records import Notes, Pin, Save


def set_pins(notes: Notes, pins: list[Pin], branch: Branch) -> None:
    """Replace the pins, or raise `Refused` if that adds one past the limit. Removing is always allowed.

    Those already on other branches do not count: they are in no prompt here, and editing a turn copies its pins.
    """
    wanted, held = (Counter((pin.text, pin.turn) for pin in each) for each in (pins, notes.pins))
    added = (wanted - held).total()
    kept = sum(turn is None or branch.depth_of(turn) is not None for _, turn in (wanted & held).elements())
    if added and added + kept > limits.PINS:
        raise Refused(tr("refused.too_many_pins", limit=limits.PINS, count=f"{added + kept:,}"))
    notes.pins = pins


def add_pin(session: Session, pin: Pin, place: int | None = None) -> None:
    """Adds a pin at a place in the list, or else at its end. One that is there already stays as it is."""
    branch = _branch_for(session, pin)
    with session.tree.changing_notes() as notes:
        if pin not in notes.pins:
            pins = list(notes.pins)
            pins.insert(len(pins) if place is None else place, pin)
            set_pins(notes, pins, branch)


def replace_pin(session: Session, old: Pin, new: Pin) -> None:
    """Puts a pin in the place of another, or raises `Conflict` if that is gone."""
    branch = _branch_for(session, new)
    with session.tree.changing_notes() as notes:
        if old not in notes.pins:
            raise Conflict(tr("keeping.pin_changed"))
        pins = list(notes.pins)
        if new != old and new in pins:
            pins.remove(old)
        else:
            pins[pins.index(old)] = new
        # A save that is past the limit may still reword its pins.
        if old.turn == new.turn:
            notes.pins = pins
        else:
            set_pins(notes, pins, branch)


def remove_pin(session: Session, pin: Pin) -> None:
    """Removes a pin, if it is there. From another branch, it also takes the copies that editing a turn made."""
    branch = session.branch(session.tree.save())
    with session.tree.changing_notes() as notes:
        if not holds(pin, branch):
            notes.pins = [each for each in notes.pins if each.text != pin.text or holds(each, branch)]
        elif pin in notes.pins:
            notes.pins.remove(pin)


def holds(pin: Pin, branch: Branch) -> bool:
    """Whether a pin holds on a branch."""
    return pin.turn is None or branch.depth_of(pin.turn) is not None


def pinned_turns(session: Session, save: Save) -> list[int]:
    """The turn of each pin that holds on the current branch and not on all."""
    turns = [pin.turn for pin in save.notes.pins if pin.turn is not None]
    if not turns:
        return []
    branch = session.branch(save)
    return [turn for turn in turns if branch.depth_of(turn) is not None]


def left_behind(pins: list[Pin], branch: Branch) -> list[Pin]:
    """The pins that only other branches have, each text once."""
    here = {pin.text for pin in pins if holds(pin, branch)}
    return list({pin.text: pin for pin in pins if pin.text not in here}.values())


def _branch_for(session: Session, pin: Pin) -> Branch:
    """The current branch. Raises `NotFound` if the pin's turn is not of this save."""
    if pin.turn is not None:
        session.tree.turn(pin.turn)
    return session.branch(session.tree.save())
