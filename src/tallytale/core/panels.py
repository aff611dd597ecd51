"""Panels: a world describes its screen as data, and every client draws it."""

from datetime import date
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import BeforeValidator, Field

from tallytale.core.character import Character
from tallytale.core.receipt import Record
from tallytale.lang.text import Lang, Text

Words = Annotated[
    Text, BeforeValidator(lambda given: Text.of(given) if isinstance(given, str | int | float) else given)
]
"""Plain text or a number reads the same in both languages."""


class Action(Record):
    """A button. Make one with `Command.button`. With `asks`, it has a text box whose words fill that field.

    One that is `narrated` is answered in the story, so a client brings the story into sight.
    """

    label: Words
    data: dict[str, Any]
    asks: str | None = None
    form: str | None = None
    """The field that a form fills. A client asks for the form when the button is pressed."""
    hint: Words | None = None
    """What the empty text box shows."""
    narrated: bool = False
    repeats: bool = False
    """Whether it is pressed in runs, as a stepper is. A double click on any other counts once."""
    group: Words | None = None
    """The label of a button that it is folded behind, together with the others of its group."""
    undo: Words | None = None
    """For one that destroys something, what a client says once it has, beside an Undo that rewinds."""
    shows_readings: bool = False
    """Whether a client asks what the typed words can mean, and shows that before they are sent."""


class Meter(Record):
    value: float
    low: float = 0
    high: float = 100
    alarming: bool = False


class Row(Record):
    """One line of a panel. The engine sets `changed` when the last turn changed it.

    Rows are told apart by their label, or by `key` where labels repeat.
    """

    label: Words
    key: str = ""
    avatar: str | None = None
    """An emoji to stand before it, or "" for the label's first character."""
    value: Words | None = None
    detail: Words | None = None
    meter: Meter | None = None
    actions: list[Action] = []
    alarming: bool = False
    """Whether its value is shown in the colour of danger."""
    changed: bool = False


class Spot(Row):
    """A place on a map, at `x` and `y` percent from the top left."""

    x: float
    y: float
    here: bool = False


class Cells(Row):
    """A table's row. Its label is the first column."""

    cells: list[Words]


class Dated(Row):
    day: date


class Series(Row):
    values: list[float]


class Member(Row):
    """Someone in a chat. A client lets the player mention them, and rewrite `character` with the `edit` button."""

    character: Character
    present: bool = True
    edit: Action | None = None


class Bubble(Record):
    """A message or a comment. `note` is small print, such as the time or "read".

    `key` tells it from the thread's others, so that a client can remember how far the player has read.
    """

    sender: Words
    key: str = ""
    avatar: str = ""
    text: str
    mine: bool = False
    note: Words | None = None


class Thread(Row):
    """A chat, or a post with its comments."""

    messages: list[Bubble] = []
    unread: int = 0
    """How many of its last messages the player has not answered. A client counts those that it has not shown."""
    likes: Words | None = None
    """Who liked a post."""
    people: list[Character] = []
    """Who can be mentioned in it."""
    left_out: Words | None = None
    """What to say of earlier messages that are not among these."""


class Tie(Record):
    """From one row of a graph to another, by their positions. `strength` runs from -1, hostile, to 1."""

    source: int
    target: int
    label: Words
    strength: float


class App(Record):
    """An icon on a phone's home screen. `icon` is an SVG path, stroked on a 24 by 24 grid."""

    name: Words
    icon: str
    colour: Annotated[str, Field(pattern=r"^#[0-9a-f]{6}$")]
    docked: bool = False


class _Panel(Record):
    title: Words
    tab: Words
    """Panels with the same tab are shown together."""
    empty: Words | None = None
    """What to say when there are no rows."""
    left_out: Words | None = None
    """What to say after the rows, if there are more than it shows."""
    app: App | None = None
    """On a tab that has a `Phone`, the app that it is in."""
    actions: list[Action] = []
    """Buttons that belong to no one row."""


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


class Slots(_Panel):
    """Equipment: each label is a slot, and its value is what fills it."""

    kind: Literal["slots"] = "slots"
    rows: list[Row]


class Progress(_Panel):
    """Tasks, each with a meter under it."""

    kind: Literal["progress"] = "progress"
    rows: list[Row]


class Table(_Panel):
    kind: Literal["table"] = "table"
    columns: list[Words]
    rows: list[Cells]


class Graph(_Panel):
    """The first row stands in the middle, and the rest around it."""

    kind: Literal["graph"] = "graph"
    rows: list[Row]
    ties: list[Tie] = []


class Calendar(_Panel):
    kind: Literal["calendar"] = "calendar"
    today: date
    rows: list[Dated]


class Chart(_Panel):
    """A line for each row, over the moments in `times`."""

    kind: Literal["chart"] = "chart"
    times: list[Words]
    rows: list[Series]


class Chats(_Panel):
    """A list of threads, each of which opens into its messages."""

    kind: Literal["chats"] = "chats"
    rows: list[Thread]


class Members(_Panel):
    """A chat's members. A client adds the fields of a `Character` that the player picks or writes to `add`'s data."""

    kind: Literal["members"] = "members"
    rows: list[Member]
    add: Action | None = None


class Feed(_Panel):
    """Posts: the author is the label, the time the value, and the text the detail."""

    kind: Literal["feed"] = "feed"
    rows: list[Thread]


class Phone(_Panel):
    """Makes its tab a phone, whose apps are the tab's other panels. The rows stand under the clock."""

    kind: Literal["phone"] = "phone"
    clock: str
    rows: list[Row] = []


class Card(_Panel):
    """An Adaptive Card 1.5, in the save's language. An `Action.Submit` sends its data and inputs as a button would.

    Its `place` is in its tab, under the story, or under the story `instead` of the box for typing.
    """

    kind: Literal["card"] = "card"
    card: dict[str, Any]
    translations: dict[Lang, dict[str, Any]] = {}
    """The same card for a player whose app is in another language."""
    place: Literal["tab", "story", "instead"] = "tab"
    rows: list[Row] = []


class _Notice(_Panel):
    """Base class for a panel that stands under the story, and in no tab."""

    tab: Words = Text.of("")
    rows: list[Row] = []


class Alarm(_Notice):
    """Dangers that the player must not miss, one to a row. It stands above the box for typing."""

    kind: Literal["alarm"] = "alarm"


class Ending(_Notice):
    """The end of the game. It takes the place of the box for typing, and a client offers to rewind.

    The world still decides what a later move does, since a script can make one.
    """

    kind: Literal["ending"] = "ending"
    cause: Words | None = None
    """Why it ended, in a sentence."""


Panel: TypeAlias = Annotated[
    Facts
    | Meters
    | Items
    | Slots
    | Table
    | Progress
    | Map
    | Graph
    | Calendar
    | Chart
    | Chats
    | Members
    | Feed
    | Phone
    | Card
    | Alarm
    | Ending,
    Field(discriminator="kind"),
]

_WHAT_CHANGES = {"value", "meter", "cells", "values", "messages", "likes"}


def stands_in_story(panel: Panel) -> bool:
    return isinstance(panel, _Notice) or (isinstance(panel, Card) and panel.place != "tab")


def mark_changes(panels: list[Panel], earlier: list[Panel]) -> None:
    """Mark the rows that are new or show a new value. A whole new panel, such as a shop, marks nothing."""

    def shown(row: Row) -> dict[str, Any]:
        return row.model_dump(include=_WHAT_CHANGES)

    known = {panel.title: {row.key or row.label: shown(row) for row in panel.rows} for panel in earlier}
    for panel in (panel for panel in panels if panel.title in known):
        for row in panel.rows:
            old, new = known[panel.title].get(row.key or row.label), shown(row)
            row.changed = old is None or (old != new and any(new.values()))
