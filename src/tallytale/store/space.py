"""The disk space that each owner takes up, and their quota of it."""

from collections.abc import Callable, Mapping
from typing import Any

import sqlalchemy as sa

from tallytale.core.errors import Refused
from tallytale.lang.catalog import tr
from tallytale.store import tables as t

MEGABYTE = 1024**2


def _total(size: Any, *conditions: Any) -> sa.ScalarSelect[Any]:
    return sa.select(sa.func.coalesce(sa.func.sum(size), 0)).where(*conditions).scalar_subquery()


def _length(*columns: Any) -> Any:
    return sum(sa.func.coalesce(sa.func.length(column), 0) for column in columns)


# A story counts twice, since its words are also in the search index.
_TURN = _length(t.turns.c.story, t.turns.c.story, t.turns.c.patch, t.turns.c.snapshot, t.turns.c.prompts)
_THIS_SAVE = t.saves.update().where(t.saves.c.id == sa.bindparam("which"))
_ADD = _THIS_SAVE.values(size=t.saves.c.size + sa.bindparam("more", type_=sa.BigInteger))
_ADD_TURN = _THIS_SAVE.values(size=t.saves.c.size + _total(_TURN, t.turns.c.id == sa.bindparam("turn")))

TAKEN = (
    _total(t.saves.c.size, t.saves.c.owner == t.users.c.id)
    + _total(t.holdings.c.size, t.holdings.c.owner == t.users.c.id)
    + _total(_length(t.characters.c.body), t.characters.c.owner == t.users.c.id)
    + _total(_length(t.named.c.body), t.named.c.owner == t.users.c.id, t.named.c.deleted.is_(None))
)
"""In bytes, as a column of a query on `users`. Deleted saves count until they are erased."""
_QUOTA = sa.select(t.users.c.space, TAKEN.label("taken")).where(
    t.users.c.id == sa.bindparam("owner"), t.users.c.space.is_not(None)
)


def size_of(row: Mapping[str, Any]) -> int:
    """Returns about how many bytes a turn's row counts against the quota."""
    return len(row["story"]) + sum(len(value) for value in row.values() if isinstance(value, bytes))


def room(connection: sa.Connection, owner: str) -> Callable[[int], None]:
    """Gives a function that raises `Refused` if so many bytes more than now would put the owner over their quota."""
    quota = connection.execute(_QUOTA, {"owner": owner}).first()

    def fit(more: int) -> None:
        if quota and quota.taken + more > quota.space * MEGABYTE:
            raise Refused(tr("error.no_space", space=f"{quota.space:,}"))

    return fit


def require(connection: sa.Connection, owner: str, more: int = 0) -> None:
    room(connection, owner)(more)


def add(connection: sa.Connection, save_id: str, more: int) -> None:
    connection.execute(_ADD, {"which": save_id, "more": more})


def add_turn(connection: sa.Connection, save_id: str, turn_id: int) -> None:
    connection.execute(_ADD_TURN, {"which": save_id, "turn": turn_id})


def measure(connection: sa.Connection, save_id: str) -> None:
    """Sets a save's size from its rows."""
    turns = t.turns.c.save == save_id
    size = (
        _length(t.saves.c.setup, t.saves.c.notes)
        + _total(_TURN, turns)
        + _total(_length(t.texts.c.body), t.texts.c.save == save_id)
        + _total(_length(t.summaries.c.text), t.summaries.c.turn.in_(sa.select(t.turns.c.id).where(turns)))
        + _total(_length(t.spending.c.at, t.spending.c.role, t.spending.c.model), t.spending.c.save == save_id)
    )
    connection.execute(_THIS_SAVE.values(size=size), {"which": save_id})
