"""Pets have attributes and needs. One that is fed is company, and one that is not leaves."""

from typing import Annotated, Literal

from tallytale import Pick, Refused, Turn
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.people import WATER
from tallytale.worlds.survival.systems import camps, food, hunger, items, pantry
from tallytale.worlds.survival.systems.base import Deed, Entry, Hour, entries
from tallytale.worlds.survival.words import tr

_SEEN_TO = 70


def see_to(game: Survival, turn: Turn, name: str, need: Literal["fullness", "water"]) -> None:
    """Feed or water a pet. The story may have done so at any hour, so it still shows when the turn ends."""
    if need == WATER:
        game.pets[name].water = 100
    else:
        food.feed_pet(game.pets[name])
    SurvivalScratch.of(turn).pets_fed += ((name, need),)


def hourly(game: Survival, turn: Turn, hour: Hour) -> None:
    for name, pet in list(game.pets.items()):
        hunger.pet_grows_hungry(game, pet, finds_scraps=hour.told or bool(camps.camp_here(game)))
        for need in (need for each, need in SurvivalScratch.of(turn).pets_fed if each == name):
            setattr(pet, need, max(getattr(pet, need), _SEEN_TO))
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
