"""A user's own password, and what an admin does with accounts. An admin cannot open anyone's saves."""

from fastapi import APIRouter, Response

from tallytale.core.receipt import Record
from tallytale.store.accounts import USUAL_QUOTA, Invitation, Quota, User
from tallytale.web.routes.entrance import Typed, accounts_of, give_login
from tallytale.web.services import Admin, App, Body, Server

router = APIRouter()


class NewPassword(Body):
    old: Typed
    new: Typed


class Invite(Body):
    admin: bool = False
    quota: Quota | None = USUAL_QUOTA


class Invited(Record):
    code: str


class Standing(Body):
    admin: bool
    disabled: bool
    quota: Quota | None


class Roster(Record):
    users: list[User]
    invitations: list[Invitation]


@router.put("/password", status_code=204)
def change_password(body: NewPassword, app: App, server: Server, response: Response) -> None:
    accounts = accounts_of(server)
    assert app.user is not None
    give_login(response, server, accounts.change_password(app.user, body.old, body.new))


@router.get("/users")
def roster(server: Admin) -> Roster:
    return Roster(users=accounts_of(server).all(), invitations=accounts_of(server).invitations())


@router.put("/users/{user_id}", status_code=204)
def change(user_id: str, body: Standing, server: Admin) -> None:
    accounts_of(server).change(user_id, **dict(body))


@router.post("/invitations", status_code=201)
def invite(body: Invite, server: Admin) -> Invited:
    return Invited(code=accounts_of(server).invite(**dict(body)))


@router.delete("/invitations/{invitation_id}", status_code=204)
def withdraw(invitation_id: str, server: Admin) -> None:
    accounts_of(server).withdraw(invitation_id)
