"""Passwords, kept as Argon2 hashes."""

import hashlib
import unicodedata
from threading import BoundedSemaphore

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError

from tallytale.lang.text import mend

# Each takes 64 MB, so a flood of tries must queue.
_AT_ONCE = BoundedSemaphore(2)


def normal(text: str) -> str:
    """Returns a password in normal form, so that an input method's full-width letters are the same password."""
    return unicodedata.normalize("NFKC", mend(text)).strip()


def digest(secret: str) -> str:
    """Returns the SHA-256 of a random code, which unlike a password needs no slow hash."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def hashed(password: str) -> str:
    with _AT_ONCE:
        return PasswordHasher().hash(normal(password))


def matches(known: str, password: str) -> bool:
    try:
        with _AT_ONCE:
            return PasswordHasher().verify(known, normal(password))
    except (VerificationError, InvalidHashError):
        return False
