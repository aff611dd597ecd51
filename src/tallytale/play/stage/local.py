"""The stage of a single server, which keeps its events in memory."""

from collections.abc import AsyncGenerator, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from threading import Event, Lock, Thread

from tallytale.core.errors import Conflict
from tallytale.lang.catalog import tr
from tallytale.play.saves.session import Session
from tallytale.play.stage.base import perform, require_few_turns, started
from tallytale.play.stage.channel import Changed, Channel
from tallytale.play.turn.pending import PendingTurn


@dataclass
class _Seat:
    """One save's place on the stage. `request` names the turn in progress, from when it has begun."""

    world: str
    owner: str
    channel: Channel = field(default_factory=Channel)
    lock: Lock = field(default_factory=Lock)
    request: str | None = None
    taken: bool = False
    stop: Event = field(default_factory=Event)

    def end(self) -> None:
        with self.lock:
            self.request, self.taken = None, False
            self.channel.publish(Changed())


class LocalStage:
    def __init__(self) -> None:
        self._seats: dict[str, _Seat] = {}
        self._counting = Lock()

    is_ready = True

    def position(self, session: Session) -> tuple[int, bool]:
        seat = self._seat(session)
        return seat.channel.cursor, seat.request is not None

    def follow(self, session: Session, after: int) -> AsyncGenerator[str, None]:
        return self._seat(session).channel.follow(after)

    def start(self, session: Session, begin: Callable[[], PendingTurn], request: str) -> None:
        seat = self._seat(session)
        with seat.lock:
            if seat.request == request or session.tree.has_played(request):
                return
            if seat.request is not None:
                raise Conflict(tr("error.busy"))
            with self._counting:
                require_few_turns(session, sum(each.taken for each in self._seats_of(seat.owner)))
                seat.taken = True
            try:
                play = begin()
            except BaseException:
                seat.taken = False
                raise
            seat.request, seat.stop = request, Event()
            seat.channel.publish(started(play))
        Thread(target=perform, args=(lambda: play(seat.channel.publish, seat.stop), seat.end), daemon=True).start()

    def stop(self, session: Session) -> None:
        self._seat(session).stop.set()

    @contextmanager
    def changing(self, session: Session) -> Iterator[None]:
        seat = self._seat(session)
        with seat.lock:
            if seat.request is not None:
                raise Conflict(tr("error.busy"))
            yield
            seat.channel.publish(Changed())

    def redraw(self, world_id: str) -> None:
        """Tells the open pages of a world that it has changed.

        A page in the middle of a turn is redrawn when that ends.
        """
        for seat in list(self._seats.values()):
            with seat.lock:
                if seat.world == world_id and seat.request is None:
                    seat.channel.publish(Changed())

    def ask_again(self, owner: str) -> None:
        for seat in self._seats_of(owner):
            seat.channel.ask_again()

    def close(self) -> None:
        for seat in list(self._seats.values()):
            seat.channel.close()

    def join(self) -> None:
        """Does nothing, since this stage has no thread of its own to wait for."""

    def _seat(self, session: Session) -> _Seat:
        return self._seats.setdefault(session.tree.id, _Seat(session.world.id, session.tree.database.owner))

    def _seats_of(self, owner: str) -> list[_Seat]:
        return [seat for seat in list(self._seats.values()) if seat.owner == owner]
