"""What the engine costs, with a model that answers at once: `python benchmarks/turn_cost.py [TURNS] [WORLD...]`.

Each reply is 400 Chinese characters of seeded nonsense, with the blocks that its world expects. Summaries are made
between turns and are not timed. A turn is timed from the move to its commit.
"""

import os
import statistics
import sys
import tempfile
import time
from collections.abc import Generator
from contextlib import closing
from pathlib import Path
from threading import Event

import psutil
from prompt_cost import Writer

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))

from support.fake_service import FakeService
from support.hosting import Player as Browser, server_process

from tallytale import ScriptedModel
from tallytale.core.request import Request
from tallytale.models.base import Finish, Model, NoModel, OnActivity, Piece, Words
from tallytale.play.calls.events import Prose, TurnEvent
from tallytale.play.host.settings import DATABASE
from tallytale.play.runtime import Runtime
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

    def open(self, role: str, report: OnActivity, stop: Event) -> Model:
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


class Player:
    """One game, and the milliseconds that each of its turns took."""

    def __init__(self, world: str, home: Path) -> None:
        self.model, self.turn, self.first_word = Instant(world), list[float](), list[float]()
        self.runtime = Runtime(home, self.model, real=False)
        self.session = self.runtime.new_session(world, lang="zh-CN", seed=1, setup=_SETUPS.get(world))

    def close(self) -> None:
        self.runtime.close()

    def play(self) -> None:
        self.model.prepare()
        move, words = self._move(), []

        def watch(event: TurnEvent) -> None:
            if isinstance(event, Prose):
                words.append(time.perf_counter())

        began = time.perf_counter()
        self.session.begin(move)(watch)
        self.turn.append(1000 * (time.perf_counter() - began))
        self.first_word.append(1000 * (min(words, default=began) - began))
        self.model.text += len(move.words.encode())
        self.runtime.facilities.jobs.wait()

    def _move(self) -> Move:
        if (world := self.session.world.id) == "quiz":
            asked = self.session.state()["state"] == "child_quiz"
            return Move(action={"answer": "A"} if asked else {"action": "start_quiz"})
        return Move(words="@阿青 " * (world == "groupchat") + self.model.write(30))


def served(home: Path, save_id: str, middle: int) -> list[str]:
    """A real server opens the save, rewinds half of it, and plays on with a service on loopback."""
    with FakeService(["Fog."] * 50) as service:
        os.environ.update(TALLYTALE_HOME=str(home), TALLYTALE_MODEL="openai:fake", OPENAI_BASE_URL=service.url)
        with server_process() as server:
            browser = Browser(server.address)
            browser.http.get("/library").raise_for_status()
            began = time.perf_counter()
            head = browser.view(save_id)["head"]
            opened = time.perf_counter()
            if moved := browser.http.put(f"/saves/{save_id}/head", json={"head": head, "turn": middle}).is_success:
                browser.view(save_id)
            rewound = time.perf_counter()
            for _ in range(3 * moved):
                browser.play(save_id, words="@阿青 你好")
            memory = psutil.Process(server.pid).memory_info().rss / 2**20
    return [f"{1000 * (opened - began):.0f} ms", f"{1000 * (rewound - opened):.0f} ms" * moved, f"{memory:.0f} MB"]


def measure(world: str, turns: int) -> list[str]:
    """A machine's speed drifts, so the long game's last turns alternate with those of a new game around turn 100."""
    with tempfile.TemporaryDirectory() as name, tempfile.TemporaryDirectory() as other:
        Runtime(home := Path(name), ScriptedModel(), real=False).close()
        empty = (home / DATABASE).stat().st_size
        with closing(Player(world, home)) as old, closing(Player(world, Path(other))) as new:
            for number in range(turns):
                old.play()
                if number >= turns - 3 * _WINDOW // 2:
                    new.play()
            middle = old.session.tree.ids(old.session.last().id)[turns // 2]
        growth = ((home / DATABASE).stat().st_size - empty - old.model.text) / turns
        early, late, first = (statistics.median(each[-_WINDOW:]) for each in (new.turn, old.turn, old.first_word))
        times = [f"{early:.0f} ms", f"{late:.0f} ms ({late / early:.1f}×)", f"{first:.0f} ms" * bool(first)]
        return [*times, f"{growth / 1024:.1f} KB", *served(home, old.session.tree.id, middle)]


def main(turns: str = "10000", *worlds: str) -> None:
    print(
        f"| World | Turn 100 | Turn {int(turns):,} | First word | Growth | Open | Rewind | Server |\n"
        + "|---" * 8
        + "|"
    )
    for world in worlds or WORLDS:
        print(f"| `{world}` | {' | '.join(measure(world, int(turns)))} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
