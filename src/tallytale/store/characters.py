"""The player's own characters. A game takes a copy, so changing one here changes no save."""

import uuid
from datetime import UTC, datetime

import sqlalchemy as sa

from tallytale.core.character import Character
from tallytale.core.errors import NotFound
from tallytale.lang.catalog import tr
from tallytale.store import space
from tallytale.store.database import Database
from tallytale.store.tables import characters


class Characters:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._mine = characters.c.owner == database.owner

    def all(self) -> dict[str, Character]:
        """Returns the owner's characters by id, oldest first."""
        with self._database.reading() as connection:
            rows = connection.execute(sa.select(characters).where(self._mine).order_by(characters.c.made))
            return {row.id: Character.model_validate_json(row.body) for row in rows}

    def add(self, character: Character) -> str:
        row = {"id": uuid.uuid4().hex[:16], "made": datetime.now(UTC).isoformat(), "body": character.model_dump_json()}
        with self._database.writing() as connection:
            connection.execute(characters.insert().values(row | {"owner": self._database.owner}))
            space.require(connection, self._database.owner)
        return row["id"]

    def replace(self, character_id: str, character: Character) -> None:
        self._change(characters.update().values(body=character.model_dump_json()), character_id)

    def delete(self, character_id: str) -> None:
        self._change(characters.delete(), character_id)

    def _change(self, statement: sa.Update | sa.Delete, character_id: str) -> None:
        with self._database.writing() as connection:
            if not connection.execute(statement.where(self._mine, characters.c.id == character_id)).rowcount:
                raise NotFound(tr("error.no_such_character"))
