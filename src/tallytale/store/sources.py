"""Texts that a world keeps for search, such as a novel. One counts as kept once its first passage is."""

from collections.abc import Iterator, Sequence
from functools import partial

import sqlalchemy as sa

from tallytale.core import limits
from tallytale.lang.terms import key_terms, terms
from tallytale.store import batches, fulltext, space
from tallytale.store.batches import Step
from tallytale.store.database import Database
from tallytale.store.tables import holdings, sources

_MOST_TERMS = 32
_AT_ONCE = 20
_LOCK = "sources"

_Passages = dict[int, tuple[str, list[str]]]


class IndexedText:
    """A long text, stored as passages that can be searched.

    `name` is `OWNER/WORLD/NAME`. Its passages' ids run on without a gap, so a search can be held to a range.
    """

    def __init__(self, database: Database, name: str) -> None:
        self._database, self._name = database, name
        self._mine = sources.c.source == name

    @property
    def is_kept(self) -> bool:
        with self._database.reading() as connection:
            return self._first(connection) is not None

    def keep(self, passages: Sequence[str]) -> None:
        """Stores and indexes the passages.

        It goes on from whatever a crash, or another thread that is doing the same, has left.
        """
        size = 2 * sum(map(limits.size, passages))
        with self._database.reading() as connection:
            space.require(connection, self._database.owner, size)
        while passages and not self.is_kept:
            batches.write(self._database, self._adding(passages, size), lock=_LOCK)

    def passages(self, start: int, end: int) -> list[str]:
        return self._bodies((sources.c.place >= start) & (sources.c.place < end))

    def search(self, words: str, before: int, most: int) -> list[str]:
        query = key_terms(words)[:_MOST_TERMS]
        with self._database.reading() as connection:
            if not query or (first := self._first(connection)) is None:
                return []
            found = fulltext.of(connection).best_passages(connection, query, range(first, first + before), most)
        return self._bodies(sources.c.id.in_(found))

    def erase(self) -> None:
        """Removes the text's passages. It gives up if the text is meanwhile kept again."""
        start = 0
        while rows := self._rows(start):
            with self._database.writing(_LOCK) as connection:
                if start and self._first(connection) is not None:
                    return
                held = (holdings.c.owner == self._database.owner) & (holdings.c.name == self._name)
                connection.execute(holdings.delete().where(held))
                gone = sources.delete().where(self._mine, sources.c.id.in_(rows)).returning(sources.c.id)
                fulltext.of(connection).drop_passages(
                    connection, [(each, rows[each]) for each in connection.scalars(gone).all()]
                )
            start = max(rows) + 1

    def _rows(self, first_id: int) -> dict[int, list[str]]:
        query = sa.select(sources).where(self._mine, sources.c.id >= first_id).order_by(sources.c.place)
        with self._database.reading() as connection:
            return {row.id: list(terms(row.body)) for row in connection.execute(query.limit(10 * _AT_ONCE))}

    def _adding(self, passages: Sequence[str], size: int) -> Iterator[Step]:
        def split(start: int, end: int) -> _Passages:
            return {place: (body, list(terms(body))) for place, body in enumerate(passages[start:end], start)}

        # The last goes first, and so takes the whole range of ids.
        last = len(passages) - 1
        if last:
            yield Step(partial(self._add, split(last, last + 1)))
        for start in range(1, last, _AT_ONCE):
            yield Step(partial(self._add, split(start, min(start + _AT_ONCE, last))))
        yield Step(partial(self._finish, split(0, 1), last, size))

    def _add(self, wanted: _Passages, connection: sa.Connection) -> None:
        first = connection.scalar(sa.select(sources.c.id - sources.c.place).where(self._mine).limit(1))
        if first is None:
            first = (connection.scalar(sa.select(sa.func.max(sources.c.id))) or 0) + 1
        there = set(connection.scalars(sa.select(sources.c.place).where(self._mine, sources.c.place.in_(wanted))))
        if places := [place for place in wanted if place not in there]:
            rows = [{"id": first + at, "source": self._name, "place": at, "body": wanted[at][0]} for at in places]
            connection.execute(sources.insert(), rows)
            fulltext.of(connection).add_passages(connection, [(first + at, wanted[at][1]) for at in places])

    def _finish(self, opening: _Passages, others: int, size: int, connection: sa.Connection) -> None:
        if connection.scalar(sa.select(sa.func.count()).where(self._mine, sources.c.place > 0)) != others:
            return
        if self._first(connection) is None:
            self._add(opening, connection)
            connection.execute(holdings.insert().values(owner=self._database.owner, name=self._name, size=size))

    def _first(self, connection: sa.Connection) -> int | None:
        first: int | None = connection.scalar(sa.select(sources.c.id).where(self._mine, sources.c.place == 0))
        return first

    def _bodies(self, condition: sa.ColumnElement[bool]) -> list[str]:
        query = sa.select(sources.c.body).where(self._mine, condition).order_by(sources.c.place)
        with self._database.reading() as connection:
            return list(connection.scalars(query))
