"""Places at which long work can be interrupted. Outside `interruptible`, they do nothing."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

_check: ContextVar[Callable[[], None]] = ContextVar("check", default=lambda: None)


@contextmanager
def interruptible(check: Callable[[], None]) -> Iterator[None]:
    """Within this block and thread, each checkpoint calls `check`, which raises to end the work."""
    token = _check.set(check)
    try:
        yield
    finally:
        _check.reset(token)


def uninterrupted() -> AbstractContextManager[None]:
    """A block for cleaning up, which must run to its end even after an interruption."""
    return interruptible(lambda: None)


def checkpoint() -> None:
    """Let the work be interrupted here."""
    _check.get()()


def with_checkpoints(items: Iterable[T]) -> Iterator[T]:
    """The items, with a checkpoint before each."""
    check = _check.get()
    for item in items:
        check()
        yield item
