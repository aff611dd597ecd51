"""The routes that ask for nobody: the health check, joining and signing in."""

from typing import Annotated, Literal

import sqlalchemy as sa
from fastapi import APIRouter, Request, Response
from pydantic import Field

from tallytale.core.errors import NotFound, StoreError
from tallytale.core.receipt import Record
from tallytale.lang.catalog import tr
from tallytale.store.accounts import LOGIN_SECONDS, Accounts
from tallytale.web.services import LOGIN_COOKIE, Body, Server, Services

router = APIRouter()

Typed = Annotated[str, Field(max_length=1000)]


class Health(Record):
    status: Literal["ok", "no database"]


class SignIn(Body):
    name: Typed
    password: Typed


class Join(SignIn):
    code: Typed


def accounts_of(server: Services) -> Accounts:
    if not server.hosted:
        raise NotFound(tr("error.no_such_route"))
    return server.runtime.accounts


def give_login(response: Response, server: Services, login: str) -> None:
    secure = server.url.startswith("https:")
    response.set_cookie(LOGIN_COOKIE, login, LOGIN_SECONDS, httponly=True, samesite="strict", secure=secure)


@router.get("/health")
def health(server: Server, response: Response) -> Health:
    """503 unless this server could play a turn."""
    try:
        with server.runtime.database.reading() as connection:
            well = connection.scalar(sa.select(1)) == 1 and server.stage.is_ready
    except StoreError:
        well = False
    response.status_code = 200 if well else 503
    return Health(status="ok" if well else "no database")


@router.post("/join", status_code=204)
def join(body: Join, server: Server, response: Response) -> None:
    give_login(response, server, accounts_of(server).join(body.code, body.name, body.password))


@router.post("/login", status_code=204)
def sign_in(body: SignIn, server: Server, response: Response) -> None:
    give_login(response, server, accounts_of(server).sign_in(body.name, body.password))


@router.delete("/login", status_code=204)
def sign_out(request: Request, server: Server, response: Response) -> None:
    accounts_of(server).sign_out(request.cookies.get(LOGIN_COOKIE, ""))
    response.delete_cookie(LOGIN_COOKIE)
