"""What is particular to SQLite."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Lock
from typing import Any

import filelock
import sqlalchemy as sa

from tallytale.core.errors import StoreError
from tallytale.lang.catalog import tr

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
_POLL_SECONDS = 0.003
_OWNER_ONLY = 0o600
_LOG_BYTES = 4 * 1024**2


class Sqlite:
    """A database in one file, which only its owner can read. `NAME.moved` beside it says that it is out of use."""

    def __init__(self, path: Path) -> None:
        self.place = str(path)
        self._path, self._moved = path, Path(f"{path}.moved")
        self._threads = Lock()
        self._processes = filelock.FileLock(
            f"{path}.lock", _BUSY_SECONDS, _OWNER_ONLY, thread_local=False, poll_interval=_POLL_SECONDS
        )
        self.engine = sa.create_engine(
            sa.URL.create("sqlite", database=str(path)),
            connect_args={"timeout": _BUSY_SECONDS},
            max_overflow=-1,
            hide_parameters=True,
        )
        sa.event.listen(self.engine, "connect", _configure)

    def open(self) -> None:
        self._require_in_use()
        self._path.parent.mkdir(0o700, parents=True, exist_ok=True)
        # Closing any handle on the file would drop SQLite's locks, so one that exists is never opened here.
        with suppress(FileExistsError):
            self._path.touch(_OWNER_ONLY, exist_ok=False)
        for ending in ("", "-wal", "-shm"):
            with suppress(OSError):  # It is absent, or this file system has no permissions.
                Path(f"{self._path}{ending}").chmod(_OWNER_ONLY)

    @contextmanager
    def as_writer(self) -> Iterator[None]:
        """Keeps out every other thread and process until a commit, and the checkpoint that follows it, have ended.

        SQLite's own lock ends before the checkpoint. Up to 3.51.2, a commit that resets the log just as another
        connection's checkpoint begins can corrupt the file: https://sqlite.org/wal.html#walresetbug
        """
        if not self._threads.acquire(timeout=_BUSY_SECONDS):
            raise TimeoutError
        try:
            with self._processes:
                self._require_in_use()
                yield
        finally:
            self._threads.release()

    def begin_reading(self, connection: sa.Connection, snapshot: bool) -> None:
        if snapshot:
            connection.exec_driver_sql("BEGIN")

    def begin_writing(self, connection: sa.Connection, lock: str) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    def before_migrating(self) -> None:
        with self.as_writer(), self.engine.connect() as connection:
            # Only a new file takes this. In the usual 4 KB, a turn's row would leave a third of its page empty.
            connection.exec_driver_sql("PRAGMA page_size=1024")
            # So that the file shrinks when a save is erased. One that was made without it has to be rebuilt.
            connection.exec_driver_sql("PRAGMA auto_vacuum=FULL")
            if not connection.exec_driver_sql("PRAGMA auto_vacuum").scalar():
                # With no room for that it stays as it is, and reuses what is freed.
                with suppress(sa.exc.OperationalError):
                    connection.exec_driver_sql("VACUUM")
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")

    def give_back_space(self) -> None:
        """Checkpoints the write-ahead log and empties its file.

        A reader in the middle of its work is not waited for, and a later checkpoint then does it.
        """
        with self.as_writer(), self.engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA busy_timeout=100")
            try:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                connection.exec_driver_sql(f"PRAGMA busy_timeout={_BUSY_SECONDS * 1000}")

    def retire(self, successor: str) -> None:
        """Marks this file as moved to `successor`, so that no process opens or writes it again."""
        self._moved.write_text(f"{successor}\n", encoding="utf-8")

    def cause(self, error: BaseException) -> str:
        name = getattr(error, "sqlite_errorname", "")
        return next((cause for prefix, cause in _CAUSES.items() if name.startswith(prefix)), "store_failed")

    def _require_in_use(self) -> None:
        if self._moved.exists():
            raise StoreError(tr("error.store_moved", name=self._moved.name))


def _configure(connection: sqlite3.Connection, record: Any) -> None:
    # The driver's own BEGIN leaves reads and schema changes outside the transaction.
    connection.isolation_level = None
    connection.execute("PRAGMA foreign_keys=ON")
    connection.execute("PRAGMA cache_size=-6000")
    connection.execute(f"PRAGMA journal_size_limit={_LOG_BYTES}")
