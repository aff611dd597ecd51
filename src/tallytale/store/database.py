"""The connection to SQLite: opening it safely, migrating it, and naming its failures."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from tallytale.core.errors import StoreError
from tallytale.lang.catalog import tr
from tallytale.lang.text import clip
from tallytale.store.tables import REVISION, metadata

_CAUSES = {
    "SQLITE_FULL": "disk_full",
    "SQLITE_IOERR": "disk_failed",
    "SQLITE_CORRUPT": "store_damaged",
    "SQLITE_NOTADB": "store_damaged",
    "SQLITE_READONLY": "store_unwritable",
    "SQLITE_CANTOPEN": "store_unwritable",
    "SQLITE_BUSY": "store_busy",
}
_BUSY_SECONDS = 15


class Database:
    """A file that is damaged, foreign or from a newer version is refused before anything is written to it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._engine = sa.create_engine(
            sa.URL.create("sqlite", database=str(path)), connect_args={"timeout": _BUSY_SECONDS}, hide_parameters=True
        )
        sa.event.listen(self._engine, "connect", _configure)
        try:
            with self._explained():
                path.parent.mkdir(parents=True, exist_ok=True)
                self._prepare()
        except StoreError:
            self.close()
            raise

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        with self._explained(), self._engine.connect() as connection:
            connection.exec_driver_sql("BEGIN")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        """One transaction. It takes the write lock first, so what it reads still holds when it commits."""
        with self._explained(), self._engine.begin() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def _prepare(self) -> None:
        with self.reading() as connection:
            revision = self._revision(connection)
        if revision == REVISION:
            return
        from alembic import command, config, script

        settings = config.Config()
        settings.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
        known = {each.revision for each in script.ScriptDirectory.from_config(settings).walk_revisions()}
        if revision is not None and revision not in known:
            raise StoreError(tr("error.store_newer", path=self.path))
        with closing(sqlite3.connect(self.path, timeout=_BUSY_SECONDS)) as raw:
            raw.execute("PRAGMA journal_mode=WAL")
        with self.writing() as connection:
            settings.attributes["connection"] = connection
            command.upgrade(settings, "head")

    def _revision(self, connection: sa.Connection) -> str | None:
        tables = set(sa.inspect(connection).get_table_names())
        if not tables:
            return None
        versioned = "alembic_version" in tables
        revision = connection.scalar(sa.text("SELECT version_num FROM alembic_version")) if versioned else None
        if revision is None or (revision == REVISION and not tables >= set(metadata.tables)):
            raise StoreError(tr("error.store_damaged", path=self.path))
        return str(revision)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sa.exc.DBAPIError, sqlite3.Error) as error:
            original = getattr(error, "orig", error)
            name = getattr(original, "sqlite_errorname", "")
            cause = next((cause for prefix, cause in _CAUSES.items() if name.startswith(prefix)), "store_failed")
            raise StoreError(tr(f"error.{cause}", path=self.path, detail=clip(str(original)))) from error
        except OSError as error:
            raise StoreError(tr("error.store_failed", path=self.path, detail=error.strerror or error)) from error


def _configure(connection: sqlite3.Connection, record: Any) -> None:
    # The driver's own BEGIN leaves reads and schema changes outside the transaction.
    connection.isolation_level = None
    connection.execute("PRAGMA foreign_keys=ON")
