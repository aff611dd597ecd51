"""What is particular to SQLite."""

import sqlite3
from pathlib import Path
from typing import Any

import sqlalchemy as sa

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


class Sqlite:
    def __init__(self, path: Path) -> None:
        self.place = str(path)
        self.engine = sa.create_engine(
            sa.URL.create("sqlite", database=str(path)), connect_args={"timeout": _BUSY_SECONDS}, hide_parameters=True
        )
        sa.event.listen(self.engine, "do_connect", lambda *details: path.parent.mkdir(parents=True, exist_ok=True))
        sa.event.listen(self.engine, "connect", _configure)

    def begin_reading(self, connection: sa.Connection, snapshot: bool) -> None:
        if snapshot:
            connection.exec_driver_sql("BEGIN")

    def begin_writing(self, connection: sa.Connection, lock: str) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    def before_migrating(self) -> None:
        with self.engine.connect() as connection:
            # Only a new file takes this. In the usual 4 KB, a turn's row would leave a third of its page empty.
            connection.exec_driver_sql("PRAGMA page_size=1024")
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")

    def cause(self, error: BaseException) -> str:
        name = getattr(error, "sqlite_errorname", "")
        return next((cause for prefix, cause in _CAUSES.items() if name.startswith(prefix)), "store_failed")


def _configure(connection: sqlite3.Connection, record: Any) -> None:
    # The driver's own BEGIN leaves reads and schema changes outside the transaction.
    connection.isolation_level = None
    connection.execute("PRAGMA foreign_keys=ON")
    connection.execute("PRAGMA cache_size=-6000")
