"""The terms by which text is indexed and searched: Latin words, and Chinese in overlapping pairs.

Pairs find any word of two characters or more with no dictionary. SQLite's trigram tokenizer misses those of two.
"""

import re
import unicodedata
from collections.abc import Container, Iterator
from functools import cache, lru_cache

import snowballstemmer

from tallytale.lang.catalog import tr
from tallytale.lang.fold import fold_text

_CJK = r"\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\U00020000-\U0003ffff"
_RUNS = re.compile(rf"([{_CJK}]+)|([^\W_{_CJK}]+)")
_TITLES = ("Mr", "Mrs", "Ms", "Dr", "St", "Prof", "Capt", "Col", "Rev", "Lt", "Sgt")
_FULL_STOP = r"\." + "".join(rf"(?<!\b{title}\.)" for title in _TITLES)
_SENTENCE = re.compile(rf".*?(?:[。！？!?…]+[”’」』\"')]*\s*|{_FULL_STOP}[”’\"')]*\s+|\n+|\Z)", re.DOTALL)
_LONGEST_WORD, _LONGEST_KEPT = 40, 2000


@lru_cache(maxsize=16384)
def stem(word: str) -> str:
    """A word without its ending or accents. Each call has its own stemmer, since none is safe across threads."""
    if word.isdigit():
        return word[:_LONGEST_WORD]
    plain = "".join(
        char for char in unicodedata.normalize("NFD", word[:_LONGEST_WORD]) if not unicodedata.combining(char)
    )
    return str(snowballstemmer.stemmer("english").stemWord(plain)) or word


def is_chinese(term: str) -> bool:
    return bool((run := _RUNS.match(term)) and run[1])


def runs(text: str) -> list[str]:
    """A text's Latin words and its runs of Chinese, as they are written."""
    return [run[0] for run in _RUNS.finditer(text)]


def terms(text: str, *, indexing: bool = False, without: Container[str] = ()) -> Iterator[str]:
    """A text's search terms.

    When `indexing`, a run's last character also stands alone, so that every character begins some term.

    `without` holds words as they are written, so leaving out "not" does not lose "note".
    """
    for chinese, word in _RUNS.findall(fold_text(text)):
        if chinese:
            pairs = [chinese[at : at + 2] for at in range(len(chinese) - (not indexing and len(chinese) > 1))]
            yield from [pair for pair in pairs if pair not in without]
        elif word not in without:
            yield stem(word)


@cache
def _common() -> tuple[frozenset[str], frozenset[str]]:
    listed = tr.data("common_words.yaml")
    return frozenset(f"{listed['en']} {listed['zh']}".split()), frozenset(listed["particles"])


def key_terms(text: str) -> list[str]:
    """The terms that say what a text is about, each once: word stems, and pairs of Chinese characters."""
    return list(_key_terms(text) if len(text) > _LONGEST_KEPT else _kept_key_terms(text))


def _key_terms(text: str) -> tuple[str, ...]:
    common, particles = _common()
    found = (term for term in dict.fromkeys(terms(text, without=common)) if particles.isdisjoint(term))
    return tuple(term for term in found if not term.isascii() or len(term) > 1 + term.isdigit())


_kept_key_terms = lru_cache(maxsize=256)(_key_terms)


def sentences(text: str) -> list[str]:
    """A text's sentences, which join back into it. None ends at a title, such as "Mr"."""
    return [part for part in _SENTENCE.findall(text) if part]
