"""What every stage does, on one server or on several."""

import logging
from collections.abc import AsyncGenerator, Callable
from contextlib import AbstractContextManager
from typing import Protocol

from tallytale.core.errors import Conflict, TallytaleError
from tallytale.lang.catalog import tr
from tallytale.play.saves.session import Session
from tallytale.play.stage.channel import Started
from tallytale.play.turn.pending import PendingTurn

_log = logging.getLogger(__name__)

_MOST_TURNS = 3


class Stage(Protocol):
    """Runs turns whether or not anyone is watching."""

    @property
    def is_ready(self) -> bool: ...

    def position(self, session: Session) -> tuple[int, bool]:
        """Where a client that is about to read the save should follow from, and whether a turn is in progress."""

    def follow(self, session: Session, after: int) -> AsyncGenerator[str, None]:
        """Server-sent events, from the one after `after`, until the stage closes."""

    def start(self, session: Session, begin: Callable[[], PendingTurn], request: str) -> None:
        """Begin a turn, or raise why not. The same `request` again does nothing."""

    def stop(self, session: Session) -> None: ...

    def changing(self, session: Session) -> AbstractContextManager[None]:
        """Holds a save for a change between turns, and then tells every open page of it."""

    def redraw(self, world_id: str) -> None:
        """Tell the open pages of a world that it has changed."""

    def ask_again(self, owner: str) -> None:
        """Have each stream of this owner's saves see whether it may still be read."""

    def close(self) -> None:
        """End the streams."""

    def join(self) -> None:
        """Wait for the stage's own threads, after `close`."""


def require_few_turns(session: Session, others: int) -> None:
    """Raises `Conflict` if a member of a server with accounts has too many turns in progress."""
    if session.facilities.hosted and others >= _MOST_TURNS:
        raise Conflict(tr("account.too_many_turns", limit=_MOST_TURNS))


def started(play: PendingTurn) -> Started:
    return Started(head=play.head, move=play.attempt.move, instead_of=play.attempt.instead_of)


def perform(play: Callable[[], object], end: Callable[[], None]) -> None:
    try:
        play()
    except TallytaleError:
        pass  # The save's attempt holds the reason.
    except Exception:
        _log.exception("A turn failed")
    finally:
        end()
