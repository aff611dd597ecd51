"""Accounts: who may come in, how they prove it, and the tokens that each has used."""

import hashlib
import math
import secrets
import time
import unicodedata
from datetime import UTC, datetime
from functools import cache
from typing import Annotated, Any

import sqlalchemy as sa
from pydantic import Field

from tallytale.core.errors import NotFound, Refused
from tallytale.core.receipt import Record
from tallytale.lang.catalog import tr
from tallytale.lang.fold import fold_text
from tallytale.lang.text import mend
from tallytale.store.database import FIRST_OWNER, Database
from tallytale.store.passwords import hashed, matches
from tallytale.store.tables import invitations, logins, usage, users

Quota = Annotated[int, Field(ge=0, le=10**15)]

USUAL_QUOTA = 1_000_000
LOGIN_SECONDS = 30 * 24 * 3600
_INVITATION_SECONDS = 7 * 24 * 3600
_SHORTEST, _LONGEST, _LONGEST_NAME = 8, 256, 40
_FREE_TRIES, _LONGEST_WAIT = 5, 300
_LOCK = "accounts"


class User(Record):
    """`quota` is tokens a month, or None for no limit, and `used` is this month's."""

    id: str
    name: str
    admin: bool
    disabled: bool
    quota: int | None
    used: int


class Invitation(Record):
    """Only the hash of its code is kept, and that is its `id`."""

    id: str
    admin: bool
    quota: int | None
    expires: datetime


def _month() -> str:
    return datetime.now(UTC).strftime("%Y-%m")


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


_USED = sa.select(usage.c.tokens).where(usage.c.account == users.c.id, usage.c.month == sa.bindparam("month"))
_USERS = sa.select(users, sa.func.coalesce(_USED.scalar_subquery(), 0).label("used"))
_SIGNED_IN = _USERS.join(logins).where(
    logins.c.id == sa.bindparam("login"), logins.c.expires > sa.bindparam("now"), ~users.c.disabled
)


class Accounts:
    def __init__(self, database: Database) -> None:
        self._database = database

    @property
    def are_on(self) -> bool:
        with self._database.reading() as connection:
            return connection.scalar(sa.select(users.c.id).limit(1)) is not None

    def all(self) -> list[User]:
        with self._database.reading() as connection:
            rows = connection.execute(_USERS.order_by(users.c.folded), {"month": _month()})
            return [User.model_validate(dict(row)) for row in rows.mappings()]

    def invite(self, *, admin: bool = False, quota: int | None = USUAL_QUOTA, resets: str | None = None) -> str:
        """A code that works once. One that `resets` a named account sets its password."""
        code, now = secrets.token_hex(16), time.time()
        with self._database.writing(_LOCK) as connection:
            known = None if resets is None else _named(connection, resets)
            if resets is not None and known is None:
                raise NotFound(tr("account.unknown"))
            connection.execute(invitations.delete().where(invitations.c.expires < now))
            row = {"id": _digest(code), "admin": admin, "quota": quota, "resets": known and known.id}
            connection.execute(invitations.insert().values(**row, expires=now + _INVITATION_SECONDS))
        return code

    def invitations(self) -> list[Invitation]:
        waiting = sa.select(invitations).where(invitations.c.expires > time.time()).order_by(invitations.c.expires)
        with self._database.reading() as connection:
            return [Invitation.model_validate(dict(row)) for row in connection.execute(waiting).mappings()]

    def withdraw(self, invitation_id: str) -> None:
        with self._database.writing(_LOCK) as connection:
            connection.execute(invitations.delete().where(invitations.c.id == invitation_id))

    def join(self, code: str, name: str, password: str) -> str:
        """Uses up an invitation, and gives a login. The first account is an admin, and has the saves made before."""
        valid = sa.select(invitations).where(
            invitations.c.id == _digest(code.strip()), invitations.c.expires > time.time()
        )
        with self._database.reading() as connection:
            if connection.execute(valid).first() is None:
                raise Refused(tr("account.bad_invitation"))
        name, secret = _checked_name(name), _new_password(password)
        with self._database.writing(_LOCK) as connection:
            if (invitation := connection.execute(valid).first()) is None:
                raise Refused(tr("account.bad_invitation"))
            connection.execute(invitations.delete().where(invitations.c.id == invitation.id))
            known = _named(connection, name)
            if invitation.resets != (known and known.id):
                raise Refused(tr("account.other_name" if invitation.resets else "account.name_taken"))
            if known:
                return _set_password(connection, known.id, secret)
            first = connection.scalar(sa.select(users.c.id).limit(1)) is None
            if first:
                # Each start of a server with no accounts prints one of these.
                connection.execute(invitations.delete().where(invitations.c.admin))
            user_id = FIRST_OWNER if first else secrets.token_hex(8)
            row = {
                "id": user_id,
                "name": name,
                "folded": fold_text(name),
                "password": secret,
                "quota": invitation.quota,
            }
            connection.execute(
                users.insert().values(**row, admin=first or invitation.admin, disabled=False, misses=0, missed_at=0)
            )
            return _log_in(connection, user_id)

    def sign_in(self, name: str, password: str) -> str:
        known = self._proven(name, password)
        with self._database.writing(_LOCK) as connection:
            return _log_in(connection, known.id)

    def sign_out(self, login: str) -> None:
        with self._database.writing(_LOCK) as connection:
            connection.execute(logins.delete().where(logins.c.id == _digest(login)))

    def signed_in(self, login: str) -> User | None:
        with self._database.reading() as connection:
            values = {"login": _digest(login), "now": time.time(), "month": _month()}
            row = connection.execute(_SIGNED_IN, values).mappings().first()
        return None if row is None else User.model_validate(dict(row))

    def change_password(self, user: User, old: str, new: str) -> str:
        """Ends all of the user's logins, and gives a new one."""
        self._proven(user.name, old)
        secret = _new_password(new)
        with self._database.writing(_LOCK) as connection:
            return _set_password(connection, user.id, secret)

    def change(self, user_id: str, *, admin: bool, disabled: bool, quota: int | None) -> None:
        with self._database.writing(_LOCK) as connection:
            changed = users.update().where(users.c.id == user_id).values(admin=admin, disabled=disabled, quota=quota)
            if not connection.execute(changed).rowcount:
                raise NotFound(tr("account.unknown"))
            if connection.scalar(sa.select(users.c.id).where(users.c.admin, ~users.c.disabled).limit(1)) is None:
                raise Refused(tr("account.last_admin"))

    def charge(self, user_id: str, tokens: int, *, within_quota: bool) -> bool:
        """Whether they were charged. Calls that begin at once are each counted before the next is allowed."""
        with self._database.writing(f"usage {user_id}") as connection:
            user = connection.execute(_USERS.where(users.c.id == user_id), {"month": (month := _month())}).one()
            if within_quota and (user.disabled or (user.quota is not None and user.used + tokens > user.quota)):
                return False
            mine = usage.update().where(usage.c.account == user_id, usage.c.month == month)
            if not connection.execute(mine.values(tokens=max(user.used + tokens, 0))).rowcount:
                connection.execute(usage.insert().values(account=user_id, month=month, tokens=max(tokens, 0)))
        return True

    def _proven(self, name: str, password: str) -> sa.Row[Any]:
        # A try is counted before it is judged, so that many at once get no more than one at a time would.
        with self._database.writing(_LOCK) as connection:
            if known := _named(connection, name):
                wait = min(2 ** min(known.misses, 20), _LONGEST_WAIT) - (time.time() - known.missed_at)
                if known.misses >= _FREE_TRIES and wait > 0:
                    raise Refused(tr("refused.password_wait", seconds=math.ceil(wait)))
                connection.execute(
                    users.update().where(users.c.id == known.id).values(misses=known.misses + 1, missed_at=time.time())
                )
        if not matches(known.password if known else _nobodys(), password) or not known:
            raise Refused(tr("account.wrong"))
        with self._database.writing(_LOCK) as connection:
            connection.execute(users.update().where(users.c.id == known.id).values(misses=0))
        if known.disabled:
            raise Refused(tr("account.disabled"))
        return known


@cache
def _nobodys() -> str:
    """To check against for an unknown name, which then takes as long as a known one."""
    return hashed(secrets.token_hex())


def _tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", mend(name)).split())


def _named(connection: sa.Connection, name: str) -> sa.Row[Any] | None:
    return connection.execute(sa.select(users).where(users.c.folded == fold_text(_tidy(name)))).first()


def _checked_name(name: str) -> str:
    if not (0 < len(name := _tidy(name)) <= _LONGEST_NAME and name.isprintable()):
        raise Refused(tr("account.bad_name", limit=_LONGEST_NAME))
    return name


def _new_password(password: str) -> str:
    if not _SHORTEST <= len(password.strip()) <= _LONGEST:
        raise Refused(tr("refused.password_length", least=_SHORTEST, most=_LONGEST))
    return hashed(password)


def _set_password(connection: sa.Connection, user_id: str, secret: str) -> str:
    connection.execute(users.update().where(users.c.id == user_id).values(password=secret, misses=0))
    connection.execute(logins.delete().where(logins.c.account == user_id))
    return _log_in(connection, user_id)


def _log_in(connection: sa.Connection, user_id: str) -> str:
    login, now = secrets.token_urlsafe(32), time.time()
    connection.execute(logins.delete().where(logins.c.expires < now))
    connection.execute(logins.insert().values(id=_digest(login), account=user_id, expires=now + LOGIN_SECONDS))
    return login
