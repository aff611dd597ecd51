"""A save as one versioned file, with every branch. It holds no settings, and so no key."""

import re
import uuid
from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Any, Literal

import jsonpatch
import sqlalchemy as sa
from pydantic import Base64Bytes, Field, NonNegativeInt
from pydantic_core import from_json, to_json

from tallytale.core.receipt import Record, Usage
from tallytale.core.values import Json
from tallytale.core.vault import File, Upload
from tallytale.lang.text import Lang
from tallytale.store import index, prompts, states, summaries
from tallytale.store import tables as t
from tallytale.store.database import Database
from tallytale.store.records import Attempt, Notes, Story, Summary
from tallytale.store.tree import Tree
from tallytale.store.vault import keep_file, read_file

FORMAT, VERSION = "tallytale-save", 1
_FILE_ID = re.compile(r'"([0-9a-f]{32})["/]')


class ArchivedTurn(Record):
    """Turns are numbered by their place in the file, and a parent comes before its children."""

    parent: NonNegativeInt | None
    story: Story
    patch: list[dict[str, Any]]
    snapshot: list[Any] = []
    """The whole state as its one item, if the turn has one."""
    state_version: Annotated[int, Field(ge=1, lt=2**31)]
    checksum: str
    prompts: list[dict[str, Any]] = []


class Payment(Usage):
    at: str
    role: str
    model: str
    money: float | None


class Archive(Record):
    format: Literal["tallytale-save"]
    version: int
    name: str
    world: str
    lang: Lang
    seed: Annotated[int, Field(gt=-(2**63), lt=2**63)]
    setup: dict[str, Any]
    updated: datetime
    notes: Notes
    attempt: Attempt | None
    head: NonNegativeInt
    turns: list[ArchivedTurn]
    summaries: list[Summary]
    texts: dict[str, str]
    spending: list[Payment]
    files: list[Base64Bytes] = []
    """Those whose ids stand anywhere in the save."""
    picture: File = ""


def export(tree: Tree) -> Archive:
    with tree.reading(snapshot=True) as connection:
        save = tree.read_save(connection)
        rows = connection.execute(sa.select(t.turns).where(t.turns.c.save == tree.id).order_by(t.turns.c.id)).all()
        place = {row.id: number for number, row in enumerate(rows)}
        mine = t.summaries.c.turn.in_(sa.select(t.turns.c.id).where(t.turns.c.save == tree.id))
        kept = sorted(summaries.read(connection, mine), key=lambda each: (each.turn, each.level, each.first))
        outlines, texts = _outlines(connection, tree.id, rows)
        paid = connection.execute(sa.select(t.spending).where(t.spending.c.save == tree.id).order_by(t.spending.c.id))
        packed = Archive(
            format="tallytale-save",
            version=VERSION,
            **save.model_dump(exclude={"id", "head", "notes", "attempt"}),
            notes=_renumbered(save.notes, place),
            attempt=save.attempt and save.attempt.model_copy(update={"instead_of": place.get(save.attempt.instead_of)}),
            head=place[save.head],
            turns=[_archived(row, place, outlines.get(row.id, [])) for row in rows],
            summaries=[each.model_copy(update={"turn": place[each.turn]}) for each in kept],
            texts=texts,
            spending=[Payment.model_validate(dict(row)) for row in paid.mappings()],
        )
        named = _FILE_ID.findall(packed.model_dump_json(exclude={"texts"}))
        bodies = (read_file(connection, tree.database.owner, each) for each in sorted(set(named)))
        packed.files = list(filter(None, bodies))
        return packed


def _outlines(connection: sa.Connection, save_id: str, rows: Sequence[Any]) -> tuple[dict[int, Json], dict[str, str]]:
    """Each turn's prompts with a key in place of every text, and the texts."""
    outlines: dict[int, Json] = {}
    keys: dict[str, str] = {}
    long: set[str] = set()
    last = None
    for row in (row for row in rows if row.prompts):
        if row.prompts_base is None or last is None or last.turn != row.prompts_base:
            last = row.prompts_base and prompts.read_base(connection, save_id, row.prompts_base)
        last = prompts.follow(row, last)
        outlines[row.id] = from_json(last.outline)
        for holder, name in prompts.places(outlines[row.id]):
            if isinstance(text := holder[name], list):
                long.add(key := text[0])
            else:
                key = keys.get(text) or keys.setdefault(text, prompts.key_of(text))
            holder[name] = key
    texts = {key: text for text, key in keys.items()} | prompts.long_texts(connection, save_id, list(long))
    return outlines, dict(sorted(texts.items()))


def _archived(row: Any, place: dict[int, int], outline: Json) -> ArchivedTurn:
    return ArchivedTurn(
        parent=None if row.parent is None else place[row.parent],
        story=states.unpack_story(row.story),
        patch=states.unpack(row.patch),
        snapshot=[states.unpack(row.snapshot)] if row.snapshot else [],
        state_version=row.state_version,
        checksum=row.checksum,
        prompts=outline,
    )


def _renumbered(notes: Notes, numbers: dict[int, int]) -> Notes:
    pins = [pin if pin.turn is None else pin.model_copy(update={"turn": numbers[pin.turn]}) for pin in notes.pins]
    return notes.model_copy(update={"pins": pins})


def verify(archive: Archive) -> Json:
    """Replay every turn against its checksum, and give the head's state. Raises one of `states.DAMAGE`."""
    children = Counter(turn.parent for turn in archive.turns)
    open_states: dict[int, tuple[bytes, int]] = {}
    for number, turn in enumerate(archive.turns):
        before, since = (b"null", states.SNAPSHOT_EVERY) if turn.parent is None else open_states[turn.parent]
        children[turn.parent] -= 1
        if turn.parent is not None and not children[turn.parent] and turn.parent != archive.head:
            del open_states[turn.parent]
        # Ours are only ever these three, and `copy` could double a state with every line.
        if any(operation["op"] not in ("add", "remove", "replace") for operation in turn.patch):
            raise ValueError("operation")
        if any(holder[name] not in archive.texts for holder, name in prompts.places(turn.prompts)):
            raise ValueError("prompt")
        since = 0 if turn.snapshot else since + 1
        state = (
            turn.snapshot[0]
            if turn.snapshot
            else jsonpatch.apply_patch(from_json(before), from_json(to_json(turn.patch)), in_place=True)
        )
        if states.checksum(state) != turn.checksum or since >= states.SNAPSHOT_EVERY:
            raise ValueError("checksum")
        if children[number] or number == archive.head:
            open_states[number] = to_json(state), since
    return from_json(open_states[archive.head][0])


def restore(database: Database, archive: Archive) -> str:
    """Add a verified archive as a new save, whole or not at all. Raises one of `states.DAMAGE`."""
    save_id = uuid.uuid4().hex[:16]
    about = archive.model_dump(mode="json", include={"name", "world", "lang", "seed", "updated", "picture"})
    ids: dict[int, int] = {}
    depths: list[int] = []
    base = None
    with database.writing() as connection:
        connection.execute(
            t.saves.insert().values(
                id=save_id, owner=database.owner, setup=to_json(archive.setup).decode(), notes="{}", **about
            )
        )
        # Short texts keep their keys too: written out, a small file could ask for one of them a million times.
        stored = dict(zip(archive.texts, prompts.keep(connection, save_id, list(archive.texts.values())), strict=True))
        for number, turn in enumerate(archive.turns):
            depths.append(0 if turn.parent is None else depths[turn.parent] + 1)
            row = {"save": save_id, "parent": None if turn.parent is None else ids[turn.parent], "depth": depths[-1]}
            outline = from_json(to_json(turn.prompts))
            for holder, name in prompts.places(outline):
                holder[name] = stored[holder[name]]
            ids[number], base = prompts.insert_turn(connection, row | _columns(turn), outline, base)
            index.add(connection, save_id, ids[number], turn.story.searchable)
        for summary in {(each.turn, each.level, each.first): each for each in archive.summaries}.values():
            if summary.last != depths[summary.turn] or summary.first > summary.last:
                raise ValueError("summary")
            summaries.insert(connection, summary, ids[summary.turn])
        for data in archive.files:
            keep_file(connection, database.owner, Upload("", data))
        for payment in archive.spending:
            connection.execute(t.spending.insert(), payment.model_dump() | {"save": save_id})
        attempt = archive.attempt
        if attempt and attempt.instead_of is not None:
            attempt = attempt.model_copy(update={"instead_of": ids[attempt.instead_of]})
        notes = _renumbered(archive.notes, ids).model_dump_json(exclude_defaults=True)
        values = {"head": ids[archive.head], "notes": notes, "attempt": attempt and attempt.model_dump_json()}
        connection.execute(t.saves.update().where(t.saves.c.id == save_id).values(values))
    return save_id


def _columns(turn: ArchivedTurn) -> dict[str, Any]:
    return {
        "story": states.pack_story(turn.story),
        "patch": states.pack(turn.patch),
        "snapshot": states.pack(turn.snapshot[0]) if turn.snapshot else None,
        "state_version": turn.state_version,
        "checksum": turn.checksum,
    }
