"""The tag by which the narrator asks for a check, and waits for it."""

import re
from typing import Annotated

from tallytale import Command, Pick, Refused, Sentence, Tag, Text, Turn, fold_text
from tallytale.content import Listed
from tallytale.worlds.survival.inventions import skills
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.systems import building, checks, practice, projects
from tallytale.worlds.survival.systems.base import Who, member, who_in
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
    """The narrator stops, the engine rolls, and the story goes on.

    With `project`, the work is done and this is its final check.
    """

    wire = Tag(pauses=True)

    who: Who = None
    attribute: Annotated[Listed, Pick(lambda game: ATTRIBUTES.values(), tr("kinds.attribute"))] | None = None
    skill: Sentence = ""
    difficulty: Sentence = "50"
    helpers: Sentence = ""
    project: Sentence = ""

    def apply(self, game: Survival, turn: Turn) -> None:
        person = member(game, self.who)
        named = [who_in(name.strip(), game)[0] for name in re.split("[,，、]", self.helpers)]
        helpers = [member(game, each) for each in {each.id: each for each in named if each}.values()]
        attribute, difficulty = (
            self.attribute.id if self.attribute else "",
            _DIFFICULTIES.get(fold_text(self.difficulty)),
        )
        skill = known.id if (known := game.content.skills.called(self.skill)) else self.skill
        key = building.ready_for_check(game, turn, self.project[:80], person) if self.project else ""
        if project := game.projects.get(key):
            attribute, skill = attribute or "agility", skill or projects.skill_for(game, project)
            # The narrator says how hard its own inventions are.
            if game.content.base.works.called(key) or "difficulty" not in self.model_fields_set:
                difficulty = project.difficulty
        if not attribute and skill in game.content.skills:
            attribute = game.content.skills[skill].attribute
        if not attribute or difficulty is None:
            raise Refused(tr("refused.check"))
        field = skills.field_for(game, turn, skill) if skill else None
        if field and person is game and field in skills.SKILLS.invented(game):
            practice.take_up(game, turn, field)
        outcome = checks.check(game, turn, person, attribute, skill, difficulty, helpers, key="check")
        if project:
            building.checked(game, turn, key, passed=checks.passed(outcome))
        turn.setback = not checks.passed(outcome)
        if outcome == "critical_success":
            turn.cue = Text.join((turn.cue, tr("story.half_the_time")), " ")


COMMANDS = (Check,)
