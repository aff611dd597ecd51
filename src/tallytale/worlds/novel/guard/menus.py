"""Tells a menu of moves, which a reply must not offer, from a list that describes something."""

import re
from collections.abc import Sequence

from tallytale.worlds.novel.guard.judge import HANZI, PLAYER, folded
from tallytale.worlds.novel.guard.lexicon import Lexicon

MARKER = re.compile(r"\s*(?:\**(?:\d{1,2}|[A-Da-d]|[一二三四五])(?:[.、．)）:：](?!\d))|[(（]\d[)）]|[①-⑨]|[-*•·] )")
"""What an item of a list begins with."""

_ = Lexicon("menu")
_OFFERS = _(
    rf"\b<offers>\b.*:\W*$|\b(?:you|i|s?he|{PLAYER}) (?:can|could|may|might)(?: now| either)?\W*$|\?\W*$"
    r"|(?:<zh_offers>.*:|可以(?:选择)?:?)\W*$"
)
_MOVE = _(
    rf"(?:(?:or|just|simply|\w+ly),? )*(?:(?:(?:you|i|s?he)\b|{PLAYER}) (?:can|could|may|might|should)\b(?! see| hear)"
    r"|(?:to )?<move>\b(?! of\b)|(?!<function>\b|\w+(?:[^s]s|ing|ed|ly)\b)[a-z]+ (?:the|an?|him|her|them|it|your|my)\b)"
)
_ZH_MOVE = _(rf"(?:或者?|[你我他她{PLAYER}]?[也还]?(?:可以|不妨))|[你我]?(?:<zh_adverb>)*<zh_move>")
_THING = _(r"(?:<function>\b|\d)")
_ZH_THING = _(r"[一两二三四五六七八九十半几数]|第.|.*(?:有|是|着|的)|<zh_where>")


def is_offer(lead: str) -> bool:
    """Whether a sentence leads into a choice. Like `is_menu`, it takes what `judge.marked` made of it."""
    return bool(_OFFERS.search(folded(lead)))


def is_menu(lead: str, items: Sequence[str], *, in_situation: bool) -> bool:
    """Whether a list offers moves. `lead` is the sentence before it, and `items` are without their markers."""
    if is_offer(lead):
        return True
    plain = [folded(each).lstrip(" *_") for each in items]
    moves = [each for each in plain if (_ZH_MOVE if HANZI.search(each) else _MOVE).match(each)]
    if 2 * len(moves) >= len(plain):
        return True
    things = sum(bool((_ZH_THING if HANZI.search(each) else _THING).match(each)) for each in plain if each not in moves)
    is_introduced = folded(lead).rstrip("*_ ").endswith(":")
    return in_situation and not is_introduced and 2 * things < len(plain)
