"""One save's numbered events. A client that was away resumes from the last number that it saw."""

import asyncio
import time
from collections.abc import AsyncGenerator, Callable, Iterable
from contextlib import suppress
from threading import Lock
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from tallytale.core.receipt import Record
from tallytale.play.calls.events import Prose, Retract, Speaking, Status
from tallytale.store.records import Move

OPENING, KEEP_ALIVE = "retry: 1000\n\n", ": still here\n\n"
KEEP_ALIVE_SECONDS = 15
ASK_AGAIN = ": who is there\n\n"


class Started(Record):
    """The event that says a turn has begun. `head` was the head at that time."""

    type: Literal["started"] = "started"
    head: int
    move: Move
    instead_of: int | None


class Changed(Record):
    """The event that tells a client to read the save again: a turn ended, the head moved, or too much was missed."""

    type: Literal["changed"] = "changed"


StreamEvent: TypeAlias = Annotated[Started | Speaking | Prose | Retract | Status | Changed, Field(discriminator="type")]


def as_frames(events: Iterable[tuple[int, str]]) -> str:
    return "".join(f"id: {number}\ndata: {line}\n\n" for number, line in events)


class Channel:
    """Holds the events of the turn in progress. Once it has ended, the store says everything."""

    def __init__(self) -> None:
        self._lock = Lock()
        # Numbers start from the clock, so that none from before a restart is taken for a recent one.
        self._before = time.time_ns() // 1000
        self._events: list[StreamEvent] = []
        self._wakers: set[Callable[[], None]] = set()
        self._closed, self._doubts = False, 0

    @property
    def cursor(self) -> int:
        """Where a client that is about to read the save should follow from."""
        with self._lock:
            return self._before

    def publish(self, event: StreamEvent) -> None:
        with self._lock:
            self._events.append(event)
            if isinstance(event, Changed):
                self._before, self._events = self._before + len(self._events), []
        self._wake()

    def ask_again(self) -> None:
        """Sends every stream an `ASK_AGAIN` frame, which has it check that its reader is still let in."""
        self._doubts += 1
        self._wake()

    def close(self) -> None:
        self._closed = True
        self._wake()

    async def follow(self, after: int) -> AsyncGenerator[str, None]:
        """Server-sent events, from the one after `after`, until the channel closes."""
        loop, news = asyncio.get_running_loop(), asyncio.Event()

        def wake() -> None:
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(news.set)

        self._wakers.add(wake)
        try:
            doubts = self._doubts
            yield OPENING
            while not self._closed:
                news.clear()
                if doubts != (doubts := self._doubts):
                    yield ASK_AGAIN
                if batch := self._since(after):
                    after = batch[-1][0]
                    yield as_frames((number, event.model_dump_json()) for number, event in batch)
                try:
                    await asyncio.wait_for(news.wait(), KEEP_ALIVE_SECONDS)
                except TimeoutError:
                    yield KEEP_ALIVE
        finally:
            self._wakers.discard(wake)

    def _since(self, after: int) -> list[tuple[int, StreamEvent]]:
        with self._lock:
            if self._before <= after <= self._before + len(self._events):
                return list(enumerate(self._events[after - self._before :], after + 1))
            return list(enumerate([Changed(), *self._events], self._before))

    def _wake(self) -> None:
        for wake in list(self._wakers):
            wake()
