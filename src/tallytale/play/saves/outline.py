"""A save's tree, small enough to draw: each run of turns without a fork is one stretch."""

from collections import Counter, defaultdict

from tallytale.core.receipt import Record
from tallytale.lang.plain import opening
from tallytale.play.saves.session import Session

_MOST_STRETCHES = 400


class Stretch(Record):
    """A run of turns with no fork in it.

    It ends at the turn `id`, and follows the stretch that ends at `parent`. `words` begin it.
    `left_out` of the branches that fork from its end are not listed.
    """

    id: int
    parent: int | None
    first: int
    last: int
    words: str
    prose: str
    current: bool
    left_out: int


def outline(session: Session) -> list[Stretch]:
    """Returns a save's tree as stretches, parents first.

    Of a very bushy tree, it gives only the newest stretches and those that lead to them.
    """
    tree, head = session.tree, session.tree.save().head
    children: dict[int | None, list[int]] = defaultdict(list)
    for turn_id, parent in tree.outline():
        children[parent].append(turn_id)
    runs: dict[int, tuple[int | None, int]] = {}
    starts: list[tuple[int | None, int]] = [(None, turn_id) for turn_id in children[None]]
    for parent, start in starts:
        end = start
        while len(children[end]) == 1 and end != head:
            end = children[end][0]
        runs[end] = parent, start
        starts += [(end, child) for child in children[end]]
    wanted = {head, *sorted(runs)[-_MOST_STRETCHES:]}
    for end in reversed(runs):
        if end in wanted and (parent := runs[end][0]):
            wanted.add(parent)
    current = set(tree.ids(head))
    left_out = Counter(parent for end, (parent, _) in runs.items() if end not in wanted)
    stretches = []
    for end in (end for end in runs if end in wanted):
        first, last = tree.turn(runs[end][1]), tree.turn(end)
        said = {"words": opening(first.move.words, 60), "prose": opening(first.prose, 100)}
        stretches.append(
            Stretch(
                id=end,
                parent=runs[end][0],
                first=first.number,
                last=last.number,
                current=end in current,
                left_out=left_out[end],
                **said,
            )
        )
    return stretches
