"""The store, on either database: opening it safely, migrating it, and naming its failures."""

import copy
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol

import sqlalchemy as sa

from tallytale.core.errors import StoreError
from tallytale.lang.catalog import tr
from tallytale.lang.text import clip
from tallytale.store.sqlite import Sqlite
from tallytale.store.tables import REVISION, metadata

FIRST_OWNER = "home"
"""Whose everything is when there are no accounts. The first account takes it over."""
EVERYONE = ""
"""The owner of what is the whole server's."""


class Backend(Protocol):
    """`place` names the database in messages, and holds no password."""

    engine: sa.Engine
    place: str

    def begin_reading(self, connection: sa.Connection, snapshot: bool) -> None: ...

    def begin_writing(self, connection: sa.Connection, lock: str) -> None: ...

    def before_migrating(self) -> None: ...

    def cause(self, error: BaseException) -> str:
        """A key under `error`."""


class Database:
    """One owner's view of the store: all that is reached through it is theirs.

    A database that is damaged, foreign or from a newer version is refused before anything is written to it.
    """

    def __init__(self, where: Path | str) -> None:
        """A SQLite file's path, or a URL."""
        self.owner = FIRST_OWNER
        self.backend = _backend(where)
        try:
            with self._explained():
                self._prepare()
        except StoreError:
            self.close()
            raise

    @property
    def is_shared(self) -> bool:
        """Whether several servers may be using it."""
        return not isinstance(self.backend, Sqlite)

    def of(self, owner: str) -> "Database":
        view = copy.copy(self)
        view.owner = owner
        return view

    def close(self) -> None:
        self.backend.engine.dispose()

    @contextmanager
    def reading(self, *, snapshot: bool = False) -> Iterator[sa.Connection]:
        """With `snapshot`, its queries all see the same moment."""
        with self._explained(), self.backend.engine.connect() as connection:
            self.backend.begin_reading(connection, snapshot)
            yield connection

    @contextmanager
    def writing(self, lock: str | None = None) -> Iterator[sa.Connection]:
        """One transaction. It takes the owner's write lock first, so what it reads still holds when it commits.

        What has no one owner names its own `lock`, or with "" none. SQLite has only one lock for everything.
        """
        with self._explained(), self.backend.engine.begin() as connection:
            self.backend.begin_writing(connection, f"owner {self.owner}" if lock is None else lock)
            yield connection

    def _prepare(self) -> None:
        with self.reading(snapshot=True) as connection:
            revision = self._revision(connection)
        if revision == REVISION:
            return
        from alembic import command, config, script

        settings = config.Config()
        settings.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
        known = {each.revision for each in script.ScriptDirectory.from_config(settings).walk_revisions()}
        if revision is not None and revision not in known:
            raise StoreError(tr("error.store_newer", path=self.backend.place))
        self.backend.before_migrating()
        with self.writing("migration") as connection:
            settings.attributes["connection"] = connection
            command.upgrade(settings, "head")

    def _revision(self, connection: sa.Connection) -> str | None:
        tables = set(sa.inspect(connection).get_table_names())
        if not tables:
            return None
        versioned = "alembic_version" in tables
        revision = connection.scalar(sa.text("SELECT version_num FROM alembic_version")) if versioned else None
        if revision is None or (revision == REVISION and not tables >= set(metadata.tables)):
            cause = "store_foreign" if self.is_shared else "store_damaged"
            raise StoreError(tr(f"error.{cause}", path=self.backend.place))
        return str(revision)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        place = self.backend.place
        try:
            yield
        except sa.exc.DBAPIError as error:
            original = error.orig or error
            raise StoreError(
                tr(f"error.{self.backend.cause(original)}", path=place, detail=clip(str(original), 200))
            ) from error
        except sa.exc.TimeoutError as error:
            raise StoreError(tr("error.store_busy", path=place)) from error
        except OSError as error:
            raise StoreError(tr("error.store_failed", path=place, detail=error.strerror or error)) from error


def _backend(where: Path | str) -> Backend:
    if isinstance(where, Path):
        return Sqlite(where)
    try:
        url = sa.make_url(where)
    except (sa.exc.ArgumentError, ValueError):
        raise StoreError(tr("error.bad_database_url")) from None
    if url.get_backend_name() == "sqlite" and url.database:
        return Sqlite(Path(url.database))
    if url.get_backend_name() not in ("postgres", "postgresql"):
        raise StoreError(tr("error.bad_database_url"))
    try:
        from tallytale.store.postgres import Postgres
    except ImportError:
        raise StoreError(tr("error.no_postgres_extra")) from None
    return Postgres(url)
