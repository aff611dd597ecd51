"""The tokens that each account has used in a month, and has set aside for replies in progress."""

from dataclasses import dataclass
from datetime import UTC, datetime

import sqlalchemy as sa

from tallytale.core.errors import ModelError
from tallytale.lang.catalog import tr
from tallytale.store.database import Database
from tallytale.store.tables import usage, users

USED = sa.func.coalesce(
    sa.select(usage.c.tokens)
    .where(usage.c.account == users.c.id, usage.c.month == sa.bindparam("month"))
    .scalar_subquery(),
    0,
)
"""As a column of a query on `users`, which must be given a `month`."""


def this_month() -> str:
    return datetime.now(UTC).strftime("%Y-%m")


@dataclass(frozen=True)
class Reservation:
    database: Database
    month: str
    tokens: int

    def settle(self, used: int) -> None:
        mine = usage.update().where(usage.c.account == self.database.owner, usage.c.month == self.month)
        with self.database.writing(f"usage {self.database.owner}") as connection:
            connection.execute(mine.values(tokens=usage.c.tokens + (used - self.tokens)))


def reserve(database: Database, least: int, most: int) -> Reservation:
    """Sets aside as much of `most` as the owner's quota has left. Raises `ModelError` if that is under `least`."""
    month, owner = this_month(), database.owner
    with database.writing(f"usage {owner}") as connection:
        query = sa.select(users.c.quota, users.c.disabled, USED.label("used")).where(users.c.id == owner)
        user = connection.execute(query, {"month": month}).one()
        left = most if user.quota is None else user.quota - user.used
        if user.disabled:
            raise ModelError(tr("account.disabled"))
        if left <= 0:
            raise ModelError(tr("account.quota_used"))
        if left < least:
            raise ModelError(tr("account.quota_short", needed=f"{least:,}", left=f"{left:,}"))
        tokens = min(most, left)
        mine = usage.update().where(usage.c.account == owner, usage.c.month == month)
        if not connection.execute(mine.values(tokens=user.used + tokens)).rowcount:
            connection.execute(usage.insert().values(account=owner, month=month, tokens=tokens))
    return Reservation(database, month, tokens)
