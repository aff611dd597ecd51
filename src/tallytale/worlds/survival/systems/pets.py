"""Pets have attributes and needs. One that is fed is company, and one that is not leaves."""

from typing import Annotated

from tallytale import Pick, Refused, Turn
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.systems import camps, food, hunger, items, pantry
from tallytale.worlds.survival.systems.base import Deed, Entry, Hour, entries
from tallytale.worlds.survival.words import tr


def hourly(game: Survival, turn: Turn, hour: Hour) -> None:
    for name, pet in list(game.pets.items()):
        hunger.pet_grows_hungry(game, pet, finds_scraps=hour.told or bool(camps.camp_here(game)))
        if pet.unfed >= game.content.tuning.pets.leaves_after:
            del game.pets[name]
            turn.tell(tr("notes.pet_left", name=name))


class FeedPet(Deed):
    """Whatever will go off soonest, and a drink."""

    told_by = ("ate",)

    name: Annotated[Entry, Pick(lambda game: entries(game.pets), tr("kinds.pet"))]

    def do(self, game: Survival, turn: Turn) -> None:
        if not (meals := pantry.larder(game, items.within_reach(game))):
            raise Refused(tr("refused.no_food"))
        items.take(game, items.within_reach(game), meals[0][0], 1)
        food.feed_pet(game.pets[self.name.id])


COMMANDS = (FeedPet,)
