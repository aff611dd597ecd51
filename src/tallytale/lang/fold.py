"""Keys for matching one spelling with another. Folded text is never shown or stored."""

import re
import unicodedata
from functools import cache, lru_cache

import opencc

_INNER_GAPS = re.compile(r"(?<=[^\s_])[\s_]+(?=[^\s_])")
_DECIMAL_POINT = re.compile(r"(?<=\d)\.(?=\d)")


@cache
def _simplifier() -> opencc.OpenCC:
    return opencc.OpenCC("t2s")


def fold_script(text: str) -> str:
    """Traditional Chinese as Simplified."""
    return text if text.isascii() else str(_simplifier().convert(text))


def fold_text(text: str) -> str:
    """The text in a form for matching that ignores script, width and case."""
    return fold_script(unicodedata.normalize("NFKC", text)).casefold()


@lru_cache(maxsize=65536)
def fold_key(key: str) -> str:
    """As `fold_text`, and without spaces and underscores between words. `_day` is still not `day`."""
    return _INNER_GAPS.sub("", fold_text(key).strip())


@lru_cache(maxsize=8192)
def fold_words(name: str) -> tuple[str, ...]:
    """The words of a name, without punctuation. A decimal point stays: 1.5 litres are not 15."""
    text = _DECIMAL_POINT.sub("⋅", fold_text(name))
    return tuple("".join(" " if unicodedata.category(char)[0] in "PZC" else char for char in text).split())


def fold_name(name: str) -> str:
    return "".join(fold_words(name))


def fold_letters(text: str) -> str:
    """As `fold_text`, but character for character, so that a position in the result is one in the text."""
    return text.lower() if text.isascii() else "".join(map(_fold_letter, text))


@lru_cache(maxsize=16384)
def _fold_letter(char: str) -> str:
    return folded if len(folded := fold_text(char)) == 1 else char
