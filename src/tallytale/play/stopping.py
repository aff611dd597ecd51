"""Connects Stop to the checkpoints in work that calls no model, such as building a prompt or reading a file."""

from contextlib import AbstractContextManager, nullcontext
from threading import Event

from tallytale.core.checkpoints import interruptible
from tallytale.models.base import Stopped


def stoppable(stop: Event | None) -> AbstractContextManager[None]:
    """A block whose next checkpoint raises `Stopped` once `stop` is set."""
    if stop is None:
        return nullcontext()

    def check() -> None:
        if stop.is_set():
            raise Stopped

    return interruptible(check)
