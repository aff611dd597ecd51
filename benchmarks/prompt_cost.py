"""Input cost per turn over a long game, beside a 16k-token sliding window that never hits the cache.

    python benchmarks/prompt_cost.py

The game is played through the real engine with a scripted model, in Chinese. Every call counts, summaries included.
Tokens are the engine's estimates. Those that begin a request exactly as they began the same role's last one count 0.1.
"""

import random
import re
import tempfile
from collections import Counter
from collections.abc import Generator
from dataclasses import dataclass
from pathlib import Path
from threading import Event

from tallytale.core.request import Message, Request
from tallytale.models.base import Finish, Model, OnActivity, Piece, Profile, Words
from tallytale.play.runtime import Runtime
from tallytale.prompt.tokens import estimate_tokens, shared_prefix
from tallytale.store.records import Move

WINDOW = 16_000
CACHED = 0.1
PLAYER_CHARACTERS = 30


class Writer:
    """Seeded nonsense with a language's statistics: two-character words whose frequencies follow Zipf's law."""

    def __init__(self) -> None:
        self._random = random.Random(1)
        self._words = ["".join(chr(0x4E00 + self._random.randrange(3000)) for _ in range(2)) for _ in range(3000)]
        self._weights = [1 / rank for rank in range(1, 3001)]

    def __call__(self, characters: int) -> str:
        words = self._random.choices(self._words, self._weights, k=characters)
        return "。".join("".join(words[at : at + 10]) for at in range(0, characters, 10))[: characters - 1] + "。"


class Teller:
    """Writes each summary at the full length that its prompt asks for, and adds up what it is sent."""

    profile = Profile("scripted", context=128_000, max_output=4096)

    def __init__(self, world: str, reply: int, inline: bool) -> None:
        self.write = Writer()
        self.cost: Counter[str] = Counter()
        self.sizes: list[int] = []
        self.last: dict[str, tuple[Message, ...]] = {}
        self._block = '[GAME_DATA]{"time_delta": {"minute": 10}}[/GAME_DATA]' if world == "campus" else ""
        self._reply, self._inline = reply, inline

    def open(self, role: str, report: OnActivity, stop: Event) -> Model:
        return self

    def price_of(self, role: str, usage: object) -> None:
        return None

    def profile_of(self, role: str) -> Profile:
        return self.profile

    def close(self) -> None:
        pass

    def stream(self, request: Request, stop: Event) -> Generator[Piece, None, None]:
        size = sum(estimate_tokens(message.content) for message in request.messages)
        cached = shared_prefix(self.last.get(request.role, ()), request.messages)
        self.cost[request.role] += round(size - cached + CACHED * cached)
        self.last[request.role] = request.messages
        asked = request.messages[0 if request.role == "narrator" else -1].content
        summary = self.write(min(int(re.findall(r"(\d+) 字", asked)[-1]), self._reply))
        if request.role == "narrator":
            self.sizes.append(size)
            tag = f"<minor_summary>{summary}</minor_summary>" if self._inline else ""
            yield Words(self.write(self._reply) + self._block + tag)
        else:
            yield Words(summary)
        yield Finish()


@dataclass
class Result:
    ours: float
    summaries: float
    window: float
    largest_prompt: int


def measure(world: str, reply: int, inline: bool, turns: int = 200) -> Result:
    """The window is sent our own system text and last message, and as many whole turns as then fit."""
    teller, window, history = Teller(world, reply, inline), 0, []
    with tempfile.TemporaryDirectory() as home:
        runtime = Runtime(Path(home), teller)
        session = runtime.new_session(world, lang="zh-CN", seed=1)
        history.append(estimate_tokens(session.last().prose))
        for _ in range(turns):
            turn = session.begin(Move(words=teller.write(PLAYER_CHARACTERS)))()
            runtime.facilities.jobs.wait()
            parts = session.tree.prompts(turn.id)[0].parts
            ours_only = ("history", "minor", "major", "super", "recall", "summary")
            size = sum(estimate_tokens(part.text) for part in parts if part.section not in ours_only)
            for exchange in reversed(history):
                if size + exchange > WINDOW:
                    break
                size += exchange
            window += size
            history.append(estimate_tokens(turn.move.words + turn.prose))
        runtime.close()
    return Result(teller.cost.total() / turns, teller.cost["summarizer"] / turns, window / turns, max(teller.sizes))


if __name__ == "__main__":
    print("| World | Reply | Minor summary | Ours | of which summaries | Window | Share | Largest prompt |")
    print("|---|---|---|---|---|---|---|---|")
    for name, length, own in [
        (w, n, i) for w in ("campus", "freeform") for n, i in ((250, True), (400, True), (800, True), (400, False))
    ]:
        found = measure(name, length, own)
        figures = f"{found.ours:,.0f} | {found.summaries:,.0f} | {found.window:,.0f} | {found.ours / found.window:.1%}"
        print(
            f"| `{name}` | {length} | {'inline' if own else 'a call'} | {figures} | {found.largest_prompt:,} |",
            flush=True,
        )
