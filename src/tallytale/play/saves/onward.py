"""Remembers where the player was before a rewind, so that going forward again leads there and to no other branch."""

from contextlib import suppress

from tallytale.core.errors import Refused, StoreError
from tallytale.store.tree import Tree
from tallytale.store.turn_search import depth_on

_MOST_REMEMBERED = 20


def leave(tree: Tree, head: int) -> None:
    # A rewind needs no space, so it goes ahead where there is none for this.
    with suppress(StoreError, Refused), tree.changing_notes() as notes:
        notes.left = [*(each for each in notes.left if each != head), head][-_MOST_REMEMBERED:]


def onward(tree: Tree, turn_id: int) -> int:
    """The end of the branch through a turn that the player was last on, or else of the one played last."""
    for left in reversed(tree.save().notes.left):
        # Ids grow along a branch. After several rewinds, each place that was left leads on to the one before it.
        if left > turn_id and depth_on(tree.ids(left), turn_id) is not None:
            turn_id = left
    return tree.newest_below(turn_id)
