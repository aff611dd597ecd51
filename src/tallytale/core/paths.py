"""Paths into a state, in every spelling that models use. They work on JSON and on live state models alike."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from jsonpointer import unescape
from pydantic import BaseModel, RootModel

from tallytale.core import limits
from tallytale.core.checkpoints import with_checkpoints
from tallytale.core.errors import Refused
from tallytale.core.values import ABSENT, Json, StatePath
from tallytale.lang.catalog import tr
from tallytale.lang.fold import fold_key, fold_script
from tallytale.lang.text import Text, clip

Aliases = Callable[[str], Iterable[str]]
_Fold = Callable[[str], str]

_LONGEST_PATH = 2000
_FEW_KEYS = 64
_INDEX = re.compile(r"0|[1-9][0-9]{0,9}")
_DOTTED_STEP = re.compile(r"""\[\s*"([^"]*)"\s*\]|\[\s*'([^']*)'\s*\]|\[([^\[\]]*)\]|([^.\[]+|\[)""")
# SillyTavern's variable add-on keeps the state under this key, and prompts written for it say so.
_PREFIX = "stat_data"


@dataclass(frozen=True)
class Location:
    """Where a spelling leads. Keys that exist are in the state's own spelling, and the rest as they were given."""

    path: StatePath
    found: int
    respelled: bool

    @property
    def exists(self) -> bool:
        return self.found == len(self.path)


class KeyIndex:
    """Every key that a JSON state has held, by its folded spelling, so that a wide object is not searched key by key.

    It knows no aliases. Nothing is read until a wide object needs it.
    """

    def __init__(self, state: Json) -> None:
        self._unread: dict[_Fold, list[Json]] = {fold: [state] for fold in (fold_script, fold_key)}
        self._keys: dict[tuple[_Fold, str], dict[str, None]] = defaultdict(dict)

    def add(self, value: Json) -> None:
        """Take in the keys of a value that joins the state."""
        for unread in self._unread.values():
            unread.append(value)

    def candidates(self, node: Any, fold: _Fold, folded: str) -> Iterable[str]:
        """The keys of an object that may fold to this."""
        if not isinstance(node, dict) or len(node) <= _FEW_KEYS:
            return keys_of(node)
        for key in with_checkpoints(dict.fromkeys(_keys_within(self._unread[fold]))):
            self._keys[fold, fold(key)][key] = None
        self._unread[fold] = []
        return [key for key in self._keys.get((fold, folded), ()) if key in node]


def _keys_within(value: dict[str, Json] | list[Json]) -> Iterator[str]:
    if isinstance(value, dict):
        yield from value
    for item in value.values() if isinstance(value, dict) else value:
        if isinstance(item, dict | list):
            yield from _keys_within(item)


@cache
def field_names(model: type[BaseModel]) -> dict[str, str]:
    """A model's keys on the wire, each with its Python name."""
    return {field.alias or name: name for name, field in model.model_fields.items()}


def index_of(key: str) -> int | None:
    return int(key) if _INDEX.fullmatch(key) else None


def unwrap(node: Any) -> Any:
    return node.root if isinstance(node, RootModel) else node


def keys_of(node: Any) -> Iterable[str]:
    if isinstance(node, BaseModel):
        return field_names(type(node))
    return node if isinstance(node, dict) else ()


def read(root: Any, path: StatePath) -> Any:
    """The value at an exact path, or `ABSENT`."""
    node = unwrap(root)
    for key in path:
        if isinstance(node, list):
            index = index_of(key)
            node = node[index] if index is not None and index < len(node) else ABSENT
        elif key not in keys_of(node):
            return ABSENT
        else:
            node = getattr(node, field_names(type(node))[key]) if isinstance(node, BaseModel) else node[key]
    return node


def locate(
    root: Any, spelling: str, aliases: Aliases, *, adding: bool = False, index: KeyIndex | None = None
) -> Location:
    """Follow a JSON Pointer (with or without its first slash) or a dotted path.

    When `adding`, the last key matches an existing one only across scripts, so `/FOO` can stand beside `/foo`.
    """
    if len(spelling) > _LONGEST_PATH:
        raise Refused(tr("refused.path_too_long", path=clip(spelling)))
    root = unwrap(root)
    if spelling.startswith("/"):
        return _walk(root, [unescape(key) for key in spelling.split("/")[1:]], aliases, adding, index, dotted=False)
    steps = ["".join(groups) for groups in _DOTTED_STEP.findall(spelling)]
    dotted = _walk(root, steps, aliases, adding, index, dotted=True)
    if "/" not in spelling:
        return dotted
    slashed = locate(root, f"/{spelling}", aliases, adding=adding, index=index)
    return dotted if dotted.found and not slashed.found else slashed


def _walk(
    node: Any, steps: list[str], aliases: Aliases, adding: bool, index: KeyIndex | None, *, dotted: bool
) -> Location:
    if steps[:1] == [_PREFIX] and _PREFIX not in keys_of(node):
        steps = steps[1:]
    if len(steps) > limits.NESTING:
        raise Refused(tr("refused.too_deep", limit=limits.NESTING))
    path: list[str] = []
    respelled = False
    while steps:
        # A dotted path cannot escape the dot in a name, so try each run of steps as one name: exact keys first.
        runs = [".".join(steps[:count]) for count in range(1, len(steps) + 1)] if dotted else steps[:1]
        key = next((run for run in reversed(runs) if read(node, (run,)) is not ABSENT), None)
        taken = runs.index(key) + 1 if key is not None else 0
        while key is None and taken < len(runs):
            taken += 1
            key = _match(node, runs[taken - 1], aliases, index, script_only=adding and taken == len(steps))
            respelled |= key is not None and runs[taken - 1] not in aliases(key)
        if key is None:
            break
        path.append(key)
        node, steps = read(node, (key,)), steps[taken:]
    return Location((*path, *steps), len(path), respelled)


def _match(node: Any, wanted: str, aliases: Aliases, index: KeyIndex | None, *, script_only: bool) -> str | None:
    for fold in (fold_script,) if script_only else (fold_script, fold_key):
        folded = fold(wanted)
        keys = index.candidates(node, fold, folded) if index else keys_of(node)
        matches = [key for key in keys if fold(key) == folded or folded in map(fold, aliases(key))]
        if len(matches) > 1:
            raise Refused(tr("refused.ambiguous", name=clip(wanted), options=Text.join(matches[:8])))
        if matches:
            return matches[0]
    return None


def matches(pattern: str, path: StatePath) -> bool:
    """Whether a dotted pattern, in which `*` is any one key, names this path."""
    parts = pattern.split(".")
    return len(parts) == len(path) and all(part in ("*", key) for part, key in zip(parts, path, strict=True))
