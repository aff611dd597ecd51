"""A save's own lore, read a page at a time and changed one entry at a time.

An entry is named by a handle: its place, and a digest of what it says. So a page that has gone stale still finds an
entry that has moved, and cannot overwrite one that has changed.
"""

from hashlib import blake2b

from tallytale.core.errors import Conflict
from tallytale.core.lore import LoreEntry
from tallytale.lang.catalog import tr
from tallytale.lang.spellings import in_any_spelling
from tallytale.store.tree import Tree

_MOST_WORDS = 16


def handle_of(entry: LoreEntry, place: int) -> str:
    return f"{place}-{_digest(entry)}"


def matching(lore: list[LoreEntry], query: str) -> list[int]:
    """The places of the entries that hold every word of a query. Those that do so in their title or keys come first."""
    patterns = [in_any_spelling(word) for word in query.split()[:_MOST_WORDS]]
    named, others = [], []
    for place, entry in enumerate(lore):
        names = "\n".join((entry.title, *entry.keys, *entry.secondary_keys))
        missing = [pattern for pattern in patterns if not pattern.search(names)]
        if not missing:
            named.append(place)
        elif all(pattern.search(entry.content) for pattern in missing):
            others.append(place)
    return named + others


def place_of(lore: list[LoreEntry], handle: str) -> int:
    """Where an entry is now. Raises `Conflict` if it has been changed or removed."""
    was, _, digest = handle.partition("-")
    likely = int(was)
    for place in sorted(range(len(lore)), key=lambda each: abs(each - likely)):
        if _digest(lore[place]) == digest:
            return place
    raise Conflict(tr("keeping.lore_changed"))


def add_entry(tree: Tree, entry: LoreEntry, place: int | None = None) -> int:
    """Adds an entry at a place, or else at the end, and returns where it is. One that is there already stays so."""
    with tree.changing_notes() as notes:
        if entry not in notes.lore:
            notes.lore.insert(len(notes.lore) if place is None else place, entry)
        return notes.lore.index(entry)


def replace_entry(tree: Tree, handle: str, entry: LoreEntry) -> None:
    with tree.changing_notes() as notes:
        notes.lore[place_of(notes.lore, handle)] = entry


def remove_entry(tree: Tree, handle: str) -> tuple[LoreEntry, int]:
    """Removes an entry, and returns it with the place that it had."""
    with tree.changing_notes() as notes:
        place = place_of(notes.lore, handle)
        return notes.lore.pop(place), place


def _digest(entry: LoreEntry) -> str:
    return blake2b(entry.model_dump_json().encode(), digest_size=8).hexdigest()
