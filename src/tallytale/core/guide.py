"""What a world tells the state editor beyond its state's type: what to pick from, what to leave out, and the pages."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from tallytale.core.forms import Control
from tallytale.lang.catalog import Catalog
from tallytale.lang.text import Text


@dataclass(frozen=True)
class Mark:
    """How the state editor treats a value."""

    among: str = ""
    """The tables that it is picked from, with spaces between their names."""
    open: bool = False
    """Whether the player's own words will do too."""
    hidden: bool = False
    """Whether it is only the rules' own note, which the source alone shows."""
    kind: Literal["line", "text", "time", "minutes", "id"] | None = None
    """`text` has several lines, `minutes` are on the trackers' clock, and an `id` is a key that is only a number."""
    low: float | None = None
    start: Any = None
    """What it is in a new entry."""
    adds: bool = True
    removes: bool = True
    """Whether a list or a map may gain entries, and lose them."""
    own: str | None = None
    """The key of a map's one entry that patterns call `own`. They call the rest `other`."""


@dataclass(frozen=True)
class Guide:
    """`marks` are keyed by dotted patterns, with spaces between those that share a mark.

    A pattern matches the end of a path, or with a dot before it the whole, and the longest wins. `*` is any one step,
    such as an entry of a list or a map, and `#` is a map's key. A catalog's `state.PATTERN` is a field's label.
    """

    marks: Mapping[str, Mark] = field(default_factory=dict)
    tables: Mapping[str, Mapping[Any, Text | str]] = field(default_factory=dict)
    """What can be picked: each stored value with its name."""
    pages: Sequence[tuple[Text, str]] = ()
    """Titles under which the state's own keys are gathered, each with those keys between spaces."""
    epoch: int | None = None
    """In a world with a calendar, the time on the trackers' clock at which 1970 began."""
    now: str = ""
    """That calendar's date and time, as ISO text, from which a new entry's start."""
    control: Control | None = None
    """For a state, or a component's part of one, whose type says nothing of its shape."""
    catalog: Catalog | None = None
    """Where the labels are, if not in the world's own."""
