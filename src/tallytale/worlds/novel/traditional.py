"""Keeps the story of a book in Traditional Chinese in that script, though the engine's own words are Simplified."""

import re
from collections.abc import Iterable
from functools import cache

import opencc

from tallytale import Text
from tallytale.worlds.novel.state import Novel

_SAMPLE = 20_000


@cache
def _converter(direction: str) -> opencc.OpenCC:
    return opencc.OpenCC(direction)


def _changes(direction: str, text: str) -> list[str]:
    """The characters that a conversion changes."""
    return [old for old, new in zip(text, _converter(direction).convert(text), strict=False) if old != new]


def _simplified_in(text: str) -> int:
    """Counts the characters that only Simplified has. Some, such as 后 and 里, are Traditional words too."""
    return sum(not each.encode("big5", "ignore") for each in _changes("s2t", text))


def is_traditional(text: str) -> bool:
    return len(_changes("t2s", text[:_SAMPLE])) > _simplified_in(text[:_SAMPLE])


def as_traditional(text: str, names: Iterable[str] = ()) -> str:
    """A text in Traditional Chinese. One that is so already stays as it is spelt, and so do the `names` in any."""
    if text.isascii() or (_changes("t2s", text) and not _simplified_in(text)):
        return text
    kept = "|".join(map(re.escape, sorted(filter(None, names), key=len, reverse=True))) or "(?!)"
    pieces = re.split(f"({kept})", text)
    return "".join(each if at % 2 else _converter("s2tw").convert(each) for at, each in enumerate(pieces))


def in_script(game: Novel, words: Text | str) -> str:
    """Words in the book's language and script."""
    text = Text.of(words).to(game.source.lang)
    if not game.source.traditional:
        return text
    aliases = (each for person in game.people.values() for each in person.aliases)
    return as_traditional(text, (*game.people, *aliases, *game.setting.places, game.place))
