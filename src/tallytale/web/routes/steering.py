"""Steering that is no turn: asides, and a line drafted for the player. A client stops either by hanging up."""

from contextlib import suppress
from threading import Event

from fastapi import APIRouter, Request

from tallytale.core.errors import Conflict
from tallytale.core.receipt import Record
from tallytale.lang.catalog import tr
from tallytale.play.saves.steering import SideCalls, hold
from tallytale.web.leaving import until_they_leave
from tallytale.web.services import App, Body, OpenSave, TurnId

router = APIRouter(prefix="/saves/{save_id}")


class NewAside(Body):
    """An aside or, if it is `in_message`, a message in which one may be marked, as by `(OOC: …)`."""

    head: TurnId
    words: str
    in_message: bool = False


class Holding(Body):
    holds: bool


class Hint(Body):
    head: TurnId
    hint: str = ""


class Unsent(Record):
    """Words for the message box: a drafted line, or what is left of a message without its aside."""

    words: str


@router.post("/asides")
async def aside(body: NewAside, session: OpenSave, app: App, request: Request) -> Unsent:
    def answer(stop: Event) -> Unsent:
        if app.stage.position(session)[1]:
            raise Conflict(tr("error.busy"))
        calls = SideCalls(session, stop=stop, head=body.head)
        rest, made = calls.take_aside(body.words) if body.in_message else ("", calls.aside(body.words))
        if made:
            # If a turn has begun meanwhile, the open pages are drawn again when it ends.
            with suppress(Conflict), app.stage.changing(session):
                pass
        return Unsent(words=rest)

    return await until_they_leave(request, answer)


@router.patch("/asides/{aside_id}", status_code=204)
def change_aside(aside_id: str, body: Holding, session: OpenSave, app: App) -> None:
    with app.stage.changing(session):
        hold(session, aside_id, holds=body.holds)


@router.post("/line")
async def write_for_me(body: Hint, session: OpenSave, request: Request) -> Unsent:
    def draft(stop: Event) -> Unsent:
        return Unsent(words=SideCalls(session, stop=stop, head=body.head).write_for_me(body.hint))

    return await until_they_leave(request, draft)
