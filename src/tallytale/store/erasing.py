"""Erases a deleted save for good, with the files and indexed texts that nothing else uses."""

import time
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import count

import sqlalchemy as sa

from tallytale.core.errors import NotFound
from tallytale.lang.catalog import tr
from tallytale.store import batches, fulltext, states, tables as t
from tallytale.store.batches import Step
from tallytale.store.database import Database
from tallytale.store.files import Files, drop_pieces, named_in, upload_at
from tallytale.store.sources import IndexedText

_ABANDONED_AFTER = timedelta(days=1)
_PAGE = 100


def erase(database: Database, save_id: str) -> None:
    """Erases a save for good. Raises `NotFound` unless the save is the owner's, and deleted."""
    deleted = (t.saves.c.id == save_id) & (t.saves.c.owner == database.owner) & t.saves.c.deleted.is_not(None)
    with database.writing() as connection:
        # Dated long ago, so that if this is cut short the next start finishes it.
        if not connection.execute(t.saves.update().where(deleted).values(head=None, deleted="0", size=0)).rowcount:
            raise NotFound(tr("error.no_such_save"))
        turn_ids = list(connection.scalars(sa.select(t.turns.c.id).where(t.turns.c.save == save_id)))
        keys = list(connection.scalars(sa.select(t.texts.c.key).where(t.texts.c.save == save_id)))
    named = set(_named_by_turns(database, t.turns.c.save == save_id))
    drop_turns(database, save_id, turn_ids)
    texts = (t.texts.delete().where(t.texts.c.save == save_id, t.texts.c.key == key) for key in keys)
    batches.write(database, (Step(partial(_run, each)) for each in texts))
    with database.writing() as connection:
        for table in (t.spending, t.texts, t.events, t.seats):
            connection.execute(table.delete().where(table.c.save == save_id))
        connection.execute(t.saves.delete().where(t.saves.c.id == save_id))
    release(database, named)
    for number in count():
        with database.writing() as connection:
            if not fulltext.of(connection).compact(connection, begin=not number):
                break
        time.sleep(batches.PAUSE_SECONDS)
    database.give_back_space()


def drop_turns(database: Database, save_id: str, turn_ids: Sequence[int]) -> None:
    """Deletes turns, newest first, since a turn needs its parent. One that is not there is passed over."""

    def drop(turn_id: int, found: list[str] | None, connection: sa.Connection) -> None:
        mine = (t.turns.c.id == turn_id) & (t.turns.c.save == save_id)
        connection.execute(t.summaries.delete().where(t.summaries.c.turn.in_(sa.select(t.turns.c.id).where(mine))))
        if connection.execute(t.turns.delete().where(mine)).rowcount and found is not None:
            fulltext.of(connection).drop_turn(connection, save_id, turn_id, found)

    def steps() -> Iterator[Step]:
        for turn_id in sorted(turn_ids, reverse=True):
            found = None
            with database.reading() as connection, suppress(*states.DAMAGE):
                story = connection.scalar(sa.select(t.turns.c.story).where(t.turns.c.id == turn_id))
                found = fulltext.turn_terms(states.unpack_story(story or b"").searchable)
            yield Step(partial(drop, turn_id, found))

    batches.write(database, steps())


def release(database: Database, named: set[str] | None = None) -> None:
    """Erases the owner's files that nothing names, and likewise those indexed texts whose names were `named`."""
    with database.reading() as connection:
        held = connection.scalars(sa.select(t.holdings.c.name).where(t.holdings.c.owner == database.owner))
        candidates = [name for name in held if "/" not in name or _id_in(name) in (named or ())]
        unused = set(map(_id_in, candidates)) - _named_outside_turns(connection, database.owner)
    if unused:
        mine = sa.select(t.saves.c.id).where(t.saves.c.owner == database.owner)
        unused.difference_update(_named_by_turns(database, t.turns.c.save.in_(mine)))
    for name in (each for each in candidates if _id_in(each) in unused):
        if "/" in name:
            IndexedText(database, name).erase()
        else:
            # An import may have begun meanwhile, and found the file already there.
            release_file(database, name)


def release_file(database: Database, file_id: str) -> None:
    """Erases a file that no turn names, unless something else of the owner's does."""
    with database.writing() as connection:
        is_named = file_id in _named_outside_turns(connection, database.owner)
        rest = None if is_named else Files(database).forget(connection, file_id)
    drop_pieces(database, [rest] if rest else [])


def clear_remains(database: Database) -> None:
    """Removes what a crash left of anyone's imports and erasures."""
    long_ago = datetime.now(UTC) - _ABANDONED_AFTER
    unfinished = sa.select(t.saves.c.owner, t.saves.c.id).where(
        t.saves.c.head.is_(None), t.saves.c.deleted < long_ago.isoformat()
    )
    unowned = sa.select(t.pieces.c.upload).where(
        t.pieces.c.upload < upload_at(long_ago.timestamp()),
        t.pieces.c.upload.not_in(sa.select(t.files.c.rest).where(t.files.c.rest.is_not(None))),
    )
    with database.reading() as connection:
        saves, uploads = connection.execute(unfinished).all(), list(connection.scalars(unowned.distinct()))
    for owner, save_id in saves:
        with suppress(NotFound):  # Another worker has just done it.
            erase(database.of(owner), save_id)
    drop_pieces(database, uploads)


def _id_in(holding: str) -> str:
    return holding.rpartition("/")[2]


def _named_outside_turns(connection: sa.Connection, owner: str) -> set[str]:
    named = set(connection.scalars(sa.select(t.saves.c.picture).where(t.saves.c.owner == owner)))
    for column in (t.saves.c.setup, t.saves.c.notes, t.saves.c.attempt, t.characters.c.body, t.vault.c.value):
        for text in connection.scalars(sa.select(column).where(column.table.c.owner == owner, column.is_not(None))):
            named |= named_in(text.encode())
    return named


def _named_by_turns(database: Database, which: sa.ColumnElement[bool]) -> Iterator[str]:
    with database.reading() as connection:
        turn_ids = list(connection.scalars(sa.select(t.turns.c.id).where(which)))
    for at in range(0, len(turn_ids), _PAGE):
        query = sa.select(t.turns.c.story, t.turns.c.patch, t.turns.c.snapshot)
        with database.reading() as connection:
            rows = connection.execute(query.where(t.turns.c.id.in_(turn_ids[at : at + _PAGE]))).all()
        for packed in (each for row in rows for each in row if each):
            with suppress(*states.DAMAGE):
                yield from named_in(zlib.decompress(packed))


def _run(statement: sa.Delete, connection: sa.Connection) -> None:
    connection.execute(statement)
