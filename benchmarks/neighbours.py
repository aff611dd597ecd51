"""What one member's heavy work costs another, on SQLite: `python benchmarks/neighbours.py`.

A real server runs with accounts. One member presses a campus button again and again, and each press is timed from
the request to the stored turn, while others do each of the things in the table.
"""

import os
import statistics
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from pathlib import Path
from typing import Any

from support import tavern
from support.books import EN, chapters
from support.helpers import tallytale
from support.hosting import Player, server_process

MB = 1024**2


def during(player: Player, save: str, work: Callable[[], object]) -> str:
    waits, began = [], time.perf_counter()
    with ThreadPoolExecutor(1) as pool:
        working = pool.submit(work)
        while not working.done():
            view, pressed = player.view(save), time.perf_counter()
            turn = {"request": str(time.time_ns()), "head": view["head"], "move": {"action": next(BUTTONS)}}
            player.http.post(f"/saves/{save}/turns", json=turn).raise_for_status()
            player.follow(save, view["cursor"])
            waits.append(time.perf_counter() - pressed)
            time.sleep(0.05)
        working.result()
    took = time.perf_counter() - began
    return f"{took:.1f} s | {len(waits)} | {statistics.median(waits) * 1000:.0f} ms | {max(waits) * 1000:.0f} ms"


BUTTONS = cycle({"action": "go", "place": place} for place in ("cafeteria", "classroom"))


def main(address: str, home: Path) -> None:
    player, other = Player(address, "Ann"), Player(address, "Bo")
    save, kept = player.begin("campus"), dict[str, Any]()
    chat, card = tavern.long_chat(10_000), tavern.heavy_charx(80 * MB)
    novel = chapters([f"Chapter {number}" for number in range(1, 101)], f"{EN}\n\n" * (50_000 // len(EN))).encode()
    strangers = [Player(address, source=f"127.0.0.{number}") for number in range(2, 62)]

    def bring(name: str, data: bytes) -> None:
        kept[name] = other.bring(data, name=name).raise_for_status().json()["id"]

    def sign_ins() -> None:
        with ThreadPoolExecutor(len(strangers)) as pool:
            assert {each.status_code for each in pool.map(lambda each: each.sign_in("nobody"), strangers)} == {422}

    def edit() -> None:
        view = other.view(kept["chat.jsonl"])
        first = other.http.get(f"/saves/{kept['chat.jsonl']}/search", params={"q": "heron 4"}).json()["turns"][-1]
        body = {"head": view["head"], "passages": {0: "Edited."}}
        other.http.put(f"/saves/{kept['chat.jsonl']}/turns/{first['turn']}/text", json=body).raise_for_status()

    def from_the_terminal() -> None:
        (file := home / "chat.jsonl").write_bytes(chat)
        tallytale("import", file).check_returncode()

    cases: dict[str, Callable[[], object]] = {
        "Nothing": lambda: time.sleep(3),
        "Imports a chat of 10,000 messages": lambda: bring("chat.jsonl", chat),
        "The same from the terminal": from_the_terminal,
        "60 sign-ins at once, from 60 addresses": sign_ins,
        "Edits that chat's start": edit,
        "Exports and imports it": lambda: bring("save", other.export(kept["chat.jsonl"])),
        "Imports an 80 MB card": lambda: bring("card.charx", card),
        "Exports and imports that": lambda: player.bring(other.export(kept["card.charx"])).raise_for_status(),
        "Imports a 5 MB novel": lambda: bring("novel.txt", novel),
        "Erases all of those": lambda: [other.erase(each) for each in kept.values()],
    }
    during(player, save, lambda: time.sleep(1))
    print("| Meanwhile | Which takes | Moves | Median | Slowest |\n|---|---|---|---|---|")
    for name, work in cases.items():
        print(f"| {name} | {during(player, save, work)} |", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(TALLYTALE_HOME=folder, TALLYTALE_DATABASE_URL="")
        with server_process("--accounts") as server:
            main(server.address, Path(folder))
