"""A world's own store, outside the turn tree: values, the files that players brought, and texts to search."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import sqlalchemy as sa
from pydantic_core import from_json, to_json

from tallytale.core.errors import NotFound
from tallytale.core.values import Json
from tallytale.core.vault import Upload
from tallytale.lang.catalog import tr
from tallytale.lang.terms import key_terms, terms
from tallytale.store import fulltext
from tallytale.store.database import Database
from tallytale.store.tables import files, sources, vault

ENGINE = ""
"""The engine's own vault is that of no world."""
_MOST_TERMS = 32


def keep_file(connection: sa.Connection, owner: str, upload: Upload) -> None:
    if connection.scalar(sa.select(files.c.id).where(files.c.owner == owner, files.c.id == upload.id)) is None:
        connection.execute(files.insert().values(owner=owner, id=upload.id, body=upload.data))


def read_file(connection: sa.Connection, owner: str, file_id: str) -> bytes | None:
    body: bytes | None = connection.scalar(sa.select(files.c.body).where(files.c.owner == owner, files.c.id == file_id))
    return body


def worlds_with_values(database: Database) -> list[str]:
    mine = (vault.c.owner == database.owner) & (vault.c.world != ENGINE)
    with database.reading() as connection:
        return list(connection.scalars(sa.select(vault.c.world).where(mine).distinct()))


class StoredVault:
    def __init__(self, database: Database, world: str) -> None:
        self._database, self._world = database, world
        self._mine = (vault.c.owner == database.owner) & (vault.c.world == world)

    def get(self, key: str) -> Json:
        with self._database.reading() as connection:
            return self._read(connection, key)

    def put(self, key: str, value: Json) -> None:
        with self._database.writing() as connection:
            self._write(connection, key, value)

    @contextmanager
    def changing(self, key: str) -> Iterator[dict[str, Json]]:
        with self._database.writing() as connection:
            value = self._read(connection, key) or {}
            before = to_json(value)
            yield value
            if to_json(value) != before:
                self._write(connection, key, value)

    def keep(self, upload: Upload) -> None:
        with self._database.writing() as connection:
            keep_file(connection, self._database.owner, upload)

    def file(self, file_id: str) -> bytes:
        with self._database.reading() as connection:
            body = read_file(connection, self._database.owner, file_id)
        if body is None:
            raise NotFound(tr("error.no_such_file"))
        return body

    def index(self, source: str, passages: Callable[[], Sequence[str]]) -> None:
        with self._database.reading() as connection:
            if self._first(connection, source) is not None:
                return
        # Splitting takes the time, so it is done before the write lock is taken.
        split = [(passage, list(terms(passage))) for passage in passages()]
        with self._database.writing("sources") as connection:
            if not split or self._first(connection, source) is not None:
                return
            # One source's ids run on without a gap, so a search can be held to a range of them.
            first = (connection.scalar(sa.select(sa.func.max(sources.c.id))) or 0) + 1
            rows = [
                {"id": first + place, "source": self._named(source), "place": place, "body": body}
                for place, (body, _) in enumerate(split)
            ]
            connection.execute(sources.insert(), rows)
            fulltext.of(connection).add_passages(connection, list(enumerate((found for _, found in split), first)))

    def passages(self, source: str, start: int, end: int) -> list[str]:
        wanted = (sources.c.source == self._named(source)) & (sources.c.place >= start) & (sources.c.place < end)
        with self._database.reading() as connection:
            return list(connection.scalars(sa.select(sources.c.body).where(wanted).order_by(sources.c.place)))

    def search(self, source: str, words: str, before: int, most: int) -> list[str]:
        query = key_terms(words)[:_MOST_TERMS]
        with self._database.reading() as connection:
            if not query or (first := self._first(connection, source)) is None:
                return []
            found = fulltext.of(connection).best_passages(connection, query, range(first, first + before), most)
            wanted = sources.c.id.in_(found) & (sources.c.source == self._named(source))
            return list(connection.scalars(sa.select(sources.c.body).where(wanted).order_by(sources.c.place)))

    def _named(self, source: str) -> str:
        return f"{self._database.owner}/{self._world}/{source}"

    def _first(self, connection: sa.Connection, source: str) -> int | None:
        query = sa.select(sources.c.id).where(sources.c.source == self._named(source), sources.c.place == 0)
        first: int | None = connection.scalar(query)
        return first

    def _read(self, connection: sa.Connection, key: str) -> Json:
        stored = connection.scalar(sa.select(vault.c.value).where(self._mine, vault.c.key == key))
        return stored and from_json(stored)

    def _write(self, connection: sa.Connection, key: str, value: Json) -> None:
        connection.execute(vault.delete().where(self._mine, vault.c.key == key))
        connection.execute(
            vault.insert().values(owner=self._database.owner, world=self._world, key=key, value=to_json(value).decode())
        )
