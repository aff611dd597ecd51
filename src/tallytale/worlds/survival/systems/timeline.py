"""What each member was doing, and where, at each hour of a turn."""

from tallytale import Turn
from tallytale.worlds.survival.scratch import Leg, SurvivalScratch
from tallytale.worlds.survival.state import Activity, Survival
from tallytale.worlds.survival.state.people import Companion
from tallytale.worlds.survival.systems import camps, clock
from tallytale.worlds.survival.systems.base import Hour

_BEDTIME, _DAWN = 22, 6
_TOO_TIRED, _WAKING_MINUTES = 70, 18 * 60


def hour_at(game: Survival, turn: Turn, number: int, minute: int) -> tuple[Hour, dict[str, str]]:
    """The hour that strikes `minute` minutes into the turn, and the places of those whom a step puts somewhere."""
    scratch = SurvivalScratch.of(turn)
    legs = {leg.who: leg for leg in reversed(scratch.legs) if leg.end >= minute and leg.who in game.members}
    shared, told = _spent_on(scratch, minute)
    activities: dict[str, Activity] = {"": "idle" if scratch.legs else shared}
    for name, companion in game.companions.items():
        takes_part = scratch.took_part is None or name in scratch.took_part
        is_apart = companion.place or scratch.legs or not takes_part
        activities[name] = _unasked(companion, number) if is_apart else shared
    activities |= {name: _doing(leg, legs.get(""), number) for name, leg in legs.items() if leg.start < minute}
    if told and not (scratch.legs or scratch.activity) and clock.spent(turn) > clock.DAY and _is_night(number):
        activities = dict.fromkeys(activities, "sleep")
    # One who has no steps, and to whom the player has come, was there all along.
    stepping = {leg.who for leg in scratch.legs}
    waiting = {
        name: each.place
        for name, each in turn.began.companions.items()
        if stepping and name in game.companions.keys() - stepping and each.place and camps.is_here(game, each.place)
    }
    return Hour(number, activities, told), waiting | {name: leg.place for name, leg in legs.items()}


def _is_night(number: int) -> bool:
    return not _DAWN < number % 24 <= _BEDTIME


def _doing(leg: Leg, players: Leg | None, number: int) -> Activity:
    """A leg's activity in an hour. Days on end include their nights, as does a companion's own rest or long day."""
    is_own = players is None or (leg.start, leg.end, leg.activity) != (players.start, players.end, players.activity)
    length = leg.end - leg.start
    has_nights = length > clock.DAY or (is_own and (leg.activity == "rest" or length > _WAKING_MINUTES))
    return "sleep" if has_nights and _is_night(number) else leg.activity


def _spent_on(scratch: SurvivalScratch, minute: int) -> tuple[Activity, bool]:
    """A minute's activity, and whether the story told it. The story's time begins with the walk that its move took."""
    end = 0
    for minutes, activity in scratch.spans:
        end += minutes
        if minute <= end and activity:
            return activity, False
    is_unknown_walk = scratch.walk_minutes == clock.DAY
    if minute <= scratch.walk_minutes and not (is_unknown_walk and scratch.activity):
        return "travel", True
    return scratch.activity or "idle", True


def _unasked(companion: Companion, number: int) -> Activity:
    """What a companion does in an hour that nothing accounts for: sleep at night, and by day what they were doing."""
    if _is_night(number):
        return "sleep"
    return "rest" if companion.status.fatigue > _TOO_TIRED else companion.doing
