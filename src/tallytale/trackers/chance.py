"""A clock and dice, for a world that has none of its own."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from tallytale.core.command import Command
from tallytale.core.fields import Also, Name, Number
from tallytale.core.turn import Turn
from tallytale.core.wire import Module, Tag
from tallytale.lang.fold import fold_key
from tallytale.trackers.setting import DAY, tracking_of
from tallytale.trackers.words import tr

_NEEDED = {"easy": 6, "normal": 11, "hard": 16}
_SIDES = 20

Span = Annotated[Number, Field(ge=0, le=1_000_000)]


class Elapsed(Command):
    """How much time the reply took."""

    wire = Module()
    catalog = tr

    days: Annotated[Span, Also("day"), Field(le=36_500)] = 0
    hours: Annotated[Span, Also("hour")] = 0
    minutes: Annotated[Span, Also("minute")] = 0

    def apply(self, game: Any, turn: Turn) -> None:
        with tracking_of(turn).editing(game) as trackers:
            trackers.minutes += round(self.days * DAY + self.hours * 60 + self.minutes)


def _difficulty(written: object) -> object:
    return next((name for name in _NEEDED if fold_key(str(written)) in (name, *tr.spellings(name))), written)


class Check(Command):
    """A risky act. The engine rolls a d20, which must reach 6, 11 or 16, and the narrator goes on from the result."""

    wire = Tag(pauses=True)
    catalog = tr

    what: Annotated[Name, Also("action", "skill")]
    who: Name | None = None
    difficulty: Annotated[Literal["easy", "normal", "hard"], BeforeValidator(_difficulty)] = "normal"

    def apply(self, game: Any, turn: Turn) -> None:
        tracking, needed = tracking_of(turn), _NEEDED[self.difficulty]
        who = tracking.name(game, tracking.whom(game, self.who or ""))
        rolled = turn.dice.roll(_SIDES, self.what, key="check")
        turn.setback = rolled < needed
        result = {1: "disaster", _SIDES: "triumph"}.get(rolled, "failure" if turn.setback else "success")
        turn.cue = tr("check.cue", who=who, what=self.what, result=tr(f"check.{result}"))
        turn.announce(tr("check.line", what=self.what, rolled=rolled, needed=needed, result=tr(f"check.{result}")))
