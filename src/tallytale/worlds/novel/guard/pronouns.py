"""Follows "he" and "she" through a reply in the third person, to tell where they mean the player's character.

A wrong cut costs more than a missed one. So a pronoun is the character's only from their name on, and only until
something comes up that could be somebody else.
"""

import re
from collections.abc import Mapping

from tallytale.worlds.novel.data import tr
from tallytale.worlds.novel.guard.genders import WORDS, Gender
from tallytale.worlds.novel.guard.judge import PLAYER, folded, naming
from tallytale.worlds.novel.guard.quotes import SPEECH

_LISTS = tr.data("content/names.yaml")
_BOTH: frozenset[Gender] = frozenset(WORDS)


def _either(words: list[str]) -> str:
    return "|".join(rf"\b{each}\b" if each.isascii() else each for each in sorted(words, key=len, reverse=True))


_PRONOUN = r"\b(?:she|her|herself|he|him|his|himself)\b|(?<!其)[他她](?![们人])"
_NOUNS = {gender: re.compile(_either(listed)) for gender, listed in WORDS.items()}
_ANYONE = _either([*WORDS["he"], *WORDS["she"], *_LISTS["anyone"].split()])
_SCENERY = re.compile(rf"(?:(?:the|an?) (?:\w+ )?|[^,]{{0,3}}?)(?:{_either(_LISTS['scenery'].split())})")
_OPENING = re.compile(rf"[\W_{SPEECH}]*?(?=[\w{PLAYER}])(?:(?:then|now|but|and|still|\w+ly),? |这时,?|随后,?|忽然,?)?")
_NEW_NAME = re.compile(r"(?<=[a-z,;] )[A-Z][a-z]")
_AS_OBJECT = re.compile(
    r"\s*(?:[^\w\s]|$|(?:an?|the|to|in|on|at|of|by|with|from|for|as|like|that|and|but|up|down|back|again)\b)"
)
_MADE = re.compile(r"\b(?:makes?|made|leaves?|left) $")


class Pronouns:
    """`own` is the character's gender, and `others` has that of each other name. Either may be unknown."""

    def __init__(self, own: Gender | None, others: Mapping[str, Gender | None]) -> None:
        self._own = frozenset([own]) if own else _BOTH
        self._others = {folded(name): frozenset([each]) if each else _BOTH for name, each in others.items()}
        self._mentions = re.compile(f"{PLAYER}|{naming(tuple(others)).pattern}|(?P<pronoun>{_PRONOUN})|{_ANYONE}")
        self._players: set[Gender] = set()
        """The pronouns that mean the character just now."""

    def marked(self, sentence: str) -> str:
        """Takes what `judge.marked` made of the next sentence, and marks the character's pronouns in it too."""
        text = folded(sentence)
        start = opening.end() if (opening := _OPENING.match(text)) else len(text)
        mentions = list(self._mentions.finditer(text))
        strangers = [each.start() for each in _NEW_NAME.finditer(sentence)]
        # The pronouns that somebody else in this sentence could claim.
        claimed: set[Gender] = set()
        if not any(each.start() <= start for each in mentions) and not _SCENERY.match(text, start):
            claimed |= _BOTH
        pieces, end = [], 0
        for found in mentions:
            if any(end <= at < found.start() for at in strangers):
                claimed |= _BOTH
            self._players -= claimed
            pieces.append(sentence[end : found.start()])
            end = found.end()
            if found[0] == PLAYER:
                is_subject = found.start() == start or text[: found.start()].rstrip().endswith(",")
                claimed = set() if is_subject else claimed
                self._players = set(self._own - claimed)
            elif not found["pronoun"]:
                claimed |= self._genders(found[0])
            elif _gender(found[0]) in self._players:
                pieces.append(_marked(found, text))
                continue
            pieces.append(sentence[found.start() : end])
        self._players -= _BOTH if any(at >= end for at in strangers) else claimed
        return "".join((*pieces, sentence[end:]))

    def _genders(self, mention: str) -> frozenset[Gender]:
        by_noun = frozenset(gender for gender, each in _NOUNS.items() if each.fullmatch(mention))
        return self._others.get(mention) or by_noun or _BOTH


def _gender(pronoun: str) -> Gender:
    return "she" if pronoun in ("she", "her", "herself", "她") else "he"


def _marked(found: re.Match[str], text: str) -> str:
    if found[0].endswith("self"):
        return "yourself"
    if found[0] == "her":
        is_made = _MADE.search(text, 0, found.start()) and not re.match(r" \w+ \w", text[found.end() :])
        return PLAYER if is_made or _AS_OBJECT.match(text, found.end()) else "your"
    return "your" if found[0] == "his" else PLAYER
