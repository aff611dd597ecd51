"""The tag by which the narrator asks for a check, and waits for it."""

import re
from typing import Annotated

from tallytale import Command, Pick, Refused, Sentence, Tag, Text, Turn, fold_text
from tallytale.worlds.survival.content.sheets import NamedSheet
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.systems import checks, projects
from tallytale.worlds.survival.systems.base import Who, keyed, member, who_in
from tallytale.worlds.survival.vocabulary import ATTRIBUTES
from tallytale.worlds.survival.words import tr

_DIFFICULTIES = {
    "50": 50,
    "70": 70,
    "90": 90,
    "easy": 50,
    "normal": 50,
    "hard": 70,
    "difficult": 70,
    "extreme": 90,
    "简单": 50,
    "普通": 50,
    "困难": 70,
    "极难": 90,
}


class Check(Command):
    """The narrator stops, the engine rolls, and the narration goes on. With `project`, it is that one's final check."""

    wire = Tag(pauses=True)

    who: Who = None
    attribute: Annotated[NamedSheet, Pick(lambda game: ATTRIBUTES.values(), tr("kinds.attribute"))] | None = None
    skill: Sentence = ""
    difficulty: Sentence = "50"
    helpers: Sentence = ""
    project: Sentence = ""

    def apply(self, game: Survival, turn: Turn) -> None:
        person = member(game, self.who)
        named = [who_in(name.strip(), game)[0] for name in re.split("[,，、]", self.helpers)]
        helpers = [member(game, each) for each in {each.id: each for each in named if each}.values()]
        if self.project:
            projects.final_check(
                game, turn, keyed(game.projects, self.project, "project", game.content.works), person, helpers
            )
        elif self.attribute is None or (difficulty := _DIFFICULTIES.get(fold_text(self.difficulty))) is None:
            raise Refused(tr("refused.check"))
        else:
            skill = known.id if (known := game.content.skills.called(self.skill)) else self.skill
            if checks.check(game, turn, person, self.attribute.id, skill, difficulty, helpers) == "critical_success":
                turn.cue = Text.join((turn.cue, tr("story.half_the_time")), " ")


COMMANDS = (Check,)
