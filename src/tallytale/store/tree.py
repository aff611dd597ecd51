"""One save's tree of turns. A turn commits whole or not at all, and is never changed afterwards."""

import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache
from typing import Any

import sqlalchemy as sa
from pydantic_core import from_json, to_json

from tallytale.core.checkpoints import checkpoint
from tallytale.core.errors import Conflict, NotFound, StoreError
from tallytale.core.request import Prompt
from tallytale.lang.catalog import tr
from tallytale.store import fulltext, prompts, space, states
from tallytale.store.cache import Cache
from tallytale.store.database import Database
from tallytale.store.prompts import Base
from tallytale.store.records import Attempt, Notes, PlayedTurn, Save, Story
from tallytale.store.states import StoredState
from tallytale.store.tables import saves, turns

_PAGE = 32
_LARGEST_ID = 2**31 - 1
# Building a statement takes longer than running it, so those that every turn needs are built once.
_THIS_SAVE = (saves.c.id == sa.bindparam("which"), saves.c.owner == sa.bindparam("whose"), saves.c.deleted.is_(None))
_SAVE = sa.select(saves).where(*_THIS_SAVE)
_CHANGE = saves.update().where(*_THIS_SAVE)
_CHANGE_AT_HEAD = _CHANGE.where(saves.c.head == sa.bindparam("expected"))
_INSERT = turns.insert().returning(turns.c.id)
_STORIES = sa.select(turns.c.id, turns.c.save, turns.c.parent, turns.c.depth, turns.c.story).where(
    turns.c.id.in_(sa.bindparam("ids", expanding=True))
)


class Tree:
    def __init__(self, database: Database, save_id: str, cache: Cache) -> None:
        self.cache = cache
        self.database = database
        self.id = save_id
        self._which: dict[str, Any] = {"which": save_id, "whose": database.owner}

    def save(self) -> Save:
        with self.reading() as connection:
            return self.read_save(connection)

    def read_save(self, connection: sa.Connection) -> Save:
        row = connection.execute(_SAVE, self._which).mappings().first()
        if row is None:
            raise NotFound(tr("error.no_such_save"))
        try:
            parts = {name: row[name] and from_json(row[name]) for name in ("setup", "notes", "attempt")}
            return Save.model_validate({**row, **parts})
        except states.DAMAGE as error:
            raise StoreError(tr("error.save_damaged")) from error

    def turn(self, turn_id: int) -> PlayedTurn:
        found = self.lineage(turn_id, 1) if 0 < turn_id <= _LARGEST_ID else []
        if not found and turn_id == self.save().head:
            raise StoreError(tr("error.save_damaged"))
        if not found:
            raise NotFound(tr("error.no_such_turn"))
        return found[0]

    def lineage(self, turn_id: int, count: int) -> list[PlayedTurn]:
        """A turn and its ancestors, newest first."""
        with self.reading() as connection:
            rows = self._ancestors(connection, turn_id, count, "story")
            if rows and len(rows) < min(count, rows[0].depth + 1):
                raise LookupError("a turn is missing")
            return [_played(row)[0] for row in rows]

    def shared(self, turn_id: int, likely: Sequence[int] = ()) -> PlayedTurn:
        """Returns a turn from the cache, which the caller must not change.

        On a miss, the turns that are `likely` to be asked for next are read too.
        """
        if kept := self.cache.turns.get((self.id, turn_id)):
            return kept[0]
        wanted = [turn_id, *(each for each in likely if not self.cache.turns.get((self.id, each)))]
        with self.reading() as connection:
            rows = connection.execute(_STORIES, {"ids": wanted}).all()
            mine = (row for row in rows if row.save == self.id)
            return {row.id: self.cache.turns.put((self.id, row.id), _played(row)) for row in mine}[turn_id][0]

    def ids(self, turn_id: int) -> list[int]:
        """Returns the ids from the opening to this turn.

        Turns never change, so the last answer is reused as far as it agrees.
        """
        known = self.cache.branches.get(self.id) or []
        if known[-1:] == [turn_id]:
            return known
        newer: list[int] = []
        count = 4
        older: int | None = turn_id
        with self.reading() as connection:
            while older is not None:
                rows = self._ancestors(connection, older, count)
                joint = next((row for row in rows if known[row.depth : row.depth + 1] == [row.id]), None)
                newer += [row.id for row in rows if joint is None or row.depth > joint.depth]
                start, count, older = (
                    known[: joint.depth + 1] if joint else [],
                    count * 16,
                    None if joint else rows[-1].parent,
                )
        return self.cache.branches.put(self.id, start + newer[::-1])

    def outline(self) -> list[tuple[int, int | None]]:
        """Every turn's id and parent, oldest first."""
        query = sa.select(turns.c.id, turns.c.parent).where(turns.c.save == self.id).order_by(turns.c.id)
        with self.reading() as connection:
            return [(row.id, row.parent) for row in connection.execute(query)]

    def prompts(self, turn_id: int) -> list[Prompt]:
        with self.reading() as connection:
            return prompts.read(connection, self.id, turn_id)

    @contextmanager
    def changing_notes(self) -> Iterator[Notes]:
        with self.database.writing() as connection:
            notes = self.read_save(connection).notes
            before = len(notes.model_dump_json(exclude_defaults=True))
            yield notes
            written = notes.model_dump_json(exclude_defaults=True)
            if len(written) > before:
                space.require(connection, self.database.owner, len(written) - before)
            connection.execute(_CHANGE, self._which | {"notes": written})
            space.add(connection, self.id, len(written) - before)

    def walk_back(self, turn_id: int | None) -> Iterator[PlayedTurn]:
        """The whole branch, newest first, read a page at a time."""
        while turn_id is not None and (page := self.lineage(turn_id, _PAGE)):
            checkpoint()
            yield from page
            turn_id = page[-1].parent

    def state(self, turn_id: int) -> StoredState:
        """Returns the state after a turn.

        It is replayed from its parent's if that is cached, and else from the last snapshot.
        """
        if kept := self.cache.states.get((self.id, turn_id)):
            return StoredState(from_json(kept[0]), kept[1])
        columns = ("patch", "snapshot", "state_version", "checksum")
        with self.reading() as connection:
            rows = self._ancestors(connection, turn_id, 1, *columns)
            parents = self.cache.states.get((self.id, rows[0].parent))
            if rows[0].snapshot is None and parents is None:
                rows = self._ancestors(connection, turn_id, states.SNAPSHOT_EVERY, *columns)
                rows = rows[[row.snapshot is not None for row in rows].index(True) :: -1]
            state = states.replay(rows, parents and from_json(parents[0]))
        self.cache.states.put((self.id, turn_id), (to_json(state.value), state.version))
        return state

    def children(self, parents: Sequence[int | None]) -> dict[int | None, list[int]]:
        """Each turn's alternatives for what came next, oldest first. The openings are the children of None."""
        found: dict[int | None, list[int]] = {parent: [] for parent in parents}
        below = turns.c.parent.in_([parent for parent in parents if parent is not None])
        openings = turns.c.parent.is_(None) & (turns.c.save == self.id)
        query = sa.select(turns.c.parent, turns.c.id).where(below | openings if None in parents else below)
        with self.reading() as connection:
            for parent, child in connection.execute(query.order_by(turns.c.id)):
                found[parent].append(child)
        return found

    def newest_below(self, turn_id: int) -> int:
        """The last turn played on any branch that passes through this one."""
        below = subtree(self.turn(turn_id).id)
        with self.reading() as connection:
            return int(connection.execute(sa.select(sa.func.max(below.c.id))).scalar_one())

    def has_played(self, request: str) -> bool:
        """Whether a request has already made its turn."""
        with self.reading() as connection:
            query = sa.select(turns.c.id).where(turns.c.save == self.id, turns.c.request == request)
            return connection.scalar(query) is not None

    def commit(
        self,
        story: Story,
        parent: PlayedTurn | None,
        before: StoredState | None,
        after: StoredState,
        *,
        head: int,
        request: str | None = None,
        asked: Sequence[Prompt] = (),
    ) -> PlayedTurn:
        """Add a turn and make it the head, if the head is still `head`."""
        place = {"parent": parent.id, "depth": parent.depth + 1} if parent else {"parent": None, "depth": 0}
        row = {"save": self.id, "request": request, "story": (told := states.pack_story(story)), **place}
        row |= states.encode(before, after, place["depth"] or 0)
        (outline, long), base = prompts.outline_of(asked), None
        if outline:
            columns, base = prompts.pack(outline, self._base(parent), told)
            row |= columns
        found = fulltext.turn_terms(story.searchable)
        # A correction is often made so that the failed turn can then be tried again.
        cleared = {} if story.move.correction else {"attempt": None}
        with self.database.writing() as connection:
            self.update(connection, head, updated=story.at.isoformat(), **cleared)
            turn_id = insert_turn(connection, row, found)
            self.update(connection, head, head=turn_id)
            space.add_turn(connection, self.id, turn_id)
            if new := prompts.packed_texts(prompts.unknown(connection, self.id, long)):
                prompts.keep(connection, self.id, new)
                space.add(connection, self.id, sum(map(len, new.values())))
        if base:
            self.cache.bases.put(self.id, replace(base, turn=turn_id))
        return PlayedTurn.model_validate({**dict(story), **place, "id": turn_id})

    def _base(self, parent: PlayedTurn | None) -> Base | None:
        """Returns what the next turn's prompts are compressed against."""
        base = self.cache.bases.get(self.id)
        if base is None and parent:
            # Prompts are only for the inspector, so damage to old ones must not end a game.
            with self.database.reading() as connection, suppress(*states.DAMAGE):
                base = prompts.read_base(connection, self.id, parent.id)
        return base

    def require_space(self) -> None:
        """Raises `Refused` if the owner's quota of space is used up."""
        with self.database.reading() as connection:
            space.require(connection, self.database.owner)

    def move_head(self, target: int, *, head: int) -> None:
        with self.database.writing() as connection:
            self.update(connection, head, head=target)

    def keep_attempt(self, attempt: Attempt | None) -> None:
        with self.database.writing() as connection:
            connection.execute(_CHANGE, self._which | {"attempt": attempt and attempt.model_dump_json()})

    def update(self, connection: sa.Connection, expected: int, **values: Any) -> None:
        """Change the save, if its head is the `expected` one."""
        if not connection.execute(_CHANGE_AT_HEAD, self._which | values | {"expected": expected}).rowcount:
            raise Conflict(tr("error.stale"))

    def _ancestors(self, connection: sa.Connection, turn_id: int, count: int, *columns: str) -> Sequence[sa.Row[Any]]:
        return connection.execute(_ancestry(columns), {"turn": turn_id, "save": self.id, "count": count}).all()

    @contextmanager
    def reading(self, *, snapshot: bool = False) -> Iterator[sa.Connection]:
        with self.database.reading(snapshot=snapshot) as connection:
            try:
                yield connection
            except states.DAMAGE as error:
                raise StoreError(tr("error.save_damaged")) from error


def _played(row: Any) -> tuple[PlayedTurn, int]:
    """Returns a row as a turn, and the length of its story's JSON in bytes."""
    told = zlib.decompress(row.story)
    return PlayedTurn(id=row.id, parent=row.parent, depth=row.depth, **from_json(told)), len(told)


@cache
def _ancestry(columns: tuple[str, ...]) -> sa.Select[Any]:
    first = sa.select(turns.c.id, turns.c.parent, sa.literal_column("1", sa.Integer).label("nth"))
    chain = first.where(turns.c.id == sa.bindparam("turn"), turns.c.save == sa.bindparam("save")).cte(recursive=True)
    older = sa.select(turns.c.id, turns.c.parent, chain.c.nth + 1).join(chain, turns.c.id == chain.c.parent)
    chain = chain.union_all(older.where(chain.c.nth < sa.bindparam("count")))
    wanted = sa.select(turns.c.id, turns.c.parent, turns.c.depth, *(turns.c[name] for name in columns))
    return wanted.join(chain, turns.c.id == chain.c.id).order_by(chain.c.nth)


def subtree(turn_id: int) -> sa.CTE:
    """The ids of a turn and of every turn after it, on all branches."""
    below = sa.select(turns.c.id).where(turns.c.id == turn_id).cte(recursive=True)
    return below.union_all(sa.select(turns.c.id).join(below, turns.c.parent == below.c.id))


def insert_turn(connection: sa.Connection, row: Mapping[str, Any], found: Sequence[str]) -> int:
    """Adds a turn's row, with its terms for search, and gives its id."""
    turn_id: int = connection.execute(_INSERT, row).scalar_one()
    fulltext.of(connection).add_turn(connection, row["save"], turn_id, found)
    return turn_id
