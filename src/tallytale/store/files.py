"""The files that players brought, each kept once for its owner, in pieces, under the hash of its contents."""

import hashlib
import re
import secrets
import time
from collections.abc import Iterable, Iterator
from functools import partial

import sqlalchemy as sa

from tallytale.core.checkpoints import uninterrupted
from tallytale.core.errors import NotFound
from tallytale.core.vault import Upload
from tallytale.lang.catalog import tr
from tallytale.store import batches, space
from tallytale.store.batches import Step
from tallytale.store.database import Database
from tallytale.store.tables import files, holdings, pieces

PIECE = 768 * 1024
_ID = re.compile(rb'"([0-9a-f]{32})["/]')


def named_in(document: bytes) -> set[str]:
    """Returns every string in a JSON document that could be a file's id."""
    return {each.decode() for each in _ID.findall(document)}


def split(data: bytes) -> Iterator[bytes]:
    return (data[at : at + PIECE] for at in range(0, len(data), PIECE))


def upload_at(moment: float) -> str:
    """Returns the prefix that dates an upload's pieces, so that those left by a crash can be told by their age."""
    return f"{int(moment):012x}"


class Files:
    def __init__(self, database: Database) -> None:
        self._database, self._owner = database, database.owner

    def sizes(self) -> dict[str, int]:
        query = sa.select(files.c.id, holdings.c.size).where(
            files.c.owner == self._owner, holdings.c.owner == self._owner, holdings.c.name == files.c.id
        )
        with self._database.reading() as connection:
            return {row.id: row.size for row in connection.execute(query)}

    def has(self, connection: sa.Connection, file_id: str) -> bool:
        return connection.scalar(sa.select(files.c.id).where(self._is(file_id))) is not None

    def read(self, file_id: str) -> Iterator[bytes]:
        """Yields a file's contents a piece at a time. Raises `NotFound`."""
        size = sa.select(holdings.c.size).where(holdings.c.owner == self._owner, holdings.c.name == file_id)
        with self._database.reading() as connection:
            row = connection.execute(sa.select(files, size.label("size")).where(self._is(file_id))).first()
        if row is None:
            raise NotFound(tr("error.no_such_file"))
        yield from split(row.body)
        done, place = len(row.body), 0
        while row.rest and done < row.size:
            place += 1
            with self._database.reading() as connection:
                query = sa.select(pieces.c.body).where(pieces.c.upload == row.rest, pieces.c.place == place)
                piece: bytes | None = connection.scalar(query)
            if piece is None:
                raise NotFound(tr("error.no_such_file"))
            done += len(piece)
            yield piece

    def keep(self, upload: Upload) -> None:
        with self.adding() as adding:
            batches.write(self._database, adding.steps(upload.id, split(upload.data)))

    def adding(self) -> "Adding":
        return Adding(self, self._database)

    def forget(self, connection: sa.Connection, file_id: str) -> str | None:
        """Removes all but a file's later pieces, and gives their name for `drop_pieces`."""
        connection.execute(holdings.delete().where(holdings.c.owner == self._owner, holdings.c.name == file_id))
        rest: str | None = connection.scalar(files.delete().where(self._is(file_id)).returning(files.c.rest))
        return rest

    def _is(self, file_id: str) -> sa.ColumnElement[bool]:
        return (files.c.owner == self._owner) & (files.c.id == file_id)


class Adding:
    """Files on their way in. On leaving the `with` block, pieces that became no file are removed."""

    def __init__(self, owners: Files, database: Database) -> None:
        self._files, self._database = owners, database
        self._uploads: list[str] = []
        self.ids: list[str] = []

    def __enter__(self) -> "Adding":
        return self

    def __exit__(self, *error: object) -> None:
        with uninterrupted():
            drop_pieces(self._database, self._uploads)

    def steps(self, file_id: str, parts: Iterable[bytes]) -> Iterator[Step]:
        """Yields the steps that store one file. Raises `ValueError` if the parts are not the file of that id."""
        self.ids.append(file_id)
        with self._database.reading() as connection:
            if self._files.has(connection, file_id):
                return
        self._uploads.append(upload := upload_at(time.time()) + secrets.token_hex(10))
        digest, first, size = hashlib.sha256(), b"", 0
        for place, part in enumerate(parts):
            digest.update(part)
            size += len(part)
            if place:
                yield Step(partial(_add_piece, {"upload": upload, "place": place, "body": part}), len(part))
            else:
                first = part
        if digest.hexdigest()[:32] != file_id:
            raise ValueError("file")
        yield Step(partial(self._finish, file_id, first, upload if size > len(first) else None, size), len(first))

    def _finish(self, file_id: str, first: bytes, rest: str | None, size: int, connection: sa.Connection) -> None:
        owner = self._database.owner
        if not self._files.has(connection, file_id):
            connection.execute(files.insert().values(owner=owner, id=file_id, body=first, rest=rest))
            connection.execute(holdings.insert().values(owner=owner, name=file_id, size=size))
            space.require(connection, owner)


def drop_pieces(database: Database, uploads: Iterable[str]) -> None:
    """Removes the pieces of those uploads that are no file's."""
    for upload in uploads:
        unused = (pieces.c.upload == upload) & ~sa.exists().where(files.c.rest == upload)
        with database.reading() as connection:
            places = list(connection.scalars(sa.select(pieces.c.place).where(unused)))
        batches.write(database, (Step(partial(_drop_piece, upload, place)) for place in places))


def _add_piece(row: dict[str, object], connection: sa.Connection) -> None:
    connection.execute(pieces.insert(), row)


def _drop_piece(upload: str, place: int, connection: sa.Connection) -> None:
    connection.execute(pieces.delete().where(pieces.c.upload == upload, pieces.c.place == place))
