"""JSON values: numbers, equality and differences."""

import json
import math
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from enum import Enum
from typing import Any, TypeAlias, TypeGuard

from jsonpointer import escape
from pydantic_core import to_json

from tallytale.core import limits
from tallytale.core.checkpoints import with_checkpoints
from tallytale.core.errors import Refused
from tallytale.lang.catalog import tr
from tallytale.lang.text import clip, mend

Json: TypeAlias = Any
StatePath: TypeAlias = tuple[str, ...]
Touched: TypeAlias = "dict[str, Touched] | None"
"""The keys under which a value may have changed, and so on down. None stands for anywhere."""

# The largest whole number that a browser reads exactly.
LARGEST = 2**53 - 1
MINUS_SIGNS = "−‐‑‒–—﹣－"

_NUMBER = re.compile(r"[+-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]+)?")
_GROUPED = re.compile(r"[+-]?[1-9][0-9]{0,2}(?:,[0-9]{3})+(?:\.[0-9]+)?")
_PLAIN_DIGITS = str.maketrans(
    dict.fromkeys(MINUS_SIGNS, "-") | {wide: unicodedata.normalize("NFKC", wide) for wide in "０１２３４５６７８９＋．"}
)


class _Absent(Enum):
    ABSENT = "absent"


ABSENT = _Absent.ABSENT
"""No value at all, which is not the same as `null`."""


def is_number(value: Json) -> TypeGuard[int | float]:
    return isinstance(value, int | float) and not isinstance(value, bool)


def parse_number(text: str) -> int | float | None:
    """The number that text spells, in any width and with any minus sign."""
    plain = text.strip().translate(_PLAIN_DIGITS)
    if _GROUPED.fullmatch(plain):
        plain = plain.replace(",", "")
    if len(plain) > 400 or not _NUMBER.fullmatch(plain):
        return None
    return int(plain) if plain.lstrip("+-").isdigit() else float(plain)


def is_usable(number: float) -> bool:
    return abs(number) <= LARGEST and not math.isnan(number)


def storable(value: Json, depth_left: int = limits.NESTING) -> Json:
    """A copy that JSON holds exactly, or a refusal: no NaN, no runaway nesting, and only text for keys."""
    if is_number(value) and not is_usable(value):
        raise Refused(tr("refused.unusable_number", value=clip(show(value), 60)))
    if isinstance(value, dict | list) and depth_left < 1:
        raise Refused(tr("refused.too_deep", limit=limits.NESTING))
    if isinstance(value, dict):
        return {mend(str(key)): storable(item, depth_left - 1) for key, item in with_checkpoints(value.items())}
    if isinstance(value, list):
        return [storable(item, depth_left - 1) for item in with_checkpoints(value)]
    return mend(value) if isinstance(value, str) else value


def add(first: float, second: float) -> int | float:
    """Add as on paper: 0.1 and 0.2 make 0.3."""
    total = Decimal(repr(first)) + Decimal(repr(second))
    return int(total) if total == total.to_integral_value() else float(total)


def equal(first: Json, second: Json) -> bool:
    """JSON equality: 1 equals 1.0, and not `true`."""
    if first is second:
        return True
    if isinstance(first, dict) and isinstance(second, dict):
        return first.keys() == second.keys() and all(equal(value, second[key]) for key, value in first.items())
    if isinstance(first, list) and isinstance(second, list):
        return len(first) == len(second) and all(map(equal, first, second))
    return bool(first == second) and isinstance(first, bool) == isinstance(second, bool)


def show(value: Json) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)


def figure(number: float) -> str:
    """A number as a player reads it: `1,250`, and never `3.0`."""
    return f"{int(number) if number == int(number) else number:,}"


def pointer(path: StatePath) -> str:
    return "".join(f"/{escape(key)}" for key in path)


def is_longer(value: Json, length: int) -> bool:
    """Whether its JSON has more bytes than this. No more of it is read than is needed to tell."""
    waiting, least = [value], 0
    while waiting:
        each = waiting.pop()
        least += len(each) if isinstance(each, str | list | dict) else 0
        if least > length:
            return True
        if isinstance(each, list | dict):
            waiting += each
        if isinstance(each, dict):
            waiting += each.values()
    return len(to_json(value)) > length


def unchanged(before: Json, after: Json) -> bool:
    """Whether two values would be stored alike."""
    # Both tests run in native code, so untouched parts of a large state cost little. The second tells 1 from true.
    return before is after or (bool(before == after) and to_json(before) == to_json(after))


def _dropped(before: list[Json], after: list[Json]) -> int:
    """How many items went from the front of a list, if the rest of it begins the new one."""
    start = before.index(after[0]) if after and after[0] in before else 0
    return start if start and before[start:] == after[: len(before) - start] else 0


def diff(before: Json, after: Json, path: StatePath = ()) -> Iterator[dict[str, Json]]:
    """The standard JSON Patch operations that turn one value into the other."""
    if unchanged(before, after):
        return
    if isinstance(before, dict) and isinstance(after, dict):
        for key in before:
            if key not in after:
                yield {"op": "remove", "path": pointer((*path, key))}
        for key, value in with_checkpoints(after.items()):
            if isinstance(value, dict | list) and type(before.get(key)) is type(value):
                yield from diff(before[key], value, (*path, key))
            elif key not in before or not unchanged(before[key], value):
                yield {"op": "add", "path": pointer((*path, key)), "value": value}
    elif isinstance(before, list) and isinstance(after, list):
        # A log that drops its oldest entries would otherwise have every other one written again.
        dropped = _dropped(before, after)
        yield from ({"op": "remove", "path": pointer((*path, "0"))} for _ in range(dropped))
        before = before[dropped:]
        for index, (old, new) in enumerate(with_checkpoints(zip(before, after, strict=False))):
            yield from diff(old, new, (*path, str(index)))
        for index in reversed(range(len(after), len(before))):
            yield {"op": "remove", "path": pointer((*path, str(index)))}
        for value in after[len(before) :]:
            yield {"op": "add", "path": pointer((*path, "-")), "value": value}
    else:
        yield {"op": "replace", "path": pointer(path), "value": after}


@dataclass(frozen=True)
class Change:
    """One value that differs between two states. Either side may be `ABSENT`."""

    path: StatePath
    before: Json
    after: Json
    record: Json = field(default=None, compare=False, repr=False)
    """The object in which the value stood before, so that what is gone can be described whole."""

    @property
    def amount(self) -> int | float | None:
        """How far a number moved, counting an absent one as zero. None if this is not a number."""
        before, after = (0 if side is ABSENT else side for side in (self.before, self.after))
        return add(after, -before) if is_number(before) and is_number(after) else None

    @property
    def signed(self) -> str:
        """The amount as a receipt prints it: `+1`, `−150`."""
        return f"{self.amount or 0:+,}".replace("-", "−")


def changes(
    before: Json, after: Json, path: StatePath = (), touched: Touched = None, record: Json = None
) -> Iterator[Change]:
    """The differences, down to single values. A list counts as one value. Only what was `touched` is compared."""
    if touched is not None and isinstance(before, dict) and isinstance(after, dict):
        for key, below in touched.items():
            yield from changes(before.get(key, ABSENT), after.get(key, ABSENT), (*path, key), below, before)
        return
    if unchanged(before, after):
        return
    old, new = {} if before is ABSENT else before, {} if after is ABSENT else after
    if isinstance(old, dict) and isinstance(new, dict) and (old or new):
        for key in with_checkpoints({**new, **old}):
            yield from changes(old.get(key, ABSENT), new.get(key, ABSENT), (*path, key), record=old)
    else:
        yield Change(path, before, after, record)
