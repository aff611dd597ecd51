"""Finds the branch's own passages for the prompt, by what is rare in the player's words."""

import math
from collections import defaultdict
from collections.abc import Iterable
from itertools import combinations, islice

from tallytale.core.calls import Audience, Section
from tallytale.lang.catalog import tr
from tallytale.lang.fold import fold_text
from tallytale.lang.terms import is_chinese, key_terms, sentences, terms
from tallytale.lang.text import Text
from tallytale.memory.branch import Branch
from tallytale.prompt.tokens import PER_MESSAGE, estimate_tokens, head
from tallytale.store import turn_search

_MOST_TERMS = 48
_MOST_PAIRED = 6
_MOST_READ = 8
_MOST_PASSAGES = 3
# A term is common in a game once it is in more turns than both of these allow.
_RARE_TURNS, _RARE_SHARE = 4, 0.1
_MOST_TURNS_A_TERM = 60
# Someone who is merely here counts for less than something that the player says.
_AT_HAND = 0.4
_WORTH_OF_BEST = 0.6


def recall(
    branch: Branch, words: str, at_hand: Iterable[str], audience: Audience, shown: set[int], room: int
) -> list[Section]:
    """The best passages within `room` tokens, oldest first, from turns that are not `shown` in the prompt already."""
    if len(shown) > branch.head or room <= 0:
        return []
    weights = dict.fromkeys(key_terms(" ".join(at_hand))[:_MOST_TERMS], _AT_HAND) | dict.fromkeys(
        key_terms(words)[-_MOST_TERMS:], 1.0
    )
    most = min(max(_RARE_TURNS, int(_RARE_SHARE * branch.head)), _MOST_TURNS_A_TERM)
    found = turn_search.find_rare(branch.tree, branch.ids, [(term,) for term in weights], most)
    if not any(depths and set(depths) - shown for depths in found.values()):
        # A main character and "promise" may each be on every page, and side by side only once.
        frequent = [group[0] for group, depths in found.items() if depths is None][-_MOST_PAIRED:]
        found = turn_search.find_rare(branch.tree, branch.ids, combinations(frequent, 2), most)
    matched: dict[int, dict[str, float]] = defaultdict(dict)
    for group, depths in found.items():
        if depths:
            worth = {term: weights[term] * math.log(1 + branch.head / len(depths)) for term in group}
            for depth in set(depths) - shown:
                matched[depth] |= worth
    # Of equals the oldest wins: it is the one that the summaries have had the longest to lose.
    ranked = sorted(matched, key=lambda depth: (-sum(matched[depth].values()), depth))
    seen = islice((turn for turn in branch.turns(ranked) if turn.seen_by(audience)), _MOST_READ)
    parts = {turn.depth: sentences(branch.transcript(turn)) for turn in seen}
    # Terms that meet in one sentence say far more than terms scattered over a turn.
    each_score = {depth: _scores(parts[depth], matched[depth]) for depth in parts}
    scores = {depth: max(each_score[depth]) for depth in parts}
    best = sorted(scores, key=lambda depth: (-scores[depth], depth))[:_MOST_PASSAGES]
    worthy = [depth for depth in best if scores[depth] >= _WORTH_OF_BEST * scores[best[0]]]
    sections = {}
    for place, depth in enumerate(worthy):
        frame = tr("prompt.recalled", turn=branch.turn(depth).number)
        share = (room if place == len(worthy) - 1 else room // 2) - estimate_tokens(frame.to(branch.lang)) - PER_MESSAGE
        # One matching word may be chance, and earns only its sentence; the best match always gets its neighbours.
        reach = 2 if place == 0 else int(scores[depth] > max(matched[depth].values()))
        if passage := best_part(parts[depth], each_score[depth], share, reach):
            why = tr("why.recalled", turn=branch.turn(depth).number, terms=Text.join(matched[depth]))
            sections[depth] = Section("recall", frame.format(text=passage), "state", why=why)
            room -= estimate_tokens(frame.format(text=passage).to(branch.lang)) + PER_MESSAGE
    return [sections[depth] for depth in sorted(sections)]


def _scores(parts: list[str], weights: dict[str, float]) -> list[float]:
    """Returns each part's score: the sum of the weights of the terms in it.

    A Chinese term is found in the folded text as it stands, which is far quicker than splitting that into terms.
    """
    joined = fold_text("\x1f".join(part.replace("\x1f", " ") for part in parts)).split("\x1f")
    spelt = {term for term in weights if not is_chinese(term)}
    words = [set(terms(part)) if spelt else set() for part in joined]
    return [
        sum(weight for term, weight in weights.items() if term in (own if term in spelt else part))
        for part, own in zip(joined, words, strict=True)
    ]


def best_part(parts: list[str], scores: list[float], room: int, reach: int) -> str:
    """The sentence that matches best, with up to `reach` neighbours on each side, word for word."""
    start = end = scores.index(max(scores))
    for step in (1, -1) * reach:
        wider = (start, min(end + 1, len(parts) - 1)) if step > 0 else (max(start - 1, 0), end)
        if estimate_tokens("".join(parts[wider[0] : wider[1] + 1])) <= room:
            start, end = wider
    return head("".join(parts[start : end + 1]), room).strip()
