"""Where a game that has ended can be taken up again."""

from collections.abc import Iterable

from tallytale.core import whole_world
from tallytale.core.panels import Alarm, Ending, Panel
from tallytale.core.receipt import Record
from tallytale.play.saves.session import Session
from tallytale.store.records import PlayedTurn

_MOST_TURNS_BACK = 20


class WayBack(Record):
    """The turns that an ending offers to rewind to. Both are None if the save cannot be rewound."""

    before_end: int | None = None
    """The last turn that had no ending."""
    before_alarm: int | None = None
    """The last turn that had no alarm either, if that is an earlier one."""


def has_ended(panels: Iterable[Panel]) -> bool:
    return any(isinstance(panel, Ending) for panel in panels)


def way_back(session: Session, last: PlayedTurn) -> WayBack:
    """Returns the turns to go on from, for a game that has ended by its `last` turn."""
    if last.parent is None or not session.world.rewindable:
        return WayBack()
    earlier = session.tree.lineage(last.parent, _MOST_TURNS_BACK)
    before_end = None
    for turn in earlier:
        panels = whole_world.panels(session.world, session.view(turn.id))
        if has_ended(panels):
            continue
        if not any(isinstance(panel, Alarm) for panel in panels):
            return WayBack(before_end=before_end or turn.id, before_alarm=before_end and turn.id)
        before_end = before_end or turn.id
    return WayBack(before_end=before_end or earlier[-1].id)
