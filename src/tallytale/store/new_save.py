"""Writes a save of any size. It is hidden until its last row is in, and erased if that never happens."""

import uuid
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from typing import Any

import sqlalchemy as sa

from tallytale.core.checkpoints import uninterrupted
from tallytale.core.errors import Conflict, TallytaleError
from tallytale.lang.catalog import tr
from tallytale.store import batches, erasing, fulltext, space
from tallytale.store.batches import Step
from tallytale.store.database import Database
from tallytale.store.files import Files
from tallytale.store.records import Story
from tallytale.store.tables import saves
from tallytale.store.tree import insert_turn


class NewSave:
    """Makes the steps of one save. Turns are known by their places in its order, and `ids` has those written so far."""

    def __init__(self, database: Database) -> None:
        self.id = uuid.uuid4().hex[:16]
        self.ids: list[int] = []
        self.depths: list[int] = []
        self.files = Files(database).adding()
        self._database = database

    def depth_below(self, parent: int | None) -> int:
        return 0 if parent is None else self.depths[parent] + 1

    def turn(self, parent: int | None, story: Story, columns: dict[str, Any]) -> Step:
        """Returns the step that writes one turn.

        `columns` are the row's packed parts. Like `parent`, their `prompts_base` is a place in the order.
        """
        self.depths.append(self.depth_below(parent))
        row = columns | {"save": self.id, "parent": parent, "depth": self.depths[-1]}
        return Step(partial(self._add_turn, row, fulltext.turn_terms(story.searchable)), space.size_of(row))

    def write(self, about: dict[str, Any], steps: Iterable[Step], ending: Callable[[], dict[str, Any]]) -> None:
        """Writes the save's row and runs the steps, and erases the save if one fails.

        `about` is the save's row. `ending` gives its head, and any other column that names a turn.
        """
        row = about | {"id": self.id, "owner": self._database.owner, "deleted": datetime.now(UTC).isoformat()}

        def everything() -> Iterator[Step]:
            yield Step(lambda connection: connection.execute(saves.insert(), row), len(row["setup"]))
            yield from steps
            yield Step(lambda connection: self._reveal(connection, ending()))

        try:
            with self.files:
                batches.write(self._database, everything())
        except BaseException:
            with suppress(TallytaleError), uninterrupted():
                erasing.erase(self._database, self.id)
            raise

    def _add_turn(self, row: dict[str, Any], found: list[str], connection: sa.Connection) -> None:
        links = {name: self.ids[row[name]] for name in ("parent", "prompts_base") if row.get(name) is not None}
        self.ids.append(insert_turn(connection, row | links, found))

    def _reveal(self, connection: sa.Connection, values: dict[str, Any]) -> None:
        if not all(Files(self._database).has(connection, each) for each in self.files.ids):
            raise Conflict(tr("error.erased_meanwhile"))
        connection.execute(saves.update().where(saves.c.id == self.id).values(**values, deleted=None))
        space.measure(connection, self.id)
        space.require(connection, self._database.owner)
