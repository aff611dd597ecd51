"""Patches a state with no schema at the cost of what changes: the new state shares all the rest with the old."""

from dataclasses import dataclass
from typing import Any

from pydantic_core import from_json, to_json

from tallytale.core import limits, paths
from tallytale.core.editor import Editor
from tallytale.core.errors import Refused
from tallytale.core.state import FreeState
from tallytale.core.turn import Turn
from tallytale.core.values import ABSENT, Json, StatePath, Touched, is_longer, pointer, unchanged
from tallytale.lang.catalog import tr
from tallytale.lang.text import clip

# The commands of a turn cannot add up to much with values of this size.
_SMALL_BYTES = 400
# The next prompt quotes no more refusals than this.
_MOST_SUGGESTIONS = 12


@dataclass
class Effort:
    """The slow work that a turn's patches have asked for, whether or not they then applied."""

    rewritten: int = 0
    suggestions: int = 0


class SharingEditor(Editor):
    """Runs one command, and never changes the JSON that it is given: it copies the containers on the way to a write.

    Afterwards `game` holds the new state, `touched` says where it differs, and `growth` by how many bytes of JSON.
    """

    def __init__(self, state: Json, turn: Turn, index: paths.KeyIndex | None, effort: Effort) -> None:
        self.game = FreeState(state)
        super().__init__(self.game, turn)
        self.touched: dict[str, Touched] = {}
        self.growth = 0
        self._index, self._effort = index, effort
        self._spent = effort.rewritten > limits.REWRITTEN_BYTES
        self._copies: dict[int, Json] = {}

    def get(self, path: StatePath) -> Json:
        """The value itself, which must not be changed, or `ABSENT`."""
        return paths.read(self.game, path)

    def known(self, path: StatePath) -> Json:
        self._count(self.get(path))
        return super().known(path)

    def count_copy(self, path: StatePath) -> None:
        self._count(self.get(path))
        super().count_copy(path)

    def _permit(self, path: StatePath, old: Json, new: Json) -> Json:
        self._count(old)
        return super()._permit(path, _copied(old), new)

    def _set(self, path: StatePath, value: Json) -> None:
        old, value = self.get(path), _copied(value)
        if unchanged(old, value):
            return
        parent = self._writable(path)
        self.growth += _member_size(path[-1], value, parent) if old is ABSENT else _size(value) - _size(old)
        super()._set(path, value)
        self._remember({path[-1]: value})

    def _insert(self, list_path: StatePath, index: int, value: Json) -> None:
        value = _copied(value)
        self.growth += _member_size("", value, self._writable((*list_path, str(index))))
        super()._insert(list_path, index, value)
        self._remember(value)

    def _delete(self, path: StatePath) -> None:
        old, parent = self.get(path), self._writable(path)
        super()._delete(path)
        self.growth -= _member_size(path[-1], old, parent)

    def _missing(self, location: paths.Location) -> Refused:
        self._effort.suggestions += 1
        if self._effort.suggestions > _MOST_SUGGESTIONS:
            return Refused(tr("refused.no_such_path", path=clip(pointer(location.path))))
        return super()._missing(location)

    def _count(self, value: Json) -> None:
        """Add a value that is about to be read whole to the turn's effort, or refuse it."""
        if value is ABSENT or not is_longer(value, _SMALL_BYTES):
            return
        if self._spent:
            raise Refused(tr("refused.too_much_rewritten", limit=limits.REWRITTEN_BYTES // 1024**2))
        self._effort.rewritten += _size(value)

    def _remember(self, value: Json) -> None:
        if self._index:
            self._index.add(value)

    def _writable(self, path: StatePath) -> Any:
        """The container of the value at a path, which is this editor's own copy, as are all those above it."""
        node = self.game.root = self._own(self.game.root)
        touched: Touched = self.touched
        for key in path[:-1]:
            place = int(key) if isinstance(node, list) else key
            node[place] = self._own(node[place])
            node = node[place]
            touched = None if touched is None else touched.setdefault(key, {})
        if touched is not None:
            touched[path[-1]] = None
        return node

    def _own(self, container: Json) -> Json:
        if id(container) not in self._copies:
            container = container.copy()
            self._copies[id(container)] = container
        return container


def _copied(value: Json) -> Json:
    return value if value is ABSENT else from_json(to_json(value))


def _size(value: Json) -> int:
    return len(to_json(value))


def _member_size(key: str, value: Json, others: Json) -> int:
    """The bytes that a member adds to a container of `others`, with its key and its comma."""
    name = _size(key) + len(":") if isinstance(others, dict) else 0
    return name + _size(value) + bool(others)
