"""What a turn tells whoever is watching. No event ever holds part of a block."""

from collections.abc import Callable
from typing import Literal, TypeAlias

from tallytale.core.receipt import Record
from tallytale.models.base import Activity


class Speaking(Record):
    """A new passage begins."""

    type: Literal["speaking"] = "speaking"
    speaker: str = ""


class Prose(Record):
    type: Literal["prose"] = "prose"
    text: str


class Retract(Record):
    """The passage so far turned out to be the model's reasoning. Take it off the screen."""

    type: Literal["retract"] = "retract"


class Status(Activity):
    """Why nothing is arriving just now."""

    type: Literal["status"] = "status"


TurnEvent: TypeAlias = Speaking | Prose | Retract | Status
Watcher: TypeAlias = Callable[[TurnEvent], None]
