"""Skills that the story invents. Each starts at level 0."""

import re
from collections.abc import Iterable

from tallytale import Named, Refused, Text, Thing, Turn, find, fold_text, mentioned
from tallytale.worlds.campus.content.fields import HEALTH
from tallytale.worlds.campus.content.rows import Ability
from tallytale.worlds.campus.inventions.kind import Kind, is_declared, known_as, read_as, sentences, trimmed
from tallytale.worlds.campus.state import BASE, EXAMS, Campus
from tallytale.worlds.campus.words import things, tr

_SCHOOLWORK = re.compile(
    r"\b(?:homework|revis\w+|review\w*|exams?|tests?|notes|lessons?|essay|study|reading|everything|all)\b"
    r"|作业|[复预自]习|功课|考试|笔记|错题|试卷|[看读]书|全科|各科"
)
_MOST_WORDS, _MOST_HANZI = 3, 6


class Skills(Kind[Ability]):
    table, noun, cap = "skills", tr("kinds.skill"), 16

    def bounded(self, row: Ability, game: Campus) -> Ability:
        return trimmed(row, strengths={})

    def settle(self, row: Ability, game: Campus, turn: Turn) -> None:
        game.player.skills.setdefault(row.id, 0)

    def line(self, row: Ability, view: Campus) -> Text:
        return sentences(tr("invented.level", level=view.player.skills.get(row.id, 0)), row.about)

    def needed(self, game: Campus) -> Iterable[str]:
        return [key for key, level in game.player.skills.items() if level]

    def taken(self, game: Campus) -> Iterable[Named]:
        return [*game.content.abilities.values(), *things(HEALTH), *(Thing(key, Text.of(key)) for key in (BASE, EXAMS))]

    def forgotten(self, row: Ability, game: Campus) -> None:
        game.player.skills.pop(row.id, None)
        game.player.skill_exp.pop(row.id, None)


SKILLS = Skills()


def abilities(game: Campus) -> list[Ability]:
    """The subjects and skills. No name is both."""
    return [*game.content.subjects.values(), *game.content.skills.values()]


def ability_for(name: str, game: Campus, turn: Turn) -> Ability:
    """The subject or skill that a name means, or else a new skill. Raises `Refused`."""
    if attribute := find(name, game.content.attributes.values()):
        raise Refused(tr("refused.an_attribute", name=attribute.name))
    known = known_as(turn, name, abilities(game), SKILLS.noun)
    if known is None and not is_declared(turn, name) and len(named := mentioned(abilities(game), name)) == 1:
        known = read_as(turn, name, named[0])
    known = known or SKILLS.keep(game, turn, {"name": name}, meant=is_declared(turn, name), key=name.strip().lower())
    SKILLS.touch(game, turn, known.id)
    return known


def could_be_a_skill(words: str) -> bool:
    """Whether what someone studies reads as a skill's name, and not as a task or as schoolwork at large."""
    is_short = len(words.split()) <= _MOST_WORDS if words.isascii() else len(words) <= _MOST_HANZI
    return is_short and not _SCHOOLWORK.search(fold_text(words))
