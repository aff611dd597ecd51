"""The stage for servers that share PostgreSQL. A turn runs where it was posted, and streams from any of them."""

import asyncio
import logging
import secrets
import time
from collections.abc import AsyncGenerator, Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from threading import Event, Lock, Thread

import psycopg

from tallytale.core.errors import Conflict, StoreError
from tallytale.lang.catalog import tr
from tallytale.play.saves.session import Session
from tallytale.play.stage.base import perform, require_few_turns, started
from tallytale.play.stage.channel import ASK_AGAIN, KEEP_ALIVE, KEEP_ALIVE_SECONDS, OPENING, StreamEvent, as_frames
from tallytale.play.turn.pending import PendingTurn
from tallytale.store.database import Database
from tallytale.store.seats import CHANGED, DOUBT, STOP, Batch, Seats

_log = logging.getLogger(__name__)

_BATCH_SECONDS = 0.025
_ROUND_SECONDS = 1
_ROUNDS_BETWEEN_PRUNING = 60


@dataclass
class _Playing:
    """A seat that this worker holds. `lines` are the events after `stored`, and `done` says that the last is too."""

    stored: int
    lines: list[str] = field(default_factory=list)
    ended: bool = False
    stop: Event = field(default_factory=Event)
    done: Event = field(default_factory=Event)


@dataclass(eq=False)
class _Reader:
    save: str
    owner: str
    after: int
    send: Callable[[str | None], None]


class ClusterStage:
    """A stage whose seats and events are kept in PostgreSQL. `each_round` is called about once a second."""

    def __init__(self, database: Database, each_round: Callable[[], None]) -> None:
        self._seats, self._each_round = Seats(database, secrets.randbits(31)), each_round
        self._lock, self._delivering = Lock(), Lock()
        self._playing: dict[str, _Playing] = {}
        self._strays: set[tuple[str, str]] = set()
        self._readers: set[_Reader] = set()
        self._attending, self._news, self._closed = Event(), Event(), Event()
        self._threads = [Thread(target=each, daemon=True) for each in (self._attend, self._store)]
        for thread in self._threads:
            thread.start()

    @property
    def is_ready(self) -> bool:
        return self._attending.wait(_ROUND_SECONDS)

    def position(self, session: Session) -> tuple[int, bool]:
        request, settled = self._seats.state(session.tree.id)
        return settled, request is not None

    def start(self, session: Session, begin: Callable[[], PendingTurn], request: str) -> None:
        if session.tree.has_played(request) or not (seat := self._claim(session, request)):
            return None
        try:
            require_few_turns(session, self._seats.taken_by(session.tree.database.owner) - 1)
            # Another worker may have finished it between that look and the claim.
            play = None if session.tree.has_played(request) else begin()
        except BaseException:
            self._end(seat, wait=True)
            raise
        if play is None:
            return self._end(seat, wait=True)
        self._publish(seat, started(play))
        arguments = (lambda: play(lambda event: self._publish(seat, event), seat.stop), lambda: self._end(seat))
        return Thread(target=perform, args=arguments, daemon=True).start()

    def stop(self, session: Session) -> None:
        self._seats.stop(session.tree.id)

    @contextmanager
    def changing(self, session: Session) -> Iterator[None]:
        seat = self._claim(session, secrets.token_hex())
        assert seat is not None
        try:
            yield
        finally:
            self._end(seat, wait=True)

    def redraw(self, world_id: str) -> None:
        """Does nothing: pages read a world's edits at their next move."""

    async def follow(self, session: Session, after: int) -> AsyncGenerator[str, None]:
        loop, frames = asyncio.get_running_loop(), asyncio.Queue[str | None]()

        def send(text: str | None) -> None:
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(frames.put_nowait, text)

        self._readers.add(
            reader := _Reader(session.tree.id, session.tree.database.owner, min(max(after, 0), 2**62), send)
        )
        try:
            yield OPENING
            with suppress(StoreError):
                await asyncio.to_thread(self._deliver, [reader])
            while not self._closed.is_set():
                try:
                    async with asyncio.timeout(KEEP_ALIVE_SECONDS):
                        text = await frames.get()
                except TimeoutError:
                    text = KEEP_ALIVE
                yield text or KEEP_ALIVE
        finally:
            self._readers.discard(reader)

    def ask_again(self, owner: str) -> None:
        self._doubt({DOUBT + owner})
        self._seats.doubt(owner)

    def _doubt(self, heard: set[str]) -> None:
        for reader in list(self._readers):
            if DOUBT + reader.owner in heard:
                reader.send(ASK_AGAIN)

    def close(self) -> None:
        self._closed.set()
        self._news.set()
        for reader in list(self._readers):
            reader.send(None)

    def join(self) -> None:
        for thread in self._threads:
            thread.join(2 * _ROUND_SECONDS)

    def _claim(self, session: Session, request: str) -> _Playing | None:
        """Takes the save's seat for a request, or returns None if this very request is being played already."""
        # After the database restarts, the connection that holds our seats may take a round to come back.
        if not self._attending.wait(5 * _ROUND_SECONDS):
            raise StoreError(tr("error.store_unreachable"))
        claimed = self._seats.claim(session.tree.id, request)
        if claimed == "busy":
            raise Conflict(tr("error.busy"))
        if claimed == "same":
            return None
        with self._lock:
            seat = self._playing[session.tree.id] = _Playing(claimed)
        return seat

    def _publish(self, seat: _Playing, event: StreamEvent) -> None:
        line = event.model_dump_json()
        with self._lock:
            seat.lines.append(line)
        self._news.set()

    def _end(self, seat: _Playing, *, wait: bool = False) -> None:
        with self._lock:
            seat.lines.append(CHANGED)
            seat.ended = True
        self._news.set()
        seat.done.wait(5 * _ROUND_SECONDS * wait)

    def _store(self) -> None:
        """Keeps writing new events to the database, those of all turns in one statement.

        What the database will not take now waits for the next.
        """
        while self._news.wait() and not self._closed.is_set():
            self._news.clear()
            with self._lock:
                seats = {save: seat for save, seat in self._playing.items() if seat.lines}
                batches = [Batch(save, seat.stored, list(seat.lines), seat.ended) for save, seat in seats.items()]
            try:
                taken = self._seats.append(batches) if batches else set()
            except StoreError:
                self._closed.wait(_ROUND_SECONDS)
                self._news.set()
                continue
            with self._lock:
                for batch in batches:
                    self._settle(batch, seats[batch.save], taken=batch.save in taken)
            time.sleep(_BATCH_SECONDS)

    def _settle(self, batch: Batch, seat: _Playing, *, taken: bool) -> None:
        seat.stored += len(batch.lines)
        del seat.lines[: len(batch.lines)]
        if not taken:
            seat.stop.set()
        if batch.ends or not taken:
            seat.done.set()
            if self._playing.get(batch.save) is seat:
                del self._playing[batch.save]

    def _attend(self) -> None:
        while not self._closed.is_set():
            try:
                with self._seats.attending() as connection:
                    self._attending.set()
                    self._listen(connection)
            except (psycopg.Error, StoreError) as error:
                _log.warning("The database cannot be reached: %s", type(error).__name__)
            except Exception:
                _log.exception("The stage failed")
            self._attending.clear()
            self._closed.wait(_ROUND_SECONDS)

    def _listen(self, connection: "psycopg.Connection[object]") -> None:
        rounds, due = 0, 0.0
        while not self._closed.is_set():
            # A failed query must not close this connection: the other workers would take that for a death.
            heard = {
                word
                for each in connection.notifies(timeout=_ROUND_SECONDS / 4, stop_after=1)
                for word in each.payload.split()
            }
            self._doubt(heard)
            with suppress(StoreError):
                if is_round := time.monotonic() > due:
                    rounds, due = rounds + 1, time.monotonic() + _ROUND_SECONDS
                    self._each_round()
                if is_round or STOP in heard:
                    self._look_round(is_round)
                if is_round and not rounds % _ROUNDS_BETWEEN_PRUNING:
                    self._seats.prune()
                self._deliver([reader for reader in list(self._readers) if is_round or reader.save in heard])

    def _look_round(self, freeing: bool) -> None:
        """Stops the turns whose players pressed Stop and, with `freeing`, frees dead workers' seats and strays.

        A stray is a seat of ours with nothing playing, as when a claim's answer was lost. It is freed the second time
        that it is seen.
        """
        held = self._seats.held()
        for save, _, stopping in held:
            if stopping and (seat := self._playing.get(save)):
                seat.stop.set()
        if freeing:
            strays = {(save, request) for save, request, _ in held if save not in self._playing}
            self._seats.free([save for save, _ in strays & self._strays])
            self._strays = strays

    def _deliver(self, readers: list[_Reader]) -> None:
        with self._delivering:
            found = self._seats.since([(reader.save, reader.after) for reader in readers]) if readers else {}
            for place, events in found.items():
                readers[place].after = events[-1][0]
                readers[place].send(as_frames(events))
