"""Connects Stop to the checkpoints in work that calls no model, such as building a prompt or reading a file."""

from contextlib import AbstractContextManager
from functools import partial
from threading import Event

from tallytale.core.checkpoints import interruptible
from tallytale.models.base import Stopped


def raise_if_stopped(stop: Event | None) -> None:
    if stop is not None and stop.is_set():
        raise Stopped


def stoppable(stop: Event | None) -> AbstractContextManager[None]:
    """A block whose next checkpoint raises `Stopped` once `stop` is set."""
    return interruptible(partial(raise_if_stopped, stop))
