"""Telling a misspelt name from the name of a new thing."""

from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher

from anyascii import anyascii

from tallytale.content.words import tr
from tallytale.core.errors import Refused
from tallytale.core.names import N, Named, spellings
from tallytale.lang.fold import fold_words
from tallytale.lang.text import Text, clip

# "Libary" is 0.92 of "library", and "bench" 0.8 of "beach".
_ALIKE = 0.83
_SHORTEST_WORD = 4


def slip_for(name: str, things: Iterable[N]) -> N | None:
    """The first thing whose name is one slip of the hand from this one."""
    return next((thing for thing, _ in _near_misses(name, things)), None)


def refuse_slip(name: str, things: Iterable[Named], noun: Text) -> None:
    """Raise `Refused`, with a suggestion, if a name is one slip of the hand from that of a known thing."""
    if near := next((spelling for _, spelling in _near_misses(name, things)), None):
        raise Refused(tr("refused.slip", noun=noun, name=clip(name), near=near))


def _near_misses(name: str, things: Iterable[N]) -> Iterator[tuple[N, str]]:
    words = _words(name)
    return ((thing, each) for thing in things for each in spellings(thing) if _is_slip(words, _words(each)))


def _words(name: str) -> tuple[str, ...]:
    words = fold_words(name)
    if not name.isascii():
        return tuple("".join(words))
    return words[1:] if words[:1] == ("the",) else words


def _is_slip(written: tuple[str, ...], known: tuple[str, ...]) -> bool:
    """Whether all words are the same but one, which is misspelt or, in Chinese, is a character of the same sound."""
    if len(written) != len(known):
        return False
    different = [pair for pair in zip(written, known, strict=True) if pair[0] != pair[1]]
    if len(different) != 1 or not "".join(different[0]).isalpha():
        return False
    one, other = different[0]
    if not (one.isascii() or other.isascii()):
        return len(written) > 1 and anyascii(one) == anyascii(other)
    is_comparable = one[0] == other[0] and min(len(one), len(other)) >= _SHORTEST_WORD
    return is_comparable and SequenceMatcher(None, one, other).ratio() >= _ALIKE
