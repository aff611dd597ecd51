"""The dialog for a correction. What it saves is a turn like any other."""

from functools import partial

from fastapi import APIRouter, Request
from pydantic import NonNegativeInt

from tallytale.core.correction import Amendment
from tallytale.lang.text import Lang
from tallytale.play.books.fix_form import FixSheet, Of
from tallytale.play.saves import fixing
from tallytale.web.leaving import until_they_leave
from tallytale.web.services import Body, OpenSave, TurnId

router = APIRouter(prefix="/saves/{save_id}")


class Trying(Body):
    head: TurnId
    amendment: Amendment


@router.get("/amendment")
def amendment_form(session: OpenSave, depth: int, of: Of, number: NonNegativeInt, lang: Lang = "en") -> FixSheet:
    """Returns the ways to put right a line or a refusal of the turn at `depth`, with names in `lang`."""
    return fixing.sheet(session, depth, of, number, lang)


@router.post("/amendment")
async def try_amendment(body: Trying, session: OpenSave, request: Request) -> fixing.Foreseen:
    """Returns what would come of an amendment, and stores nothing."""
    return await until_they_leave(request, partial(fixing.foresee, session, body.amendment, body.head))
