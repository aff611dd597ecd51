"""Lets other devices in, once they have shown the code that the terminal printed."""

import secrets
import time
from threading import Lock

from tallytale.core.errors import Refused
from tallytale.lang.catalog import tr

COOKIE = "tallytale_pairing"

# No letter or digit that looks like another.
_ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
_LENGTH = 8
_TRIES_A_MINUTE = 10


class Pairing:
    """The pairing code, and the token of the devices that have shown it. Both last until the server stops."""

    def __init__(self) -> None:
        self.code = "".join(secrets.choice(_ALPHABET) for _ in range(_LENGTH))
        self._token = secrets.token_urlsafe()
        self._misses: list[float] = []
        self._lock = Lock()

    def exchange(self, code: str) -> str:
        """Returns the pairing cookie's value if the code is right, and raises `Refused` if not."""
        with self._lock:
            self._misses = [when for when in self._misses if when > time.monotonic() - 60]
            if len(self._misses) >= _TRIES_A_MINUTE:
                raise Refused(tr("error.too_many_codes"))
            if not _same("".join(filter(str.isalnum, code)).upper(), self.code):
                self._misses.append(time.monotonic())
                raise Refused(tr("error.wrong_code"))
        return self._token

    def admits(self, cookie: str) -> bool:
        return _same(cookie, self._token)


def _same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())
