"""When, within a told turn, something happened that the reply reports apart from its steps."""

from datetime import datetime, timedelta

from tallytale import Refused, Turn
from tallytale.worlds.campus.dates import midnight, read_moment
from tallytale.worlds.campus.scratch import CampusScratch
from tallytale.worlds.campus.state import Campus
from tallytale.worlds.campus.words import tr


def time_told(game: Campus, turn: Turn, written: str) -> datetime | None:
    """The time in this turn that `written` means, if it is a time. With no day it is the turn's first such."""
    try:
        day, clock = read_moment(written, turn.began.time.date()) if written else (None, None)
    except Refused as refusal:
        turn.note(refusal.text)
        day, clock = None, None
    if clock is None:
        return None
    if day and turn.began.time <= midnight(day) + clock <= game.time:
        return midnight(day) + clock
    began: datetime = turn.began.time
    first = began + (midnight(began.date()) + clock - began) % timedelta(days=1)
    if first <= game.time:
        return first
    turn.repair(tr("notes.read_as", wrote=written, meant=f"{game.time:%H:%M}"))
    return game.time


def likeliest_time(game: Campus, turn: Turn) -> datetime:
    """The end of the turn's longest waking stretch: bedtime, in a turn that stops soon after the player wakes."""
    edges = [turn.began.time, *(edge for sleep in CampusScratch.of(turn).sleeps for edge in sleep), game.time]
    stretches: list[tuple[datetime, datetime]] = list(zip(edges[::2], edges[1::2], strict=True))
    return max(stretches, key=lambda each: each[1] - each[0])[1]


def last_with(game: Campus, turn: Turn, name: str) -> datetime | None:
    """When someone was last in a scene with the player, if they were in this turn."""
    if name in game.npcs and game.npcs[name].is_alive:
        return game.time
    return max((end for each, end in CampusScratch.of(turn).meetings if each == name), default=None)


def time_with(game: Campus, turn: Turn, name: str) -> datetime:
    """The likeliest time of something that passed between the player and someone."""
    return last_with(game, turn, name) or likeliest_time(game, turn)
