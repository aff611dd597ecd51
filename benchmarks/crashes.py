"""Kills the server at random moments, and checks what it leaves: `python benchmarks/crashes.py [KILLS]`.

Three in four come during turns, summaries and imports, in one data folder that lives through them all. The rest come
while a new folder's database is being migrated.
"""

import json
import os
import random
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Generator
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from threading import Event, Thread

import httpx2

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))

from io import BytesIO

from support import tavern
from support.hosting import Player, server_process
from support.internals import runtime_of, session_of

from tallytale import Engine, ScriptedModel, TallytaleError
from tallytale.cli.serve import Server, listen
from tallytale.core.request import Request
from tallytale.models.base import Finish, Model, OnActivity, Piece, Words
from tallytale.play.files.save_files import export_save, import_save
from tallytale.play.host.settings import DATABASE, default_home
from tallytale.play.runtime import Runtime
from tallytale.web.services import Services

_REPLY = 'The tide turns.<JSONPatch>[{"op": "delta", "path": "/count", "value": 1}]</JSONPatch>'
_CHAT_TURNS = 9


class Counting(ScriptedModel):
    """Each turn adds one to the count. It writes no summary unasked, so the summariser is kept busy."""

    def open(self, role: str, report: OnActivity, stop: Event) -> Model:
        return self

    def stream(self, request: Request, stop: Event) -> Generator[Piece, None, None]:
        yield Words(_REPLY if request.role == "narrator" else "The tide turned.")
        yield Finish()


@dataclass
class Record:
    """`seen` has each save that a client was told of, with the newest turn that it was shown."""

    seen: dict[str, int] = field(default_factory=dict)
    counts: Counter[str] = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)


def _play(address: str, record: Record) -> None:
    with suppress(httpx2.TransportError, AssertionError):
        save = (player := Player(address)).begin(variables={"count": 0})
        while True:
            view = player.play(save)
            record.seen[save] = view["head"]
            record.counts["turns"] += 1


def _import(address: str, record: Record) -> None:
    with suppress(httpx2.TransportError):
        player = Player(address)
        while True:
            record.seen[player.http.post("/import", content=tavern.chat()).json()["id"]] = 0
            record.counts["imports"] += 1
            time.sleep(0.03)


def _check(home: Path, record: Record, checked: set[str]) -> None:
    """Each save that has not been `checked` is replayed whole, on every branch."""
    with Engine(home) as engine, tempfile.TemporaryDirectory() as scratch, Engine(scratch) as spare:
        listed = {save.id: save for save in engine.saves()}
        record.faults += [f"the acknowledged save {each} is gone" for each in record.seen.keys() - listed.keys()]
        for save_id in listed.keys() - checked:
            checked.add(save_id)
            try:
                game = engine.open_game(save_id)
                spare.open_game(
                    import_save(runtime_of(spare), BytesIO(file := b"".join(export_save(session_of(game)))))
                )
                packed = json.loads(file)
                record.counts["summaries"] += len(packed["summaries"])
                if packed["setup"].get("card"):
                    whole = len(packed["turns"]) == _CHAT_TURNS and game.state() == {"coins": 7}
                else:
                    kept = record.seen.get(save_id, game.last.id) in [turn.id for turn in game.history()]
                    whole = kept and game.state() == {"count": game.last.depth}
            except (TallytaleError, ValueError, LookupError):
                whole = False
            record.faults += [] if whole else [f"the save {save_id} lost a turn or is half-written"]
    with closing(sqlite3.connect(home / DATABASE)) as raw:
        if (
            raw.execute("PRAGMA quick_check").fetchall() != [("ok",)]
            or raw.execute("PRAGMA foreign_key_check").fetchall()
        ):
            record.faults.append("the database is damaged")


def _kill_in_play(luck: random.Random, record: Record) -> None:
    with server_process(command=(sys.executable, __file__, "--server")) as server:
        clients = [Thread(target=each, args=(server.address, record)) for each in (_play, _import)]
        for client in clients:
            client.start()
        # On a slow machine every kill could otherwise come before there is anything to lose.
        while not record.seen and any(client.is_alive() for client in clients):
            time.sleep(0.01)
        time.sleep(luck.uniform(0.2, 1.2))
        server.kill()
    for client in clients:
        client.join()


def _kill_in_migration(luck: random.Random, record: Record, home: Path) -> None:
    """The write-ahead log appears as the migration begins."""
    command, env = (
        [sys.executable, "-m", "tallytale", "serve", "--port", "0", "--no-browser"],
        {"TALLYTALE_HOME": str(home)},
    )
    with subprocess.Popen(command, env=os.environ | env, stdout=subprocess.DEVNULL) as server:
        while not (home / f"{DATABASE}-wal").exists() and server.poll() is None:
            time.sleep(0.001)
        time.sleep(luck.uniform(0, 0.03))
        server.kill()
    with closing(sqlite3.connect(home / DATABASE)) as raw:
        record.counts["unfinished migrations"] += not raw.execute("SELECT 1 FROM sqlite_master").fetchall()
    try:
        with Engine(home) as engine:
            engine.new_game("freeform")
    except TallytaleError as error:
        record.faults.append(f"after a migration was killed: {error}")


def run(kills: int) -> Record:
    """In the data folder that the environment names."""
    luck, record, checked = random.Random(1), Record(), set[str]()
    for number in range(kills):
        if number % 4 == 3:
            _kill_in_migration(luck, record, default_home() / f"new {number}")
        else:
            _kill_in_play(luck, record)
            _check(default_home(), record, checked)
    return record


def _serve() -> None:
    with closing(Runtime(default_home(), Counting())) as runtime, listen(0) as listener:
        runtime.facilities.eager, server = True, Server(Services(runtime))
        print(f"http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
        server.run([listener])


def main(kills: str = "200") -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["TALLYTALE_HOME"] = home
        os.environ.pop("TALLYTALE_DATABASE_URL", None)
        record = run(int(kills))
    print(f"{kills} kills, {len(record.faults)} faults", json.dumps(record.counts), *record.faults[:5], sep="\n")
    sys.exit(bool(record.faults))


if __name__ == "__main__":
    _serve() if sys.argv[1:2] == ["--server"] else main(*sys.argv[1:])
