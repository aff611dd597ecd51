"""The clock. Moving it only books the hours; `hours.py` runs them once the books are kept."""

import re
from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from tallytale import Command, Module, Piece, Refused, Signal, Turn, Whole
from tallytale.worlds.survival import lexicon
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Activity, Survival
from tallytale.worlds.survival.systems import signal_pieces
from tallytale.worlds.survival.systems.base import AMember, SignalCommand
from tallytale.worlds.survival.words import tr

DAY = 24 * 60

LONGEST_TURN = 30 * DAY

_TIME = re.compile(
    r"(?:第\s*(?P<day>\d{1,7})\s*[天日]|day\s*(?P<day_en>\d{1,7})(?![\d:])"
    r"|(?P<later>次日|翌日|隔天|第二天|明天|next day|next morning|tomorrow))?[\s,]*"
    r"(?P<half>凌晨|清晨|早上|上午|中午|下午|傍晚|晚上)?\s*(?P<hour>\d\d?):(?P<minute>\d\d)(?:\s*(?P<m>[ap])\.?m\b\.?)?",
    re.IGNORECASE,
)
_DAY_AFTER = re.compile(
    r"第\s*(\d{1,7})\s*[天日]|day\s*(\d{1,7})|(次日|翌日|第二天|next day|next morning)", re.IGNORECASE
)
_LENGTH = re.compile(
    r"(?<![\d.第])(\d{1,5}(?:\.\d+)?)\s*个?(?:(天|days?|d\b)|(小[时時]|hours?|hrs?|h\b)|分[钟鐘]|minutes?|mins?)",
    re.IGNORECASE,
)
_OF_DAYS = lexicon.pattern("clock.of_days")


def now(game: Survival) -> int:
    """Minutes since the first day's midnight."""
    return (game.system.day - 1) * DAY + int(game.system.time[:2]) * 60 + int(game.system.time[3:])


def set_clock(game: Survival, minute: int) -> None:
    game.system.day, game.system.time = minute // DAY + 1, time_of(minute)


def time_of(minute: int) -> str:
    return f"{minute % DAY // 60:02}:{minute % 60:02}"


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


def _spoken(time: re.Match[str]) -> int:
    """The minute of the day for a time that may say which half of the day it is in."""
    half, hour = (time["half"] or time["m"] or "").lower(), int(time["hour"])
    total = minute_of(time["hour"], time["minute"])
    if not half or not 1 <= hour <= 12 or (half == "中午" and hour > 10):
        return total
    late = half in ("p", "中午", "下午", "傍晚") or (half == "晚上" and 5 <= hour < 12)
    return total % (DAY // 2) + late * DAY // 2


def _day_of(time: re.Match[str]) -> int | None:
    return int(day) if (day := time["day"] or time["day_en"]) else None


def is_a_time(text: str) -> bool:
    return bool(_TIME.search(text))


def minutes_in(text: str) -> int | None:
    """The minutes in a bare number or in such as "2 hours", or None if the text has neither."""
    bare = re.fullmatch(r"\+?(\d{1,5})(?:\.\d+)?", text)
    return int(bare[1]) if bare else _length(text) or None


def minutes_until(text: str, since: int) -> int:
    """How long it is from a minute of the game to a written time: the next such, or that of the day that it names."""
    if not (time := _TIME.search(text)):
        raise Refused(tr("refused.not_a_time", text=text[:40]))
    soonest = (_spoken(time) - since) % DAY
    return max(soonest, ((_day_of(time) or 0) - 1) * DAY + _spoken(time) - since)


def _midnights(game: Survival, start: re.Match[str], end: re.Match[str], rest: str) -> int | None:
    """How many days after its start a span ends, if it says. `rest` is what follows its end."""
    after = _DAY_AFTER.search(rest)
    named = after and (after[1] or after[2])
    if day := _day_of(end) or int(named or 0):
        return day - (_day_of(start) or game.system.day)
    if days := next((each for each in _LENGTH.finditer(rest) if each[2]), None):
        return int(float(days[1]))
    return 1 if (end["later"] and not start["later"]) or after else None


def _length(text: str) -> int:
    """The minutes in such as "2 days 3 hours"."""
    total = 0.0
    for number, days, hours in _LENGTH.findall(text):
        total += float(number) * (DAY if days else 60 if hours else 1)
    return round(total)


def supply(game: Survival, turn: Turn, minutes: int) -> None:
    """Spend the bookkeeper's minutes, if the narrator gave no time."""
    if not SurvivalScratch.of(turn).time_told:
        _pass(game, turn, minutes)
    elif minutes != spent(turn):
        raise Refused(tr("refused.time_is_signalled"))
    SurvivalScratch.of(turn).time_told = True


def _pass(game: Survival, turn: Turn, minutes: int) -> None:
    if spent(turn) + minutes > LONGEST_TURN:
        raise Refused(tr("refused.too_long", days=LONGEST_TURN // DAY))
    spend(game, turn, minutes)


class TimeSignal(SignalCommand):
    """`06:00→08:30`, where an earlier end means the next day. `06:00→Day 3 08:30` and `2 days` count days."""

    action = "time"
    wire = Signal(("時間推進", "時間", "time passed", "time advance"))

    def apply(self, game: Survival, turn: Turn) -> None:
        SurvivalScratch.of(turn).time_told = True
        super().apply(game, turn)

    @classmethod
    def pieces(cls, text: str, view: Survival) -> Iterator[Piece]:
        times = list(_TIME.finditer(text))
        if len(times) < 2:
            for each in _LENGTH.finditer(text):
                unit = "days" if each[2] else "hours" if each[3] else "minutes"
                yield Piece(signal_pieces.label(unit), *each.span(1), "number")
            return
        first, last = (f"{each['hour']:0>2}:{each['minute']}" for each in (times[0], times[-1]))
        is_plain = not (_DAY_AFTER.search(text) or times[0]["half"] or times[0]["m"])
        start = times[-1].start("half" if times[-1]["half"] else "hour")
        earliest = first if is_plain and first <= last else ""
        yield Piece(signal_pieces.label("until"), start, times[-1].end(), "time", earliest=earliest)

    def read(self, text: str, game: Survival, turn: Turn) -> None:
        times = list(_TIME.finditer(text))
        if len(times) >= 2:
            _pass(game, turn, self._between(times[0], times[-1], game, turn))
        elif not times and (minutes := _length(text)):
            _pass(game, turn, minutes)
        else:
            raise self.unreadable()

    def _between(self, first: re.Match[str], last: re.Match[str], game: Survival, turn: Turn) -> int:
        start, end, clock, rest = _spoken(first), _spoken(last), now(game) % DAY, last.string[last.end() :]
        if (day := _day_of(last) or _day_of(first)) and day > game.system.day:
            # A later day is named, so the span ends there wherever it is said to begin.
            day += not _day_of(last) and (_midnights(game, first, last, rest) or end < start)
            return (day - 1) * DAY + end - now(game)
        length, early = (end - start) % DAY, (clock - start) % DAY
        if (midnights := _midnights(game, first, last, rest)) is not None:
            length = max(length, midnights * DAY + end - start)
        elif _OF_DAYS.search(rest):
            self.ignore(rest, turn)
        if length < early <= DAY // 2:
            # The whole span lies just behind the clock. Going on to its end would skip most of a day.
            turn.note(tr("notes.clock_was", time=game.system.time))
            return length
        return length - early if early <= length and early <= DAY // 2 else length // DAY * DAY + (end - clock) % DAY


class Elapsed(Command):
    """The minutes that passed, if the narrator did not say."""

    wire = Module(value="minutes", listed=False)

    minutes: Annotated[Whole, Field(ge=0, le=DAY)]

    def apply(self, game: Survival, turn: Turn) -> None:
        supply(game, turn, self.minutes)


class Doing(Command):
    """What all of the time went on, and which companions took part if not all did."""

    action = "activity"
    wire = Module(listed=False)

    kind: Activity
    who: list[AMember] | None = None

    def apply(self, game: Survival, turn: Turn) -> None:
        scratch = SurvivalScratch.of(turn)
        scratch.activity = self.kind
        scratch.took_part = None if self.who is None else tuple(each.id for each in self.who)


COMMANDS = (TimeSignal, Elapsed, Doing)
