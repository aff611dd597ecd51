"""What the engine costs, with a model that answers at once: `python benchmarks/turn_cost.py [TURNS] [WORLD...]`.

Each reply is 400 Chinese characters of seeded nonsense, with the blocks that its world expects. Summaries are made
between turns and are not timed. A turn is timed from the move to its commit, and a page is what the app then reads.
"""

import json
import statistics
import sys
import tempfile
import time
from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from threading import Event

import psutil
from prompt_cost import Writer

from tallytale import ScriptedModel
from tallytale.core.request import Request
from tallytale.models.base import Finish, Model, NoModel, Piece, Report, Words
from tallytale.play.events import Prose, TurnEvent
from tallytale.play.runtime import Runtime
from tallytale.play.session import Session
from tallytale.store.records import Move

WORLDS = ("campus", "survival", "novel", "groupchat", "quiz", "freeform")
_WINDOW = 100
_SETUPS: dict[str, dict[str, object]] = {
    "freeform": {"variables": {"hp": 0}},
    "quiz": {"password": "parent"},
    "groupchat": {"members": [{"name": "阿青"}]},
}
_BLOCKS = {
    "campus": '[GAME_DATA]{"time_delta": {"minute": 10}, "delta": {"player.money": 1}}[/GAME_DATA]',
    "freeform": '<JSONPatch>[{"op": "delta", "path": "/hp", "value": 1}]</JSONPatch>',
    "survival": "<ActionResult>\n时间推进: 无\n</ActionResult>",
    "novel": '[GAME_DATA]{"elapsed": 10}[/GAME_DATA]',
}


class Instant(ScriptedModel):
    """`text` counts the bytes that it has written."""

    def __init__(self, world: str) -> None:
        super().__init__()
        self.write, self.text, self._world = Writer(), 0, world
        self.prepare()

    def prepare(self) -> None:
        """So that writing is no part of a turn's time."""
        self._story, self._gist = self.write(400), self.write(200)

    def open(self, role: str, report: Report, stop: Event) -> Model:
        if role in ("author", "rewriter"):
            raise NoModel
        return self

    def stream(self, request: Request, stop: Event) -> Generator[Piece, None, None]:
        inline = "" if self._world in ("groupchat", "quiz") else f"<minor_summary>{self._gist}</minor_summary>"
        special = {"bookkeeper": "{}", "summarizer": self._gist}
        reply = special.get(request.role, self._story + _BLOCKS.get(self._world, "") + inline)
        self.text += len(reply.encode())
        yield from (Words(reply[at : at + 16]) for at in range(0, len(reply), 16))
        yield Finish()


@dataclass
class Costs:
    """Milliseconds for each turn. `growth` is bytes a turn beyond what was said, and `memory` is in MB."""

    turn: list[float] = field(default_factory=list)
    first_word: list[float] = field(default_factory=list)
    page: list[float] = field(default_factory=list)
    opening: float = 0
    rewinding: float = 0
    growth: float = 0
    memory: float = 0


def _move(session: Session, words: str) -> Move:
    if session.world.id == "quiz":
        return Move(action={"answer": "A"} if session.state()["state"] == "child_quiz" else {"action": "start_quiz"})
    return Move(words=f"@阿青 {words}" if session.world.id == "groupchat" else words)


def _page(session: Session) -> float:
    began = time.perf_counter()
    session.tree.lineage((last := session.last()).id, 30)
    json.dumps([panel.model_dump_json() for panel in session.panels(last)])
    return 1000 * (time.perf_counter() - began)


def _timed(session: Session, move: Move, costs: Costs) -> None:
    began, words = time.perf_counter(), []

    def watch(event: TurnEvent) -> None:
        if isinstance(event, Prose):
            words.append(time.perf_counter())

    session.begin(move)(watch)
    costs.turn.append(1000 * (time.perf_counter() - began))
    costs.first_word.append(1000 * (min(words, default=began) - began))


def measure(world: str, turns: int) -> Costs:
    costs, model = Costs(), Instant(world)
    with tempfile.TemporaryDirectory() as name:
        with closing(Runtime(home := Path(name), model, real=False)) as runtime:
            session = runtime.new_session(world, lang="zh-CN", seed=1, setup=_SETUPS.get(world))
            for number in range(turns):
                model.prepare()
                _timed(session, _move(session, words := model.write(30)), costs)
                model.text += len(words.encode())
                runtime.table.jobs.wait()
                costs.page += [_page(session)] if number % 10 == 0 else []
            costs.memory = psutil.Process().memory_info().rss / 2**20
        costs.growth = ((home / "tallytale.db").stat().st_size - model.text) / turns
        with closing(Runtime(home, model, real=False)) as runtime:
            costs.opening = _page(session := runtime.session(session.tree.id))
            if session.world.rewindable:
                began = time.perf_counter()
                session.back(turns // 2)
                costs.rewinding = 1000 * (time.perf_counter() - began) + _page(session)
    return costs


def main(turns: str = "300", *worlds: str) -> None:
    print(
        "| World | Turn 100 | Last turns | First word | Page | Open | Rewind | Growth | Memory |\n" + "|---" * 9 + "|"
    )
    for world in worlds or WORLDS:
        costs = measure(world, int(turns))
        windows = (costs.turn[_WINDOW // 2 :][:_WINDOW], costs.turn[-_WINDOW:], costs.first_word[-_WINDOW:], costs.page)
        times = [f"{each:.0f} ms" for each in (*map(statistics.median, windows), costs.opening, costs.rewinding)]
        print(f"| `{world}` | {' | '.join(times)} | {costs.growth / 1024:.1f} KB | {costs.memory:.0f} MB |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
