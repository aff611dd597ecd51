"""The list of saves: making, naming, deleting and restoring them."""

import uuid
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa
from pydantic_core import to_json

from tallytale.core.errors import NotFound
from tallytale.lang.catalog import tr
from tallytale.lang.text import Lang, clip
from tallytale.store.database import Database
from tallytale.store.records import Listing, Story
from tallytale.store.states import DAMAGE, StoredState
from tallytale.store.tables import saves, turns
from tallytale.store.tree import Tree, add_turn


class Shelf:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._branches: dict[str, list[int]] = {}

    def tree(self, save_id: str) -> Tree:
        return Tree(self._database, save_id, self._branches)

    def create(
        self, *, name: str, world: str, lang: Lang, seed: int, setup: dict[str, Any], opening: Story, state: StoredState
    ) -> Tree:
        save_id = uuid.uuid4().hex[:16]
        row = {"id": save_id, "name": name, "world": world, "lang": lang, "seed": seed, "notes": "{}"}
        with self._database.writing() as connection:
            connection.execute(
                saves.insert().values(**row, setup=to_json(setup).decode(), updated=opening.at.isoformat())
            )
            first = add_turn(connection, save_id, opening, None, None, state)
            connection.execute(saves.update().where(saves.c.id == save_id).values(head=first.id))
        return self.tree(save_id)

    def listings(self) -> list[Listing]:
        """Most recently played first."""
        columns = (saves.c.id, saves.c.name, saves.c.world, saves.c.updated, turns.c.depth, turns.c.story)
        query = sa.select(*columns).outerjoin(turns, turns.c.id == saves.c.head).where(saves.c.deleted.is_(None))
        with self._database.reading() as connection:
            return [_listing(row) for row in connection.execute(query.order_by(saves.c.updated.desc()))]

    def world_of(self, save_id: str) -> str:
        """Of a deleted save too."""
        with self._database.reading() as connection:
            world: str | None = connection.scalar(sa.select(saves.c.world).where(saves.c.id == save_id))
        if world is None:
            raise NotFound(tr("error.no_such_save"))
        return world

    def rename(self, save_id: str, name: str) -> None:
        self._update(save_id, name=name)

    def delete(self, save_id: str) -> None:
        """Only hides the save, so that `restore` can undo it."""
        self._update(save_id, deleted=datetime.now(UTC).isoformat())

    def restore(self, save_id: str) -> None:
        self._update(save_id, deleted=None)

    def _update(self, save_id: str, **values: Any) -> None:
        with self._database.writing() as connection:
            if not connection.execute(saves.update().where(saves.c.id == save_id).values(values)).rowcount:
                raise NotFound(tr("error.no_such_save"))


def _listing(row: Any) -> Listing:
    listing = Listing(id=row.id, name=str(row.name), world=str(row.world), updated=str(row.updated))
    try:
        story = Story.model_validate_json(row.story)
        listing.turns = int(row.depth)
        listing.last_line = clip((story.prose or story.move.words).rpartition("\n")[2], 140)
    except DAMAGE:
        listing.problem = tr("error.save_damaged")
    return listing
