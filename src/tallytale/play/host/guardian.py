"""The parent's password: an Argon2 hash that is kept apart from every save."""

import hashlib
import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime

from pydantic import BaseModel

from tallytale.core.errors import Refused
from tallytale.lang.catalog import tr
from tallytale.store import passwords
from tallytale.store.vault import StoredVault

IDLE_SECONDS = 5 * 60
SHORTEST, LONGEST = 4, 128
_FREE_TRIES = 2
_FIRST_WAIT, _LONGEST_WAIT = 5, 15 * 60
_MOST_EVENTS = 20
_KEY = "guardian"


class _Kept(BaseModel):
    """What is stored about the parent's password, the child lock and who is signed in.

    `length` and `plain` say which stretches of a message could be the password. Times are the steady clock's.
    """

    hash: str = ""
    length: int = 0
    plain: bool = True
    child_lock: bool = False
    misses: int = 0
    missed_at: float = 0
    visitor: str = ""
    seen_at: float = 0
    seen_on_the_wall: float = 0
    events: list[tuple[str, str]] = []


@dataclass
class StoredGuardian:
    """The parent's password and the child lock, as one visitor meets them.

    `visitor` is a secret that tells one browser or process from the others.
    """

    vault: StoredVault
    visitor: str
    now: datetime
    steady: float

    @property
    def has_password(self) -> bool:
        return bool(self._read().hash)

    @property
    def is_signed_in(self) -> bool:
        """Whether a parent is signed in and has not been idle too long.

        Both clocks must agree: the steady one cannot be set, and the wall clock goes on while the computer sleeps.
        """
        kept = self._read()
        idle = (self.steady - kept.seen_at, abs(self.now.timestamp() - kept.seen_on_the_wall))
        return bool(kept.visitor) and all(-IDLE_SECONDS / 10 < each < IDLE_SECONDS for each in idle)

    @property
    def admits(self) -> bool:
        return self._read().visitor == self._me and self.is_signed_in

    @property
    def child_lock(self) -> bool:
        return self._read().child_lock

    @property
    def events(self) -> list[tuple[str, str]]:
        return self._read().events

    @property
    def password_shape(self) -> tuple[int, bool]:
        kept = self._read()
        return kept.length, kept.plain

    def is_password(self, text: str) -> bool:
        return passwords.matches(self._read().hash, text)

    def set_password(self, password: str, event: str = "set") -> None:
        if not SHORTEST <= len(password := passwords.normal(password)) <= LONGEST:
            raise Refused(tr("refused.password_length", least=SHORTEST, most=LONGEST))
        hashed = passwords.hashed(password)
        with self._changing(event) as kept:
            kept.hash, kept.length, kept.plain, kept.misses = hashed, len(password), password.isascii(), 0

    def set_child_lock(self, on: bool) -> None:
        with self._changing() as kept:
            kept.child_lock = on

    def sign_in(self, password: str) -> None:
        # The try is counted before it is judged, so that many at once get no more than one at a time would.
        with self._changing() as kept:
            wait = min(_FIRST_WAIT * 2 ** min(kept.misses - _FREE_TRIES - 1, 10), _LONGEST_WAIT)
            # The steady clock starts again with the computer, and then the wait is counted from that start.
            waited = self.steady - kept.missed_at if self.steady > kept.missed_at - IDLE_SECONDS / 10 else self.steady
            if kept.misses > _FREE_TRIES and waited < wait:
                raise Refused(tr("refused.password_wait", seconds=math.ceil(wait - max(waited, 0))))
            kept.misses, kept.missed_at = kept.misses + 1, self.steady
        if not passwords.matches(kept.hash, passwords.normal(password)):
            with self._changing("missed"):
                pass
            raise Refused(tr("refused.wrong_password"))
        with self._changing() as kept:
            kept.misses, kept.visitor = 0, self._me
            kept.seen_at, kept.seen_on_the_wall = self.steady, self.now.timestamp()

    def stay(self) -> None:
        if self.admits:
            with self._changing() as kept:
                kept.seen_at, kept.seen_on_the_wall = self.steady, self.now.timestamp()

    def sign_out(self) -> None:
        with self._changing() as kept:
            kept.visitor = ""

    @property
    def _me(self) -> str:
        return hashlib.sha256(self.visitor.encode(errors="replace")).hexdigest()

    def _read(self) -> _Kept:
        return _Kept.model_validate(self.vault.get(_KEY) or {})

    @contextmanager
    def _changing(self, event: str = "") -> Iterator[_Kept]:
        with self.vault.changing(_KEY) as stored:
            kept = _Kept.model_validate(stored)
            yield kept
            if event:
                # Misses are capped apart, so that no number of them pushes a reset out of sight.
                alike = [each for each in kept.events if each[1] == event][1 - _MOST_EVENTS :]
                kept.events = [
                    *(each for each in kept.events if each[1] != event),
                    *alike,
                    (self.now.isoformat(), event),
                ]
            stored.update(kept.model_dump(mode="json"))
