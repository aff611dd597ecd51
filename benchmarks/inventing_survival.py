"""Survival under constant invention: does the prompt stay bounded, and a late turn cost about what an early one does?

Run it with `python benchmarks/inventing_survival.py [TURNS] [SETTING]`. Each turn goes through the whole engine with
scripted replies that invent a place, a person, items, a recipe, a structure, a crop, an animal and a skill, and give up
what earlier turns made. It exits with 1 if a late turn takes over twice the CPU time of an early one.
"""

import json
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from support.internals import runtime_of

from tallytale import Engine, ScriptedModel
from tallytale.core.request import Request
from tallytale.prompt.tokens import estimate_tokens
from tallytale.worlds.survival.inventions.noticing import INVENTING

_KEPT_FOR, _MINUTES, _WINDOW = 3, 30, 100


@dataclass
class Measured:
    """One turn. `tokens` are those of each role's fixed part and latest message, which leaves out the history."""

    seconds: float
    tokens: dict[str, int]
    prefixes: dict[str, str]
    kept: dict[str, int]
    refused: list[str]


def _name(noun: str, number: int) -> str:
    """A name that is no slip for any other."""
    letters = random.Random(f"{noun} {number}").choices("bcdfghklmnprstvz", k=4)
    return f"{'a'.join(letters).title()}{number} {noun}".strip()


def replies(number: int, state: Any) -> dict[str, list[str]]:
    place, tool, fruit, work, animal = (_name(each, number) for each in ("Hollow", "Gaff", "Plum", "Hut", "Vole"))
    made, person, skill = _name("Charm", number), _name("", number), _name("Lore", number)
    hour, minute = map(int, state["系統"]["當前時間"].split(":"))
    end = divmod((60 * hour + minute + _MINUTES) % 1440, 60)
    signals = [
        f"time: {hour:02}:{minute:02}→{end[0]:02}:{end[1]:02}",
        f"new: place {place} / A dip among the rocks. / hours=1 / gives={fruit} / water=yes",
        f"new: person {person} / role=tinker / looks=tall, in a patched coat / manner=wary / age=40",
        f"new: tool {tool} / An iron hook on a pole. / gives={skill}+9",
        f"new: structure {work} / Boughs against a rock. / gives=roof",
        f"new: animal {animal} / Small and tame. / gives={_name('Fluff', number)} / days=3",
        f"place: {place}",
    ]
    books: dict[str, list[dict[str, Any]]] = {
        "met": [{"name": person}],
        "gain": [
            {"item": tool, "source": "found", "who": "Sam"},
            {"item": fruit, "count": 2, "source": "picked", "who": "Sam", "food": "meal"},
        ],
        "built": [{"name": work, "uses": {_name("Bough", number): 4}}],
        "crafted": [{"item": made, "uses": {_name("Bead", number): 1}, "to": "Sam"}],
        "did": [{"what": "planted", "thing": fruit}, {"what": "tamed", "thing": animal}],
        "ate": [{"item": fruit}],
        "patch": [{"op": "replace", "path": f"/{path}", "value": 100} for path in ("body/health", "body/water")],
    }
    if (old := number - _KEPT_FOR) >= 0:
        books["lose"] = [{"item": _name(noun, old)} for noun in ("Gaff", "Charm")]
        books["did"] += [{"what": "removed", "thing": _name(noun, old)} for noun in ("Hut", "Plum", "Vole")]
    goods = [
        {"slot": slot, "name": _name(noun, number), "gives": ["Strength+99", "pain-99"]}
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
    model, requests = ScriptedModel(), list[Request]()
    with Engine(home, model=model) as engine:
        runtime_of(engine).facilities.on_request = requests.append
        game = engine.new_game("survival", seed=1, setup={"setting": setting, "name": "Sam"})
        state: Any = game.state()
        for number in range(turns):
            model.load(replies(number, state))
            requests.clear()
            began = time.process_time()
            receipt = game.say("I go on.").receipt
            seconds, state = time.process_time() - began, game.state()
            asked = {each.role: each.messages for each in requests if each.role in ("narrator", "bookkeeper")}
            yield Measured(
                seconds,
                {role: estimate_tokens(each[0].content + each[-1].content) for role, each in asked.items()},
                {role: each[0].content for role, each in asked.items()},
                {table: len(rows) for table, rows in state.get("inventions", {}).items()},
                [each.reason.en for each in receipt.refusals],
            )


def main(turns: int = 2000, setting: str = "") -> int:
    with tempfile.TemporaryDirectory() as home:
        played = list(play(home, turns, setting))
    costs = []
    for label, part in (("early", played[20 : 20 + _WINDOW]), ("late", played[-_WINDOW:])):
        costs.append(statistics.mean(each.seconds for each in part))
        sizes = (f"{role} {max(each.tokens[role] for each in part)}" for role in ("narrator", "bookkeeper"))
        print(f"{label}: {1000 * costs[-1]:.0f} ms of CPU a turn; most tokens without history: {', '.join(sizes)}")
    for kind in INVENTING.inventables:
        print(f"{kind.table}: at most {max(each.kept.get(kind.table, 0) for each in played)} of {kind.cap}")
    print(f"turns with a refusal: {sum(bool(each.refused) for each in played)} of {turns}")
    return int(costs[1] > 2 * costs[0])


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 2000, *sys.argv[2:3]))
