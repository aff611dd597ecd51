"""The commands that pass time, which only moves forward."""

import re
import unicodedata
from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Annotated, Any

from pydantic import ConfigDict, Field

from tallytale import Act, Also, Button, Command, Json, Module, Number, Refused, Turn, Whole
from tallytale.worlds.campus import exams, health, phone, scene, schedule, weather
from tallytale.worlds.campus.commands.fields import OlderForm
from tallytale.worlds.campus.events.rolling import Roller
from tallytale.worlds.campus.state import Campus
from tallytale.worlds.campus.words import tr

TIME = "time"
"""The verb of every act that moves the clock."""

LONGEST_JUMP = timedelta(days=3660)
_DEAD_OF_NIGHT, A_NIGHT, _LONGEST_VIGIL = 4, 8, timedelta(hours=11)
A_NAP, _LONGEST_NIGHT = timedelta(hours=1), timedelta(hours=15)
_PARTS = ("year", "month", "day", "hour", "minute")
_DATE_AND_TIME = re.compile(r"(?:(\d{4})\D(\d\d?)\D(\d\d?)\D{1,3})?(\d\d?):(\d\d)(?::\d\d)?")

Span = Annotated[Number, Field(ge=0, le=10_000_000)]


def until_hour(game: Campus, hour: int) -> timedelta:
    """How long it is until the clock next strikes this hour."""
    return (game.time.replace(hour=hour, minute=0) - game.time) % timedelta(days=1) or timedelta(days=1)


def is_a_nap(game: Campus) -> bool:
    """Whether it is too early in the day for a sleep to last until morning. Away from home that holds for longer."""
    longest = _LONGEST_NIGHT if game.player.location == game.content.home else _LONGEST_VIGIL
    return until_hour(game, game.content.tuning.waking_hour) > longest


def pass_time(game: Campus, turn: Turn, span: timedelta) -> None:
    """Move the clock on. Every day that begins on the way gets its weather, events, posts and any exam results."""
    if span > LONGEST_JUMP:
        raise Refused(tr("refused.too_long", days=LONGEST_JUMP.days))
    end = game.time + timedelta(minutes=round(span / timedelta(minutes=1)))
    # Narrators seldom say that someone has left, and nobody should still be in the player's room at breakfast.
    if game.time + until_hour(game, _DEAD_OF_NIGHT) <= end:
        scene.leave(game)
    if end.date() != game.time.date():
        roller = Roller(game, turn)
        while game.time.date() < end.date():
            game.time = game.time.replace(hour=0, minute=0) + timedelta(days=1)
            game.world_state.weather = weather.weather_on(game, game.time.date(), turn)
            exams.give_results(game, turn)
            phone.post_idly(game, turn)
            roller.roll()
    game.time = end


def spend(game: Campus, turn: Turn, **span: float) -> None:
    """Pass a button's time, and move people on now, so that the narrator knows who is there."""
    pass_time(game, turn, timedelta(**span))
    schedule.settle(game, turn)
    # A small bookkeeper's walk is such a button too, and what it reports beside the walk took time of its own.
    if turn.command and not turn.passages:
        turn.did(TIME)


def rest(game: Campus, span: timedelta) -> None:
    """The health that a sleep restores."""
    health.heal(game, game.content.tuning.sleep_health * (span // timedelta(hours=1)), game.time + span)


def nights_skipped(game: Campus, end: datetime) -> int:
    """How many nights lie before `end`, in a stretch that is too long to have been spent awake."""
    first = game.time + until_hour(game, _DEAD_OF_NIGHT)
    return (end - first).days + 1 if end >= first and end - game.time > _LONGEST_VIGIL else 0


class TimeDelta(OlderForm):
    """Time passes, on the real calendar. It is never negative, and at most ten years. A button's own time stands."""

    model_config = ConfigDict(extra="forbid")
    wire = Module()

    day: Annotated[Span, Also("days", "天")] = 0
    hour: Annotated[Span, Also("hours", "小时")] = 0
    minute: Annotated[Span, Also("minutes", "分钟")] = 0

    @classmethod
    def act(cls, written: Mapping[str, Json], game: Campus, turn: Turn) -> Act:
        return Act(TIME)

    def apply(self, game: Campus, turn: Turn) -> None:
        pass_time(game, turn, timedelta(days=self.day, hours=self.hour, minutes=self.minute))


class Time(Command):
    """The older form, accepted and not taught: the time as it now is, as text or in parts. It cannot go back."""

    wire = Module(value="to", listed=False)

    to: Any

    @classmethod
    def act(cls, written: Mapping[str, Json], game: Campus, turn: Turn) -> Act:
        return Act(TIME)

    def apply(self, game: Campus, turn: Turn) -> None:
        target = self._read(game.time)
        if target == turn.began.time:
            return
        if target < game.time:
            raise Refused(tr("refused.backwards", now=f"{game.time:%Y-%m-%d %H:%M}"))
        pass_time(game, turn, target - game.time)

    def _read(self, now: datetime) -> datetime:
        parts = self.to
        if isinstance(parts, str) and (found := _DATE_AND_TIME.fullmatch(unicodedata.normalize("NFKC", parts).strip())):
            parts = dict(zip(_PARTS, found.groups(), strict=True))
        try:
            given = {name: int(str(parts[name])) for name in _PARTS if parts.get(name) is not None}
            if "hour" in given:
                year, month, day, hour, minute = (
                    given.get(name, getattr(now.replace(minute=0), name)) for name in _PARTS
                )
                return datetime(year, month, day, hour, minute)
        except (AttributeError, ValueError, OverflowError):
            pass
        raise Refused(tr("refused.not_a_time"))


class Wait(Command):
    """Let some minutes go by."""

    wire = Button(narrated=True)
    told_by = ("steps",)

    minutes: Annotated[Whole, Field(ge=1, le=24 * 60)] = 60

    def apply(self, game: Campus, turn: Turn) -> None:
        spend(game, turn, minutes=self.minutes)


class Sleep(Command):
    """Sleep at home until morning, or for an hour if morning is over 15 hours off. Each hour restores two health."""

    wire = Button(narrated=True)
    told_by = ("steps",)

    def apply(self, game: Campus, turn: Turn) -> None:
        if game.player.location != game.content.home:
            raise Refused(tr("refused.sleep_at_home"))
        span = until_hour(game, game.content.tuning.waking_hour)
        if is_a_nap(game):
            span = A_NAP
            if turn.words == self.said().to(turn.lang):
                turn.words = tr("commands.sleep.nap").to(turn.lang)
        rest(game, span)
        scene.leave(game)
        spend(game, turn, seconds=span.total_seconds())


COMMANDS = (TimeDelta, Time, Wait, Sleep)
