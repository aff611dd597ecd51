"""Players who all stream at once: `python benchmarks/many_players.py POSTGRES_URL [PLAYERS]`.

It makes and drops a database on that server. Each player posts to one of two servers and reads from the other.
"""

import asyncio
import json
import os
import statistics
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Generator
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from pathlib import Path
from threading import Event
from typing import Any

import psutil

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))

from support.hosting import scratch_database, server_process

from tallytale import ScriptedModel
from tallytale.cli.serve import Server, listen
from tallytale.core.request import Request
from tallytale.models.base import Finish, Model, NoModel, OnActivity, Piece, Words
from tallytale.play.host.settings import default_home, open_database
from tallytale.play.runtime import Runtime
from tallytale.store.accounts import Accounts
from tallytale.web.services import Services

_MOST_SECONDS = 600
_BOOKS = '[GAME_DATA]{"delta": {"player.money": -10}}[/GAME_DATA]<minor_summary>Bought bread.</minor_summary>'


class Paced(ScriptedModel):
    """Each word says which it is and when it was said."""

    def __init__(self, words: int, pace: float) -> None:
        super().__init__()
        self._words, self._pace = words, pace

    def open(self, role: str, report: OnActivity, stop: Event) -> Model:
        if role != "narrator":
            raise NoModel
        return self

    def stream(self, request: Request, stop: Event) -> Generator[Piece, None, None]:
        for number in range(self._words):
            yield Words(f" {number}@{time.time():.4f}")
            time.sleep(self._pace)
        yield Words(_BOOKS)
        yield Finish()


@dataclass
class Result:
    """Times are in seconds, and memory in MB."""

    turns: int = 0
    streaming: int = 0
    most_at_once: int = 0
    faults: list[str] = field(default_factory=list)
    first_word: list[float] = field(default_factory=list)
    each_word: list[float] = field(default_factory=list)
    commit: list[float] = field(default_factory=list)
    idle_memory: float = 0
    peak_memory: float = 0


@dataclass
class Browser:
    """Plain HTTP/1.0, since a full client would take more of the two cores than the servers do."""

    login: str

    async def open(self, port: int, path: str, body: Any = None) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        data = b"" if body is None else json.dumps(body).encode()
        head = f"{'POST' if data else 'GET'} /api{path} HTTP/1.0\r\nHost: 127.0.0.1"
        head += f"\r\nCookie: tallytale_login={self.login}"
        writer.write(f"{head}\r\nContent-Type: application/json\r\nContent-Length: {len(data)}\r\n\r\n".encode() + data)
        if not (status := await reader.readuntil(b"\r\n\r\n"))[9:].startswith(b"2"):
            raise RuntimeError((status + await reader.read()).decode())
        return reader, writer

    async def call(self, port: int, path: str, body: Any = None) -> Any:
        reader, writer = await self.open(port, path, body)
        with closing(writer):
            return json.loads(await reader.read() or "null")


async def _events(reader: asyncio.StreamReader) -> AsyncIterator[tuple[int, Any]]:
    number = 0
    while line := await reader.readline():
        if line.startswith(b"id: "):
            number = int(line[4:])
        elif line.startswith(b"data: "):
            yield number, json.loads(line[6:])


async def _play(
    browser: Browser, ports: list[int], save: str, delay: float, turns: int, words: int, pace: float, result: Result
) -> None:
    await asyncio.sleep(delay)
    view = await browser.call(ports[1], save)
    reader, writer = await browser.open(ports[1], f"{save}/events?after={view['cursor']}")
    events, expected = _events(reader), view["cursor"]
    for turn in range(1, turns + 1):
        posted, text, said = time.time(), "", 0.0
        move = {"request": f"r{turn}", "head": view["head"], "move": {"words": "I buy bread."}}
        posting = asyncio.create_task(browser.call(ports[0], f"{save}/turns", move))
        async for number, event in events:
            if number != (expected := expected + 1):
                result.faults.append(f"{save}: event {number} came in place of {expected}")
            if event["type"] == "prose" and event["text"].strip():
                if not text:
                    result.first_word.append(time.time() - posted)
                    result.streaming += 1
                    result.most_at_once = max(result.most_at_once, result.streaming)
                text, said = text + event["text"], float(event["text"].rpartition("@")[2])
                result.each_word.append(time.time() - said)
            elif event["type"] == "changed":
                break
        result.commit.append(time.time() - said - pace)
        result.streaming, result.turns = result.streaming - 1, result.turns + 1
        await posting
        view = await browser.call(ports[1], save)
        last, heard = view["turns"][-1], [int(word.partition("@")[0]) for word in text.split()]
        stored = (last["depth"], last["passages"][0]["prose"], f"¥{5000 - 10 * turn:,}" in str(view["panels"]))
        if heard != list(range(words)) or stored != (turn, text.strip(), True):
            result.faults.append(f"{save}: turn {turn} was not streamed, stored and booked exactly once")
    writer.close()


async def _crowd(logins: list[str], servers: list[Any], turns: int, words: int, pace: float, spread: float) -> Result:
    ports, result = [int(each.address.rpartition(":")[2]) for each in servers], Result()

    def memory() -> float:
        return max(psutil.Process(each.pid).memory_info().rss for each in servers) / 2**20

    players = []
    for place, browser in enumerate(map(Browser, logins)):
        mine = ports if place % 2 else ports[::-1]
        save = await browser.call(mine[0], "/saves", {"world": "campus", "lang": "en"})
        players.append(
            _play(browser, mine, f"/saves/{save['id']}", spread * place / len(logins), turns, words, pace, result)
        )
    result.idle_memory = memory()
    async with asyncio.timeout(_MOST_SECONDS):
        playing = asyncio.gather(*players)
        while not (await asyncio.wait([playing], timeout=0.5))[0]:
            result.peak_memory = max(result.peak_memory, memory())
        await playing
    return result


def run(players: int = 200, turns: int = 3, words: int = 300, pace: float = 0.1, spread: float = 25) -> Result:
    """On the store that the environment names. Players begin over `spread` seconds, and then play without a pause."""
    with closing(open_database()) as database:
        accounts = Accounts(database)
        logins = [
            accounts.join(accounts.invitations.for_member(), f"player {number}", "a password")
            for number in range(players)
        ]
    with ExitStack() as stack:
        command = (sys.executable, __file__, "--server", str(words), str(pace))
        servers = [stack.enter_context(server_process(command=command)) for _ in range(2)]
        return asyncio.run(_crowd(logins, servers, turns, words, pace, spread))


def _serve(words: int, pace: float) -> None:
    with (
        closing(Runtime(default_home(), Paced(words, pace), hosted=True)) as runtime,
        closing(Services(runtime)) as services,
        listen(0) as listener,
    ):
        print(f"http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
        Server(services).run([listener])


def main(server: str, players: str = "200") -> None:
    with scratch_database(server) as url, tempfile.TemporaryDirectory() as home:
        os.environ.update(TALLYTALE_DATABASE_URL=url, TALLYTALE_HOME=home)
        result = run(int(players))
    print(
        f"{result.turns} turns, {result.most_at_once} streaming at once, {len(result.faults)} faults",
        *result.faults[:5],
        sep="\n",
    )
    for name in ("first_word", "each_word", "commit"):
        cuts = statistics.quantiles(getattr(result, name), n=100)
        print(f"{name}: median {cuts[49] * 1000:.0f} ms, 95th {cuts[94] * 1000:.0f} ms, 99th {cuts[98] * 1000:.0f} ms")
    print(f"memory of the larger server: {result.idle_memory:.0f} MB before, {result.peak_memory:.0f} MB at most")
    sys.exit(bool(result.faults))


if __name__ == "__main__":
    if sys.argv[1] == "--server":
        _serve(int(sys.argv[2]), float(sys.argv[3]))
    else:
        main(*sys.argv[1:])
