"""What the bookkeeper's commands share: a line of text, a person's name, and a number within bounds."""

import difflib
import re
from typing import Annotated

from pydantic import AfterValidator, Field, ValidationInfo

from tallytale import Lacking, Sentence, Text, Turn
from tallytale.worlds.novel.data import tr
from tallytale.worlds.novel.snapshot import Person
from tallytale.worlds.novel.state import Novel
from tallytale.worlds.novel.tracking import TRACKING
from tallytale.worlds.novel.traditional import in_script

_LONGEST = 200
_NEAR_MISS = 0.93
_CROWD = re.compile(
    r"(?:^| )(?:[a-z]+[^\Wsui]s|[a-z]*(?:men|folk|people)|children|crowd|mob|village|town|crew|police|public)$"
    r"|们$|^(?:众|全[村镇城寨]|一[群伙帮队])|(?:村民|乡亲|百姓|官兵|街坊|人群|众人)$"
)


def _one_line(text: str, info: ValidationInfo) -> str:
    line = " ".join(text.split())
    if len(line) > _LONGEST and info.context:
        info.context.turn.note(tr("notes.shortened", length=len(line), limit=_LONGEST))
    return in_script(info.context.game, line[:_LONGEST]) if info.context else line[:_LONGEST]


Line = Annotated[Sentence, AfterValidator(_one_line)]
Words = Annotated[Line, Field(min_length=1)]


def person_called(game: Novel, name: str) -> str | None:
    key = TRACKING.whom(game, name)
    return key if key in game.people else None


def is_crowd(game: Novel, name: str) -> bool:
    """Whether a name that is nobody's stands for many, as "the villagers" does. A capital marks a person's name."""
    return person_called(game, name) is None and bool(_CROWD.search(name))


def someone(game: Novel, name: str) -> str:
    """The person whom a name means. A new name is a newcomer's, unless it looks like a slip. Raises `Lacking`.

    A schema can list only those who were known before the turn, so a command takes any name and asks here.
    """
    if known := person_called(game, name):
        return known
    if near := difflib.get_close_matches(name, [key for key, each in game.people.items() if each.met], 1, _NEAR_MISS):
        raise Lacking(tr("refused.near_miss", name=name, near=near[0]))
    game.people[name := in_script(game, name)] = Person(met=True)
    return name


def bounded(turn: Turn, what: Text, number: float, low: float, high: float) -> float:
    """A number within its bounds, with a note if it was not."""
    kept = min(max(number, low), high)
    if kept != number:
        turn.note(tr("notes.bounded", what=what, number=f"{number:g}", kept=f"{kept:g}"))
    return kept
