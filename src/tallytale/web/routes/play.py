"""The play screen: reading a save, making moves, and following a turn as it streams."""

from typing import Annotated, Any

from fastapi import APIRouter, Header, Request
from fastapi.responses import StreamingResponse
from pydantic import Field

from tallytale.core.forms import Form
from tallytale.core.panels import Action, Panel
from tallytale.core.receipt import Receipt, Record
from tallytale.lang.text import Lang, Text
from tallytale.play.books.wording import for_player
from tallytale.play.files.export import card_file
from tallytale.play.saves.endings import WayBack, has_ended, way_back
from tallytale.play.saves.onward import onward
from tallytale.play.saves.pins import pinned_turns
from tallytale.play.saves.session import Session
from tallytale.play.saves.steering import waiting_directions
from tallytale.play.stage.channel import StreamEvent
from tallytale.store.records import Aside, Attempt, Move, PlayedTurn
from tallytale.web.routes.library import WorldCard, card_of
from tallytale.web.services import App, Body, OpenSave, Server, TurnId
from tallytale.web.streams import while_admitted

router = APIRouter(prefix="/saves/{save_id}")

_PAGE = 30


class Shown(Record):
    by_rules: bool
    """Whether the rules wrote it, or had it written to make the story true."""
    speaker: str
    prose: str


class Unanswered(Record):
    """A speaker whose call failed, and who can be asked again."""

    speaker: str
    error: Text


class TurnView(Record):
    """A turn as the player may see it: no hidden call, raw reply or reasoning."""

    id: int
    parent: int | None
    depth: int
    number: int
    move: Move
    passages: list[Shown]
    unanswered: list[Unanswered]
    receipt: Receipt
    alternatives: list[int]
    off_story: bool
    is_cut: bool
    note: str
    asides: list[Aside]


class AttemptView(Record):
    """A failed move, without the raw replies. If it `can_be_finished`, the move `go_on` does that."""

    move: Move
    instead_of: int | None
    reply: str | None
    only: str | None
    note: str
    finishes: bool
    prose: str
    error: Text | None
    can_be_finished: bool


class GameView(Record):
    """All that the play screen shows of a save.

    `cursor` is where to follow the event stream from. `ahead` says that a rewind left turns after the head.
    `directions` are the asides that hold for the next reply.
    """

    name: str
    picture: str
    has_card: bool
    lang: Lang
    world: WorldCard
    head: int
    turns: list[TurnView]
    panels: list[Panel]
    ended: WayBack | None
    recap: Text | None
    attempt: AttemptView | None
    suggestions: list[str]
    ahead: bool
    pinned: list[int]
    """The turn of each pin that belongs to this branch."""
    can_be_steered: bool
    directions: list[Aside]
    has_model: bool
    is_admin: bool
    account: str
    cursor: int


class NewTurn(Body):
    """A request to play a turn.

    `head` is the turn that the client sees last. A repeated `request` makes one turn. With no `move`, the turn
    `instead_of` (or else the last) is played again; with `reply`, only its books are, and with `only`, that one
    speaker's reply. A `note` shapes the reply. With `finishes`, a reply that was cut off is finished.
    """

    request: Annotated[str, Field(min_length=1, max_length=64, pattern=r"^[\w-]+$")]
    head: TurnId
    move: Move | None = None
    instead_of: TurnId | None = None
    reply: str | None = None
    only: str | None = None
    note: str = ""
    finishes: bool = False


class GoTo(Body):
    """A request to move the head to `turn` or, with `onward`, to the end of the branch that was left there."""

    head: TurnId
    turn: TurnId
    onward: bool = False


def shown(turn: PlayedTurn) -> list[Shown]:
    return [
        Shown(by_rules=each.role in ("rules", "reconciler"), speaker=each.speaker, prose=each.prose)
        for each in turn.passages
        if each.shown
    ]


def _views(session: Session, newest_first: list[PlayedTurn], asides: list[Aside]) -> list[TurnView]:
    children = session.tree.children([turn.parent for turn in newest_first])
    return [
        TurnView(
            id=turn.id,
            parent=turn.parent,
            depth=turn.depth,
            number=turn.number,
            move=turn.move,
            passages=shown(turn),
            unanswered=[Unanswered(speaker=name, error=error) for name, error in turn.unanswered.items()],
            receipt=for_player(session.world, turn.receipt),
            alternatives=children[turn.parent],
            off_story=turn.off_story,
            is_cut=turn.is_cut,
            note=turn.note,
            asides=[each for each in asides if each.turn == turn.id],
        )
        for turn in reversed(newest_first)
    ]


def _attempt_view(attempt: Attempt | None, head: int) -> AttemptView | None:
    if attempt is None:
        return None
    return AttemptView(
        **attempt.options, prose=attempt.prose, error=attempt.error, can_be_finished=attempt.can_be_finished(head)
    )


@router.get("")
def game(session: OpenSave, app: App) -> GameView:
    # The cursor comes first: an event too many is harmless, and one too few is a turn that never shows.
    cursor, playing = app.stage.position(session)
    save = session.tree.save()
    last = session.tree.turn(save.head)
    panels = session.panels(last)
    return GameView(
        name=save.name,
        picture=save.picture,
        has_card=bool(card_file(session, save)),
        lang=save.lang,
        world=card_of(session.world),
        head=save.head,
        turns=_views(session, session.tree.lineage(save.head, _PAGE), save.notes.asides),
        panels=panels,
        ended=way_back(session, last) if has_ended(panels) else None,
        recap=session.recap(last),
        attempt=None if playing else _attempt_view(session.attempt(save), save.head),
        suggestions=[
            text
            for each in last.passages
            if each.shown and (save.notes.suggestions or each.role == "rules")
            for text in each.suggestions
        ],
        ahead=bool(session.tree.children([save.head])[save.head]),
        pinned=pinned_turns(session, save),
        can_be_steered=session.can_be_steered,
        directions=waiting_directions(session, save),
        has_model=app.runtime.has_model,
        is_admin=app.is_admin,
        account=app.user.id if app.user else "",
        cursor=cursor,
    )


@router.get("/turns")
def earlier(session: OpenSave, upto: TurnId) -> list[TurnView]:
    return _views(session, session.tree.lineage(upto, _PAGE), session.tree.save().notes.asides)


@router.post("/turns", status_code=202)
def play(body: NewTurn, session: OpenSave, app: App) -> None:
    app.stage.start(session, lambda: session.begin(**dict(body)), body.request)


@router.post("/form")
def form(data: dict[str, Any], session: OpenSave) -> Form:
    """Returns the form that the button with this data opens."""
    return session.form(data)


@router.post("/readings")
def readings(data: dict[str, Any], session: OpenSave) -> list[Action]:
    """Returns what the words in a button's data can mean, each as a button. It changes nothing."""
    return session.readings(data)


@router.post("/stop", status_code=204)
def stop(session: OpenSave, app: App) -> None:
    app.stage.stop(session)


@router.put("/head", status_code=204)
def go_to(body: GoTo, session: OpenSave, app: App) -> None:
    with app.stage.changing(session):
        session.go_to(onward(session.tree, body.turn) if body.onward else body.turn, body.head)


@router.delete("/attempt", status_code=204)
def drop_attempt(session: OpenSave, app: App) -> None:
    with app.stage.changing(session):
        session.drop_attempt()


@router.get("/events", response_model=StreamEvent)
def events(
    request: Request,
    session: OpenSave,
    server: Server,
    after: int = 0,
    last_event_id: Annotated[int | None, Header()] = None,
) -> StreamingResponse:
    frames = server.stage.follow(session, after if last_event_id is None else last_event_id)
    stream = while_admitted(frames, request, server)
    return StreamingResponse(stream, media_type="text/event-stream", headers={"X-Accel-Buffering": "no"})
