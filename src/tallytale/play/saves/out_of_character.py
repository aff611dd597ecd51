"""Reads what a player says out of character: where it stands in a message, and whether it only asks."""

import re
from functools import cache
from itertools import pairwise

from tallytale.lang.catalog import tr

_LABEL = r"(?:OOC|场外|場外|戏外|戲外)"
_INNER = r"(?:[^()（）]|[(（][^()（）]*[)）])"
_MARKED = re.compile(
    rf"(?<![A-Za-z0-9_(（])[(（]{{2}}(?![(（])\s*(?:{_LABEL}\s*[:：])?([^()（）]+)[)）]{{2}}"
    rf"|[(（]\s*{_LABEL}(?:\s*[:：,，]|\s)({_INNER}+)[)）]"
    rf"|[\[【]\s*{_LABEL}(?:\s*[:：,，]|\s)([^\[\]【】]+)[\]】]"
    rf"|^[ \t]*{_LABEL}[ \t]*[:：](.+)",
    re.IGNORECASE | re.MULTILINE,
)
_HAS_WORDS = re.compile(r"[^\W\d_]{2}")
_SENTENCE = re.compile(r"[^.!?。！？\n]+[.!?。！？]*")


def split(message: str) -> tuple[str, str]:
    """A message's own words, and those that it marks as role-players do: `(OOC: …)`, `[OOC: …]` or `((…))`."""
    said: list[str] = []

    def take(found: re.Match[str]) -> str:
        words = next(filter(None, found.groups())).strip()
        if not _HAS_WORDS.search(words):
            return found[0]
        said.append(words)
        return "\0"

    rest = _MARKED.sub(take, message.replace("\0", ""))
    if not said:
        return message, ""
    pieces = rest.split("\0")
    # One space stands for those on both sides of what was taken out.
    rest = pieces[0] + "".join(each.lstrip(" ") if before.endswith(" ") else each for before, each in pairwise(pieces))
    return rest.strip(), "\n".join(said)


def is_question(words: str) -> bool:
    """Whether every sentence asks to be told something. "Can you make it rain?" is a direction."""
    asks, wishes, to_be_told = (_pattern(name) for name in ("asks", "wishes", "to_be_told"))
    sentences = [each.strip() for each in _SENTENCE.findall(words) if each.strip()]
    return all(to_be_told.search(each) or (asks.search(each) and not wishes.search(each)) for each in sentences)


@cache
def _pattern(name: str) -> re.Pattern[str]:
    return re.compile("|".join(tr.data("asking.yaml")[name]), re.IGNORECASE)
