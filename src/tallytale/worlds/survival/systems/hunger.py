"""Hunger and thirst: what an hour takes from a member, a child or a pet.

The rates are in `stock/tuning.yaml`. Eating and drinking are in `food.py`, and the harm of going without in
`dangers.py`.
"""

from tallytale.worlds.survival.content.tuning import Stage
from tallytale.worlds.survival.state import Activity, Member, Survival
from tallytale.worlds.survival.state.base import shift
from tallytale.worlds.survival.state.people import Child, Pet
from tallytale.worlds.survival.systems import camps

CHILD_THIRST, NURSING_HUNGER = 1.5, 2
PET_THIRSTY = 50


def grow_hungry_and_thirsty(game: Survival, person: Member, activity: Activity) -> None:
    """Take an hour's fullness and water from the player or a companion: less asleep, and more water on a walk."""
    tuning, asleep = game.content.tuning, activity == "sleep"
    walking_thirst = tuning.body.travel_thirst * (activity == "travel")
    shift(person.body, fullness=tuning.hour.fullness[asleep], water=tuning.hour.water[asleep] - walking_thirst)


def child_grows_hungry(game: Survival, child: Child, stage: Stage, *, nursed: bool) -> None:
    """Take an hour's fullness and water from a child, and fullness from the mother who nurses it."""
    shift(child, fullness=-game.content.tuning.family.hunger[stage], water=-CHILD_THIRST)
    child.unfed += 1
    if nursed and (mother := game.members.get(child.mother)):
        shift(mother.body, fullness=-NURSING_HUNGER)


def pet_grows_hungry(game: Survival, pet: Pet, *, finds_scraps: bool) -> None:
    """Take an hour's fullness and water from a pet. A thirsty one drinks where there is water.

    One that `finds_scraps` gets no hungrier than they keep it, and slowly recovers to that.
    """
    rules = game.content.tuning.pets
    drinks = pet.water < PET_THIRSTY and camps.here(game).water
    shift(pet, min(pet.fullness + 1, rules.scraps) * finds_scraps, fullness=-rules.hunger)
    shift(pet, min(pet.water + 1, rules.scraps) * finds_scraps, water=100 if drinks else -rules.thirst)
    pet.unfed = 0 if pet.fullness and pet.water else pet.unfed + 1


def burn_nutrients(game: Survival, *, asleep: bool) -> None:
    """Burn an hour of the player's carbs, or else fat. Protein moves by a fifth of the nitrogen balance."""
    rules, hour = game.content.tuning.body, game.content.tuning.hour
    body, burnt = game.body, -hour.carbs[asleep]
    shift(body, 0, 1e6, fat=-max(burnt - body.carbs, 0), carbs=-burnt, protein=body.nitrogen / 5)
    shift(body, -1000, 1000, nitrogen=(rules.nitrogen_rest * body.protein / 100 - body.nitrogen) * rules.nitrogen_pull)
    shift(body, vitamins=hour.vitamins[asleep])
