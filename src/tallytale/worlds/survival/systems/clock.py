"""The clock. Moving it only books the hours; `hours.py` runs them once the books are kept."""

import re
from typing import Annotated

from pydantic import Field

from tallytale import Command, Module, Refused, Signal, Turn, Whole
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Activity, Survival
from tallytale.worlds.survival.systems.base import ARROW, AMember, SignalCommand
from tallytale.worlds.survival.words import tr

DAY = 24 * 60

_TIME = (
    r"(?:第\s*\d+\s*天|day\s*\d+|次日|翌日|隔天|next day)?[\s,]*"
    r"(凌晨|清晨|早上|上午|中午|下午|傍晚|晚上)?\s*(\d\d?):(\d\d)(?:\s*([ap])\.?m\b\.?)?"
)
_SPAN = re.compile(rf"{_TIME}(?:{ARROW}|\s*(?:[-–—~]|至|到|to)\s*){_TIME}", re.IGNORECASE)


def now(game: Survival) -> int:
    """Minutes since the first day's midnight."""
    return (game.system.day - 1) * DAY + int(game.system.time[:2]) * 60 + int(game.system.time[3:])


def set_clock(game: Survival, minute: int) -> None:
    game.system.day, game.system.time = minute // DAY + 1, f"{minute % DAY // 60:02}:{minute % 60:02}"


def spend(game: Survival, turn: Turn, minutes: int, activity: Activity | None = None) -> None:
    """Move the clock on, and book the minutes to an activity, by default the story's."""
    SurvivalScratch.of(turn).spans += ((minutes, activity),)
    set_clock(game, now(game) + minutes)


def spent(turn: Turn) -> int:
    return sum(minutes for minutes, _ in SurvivalScratch.of(turn).spans)


def minute_of(hour: str, minute: str) -> int:
    if int(minute) > 59 or (total := int(hour) * 60 + int(minute)) > DAY:
        raise Refused(tr("refused.not_a_time", text=f"{hour}:{minute}"))
    return total % DAY


def _spoken(before: str | None, hour: str, minute: str, after: str | None) -> int:
    """The minute of the day for a time that may say which half of the day it is in."""
    half, total = (before or after or "").lower(), minute_of(hour, minute)
    if not half or not 1 <= int(hour) <= 12 or (half == "中午" and int(hour) > 10):
        return total
    late = half in ("p", "中午", "下午", "傍晚") or (half == "晚上" and 5 <= int(hour) < 12)
    return total % (DAY // 2) + late * DAY // 2


def supply(game: Survival, turn: Turn, minutes: int) -> None:
    """Spend the bookkeeper's minutes, if the narrator gave no time."""
    if not SurvivalScratch.of(turn).time_told:
        spend(game, turn, minutes)
    elif minutes == spent(turn):
        turn.note(tr("notes.repeated"))
    else:
        raise Refused(tr("refused.time_is_signalled"))
    SurvivalScratch.of(turn).time_told = True


class TimeSignal(SignalCommand):
    """`06:00→08:30`, where an earlier end means the next day. The only source of elapsed time."""

    action = "time"
    wire = Signal(("時間推進", "時間", "time passed", "time advance"))

    def apply(self, game: Survival, turn: Turn) -> None:
        SurvivalScratch.of(turn).time_told = True
        super().apply(game, turn)

    def read(self, text: str, game: Survival, turn: Turn) -> None:
        if not (found := _SPAN.search(text)):
            raise self.unreadable()
        start, end, clock = _spoken(*found.groups()[:4]), _spoken(*found.groups()[4:]), now(game) % DAY
        length, early = (end - start) % DAY, (clock - start) % DAY
        if length < early <= DAY // 2:
            # The whole span lies just behind the clock. Going on to its end would skip most of a day.
            turn.note(tr("notes.clock_was", time=game.system.time))
            spend(game, turn, length)
        else:
            spend(game, turn, (end - clock) % DAY)


class Elapsed(Command):
    """The minutes that passed, if the narrator did not say."""

    wire = Module(value="minutes")

    minutes: Annotated[Whole, Field(ge=0, le=DAY)]

    def apply(self, game: Survival, turn: Turn) -> None:
        supply(game, turn, self.minutes)


class Doing(Command):
    """What the time went on, and which companions took part if not all did."""

    action = "activity"
    wire = Module()

    kind: Activity
    who: list[AMember] | None = None

    def apply(self, game: Survival, turn: Turn) -> None:
        scratch = SurvivalScratch.of(turn)
        scratch.activity = self.kind
        scratch.took_part = None if self.who is None else tuple(each.id for each in self.who)


COMMANDS = (TimeSignal, Elapsed, Doing)
