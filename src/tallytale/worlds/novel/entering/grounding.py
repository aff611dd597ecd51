"""Whether a place that the reader lists is in the text. A model may know it from later in the book."""

import re

from tallytale import fold_text, key_terms

_HANZI = re.compile("[\u3400-\u9fff]+")
# What a reader adds to a name to say which part of the place is meant.
_PART = re.compile("的|[之以]?[里内外中上下前后旁边]$|门[口前外]$|口$|附近$")
_CAPITALISED = re.compile(r"\b[A-Z][a-z]+")


class TextSoFar:
    """The parts that have been read."""

    def __init__(self) -> None:
        self._parts: list[str] = []
        self._terms: set[str] = set()

    def add(self, text: str) -> None:
        self._parts.append(fold_text(text))
        self._terms.update(key_terms(text))

    def names(self, place: str) -> bool:
        """Whether the text has a place's name, or the pieces that it is made of, as of 花果山水簾洞."""
        if self._has(plain := fold_text(place)):
            return True
        if not _HANZI.search(plain):
            return self.hints_at(place)
        runs = _HANZI.findall(_PART.sub(" ", plain))
        return bool(runs) and all(map(self._covers, runs))

    def hints_at(self, place: str) -> bool:
        """Whether the text has a word of a place's name, and every one that is capitalised."""
        proper = key_terms(" ".join(_CAPITALISED.findall(place)))
        return self._terms.issuperset(proper) and not self._terms.isdisjoint(key_terms(place))

    def _has(self, plain: str) -> bool:
        return any(plain in part for part in reversed(self._parts))

    def _covers(self, run: str) -> bool:
        """Whether each character stands in the text beside one of its neighbours in the run."""
        pairs = [self._has(run[at : at + 2]) for at in range(len(run) - 1)]
        return all(any(pairs[max(at - 1, 0) : at + 1]) for at in range(len(run))) if pairs else self._has(run)
