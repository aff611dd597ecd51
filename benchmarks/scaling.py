"""How cost grows with a large input, and how soon Stop ends the work: `python benchmarks/scaling.py [WORD...]`.

Each case runs at a tenth of its size and at its size. With words, only the cases whose names hold one of them run.
To add a case, write a function that sets it up and returns the work to measure, and mark it with `@case`.
"""

import gc
import json
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from io import BytesIO
from itertools import takewhile
from pathlib import Path
from threading import Event
from typing import Any

from tallytale import ScriptedModel
from tallytale.cli.main import GARBAGE_THRESHOLD
from tallytale.core.memory import Memory
from tallytale.core.vault import Upload
from tallytale.models.base import Stopped
from tallytale.play.files.export import exported
from tallytale.play.files.importing import import_file
from tallytale.play.host.settings import DATABASE
from tallytale.play.runtime import Runtime
from tallytale.play.saves.inspector import preview
from tallytale.play.saves.session import Session
from tallytale.store.copying import copy
from tallytale.store.database import Database
from tallytale.store.records import Move, Pin

Work = Callable[[Event], object]
STOP_AT = (0.2, 0.5, 0.8)
REPEATS = 2
PLAYED = tempfile.TemporaryDirectory()


@dataclass
class Bench:
    """An empty data folder with a scripted model."""

    runtime: Runtime
    script: ScriptedModel

    def importing(self, name: str, text: str) -> Work:
        upload = Upload(name, text.encode())
        return lambda stop: import_file(self.runtime, BytesIO(upload.data), upload.name, "en", stop=stop)

    def card(self, **fields: Any) -> Session:
        return self.runtime.session(import_file(self.runtime, BytesIO(card(**fields).encode()), "a.json", "en").id)

    def game(self, state: Any, **setup: Any) -> Session:
        return self.runtime.new_session("freeform", lang="en", setup={"variables": state, **setup})

    def turn(self, session: Session, reply: str = "Fog.", words: str = "I ring the bell.") -> Work:
        self.script.load([reply])
        return lambda stop: session.begin(Move(words=words))(None, stop)

    def patching(self, state: Any, operations: list[dict[str, Any]]) -> Work:
        """A turn whose prompt leaves the state out, since one of this size may not fit."""
        session = self.game(state)
        with session.tree.changing_notes() as notes:
            notes.overrides = {f"{role}.state": "Large." for role in ("narrator", "bookkeeper")}
        return self.turn(session, f"Fog.<JSONPatch>{json.dumps(operations)}</JSONPatch>")


Setup = Callable[[Bench, int], Work]
CASES: dict[str, tuple[int, Setup]] = {}


def case(name: str, size: int) -> Callable[[Setup], Setup]:
    def add(setup: Setup) -> Setup:
        CASES[name.format(f"{size:,}")] = size, setup
        return setup

    return add


def card(**fields: Any) -> str:
    return json.dumps({"spec": "chara_card_v2", "data": {"name": "Wen", "first_mes": "Hello.", **fields}})


def book(count: int, entry: Callable[[int], dict[str, Any]]) -> dict[str, Any]:
    return {"entries": [{"content": f"Fact {at}.", "keys": ["bell"]} | entry(at) for at in range(count)]}


def wide(kilobytes: int) -> dict[str, int]:
    return {f"key{at:06}": 10 for at in range(kilobytes * 1000 // 15)}


def chat(*messages: dict[str, Any]) -> str:
    return "\n".join(json.dumps({"name": "Wen", "mes": "Hello.", **message}) for message in messages)


def short_messages(count: int) -> Iterator[dict[str, Any]]:
    return ({"is_user": at % 2 == 0, "mes": f"Line {at}."} for at in range(count))


@case("Import a chat: a {} KB state, and 400 messages at that size", 900)
def chat_with_state(bench: Bench, size: int) -> Work:
    first = {"variables": [{"stat_data": wide(size)}]}
    return bench.importing("a.jsonl", chat(first, *short_messages(size * 4 // 9)))


@case("Import a chat: {} messages", 5000)
def long_chat(bench: Bench, size: int) -> Work:
    return bench.importing("a.jsonl", chat(*short_messages(size)))


@case("Import a chat: {} swipes with small states, after as many KB", 900)
def swipes(bench: Bench, size: int) -> Work:
    last = {"swipes": ["Again."] * size, "variables": [{"stat_data": {"at": at}} for at in range(size)]}
    return bench.importing("a.jsonl", chat({"variables": [{"stat_data": wide(size)}]}, last))


@case("Import a card: {} greetings, and as many KB of variables", 200)
def greetings(bench: Bench, size: int) -> Work:
    variables = book(1, lambda at: {"comment": "[InitVar]", "content": json.dumps(wide(size))})
    others = [f"Hello {at}, {{{{user}}}}." for at in range(size - 1)]
    return bench.importing("a.json", card(character_book=variables, alternate_greetings=others))


@case("Import a card: {} lore entries", 20_000)
def lorebook(bench: Bench, size: int) -> Work:
    return bench.importing("a.json", card(character_book=book(size, lambda at: {"keys": [f"key{at}"]})))


@case("A turn: {} lore entries in groups of two", 20_000)
def groups(bench: Bench, size: int) -> Work:
    return bench.turn(bench.card(character_book=book(size, lambda at: {"extensions": {"group": f"g{at // 2}"}})))


@case("A turn: {} constant entries, each searched for the keys of as many others", 10_000)
def recursion(bench: Bench, size: int) -> Work:
    def entry(at: int) -> dict[str, Any]:
        return {"constant": at < size, "keys": [f"Fact {at - size}"], "secondary_keys": [f"no{at}", f"nor{at}"]}

    return bench.turn(bench.card(character_book=book(2 * size, entry)))


@case("A turn: {} lore entries with macros, on a state with as many keys", 10_000)
def macros(bench: Bench, size: int) -> Work:
    def entry(at: int) -> dict[str, Any]:
        if at == 0:
            return {"comment": "[InitVar]", "content": json.dumps(wide(size * 15 // 1000))}
        return {"content": f"{{{{char}}}} has {{{{getvar::KEY{at:06}}}}} {{{{getvar::none{at}}}}}."}

    return bench.turn(bench.card(character_book=book(size, entry)))


@case("A turn: {} keys that lie inside each other, and a message of a hundred times as many letters", 1000)
def nested_keys(bench: Bench, size: int) -> Work:
    entries = book(size, lambda at: {"keys": ["a" * (1 + at % 100) + "b" * (at // 100)], "matchWholeWords": False})
    return bench.turn(bench.card(character_book=entries), words="a" * (100 * size))


def examples(size: int) -> str:
    return "".join(f"<START>\n{{{{char}}}}: Example {at}. {'Mind the step. ' * 8}" for at in range(size))


@case("A turn: {} example messages", 10_000)
def example_turn(bench: Bench, size: int) -> Work:
    return bench.turn(bench.card(mes_example=examples(size)))


@case("A preview: {} example messages", 10_000)
def example_preview(bench: Bench, size: int) -> Work:
    session = bench.card(mes_example=examples(size))
    return lambda stop: preview(session, "Hello.", stop)


@case("A turn: an older save's {} pins", 7000)
def pins(bench: Bench, size: int) -> Work:
    session = bench.game({})
    with session.tree.changing_notes() as notes:
        notes.pins = [Pin(text=f"The ferry leaves at {at}.") for at in range(size)]
    return bench.turn(session)


@case("A turn: 50 commands on a {} KB state", 900)
def commands(bench: Bench, size: int) -> Work:
    return bench.patching(wide(size), [{"op": "delta", "path": f"/key{at:06}", "value": 1} for at in range(50)])


@case("A turn: 500 new, moved or missing keys in a {} KB state", 900)
def keys(bench: Bench, size: int) -> Work:
    def operations(at: int) -> Iterator[dict[str, Any]]:
        yield {"op": "insert", "path": f"/new{at}", "value": at}
        yield {"op": "move", "from": f"/new{at}", "path": f"/moved{at}"}
        yield {"op": "delta", "path": f"/KEY{at:06}", "value": 1}
        yield {"op": "delta", "path": f"/missing{at}", "value": 1}

    return bench.patching(wide(size), [each for at in range(125) for each in operations(at)])


@case("A turn: 500 commands in a {} KB list, 60 levels down", 900)
def deep(bench: Bench, size: int) -> Work:
    state: Any = [{"name": f"item{at:06}", "count": 1} for at in range(size * 1000 // 32)]
    for _ in range(60):
        state = {"a": state}
    return bench.patching(state, [{"op": "delta", "path": f"{'/a' * 60}/{at}/count", "value": 1} for at in range(500)])


@case("A turn: 50 commands inside one {} KB item of a list", 900)
def large_item(bench: Bench, size: int) -> Work:
    operations = [{"op": "delta", "path": f"/cast/0/key{at:06}", "value": 1} for at in range(50)]
    return bench.patching({"cast": [{"name": "Wen", **wide(size)}]}, operations)


@case("A turn: 500 moves of all of a {} KB state", 900)
def moves(bench: Bench, size: int) -> Work:
    there_and_back = [{"op": "move", "from": "/a", "path": "/b"}, {"op": "move", "from": "/b", "path": "/a"}]
    return bench.patching({"a": wide(size)}, there_and_back * 250)


@case("A turn: a reply of {} KB", 1000)
def long_reply(bench: Bench, size: int) -> Work:
    return bench.turn(bench.game({}), "The fog lifts. " * (size * 1000 // 15))


@case("The panels of a {} KB state", 900)
def panels(bench: Bench, size: int) -> Work:
    session = bench.game(wide(size))
    return lambda stop: session.panels(session.last())


def played(turns: int) -> Path:
    """A data folder with a game in which every prompt holds all that fits in 200,000 tokens. It is played only once."""
    if not (home := Path(PLAYED.name, str(turns))).exists():
        script = ScriptedModel()
        with closing(Runtime(home, script, real=False)) as runtime:
            session = runtime.new_session("freeform", lang="en")
            with session.tree.changing_notes() as notes:
                notes.memory = Memory(summaries=False)
            for at in range(turns):
                script.load([f"Night {at}. " + "The fog lifts, and the ferry waits. " * 6])
                session.begin(Move(words=f"I ring bell {at}."))()
    return home


def exporting(kind: str) -> Setup:
    def setup(bench: Bench, size: int) -> Work:
        with closing(Database(played(size) / DATABASE)) as source:
            copy(source, bench.runtime.database)
        session = bench.runtime.session(bench.runtime.shelf.listings()[0].id)
        return lambda stop: sum(map(len, takewhile(lambda _: not stop.is_set(), exported(session, kind, stop))))

    return setup


for kind in ("save", "markdown", "scenario"):
    case(f"Export as {kind}: {{}} turns with no summaries", 3000)(exporting(kind))


@case("Import that save: {} turns", 3000)
def save_file(bench: Bench, size: int) -> Work:
    with closing(Runtime(played(size), real=False)) as source:
        file = b"".join(exported(source.session(source.shelf.listings()[0].id), "save"))
    return lambda stop: import_file(bench.runtime, BytesIO(file), "", "en", stop=stop)


@contextmanager
def prepared(setup: Setup, size: int) -> Iterator[Work]:
    script = ScriptedModel()
    with tempfile.TemporaryDirectory() as home, closing(Runtime(Path(home), script, real=False)) as runtime:
        work = setup(Bench(runtime, script), size)
        gc.collect()
        yield work


def seconds(setup: Setup, size: int) -> float:
    """Of CPU time."""
    with prepared(setup, size) as work:
        began = time.process_time()
        work(Event())
        return time.process_time() - began


def megabytes(setup: Setup, size: int) -> float:
    """The most that the work holds at once in Python's own allocations."""
    with prepared(setup, size) as work:
        tracemalloc.start()
        work(Event())
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    return peak / 1e6


class TimedStop(Event):
    """A Stop that presses itself after an amount of CPU time, so that a busy machine measures the same."""

    def __init__(self, after: float) -> None:
        super().__init__()
        self.due = time.process_time() + after

    def is_set(self) -> bool:
        return time.process_time() >= self.due


def stop_delay(setup: Setup, size: int, after: float) -> float:
    """The CPU time from Stop until the work has ended."""
    with prepared(setup, size) as work:
        stop = TimedStop(after)
        with suppress(Stopped):
            work(stop)
        return max(time.process_time() - stop.due, 0)


def row(name: str, size: int, setup: Setup) -> str:
    seconds(setup, size // 10)
    little, much = (min(seconds(setup, each) for _ in range(REPEATS)) for each in (size // 10, size))
    small, large = (megabytes(setup, each) for each in (size // 10, size))
    delay = max(stop_delay(setup, size, much * share) for share in STOP_AT)
    return f"| {name} | {much:.2f} s | {much / little:.1f}× | {large:.0f} MB | {large / small:.1f}× | {delay:.2f} s |"


if __name__ == "__main__":
    gc.set_threshold(GARBAGE_THRESHOLD)
    print("| Case | CPU | Against a tenth | Memory | Against a tenth | Stop |\n|---|---|---|---|---|---|")
    for name, (size, setup) in CASES.items():
        if not sys.argv[1:] or any(word in name for word in sys.argv[1:]):
            print(row(name, size, setup), flush=True)
