"""Which of someone's names is the fullest: 孫悟空 rather than 大聖, and Elizabeth Bennet rather than Lizzy."""

import re
from collections.abc import Sequence

from tallytale import fold_text
from tallytale.worlds.novel.data import tr

_WORDS = tr.data("content/names.yaml")
_TITLES = frozenset(_WORDS["titles"].split())
_SURNAMED = re.compile(rf"(?:{'|'.join(_WORDS['long_surnames'].split())}|[{_WORDS['surnames']}])\w{{1,2}}")
_ADDRESS = re.compile(rf"^[老小阿那这]|(?:{'|'.join(_WORDS['addresses'].split())})$")


def fullest(names: Sequence[str]) -> str:
    """Of names that are as full as each other, the first."""
    return max(names, key=lambda name: _fullness(name, names))


def is_full_name(name: str) -> bool:
    """Whether it is a given name and a surname, with no title."""
    return _fullness(name, ())[1]


def _fullness(name: str, names: Sequence[str]) -> tuple[int, bool]:
    """How many parts of a proper name it has, and whether a whole one stands with no title."""
    plain = fold_text(name)
    if not re.search("[\u3400-\u9fff]", plain):
        words = name.replace(".", " ").split()
        own = [each for each in words if each.casefold() not in _TITLES]
        if "'s" in plain.replace("’", "'") or any(each.casefold() in ("the", "of") for each in words):
            return 0, False
        parts = sum(each[0].isupper() for each in own)
        return parts, parts > 1 and own == words
    if _ADDRESS.search(plain):
        return 0, False
    # A rare surname shows by standing before a given name that is also used alone.
    is_whole = _SURNAMED.fullmatch(plain) or (len(name) == 3 and name[1:] in names)
    return (2, True) if is_whole else (0, False)
