"""Who is with the player when a told turn ends."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import Field

from tallytale import Act, Command, Json, Module, Names, Turn
from tallytale.worlds.campus import picks, scene
from tallytale.worlds.campus.commands.activity import MOST_COMPANY
from tallytale.worlds.campus.commands.steps import Step
from tallytale.worlds.campus.scratch import CampusScratch
from tallytale.worlds.campus.state import Campus


class Present(Command):
    """Everyone who is with the player as the reply ends, whatever their schedule, their errand or a step says.

    `class` brings the whole class. Whoever was in the scene and is not named has left it, unless they speak in the
    last paragraph.
    """

    wire = Module(value="names")

    names: Annotated[Names, Field(max_length=MOST_COMPANY)]

    @classmethod
    def act(cls, written: Mapping[str, Json], game: Campus, turn: Turn) -> Act:
        return Act(cls.action)

    def apply(self, game: Campus, turn: Turn) -> None:
        before = scene.members(game)
        CampusScratch.of(turn).has_roll = True
        stayed = Step.model_construct(company=self.names).end_with(game, turn)
        story = turn.retold(game)
        for person in (each for each in picks.npcs(game) if each.key in before and each.key not in stayed):
            if self.names and scene.speaks_last(game, person, story):
                scene.join(game, person.key)
            else:
                scene.send_off(game, turn, person.key)


COMMANDS = (Present,)
