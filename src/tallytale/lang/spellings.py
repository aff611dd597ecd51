"""Finds part of a word in text as it stands, whatever its script, width, case or accents.

The pattern is widened and the text left alone, since folding a large text is slow and loses its positions.
"""

import re
import unicodedata
from collections import defaultdict
from functools import cache

from tallytale.lang.fold import fold_text

_SURROGATES = range(0xD800, 0xE000)


def in_any_spelling(word: str) -> re.Pattern[str]:
    """A pattern for a word, or part of one: `zoe` finds `Zoë`, and `猫` finds `貓`."""
    plain, variants = _letters()
    letters = (plain.get(char, char) for char in unicodedata.normalize("NFKC", word))
    return re.compile("".join(f"[{re.escape(char + variants.get(char, ''))}]" for char in letters))


@cache
def _letters() -> tuple[dict[str, str], dict[str, str]]:
    """The plain form of each letter that has one, and the letters that each plain form stands for."""
    letters = [char for code in range(0x10000) if code not in _SURROGATES and (char := chr(code)).isalnum()]
    plain: dict[str, str] = {}
    variants: dict[str, str] = defaultdict(str)
    for char, folded in zip(letters, fold_text("\n".join(letters)).split("\n"), strict=True):
        # Kana and hangul come apart too, but their parts are no accents.
        parts = unicodedata.normalize("NFD", folded)
        base = "".join(part for part in parts if not "\u0300" <= part <= "\u036f")
        bare = unicodedata.normalize("NFC", base)
        if len(bare) == 1 and bare != char:
            plain[char] = bare
            variants[bare] += char
    return plain, dict(variants)
