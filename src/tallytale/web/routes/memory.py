"""The memory page: summaries, the player's notes, search and spending."""

from itertools import islice
from typing import Annotated, Literal

from fastapi import APIRouter
from pydantic import Field

from tallytale.core.memory import Memory
from tallytale.core.receipt import Record
from tallytale.lang.text import Text
from tallytale.memory.search import Search
from tallytale.memory.tiers import NAMES, Span
from tallytale.play.saves.own_summaries import set_summary
from tallytale.play.saves.pins import set_pins
from tallytale.store import ledger
from tallytale.store.records import Move, Notes, Summary
from tallytale.web.routes.play import Shown, shown
from tallytale.web.services import Body, OpenSave, TurnId

router = APIRouter(prefix="/saves/{save_id}")

_PAGE = 45
_HITS = 50


class SummaryView(Summary):
    """A summary as the memory page shows it. `in_use` says that the next prompt has it."""

    tier: str
    in_use: bool
    numbers: tuple[int, int]
    """Those of its first and last turns, as the player knows them."""


class MemoryPage(Record):
    """A page of a save's summaries, with its notes and memory settings.

    `summaries` are newest first, and `older` is the `upto` of the next page.
    The notes come without their pins and lore, which have routes of their own.
    """

    summaries: list[SummaryView]
    older: int | None
    working: bool
    error: Text | None
    notes: Notes
    settings: Memory


class Rewrite(Body):
    """New text for a summary. With no `text`, the model writes it again: the player's own only `over_own`."""

    turn: TurnId
    level: Literal[1, 2, 3, 4]
    text: str | None = None
    over_own: bool = False


class Found(Record):
    turn: int
    depth: int
    number: int
    passage: str
    move: Move
    passages: list[Shown]


class Quoted(Record):
    heading: str
    passage: str


class Results(Record):
    """`count` turns match in all. `marks` are the matches in these passages, as they are spelt there."""

    turns: list[Found]
    count: int
    marks: list[str]
    sources: list[Quoted]


@router.get("/memory", response_model_exclude={"notes": {"pins", "lore"}})
def page(session: OpenSave, upto: Annotated[int | None, Field(ge=0)] = None) -> MemoryPage:
    session.require_rewind()
    save = session.tree.save()
    branch = session.narrators_branch(save)
    used = [each for each in islice(branch.cover(), 4 * _PAGE) if isinstance(each, Summary)]
    newest = branch.head if upto is None else min(upto, branch.head)
    spans: list[Span] = [
        span for depth in range(newest, max(newest - _PAGE, 0), -1) for span in branch.tiers.ending_at(depth)
    ]
    listed = list(filter(None, map(branch.summary, spans)))
    listed += [each for each in used if upto is None and each not in listed]
    working, error = session.facilities.jobs.status(session.tree)
    return MemoryPage(
        summaries=[
            SummaryView(
                **dict(each),
                tier=NAMES[each.level],
                in_use=each in used,
                numbers=(branch.turn(each.first).number, branch.turn(each.last).number),
            )
            for each in listed
        ],
        older=newest - _PAGE if newest > _PAGE else None,
        working=working,
        error=error,
        notes=save.notes,
        settings=save.notes.memory or session.world.memory,
    )


@router.put("/summary", status_code=204)
def rewrite(body: Rewrite, session: OpenSave) -> None:
    session.require_rewind()
    set_summary(session, body.turn, body.level, body.text, over_own=body.over_own)


@router.get("/notes", response_model_exclude={"lore"})
def notes(session: OpenSave) -> Notes:
    return session.tree.save().notes


@router.patch("/notes", status_code=204)
def change_notes(body: Notes, session: OpenSave) -> None:
    """Changes the fields of a save's notes that are sent, and leaves the others."""
    session.require_rewind()
    save = session.tree.save()
    branch = session.branch(save)
    for turn in {pin.turn for pin in body.pins} - {pin.turn for pin in save.notes.pins}:
        if turn is not None and branch.depth_of(turn) is None:
            session.tree.turn(turn)
    with session.tree.changing_notes() as stored:
        if "pins" in body.model_fields_set:
            set_pins(stored, body.pins, branch)
        for name in body.model_fields_set - {"pins", "asides", "left"}:
            setattr(stored, name, getattr(body, name))


@router.get("/search")
def find(
    session: OpenSave, q: Annotated[str, Field(max_length=500)], start: Annotated[int, Field(ge=0)] = 0
) -> Results:
    """A page of the turns that match, from `start` among them. The first page also has the book's passages."""
    search = Search(session.branch(session.tree.save()), q)
    turns = [
        Found(
            turn=hit.turn.id,
            depth=hit.turn.depth,
            number=hit.turn.number,
            passage=hit.passage,
            move=hit.turn.move,
            passages=shown(hit.turn),
        )
        for hit in map(search.hit, search.depths[start : start + _HITS])
    ]
    sources = [Quoted(heading=at, passage=text) for at, text in ([] if start else session.search_sources(q))]
    marks = search.marks("\n".join([*(each.passage for each in turns), *(each.passage for each in sources)]))
    return Results(turns=turns, count=len(search.depths), sources=sources, marks=marks)


@router.get("/spending")
def spending(session: OpenSave) -> list[ledger.Spent]:
    return ledger.totals(session.tree)
