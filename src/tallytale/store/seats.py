"""Turns in progress, for servers that share PostgreSQL: who is playing each save, and the events so far.

A worker holds an advisory lock for as long as its connection lives, so the others can tell at once that it has died.
Events are stored, and NOTIFY only says which saves have new ones: it is not replayed, and holds 8,000 bytes.
"""

import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Literal

import psycopg
import sqlalchemy as sa

from tallytale.store.database import Database
from tallytale.store.postgres import Postgres

CHANGED = '{"type":"changed"}'
STOP = "stop"
DOUBT = "doubt:"

_CHANNEL = "tallytale"
_WORKERS = 7411
_IDS_IN_A_NOTICE = 200
_KEPT_SECONDS = 600
_IS_DEAD = f"(worker IS NOT NULL AND pg_try_advisory_xact_lock_shared({_WORKERS}, worker))"

_SEAT = sa.text(f"SELECT request, settled, {_IS_DEAD} AS dead FROM seats WHERE save = :save")
# Numbers start from the clock, so that none from before a restore is taken for a recent one.
_MAKE = sa.text("INSERT INTO seats VALUES (:save, NULL, NULL, false, :start, :start) ON CONFLICT DO NOTHING")
_CLAIM = sa.text(
    "UPDATE seats SET request = :request, worker = :worker, stopping = false"
    " WHERE save = :save AND worker IS NULL RETURNING settled"
)
_APPEND = sa.text(
    "WITH given AS (SELECT * FROM unnest(CAST(:saves AS text[]), CAST(:starts AS bigint[]), CAST(:newest AS bigint[]),"
    " CAST(:lines AS text[]), CAST(:ends AS boolean[])) AS given (save, start, newest, lines, ends)),"
    " held AS (UPDATE seats SET newest = given.newest, settled = CASE WHEN ends THEN given.newest ELSE settled END,"
    " worker = CASE WHEN NOT ends THEN worker END, request = CASE WHEN NOT ends THEN request END FROM given"
    " WHERE seats.save = given.save AND worker = :worker AND seats.newest = start RETURNING given.*)"
    " INSERT INTO events SELECT save, newest, lines, :now FROM held RETURNING save"
)
_FREE = sa.text(
    "WITH freed AS (UPDATE seats SET worker = NULL, request = NULL, newest = newest + 1, settled = newest + 1"
    f" WHERE {_IS_DEAD} OR (worker = :worker AND save = ANY(CAST(:saves AS text[]))) RETURNING save, newest)"
    " INSERT INTO events SELECT save, newest, :changed, :now FROM freed RETURNING save"
)
_SINCE = sa.text(
    "SELECT reader, settled, events.newest, lines"
    " FROM unnest(CAST(:saves AS text[]), CAST(:afters AS bigint[])) WITH ORDINALITY AS wanted (save, after, reader)"
    " JOIN seats USING (save) LEFT JOIN events ON events.save = seats.save AND events.newest > after"
    " WHERE seats.newest != after ORDER BY reader, events.newest"
)


@dataclass(frozen=True)
class Batch:
    """Events as lines of JSON, numbered on from `after`. With `ends`, the seat is free once they are stored."""

    save: str
    after: int
    lines: Sequence[str]
    ends: bool


class Seats:
    def __init__(self, database: Database, worker: int) -> None:
        self._database, self._worker = database, worker

    @contextmanager
    def attending(self) -> Iterator["psycopg.Connection[Any]"]:
        """Yields the connection that shows this worker to be alive, and on which it hears of new events."""
        backend = self._database.backend
        assert isinstance(backend, Postgres)
        with psycopg.connect(
            **backend.options, autocommit=True, keepalives_idle=5, keepalives_interval=2
        ) as connection:
            # Without these, a machine that lost its power would hold its seats for two hours.
            connection.execute(
                "SET tcp_keepalives_idle = 5; SET tcp_keepalives_interval = 2; SET tcp_keepalives_count = 3"
            )
            connection.execute(f"LISTEN {_CHANNEL}; SELECT pg_advisory_lock({_WORKERS}, {self._worker})")
            yield connection

    def state(self, save_id: str) -> tuple[str | None, int]:
        """Returns the request that a save is playing, if any, and the number of the last event before it."""
        while True:
            with self._database.reading() as connection:
                seat = connection.execute(_SEAT, {"save": save_id}).first()
                if seat is None:
                    connection.execute(_MAKE, {"save": save_id, "start": time.time_ns() // 1000})
                elif not seat.dead:
                    return seat.request, seat.settled
            if seat:
                self.free()

    def claim(self, save_id: str, request: str) -> int | Literal["same", "busy"]:
        """Takes a save's seat for a request, and returns the number that the turn's events go on from.

        Returns `same` if that request has the seat already, and `busy` if another does.
        """
        while (playing := self.state(save_id)[0]) is None:
            with self._database.reading() as connection:
                settled: int | None = connection.scalar(
                    _CLAIM, {"save": save_id, "request": request, "worker": self._worker}
                )
            if settled is not None:
                return settled
        return "same" if playing == request else "busy"

    def append(self, batches: Sequence[Batch]) -> set[str]:
        """Stores batches of events, and returns the saves whose batches were taken.

        The others have lost their seats, as this worker was taken for dead.
        """
        values = {
            "saves": [each.save for each in batches],
            "starts": [each.after for each in batches],
            "newest": [each.after + len(each.lines) for each in batches],
            "lines": ["\n".join(each.lines) for each in batches],
            "ends": [each.ends for each in batches],
        }
        return self._publish(_APPEND, values)

    def free(self, own: Sequence[str] = ()) -> None:
        """Frees the seats of dead workers, and this worker's seats for the saves in `own`."""
        self._publish(_FREE, {"saves": list(own), "changed": CHANGED})

    def stop(self, save_id: str) -> None:
        with self._database.writing("") as connection:
            connection.execute(sa.text("UPDATE seats SET stopping = true WHERE save = :save"), {"save": save_id})
            _notify(connection, [STOP])

    def doubt(self, owner: str) -> None:
        """Tells every worker that someone may have lost the right to read this owner's events."""
        with self._database.writing("") as connection:
            _notify(connection, [DOUBT + owner])

    def taken_by(self, owner: str) -> int:
        query = sa.text("SELECT count(worker) FROM seats JOIN saves ON saves.id = seats.save WHERE owner = :owner")
        with self._database.reading() as connection:
            return int(connection.execute(query, {"owner": owner}).scalar_one())

    def held(self) -> list[tuple[str, str, bool]]:
        """Returns this worker's seats, each as its save, its request and whether the player has pressed Stop."""
        query = sa.text("SELECT save, request, stopping FROM seats WHERE worker = :worker")
        with self._database.reading() as connection:
            return [
                (row.save, row.request, row.stopping) for row in connection.execute(query, {"worker": self._worker})
            ]

    def since(self, readers: Sequence[tuple[str, int]]) -> dict[int, list[tuple[int, str]]]:
        """Returns each reader's new numbered events, keyed by the reader's place in the list.

        One who missed too much is told to read the save again.
        """
        with self._database.reading() as connection:
            rows = connection.execute(
                _SINCE, {"saves": [each[0] for each in readers], "afters": [each[1] for each in readers]}
            ).all()
        found: dict[int, list[tuple[int, str]]] = {}
        for row in rows:
            lines, after = row.lines.split("\n") if row.lines else [], readers[row.reader - 1][1]
            events = found.setdefault(row.reader - 1, [])
            numbered = [each for each in enumerate(lines, (row.newest or 0) - len(lines) + 1) if each[0] > after]
            if not events and (not numbered or numbered[0][0] != after + 1):
                events.append((row.settled, CHANGED))
            events += [each for each in numbered if not events or each[0] > events[-1][0]]
        return found

    def prune(self) -> None:
        query = sa.text(
            "DELETE FROM events USING seats WHERE events.save = seats.save AND events.newest <= settled AND at < :old"
        )
        with self._database.writing("") as connection:
            connection.execute(query, {"old": time.time() - _KEPT_SECONDS})

    def _publish(self, statement: sa.TextClause, values: Mapping[str, object]) -> set[str]:
        with self._database.writing("") as connection:
            # Events are only a preview of the turn, and not worth waiting for the disk.
            connection.exec_driver_sql("SET LOCAL synchronous_commit = off")
            saves = list(connection.scalars(statement, {**values, "worker": self._worker, "now": time.time()}))
            _notify(connection, saves)
        return set(saves)


def _notify(connection: sa.Connection, words: Sequence[str]) -> None:
    for at in range(0, len(words), _IDS_IN_A_NOTICE):
        connection.execute(sa.select(sa.func.pg_notify(_CHANNEL, " ".join(words[at : at + _IDS_IN_A_NOTICE]))))
