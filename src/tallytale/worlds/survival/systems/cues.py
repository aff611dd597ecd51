"""What a turn's prose says of people's bodies, where the books have no word of it."""

import re

from tallytale import Turn, mentioned
from tallytale.worlds.survival.systems import persons
from tallytale.worlds.survival.systems.base import entries

_OF_A_WOUND = re.compile(
    r"\b(?:wound|limp|hobbl|crutch|splint|sling|bandag|dressing|swollen|swelling|throb|winc|gash|scab|stitches|sore|ache"
    r"|aching|pus\b|fester|bad (?:leg|arm|hand|foot|ankle|knee))|[伤瘸跛肿疼脓痂]|[拄架着根]拐|拐杖|夹板|绷带",
    re.IGNORECASE,
)
_OF_AN_ILLNESS = re.compile(
    r"\b(?:fever|cough|wheez|shiver|vomit|retch|nause|sick|ill\b|illness|forehead)"
    r"|[咳病]|[发退高低]烧|烧[还退得没]|额头|呕|腹泻|拉肚",
    re.IGNORECASE,
)
_FRACTURE = re.compile(
    r"\bbroken (?:left |right )?(?:bone|leg|arm|forearm|ankle|wrist|rib|collarbone|shin|thigh|hip|foot|finger)s?\b"
    r"|\b(?:bone|leg|arm|forearm|ankle|wrist|rib|collarbone|shin|thigh|hip|foot|finger)s?(?: is|'s| are) broken"
    r"|\bfractur|骨[折裂]|[腿臂骨]头?[摔砸压折]?断了",
    re.IGNORECASE,
)
_DENIED = re.compile(r"\b(?:no|not|nothing|never)\b|n't|[没不未]", re.IGNORECASE)
_RAW = re.compile(
    r"\b(?:eat|ate|swallow|chew|gulp|suck)[^.!?\n]{0,50}\b(?:raw|uncooked)\b|生着?[吃啃嚼吞]"
    r"|[吃啃嚼吞][^，。\n]{0,4}(?<![花野海])生[的鱼肉蛋]",
    re.IGNORECASE,
)
_BORNE = re.compile(
    r"\b(?:stretcher|litter|travois|piggyback|(?:on|onto) the (?:sledge|sled|cart|barrow)"
    r"|carr(?:y|ies|ied) (?:him|her))\b"
    r"|担架|[背抬驮][着起上][他她]|[背抬驮]着走",
    re.IGNORECASE,
)
_PLAY = re.compile(
    r"\b(?:sings?|singing|songs?|tunes?|harmonica|fiddle|guitar|flute|accordion|danc(?:e|es|ing)|chess|draughts|dominoes"
    r"|play(?:s|ing)? cards)\b|[唱棋]|口琴|笛子|打牌|跳舞|讲故事",
    re.IGNORECASE,
)
_TOGETHER = re.compile(
    r"\b(?:of you|you (?:both|all)|shar(?:e|es|ed|ing)|between you|everyone)\b|[两二三四]个?人|你们|大家|分[着了吃食]",
    re.IGNORECASE,
)


def _prose(turn: Turn) -> str:
    return "\n".join(passage.prose for passage in turn.passages)


def about(turn: Turn, name: str) -> str:
    """The paragraphs that name someone, in full or by a part of their name. The player's are all of them."""
    if not name:
        return _prose(turn)
    names = entries([name, *name.split(), *[name[1:]] * (not name.isascii() and len(name) > 2)])
    return "\n".join(each for each in _prose(turn).splitlines() if mentioned(names, each))


def still_ails(turn: Turn, name: str, trouble: str, *, is_illness: bool) -> bool:
    """Whether the story speaks of someone's wound or illness, by its name or by its signs."""
    signs = _OF_AN_ILLNESS if is_illness else _OF_A_WOUND
    is_named = mentioned(entries([trouble, *trouble.split()[-1:]]), _prose(turn))
    return bool(is_named or signs.search(about(turn, name)))


def has_broken_bone(turn: Turn, name: str) -> bool:
    clauses = re.split(r"[,.;!?\n，。；！？]", about(turn, name))
    return any(_FRACTURE.search(each) and not _DENIED.search(each) for each in clauses)


def is_borne(turn: Turn, name: str) -> bool:
    """Whether a paragraph about someone has a person being carried in it."""
    return bool(_BORNE.search(about(turn, name)))


def is_eaten_raw(turn: Turn) -> bool:
    return bool(_RAW.search(persons.story_of(turn)))


def has_play(turn: Turn) -> bool:
    return bool(_PLAY.search(_prose(turn)))


def is_shared(turn: Turn) -> bool:
    return bool(_TOGETHER.search(_prose(turn)))
