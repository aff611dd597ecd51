"""A user's own password, and what an admin does with accounts. An admin cannot open anyone's saves."""

from fastapi import APIRouter, Request, Response

from tallytale.core.receipt import Record
from tallytale.store.accounts import User
from tallytale.store.invitations import USUAL_QUOTA, USUAL_SPACE, Invitation, Quota, Space
from tallytale.web.routes.entrance import Typed, accounts_of, give_login
from tallytale.web.services import LOGIN_COOKIE, Admin, App, Body, Server

router = APIRouter()


class NewPassword(Body):
    old: Typed
    new: Typed


class Invite(Body):
    admin: bool = False
    quota: Quota | None = USUAL_QUOTA
    space: Space | None = USUAL_SPACE


class Invited(Record):
    code: str
    link: str


class Standing(Body):
    """An account's rights and quotas, as an admin sets them. `space` changes only if it is sent."""

    admin: bool
    disabled: bool
    quota: Quota | None
    space: Space | None = None


class Roster(Record):
    users: list[User]
    invitations: list[Invitation]


@router.put("/password", status_code=204)
def change_password(body: NewPassword, app: App, server: Server, request: Request, response: Response) -> None:
    accounts = accounts_of(server)
    assert app.user is not None
    login = accounts.change_password(app.user, request.cookies[LOGIN_COOKIE], body.old, body.new)
    give_login(request, response, server, login)


@router.get("/users")
def roster(server: Admin) -> Roster:
    return Roster(users=accounts_of(server).all(), invitations=accounts_of(server).invitations.waiting())


@router.put("/users/{user_id}", status_code=204)
def change(user_id: str, body: Standing, server: Admin) -> None:
    accounts_of(server).change(user_id, **body.model_dump(exclude_unset=True))
    server.stage.ask_again(user_id)


@router.post("/invitations", status_code=201)
def invite(body: Invite, app: App, server: Admin, request: Request) -> Invited:
    """Makes an invitation for a new member.

    The link is to `--url` if there is one, else to where the admin is, unless that is loopback.
    """
    invitations = accounts_of(server).invitations
    code, here = (
        invitations.for_member(**dict(body), maker=app.runtime.database.owner),
        str(request.base_url).rstrip("/"),
    )
    is_local = request.base_url.hostname in ("localhost", "127.0.0.1", "::1")
    link = invitations.link(code, server.url or ("" if is_local else here))
    return Invited(code=code, link=link or invitations.link(code, here))


@router.delete("/invitations/{invitation_id}", status_code=204)
def withdraw(invitation_id: str, server: Admin) -> None:
    accounts_of(server).invitations.withdraw(invitation_id)
