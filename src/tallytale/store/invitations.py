"""Invitations: links that work once, to make an account or to reset its password."""

import secrets
import time
from datetime import datetime
from typing import Annotated, Any, Literal

import sqlalchemy as sa
from pydantic import Field

from tallytale.core.errors import Refused
from tallytale.core.receipt import Record
from tallytale.lang.catalog import tr
from tallytale.store.database import EVERYONE, Database
from tallytale.store.passwords import digest
from tallytale.store.tables import invitations, users
from tallytale.store.vault import ENGINE, StoredVault

Quota = Annotated[int, Field(ge=0, le=10**15)]
Space = Annotated[int, Field(ge=0, le=10**9)]

USUAL_QUOTA = 1_000_000
USUAL_SPACE = 1000
LOCK = "accounts"
_SECONDS = 7 * 24 * 3600


class Invitation(Record):
    """An invitation that has not been used. Only the hash of its code is kept, and that is its `id`."""

    id: str
    admin: bool
    quota: int | None
    space: int | None
    expires: datetime


class Purpose(Record):
    """What a link is for. `name` is the account whose password it resets."""

    kind: Literal["member", "owner", "reset", "spent"]
    name: str = ""


class Invitations:
    def __init__(self, database: Database) -> None:
        self._database = database

    def for_member(
        self,
        *,
        admin: bool = False,
        quota: int | None = USUAL_QUOTA,
        space: int | None = USUAL_SPACE,
        maker: str | None = None,
    ) -> str:
        """Makes an invitation for a new member, and returns its code. It ends if its `maker` stops being an admin."""
        return self._add(admin=admin, quota=quota, space=space, maker=maker)

    def for_owner(self) -> str:
        """Makes the owner's invitation, and returns its code.

        Only that account gets the saves that were made before there were accounts.
        """
        return self._add(admin=True, for_owner=True)

    def for_reset(self, user_id: str) -> str:
        return self._add(admin=False, resets=user_id)

    def waiting(self) -> list[Invitation]:
        """Returns the unused invitations for new members, without the owner's and those that reset a password."""
        query = _valid().where(invitations.c.resets.is_(None), ~invitations.c.for_owner)
        with self._database.reading() as connection:
            rows = connection.execute(query.order_by(invitations.c.expires)).mappings()
            return [Invitation.model_validate(dict(row)) for row in rows]

    def withdraw(self, invitation_id: str) -> None:
        with self._database.writing(LOCK) as connection:
            connection.execute(invitations.delete().where(invitations.c.id == invitation_id))

    def purpose(self, code: str) -> Purpose:
        with self._database.reading() as connection:
            if (found := _find(connection, code)) is None:
                return Purpose(kind="spent")
            name = connection.scalar(sa.select(users.c.name).where(users.c.id == found.resets))
        if name:
            return Purpose(kind="reset", name=name)
        return Purpose(kind="owner" if found.for_owner else "member")

    def serve_at(self, url: str) -> None:
        """Remembers where other people reach the server."""
        self._vault.put("url", url)

    def link(self, code: str, url: str = "") -> str:
        """Returns the link for a code, at `url` or else where the server last said that it is.

        With neither, it is empty.
        """
        url = url or self._vault.get("url")
        return f"{url}/#/join/{code}" if url else ""

    @property
    def _vault(self) -> StoredVault:
        return StoredVault(self._database.of(EVERYONE), ENGINE)

    def _add(self, **values: Any) -> str:
        code, now = secrets.token_hex(16), time.time()
        with self._database.writing(LOCK) as connection:
            connection.execute(invitations.delete().where(invitations.c.expires < now))
            connection.execute(invitations.insert().values(**values, id=digest(code), expires=now + _SECONDS))
        return code


def required(connection: sa.Connection, code: str) -> sa.Row[Any]:
    """Returns the row of an invitation that still works, or raises `Refused`."""
    if (found := _find(connection, code)) is None:
        raise Refused(tr("account.bad_invitation"))
    return found


def _valid() -> sa.Select[Any]:
    return sa.select(invitations).where(invitations.c.expires > time.time())


def _find(connection: sa.Connection, code: str) -> sa.Row[Any] | None:
    return connection.execute(_valid().where(invitations.c.id == digest(code.strip()))).first()
