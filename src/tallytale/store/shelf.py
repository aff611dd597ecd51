"""The list of saves: making, naming, deleting, restoring and erasing them."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa
from pydantic_core import to_json

from tallytale.core.errors import NotFound
from tallytale.core.vault import Upload
from tallytale.lang.catalog import tr
from tallytale.lang.plain import last_line
from tallytale.lang.text import Lang
from tallytale.store import erasing, states
from tallytale.store.batches import Step
from tallytale.store.cache import Cache
from tallytale.store.database import Database
from tallytale.store.files import split
from tallytale.store.new_save import NewSave
from tallytale.store.records import Listing, Notes, Story
from tallytale.store.states import DAMAGE, StoredState
from tallytale.store.tables import saves, turns
from tallytale.store.tree import Tree


@dataclass
class Start:
    """A new save. Each turn comes with its parent's place in the list, which `head` is a place in too."""

    name: str
    world: str
    lang: Lang
    seed: int
    setup: dict[str, Any]
    at: datetime
    turns: list[tuple[int | None, Story, StoredState]]
    head: int = 0
    notes: Notes = field(default_factory=Notes)
    picture: str = ""
    files: Sequence[Upload] = ()


class Shelf:
    def __init__(self, database: Database, cache: Cache) -> None:
        self._database, self._cache = database, cache
        self._mine = (saves.c.owner == database.owner) & (saves.c.head.is_not(None) | saves.c.deleted.is_(None))

    def tree(self, save_id: str) -> Tree:
        return Tree(self._database, save_id, self._cache)

    def create(self, start: Start) -> Tree:
        """Writes a new save, whole or not at all, and returns its tree."""
        save = NewSave(self._database)
        about = {name: getattr(start, name) for name in ("name", "world", "lang", "seed", "picture")}
        about |= {"setup": to_json(start.setup).decode(), "notes": start.notes.model_dump_json(exclude_defaults=True)}

        def steps() -> Iterator[Step]:
            for upload in start.files:
                yield from save.files.steps(upload.id, split(upload.data))
            for parent, story, state in start.turns:
                before = None if parent is None else start.turns[parent][2]
                columns = states.encode(before, state, save.depth_below(parent))
                yield save.turn(parent, story, columns | {"story": states.pack_story(story)})

        save.write(about | {"updated": start.at.isoformat()}, steps(), lambda: {"head": save.ids[start.head]})
        return self.tree(save.id)

    def listings(self, *, deleted: bool = False) -> list[Listing]:
        """Returns the owner's saves, most recently played first."""
        columns = (
            saves.c.id,
            saves.c.name,
            saves.c.world,
            saves.c.updated,
            saves.c.picture,
            turns.c.depth,
            turns.c.story,
        )
        query = (
            sa.select(*columns)
            .outerjoin(turns, turns.c.id == saves.c.head)
            .where(self._mine, saves.c.deleted.is_not(None) if deleted else saves.c.deleted.is_(None))
        )
        with self._database.reading() as connection:
            return [_listing(row) for row in connection.execute(query.order_by(saves.c.updated.desc()))]

    def setups(self, worlds: Collection[str]) -> dict[str, str]:
        """Returns the new-game options of each save of these worlds, as JSON, by the save's id."""
        query = sa.select(saves.c.id, saves.c.setup).where(self._mine, saves.c.world.in_(worlds))
        with self._database.reading() as connection:
            return {row.id: str(row.setup) for row in connection.execute(query)}

    def world_of(self, save_id: str) -> str:
        """Returns the id of a save's world, even if the save is deleted."""
        with self._database.reading() as connection:
            world: str | None = connection.scalar(sa.select(saves.c.world).where(self._mine, saves.c.id == save_id))
        if world is None:
            raise NotFound(tr("error.no_such_save"))
        return world

    def rename(self, save_id: str, name: str) -> None:
        self._update(save_id, name=name)

    def delete(self, save_id: str) -> None:
        """Hides a save, which `restore` can undo."""
        self._update(save_id, deleted=datetime.now(UTC).isoformat())

    def restore(self, save_id: str) -> None:
        self._update(save_id, deleted=None)

    def erase(self, save_id: str) -> None:
        """Erases a deleted save for good."""
        self.world_of(save_id)
        erasing.erase(self._database, save_id)

    def _update(self, save_id: str, **values: Any) -> None:
        with self._database.writing() as connection:
            if not connection.execute(saves.update().where(self._mine, saves.c.id == save_id).values(values)).rowcount:
                raise NotFound(tr("error.no_such_save"))


def _listing(row: Any) -> Listing:
    listing = Listing(id=row.id, name=str(row.name), world=str(row.world), updated=str(row.updated))
    try:
        story = states.unpack_story(row.story)
        listing.turns = int(row.depth) if story.own_number is None else story.own_number
        listing.picture = str(row.picture)
        listing.last_line = "" if story.off_story else last_line(story.prose or story.move.words, 140)
    except DAMAGE:
        listing.problem = tr("error.save_damaged")
    return listing
