"""A world's own store, outside the turn tree: values, the files that players brought, and texts to search."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import sqlalchemy as sa
from pydantic_core import from_json, to_json

from tallytale.core.values import Json
from tallytale.core.vault import Upload
from tallytale.store.database import Database
from tallytale.store.files import Files
from tallytale.store.sources import IndexedText
from tallytale.store.tables import vault

ENGINE = ""
"""The engine's own vault is that of no world."""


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
        Files(self._database).keep(upload)

    def file(self, file_id: str) -> bytes:
        return b"".join(Files(self._database).read(file_id))

    def index(self, source: str, passages: Callable[[], Sequence[str]]) -> None:
        if not self._source(source).is_kept:
            self._source(source).keep(passages())

    def passages(self, source: str, start: int, end: int) -> list[str]:
        return self._source(source).passages(start, end)

    def search(self, source: str, words: str, before: int, most: int) -> list[str]:
        return self._source(source).search(words, before, most)

    def _source(self, name: str) -> IndexedText:
        return IndexedText(self._database, f"{self._database.owner}/{self._world}/{name}")

    def _read(self, connection: sa.Connection, key: str) -> Json:
        stored = connection.scalar(sa.select(vault.c.value).where(self._mine, vault.c.key == key))
        return stored and from_json(stored)

    def _write(self, connection: sa.Connection, key: str, value: Json) -> None:
        connection.execute(vault.delete().where(self._mine, vault.c.key == key))
        connection.execute(
            vault.insert().values(owner=self._database.owner, world=self._world, key=key, value=to_json(value).decode())
        )
