"""The list of an owner's own settings. Each is a stored file, which the list keeps from being erased."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from tallytale.core.errors import NotFound, Refused
from tallytale.core.receipt import Record
from tallytale.core.vault import Upload
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text
from tallytale.store.database import Database
from tallytale.store.erasing import release_file
from tallytale.store.vault import ENGINE, StoredVault

MOST = 200
_KEY = "own_settings"
_UNDO_SECONDS = 3600


class Entry(Record):
    """A line of the list. `id` is its file's, and `deleted` is when that was."""

    id: str
    world: str
    title: Text
    blurb: Text
    deleted: float | None = None


class OwnSettings:
    def __init__(self, database: Database) -> None:
        self._database, self._vault = database, StoredVault(database, ENGINE)

    def of(self, world: str) -> list[Entry]:
        """Returns those for one world, oldest first."""
        entries = map(Entry.model_validate, (self._vault.get(_KEY) or {}).values())
        return [each for each in entries if each.world == world and each.deleted is None]

    def add(self, entry: Entry, file: Upload, instead_of: str = "") -> None:
        """Stores a setting and lists it, in the place of another if that is still listed."""
        self._vault.keep(file)
        try:
            with self._changing() as entries:
                order = [entry.id if key == instead_of else key for key in (*entries, entry.id)]
                kept = {key: entry if key == entry.id else entries[key] for key in order}
                if sum(each.deleted is None for each in kept.values()) > MOST:
                    raise Refused(tr("setting.full", most=MOST))
                entries.clear()
                entries.update(kept)
        except Refused:
            release_file(self._database, file.id)
            raise
        # Until it was listed nothing named the file, so an erasure may have taken it.
        self._vault.keep(file)

    def delete(self, file_id: str) -> None:
        """Hides a setting, which `restore` can undo for an hour. The first change after that frees its space."""
        self._mark(file_id, time.time())

    def restore(self, file_id: str) -> None:
        self._mark(file_id, None)

    def _mark(self, file_id: str, deleted: float | None) -> None:
        with self._changing() as entries:
            if file_id not in entries:
                raise NotFound(tr("setting.not_held"))
            entries[file_id].deleted = deleted

    @contextmanager
    def _changing(self) -> Iterator[dict[str, Entry]]:
        with self._vault.changing(_KEY) as stored:
            before = set(stored)
            entries = {key: Entry.model_validate(each) for key, each in stored.items()}
            yield entries
            stored.clear()
            for key, each in entries.items():
                if each.deleted is None or time.time() - each.deleted < _UNDO_SECONDS:
                    stored[key] = each.model_dump(mode="json")
        for file_id in before - set(stored):
            release_file(self._database, file_id)
