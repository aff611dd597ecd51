"""The end of a turn: the hours that passed are run one at a time, so six at once are six in a row."""

from collections.abc import Iterator

from tallytale import Turn
from tallytale.worlds.survival.data import tr
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.systems import (
    body,
    camps,
    checks,
    children,
    clock,
    companions,
    crops,
    devices,
    effects,
    family,
    food,
    items,
    livestock,
    pets,
    projects,
    quests,
    research,
    scenes,
    shop,
    weather,
    wounds,
)
from tallytale.worlds.survival.systems.base import Activity, Hour

HOURLY = (weather.hourly, body.hourly, wounds.hourly, food.hourly, pets.hourly, children.hourly, family.hourly)
AT_MIDNIGHT = (
    weather.midnight,
    camps.midnight,
    crops.midnight,
    livestock.midnight,
    devices.midnight,
    family.midnight,
    children.midnight,
    quests.midnight,
    shop.refresh,
)


def end_turn(game: Survival, turn: Turn) -> None:
    before: Survival = turn.began
    turn.memo["comfort"], turn.memo["food_days"] = camps.comfort(before), food.days_of_food(before)
    if not turn.corrects:
        game.system.previous_day, game.system.started = before.system.day, True
    quests.count_deeds(game, turn)
    # What was earned is paid before the hours run, so that midnight cannot take it away.
    end = clock.now(game)
    clock.set_clock(game, end - clock.spent(turn))
    _settle(game, turn)
    _run(game, turn, end)
    _settle(game, turn)
    if before.alive and not game.alive:
        turn.tell(tr("story.died", day=game.system.day))


def _spans(turn: Turn) -> Iterator[tuple[int, Activity]]:
    """The story's time begins with whatever walking its change of place took, and the rest is its activity."""
    walk = turn.memo.get("walk", 0)
    for minutes, activity in turn.memo.get("spans", ()):
        told = activity or turn.memo.get("activity", "idle")
        walking = 0 if activity or (walk == clock.DAY and "activity" in turn.memo) else min(walk, minutes)
        walk -= walking
        yield walking, "travel"
        yield minutes - walking, told


def _run(game: Survival, turn: Turn, end: int) -> None:
    """An hour takes effect when the clock strikes it. The clock stops with the player's death."""
    minute = clock.now(game)
    for minutes, activity in _spans(turn):
        for number in range(minute // 60 + 1, (minute + minutes) // 60 + 1):
            if not game.alive:
                return
            clock.set_clock(game, 60 * number)
            for rule in HOURLY:
                rule(game, turn, Hour(number, activity, turn.memo.get("who")))
            if number % 24 == 0:
                for daily in AT_MIDNIGHT:
                    daily(game, turn)
            _derive(game, turn)
        minute += minutes
    clock.set_clock(game, end)


def _derive(game: Survival, turn: Turn) -> None:
    items.settle(game)
    camps.refresh_comfort(game, turn)
    weather.refresh(game, turn)
    companions.settle(game, turn)


def _settle(game: Survival, turn: Turn) -> None:
    projects.settle(game)
    research.settle(game, turn)
    scenes.settle(game, turn)
    quests.settle(game, turn)
    checks.settle(game)
    body.settle(game)
    _derive(game, turn)
    food.recount(game, turn)
    effects.settle(game, turn)
