"""Survival under constant invention: does the prompt stay bounded, and a late turn cost about what an early one does?

Run it with `python benchmarks/inventing_survival.py [TURNS] [SETTING]`. Each turn goes through the whole engine with
scripted replies that invent a place, a person, items, a recipe, a structure, a crop, an animal and a skill, and give up
what earlier turns made. It exits with 1 if a late turn takes over twice the CPU time of an early one.
"""

import json
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from inventing import Measured, measure, name, report

from tallytale.worlds.survival.inventions.noticing import INVENTING

_KEPT_FOR, _MINUTES = 3, 30
# The history fills this by the early turns, so that only inventions can make a late one dearer.


def replies(number: int, state: Any) -> dict[str, list[str]]:
    place, tool, fruit, work, animal = (name(each, number) for each in ("Hollow", "Gaff", "Plum", "Hut", "Vole"))
    made, person, skill = name("Charm", number), name("", number), name("Lore", number)
    hour, minute = map(int, state["系統"]["當前時間"].split(":"))
    end = divmod((60 * hour + minute + _MINUTES) % 1440, 60)
    signals = [
        f"time: {hour:02}:{minute:02}→{end[0]:02}:{end[1]:02}",
        f"new: place {place} / A dip among the rocks. / hours=1 / gives={fruit} / water=yes",
        f"new: person {person} / role=tinker / looks=tall, in a patched coat / manner=wary / age=40",
        f"new: tool {tool} / An iron hook on a pole. / gives={skill}+9",
        f"new: structure {work} / Boughs against a rock. / gives=roof",
        f"new: animal {animal} / Small and tame. / gives={name('Fluff', number)} / days=3",
        f"place: {place}",
    ]
    books: dict[str, list[dict[str, Any]]] = {
        "met": [{"name": person}],
        "gain": [
            {"item": tool, "source": "found", "who": "Sam"},
            {"item": fruit, "count": 2, "source": "picked", "who": "Sam", "food": "meal"},
        ],
        "built": [{"name": work, "uses": {name("Bough", number): 4}}],
        "crafted": [{"item": made, "uses": {name("Bead", number): 1}, "to": "Sam"}],
        "did": [{"what": "planted", "thing": fruit}, {"what": "tamed", "thing": animal}],
        "ate": [{"item": fruit}],
        "patch": [{"op": "replace", "path": f"/{path}", "value": 100} for path in ("body/health", "body/water")],
    }
    if (old := number - _KEPT_FOR) >= 0:
        books["lose"] = [{"item": name(noun, old)} for noun in ("Gaff", "Charm")]
        books["did"] += [{"what": "removed", "thing": name(noun, old)} for noun in ("Hut", "Plum", "Vole")]
    goods = [
        {"slot": slot, "name": name(noun, number), "gives": ["Strength+99", "pain-99"]}
        for slot, noun in (("工具", "Adze"), ("奇物", "Idol"), ("藥物", "Tonic"), ("材料", "Ore"))
    ]
    story = f"You reach {place}, where {person} shows you a {tool}. You get a {fruit}, a {work} and a {made}."
    lines = "\n".join(signals)
    return {
        "narrator": [f"{story}\n<ActionResult>\n{lines}\n</ActionResult>\n<minor_summary>{story}</minor_summary>"],
        "bookkeeper": [json.dumps(books)],
        "author": [json.dumps({"goods": goods})],
    }


def play(home: Path | str, turns: int, setting: str = "") -> Iterator[Measured]:
    return measure(home, "survival", {"setting": setting, "name": "Sam"}, replies, turns)


def main(turns: int = 2000, setting: str = "") -> int:
    return report(partial(play, setting=setting), turns, INVENTING)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 2000, *sys.argv[2:3]))
