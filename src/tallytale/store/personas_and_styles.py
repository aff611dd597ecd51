"""The player's named personas and styles. A save takes a copy, so changing one here changes no save."""

import uuid
from datetime import UTC, datetime
from typing import Any, Generic, TypeVar

import sqlalchemy as sa

from tallytale.core.errors import NotFound, Refused
from tallytale.core.receipt import Record
from tallytale.core.style import Persona, Style
from tallytale.lang.catalog import tr
from tallytale.lang.fold import fold_text
from tallytale.lang.text import Text, clip
from tallytale.store import space
from tallytale.store.database import Database
from tallytale.store.tables import named

T = TypeVar("T", Persona, Style)

MOST = 200
_MOST_DELETED = 20
_LIVE = named.c.deleted.is_(None)


class Kept(Record, Generic[T]):
    """A persona or a style in the library. New saves begin with the one that `is_default`."""

    id: str
    value: T
    is_default: bool


class NamedStore(Generic[T]):
    """One owner's personas, or their styles. No two have the same name, and the last ones deleted can be restored."""

    def __init__(self, database: Database, kind: type[T]) -> None:
        self._database = database
        self.kind: type[T] = kind
        self._key = "personas" if kind is Persona else "styles"
        self._mine = (named.c.owner == database.owner) & (named.c.kind == self._key)
        self.word = tr(f"named.{self._key}")

    def all(self) -> list[Kept[T]]:
        """Returns them in the order of their names."""
        return sorted(self._read(_LIVE), key=lambda each: fold_text(each.value.name))

    def default(self) -> T | None:
        return next((each.value for each in self._read(_LIVE & named.c.is_default)), None)

    def id_of(self, name: str, *, deleted: bool = False) -> str:
        """Returns the id of the one with this name, or of the last such that was `deleted`. Raises `NotFound`."""
        query = sa.select(named.c.id, named.c.name).where(self._mine, ~_LIVE if deleted else _LIVE)
        with self._database.reading() as connection:
            rows = connection.execute(query.order_by(named.c.deleted.desc(), named.c.name)).all()
        if found := next((row.id for row in rows if _same(row.name, name)), None):
            return str(found)
        known = Text.join(row.name for row in rows) if rows else tr("named.none")
        raise NotFound(
            tr("named.not_deleted" if deleted else "named.unknown", kind=self.word, name=clip(name), known=known)
        )

    def called(self, name: str) -> T:
        """Returns the one with this name. Raises `NotFound`."""
        for each in self._read(named.c.id == self.id_of(name)):
            return each.value
        raise NotFound(tr("named.gone", kind=self.word))

    def add(self, value: T) -> str:
        row = {"id": uuid.uuid4().hex[:16], "owner": self._database.owner, "kind": self._key, "is_default": False}
        with self._database.writing() as connection:
            self._require_place(connection, value.name, "")
            connection.execute(named.insert().values(row | _columns(value)))
            space.require(connection, self._database.owner)
        return str(row["id"])

    def replace(self, kept_id: str, value: T) -> None:
        with self._database.writing() as connection:
            before = self._row(connection, kept_id, _LIVE)
            self._require_place(connection, value.name, kept_id)
            columns = _columns(value)
            if (more := len(columns["body"]) - len(before.body)) > 0:
                space.require(connection, self._database.owner, more)
            connection.execute(named.update().where(named.c.id == kept_id).values(columns))

    def choose_default(self, kept_id: str | None) -> None:
        with self._database.writing() as connection:
            if kept_id is not None:
                self._row(connection, kept_id, _LIVE)
            connection.execute(named.update().where(self._mine).values(is_default=named.c.id == (kept_id or "")))

    def delete(self, kept_id: str) -> None:
        with self._database.writing() as connection:
            self._row(connection, kept_id, _LIVE)
            connection.execute(
                named.update().where(named.c.id == kept_id).values(deleted=datetime.now(UTC).isoformat())
            )
            deleted = sa.select(named.c.id).where(self._mine, ~_LIVE).order_by(named.c.deleted.desc())
            connection.execute(named.delete().where(named.c.id.in_(connection.scalars(deleted).all()[_MOST_DELETED:])))

    def restore(self, kept_id: str) -> None:
        """Brings back a deleted one. If it was the default it is again, unless another has been chosen since."""
        with self._database.writing() as connection:
            self._require_place(connection, self._row(connection, kept_id, sa.true()).name, kept_id)
            connection.execute(named.update().where(named.c.id == kept_id).values(deleted=None))
            space.require(connection, self._database.owner)

    def _read(self, which: sa.ColumnElement[bool]) -> list[Kept[T]]:
        with self._database.reading() as connection:
            rows = connection.execute(sa.select(named).where(self._mine, which)).all()
        shape: Any = Kept.__class_getitem__(self.kind)
        return [
            shape(id=row.id, value=self.kind.model_validate_json(row.body), is_default=row.is_default) for row in rows
        ]

    def _row(self, connection: sa.Connection, kept_id: str, which: sa.ColumnElement[bool]) -> sa.Row[Any]:
        if row := connection.execute(sa.select(named).where(self._mine, which, named.c.id == kept_id)).first():
            return row
        raise NotFound(tr("named.gone", kind=self.word))

    def _require_place(self, connection: sa.Connection, name: str, instead_of: str) -> None:
        others = connection.scalars(sa.select(named.c.name).where(self._mine, _LIVE, named.c.id != instead_of)).all()
        if not name:
            raise Refused(tr("named.needs_name", kind=self.word))
        if any(_same(name, each) for each in others):
            raise Refused(tr("named.taken", kind=self.word, name=name))
        if len(others) >= MOST:
            raise Refused(tr("named.full", most=MOST))


def _same(first: str, second: str) -> bool:
    return fold_text(first).split() == fold_text(second).split()


def _columns(value: Persona | Style) -> dict[str, str]:
    return {"name": value.name, "body": value.model_dump_json(exclude_defaults=True)}
