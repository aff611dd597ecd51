"""What the benchmarks of constant invention share: playing scripted turns, and the report of what they cost."""

import gc
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from tallytale.cli.main import GARBAGE_THRESHOLD

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from support.internals import runtime_of

from tallytale import Engine, ScriptedModel
from tallytale.content import Inventing
from tallytale.core.request import Request
from tallytale.models.base import Profile
from tallytale.prompt.tokens import estimate_tokens

# A new game's first turns fill caches, and its next ten come before most caps are reached.
_WARMING, _EARLY, _NEW_GAMES = 2, 10, 10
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


def report(play: Callable[[Path, int], Iterator[Measured]], turns: int, inventing: Inventing) -> int:
    """Print the figures, and return 1 if a late turn takes over twice the CPU time of an early one.

    The long game's last turns alternate with the early ones of new games, so the ratio does not drift with the machine.
    """
    gc.set_threshold(GARBAGE_THRESHOLD)
    with tempfile.TemporaryDirectory() as folder:
        long, early, costs = play(Path(folder, "long"), turns), [], []
        played = list(islice(long, turns - _EARLY * _NEW_GAMES))
        for number in range(_NEW_GAMES):
            for each in islice(play(Path(folder, str(number)), _WARMING + _EARLY), _WARMING, None):
                early.append(each)
                played.append(next(long))
        played += long
    for label, part in (("early", early), ("late", played[-len(early) :])):
        costs.append(statistics.mean(each.seconds for each in part))
        sizes = (f"{role} {max(each.tokens.get(role, 0) for each in part)}" for role in part[0].tokens)
        print(f"{label}: {1000 * costs[-1]:.0f} ms of CPU a turn; most tokens without history: {', '.join(sizes)}")
    for kind in inventing.inventables:
        print(f"{kind.table}: at most {max(each.kept.get(kind.table, 0) for each in played)} of {kind.cap}")
    print(f"turns with a refusal: {sum(bool(each.refused) for each in played)} of {len(played)}")
    return int(costs[1] > 2 * costs[0])
