"""The full-text index of what the player read and said. Its row ids are turn ids."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING

import sqlalchemy as sa

from tallytale.lang.terms import sentences, terms

if TYPE_CHECKING:
    from tallytale.store.tree import Tree

Group = tuple[str, ...]

_NEAR = 8
_ADD = sa.text("INSERT INTO passages (rowid, save, terms) VALUES (:turn, :save, :terms)")
_FIND = sa.text("SELECT rowid FROM passages WHERE passages MATCH :query ORDER BY rowid DESC")


def add(connection: sa.Connection, save_id: str, turn_id: int, text: str) -> None:
    # Filler between sentences keeps a search for neighbouring terms from reaching across them.
    found = f" {'_ ' * _NEAR} ".join(" ".join(terms(sentence, indexing=True)) for sentence in sentences(text))
    connection.execute(_ADD, {"turn": turn_id, "save": save_id, "terms": found})


def find_each(tree: "Tree", branch: list[int], groups: Iterable[Group], most: int) -> dict[Group, list[int]]:
    """For each group, the depths on the branch at which its terms stand close together, newest first."""
    with tree.reading() as connection:
        queries = {group: f"NEAR({' '.join(map(_phrase, group))}, {_NEAR - 1})" for group in groups}
        return {
            group: list(islice(_depths(connection, tree.id, branch, query), most)) for group, query in queries.items()
        }


def find_all(tree: "Tree", branch: list[int], wanted: list[str], most: int) -> list[int]:
    with tree.reading() as connection:
        return list(islice(_depths(connection, tree.id, branch, " AND ".join(map(_phrase, wanted))), most))


def _phrase(term: str) -> str:
    # Terms hold only letters and digits, so quoting makes them inert. A lone hanzi matches the pairs that it begins.
    return f'"{term}"' + ("*" if len(term) == 1 and not term.isascii() else "")


def _depths(connection: sa.Connection, save_id: str, branch: list[int], query: str) -> Iterator[int]:
    with connection.execute(_FIND, {"query": f'save: "{save_id}" AND terms: ({query})'}) as rows:
        for (turn_id,) in rows:
            if (depth := depth_on(branch, turn_id)) is not None:
                yield depth


def depth_on(branch: list[int], turn_id: int) -> int | None:
    # A child's id is always above its parent's, so a branch is sorted.
    depth = bisect_left(branch, turn_id)
    return depth if branch[depth : depth + 1] == [turn_id] else None
