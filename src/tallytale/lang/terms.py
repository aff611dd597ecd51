"""The terms by which text is indexed and searched: Latin words, and Chinese in overlapping pairs.

Pairs find any word of two characters or more with no dictionary. SQLite's trigram tokenizer misses those of two.
"""

import re
from collections.abc import Iterator
from functools import lru_cache

from tallytale.lang.fold import fold_text

_CJK = r"\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\U00020000-\U0003ffff"
_RUNS = re.compile(rf"([{_CJK}]+)|([^\W_{_CJK}]+)")
_ENDINGS = re.compile(r"(?<=[a-z]{3})(?:(?<!s)s|ed|ing|es|ies|ied)$")
_LONGEST_WORD = 40


@lru_cache(maxsize=16384)
def stem(word: str) -> str:
    """Just enough to make promise, promised and promises one term."""
    root = _ENDINGS.sub("", word[:_LONGEST_WORD])
    return re.sub(r"(?<=[a-z]{3})[ey]$|(?<=[a-z]{2}([a-z]))\1$", "", root)


def terms(text: str, *, indexing: bool = False) -> Iterator[str]:
    """When `indexing`, a run's last character also stands alone, so that every character begins some term."""
    for chinese, word in _RUNS.findall(fold_text(text)):
        if word:
            yield stem(word)
        else:
            yield from (chinese[at : at + 2] for at in range(len(chinese) - (not indexing and len(chinese) > 1)))


def sentences(text: str) -> list[str]:
    """They join back into the text."""
    return [
        part for part in re.findall(r".*?(?:[。！？!?…]+[”’」\"')]*\s*|\.[”’\"')]*\s+|\n+|\Z)", text, re.DOTALL) if part
    ]
