"""The store, on either database: opening it safely, migrating it, and naming its failures."""

import copy
import errno
import logging
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Protocol

import sqlalchemy as sa

from tallytale.core.errors import StoreError
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text, clip
from tallytale.store.sqlite import Sqlite
from tallytale.store.tables import REVISION, metadata

_log = logging.getLogger(__name__)

FIRST_OWNER = "home"
"""Whose everything is when there are no accounts. The account that the owner's link makes takes it over."""
EVERYONE = ""
"""The owner of what is the whole server's."""


class Backend(Protocol):
    """What SQLite and PostgreSQL each do in their own way.

    `place` names the database to whoever runs the server, and holds no password.
    """

    engine: sa.Engine
    place: str

    def open(self) -> None: ...

    def as_writer(self) -> AbstractContextManager[None]:
        """Returns the context that is held around each writing transaction. Raises `TimeoutError`."""

    def give_back_space(self) -> None: ...

    def begin_reading(self, connection: sa.Connection, snapshot: bool) -> None: ...

    def begin_writing(self, connection: sa.Connection, lock: str) -> None: ...

    def before_migrating(self) -> None: ...

    def cause(self, error: BaseException) -> str:
        """Returns the key, under `error.` in the catalog, of the message that explains a database error."""


class Database:
    """One owner's view of the store: all that is reached through it is theirs.

    A database that is damaged, foreign or from a newer version is refused before anything is written to it.
    """

    def __init__(self, where: Path | str) -> None:
        """Opens the store at a SQLite file's path, or at a database URL."""
        self.owner = FIRST_OWNER
        self.backend = _backend(where)
        self._is_open = False
        try:
            with self._explained():
                self._prepare()
        except StoreError:
            self.close()
            raise
        self._is_open = True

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
        """Yields a connection for reading. With `snapshot`, its queries all see the same moment."""
        with self._explained(), self.backend.engine.connect() as connection:
            self.backend.begin_reading(connection, snapshot)
            yield connection

    @contextmanager
    def writing(self, lock: str | None = None) -> Iterator[sa.Connection]:
        """Yields a connection inside one writing transaction.

        It takes the owner's write lock first, so what it reads still holds when it commits. A write that has no one
        owner names its own `lock`, or "" for none. SQLite has only one lock for everything.
        """
        with self._explained(), self.backend.as_writer(), self.backend.engine.begin() as connection:
            self.backend.begin_writing(connection, f"owner {self.owner}" if lock is None else lock)
            yield connection

    def give_back_space(self) -> None:
        with self._explained():
            self.backend.give_back_space()

    def _prepare(self) -> None:
        self.backend.open()
        with self.reading(snapshot=True) as connection:
            revision = self._revision(connection)
        if revision == REVISION:
            return
        from alembic import command, config, script

        settings = config.Config()
        settings.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
        known = {each.revision for each in script.ScriptDirectory.from_config(settings).walk_revisions()}
        if revision is not None and revision not in known:
            raise self._failure("store_newer")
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
            raise self._failure("store_foreign" if self.is_shared else "store_damaged")
        return str(revision)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sa.exc.DBAPIError as error:
            original = error.orig or error
            raise self._failure(self.backend.cause(original), str(original)) from error
        except (sa.exc.TimeoutError, TimeoutError) as error:
            raise self._failure("store_busy") from error
        except OSError as error:
            cause = "disk_full" if error.errno == errno.ENOSPC else "store_failed"
            raise self._failure(cause, str(error.strerror or error)) from error

    def _failure(self, cause: str, detail: str = "") -> StoreError:
        """Returns the `StoreError` for a cause.

        Whoever opens the store is told where it is. Later errors reach any user, so that goes to the log.
        """
        text, place = tr(f"error.{cause}"), Text.join(filter(None, (self.backend.place, clip(detail, 200))), ": ")
        if not self._is_open:
            return StoreError(tr("error.store_at", problem=text, place=place))
        _log.warning("%s", place.en)
        return StoreError(text)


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
