"""What each member was doing, and where, at each hour of a turn."""

from tallytale import Turn
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Activity, Survival
from tallytale.worlds.survival.state.people import Companion
from tallytale.worlds.survival.systems import clock
from tallytale.worlds.survival.systems.base import Hour

_BEDTIME, _DAWN = 22, 6
_TOO_TIRED = 70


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
    activities |= {name: leg.activity for name, leg in legs.items()}
    return Hour(number, activities, told), {name: leg.place for name, leg in legs.items()}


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
    if not _DAWN < number % 24 <= _BEDTIME:
        return "sleep"
    return "rest" if companion.status.fatigue > _TOO_TIRED else companion.doing
