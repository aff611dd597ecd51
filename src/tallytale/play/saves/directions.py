"""Which asides direct a reply, and what becomes of them when a turn is played again.

An aside stands after the turn that was the head. A direction reaches forward from there, past silent buttons and
corrections, to the first reply. So it holds for each version of that reply, and for nothing on another branch.
"""

from collections.abc import Sequence
from contextlib import suppress

from tallytale.core import limits
from tallytale.core.errors import Refused, StoreError
from tallytale.core.values import storable
from tallytale.lang.catalog import tr
from tallytale.memory.branch import Branch
from tallytale.store.records import Aside, Attempt, PlayedTurn
from tallytale.store.tree import Tree


def checked_words(words: str) -> str:
    """A note, an aside or a hint, safe to store. Raises `Refused` if it is too long."""
    if len(words := words.strip()) > limits.STEERING_CHARACTERS:
        raise Refused(tr("steer.too_long", limit=f"{limits.STEERING_CHARACTERS:,}"))
    return str(storable(words))


def waiting(branch: Branch, asides: Sequence[Aside]) -> list[Aside]:
    """The directions that hold for the reply after a branch's head, oldest first."""
    depths = {each.id: branch.depth_of(each.turn) for each in asides if each.holds}
    on_branch = {key: depth for key, depth in depths.items() if depth is not None}
    since = _last_reply(branch, min(on_branch.values(), default=branch.head))
    return [each for each in asides if on_branch.get(each.id, -1) >= since]


def overtaken(branch: Branch, asides: Sequence[Aside], attempt: Attempt) -> list[Aside]:
    """The waiting directions whose next reply is a new version of the last one, which they came after."""
    if attempt.instead_of is None or attempt.reply is not None or attempt.move.correction:
        return []
    found, depth = waiting(branch, asides), branch.depth_of(attempt.instead_of)
    if not found or depth is None or depth < _last_reply(branch, depth - 1):
        return []
    return [each for each in found if each.turn in branch.ids[depth:]]


def move_along(tree: Tree, attempt: Attempt, used: Sequence[Aside], turn: PlayedTurn) -> None:
    """Put the directions that a new version `used` before it. If it keeps the old one's story, the rest follow it.

    A reply that is finished in place keeps its pins too.
    """
    keeps_story = attempt.finishes or attempt.reply is not None
    # The turn is committed, and stands whether or not this can be written.
    with suppress(StoreError, Refused), tree.changing_notes() as notes:
        if attempt.finishes:
            notes.pins += [
                pin.model_copy(update={"turn": turn.id}) for pin in notes.pins if pin.turn == attempt.instead_of
            ]
        for aside in notes.asides:
            if turn.parent is not None and any(aside.id == each.id for each in used):
                aside.turn = turn.parent
            elif keeps_story and aside.turn == attempt.instead_of:
                aside.turn = turn.id


def _last_reply(branch: Branch, oldest: int) -> int:
    """The depth of the last turn in which a model told the story, or `oldest` if there is none after that."""
    for depth in range(branch.head, oldest, -1):
        if any(each.shown and each.role != "rules" for each in branch.turn(depth).passages):
            return depth
    return oldest
