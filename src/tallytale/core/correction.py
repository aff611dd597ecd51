"""The player's own changes to the books. They pass the write rules by, but never validation."""

from collections.abc import Callable, Iterable
from itertools import islice
from typing import Annotated, Any, Literal, Self

from jsonpointer import unescape
from pydantic import Field, NonNegativeInt, PositiveInt, model_validator

from tallytale.core import limits, paths
from tallytale.core.errors import Refused
from tallytale.core.receipt import Record
from tallytale.core.values import ABSENT, Json, StatePath, add, is_number, pointer, show, storable
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text, clip


class Fix(Record):
    """`path` is an exact JSON Pointer. `set` and `add` make any parents that are missing."""

    op: Literal["set", "add", "remove"]
    path: Annotated[str, Field(pattern=r"^(/|$)")]
    value: Any = None

    @property
    def keys(self) -> StatePath:
        return tuple(map(unescape, self.path.split("/")[1:]))


class Amendment(Record):
    """A change to one thing on the receipt of the turn at `depth`: the deed, refusal or line with that `number`.

    Lines are counted from 0 through all the entries. `undo` takes away the whole deed that it is part of, and
    `restore` makes that as it first was. `replace` takes `value`: one that is an object gives a deed those fields, by
    name or by JSON Pointer, and any other is the line's value or amount. Text is read as a player means it, so "150"
    for a price is still a price. With `source`, the commands in that text stand for the deed or the refusal.
    """

    depth: PositiveInt
    of: Literal["deed", "refusal", "line"] = "deed"
    number: NonNegativeInt
    do: Literal["replace", "undo", "restore"]
    value: Any = None
    source: str = ""


class Correction(Record):
    """An `amendment` to an earlier turn; or else values to fix, and the text of a `command` to run, here and now."""

    fixes: Annotated[list[Fix], Field(max_length=limits.COMMANDS)] = []
    command: str = ""
    amendment: Amendment | None = None

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if self.amendment and (self.fixes or self.command):
            raise ValueError("an amendment stands alone")
        return self


def fixed(state: Json, seen: Json, fixes: Iterable[Fix], name: Callable[[StatePath], Text]) -> Json:
    """Changes `state` in place. `seen` is the player's view of it: what is hidden there cannot be touched.

    A list that is set keeps its hidden entries. `name` gives what a refusal calls the value at a path.
    """
    for fix in fixes:
        path = fix.keys
        old, shown = paths.read(state, path), paths.read(seen, path)
        if not path and (fix.op != "set" or not isinstance(fix.value, dict | list)):
            raise Refused(tr("invalid.dict_type", field=tr("invalid.value"), value=clip(show(fix.value))))
        whole = _with_hidden(old, shown, fix.value) if fix.op == "set" else None
        if old is not ABSENT and shown != old and whole is None:
            raise Refused(tr("editing.hidden", name=name(path)))
        if fix.op == "add" and not (is_number(fix.value) and (old is ABSENT or is_number(old))):
            raise Refused(tr("editing.not_a_number", name=name(path)))
        value = ABSENT if fix.op == "remove" else fix.value
        if fix.op == "add":
            value = add(0 if old is ABSENT else old, storable(value))
        state, seen = put(state, path, value if whole is None else whole), put(seen, path, value)
    return state


def _with_hidden(old: Json, shown: Json, wanted: Json) -> list[Json] | None:
    """The list that is wanted, with the old one's hidden entries in their places. None unless it only hid some."""
    if not all(isinstance(each, list) for each in (old, shown, wanted)) or old == shown:
        return None
    unmatched, rest, whole = list(shown), iter(wanted), list[Json]()
    for entry in old:
        if unmatched[:1] == [entry]:
            del unmatched[0]
            whole += islice(rest, 1)
        else:
            whole.append(entry)
    return None if unmatched else [*whole, *rest]


def put(state: Json, path: StatePath, value: Json) -> Json:
    """The state with a value set, or removed if it is `ABSENT`."""
    holder = {"state": state}
    *parents, last = "state", *path
    value = storable(value, limits.NESTING - len(path))
    node: Json = holder
    try:
        for key in parents:
            node = paths.read(node, (key,)) if isinstance(node, list) else node.setdefault(key, {})
        place = paths.index_of(last) if isinstance(node, list) else last
        if value is ABSENT:
            del node[place]
        elif isinstance(node, list) and last in ("-", str(len(node))):
            node.append(value)
        else:
            node[place] = value
        return holder["state"]
    except (AttributeError, LookupError, TypeError):
        raise Refused(tr("refused.no_such_path", path=clip(pointer(path)))) from None
