"""What is particular to PostgreSQL."""

import hashlib
from contextlib import AbstractContextManager, nullcontext
from typing import Any

import psycopg
import sqlalchemy as sa
from psycopg.abc import Buffer
from psycopg.types.string import StrDumperUnknown

_CAUSES = {"53100": "disk_full", "55P03": "store_busy", "25006": "store_unwritable", "42501": "store_unwritable"}
_POOL = 12


class _Text(StrDumperUnknown):
    def dump(self, obj: str) -> Buffer | None:
        """Encodes a string with U+FFFD for each NUL, which PostgreSQL's text cannot hold."""
        return super().dump(obj.replace("\0", "\ufffd"))


class Postgres:
    """The PostgreSQL backend.

    Connections commit each statement by themselves, unless a transaction is begun on them.
    """

    def __init__(self, url: sa.URL) -> None:
        url = url.set(
            drivername="postgresql+psycopg", query={"connect_timeout": "10", "client_encoding": "utf8", **url.query}
        )
        self.place = f"postgresql://{url.host or ''}{f':{url.port}' if url.port else ''}/{url.database or ''}"
        self.engine = sa.create_engine(
            url,
            isolation_level="AUTOCOMMIT",
            pool_size=_POOL,
            max_overflow=_POOL // 2,
            pool_pre_ping=True,
            hide_parameters=True,
        )
        self.options = dict(self.engine.dialect.create_connect_args(url)[1])
        """For a connection outside the pool."""
        sa.event.listen(self.engine, "connect", _configure)

    def open(self) -> None:
        """Does nothing, since a PostgreSQL database needs no preparing."""

    def as_writer(self) -> AbstractContextManager[None]:
        return nullcontext()

    def give_back_space(self) -> None:
        """Does nothing, since autovacuum reclaims the space."""

    def begin_reading(self, connection: sa.Connection, snapshot: bool) -> None:
        if snapshot:
            connection.exec_driver_sql("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")

    def begin_writing(self, connection: sa.Connection, lock: str) -> None:
        key = int.from_bytes(hashlib.blake2b(lock.encode(), digest_size=7).digest())
        connection.exec_driver_sql(f"BEGIN; SELECT pg_advisory_xact_lock({key})" if lock else "BEGIN")

    def before_migrating(self) -> None:
        """Does nothing, since PostgreSQL needs no preparing for a migration."""

    def cause(self, error: BaseException) -> str:
        state = getattr(error, "sqlstate", None) or ""
        gone = isinstance(error, psycopg.OperationalError) and state[:2] in ("", "08", "57")
        return "store_unreachable" if gone else _CAUSES.get(state, "store_failed")


def _configure(connection: psycopg.Connection[Any], record: Any) -> None:
    connection.adapters.register_dumper(str, _Text)
