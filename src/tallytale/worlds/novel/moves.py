"""What kind of move the player's words are, and whether their character is up to it."""

import re
from typing import Literal

from tallytale import fold_text, key_terms
from tallytale.worlds.novel.cast import Names
from tallytale.worlds.novel.data import tr
from tallytale.worlds.novel.guard.quotes import masked
from tallytale.worlds.novel.state import Novel

Kind = Literal["act", "go", "look", "think", "skip"]

_PATTERNS: dict[Kind, str] = {kind: "|".join(listed) for kind, listed in tr.data("content/moves.yaml").items()}


def kind_of(words: str) -> Kind:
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
