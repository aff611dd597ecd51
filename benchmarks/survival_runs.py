"""Plays survival with scripted players: is it fair, and does it hold together for 500 days?

Run it with `python benchmarks/survival_runs.py [SEEDS]`. It exits with 1 if a target is missed.
"""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from support.island import Island

from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.systems import camps, children, companions, family, food, items, quests, shop

Move = tuple[str, dict[str, Any]]

_BACKGROUNDS = ("ranger", "carpenter", "medic", "deckhand")
_TO_BUILD = ("campfire", "shelter", "bed", "latrine")


def sensible(game: Survival) -> Move:
    """Lives at the stream, sees to the most pressing need, and builds in the time that is left."""
    return next(_wishes(game))


def _wishes(game: Survival) -> Iterator[Move]:
    body, held, hour = game.body, items.within_reach(game), int(game.system.time[:2])
    standing = {work.id for work in camps.facilities(game)}
    meals = sorted(food.larder(game, held), key=lambda each: each[2].raw)
    if camps.here(game).id != "stream":
        yield "travel", {"place": "stream"}
    if not camps.camp_here(game):
        yield "make_camp", {}
    if body.water < 55:
        yield "drink", {}
    if body.toilet > 65:
        yield "toilet", {}
    if "campfire" in standing and items.stock(game, held, "fish"):
        yield "craft", {"item": "grilled_fish"}
    if body.fullness < 45 and meals and (not meals[0][2].raw or body.fullness < 15):
        yield "eat", {"item": "berries" if body.vitamins < 50 and _fresh(game, "berries") else meals[0][0]}
    if hour >= 22 or hour < 4 or game.mind.sleep < 10:
        yield "sleep", {}
    if game.status.fatigue > 70:
        yield "rest", {"hours": 2}
    if game.status.cleanliness < 40:
        yield "wash", {}
    if rotten := next(
        (
            name
            for holder in held
            for name, item in holder.items()
            if item.condition < 25 and items.perishes(game, name, item)
        ),
        None,
    ):
        yield "lose", {"item": rotten, "count": items.stock(game, held, rotten)}
    if body.vitamins < 50 and not _fresh(game, "berries"):
        yield "gather", {"item": "berries"}
    if food.days_of_food(game) < 1:
        yield "gather", {"item": "fish" if "campfire" in standing else "berries"}
    yield from _building(game, standing)
    for name in game.companions:
        if family.can_pair(game, name):
            yield "pair", {"name": name}
        if family.can_conceive(game, name) and not game.children:
            yield "have_child", {"name": name}
        if name not in game.children and companions.friendship_level(game.companions[name]) < 3:
            yield "talk", {"name": name}
    if game.mind.boredom > 50:
        yield "explore", {}
    yield "rest", {"hours": 2}


def _fresh(game: Survival, item: str) -> bool:
    return any(
        game.content.items.called(name) is game.content.items[item]
        for name, _, _ in food.larder(game, items.within_reach(game))
    )


def _building(game: Survival, standing: set[str]) -> Iterator[Move]:
    held = items.within_reach(game)
    for name, device in game.devices.items():
        if device.condition < 40:
            yield ("repair", {"device": name}) if items.stock(game, held, "wood") else ("gather", {"item": "wood"})
    for name, project in game.projects.items():
        if project.progress == 100:
            yield "inspect", {"project": name}
        for material, each in project.materials.items():
            if items.stock(game, held, material) < each.needed - each.used:
                yield "gather", {"item": material}
        yield "build", {"project": name}
    yield from (("begin", {"work": game.content.works[work].id}) for work in _TO_BUILD if work not in standing)


def broken(game: Survival) -> Iterator[str]:
    """The invariants that the state's own validation does not already hold."""
    histories = list(game.system.shop_history.values())
    checks = {
        "no stack is empty": all(item.count for holder in items.everywhere(game) for item in holder.values()),
        "health is within its limit": game.body.health <= game.body.max_health,
        "no shop name repeats": all(len(each) == len(set(each)) for each in histories),
        "no shop name has brackets": not any(shop.BRACKETS.search(offer.name) for offer in game.shop.values()),
        "there is a main and a side quest": {"主線", "支線"} <= game.quests.keys(),
        "no quest is late or finished": all(
            quest.last_day >= game.system.day and not quests.is_met(quests.goals(quest))
            for quest in game.quests.values()
        ),
        "no project is overfed": all(
            each.used <= each.needed for project in game.projects.values() for each in project.materials.values()
        ),
        "no pregnancy is overdue": all(
            game.system.day - each.since < family.DUE_BY for _, _, each in family.expecting(game)
        ),
        "a child joins at 365 days": all(
            child.grown == (name in game.companions) == (game.system.day - child.born >= children.JOINS_AT)
            for name, child in game.children.items()
        ),
        "kin are nobody's partner": not any(
            companions.PARTNER.search(game.companions[name].relationship)
            for name in game.children
            if name in game.companions
        ),
    }
    yield from (f"not true on day {game.system.day}: {claim}" for claim, holds in checks.items() if not holds)


def live(seed: int, days: int, company: str = "alone") -> tuple[Island, list[str]]:
    island = Island(seed, ("en", "zh-CN")[seed % 2], background=_BACKGROUNDS[seed % 4], company=company)
    problems: list[str] = []
    while island.game.alive and island.game.system.day < days:
        action, fields = sensible(island.game)
        problems += broken(island.do(action, **fields))
    return island, problems


def idle_days(seed: int) -> int:
    """The day on which a player who does nothing dies, or the tenth."""
    island = Island(seed)
    return int(island.wait(9 * 24).system.day)


def main() -> int:
    seeds = range(int(sys.argv[1]) if len(sys.argv) > 1 else 100)
    runs = [live(seed, 30) for seed in seeds]
    survivors, last_idle = sum(island.game.alive for island, _ in runs), max(map(idle_days, seeds))
    print(f"A sensible player saw day 30 in {survivors} of {len(seeds)} runs.")
    print(f"Every idle one was dead by day {last_idle}.")
    island, problems = live(1, 500, "companion")
    problems += [problem for _, found in runs for problem in found]
    grown = [name for name, child in island.game.children.items() if child.grown]
    print(f"The long run reached day {island.game.system.day} in {island.depth} moves. Children raised: {len(grown)}.")
    print("\n".join(problems[:20]) or "No invariant was broken.")
    return int(bool(problems) or survivors < 0.8 * len(seeds) or last_idle > 7 or not grown or not island.game.alive)


if __name__ == "__main__":
    sys.exit(main())
