"""SillyTavern's macros, such as `{{char}}`. Filling them changes nothing, and a reroll fills them the same."""

import io
import re
import zlib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass, field

import yaml
from pydantic_core import from_json, to_json

from tallytale.core import paths
from tallytale.core.checkpoints import checkpoint, with_checkpoints
from tallytale.core.errors import Refused
from tallytale.core.turn import Turn
from tallytale.core.values import ABSENT, Json, show
from tallytale.lang.catalog import tr

_NAMES = re.compile(r"\{\{\s*(char|user)\s*\}\}|<(bot|char|user)>", re.IGNORECASE)
_BRACES = re.compile(r"(\{\{(?!\{)|\}\})")
_CALL = re.compile(r"\s*(//|[a-z_]+\b)\s*(::|:|)(.*)", re.IGNORECASE | re.DOTALL)
_NAMED = re.compile(r"\{\{\s*(//|[#/]?[a-z_]+\b)", re.IGNORECASE)
_DICE = re.compile(r"(?:(\d{0,2})d)?([1-9]\d{0,8})([+-]\d{1,9})?", re.IGNORECASE)
_CLOCK = {"time": "%H:%M", "isotime": "%H:%M", "date": "%Y-%m-%d", "isodate": "%Y-%m-%d"}
_FIXED = {"//": "", "noop": "", "trim": "", "newline": "\n"}
_READS = {f"{verb}_{scope}_variable" for verb in ("get", "format") for scope in ("message", "chat")} | {"getvar"}
_WRITES = {f"{verb}{scope}var" for verb in ("set", "add", "inc", "dec", "flush") for scope in ("", "global")}
# The player's persona has a section of its own.
_DROPPED = {*_WRITES, "persona"}
_VARYING = {*_CLOCK, *_READS, "random", "roll"}
_KNOWN = {*_VARYING, *_FIXED, "char", "user", "pick", "original", "description", "personality", "scenario"}
_DEEPEST = 16
_MOST_GROWTH = 400_000


def with_names(text: str, char: str, user: str) -> str:
    return _NAMES.sub(lambda found: user if (found[1] or found[2]).lower() == "user" else char, text)


def with_original(text: str, original: str) -> str:
    """An override with its `{{original}}` filled. Repeats stop where a text's macros would, at their most growth."""
    return text.replace("{{original}}", original, 1 + _MOST_GROWTH // max(len(original), 1))


def unknown_macros(text: str) -> set[str]:
    """Those that would write a variable are among them. They are dropped, and the others stay as they are."""
    return {name.lower() for name in _NAMED.findall(text)} - _KNOWN


@dataclass
class Macros:
    """`state` is what the variable macros may read, and `more` are further names with their text."""

    turn: Turn
    char: str = ""
    user: str = ""
    _: KW_ONLY
    state: Json = None
    more: Mapping[str, str] = field(default_factory=dict)
    _room: int = field(default=_MOST_GROWTH, init=False)
    _index: paths.KeyIndex | None = field(default=None, init=False)

    @staticmethod
    def varies(text: str) -> bool:
        """Whether it can read differently from turn to turn, and so must stay out of a prompt's fixed part."""
        return not _VARYING.isdisjoint(name.lower() for name in _NAMED.findall(text))

    def fill(self, text: str, original: str = "") -> str:
        """Inner macros first. What a macro gives is never read for more."""
        user = self.user or tr("prompt.user").to(self.turn.lang)
        levels: list[list[str]] = [[]]
        salt = zlib.crc32(text.encode(errors="replace"))
        pieces = _BRACES.split(with_names(text, self.char or "{{char}}", user))
        for place, piece in enumerate(with_checkpoints(pieces)):
            if piece == "{{" and len(levels) < _DEEPEST:
                levels.append([])
            elif piece == "}}" and len(levels) > 1:
                body = "".join(levels.pop())
                value = self._value(body, original, f"{salt} {place}") if self._room > 0 else ""
                value = f"{{{{{body}}}}}" if value is None else value[: self._room + len(body)]
                self._room -= max(len(value) - len(body) - len("{{}}"), 0)
                levels[-1].append(value)
            else:
                levels[-1].append(piece)
        return "{{".join("".join(level) for level in levels)

    def _value(self, body: str, original: str, key: str) -> str | None:
        if not (call := _CALL.match(body)):
            return None
        name, rest = call[1].lower(), call[3].strip()
        if name in ("random", "pick"):
            parts = rest.split("::") if call[2] == "::" or "::" in rest else re.split(r"(?<!\\),", rest)
            drawn = self.turn.dice.choose(range(len(parts)), "pick", key)
            return parts[drawn if name == "pick" else self._roll(len(parts), key) - 1].replace("\\,", ",").strip()
        if name == "roll" and (dice := _DICE.fullmatch(rest.replace(" ", ""))):
            rolls = (self._roll(int(dice[2]), f"{key} {nth}") for nth in range(int(dice[1] or 1)))
            return str(sum(rolls) + int(dice[3] or 0))
        if name in _READS:
            return self._variable(rest, as_yaml=name.startswith("format"))
        if name in _CLOCK:
            return self.turn.now.strftime(_CLOCK[name])
        return "" if name in _DROPPED else {**_FIXED, **self.more, "original": original}.get(name)

    def _roll(self, sides: int, key: str) -> int:
        return self.turn.dice.fork().roll(sides, key)

    def _variable(self, spelling: str, *, as_yaml: bool) -> str:
        value = ABSENT
        if self._index is None and isinstance(self.state, dict | list):
            self._index = paths.KeyIndex(self.state)
        with suppress(Refused):
            value = paths.read(self.state, paths.locate(self.state, spelling, lambda key: (), index=self._index).path)
        if value is ABSENT or isinstance(value, str):
            return "" if value is ABSENT else value
        value = from_json(to_json(value, by_alias=True))
        if as_yaml and isinstance(value, dict | list):
            page = _Page(self._room + len(spelling))
            with suppress(EOFError):
                yaml.dump(value, page, _Dumper, allow_unicode=True, sort_keys=False, width=2**20)
            return page.getvalue().rstrip()
        return show(value)


class _Page(io.StringIO):
    """Text that raises `EOFError` once it is full."""

    def __init__(self, room: int) -> None:
        super().__init__()
        self._room = room

    def write(self, text: str) -> int:
        checkpoint()
        if self.tell() > self._room:
            raise EOFError
        return super().write(text)


class _Dumper(yaml.SafeDumper):
    """YAML's usual writer, with checkpoints: it takes seconds over a large state."""

    def represent_data(self, data: Json) -> yaml.Node:
        checkpoint()
        return super().represent_data(data)
