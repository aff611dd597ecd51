"""The player's search of a branch, by whole words and by parts of them."""

from dataclasses import dataclass
from functools import cached_property

from tallytale.lang.spellings import in_any_spelling
from tallytale.lang.terms import is_chinese, runs, sentences, terms
from tallytale.memory.branch import Branch
from tallytale.memory.recall import best_part
from tallytale.store import turn_search
from tallytale.store.records import PlayedTurn

_MOST_TERMS = 48
_SNIPPET_TOKENS = 70
_LEAD = 30


@dataclass(frozen=True)
class Hit:
    turn: PlayedTurn
    passage: str


class Search:
    """The turns of a branch that hold every word of a query.

    The index finds whole words in any form, and any part of a Chinese one. For parts of other words the turns are read.
    """

    def __init__(self, branch: Branch, query: str) -> None:
        self._branch = branch
        self._terms = list(dict.fromkeys(terms(query)))[:_MOST_TERMS]
        self._patterns = {word: in_any_spelling(word) for word in runs(query)[:_MOST_TERMS]}

    @cached_property
    def depths(self) -> list[int]:
        """Those with the whole words come first, and then those with parts of words, each newest first."""
        if not self._terms:
            return []
        whole = self._indexed(self._terms)
        return whole + self._in_part(set(whole))

    def hit(self, depth: int) -> Hit:
        turn = self._branch.tree.turn(self._branch.ids[depth])
        parts = sentences(turn.searchable)
        marks = [self.marks(part) for part in parts]
        scores = [float(len(each)) for each in marks]
        best = scores.index(max(scores))
        passage = best_part(parts, scores, _SNIPPET_TOKENS, 2)
        if marks[best] and not self.marks(passage):
            # The sentence is too long to show whole, and the match is late in it.
            start = max(parts[best].index(marks[best][0]) - _LEAD, 0)
            passage = best_part([f"…{parts[best][start:]}"], [1.0], _SNIPPET_TOKENS, 0)
        return Hit(turn, passage)

    def marks(self, text: str) -> list[str]:
        """What matches in a text, as it is spelt there, longest first."""
        found = {each for pattern in self._patterns.values() for each in pattern.findall(text)}
        if stems := {term for term in self._terms if not is_chinese(term)}:
            words = (word for word in set(runs(text)) if not is_chinese(word))
            found |= {word for word in words if not stems.isdisjoint(terms(word))}
        return sorted(found, key=lambda each: (-len(each), each))

    def _indexed(self, wanted: list[str]) -> list[int]:
        return turn_search.find_all(self._branch.tree, self._branch.ids, wanted, len(self._branch.ids))

    def _in_part(self, known: set[int]) -> list[int]:
        spelt = [
            (pattern, set(self._indexed(stems)))
            for word, pattern in self._patterns.items()
            if not is_chinese(word) and (stems := list(terms(word)))
        ]
        if not spelt:
            return []
        chinese = list(filter(is_chinese, self._terms))
        possible = self._indexed(chinese) if chinese else range(self._branch.head, -1, -1)
        depths = [depth for depth in possible if depth not in known]
        texts = turn_search.texts(self._branch.tree, [self._branch.ids[depth] for depth in depths])
        return [
            depth
            for depth, text in zip(depths, texts, strict=True)
            if all(depth in whole or pattern.search(text) for pattern, whole in spelt)
        ]


def search(branch: Branch, query: str) -> list[Hit]:
    """Every hit for a query."""
    found = Search(branch, query)
    return list(map(found.hit, found.depths))
