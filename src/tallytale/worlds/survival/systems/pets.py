"""Pets have attributes and needs. One that is fed is company, and one that is not leaves."""

from typing import Annotated

from tallytale import Pick, Refused, Turn
from tallytale.worlds.survival.data import TUNING, tr
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.base import shift
from tallytale.worlds.survival.systems import camps, food, items
from tallytale.worlds.survival.systems.base import Deed, Entry, Hour, entries

_RULES = TUNING.pets
_THIRSTY = 50


def hourly(game: Survival, turn: Turn, hour: Hour) -> None:
    for name, pet in list(game.pets.items()):
        shift(
            pet,
            fullness=-_RULES.hunger,
            water=100 if pet.water < _THIRSTY and camps.here(game).water else -_RULES.thirst,
        )
        pet.unfed = 0 if pet.fullness and pet.water else pet.unfed + 1
        if pet.unfed >= _RULES.leaves_after:
            del game.pets[name]
            turn.tell(tr("notes.pet_left", name=name))


class FeedPet(Deed):
    """Whatever will go off soonest, and a drink."""

    name: Annotated[Entry, Pick(lambda game: entries(game.pets), tr("kinds.pet"))]

    def do(self, game: Survival, turn: Turn) -> None:
        if not (meals := food.larder(items.within_reach(game))):
            raise Refused(tr("refused.no_food"))
        items.take(items.within_reach(game), meals[0][0], 1)
        shift(game.pets[self.name.id], fullness=100, water=_THIRSTY)


COMMANDS = (FeedPet,)
