"""Roughly how long a quest's goals take, so that none is given less time than that."""

import math
from collections.abc import Iterable, Mapping

from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.quests import Goal
from tallytale.worlds.survival.systems import items, quest_goals

WORKING_HOURS, WAKING_HOURS = 7, 16
"""The hours of a day that are left for a quest, usually and at most."""
DAYS_TO_PLANT = 3

_GATHERED_AN_HOUR = 2.5
_HOURS_OF_A_DEED = {"explore": 2, "research": 2, "visit": 1, "plant": 1, "craft": 1, "rest": 1, "sleep": 8}
_HOURS_OF_A_SMALL_DEED = 0.25


def hours(game: Survival, goals: Iterable[Goal]) -> float:
    """The hours of work in some goals, with no walking. Goals that count the same deed advance together."""
    most: dict[tuple[str, str], float] = {}
    for goal in goals:
        key = (quest_goals.deed_of(game, goal), goal.thing)
        most[key] = max(most.get(key, 0), _hours_for(game, *key, goal.target))
    return sum(most.values())


def _hours_for(game: Survival, deed: str, thing: str, count: int) -> float:
    content = game.content
    if deed == "gather":
        return _gathering(game, thing, count)
    if deed == "craft" and thing in content.recipes:
        return _making(game, thing, count, ())
    if deed == "build" and (work := content.works.get(thing)):
        return count * work.hours + _getting(game, work.needs, count, ())
    return count * _HOURS_OF_A_DEED.get(deed, _HOURS_OF_A_SMALL_DEED)


def _gathering(game: Survival, item: str, count: float) -> float:
    is_plentiful = (sheet := game.content.items.get(item)) and sheet.plentiful
    return 0 if is_plentiful else count / _GATHERED_AN_HOUR


def _making(game: Survival, item: str, count: float, within: tuple[str, ...]) -> float:
    recipe = game.content.recipes[item]
    batches = math.ceil(count / recipe.makes)
    return batches * recipe.minutes / 60 + _getting(game, recipe.needs, batches, (*within, item))


def _getting(game: Survival, needs: Mapping[str, float], times: int, within: tuple[str, ...]) -> float:
    """The hours to gather or make what the party lacks of some materials. A recipe is not followed `within` itself."""
    total = 0.0
    for item, count in needs.items():
        short = max(times * count - items.stock(game, items.everywhere(game), item), 0)
        is_made = item in game.content.recipes and item not in (*within, *game.content.supply.gathered)
        total += _making(game, item, short, within) if is_made and len(within) < 4 else _gathering(game, item, short)
    return total


def days_to_reap(game: Survival, harvests: int) -> float:
    """The days from nothing to so many harvests, with one plot of each of the setting's crops. Infinite with none."""
    base = game.content.base
    cycles = [max(base.crops[key].cycle, 1) for key in base.supply.crops if base.crops[key].cycle >= 0]
    ripenings = sorted(cycle * round_ for cycle in cycles for round_ in range(1, harvests + 1))
    return DAYS_TO_PLANT + ripenings[harvests - 1] if ripenings else math.inf
