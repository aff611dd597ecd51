"""Panels: a world describes its screen as data, and every client draws it."""

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field

from tallytale.core.receipt import Record
from tallytale.lang.text import Text


class Action(Record):
    """A button. Make one with `Command.button`."""

    label: Text
    data: dict[str, Any]


class Meter(Record):
    value: float
    low: float = 0
    high: float = 100


class Row(Record):
    """One line of a panel. The engine sets `changed` when the last turn changed it."""

    label: Text
    value: Text | None = None
    detail: Text | None = None
    meter: Meter | None = None
    actions: list[Action] = []
    changed: bool = False


class Spot(Row):
    """A place on a map, at `x` and `y` percent from the top left."""

    x: float
    y: float
    here: bool = False


class _Panel(Record):
    title: Text
    tab: Text
    """Panels with the same tab are shown together."""
    empty: Text | None = None
    """What to say when there are no rows."""


class Facts(_Panel):
    """Labels with values. A `pinned` one stays in sight above the story."""

    kind: Literal["facts"] = "facts"
    rows: list[Row]
    pinned: bool = False


class Meters(_Panel):
    kind: Literal["meters"] = "meters"
    rows: list[Row]


class Items(_Panel):
    """Things with a description and buttons."""

    kind: Literal["items"] = "items"
    rows: list[Row]


class Map(_Panel):
    """`links` join rows by their positions in the list."""

    kind: Literal["map"] = "map"
    rows: list[Spot]
    links: list[tuple[int, int]] = []


Panel: TypeAlias = Annotated[Facts | Meters | Items | Map, Field(discriminator="kind")]


def mark_changes(panels: list[Panel], earlier: list[Panel]) -> None:
    """Mark the rows that are new or show another value. A whole new panel, such as a shop, marks nothing."""
    known = {panel.title: {row.label: (row.value, row.meter) for row in panel.rows} for panel in earlier}
    for panel in panels:
        if panel.title in known:
            for row in panel.rows:
                shows = (row.value, row.meter)
                old = known[panel.title].get(row.label)
                row.changed = old is None or (old != shows and any(shows))
