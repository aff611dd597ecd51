"""The experience that comes of lessons and work in the story, with no check."""

from typing import Annotated

from pydantic import BeforeValidator

from tallytale import Command, Module, Name, Turn
from tallytale.worlds.survival.inventions import skills
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.people import Skill
from tallytale.worlds.survival.systems import checks, persons
from tallytale.worlds.survival.systems.base import as_list
from tallytale.worlds.survival.words import tr, word

_EXP_AN_HOUR, _MOST_EXP = 10, 100


def take_up(game: Survival, turn: Turn, key: str) -> Skill:
    """The player's skill with an id, begun at level 0 if they lack it."""
    if (skill := checks.skill_of(game, game, key)) is None:
        name = game.content.skills[key].name
        skill = game.skills[name.to(turn.lang)] = Skill(level=0)
        turn.announce(tr("invented.took_up", name=name))
    return skill


def practise(game: Survival, turn: Turn, key: str) -> None:
    take_up(game, turn, key)
    SurvivalScratch.of(turn).practised += (key,)


def _train_companion(game: Survival, turn: Turn, name: str, key: str) -> None:
    hours = max(_hours_worked(turn, name), 1)
    checks.train(game, checks.learn(game, game.companions[name], key, turn), min(hours * _EXP_AN_HOUR, _MOST_EXP))


def _hours_worked(turn: Turn, name: str) -> float:
    legs = SurvivalScratch.of(turn).legs
    return sum(leg.end - leg.start for leg in legs if leg.who == name and leg.activity == "work") / 60


def settle(game: Survival, turn: Turn) -> None:
    """Share the player's hours of work among the skills that were practised. Each gets an hour's worth at least."""
    scratch = SurvivalScratch.of(turn)
    keys = dict.fromkeys(scratch.practised)
    hours = _hours_worked(turn, "")
    for key in keys:
        checks.train(game, take_up(game, turn, key), min(max(hours / len(keys), 1) * _EXP_AN_HOUR, _MOST_EXP))


class Practised(Command):
    """The skills that the player was taught or worked at. Each is taken up, and earns experience by the hour.

    A companion's is written `skill@name`.
    """

    wire = Module(value="skills")

    skills: Annotated[list[Name], BeforeValidator(as_list)]

    def apply(self, game: Survival, turn: Turn) -> None:
        for written in self.skills[:8]:
            name, _, whose = (each.strip() for each in written.partition("@"))
            who = persons.known(whose, game) if whose else None
            if whose and not (who and who.id in game.members):
                turn.note(tr("notes.ignored", text=written[:80], name=word("技能")))
            elif (key := skills.field_for(game, turn, name)) and key in game.content.skills:
                if who and who.id:
                    _train_companion(game, turn, who.id, key)
                else:
                    practise(game, turn, key)


COMMANDS = (Practised,)
