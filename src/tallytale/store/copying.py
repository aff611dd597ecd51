"""One store's contents into another that is empty. A backup is such a copy, in a SQLite file."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from tallytale.core.errors import Refused
from tallytale.lang.catalog import tr
from tallytale.lang.terms import terms
from tallytale.store import fulltext, states, tables as t
from tallytale.store.database import EVERYONE, Database
from tallytale.store.sqlite import Sqlite

_PASSING = (t.seats, t.events, t.logins, t.invitations, t.devices, t.tries)
_ROWS_AT_ONCE = 200


def copy(source: Database, target: Database) -> dict[str, int]:
    """Copies a store as it stood at one moment, whole or not at all, and returns each table's row count.

    Settings hold API keys, and are not copied.
    """
    lasting = [table for table in t.metadata.sorted_tables if table not in _PASSING]
    with source.reading(snapshot=True) as reading, target.writing() as writing:
        if any(writing.execute(_rows(table).limit(1)).first() for table in lasting):
            raise Refused(tr("error.store_not_empty", path=target.backend.place))
        counts = dict.fromkeys((table.name for table in lasting), 0)
        for table in lasting:
            query = (
                _rows(table)
                .order_by(*table.primary_key)
                .execution_options(yield_per=1 if table in (t.files, t.pieces) else _ROWS_AT_ONCE)
            )
            for rows in reading.execute(query).mappings().partitions():
                writing.execute(table.insert(), [dict(row) for row in rows])
                _index(writing, table, rows)
                counts[table.name] += len(rows)
        counts["saves"] = writing.scalar(sa.select(sa.func.count()).where(t.saves.c.deleted.is_(None))) or 0
        for table in (t.turns, t.spending, t.sources) if target.is_shared else ():
            writing.exec_driver_sql(
                f"SELECT setval(pg_get_serial_sequence('{table.name}', 'id'), max(id)) FROM {table.name}"
            )
    return counts


def move(source: Database, target: Database) -> dict[str, int]:
    """Copies a SQLite store and puts it out of use. A server that still has it open can write nothing in between."""
    assert isinstance(source.backend, Sqlite)
    with source.writing():
        counts = copy(source, target)
        source.backend.retire(target.backend.place)
    return counts


def _rows(table: sa.Table) -> sa.Select[Any]:
    return sa.select(table).where(table.c.owner != EVERYONE) if table is t.vault else sa.select(table)


def _index(connection: sa.Connection, table: sa.Table, rows: Sequence[sa.RowMapping]) -> None:
    if table is t.sources:
        fulltext.of(connection).add_passages(connection, [(row["id"], list(terms(row["body"]))) for row in rows])
    for row in rows if table is t.turns else ():
        try:
            text = states.unpack_story(row["story"]).searchable
        except states.DAMAGE:
            # A damaged save is copied as it is, and must not keep the others from being.
            continue
        fulltext.of(connection).add_turn(connection, row["save"], row["id"], fulltext.turn_terms(text))
