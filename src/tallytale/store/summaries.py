"""Summaries. Each belongs to the last turn that it covers, so it is on exactly the branches that turn is on."""

import zlib
from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from tallytale.core.errors import Conflict
from tallytale.lang.catalog import tr
from tallytale.store import space
from tallytale.store.records import PlayedTurn, Summary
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

    def replace(self, summary: Summary, *, over_own: bool = True) -> None:
        """Store a summary in place of the old one, on every branch through its turn.

        Of those built on the old one, a model's are dropped and the player's are marked as outdated. Without
        `over_own` it raises `Conflict` if the old one is the player's.
        """
        coarser = (summaries.c.level > summary.level) | (
            (summaries.c.level == summary.level) & (summaries.c.last > summary.last)
        )
        covering = coarser & (summaries.c.first <= summary.first) & (summaries.c.last >= summary.last)
        below = subtree(summary.turn)
        same = _same_as(summary, summary.turn)
        built_on = covering & summaries.c.turn.in_(sa.select(below.c.id))
        with self._tree.database.writing() as connection:
            if not over_own and read(connection, same & summaries.c.own):
                raise Conflict(tr("editing.own_summary"))
            connection.execute(summaries.delete().where(same | (built_on & ~summaries.c.own)))
            connection.execute(summaries.update().where(built_on).values(outdated=True))
            insert(connection, summary, summary.turn)
            space.add(connection, self._tree.id, len(summary.text))
            space.require(connection, self._tree.database.owner)

    def carry(self, old: int, new: PlayedTurn) -> None:
        """Give a turn whose books were kept again the summaries that the player wrote for the one that it replaces."""
        with self._tree.reading() as connection:
            own = read(connection, (summaries.c.turn == old) & summaries.c.own)
        for summary in own:
            outdated = summary.outdated or self._tree.turn(old).searchable != new.searchable
            with self._tree.database.writing() as connection:
                connection.execute(summaries.delete().where(_same_as(summary, new.id)))
                insert(connection, summary.model_copy(update={"outdated": outdated}), new.id)
                space.add(connection, self._tree.id, len(summary.text))


def copy(connection: sa.Connection, old: int, new: int, edited: int) -> None:
    """Copies a turn's summaries to its twin after the turn at depth `edited` was reworded.

    A model's that cover that turn were built on its old words, and stay behind with them.
    """
    for summary in read(connection, summaries.c.turn == old):
        if summary.first > edited:
            insert(connection, summary, new)
        elif summary.own:
            insert(connection, summary.model_copy(update={"outdated": True}), new)


def _same_as(summary: Summary, turn_id: int) -> sa.ColumnElement[bool]:
    return sa.tuple_(summaries.c.turn, summaries.c.level, summaries.c.first) == (turn_id, summary.level, summary.first)


def insert(connection: sa.Connection, summary: Summary, turn_id: int) -> None:
    packed = zlib.compress(summary.text.encode())
    connection.execute(summaries.insert(), summary.model_dump() | {"turn": turn_id, "text": packed})


def read(connection: sa.Connection, condition: Any) -> list[Summary]:
    return _unpacked(connection.execute(sa.select(summaries).where(condition)))


def _unpacked(rows: sa.Result[*tuple[Any, ...]]) -> list[Summary]:
    return [Summary.model_validate({**row, "text": zlib.decompress(row["text"]).decode()}) for row in rows.mappings()]


def _key(summary: Summary) -> tuple[int, int, int]:
    return summary.turn, summary.level, summary.first
