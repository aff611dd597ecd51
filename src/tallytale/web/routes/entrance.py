"""The routes that ask for nobody: the health check, joining and signing in."""

from contextlib import suppress
from ipaddress import IPv6Address, ip_address
from typing import Annotated, Literal

import sqlalchemy as sa
from fastapi import APIRouter, Request, Response
from pydantic import Field

from tallytale.core.errors import NotFound, StoreError
from tallytale.core.receipt import Record
from tallytale.lang.catalog import tr
from tallytale.store.accounts import DEVICE_SECONDS, LOGIN_SECONDS, Accounts
from tallytale.store.invitations import Purpose
from tallytale.web.fairness import ONE_PASSWORD_AT_A_TIME
from tallytale.web.services import LOGIN_COOKIE, Body, Server, Services, SignedOut

router = APIRouter()

_DEVICE_COOKIE = "tallytale_device"

Typed = Annotated[str, Field(max_length=1000)]


class Health(Record):
    status: Literal["ok", "no database"]


class SignIn(Body):
    name: Typed
    password: Typed


class Code(Body):
    code: Typed


class Join(SignIn, Code):
    pass


def accounts_of(server: Services) -> Accounts:
    if not server.hosted:
        raise NotFound(tr("error.no_such_route"))
    return server.runtime.accounts


def give_login(request: Request, response: Response, server: Services, login: str) -> None:
    """Sets the cookies that sign this browser in and make it a known device.

    Open streams are checked again, since the account's other logins may just have ended.
    """
    accounts = accounts_of(server)
    if (user := accounts.signed_in(login)) is None:
        raise SignedOut(tr("account.signed_out"))
    device = accounts.know_device(user.id, request.cookies.get(_DEVICE_COOKIE, ""))
    for name, value, seconds in ((LOGIN_COOKIE, login, LOGIN_SECONDS), (_DEVICE_COOKIE, device, DEVICE_SECONDS)):
        response.set_cookie(
            name, value, seconds, httponly=True, samesite="strict", secure=server.url.startswith("https:")
        )
    server.stage.ask_again(user.id)


def _source(request: Request, server: Services) -> str:
    """Returns the address that a sign-in comes from.

    Behind a proxy, it is the one that the proxy adds to `X-Forwarded-For`.
    """
    address = ip_address(request.client.host if request.client else "::")
    if server.url and not address.is_global:
        with suppress(ValueError):
            address = ip_address(",".join(request.headers.getlist("x-forwarded-for")).rpartition(",")[2].strip())
    if isinstance(address, IPv6Address):
        # One home has a whole /64 of addresses.
        return str(address.ipv4_mapped or address.exploded[:19])
    return str(address)


def _end_login(request: Request, server: Services) -> None:
    accounts, login = accounts_of(server), request.cookies.get(LOGIN_COOKIE, "")
    if user := accounts.signed_in(login):
        accounts.sign_out(login)
        server.stage.ask_again(user.id)


@router.get("/health")
def health(server: Server, response: Response) -> Health:
    """Answers 200 if this server could play a turn, and 503 if not."""
    try:
        with server.runtime.database.reading() as connection:
            well = connection.scalar(sa.select(1)) == 1 and server.stage.is_ready
    except StoreError:
        well = False
    response.status_code = 200 if well else 503
    return Health(status="ok" if well else "no database")


@router.post("/invitation")
def purpose(body: Code, server: Server) -> Purpose:
    """Says what an invitation's code is for. It is a POST so that the code stays out of logs."""
    return accounts_of(server).invitations.purpose(body.code)


@router.post("/join", status_code=204, dependencies=[ONE_PASSWORD_AT_A_TIME])
def join(body: Join, request: Request, server: Server, response: Response) -> None:
    login = accounts_of(server).join(body.code, body.name, body.password)
    _end_login(request, server)
    give_login(request, response, server, login)


@router.post("/login", status_code=204, dependencies=[ONE_PASSWORD_AT_A_TIME])
def sign_in(body: SignIn, request: Request, server: Server, response: Response) -> None:
    """Signs in with a name and a password. It ends the login that this browser had, whose pages may still be open."""
    device = request.cookies.get(_DEVICE_COOKIE, "")
    login = accounts_of(server).sign_in(body.name, body.password, _source(request, server), device)
    _end_login(request, server)
    give_login(request, response, server, login)


@router.delete("/login", status_code=204)
def sign_out(request: Request, server: Server, response: Response) -> None:
    _end_login(request, server)
    response.delete_cookie(LOGIN_COOKIE)
