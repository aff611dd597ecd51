"""What was lately read of the saves. Turns never change, so none of it can be stale, in any number of processes."""

from collections.abc import Callable, Hashable
from threading import Lock
from typing import Generic, TypeVar

from cachetools import LRUCache

from tallytale.store.prompts import Base
from tallytale.store.records import PlayedTurn

T = TypeVar("T")


class _Kept(Generic[T]):
    def __init__(self, room: int, size: Callable[[T], int]) -> None:
        self._lock, self._items = Lock(), LRUCache[Hashable, T](room, size)

    def get(self, key: Hashable) -> T | None:
        with self._lock:
            return self._items.get(key)

    def put(self, key: Hashable, item: T) -> T:
        with self._lock:
            if self._items.getsizeof(item) <= self._items.maxsize:
                self._items[key] = item
        return item


class Cache:
    """Recently read parts of saves, some 35 MB at most. `turns` are shared objects, which readers must not change."""

    def __init__(self) -> None:
        self.branches = _Kept[list[int]](200_000, len)
        self.turns = _Kept[tuple[PlayedTurn, int]](4 * 1024**2, lambda each: each[1])
        self.bases = _Kept[Base](4 * 1024**2, lambda each: len(each.outline) + len(each.story))
        self.frequent = _Kept[tuple[int, int]](10_000, lambda each: 1)
        """For search terms: a turn, and how many turns up to it are known to hold them."""
        self.states = _Kept[tuple[bytes, int]](8 * 1024**2, lambda each: len(each[0]))
