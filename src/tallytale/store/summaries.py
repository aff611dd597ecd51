"""Summaries. Each belongs to the last turn that it covers, so it is on exactly the branches that turn is on."""

import zlib
from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from tallytale.store import space
from tallytale.store.records import Summary
from tallytale.store.tables import summaries
from tallytale.store.tree import Tree, subtree

_OF_TURNS = sa.select(summaries).where(
    summaries.c.turn.in_(sa.bindparam("turns", expanding=True)), summaries.c.level == sa.bindparam("level")
)


class Summaries:
    def __init__(self, tree: Tree) -> None:
        self._tree = tree

    def of(self, turn_ids: Sequence[int], level: int) -> list[Summary]:
        with self._tree.reading() as connection:
            return _unpacked(connection.execute(_OF_TURNS, {"turns": turn_ids, "level": level}))

    def add(self, summary: Summary, built_on: Sequence[Summary] = ()) -> bool:
        """Store a model's summary, unless the player has meanwhile written this one or changed one of its parts."""
        with self._tree.database.writing() as connection:
            now = read(connection, summaries.c.turn.in_([summary.turn, *(part.turn for part in built_on)]))
            taken = any(_key(each) == _key(summary) for each in now)
            if taken or not all(part in now for part in built_on):
                return False
            insert(connection, summary, summary.turn)
            return True

    def replace(self, summary: Summary) -> None:
        """Store the player's summary, and drop those built on the old one, on every branch through its turn."""
        coarser = (summaries.c.level > summary.level) | (
            (summaries.c.level == summary.level) & (summaries.c.last > summary.last)
        )
        covering = coarser & (summaries.c.first <= summary.first) & (summaries.c.last >= summary.last)
        below = subtree(summary.turn)
        same = sa.tuple_(summaries.c.turn, summaries.c.level, summaries.c.first) == _key(summary)
        with self._tree.database.writing() as connection:
            connection.execute(
                summaries.delete().where(same | (covering & summaries.c.turn.in_(sa.select(below.c.id))))
            )
            insert(connection, summary, summary.turn)
            space.add(connection, self._tree.id, len(summary.text))
            space.require(connection, self._tree.database.owner)


def insert(connection: sa.Connection, summary: Summary, turn_id: int) -> None:
    packed = zlib.compress(summary.text.encode())
    connection.execute(summaries.insert(), summary.model_dump() | {"turn": turn_id, "text": packed})


def read(connection: sa.Connection, condition: Any) -> list[Summary]:
    return _unpacked(connection.execute(sa.select(summaries).where(condition)))


def _unpacked(rows: sa.Result[*tuple[Any, ...]]) -> list[Summary]:
    return [
        Summary(turn=turn, level=level, first=first, last=last, text=zlib.decompress(text).decode(), witnesses=knowing)
        for turn, level, first, last, text, knowing in rows.all()
    ]


def _key(summary: Summary) -> tuple[int, int, int]:
    return summary.turn, summary.level, summary.first
