"""What kind of move the player's words are, and whether their character is up to it."""

import re
from typing import Literal

from tallytale import fold_text, key_terms
from tallytale.worlds.novel import skips
from tallytale.worlds.novel.cast import Names, tells
from tallytale.worlds.novel.data import tr
from tallytale.worlds.novel.guard.quotes import masked
from tallytale.worlds.novel.state import Novel

Kind = Literal["act", "go", "look", "think", "skip"]

_PATTERNS: dict[Kind, str] = {kind: "|".join(listed) for kind, listed in tr.data("content/moves.yaml").items()}
_GOING = re.compile(
    r"\b(?:go|went|walk|run|head|ride|step|return|hurry|climb|come|move|travel|drive|sail|fly|slip|follow|wander|leave)"
    r"\w*(?: \S+){0,3}? (?:to|into|onto|towards?|for|inside)\b|\b(?:enter|visit)|\b(?:go|head|step)\b"
    r"|[去回进往]|[走跑来赶爬飞]到"
)
_WHO = "\ue001"
_BRINGS = re.compile(
    rf"\b(?:take|bring|lead|follow|carry|drag|escort|accompany) {_WHO}(?!['’]s)|{_WHO} and i\b"
    rf"|\b(?:go|walk|run|head|ride|step|return|hurry|set off|travel)\b"
    rf"(?:(?!\b(?:and|then|leav\w+|talk|speak)\b)[^,.;])* with {_WHO}"
    rf"|[和跟同与带领扶背拉随陪押][着上]?{_WHO}(?:一起|一同|一道)?[去到回往走出上进下]"
)


def brought_along(game: Novel, words: str) -> list[str]:
    """The companions with whom the player's words go somewhere. To ask someone along is not yet to go with them."""
    plain = masked(words)
    return [name for name, each in game.company.items() if _BRINGS.search(Names({name: each}).without(plain, _WHO))]


def leads_to(words: str, place: str) -> bool:
    """Whether the player's words go there. To speak or think of a place, or look at it, is not to go."""
    going = _GOING.search(plain := fold_text(masked(words)))
    return going is not None and kind_of(words) != "think" and tells(plain[going.start() :], place)


def kind_of(words: str) -> Kind:
    if skips.is_skip(words):
        return "skip"
    plain = fold_text(masked(words))
    return next((kind for kind, pattern in _PATTERNS.items() if re.search(pattern, plain)), "act")


def beyond(game: Novel, words: str) -> list[str]:
    """The things that the character cannot do, which these words seem to try."""
    tried = set(key_terms(masked(words)))
    return [
        each for each in game.player.cannot if 2 * len(tried & (terms := set(key_terms(each)))) >= max(len(terms), 1)
    ]


def strangers(game: Novel, words: str) -> list[str]:
    """Those whom the words name, and of whom the character has never heard."""
    return [name for name in dict.fromkeys(Names(game.people).named_in(words)) if not game.people[name].met]
