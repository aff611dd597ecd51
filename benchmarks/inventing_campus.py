"""Campus under constant invention: does the prompt stay bounded, and a late turn cost about what an early one does?

Run it with `python benchmarks/inventing_campus.py [TURNS] [SETTING]`. Each turn goes through the whole engine with a
scripted reply that invents two places, two people, two items, a skill, a club and a job, with texts and a post, and
gives up what earlier turns got. It exits with 1 if a late turn takes over twice the CPU time of an early one.
"""

import json
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from inventing import Measured, measure, name, report

from tallytale.worlds.campus.world import INVENTING

_KEPT_FOR = 3


def replies(number: int, state: Any) -> dict[str, list[str]]:
    lane, shop, keeper, pupil = (name(noun, number) for noun in ("Lane", "Shop", "Oak", "Ash"))
    bun, charm, skill, club, job = (name(noun, number) for noun in ("Bun", "Charm", "Lore", "Club", "Round"))
    block: dict[str, Any] = {
        "new": [
            {"kind": "place", "name": shop, "about": "Low beams and a bell.", "hours": "9-18", "sells": {bun: 2}},
            {"kind": "item", "name": charm, "about": "A brass fish.", "bonus": {skill: 9}},
            {"kind": "job", "name": job, "at": shop, "pay": 5},
        ],
        "steps": [
            {"at": lane, "do": "club", "what": club, "with": [pupil], "minutes": 30},
            {"at": shop, "do": "work", "what": job, "with": [keeper], "minutes": 60, "wage": 5},
        ],
        "npcs": [{"name": keeper, "role": "shopkeeper", "adult": True}],
        "npc_relationship": [{"source": pupil, "target": "player", "delta": {"intimacy": 3}, "memory": "Met."}],
        "items": [{"do": "get", "name": charm}, {"do": "consume", "name": bun, "total": 2}],
    }
    tags = f'<social_msg from="{pupil}">Hello.</social_msg><moment_post user="{keeper}">Open.</moment_post>'
    tags += f'<join_club id="{club}" />'
    if (old := number - _KEPT_FOR) >= 0:
        block["items"].append({"do": "lose", "name": name("Charm", old)})
        tags += f'<leave_club id="{name("Club", old)}" />'
    story = f"Past {lane} and the {club}, {keeper} of {shop} sells you a {bun} and gives you a {charm}."
    return {"narrator": [f"{story}[GAME_DATA]{json.dumps(block)}[/GAME_DATA]{tags}<minor_summary>So.</minor_summary>"]}


def play(home: Path | str, turns: int, setting: str = "") -> Iterator[Measured]:
    return measure(home, "campus", {"setting": setting}, replies, turns)


def main(turns: int = 2000, setting: str = "") -> int:
    return report(partial(play, setting=setting), turns, INVENTING)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 2000, *sys.argv[2:3]))
