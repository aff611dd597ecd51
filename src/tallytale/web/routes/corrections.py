"""The dialog for a correction. What it saves is a turn like any other."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import Field, NonNegativeInt

from tallytale.core import limits
from tallytale.core.correction import Amendment, Fix
from tallytale.lang.text import Lang
from tallytale.play.books.fix_form import FixSheet, Of
from tallytale.play.saves import fixing
from tallytale.web.leaving import until_they_leave
from tallytale.web.services import Body, OpenSave, TurnId

router = APIRouter(prefix="/saves/{save_id}")


class Trying(Body):
    """An `amendment`, or else the state editor's `fixes`."""

    head: TurnId
    amendment: Amendment | None = None
    fixes: Annotated[list[Fix], Field(max_length=limits.COMMANDS)] = []


@router.get("/amendment")
def amendment_form(session: OpenSave, depth: int, of: Of, number: NonNegativeInt, lang: Lang = "en") -> FixSheet:
    """Returns the ways to put right a line or a refusal of the turn at `depth`, with names in `lang`."""
    return fixing.sheet(session, depth, of, number, lang)


@router.post("/amendment")
async def try_amendment(body: Trying, session: OpenSave, request: Request) -> fixing.Foreseen:
    """Returns what would come of a correction, and stores nothing."""
    if body.amendment is None:
        return await until_they_leave(request, partial(fixing.foresee_fixes, session, body.fixes, body.head))
    return await until_they_leave(request, partial(fixing.foresee, session, body.amendment, body.head))
