"""A backup is a copy of the store in a SQLite file, with the data folder's YAML worlds in a vault of their own."""

from base64 import b64encode
from contextlib import closing
from pathlib import Path
from typing import Annotated

import sqlalchemy as sa
from pydantic import Base64Bytes, Field, TypeAdapter, ValidationError

from tallytale.core.errors import Refused
from tallytale.lang.catalog import tr
from tallytale.play.host.registry import Registry
from tallytale.store.copying import copy
from tallytale.store.database import EVERYONE, Database
from tallytale.store.tables import saves
from tallytale.store.vault import ENGINE, StoredVault
from tallytale.yaml_worlds.source import WorldFiles

_FolderName = Annotated[str, Field(pattern=r"^[^./\\:\x00][^/\\:\x00]*$")]
_WORLDS = TypeAdapter(dict[_FolderName, dict[str, Base64Bytes]])


def back_up(database: Database, worlds: Registry, file: Path) -> dict[str, int]:
    """Writes a backup, and returns the count of each table's rows and of the `worlds`.

    Raises `Refused` if there is nothing to copy.
    """
    with closing(Database(file)) as target:
        counts, contents = copy(database, target), worlds.contents()
        written = {
            name: {each: b64encode(data).decode() for each, data in files.items()} for name, files in contents.items()
        }
        _vault(target).put("worlds", written)
    if not any(counts.values()) and not contents:
        raise Refused(tr("account.nothing_to_copy", place=database.backend.place))
    return counts | {"worlds": len(contents)}


def restore(backup: Database, database: Database, worlds: Registry) -> dict[str, int]:
    """Copies a backup's rows and worlds into an empty store, whole or not at all, and returns their counts."""
    try:
        contents = _WORLDS.validate_python(_vault(backup).get("worlds") or {})
    except ValidationError:
        raise Refused(tr("file.not_a_backup")) from None
    with worlds.restoring({name: WorldFiles(dict(files)) for name, files in contents.items()}):
        return copy(backup, database) | {"worlds": len(contents)}


def missing_worlds(database: Database, worlds: Registry) -> list[str]:
    """Returns the worlds that somebody's save needs, and that are neither installed nor in the data folder."""
    with database.reading() as connection:
        used = set(connection.scalars(sa.select(saves.c.world).where(saves.c.deleted.is_(None)).distinct()))
    return sorted(used - {*worlds.contents(), *(name for name in worlds.ids() if not worlds.folder_of(name))})


def _vault(backup: Database) -> StoredVault:
    return StoredVault(backup.of(EVERYONE), ENGINE)
