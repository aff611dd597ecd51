"""What the store holds, as the rest of the engine sees it."""

from datetime import datetime
from typing import Any

from tallytale.core.receipt import Passage, Receipt, Record
from tallytale.lang.text import Lang, Text


class Move(Record):
    """What the player did: typed `words`, or pressed the button whose data is `action`."""

    words: str = ""
    action: dict[str, Any] | None = None


class Attempt(Record):
    """A move that has not become a turn. It is kept, with any prose that arrived, until a turn commits."""

    move: Move
    reroll: bool = False
    prose: str = ""
    error: Text | None = None


class Story(Record):
    """All of a turn but its effect on the state."""

    move: Move
    passages: list[Passage]
    receipt: Receipt
    at: datetime

    @property
    def prose(self) -> str:
        """What the player read."""
        return "\n\n".join(passage.prose for passage in self.passages if passage.shown and passage.prose)


class PlayedTurn(Story):
    """A turn in a save's tree. The opening has depth 0 and no parent."""

    id: int
    parent: int | None
    depth: int


class Save(Record):
    id: str
    name: str
    world: str
    lang: Lang
    seed: int
    setup: dict[str, Any]
    head: int
    updated: datetime
    attempt: Attempt | None = None


class Listing(Record):
    """A line of the library. A save that cannot be read still has one, with its `problem`."""

    id: str
    name: str
    world: str
    updated: str
    turns: int = 0
    last_line: str = ""
    problem: Text | None = None
