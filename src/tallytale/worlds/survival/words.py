"""The world's catalog of words, in both languages."""

from functools import cache

from tallytale import Catalog, fold_text

tr = Catalog(__file__)
word = tr.word


def also(key: str) -> list[str]:
    """A key's other names in either language: our own, and the rulebook's."""
    theirs = tr.entries.get(f"rulebook.{key}")
    return [*tr.spellings(key), *(f"{theirs.en}|{theirs.zh}".split("|") if theirs else ())]


def means(text: str, key: str) -> bool:
    """Whether a text is one of a key's names, in any script."""
    return fold_text(text).strip() in _folded(key)


@cache
def _folded(key: str) -> frozenset[str]:
    return frozenset(map(fold_text, (key, word(key).en, *also(key))))
