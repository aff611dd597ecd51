"""Finding an entry of the content by its id, or by any name that the story may call it."""

import re
from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import Any, Generic, TypeVar

from tallytale import Text, fold_name
from tallytale.content import Listed
from tallytale.worlds.survival.content.sheets import ItemSheet

T = TypeVar("T", bound=Listed)

_ARTICLE = re.compile(r"^(?:the|an?)\s+", re.IGNORECASE)
_LONGEST_NAME = 200


class Lookup(dict[str, T], Generic[T]):
    """Entries by id. The state holds names as they were written, and `called` finds the entry that one means.

    It keeps an index, so never change one: make another.
    """

    def __init__(self, sheets: Iterable[T]) -> None:
        super().__init__((sheet.id, sheet) for sheet in sheets)

    @cached_property
    def _index(self) -> dict[str, T]:
        """The entries by each of their names, as written and as folded. Of two with one name, the first has it.

        An item's id is not among its names: a "Pot" that the story finds is no Clay Pot.
        """
        index: dict[str, T] = {}
        for row in reversed(self.values()):
            ids = () if isinstance(row, ItemSheet) else (row.id,)
            index |= dict.fromkeys(_keys(*ids, row.name, *row.aliases), row)
        return index

    def called(self, name: str) -> T | None:
        if name in self or len(name) > _LONGEST_NAME:
            return self.get(name)
        index = self._index
        for key in _sought(name):
            if key in index:
                return index[key]
        return None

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


@lru_cache(maxsize=8192)
def _keys(*names: Text | str) -> tuple[str, ...]:
    written = [each for name in map(Text.of, names) for each in (name.en, name.zh)]
    return tuple(dict.fromkeys(key for each in written for key in _forms(each)))


@lru_cache(maxsize=8192)
def _sought(name: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(key for each in (name, *_other_number(name)) for key in _forms(each)))


def _forms(name: str) -> list[str]:
    return [each for each in (name, fold_name(name), fold_name(_ARTICLE.sub("", name))) if each]


def _other_number(name: str) -> list[str]:
    """The singulars that an English plural may have, or the plural of a singular."""
    if not name.isascii() or (name := name.lower()).endswith(("ss", "sses")):
        return []
    if name.endswith("s"):
        return [name[:-1], name.removesuffix("es")]
    return [f"{name[:-1]}ies" if name.endswith("y") else f"{name}s"]
