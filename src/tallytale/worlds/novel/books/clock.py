"""Story time, as a span or as the time at which the turn ends. It never runs backwards."""

import re
from typing import Annotated

from pydantic import BeforeValidator, Field

from tallytale import Command, Json, Module, Name, Refused, Turn, Whole, fold_text
from tallytale.worlds.novel import form
from tallytale.worlds.novel.data import tr
from tallytale.worlds.novel.scratch import NovelScratch
from tallytale.worlds.novel.state import DAY, HOURS, Novel

_UNITS = {"day": DAY, "hour": 60, "minute": 1}
_CLOCK = re.compile(r"([01]?\d|2[0-4]):([0-5]\d)")
_MOST_DAYS = 36_500
_JUST_PAST = 3 * 60
"""A time within so many minutes before now is today's, which has gone, and not tomorrow's."""


def _in_minutes(given: Json) -> Json:
    """Other worlds take `{"days": 3, "hours": 2}`, and so does this."""
    if not isinstance(given, dict) or not given:
        return given
    units = [_UNITS.get(key.removesuffix("s")) for key in given]
    if None in units or any(type(each) not in (int, float) for each in given.values()):
        return given
    return sum(unit * count for unit, count in zip(units, given.values(), strict=True))


class Elapsed(Command):
    """Minutes of story time."""

    wire = Module(value="minutes")

    minutes: Annotated[Whole, Field(ge=0, le=_MOST_DAYS * DAY), BeforeValidator(_in_minutes)]

    def apply(self, game: Novel, turn: Turn) -> None:
        scratch = NovelScratch.of(turn)
        game.minutes += 0 if scratch.clocked else self.minutes
        scratch.timed = True


class Until(Command):
    """The day and the time at which the turn ends, which decide over `elapsed`. A time alone is its nearest."""

    wire = Module()

    day: Annotated[Whole, Field(ge=1, le=_MOST_DAYS)] | None = None
    time: Name | None = None

    def apply(self, game: Novel, turn: Turn) -> None:
        if self.day is None and self.time is None:
            return
        start, scratch = turn.began.minutes, NovelScratch.of(turn)
        of_day = _minutes_of(self.time) if self.time else game.minutes % DAY
        if self.day:
            end = (self.day - 1) * DAY + of_day
        else:
            end = round((game.minutes - of_day) / DAY) * DAY + of_day
            end += DAY if end < start - _JUST_PAST else 0
        if end < start:
            turn.note(tr("notes.time_past", now=form.clock_time(turn.began)))
            return
        game.minutes, scratch.timed, scratch.clocked = end, True, True


def _minutes_of(time: str) -> int:
    plain = fold_text(time)
    if found := _CLOCK.fullmatch(plain):
        return 60 * int(found[1]) + int(found[2])
    if hour := next((each for each in HOURS if plain in (each, tr(f"hour.{each}").zh)), None):
        return 60 * HOURS[hour]
    raise Refused(tr("refused.no_time", time=time))


COMMANDS = (Elapsed, Until)
