"""Finding an entry of the content by its id, or by any name that the story may call it."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, Generic, TypeVar

from tallytale import Text, find
from tallytale.content import Listed

T = TypeVar("T", bound=Listed)


class Lookup(dict[str, T], Generic[T]):
    """Entries by id. The state holds names as they were written, and `called` finds the entry that one means.

    It remembers its answers, so never change one: make another.
    """

    def __init__(self, sheets: Iterable[T]) -> None:
        super().__init__((sheet.id, sheet) for sheet in sheets)
        self.called = lru_cache(maxsize=4096)(self._called)

    def _called(self, name: str) -> T | None:
        return next(filter(None, (find(each, self.values()) for each in (name, *_other_number(name)))), None)

    def shown(self, name: str) -> Text:
        """A name in both languages if it is known here, and else as it was written."""
        return shown_from(name, self)


def called_in(name: str, *lookups: Lookup[Any]) -> Listed | None:
    """The entry that a name means, from the first lookup that knows it."""
    return next(filter(None, (lookup.called(name) for lookup in lookups)), None)


def shown_from(name: str, *lookups: Lookup[Any]) -> Text:
    """A name in both languages if one of the lookups knows it, and else as it was written."""
    known = called_in(name, *lookups)
    return Text.of(known.name if known else name)


def _other_number(name: str) -> list[str]:
    """The singulars that an English plural may have, or the plural of a singular."""
    if not name.isascii() or (name := name.lower()).endswith(("ss", "sses")):
        return []
    if name.endswith("s"):
        return [name[:-1], name.removesuffix("es")]
    return [f"{name[:-1]}ies" if name.endswith("y") else f"{name}s"]
