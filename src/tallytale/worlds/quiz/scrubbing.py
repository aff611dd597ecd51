"""Keeps the parent's password out of a message to the tutor."""

import re
import unicodedata

from tallytale import Refused, Turn
from tallytale.worlds.quiz.data import tr

_EDGE = re.compile(r"(?<![A-Za-z])(?<![0-9])|(?![A-Za-z0-9])|(?<=[A-Za-z])(?=[0-9])|(?<=[0-9])(?=[A-Za-z])")
# A message must not be a way to try many passwords at once, least of all PINs.
_MOST_CHECKED, _MOST_NUMBERS_CHECKED = 40, 4


def scrub(words: str, turn: Turn) -> str:
    """The words, without the password if they hold it. Raises `Refused` if too many stretches of them could be it."""
    guardian, text = turn.host.guardian, unicodedata.normalize("NFKC", words).strip()
    length, is_ascii = guardian.password_shape
    edges = {found.start() for found in _EDGE.finditer(text)}
    stretches = {text[start : start + length] for start in edges if start + length in edges}
    possible = [each for each in stretches if each == each.strip() and each.isascii() == is_ascii]
    if len(possible) > _MOST_CHECKED or sum(map(str.isdigit, possible)) > _MOST_NUMBERS_CHECKED:
        raise Refused(tr("refused.many_passwords"))
    found = next(filter(guardian.is_password, possible), None)
    return words if found is None else text.replace(found, "…")
