"""What the embedded model reads again on a later turn: `python benchmarks/rereading.py [MODEL] [TURNS]`.

A call is allowed the exchanges since its role's last call, the state and the player's words. The tokens that it read
are those that the server did not report as cached.
"""

import statistics
import sys
import tempfile
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from tallytale.core.receipt import Usage
from tallytale.core.request import Prompt
from tallytale.play.runtime import Runtime
from tallytale.prompt.assemble import size
from tallytale.store.records import Move

WORLDS = ("campus", "survival", "novel", "freeform")
_MOVES = ("I look around.", "I listen.", "I walk on a little.", "I sit down and rest.", "I check my things.")
_PAST = ("history", "minor", "major", "super")
# Our estimates of single parts are rough, and the server always reads its last few tokens.
_LEEWAY, _SPARE = 1.25, 16


@dataclass(frozen=True)
class Read:
    """`stepped` says that summaries took the place of older turns."""

    role: str
    prompt: int
    read: int
    allowed: int
    stepped: bool


def _read(prompt: Prompt, earlier: Prompt, usage: Usage) -> Read:
    parts = prompt.parts
    new = parts[1 + max(at for at, part in enumerate(earlier.parts) if part.role != "user") :]
    allowed = int(_LEEWAY * usage.input * size(new) / size(parts)) + _SPARE
    before, now = ([part for part in each.parts if part.section in _PAST] for each in (earlier, prompt))
    return Read(prompt.role, usage.input, usage.input - usage.cached, allowed, now[: len(before)] != before)


def measure(world: str, model: str, turns: int) -> list[Read]:
    reads, last = [], dict[str, Prompt]()
    with tempfile.TemporaryDirectory() as home, closing(Runtime(Path(home), model, real=False)) as runtime:
        session = runtime.new_session(world, lang="en", seed=1)
        for number in range(turns):
            if world == "campus" and number == 2:
                session.begin(Move(action={"action": "text", "to": "class_2b", "text": "@Lu Yu hello"}))()
            turn = session.begin(Move(words=_MOVES[number % len(_MOVES)]))()
            for prompt, cost in zip(session.tree.prompts(turn.id), turn.receipt.costs, strict=True):
                if prompt.role in ("narrator", "bookkeeper") and prompt.role in last:
                    reads.append(_read(prompt, last[prompt.role], cost.usage))
                last[prompt.role] = prompt
            runtime.facilities.jobs.wait()
    return reads


def main(model: str = "local:HuggingFaceTB/SmolLM2-135M-Instruct", turns: str = "20") -> None:
    print(
        "| World | Role | Prompt | Read | Calls over their allowance | Calls when summaries stepped |\n"
        + "|---" * 6
        + "|"
    )
    for world in WORLDS:
        reads = measure(world, model, int(turns))
        for role in dict.fromkeys(each.role for each in reads):
            own = [each for each in reads if each.role == role]
            medians = (statistics.median_low(getattr(each, name) for each in own) for name in ("prompt", "read"))
            over, stepped = (
                sum(each.read > each.allowed and not each.stepped for each in own),
                sum(each.stepped for each in own),
            )
            print(
                f"| `{world}` | {role} | {' | '.join(map(str, medians))} | {over} of {len(own)} | {stepped} |",
                flush=True,
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
