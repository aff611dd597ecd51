"""A large write as many short transactions, so that nobody else waits long for SQLite's one lock."""

import time
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass

import sqlalchemy as sa

from tallytale.core.checkpoints import checkpoint
from tallytale.store import space
from tallytale.store.database import Database

_MOST_STEPS, _MOST_BYTES = 200, 2 * 1024**2
_HOLD_SECONDS = 0.04
PAUSE_SECONDS = 0.006
"""Between two transactions. It is long enough for a waiting process to see that the lock is free."""


@dataclass(frozen=True)
class Step:
    """A few quick statements, which add about `size` bytes."""

    write: Callable[[sa.Connection], object]
    size: int = 0


def write(database: Database, steps: Iterable[Step], lock: str | None = None) -> None:
    """Runs the steps in order, within the owner's quota of space. No transaction is open while the next are made.

    If it fails, the earlier steps may stand, so a caller's last step is the one that makes the rest count.
    """
    ready, unsent, total = deque[Step](), 0, 0
    with database.reading() as connection:
        fit = space.room(connection, database.owner)

    def send() -> None:
        while ready:
            checkpoint()
            with database.writing(lock) as connection:
                deadline = time.monotonic() + _HOLD_SECONDS
                while ready and time.monotonic() < deadline:
                    ready.popleft().write(connection)
            if ready:
                time.sleep(PAUSE_SECONDS)

    for step in steps:
        checkpoint()
        if len(ready) >= _MOST_STEPS or unsent >= _MOST_BYTES:
            send()
            time.sleep(PAUSE_SECONDS)
            unsent = 0
        ready.append(step)
        unsent += step.size
        total += step.size
        if step.size:
            fit(total)
    send()
