"""Fuzzes our own parsers: `python benchmarks/fuzz.py TARGET [SECONDS]`, after `pip install atheris`.

A target may refuse its input with one of our errors, and must never fail in another way. Put what it finds in
`tests/fuzzed/TARGET`, where the tests replay it.
"""

import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))

from support import tavern
from support.books import EN, ZH, chapters

from tallytale import TallytaleError
from tallytale.formats.datafiles import as_text, parse_data
from tallytale.play.files.importing import inspect_file
from tallytale.play.host.registry import Registry
from tallytale.reply.dialects import Dialects
from tallytale.reply.lenient import JsonReader
from tallytale.reply.reader import ReplyReader

_REPLIES = [
    'You pay.[GAME_DATA]{"delta": {"player.money": −150,}, // why\n}[/GAME_DATA]<add_item name="伞" count=2 />',
    "<think>Hm.</think>Dusk.\n<ActionResult>\n時間推進: 06:00→08:30\n</ActionResult><minor_summary>So.</minor_summary>",
    """```json\n<UpdateVariable><JSONPatch>[{op: 'add', "path": "/a/-", "value": [1]}]</JSONPatch>"""
    """_.set('a.b', 1, 2);</UpdateVariable>```""",
    'Yes.<<<SYSTEMOUTPUT>>>{"new_variables": {"state": "child_idle"}}<<<SYSTEMOUTPUT>>>',
    "<|channel|>analysis<|message|>Hm.<|end|><|start|>assistant<|channel|>final<|message|>An <Analysis> lamp.\n"
    '```json\n{"delta": {"player.money": -5}}\n```\n_.set("a", 1,250)[THINK]So.[/THINK]\n<START>\nMore.<|im_end|>',
]


@cache
def _worlds() -> Registry:
    return Registry()


@cache
def _dialects() -> list[Dialects]:
    return [Dialects(_worlds().get(name).commands) for name in ("campus", "survival", "freeform", "quiz")]


def replies(data: bytes) -> None:
    """A reply also reads the same however it is cut into chunks."""
    text, readings = data.decode(errors="replace"), []
    for size in (len(text) + 1, 1 + len(text) % 7):
        reader = ReplyReader(_dialects()[len(data) % len(_dialects())])
        for at in range(0, len(text), size):
            reader.feed(text[at : at + size])
        readings.append(repr(reader.finish(cut=False)[1]))
    assert readings[0] == readings[1], readings


def json(data: bytes) -> None:
    with suppress(TallytaleError):
        JsonReader(data.decode(errors="replace")).documents()


def yaml(data: bytes) -> None:
    with suppress(TallytaleError):
        parse_data(as_text(data))


def imports(data: bytes) -> None:
    with suppress(TallytaleError):
        inspect_file(_worlds(), BytesIO(data), "file")


def seeds(target: Callable[[bytes], None]) -> list[bytes]:
    if target is imports:
        card, books = tavern.card(), (chapters(["Chapter 1", "Chapter 2"], EN), chapters(["第一回", "第二回"], ZH))
        files = [tavern.as_json(card), tavern.png(tavern.text_chunk(card)), tavern.charx(), tavern.chat()]
        return [*files, tavern.zipped({"card.json": tavern.as_json(card)}, 0), *(each.encode() for each in books)]
    if target is replies:
        return [(reply + " " * padding).encode() for reply in _REPLIES for padding in range(len(_dialects()))]
    return [
        b'{"a": [1, 2.5e3, "\\u4e00", null], b: {c: true}} /* d */',
        b"a: &x !!str b\nc: [*x, {d: 1}]\n<<: {e: |\n  f}",
    ]


TARGETS = {each.__name__: each for each in (replies, json, yaml, imports)}


def main(name: str, seconds: str = "60") -> None:
    import atheris

    target = TARGETS[name]
    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(seeds(target)):
            target(seed)
            Path(corpus, str(number)).write_bytes(seed)
        for module in [each for key, each in sys.modules.items() if key.startswith("tallytale.")]:
            _instrument(atheris, module, module.__name__)
        atheris.Setup([sys.argv[0], corpus, f"-max_total_time={seconds}", "-max_len=6000", "-timeout=10"], target)
        atheris.Fuzz()


def _instrument(atheris: Any, holder: object, module: str) -> None:
    for member in list(vars(holder).values()):
        if getattr(member, "__module__", None) == module and hasattr(member, "__code__"):
            atheris.instrument_func(member)
        elif isinstance(member, type) and member.__module__ == module and not isinstance(holder, type):
            _instrument(atheris, member, module)


if __name__ == "__main__":
    main(*sys.argv[1:])
