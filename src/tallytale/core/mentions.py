"""Who a message is addressed to."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

import regex

from tallytale.lang.fold import fold_letters

EVERYONE = ("all", "所有人")
"""No character can have one of these names."""

_ALSO_EVERYONE = ("everyone", "everybody", "大家", "各位", "全体", "全员", "全体成员", "所有成员", "全部人")

# An `@` inside an e-mail address or a link addresses nobody. Chinese needs no space before a mention, so after a
# Chinese character only a plain domain makes an address.
_AT = re.compile(
    r"(?<=[a-z0-9_.+-])@(?:[\w-]{1,63}\.){1,8}[a-z]{2,24}"
    r"|(?<=\w)@(?:[a-z0-9-]{1,63}\.){1,8}[a-z]{2,24}"
    r"|https?://[!-~]+"
    r"|(@)"
)
# A name needs no space after it, but "@Alice" is not "@Al", nor "@M55" "@M5". In "@Al3点见" the figure is the hour.
_RUNS_ON = regex.compile(r"(?<=[\p{Lu}\p{Ll}])(?:[-_]?\p{Ll}|\d++(?!\p{Han}))|(?<=\d)\d")
_WORD = regex.compile(r"[\p{L}\p{M}\p{N}]+(?:'\p{L}+)?")
_CHINESE_NAME = regex.compile(r"\p{Han}{3,4}")
_NO_NAME = {"the", "an", "of", "and", "de", "van", "von", "mr", "mrs", "ms", "dr", "jr", "sr"}
_PLAIN_LETTERS = str.maketrans("øłđı’", "oldi'")


def mentions(text: str, names: Mapping[str, str], outsiders: Iterable[str] = ()) -> list[str]:
    """The members that a text mentions, in order. `names` maps each way of calling a member to that member.

    A mention is the longest name that follows an `@`. It may lack its accents or spaces, or be a part of a name that
    only one member has. The name of one of the `outsiders` mentions nobody.
    """
    folded, book = fold_letters(unicodedata.normalize("NFC", text)), _NameBook(names, outsiders)
    starts = (found.end() for found in _AT.finditer(folded) if found[1])
    return list(dict.fromkeys(member for start in starts for member in book.meant(folded, start)))


class _NameBook:
    """Every spelling that can follow an `@`, with the members whom it means."""

    def __init__(self, names: Mapping[str, str], outsiders: Iterable[str]) -> None:
        owners = {name: () for name in outsiders if name} | {name: (member,) for name, member in names.items()}
        written = {fold_letters(unicodedata.normalize("NFC", name)): members for name, members in owners.items()}
        everyone = dict.fromkeys((*EVERYONE, *_ALSO_EVERYONE), tuple(names.values()))
        parts = _unshared((part, members) for name, members in written.items() if members for part in _parts(name))
        wholes = _unshared((whole, members) for name, members in written.items() for whole in _wholes(name))
        self._written, self._plain = written, parts | everyone | wholes
        self._lengths: dict[str, list[int]] = defaultdict(list)
        for spelling in sorted(filter(None, self._plain), key=len, reverse=True):
            self._lengths[spelling[0]].append(len(spelling))

    def meant(self, folded: str, start: int) -> tuple[str, ...]:
        """The members whom the words at `start` mean."""
        lengths = self._lengths.get(_plain(folded[start : start + 1]), [])
        words = _plain(folded[start : start + max(lengths, default=0)])
        for length in lengths:
            if length <= len(words) and words[:length] in self._plain and not _RUNS_ON.match(folded, start + length):
                return self._written.get(folded[start : start + length], self._plain[words[:length]])
        return ()


def _unshared(spellings: Iterable[tuple[str, tuple[str, ...]]]) -> dict[str, tuple[str, ...]]:
    """Each spelling's member. One that two members share means neither."""
    owners: dict[str, set[str]] = defaultdict(set)
    for spelling, members in spellings:
        owners[spelling].update(members)
    return {spelling: tuple(members) if len(members) == 1 else () for spelling, members in owners.items()}


def _wholes(name: str) -> Iterator[str]:
    """A name as it is, and with its words joined in the other usual ways."""
    yield _plain(name)
    yield from (_plain(gap.join(_WORD.findall(name))) for gap in ("", " ", "_", "-", "·"))


def _parts(name: str) -> Iterator[str]:
    """Each word of a name, and the given name in a Chinese one."""
    for word in _WORD.findall(_plain(name)):
        if len(word) > 1 and word not in _NO_NAME and not word.isdigit():
            yield word
        if _CHINESE_NAME.fullmatch(word):
            yield word[-2:]


def _plain(folded: str) -> str:
    """Folded text without the accents on its Latin letters, character for character."""
    bases = ((char, unicodedata.normalize("NFD", char)[0]) for char in folded.translate(_PLAIN_LETTERS))
    return "".join(base if base.isascii() else char for char, base in bases)


def named(text: str, names: Mapping[str, str]) -> list[str]:
    """The members that a text names, with or without an `@`, in order."""
    known = {fold_letters(spelling): member for spelling, member in names.items()}
    found = re.findall(rf"(?:(?<![a-z])|(?![a-z]))(?:{either(known, whole=known)})", fold_letters(text))
    return list(dict.fromkeys(known[name] for name in found))


def either(names: Iterable[str], whole: Iterable[str] = ()) -> str:
    """A pattern for the longest of the names. A Latin one that must be `whole` cannot run on into more letters."""
    bounded = {name for name in whole if name[-1:].isascii()}
    longest_first = sorted(filter(None, names), key=len, reverse=True)
    return "|".join(re.escape(name) + "(?![a-z0-9])" * (name in bounded) for name in longest_first) or "(?!)"
