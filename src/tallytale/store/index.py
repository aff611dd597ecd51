"""The full-text index of what the player read and said. Its row ids are turn ids."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING

import sqlalchemy as sa

from tallytale.lang.terms import terms

if TYPE_CHECKING:
    from tallytale.store.tree import Tree

_ADD = sa.text("INSERT INTO passages (rowid, save, terms) VALUES (:turn, :save, :terms)")
_FIND = sa.text("SELECT rowid FROM passages WHERE passages MATCH :query ORDER BY rowid DESC")


def add(connection: sa.Connection, save_id: str, turn_id: int, text: str) -> None:
    found = " ".join(dict.fromkeys(terms(text, indexing=True)))
    connection.execute(_ADD, {"turn": turn_id, "save": save_id, "terms": found})


def find_each(tree: "Tree", branch: list[int], wanted: Iterable[str], most: int) -> dict[str, list[int]]:
    """For each term, the depths on the branch at which it occurs, newest first."""
    with tree.reading() as connection:
        return {term: list(islice(_depths(connection, tree.id, branch, [term]), most)) for term in wanted}


def find_all(tree: "Tree", branch: list[int], wanted: list[str], most: int) -> list[int]:
    with tree.reading() as connection:
        return list(islice(_depths(connection, tree.id, branch, wanted), most))


def _depths(connection: sa.Connection, save_id: str, branch: list[int], wanted: list[str]) -> Iterator[int]:
    # Terms hold only letters and digits, so quoting makes them inert. A lone hanzi matches the pairs that it begins.
    phrases = (f'terms: "{term}"' + ("*" if len(term) == 1 and not term.isascii() else "") for term in wanted)
    with connection.execute(_FIND, {"query": " AND ".join((f'save: "{save_id}"', *phrases))}) as rows:
        for (turn_id,) in rows:
            if (depth := depth_on(branch, turn_id)) is not None:
                yield depth


def depth_on(branch: list[int], turn_id: int) -> int | None:
    # A child's id is always above its parent's, so a branch is sorted.
    depth = bisect_left(branch, turn_id)
    return depth if branch[depth : depth + 1] == [turn_id] else None
