"""The one route that a device may call before it is paired."""

from fastapi import APIRouter, Response

from tallytale.core.errors import NotFound
from tallytale.lang.catalog import tr
from tallytale.web.pairing import COOKIE
from tallytale.web.services import Body, Server

router = APIRouter()

_COOKIE_SECONDS = 30 * 24 * 3600


class Code(Body):
    code: str


@router.post("/pair", status_code=204)
def pair(body: Code, app: Server, response: Response) -> None:
    if app.pairing is None:
        raise NotFound(tr("error.no_such_route"))
    response.set_cookie(COOKIE, app.pairing.exchange(body.code), _COOKIE_SECONDS, httponly=True, samesite="strict")
