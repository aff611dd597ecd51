"""Plays survival with scripted players: is it fair, and does it hold together for 500 days?

Run it with `python benchmarks/survival_runs.py [SEEDS] [SETTING]`, where a setting is a bundled one's id or a folder.
It exits with 1 if a target is missed.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from support.island import Island, content_of
from survival_player import sensible

from tallytale.content import bundled_content
from tallytale.worlds.survival import WORLD
from tallytale.worlds.survival.content import SurvivalContent
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.systems import children, companions, family, items, quest_goals, shop

_BACKGROUNDS = ("ranger", "carpenter", "medic", "deckhand")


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
            quest.last_day >= game.system.day and not quest_goals.is_met(quest_goals.goals(quest))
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


def live(
    seed: int, days: int, company: str = "alone", content: SurvivalContent | None = None
) -> tuple[Island, list[str]]:
    island = Island(seed, ("en", "zh-CN")[seed % 2], content, background=_BACKGROUNDS[seed % 4], company=company)
    problems: list[str] = []
    while island.game.alive and island.game.system.day < days:
        action, fields = sensible(island.game)
        problems += broken(island.do(action, **fields))
    return island, problems


def idle_days(seed: int, content: SurvivalContent | None = None) -> int:
    """The day on which a player who does nothing dies, or the tenth."""
    island = Island(seed, content=content)
    return int(island.wait(9 * 24).system.day)


def _content(setting: str) -> SurvivalContent:
    texts = {file.stem: file.read_text(encoding="utf-8") for file in Path(setting).glob("*.yaml") if setting}
    content: SurvivalContent = content_of(texts) if texts else bundled_content(WORLD, setting)
    return content


def main() -> int:
    seeds = range(int(sys.argv[1]) if len(sys.argv) > 1 else 100)
    content = _content(sys.argv[2] if len(sys.argv) > 2 else "")
    runs = [live(seed, 30, content=content) for seed in seeds]
    survivors, last_idle = sum(island.game.alive for island, _ in runs), max(idle_days(seed, content) for seed in seeds)
    print(f"A sensible player saw day 30 in {survivors} of {len(seeds)} runs.")
    print(f"Every idle one was dead by day {last_idle}.")
    island, problems = live(1, 500, "companion", content)
    problems += [problem for _, found in runs for problem in found]
    grown = [name for name, child in island.game.children.items() if child.grown]
    print(f"The long run reached day {island.game.system.day} in {island.depth} moves. Children raised: {len(grown)}.")
    print("\n".join(problems[:20]) or "No invariant was broken.")
    return int(bool(problems) or survivors < 0.8 * len(seeds) or last_idle > 7 or not grown or not island.game.alive)


if __name__ == "__main__":
    sys.exit(main())
