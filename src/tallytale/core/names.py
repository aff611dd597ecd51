"""Finding the person, place or thing that a name means, without guessing."""

import difflib
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import islice
from typing import Protocol, TypeVar

from tallytale.core.errors import Lacking, Refused
from tallytale.lang.catalog import tr
from tallytale.lang.fold import fold_name, fold_text, fold_words
from tallytale.lang.text import Text, clip

_LONGEST_NAME = 200
_MOST_SUGGESTED = 500
# Shorter than this, Latin letters must start a word: "tea" is no steamed bun.
_SHORTEST_INNER_MATCH, _SHORTEST_INNER_HANZI = 4, 2
# Inside a word, a part must follow this many letters: a raincoat is a coat, but coats are no oats.
_SHORTEST_STEM = 3
_ARTICLE = re.compile(r"^(?:the|an?)\s+", re.IGNORECASE)


class Named(Protocol):
    """Anything that can be called by name."""

    @property
    def id(self) -> str: ...
    @property
    def name(self) -> Text | str: ...
    @property
    def aliases(self) -> Sequence[str]: ...


@dataclass(frozen=True)
class Thing:
    """The plainest `Named`."""

    id: str
    name: Text
    aliases: Sequence[str] = ()


N = TypeVar("N", bound=Named)


@dataclass(frozen=True, slots=True)
class _Spelt:
    """A thing's spellings as they are written, each as it is folded, and all the folded ones in one text."""

    written: tuple[str, ...]
    folded: frozenset[str]
    joined: str


class _Unknown(Lacking):
    """A name that means nothing. Most are caught unread, so the search for a near one waits until it is."""

    def __init__(self, name: str, kind: Text, things: Sequence[Named]) -> None:
        self._name, self._kind, self._things = name, kind, things

    @cached_property
    def text(self) -> Text:  # type: ignore[override]
        known = [spelling for thing in self._things for spelling in spellings(thing)]
        return suggest(tr("refused.unknown_name", kind=self._kind, name=clip(self._name)), self._name, known)

    def __str__(self) -> str:
        return self.text.en


def spellings(thing: Named) -> list[str]:
    return list(_spelt(thing).written)


def _spelt(thing: Named) -> _Spelt:
    if isinstance(name := thing.name, Text):
        return _spelt_as(thing.id, name.en, name.zh, *thing.aliases)
    return _spelt_as(thing.id, name, name, *thing.aliases)


@lru_cache(maxsize=8192)
def _spelt_as(*names: str) -> _Spelt:
    written = tuple(filter(None, names))
    folded = frozenset(map(fold_name, written))
    return _Spelt(written, folded, " ".join(folded))


def find(name: str, things: Iterable[N]) -> N | None:
    """The thing with this whole id, name or alias, however it is cased, spaced or punctuated."""
    return _whole(name, [(thing, _spelt(thing)) for thing in things])


def _whole(name: str, options: Sequence[tuple[N, _Spelt]]) -> N | None:
    exact = [thing for thing, spelt in options if name in spelt.written]
    if exact or len(name) > _LONGEST_NAME:
        return _only(name, exact)
    wanted = {fold_name(name), fold_name(_ARTICLE.sub("", name))} - {""}
    return _only(name, [thing for thing, spelt in options if not wanted.isdisjoint(spelt.folded)])


def resolve(name: str, things: Iterable[N], kind: Text) -> N:
    """As `find`, then by a unique part of a name, then as an English plural. Near misses are only suggested."""
    options = [(thing, _spelt(thing)) for thing in things]
    found = _whole(name, options)
    if found is None and len(name) <= _LONGEST_NAME and (part := fold_name(_ARTICLE.sub("", name))):
        likely = ((thing, spelt) for thing, spelt in options if part in spelt.joined)
        found = _only(name, [thing for thing, spelt in likely if any(_holds(each, part) for each in spelt.written)])
    if found is None and name.isascii() and name.lower().endswith("s"):
        found = _whole(name[:-1], options) or (_whole(name[:-2], options) if name.lower().endswith("es") else None)
    if found is None:
        raise _Unknown(name, kind, [thing for thing, _ in options])
    return found


def mentioned(things: Iterable[N], story: str) -> list[N]:
    """The things that a passage names. Latin names must be whole words, in the singular or plural."""
    text = fold_text(story)
    return [thing for thing in things if any(_places(thing, text))]


def occurrences(things: Iterable[N], folded: str) -> list[tuple[int, int, N]]:
    """Where each name starts and ends in a folded text. One inside a longer name, as in "grilled fish", is none."""
    found = [(*place, thing) for thing in things for place in _places(thing, folded)]
    outermost, reached = set(), -1
    for start, end in sorted({each[:2] for each in found}, key=lambda span: (span[0], -span[1])):
        if end > reached:
            outermost.add((start, end))
            reached = end
    return [each for each in found if each[:2] in outermost]


def _places(thing: Named, folded: str) -> Iterator[tuple[int, int]]:
    for words in map(fold_words, _spelt(thing).written):
        if words and words[0] in folded and all(word in folded for word in words):
            body = r"[\W_]*".join(map(re.escape, words))
            pattern = rf"(?<![a-z]){body}(?:e?s)?(?![a-z])" if body.isascii() else body
            yield from (found.span() for found in re.finditer(pattern, folded))


def is_alike(one: str, other: str) -> bool:
    """Whether two names are the same or one holds the other, as "yellow raincoat" holds "raincoat"."""
    short, long = sorted((one, other), key=lambda name: len(fold_name(name)))
    part = fold_name(short)
    shortest = _SHORTEST_INNER_MATCH if part.isascii() else _SHORTEST_INNER_HANZI
    return part == fold_name(long) or (len(part) >= shortest and _holds(long, part))


def suggest(message: Text, wrong: str, known: Iterable[str]) -> Text:
    """The message, with the nearest known spelling if one is near."""
    near = difflib.get_close_matches(
        wrong[:_LONGEST_NAME], [each for each in islice(known, _MOST_SUGGESTED) if len(each) <= _LONGEST_NAME], n=1
    )
    return tr("refused.suggestion", message=message, near=near[0]) if near else message


def _holds(spelling: str, part: str) -> bool:
    words = fold_words(spelling)
    if not part.isascii():
        return part in "".join(words)
    for place, word in enumerate(words):
        rest = "".join(words[place:])
        inner = range(_SHORTEST_STEM if word.isascii() else 1, len(word)) if len(part) >= _SHORTEST_INNER_MATCH else ()
        if any(rest.startswith(part, start) for start in (0, *inner)):
            return True
    return False


def _only(name: str, matches: list[N]) -> N | None:
    if len(matches) > 1:
        raise Refused(tr("refused.ambiguous", name=clip(name), options=Text.join(each.name for each in matches[:8])))
    return matches[0] if matches else None
