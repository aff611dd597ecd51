"""Accounts: who may come in, and how they prove it."""

import secrets
import time
import unicodedata
from functools import cache
from typing import Any

import sqlalchemy as sa

from tallytale.core.errors import NotFound, Refused
from tallytale.core.receipt import Record
from tallytale.lang.catalog import tr
from tallytale.lang.fold import fold_text
from tallytale.lang.text import mend
from tallytale.store import space, usage
from tallytale.store.database import FIRST_OWNER, Database
from tallytale.store.invitations import LOCK, Invitations, required
from tallytale.store.passwords import digest, hashed, matches
from tallytale.store.tables import devices, invitations, logins, users
from tallytale.store.tries import Tries

LOGIN_SECONDS = 30 * 24 * 3600
DEVICE_SECONDS = 365 * 24 * 3600
_SHORTEST, _LONGEST, _LONGEST_NAME = 8, 256, 40


class SignedIn(Record):
    """The id, name and admin right of an account that is signed in."""

    id: str
    name: str
    admin: bool


class User(SignedIn):
    """An account, with its quotas and what it has used.

    `quota` is tokens a month and `space` is megabytes, each None for no limit. `used` counts tokens and `taken` bytes.
    """

    disabled: bool
    quota: int | None
    used: int
    space: int | None
    taken: int


_USERS = sa.select(users, usage.USED.label("used"), space.TAKEN.label("taken")).order_by(users.c.folded)
_SIGNED_IN = (
    sa.select(users.c.id, users.c.name, users.c.admin)
    .join(logins)
    .where(logins.c.id == sa.bindparam("login"), logins.c.expires > sa.bindparam("now"), ~users.c.disabled)
)


class Accounts:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.invitations = Invitations(database)

    @property
    def are_on(self) -> bool:
        with self._database.reading() as connection:
            return connection.scalar(sa.select(users.c.id).limit(1)) is not None

    def all(self) -> list[User]:
        return self._users(_USERS)

    def get(self, user_id: str) -> User | None:
        return next(iter(self._users(_USERS.where(users.c.id == user_id))), None)

    def id_of(self, name: str) -> str:
        with self._database.reading() as connection:
            if (known := _named(connection, name)) is None:
                raise NotFound(tr("account.unknown"))
        return str(known.id)

    def join(self, code: str, name: str, password: str) -> str:
        """Uses up an invitation, and gives a login."""
        with self._database.reading() as connection:
            required(connection, code)
        name, secret = _checked_name(name), _new_password(password)
        with self._database.writing(LOCK) as connection:
            invitation, known = required(connection, code), _named(connection, name)
            if invitation.resets != (known and known.id):
                raise Refused(tr("account.other_name" if invitation.resets else "account.name_taken"))
            if known and known.disabled:
                raise Refused(tr("account.disabled"))
            if known:
                return _set_password(connection, known.id, secret)
            # Each start of a server with no owner prints another link for one.
            spent = invitations.c.for_owner if invitation.for_owner else invitations.c.id == invitation.id
            connection.execute(invitations.delete().where(spent))
            user_id = FIRST_OWNER if invitation.for_owner else secrets.token_hex(8)
            row = {"id": user_id, "name": name, "folded": fold_text(name), "password": secret, "disabled": False}
            row |= {each: getattr(invitation, each) for each in ("admin", "quota", "space")}
            connection.execute(users.insert().values(row))
            return _log_in(connection, user_id)

    def sign_in(self, name: str, password: str, address: str, device: str = "") -> str:
        """Checks a name and a password, and returns a new login.

        Wrong passwords count against the `address`, unless this account knows the `device`.
        """
        its = sa.select(devices.c.id).join(users).where(users.c.folded == _folded(name))
        with self._database.reading() as connection:
            is_known = connection.scalar(its.where(devices.c.id == digest(device), devices.c.expires > time.time()))
        known = self._proven(name, password, f"device {device}" if is_known else f"address {address}")
        with self._database.writing(LOCK) as connection:
            _require_unchanged(connection, known)
            return _log_in(connection, known.id)

    def know_device(self, user_id: str, device: str) -> str:
        """Returns the device code for a browser that has just signed in.

        That is the one that it showed if we made it, or else a new one.
        """
        now = time.time()
        with self._database.writing(LOCK) as connection:
            if connection.scalar(sa.select(devices.c.id).where(devices.c.id == digest(device)).limit(1)) is None:
                device = secrets.token_urlsafe(32)
            same = (devices.c.id == digest(device)) & (devices.c.account == user_id)
            connection.execute(devices.delete().where(same | (devices.c.expires < now)))
            connection.execute(
                devices.insert().values(id=digest(device), account=user_id, expires=now + DEVICE_SECONDS)
            )
        return device

    def sign_out(self, login: str) -> None:
        with self._database.writing(LOCK) as connection:
            connection.execute(logins.delete().where(logins.c.id == digest(login)))

    def signed_in(self, login: str) -> SignedIn | None:
        with self._database.reading() as connection:
            row = connection.execute(_SIGNED_IN, {"login": digest(login), "now": time.time()}).mappings().first()
        return None if row is None else SignedIn.model_validate(dict(row))

    def change_password(self, user: SignedIn, login: str, old: str, new: str) -> str:
        """Ends all of the user's logins, and gives a new one."""
        known, secret = self._proven(user.name, old, f"login {login}"), _new_password(new)
        with self._database.writing(LOCK) as connection:
            _require_unchanged(connection, known)
            return _set_password(connection, user.id, secret)

    def change(self, user_id: str, **standing: bool | int | None) -> None:
        """Sets any of `admin`, `disabled`, `quota` and `space`."""
        with self._database.writing(LOCK) as connection:
            changed = users.update().where(users.c.id == user_id).values(standing)
            if (user := connection.execute(changed.returning(users.c.admin, users.c.disabled)).first()) is None:
                raise NotFound(tr("account.unknown"))
            if connection.scalar(sa.select(users.c.id).where(users.c.admin, ~users.c.disabled).limit(1)) is None:
                raise Refused(tr("account.last_admin"))
            if user.disabled:
                connection.execute(logins.delete().where(logins.c.account == user_id))
            if user.disabled or not user.admin:
                connection.execute(invitations.delete().where(invitations.c.maker == user_id))

    def _users(self, query: sa.Select[Any]) -> list[User]:
        with self._database.reading() as connection:
            rows = connection.execute(query, {"month": usage.this_month()}).mappings()
            return [User.model_validate(dict(row)) for row in rows]

    def _proven(self, name: str, password: str, source: str) -> sa.Row[Any]:
        tries = Tries(self._database, source)
        tries.count(_folded(name))
        with self._database.reading() as connection:
            known = _named(connection, name)
        nobodys = _nobodys()
        if not matches(known.password if known else nobodys, password) or not known:
            raise Refused(tr("account.wrong"))
        tries.forgive(_folded(name))
        if known.disabled:
            raise Refused(tr("account.disabled"))
        return known


@cache
def _nobodys() -> str:
    """Returns a hash that no password matches, so that checking an unknown name takes as long as a known one."""
    return hashed(secrets.token_hex())


def _tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", mend(name)).split())


def _folded(name: str) -> str:
    return fold_text(_tidy(name))


def _require_unchanged(connection: sa.Connection, user: sa.Row[Any]) -> None:
    """Raises `Refused` if the password was changed, or the account disabled, during the slow password check."""
    same = sa.select(users.c.id).where(users.c.id == user.id, users.c.password == user.password, ~users.c.disabled)
    if connection.scalar(same) is None:
        raise Refused(tr("account.wrong"))


def _named(connection: sa.Connection, name: str) -> sa.Row[Any] | None:
    return connection.execute(sa.select(users).where(users.c.folded == _folded(name))).first()


def _checked_name(name: str) -> str:
    if not (0 < len(name := _tidy(name)) <= _LONGEST_NAME and name.isprintable()):
        raise Refused(tr("account.bad_name", limit=_LONGEST_NAME))
    return name


def _new_password(password: str) -> str:
    if not _SHORTEST <= len(password.strip()) <= _LONGEST:
        raise Refused(tr("refused.password_length", least=_SHORTEST, most=_LONGEST))
    return hashed(password)


def _set_password(connection: sa.Connection, user_id: str, secret: str) -> str:
    connection.execute(users.update().where(users.c.id == user_id).values(password=secret))
    for column in (logins.c.account, devices.c.account, invitations.c.resets):
        connection.execute(column.table.delete().where(column == user_id))
    return _log_in(connection, user_id)


def _log_in(connection: sa.Connection, user_id: str) -> str:
    login, now = secrets.token_urlsafe(32), time.time()
    connection.execute(logins.delete().where(logins.c.expires < now))
    connection.execute(logins.insert().values(id=digest(login), account=user_id, expires=now + LOGIN_SECONDS))
    return login
