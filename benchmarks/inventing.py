"""What the benchmarks of constant invention share: playing scripted turns, and the report of what they cost."""

import random
import statistics
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from support.internals import runtime_of

from tallytale import Engine, ScriptedModel
from tallytale.content import Inventing
from tallytale.core.request import Request
from tallytale.models.base import Profile
from tallytale.prompt.tokens import estimate_tokens

# The early turns come before most caps are reached, and after those that fill the caches.
_EARLY, _LATE = slice(2, 12), slice(-100, None)
_CONTEXT = 8000

Replies = Callable[[int, Any], dict[str, list[str]]]
"""Gives each role's replies, from the turn's number and the state."""


@dataclass
class Measured:
    """One turn. `tokens` are those of each role's fixed part and latest message, which leaves out the history."""

    seconds: float
    tokens: dict[str, int]
    prefixes: dict[str, str]
    kept: dict[str, int]
    refused: list[str]


def name(noun: str, number: int) -> str:
    """A name that is no slip for any other."""
    letters = random.Random(f"{noun} {number}").choices("bcdfghklmnprstvz", k=4)
    return f"{'a'.join(letters).title()}{number} {noun}".strip()


def measure(home: Path | str, world: str, setup: Mapping[str, str], replies: Replies, turns: int) -> Iterator[Measured]:
    """Play the turns. No model summarises, so the history grows until it fills the model's context."""
    model, requests = ScriptedModel(), list[Request]()
    model.profile = Profile("scripted", _CONTEXT, max_output=1000)
    with Engine(home, model=model) as engine:
        runtime_of(engine).facilities.on_request = requests.append
        game = engine.new_game(world, seed=1, setup=dict(setup))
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


def report(played: Sequence[Measured], inventing: Inventing) -> int:
    """Print the figures, and return 1 if a late turn takes over twice the CPU time of an early one."""
    costs = []
    for label, part in (("early", played[_EARLY]), ("late", played[_LATE])):
        costs.append(statistics.mean(each.seconds for each in part))
        sizes = (f"{role} {max(each.tokens.get(role, 0) for each in part)}" for role in part[0].tokens)
        print(f"{label}: {1000 * costs[-1]:.0f} ms of CPU a turn; most tokens without history: {', '.join(sizes)}")
    for kind in inventing.inventables:
        print(f"{kind.table}: at most {max(each.kept.get(kind.table, 0) for each in played)} of {kind.cap}")
    print(f"turns with a refusal: {sum(bool(each.refused) for each in played)} of {len(played)}")
    return int(costs[1] > 2 * costs[0])
