"""How a reply speaks of the player's character, and the breaches in its sentences as they follow one another."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from tallytale import Turn
from tallytale.worlds.novel.full_names import is_full_name
from tallytale.worlds.novel.guard.genders import Gender, genders
from tallytale.worlds.novel.guard.judge import HANZI, PLAYER, judge_marked, marked
from tallytale.worlds.novel.guard.lexicon import Breach
from tallytale.worlds.novel.guard.pronouns import Pronouns
from tallytale.worlds.novel.state import Novel

_PASSAGES_READ = 40


@dataclass(frozen=True)
class Narration:
    """`names` are the character's, and `others` are everybody else's. Genders are known only in the third person."""

    person: Literal["first", "second", "third"]
    names: tuple[str, ...]
    others: Mapping[str, Gender | None] = field(default_factory=dict)
    gender: Gender | None = None

    @classmethod
    def of(cls, game: Novel, turn: Turn) -> "Narration":
        person, known = turn.style.person or "second", dict[str, Gender]()
        if person == "third":
            entry = game.source.entry
            passages = turn.vault.passages(game.source.id, max(entry - _PASSAGES_READ, 0), entry)
            known = genders(game.people, "\n".join(passages))
        others = {
            each: known.get(name)
            for name, other in game.people.items()
            if name != game.role
            for each in (name, *other.aliases)
        }
        short = [each for each in _given_name(game.role) if not any(each in name for name in others)]
        return cls(person, (game.role, *game.player.aliases, *short), others, known.get(game.role))

    def marked(self, sentence: str) -> str:
        return marked(sentence, self.names, tuple(self.others))

    def to_you(self, question: str) -> str:
        """A short question as it would be put to "you": "What does Edith do?" becomes "What do you do?"."""
        if self.person == "second":
            return question
        plain = self.marked(question)
        if HANZI.search(plain):
            return re.sub(f"[我{PLAYER}]", "你", plain)
        return re.sub(rf"{PLAYER}|\bI\b", "you", plain).replace("does you", "do you")

    def judge(self, sentence: str) -> Breach | None:
        """The breach in a sentence that stands alone."""
        return judge_marked(sentence, self.marked(sentence))


class Reading:
    """Judges one reply's sentences, in their order."""

    def __init__(self, narration: Narration) -> None:
        self._narration = narration
        self._pronouns = Pronouns(narration.gender, narration.others) if narration.person == "third" else None

    def judge(self, sentence: str) -> Breach | None:
        marks = self._narration.marked(sentence)
        return judge_marked(sentence, self._pronouns.marked(marks) if self._pronouns else marks)


def _given_name(name: str) -> list[str]:
    """What a narrator may shorten a name to: Kit for Kit Marlowe, and 砚秋 for 沈砚秋."""
    if HANZI.search(name):
        return [name[-2:]] if is_full_name(name) and len(name) > 2 else []
    return name.split()[:1] if is_full_name(name) else []
