"""Wrong passwords, counted by where they came from, so that nobody can lock another person out."""

import math
import time

import sqlalchemy as sa

from tallytale.core.errors import Refused
from tallytale.lang.catalog import tr
from tallytale.store.database import Database
from tallytale.store.passwords import digest
from tallytale.store.tables import tries

_FREE_TRIES, _LONGEST_WAIT = 5, 300
_KEPT_SECONDS = 3600


class Tries:
    """The wrong passwords from one source: an address, or a device that has signed in to this account before."""

    def __init__(self, database: Database, source: str) -> None:
        self._database, self._source = database, digest(source)
        self._mine = tries.c.source == self._source

    def count(self, name: str) -> None:
        """Counts a try at a name's password, or raises `Refused` if the source must wait.

        A try is counted before it is judged, so many at once gain nothing.
        """
        # A flood is turned away without the write lock.
        with self._database.reading() as connection:
            self._require_patience(connection)
        with self._database.writing("tries") as connection:
            self._require_patience(connection)
            now = time.time()
            connection.execute(tries.delete().where(tries.c.at < now - _KEPT_SECONDS))
            again = tries.update().where(self._mine, tries.c.name == digest(name))
            if not connection.execute(again.values(misses=tries.c.misses + 1, at=now)).rowcount:
                connection.execute(tries.insert().values(source=self._source, name=digest(name), misses=1, at=now))

    def forgive(self, name: str) -> None:
        """Forgets this source's tries at one name.

        Its other tries stay, so signing in to one's own account buys no guesses at another's.
        """
        with self._database.writing("tries") as connection:
            connection.execute(tries.delete().where(self._mine, tries.c.name == digest(name)))

    def _require_patience(self, connection: sa.Connection) -> None:
        now = time.time()
        recent = sa.select(sa.func.sum(tries.c.misses), sa.func.max(tries.c.at))
        misses, last = connection.execute(recent.where(self._mine, tries.c.at > now - _KEPT_SECONDS)).one()
        if (misses or 0) >= _FREE_TRIES and (wait := min(2 ** min(misses, 20), _LONGEST_WAIT) - (now - last)) > 0:
            raise Refused(tr("refused.password_wait", seconds=math.ceil(wait)))
