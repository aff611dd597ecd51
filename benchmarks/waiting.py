"""How long a start takes, and how reading grows with its input: `python benchmarks/waiting.py`."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Callable
from functools import partial

import fuzz
from support import tavern
from support.hosting import server_process

from tallytale.reply.dialects import Dialects
from tallytale.reply.reader import ReplyReader
from tallytale.worlds.campus import WORLD


def seconds(work: Callable[[], object], times: int = 5) -> float:
    def once() -> float:
        began = time.perf_counter()
        work()
        return time.perf_counter() - began

    return statistics.median(once() for _ in range(times))


def first_page() -> float:
    """From starting the server until it has sent the page and the library."""
    began = time.perf_counter()
    with server_process() as server:
        for path in ("/", "/api/library"):
            urllib.request.urlopen(server.address + path).close()
        return time.perf_counter() - began


def scan(data: bytes) -> None:
    reader, text = ReplyReader(Dialects(WORLD.commands)), data.decode()
    for at in range(0, len(text), 8):
        reader.feed(text[at : at + 8])
    reader.finish(cut=False)


def _lorebook(count: int) -> bytes:
    return json.dumps(tavern.world_file(*({"content": "Lore.", "key": [f"k{each}"]} for each in range(count)))).encode()


INPUTS: dict[str, tuple[Callable[[bytes], None], Callable[[int], bytes]]] = {
    "prose": (scan, lambda count: b"A < b, [c] `d`. " * 4 * count),
    "tags that never close": (scan, lambda count: b'<add_item name="[GAME_DAT<think' * count),
    "JSON": (fuzz.json, lambda count: b"[" + b"{a: 1, 'b': \"c\",}, " * count + b"]"),
    "a lorebook": (fuzz.imports, _lorebook),
    "a chat": (fuzz.imports, lambda count: b"\n".join([tavern.chat(False)] * (count // 8))),
}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["TALLYTALE_HOME"] = home
        asking = partial(subprocess.run, [sys.executable, "-m", "tallytale", "--help"], capture_output=True)
        print(f"--help: {seconds(asking):.2f} s")
        print(f"first page, in a new data folder: {first_page():.2f} s")
        print(f"first page: {statistics.median(first_page() for _ in range(5)):.2f} s")
    for name, (read, make) in INPUTS.items():
        small, large = (seconds(partial(read, make(count))) for count in (1000, 10_000))
        print(f"{name}: ten times the input takes {large / small:.1f} times as long")
