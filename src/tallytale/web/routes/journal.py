"""Behind the story: edits, the branch tree, the state, and the inspector."""

from functools import partial
from typing import Any

from fastapi import APIRouter, Request
from pydantic import NonNegativeInt

from tallytale.core.receipt import Record
from tallytale.lang.text import Text
from tallytale.play.saves import inspector
from tallytale.play.saves.edits import edit_text
from tallytale.play.saves.outline import Stretch, outline
from tallytale.web.leaving import until_they_leave
from tallytale.web.services import App, Body, OpenSave, TurnId

router = APIRouter()


class Edit(Body):
    """New text for one passage of a turn or, with no `passage`, for the player's words."""

    head: TurnId
    passage: NonNegativeInt | None
    text: str


class Preview(Body):
    words: str = ""


class StateView(Record):
    """The game's state, for the state editor. `names` has the world's word for each key that has one."""

    state: Any
    names: dict[str, Text]


@router.put("/saves/{save_id}/turns/{turn_id}/text", status_code=204)
def edit(turn_id: TurnId, body: Edit, session: OpenSave, app: App) -> None:
    with app.stage.changing(session):
        edit_text(session, turn_id, body.passage, body.text, body.head)


@router.get("/saves/{save_id}/tree")
def tree(session: OpenSave) -> list[Stretch]:
    return outline(session)


@router.get("/saves/{save_id}/state")
def state(session: OpenSave) -> StateView:
    session.require_rewind()
    entries = session.world.catalog.entries.items()
    return StateView(state=session.state(), names={key[6:]: text for key, text in entries if key.startswith("words.")})


@router.get("/saves/{save_id}/turns/{turn_id}/calls")
def calls(turn_id: TurnId, session: OpenSave) -> list[inspector.CallView]:
    return inspector.inspect(session, turn_id)


@router.post("/saves/{save_id}/preview")
async def preview(body: Preview, session: OpenSave, request: Request) -> list[inspector.CallView]:
    return await until_they_leave(request, partial(inspector.preview, session, body.words))
