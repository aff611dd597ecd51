"""Finding the book's people by name, in a command or in prose."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated

from tallytale import Pick, fold_text, key_terms
from tallytale.worlds.novel.data import tr
from tallytale.worlds.novel.guard.quotes import QUOTED
from tallytale.worlds.novel.snapshot import Person
from tallytale.worlds.novel.state import Novel

_SAYS = re.compile(
    r"[说道问答喊叫]|\b(?:sa(?:ys|id)|(?:ask|answer|whisper|shout|call|add|continue|return|observe|exclaim|murmur|mutter)"
    r"(?:s|e?d)|repl(?:ies|ied)|cri(?:es|ed))\b"
)
_ADDRESSED = re.compile(r"(?:\b(?:to|at|of|with|towards?) |[对向朝问跟和着见])$")
_HONORIFIC = "(?:先生|姑娘|小姐|公子|大人|夫人|太太|掌柜|老板|师[傅父]|大[夫哥姐叔娘]|[叔伯婶爷兄])"
_TITLES = {"dr.": "doctor", "dr": "doctor", "capt.": "captain", "prof.": "professor"}
_NO_NAME = ("the", "a", "an", "of", "old", "young", "mr.", "mrs.", "mr", "mrs", "miss")
_TAG_LENGTH = 40
_SAME = 0.6


@dataclass(frozen=True)
class Entry:
    id: str
    name: str
    aliases: Sequence[str] = ()


def entries(people: Mapping[str, Person]) -> list[Entry]:
    return [Entry(name, name, person.aliases) for name, person in people.items()]


def _everyone(game: Novel) -> list[Entry]:
    also = tr.spellings("player")
    return [Entry(each.id, each.name, [*each.aliases, *also * (each.id == game.role)]) for each in entries(game.people)]


Someone = Annotated[Entry, Pick(_everyone, tr("kinds.person"))]


class Names:
    """Finds people's names in a text. The longest name wins, so "Mr. Bennet" is never taken for a "Bennet"."""

    def __init__(self, people: Mapping[str, Person]) -> None:
        self._owners = {fold_text(each): name for name, person in people.items() for each in (*person.aliases, name)}
        spellings = sorted(filter(None, self._owners), key=len, reverse=True)
        self._pattern = re.compile(f"(?<![a-z])(?:{'|'.join(map(re.escape, spellings)) or '(?!)'})(?![a-z])")

    def named_in(self, text: str) -> list[str]:
        """The people whom a text names, once for each mention."""
        return [self._owners[found] for found in self._pattern.findall(fold_text(text))]

    def without(self, text: str, instead: str = " ") -> str:
        """A text, folded, with each name replaced."""
        return self._pattern.sub(instead, fold_text(text))

    def speeches(self, text: str) -> Iterator[tuple[str, str]]:
        """Who says what, wherever the words beside a quotation name one speaker."""
        for line in text.split("\n"):
            quotes, around = QUOTED.findall(line), QUOTED.split(line)
            for place, quote in enumerate(quotes):
                before = re.split("[。！？!?]|(?<!Mr)(?<!Mrs)\\. ", around[place])[-1][-_TAG_LENGTH:]
                after = re.split("[。，,;；]", around[place + 1])[0][:_TAG_LENGTH]
                tag = fold_text(before if before.rstrip().endswith(tuple(":：,，")) else after)
                found = (each for each in self._pattern.finditer(tag) if not _ADDRESSED.search(tag[: each.start()]))
                if len(named := {self._owners[each[0]] for each in found}) == 1 and _SAYS.search(tag):
                    yield named.pop(), quote.strip("“”「」『』\"'‘’ ")


def is_spoken_of(name: str, person: Person, text: str) -> bool:
    """Whether a text speaks of someone, also as "the doctor", by a part of their name, or as 白先生 for 白守拙."""
    said, plain = fold_text(text), fold_text(name)
    if Names({name: person}).named_in(text):
        return True
    if not plain.isascii():
        return bool(re.search(re.escape(plain[0]) + _HONORIFIC, said))
    calling = re.split(r",| (?:of|who|and|at|in) ", fold_text(person.role))[0].split()[-1:]
    words = [_TITLES.get(each, each) for each in (*plain.split(), *calling) if each not in _NO_NAME]
    return any(re.search(rf"\b{re.escape(each)}\b", said) for each in words)


def tells(text: str, fact: str, share: float = _SAME) -> bool:
    """Whether a text holds most of what a fact says."""
    wanted = set(key_terms(fact))
    return bool(wanted) and len(wanted & set(key_terms(text))) >= share * len(wanted)
