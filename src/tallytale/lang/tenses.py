"""Narration in the past tense, put into the present for word lists that know only that."""

import re
from functools import cache
from typing import Literal

from tallytale.lang.catalog import tr

Tense = Literal["present", "past"]

_WORD = re.compile(r"[\w'’-]+|[^\w\s]")
_ADVERB = re.compile(r"\w{3,}ly|not|never|also|still|just|now|already|almost|both|all|each")
_LINKS = ("and", "then", "but", "or", ",")
_PLURALS = ("you", "they", "we", "i")
# "Left" as a side, and "saw" as a tool.
_NO_VERB = re.compile(
    r"left (?:and right|side|hand|arm|forearm|elbow|wrist|shoulder|leg|thigh|knee|shin|calf|ankle|foot|heel|hip"
    r"|eye|ear)s?\b|saw(?! (?:you|the|an?|[A-Z]))"
)
_YOU_AND = re.compile(r"\b[Yy]ou and (?:[A-Z]\w+ )+$")
_SINGULAR = {"be": "is", "have": "has"}
# Chinese marks no tense, but a narrator who looks back points at "that day".
_THEN = {"那天": "当天", "那晚": "当晚", "当时": "这会儿", "那时候": "这会儿", "那时": "这会儿", "那会儿": "这会儿"}
_BACK_THEN = re.compile("|".join(_THEN))


@cache
def _verbs() -> tuple[dict[str, str], frozenset[str]]:
    """The plain form of each past one, and the words that no verb follows."""
    listed = tr.data("verbs.yaml")
    plain = {past: verb for verb in listed["regular"].split() for past in _past_forms(verb)}
    return plain | listed["irregular"], frozenset(listed["not_after"].split())


def _past_forms(verb: str) -> tuple[str, ...]:
    if verb.endswith("e"):
        return (f"{verb}d",)
    return f"{verb}ed", f"{verb}{verb[-1]}ed", f"{verb[:-1]}ied"


def in_the_present(text: str) -> str:
    """Returns narration with its common verbs in the present tense. "Had gone" becomes "has gone"."""
    plain, not_after = _verbs()
    before, is_plural, follows_verb = ".", False, False

    def retold(found: re.Match[str]) -> str:
        nonlocal before, is_plural, follows_verb
        word = found[0]
        if _ADVERB.fullmatch(word):
            return word
        past, denial = re.sub("n['’]t$", "", word), word[-3:] if word.endswith(("n't", "n’t")) else ""
        is_verb = past in plain and before not in not_after and not follows_verb
        # These two are never adjectives.
        is_verb = (is_verb or past in ("was", "were")) and not _NO_VERB.match(text, found.start())
        if word.lower() in _PLURALS or (is_verb and before not in _LINKS):
            is_joined = _YOU_AND.search(text, 0, found.start())
            is_plural = bool(is_joined or past == "were") or word.lower() in _PLURALS or before in _PLURALS
        before, follows_verb = word.lower(), is_verb
        return _present(plain[past], is_plural=is_plural) + denial if is_verb else word

    return _BACK_THEN.sub(lambda found: _THEN[found[0]], _WORD.sub(retold, text))


def _present(verb: str, *, is_plural: bool) -> str:
    if is_plural:
        return "are" if verb == "be" else verb
    if verb in _SINGULAR:
        return _SINGULAR[verb]
    return re.sub(r"(?<=[^aeiou])y$", "ie", verb) + ("es" if verb.endswith(("o", "ss", "sh", "ch")) else "s")
