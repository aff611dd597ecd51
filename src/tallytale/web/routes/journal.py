"""Behind the story: edits, the branch tree, the state, and the inspector."""

from functools import partial

from fastapi import APIRouter, Request

from tallytale.core.receipt import Record
from tallytale.core.state_form import StateForm, state_form
from tallytale.play.saves import inspector
from tallytale.play.saves.edits import TurnEdit, button_deed, edit_turn
from tallytale.play.saves.messages import Message, Messages
from tallytale.play.saves.outline import Stretch, outline
from tallytale.web.leaving import until_they_leave
from tallytale.web.services import App, Body, OpenSave, TurnId

router = APIRouter()


class Edit(Body, TurnEdit):
    head: TurnId


class Editable(Record):
    """What an edit can change beside a turn's text: a `message` that its button sent, or else that button's `deed`."""

    message: Message | None
    deed: int | None


class Preview(Body):
    words: str = ""


@router.get("/saves/{save_id}/turns/{turn_id}/text")
def editable(turn_id: TurnId, session: OpenSave) -> Editable:
    session.require_rewind()
    turn = session.tree.turn(turn_id)
    message = Messages(session, turn).sent()
    return Editable(message=message, deed=None if message else button_deed(turn))


@router.put("/saves/{save_id}/turns/{turn_id}/text", status_code=204)
def edit(turn_id: TurnId, body: Edit, session: OpenSave, app: App) -> None:
    with app.stage.changing(session):
        edit_turn(session, turn_id, body, body.head)


@router.get("/saves/{save_id}/tree")
def tree(session: OpenSave) -> list[Stretch]:
    return outline(session)


@router.get("/saves/{save_id}/state")
def state(session: OpenSave) -> StateForm:
    session.require_rewind()
    save = session.tree.save()
    return state_form(session.world, session.view(save.head), save.lang)


@router.get("/saves/{save_id}/turns/{turn_id}/calls")
def calls(turn_id: TurnId, session: OpenSave) -> list[inspector.CallView]:
    return inspector.inspect(session, turn_id)


@router.post("/saves/{save_id}/preview")
async def preview(body: Preview, session: OpenSave, request: Request) -> list[inspector.CallView]:
    return await until_they_leave(request, partial(inspector.preview, session, body.words))
