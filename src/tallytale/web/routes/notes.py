"""The lists in a save's notes: pins, lore and overrides. Each changes one entry at a time, so two tabs lose nothing."""

from typing import Annotated

from fastapi import APIRouter, Depends
from pydantic import Field

from tallytale.core.lore import LoreEntry
from tallytale.core.receipt import Record
from tallytale.lang.spellings import in_any_spelling
from tallytale.lang.text import clip
from tallytale.play.saves import lorebook, pins
from tallytale.store.records import Note, Pin
from tallytale.web.services import Body, OpenSave


def _has_notes(session: OpenSave) -> None:
    session.require_rewind()


router = APIRouter(prefix="/saves/{save_id}", dependencies=[Depends(_has_notes)])

_PAGE = 30
_EXCERPT, _LEAD = 300, 60

Place = Annotated[int, Field(ge=0, lt=2**31)]
Handle = Annotated[str, Field(pattern=r"^[0-9]{1,9}-[0-9a-f]{16}$")]


class PlacedPin(Record):
    pin: Pin
    place: int


class PinList(Record):
    """The pins that hold on the current branch, and those that only other branches have."""

    here: list[PlacedPin]
    elsewhere: list[PlacedPin]


class NewPin(Body):
    pin: Pin
    place: Place | None = None


class PinChange(Body):
    old: Pin
    new: Pin


class LoreLine(Record):
    """A lore entry as a list shows it. `excerpt` is its beginning, or the part that a search found."""

    handle: str
    title: str
    origin: str
    keys: str
    excerpt: str
    enabled: bool
    constant: bool


class LorePage(Record):
    """`total` entries are in the save, of which `found` match. This page begins at `start` among those."""

    entries: list[LoreLine]
    total: int
    found: int
    start: int
    page_size: int


class PlacedEntry(Body):
    entry: LoreEntry
    place: Place | None = None


class Override(Body):
    """With no `text`, the section `name` is the world's own again."""

    name: Annotated[str, Field(min_length=1, max_length=300)]
    text: Note | None = None


@router.get("/pins")
def list_pins(session: OpenSave) -> PinList:
    save = session.tree.save()
    branch = session.branch(save)
    behind = {(pin.text, pin.turn) for pin in pins.left_behind(save.notes.pins, branch)}
    placed = [PlacedPin(pin=pin, place=place) for place, pin in enumerate(save.notes.pins)]
    return PinList(
        here=[each for each in placed if pins.holds(each.pin, branch)],
        elsewhere=[each for each in placed if (each.pin.text, each.pin.turn) in behind],
    )


@router.post("/pins", status_code=204)
def add_pin(body: NewPin, session: OpenSave) -> None:
    pins.add_pin(session, body.pin, body.place)


@router.put("/pins", status_code=204)
def replace_pin(body: PinChange, session: OpenSave) -> None:
    pins.replace_pin(session, body.old, body.new)


@router.delete("/pins", status_code=204)
def remove_pin(body: Pin, session: OpenSave) -> None:
    pins.remove_pin(session, body)


@router.get("/lore")
def list_lore(session: OpenSave, q: Annotated[str, Field(max_length=200)] = "", start: Place = 0) -> LorePage:
    """A page of the entries that match. A `start` past their end gives the last page."""
    lore = session.tree.save().notes.lore
    places = lorebook.matching(lore, q)
    start = min(start, max(len(places) - 1, 0)) // _PAGE * _PAGE
    lines = [_line(lore[place], place, q) for place in places[start : start + _PAGE]]
    return LorePage(entries=lines, total=len(lore), found=len(places), start=start, page_size=_PAGE)


def _line(entry: LoreEntry, place: int, query: str) -> LoreLine:
    found = in_any_spelling(query.split()[0]).search(entry.content) if query.strip() else None
    skipped = found.start() - _LEAD if found and found.end() > _EXCERPT - _LEAD else 0
    return LoreLine(
        handle=lorebook.handle_of(entry, place),
        keys=clip(", ".join(entry.keys)),
        excerpt=clip(f"…{entry.content[skipped:]}" if skipped > 0 else entry.content, _EXCERPT),
        **entry.model_dump(include={"title", "origin", "enabled", "constant"}),
    )


@router.post("/lore")
def add_entry(body: PlacedEntry, session: OpenSave) -> int:
    """Answers with the entry's place."""
    return lorebook.add_entry(session.tree, body.entry, body.place)


@router.get("/lore/entry")
def read_entry(handle: Handle, session: OpenSave) -> LoreEntry:
    lore = session.tree.save().notes.lore
    return lore[lorebook.place_of(lore, handle)]


@router.put("/lore/entry", status_code=204)
def replace_entry(handle: Handle, body: LoreEntry, session: OpenSave) -> None:
    lorebook.replace_entry(session.tree, handle, body)


@router.delete("/lore/entry")
def remove_entry(handle: Handle, session: OpenSave) -> PlacedEntry:
    """Answers with what would put the entry back."""
    entry, place = lorebook.remove_entry(session.tree, handle)
    return PlacedEntry(entry=entry, place=place)


@router.put("/override", status_code=204)
def override(body: Override, session: OpenSave) -> None:
    with session.tree.changing_notes() as notes:
        if body.text is None:
            notes.overrides.pop(body.name, None)
        else:
            notes.overrides[body.name] = body.text
