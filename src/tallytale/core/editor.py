"""Changing a state by path, within the world's write rules."""

from functools import partial
from typing import Any

from pydantic import BaseModel
from pydantic_core import from_json, to_json

from tallytale.core import limits, paths
from tallytale.core.acts import Act
from tallytale.core.errors import Lacking, Refused
from tallytale.core.names import suggest
from tallytale.core.turn import Turn
from tallytale.core.values import (
    ABSENT,
    Json,
    StatePath,
    add,
    equal,
    is_number,
    is_usable,
    parse_number,
    pointer,
    show,
    storable,
)
from tallytale.lang.catalog import tr
from tallytale.lang.text import clip


class Editor:
    """The patch operations, for use inside a command. A number stays a number, and the root is never replaced."""

    def __init__(self, game: BaseModel, turn: Turn) -> None:
        self._game = game
        self._turn = turn
        self._index: paths.KeyIndex | None = None

    def find(self, spelling: str) -> StatePath:
        """The path of a value that exists."""
        location = self._locate(spelling)
        if not location.exists:
            raise self._missing(location)
        return location.path

    def place(self, spelling: str, *, adding: bool = False) -> StatePath:
        """The path of a value that exists or could be made, because its parent exists."""
        location = self._locate(spelling, adding)
        parent = paths.read(self._game, location.path[:-1])
        if not location.exists and not isinstance(parent, dict | list):
            raise self._missing(location)
        return location.path

    def act(self, spelling: Json, amount: Json, field: str) -> Act:
        """The act of adding `amount` at a path. At one of the world's `resources` it is a cost, or goods."""
        try:
            path = self._locate(str(spelling)).path
        except Refused:
            path = (str(spelling),)
        number = Act.number(amount)
        if not any(paths.matches(pattern, path) for pattern in self._turn.world.resources):
            return Act.adding(path, number, field=field)
        return Act.adding(path, number, side="goods" if number and number > 0 else "cost", field=field)

    def get(self, path: StatePath) -> Json:
        """A copy of the value, or `ABSENT`."""
        value = paths.read(self._game, path)
        return value if value is ABSENT else from_json(to_json(value, by_alias=True))

    def is_list(self, path: StatePath) -> bool:
        return isinstance(paths.read(self._game, path), list)

    def delta(self, path: StatePath, amount: Json) -> None:
        old = self.get(path)
        number = old[0] if _is_described(old) else old
        if not is_number(number):
            raise Refused(tr("refused.not_a_number", path=_shown(path)))
        self.replace(path, add(number, self._number(path, amount)))

    def replace(self, path: StatePath, value: Json) -> None:
        parent = self._parent(path)[0]
        old = self.get(path)
        if old is ABSENT and not isinstance(parent, dict):
            raise Refused(tr("refused.no_such_path", path=_shown(path)))
        self._set(path, self._admit(path, old, value))

    def insert(self, path: StatePath, value: Json) -> None:
        """Into a list at an index or at `-`, its end. Anywhere else the same as `replace`."""
        parent, key = self._parent(path)
        if not isinstance(parent, list):
            return self.replace(path, value)
        index = len(parent) if key == "-" else paths.index_of(key)
        if index is None or index > len(parent):
            raise Refused(tr("refused.no_such_path", path=_shown(path)))
        return self._insert(path[:-1], index, self._admit(path, ABSENT, value))

    def remove(self, path: StatePath) -> None:
        parent = self._parent(path)[0]
        self._permit(path, self.get(path), ABSENT)
        if isinstance(parent, BaseModel):
            raise Refused(tr("refused.cannot_remove", path=_shown(path)))
        self._delete(path)

    def holds(self, path: StatePath, value: Json) -> bool:
        old = self.get(path)
        return equal(old, value) or (_is_described(old) and equal(old[0], value))

    def known(self, path: StatePath) -> Json:
        """The value as the narrator may know it, so that a copy cannot bring a secret into the prompt."""
        value = self._turn.world.view_at(self._game, path)
        if value is ABSENT:
            raise Refused(tr("refused.no_such_path", path=_shown(path)))
        return from_json(to_json(value, by_alias=True))

    def count_copy(self, path: StatePath) -> None:
        """Add a value to what the turn has copied, or refuse it. A few words of a reply can double a state."""
        self._turn.copied += len(to_json(paths.read(self._game, path), by_alias=True))
        if self._turn.copied > limits.COPIED_BYTES:
            raise Refused(tr("refused.too_much_copied", limit=limits.COPIED_BYTES // 1024))

    def _set(self, path: StatePath, value: Json) -> None:
        parent, key = self._parent(path)
        if isinstance(parent, BaseModel):
            setattr(parent, paths.field_names(type(parent))[key], value)
        else:
            parent[int(key) if isinstance(parent, list) else key] = value

    def _insert(self, list_path: StatePath, index: int, value: Json) -> None:
        paths.read(self._game, list_path).insert(index, value)

    def _delete(self, path: StatePath) -> None:
        parent, key = self._parent(path)
        del parent[int(key) if isinstance(parent, list) else key]

    def _permit(self, path: StatePath, old: Json, new: Json) -> Json:
        return self._turn.world.permit(path, old, new)

    def _locate(self, spelling: str, adding: bool = False) -> paths.Location:
        aliases = partial(self._turn.world.aliases, self._game)
        location = paths.locate(self._game, spelling, aliases, adding=adding, index=self._index)
        if location.respelled:
            self._turn.repair(tr("repair.read_as", wrote=clip(spelling), meant=_shown(location.path)))
        return location

    def _missing(self, location: paths.Location) -> Refused:
        parent = self._turn.world.view_at(self._game, location.path[: location.found])
        message = tr("refused.no_such_path", path=_shown(location.path))
        return Lacking(suggest(message, location.path[location.found], paths.keys_of(parent)))

    def _parent(self, path: StatePath) -> tuple[Any, str]:
        if not path:
            raise Refused(tr("refused.root"))
        return paths.read(self._game, path[:-1]), path[-1]

    def _admit(self, path: StatePath, old: Json, value: Json) -> Json:
        value = self._permit(path, old, storable(value, limits.NESTING - len(path)))
        return self._keep_numbers(path, old, value)

    def _keep_numbers(self, path: StatePath, old: Json, new: Json) -> Json:
        if is_number(old):
            return self._number(path, new)
        if _is_described(old):
            return new if _is_described(new) else [self._number(path, new), old[1]]
        if isinstance(old, dict) and isinstance(new, dict):
            return {key: self._keep_numbers((*path, key), old.get(key), value) for key, value in new.items()}
        return new

    def _number(self, path: StatePath, value: Json) -> int | float:
        number = parse_number(value) if isinstance(value, str) else value
        if not is_number(number) or not is_usable(number):
            raise Refused(tr("refused.needs_number", path=_shown(path), value=clip(show(value), 60)))
        if isinstance(value, str):
            self._turn.repair(tr("repair.quoted_value", value=clip(value)))
        return number


def _is_described(value: Json) -> bool:
    """Whether this is `[number, "what it means"]`, which stands for its number."""
    return isinstance(value, list) and len(value) == 2 and is_number(value[0]) and isinstance(value[1], str)


def _shown(path: StatePath) -> str:
    return clip(pointer(path))
