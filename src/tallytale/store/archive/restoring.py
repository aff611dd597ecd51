"""Makes a new save of a file's items, replaying every turn against its checksum on the way."""

import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from operator import attrgetter, itemgetter
from typing import Any

import sqlalchemy as sa
from cachetools import LRUCache
from pydantic_core import from_json, to_json

from tallytale.core.values import Json
from tallytale.store import prompts, states, summaries, tables as t
from tallytale.store.archive.format import ArchivedTurn, FilePiece, Header, Payment, renumbered
from tallytale.store.archive.reading import Items
from tallytale.store.batches import Step
from tallytale.store.database import Database
from tallytale.store.new_save import NewSave
from tallytale.store.records import Story, Summary
from tallytale.store.states import StoredState

_STATES_AT_HAND = 8
_STORY_KEYS = {field.serialization_alias or name for name, field in Story.model_fields.items()}


def restore(database: Database, header: Header, items: Items, world_for: Callable[[StoredState], str]) -> str:
    """Makes a save of a file's items, whole or not at all, and returns its id.

    Raises one of `states.DAMAGE`. Once all has been read, `world_for` is given the head's state. It may refuse that, or
    else names the save's world.
    """
    save = NewSave(database)
    reader = _Reader(save)
    about = header.model_dump(mode="json", include={"name", "world", "lang", "seed", "updated", "picture"})
    about |= {"setup": to_json(header.setup).decode(), "notes": header.notes.model_dump_json(exclude_defaults=True)}
    last: dict[str, Any] = {}

    def steps() -> Iterator[Step]:
        for section, found in groupby(items, itemgetter(0)):
            yield from getattr(reader, section)(item for _, item in found)
        renumbered(header.notes, header.attempt, range(len(save.depths)))
        last["world"] = world_for(reader.state(header.head))

    def ending() -> dict[str, Any]:
        notes, attempt = renumbered(header.notes, header.attempt, save.ids)
        named = {
            "notes": notes.model_dump_json(exclude_defaults=True),
            "attempt": attempt and attempt.model_dump_json(),
        }
        return last | named | {"head": save.ids[header.head]}

    save.write(about, steps(), ending)
    return save.id


@dataclass(frozen=True)
class _Row:
    """What replaying needs of a turn. `since` counts the turns after the last snapshot."""

    parent: int | None
    patch: bytes
    snapshot: bytes | None
    state_version: int
    checksum: str
    since: int


class _Reader:
    """Turns a file's items into write steps. Each section has a method, which also checks its items."""

    def __init__(self, save: NewSave) -> None:
        self._save = save
        self._rows: list[_Row] = []
        self._states = LRUCache[str, bytes](_STATES_AT_HAND)
        self._bases: set[int] = set()

    def state(self, number: int) -> StoredState:
        """Returns a turn's state, replayed from the nearest state at hand and checked against its checksum."""
        chain, row = [], self._rows[number]
        while True:
            chain.append(row)
            if row.snapshot is not None or row.parent is None:
                return states.replay(chain[::-1])
            row = self._rows[row.parent]
            if kept := self._states.get(row.checksum):
                return states.replay(chain[::-1], from_json(kept))

    def turns(self, items: Iterable[Json]) -> Iterator[Step]:
        for turn in map(ArchivedTurn.model_validate, items):
            if not turn.story.keys() <= _STORY_KEYS:
                raise ValueError("story")
            story, row = to_json(turn.story), self._verified(turn)
            columns = {name: getattr(row, name) for name in ("patch", "snapshot", "state_version", "checksum")}
            columns |= {"story": zlib.compress(story)}
            # A story that was edited in the file can no longer unpack the prompts that were packed against it.
            if (packed := turn.prompts) and (packed.base is None or packed.base in self._bases):
                columns |= {"prompts": packed.data, "prompts_base": packed.base}
                if packed.story_crc == zlib.crc32(story):
                    self._bases.add(len(self._rows) - 1)
            yield self._save.turn(turn.parent, Story.model_validate_json(story), columns)

    def _verified(self, turn: ArchivedTurn) -> _Row:
        parent = None if turn.parent is None else self._rows[turn.parent]
        since = parent.since + 1 if parent else states.SNAPSHOT_EVERY
        snapshot, since = (states.pack(turn.snapshot[0]), 0) if turn.snapshot else (None, since)
        # Ours are only ever these three, and `copy` could double a state with every line.
        if since >= states.SNAPSHOT_EVERY or any(each["op"] not in ("add", "remove", "replace") for each in turn.patch):
            raise ValueError("patch")
        row = _Row(turn.parent, states.pack(turn.patch), snapshot, turn.state_version, turn.checksum, since)
        self._rows.append(row)
        if snapshot or turn.patch or not parent or parent.checksum != turn.checksum:
            self._states[row.checksum] = to_json(self.state(len(self._rows) - 1).value)
        return row

    def summaries(self, items: Iterable[Json]) -> Iterator[Step]:
        seen = set()
        for summary in map(Summary.model_validate, items):
            if summary.last != self._save.depths[summary.turn] or summary.first > summary.last:
                raise ValueError("summary")
            if (key := (summary.turn, summary.level, summary.first)) not in seen:
                seen.add(key)
                yield Step(partial(self._add_summary, summary), len(summary.text) // 2)

    def _add_summary(self, summary: Summary, connection: sa.Connection) -> None:
        summaries.insert(connection, summary, self._save.ids[summary.turn])

    def texts(self, items: Iterable[Json]) -> Iterator[Step]:
        for text in items:
            if not isinstance(text, str):
                raise TypeError("text")
            packed = prompts.packed_texts([text])
            yield Step(partial(prompts.keep, save_id=self._save.id, packed=packed), sum(map(len, packed.values())))

    def spending(self, items: Iterable[Json]) -> Iterator[Step]:
        for payment in map(Payment.model_validate, items):
            yield Step(partial(self._add_payment, payment), len(payment.role) + len(payment.model))

    def _add_payment(self, payment: Payment, connection: sa.Connection) -> None:
        connection.execute(t.spending.insert(), payment.model_dump() | {"save": self._save.id})

    def files(self, items: Iterable[Json]) -> Iterator[Step]:
        for file_id, pieces in groupby(map(FilePiece.model_validate, items), attrgetter("id")):
            yield from self._save.files.steps(file_id, (piece.data for piece in pieces))
