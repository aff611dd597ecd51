"""Eating, drinking, and food going off."""

import re
from collections.abc import Iterable, Mapping
from typing import Annotated

from pydantic import Field

from tallytale import Command, Count, Module, Refused, Signal, Turn
from tallytale.worlds.survival.content.sheets import Food
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.state.base import shift
from tallytale.worlds.survival.state.things import Holder, Item
from tallytale.worlds.survival.systems import camps, clock, items
from tallytale.worlds.survival.systems.base import (
    ARROW,
    Deed,
    Hour,
    SignalCommand,
    Who,
    bare,
    member,
    number_in,
    tally,
)
from tallytale.worlds.survival.words import tr

MOST_CARBS, CARBS_TO_FAT = 2000, 0.75
TOILET_A_MEAL, TOILET_A_DRINK = 10, 5

_MEAL_MINUTES = 10
_MOST_TASTES = 200


def nourishment(game: Survival, name: str, item: Item) -> Food | None:
    sheet = game.content.items.called(name)
    if sheet:
        return sheet.food
    return game.content.tuning.food.unknown if items.perishes(game, name, item) else None


def eat(game: Survival, turn: Turn, person: Member, name: str) -> None:
    """Eat one of an item. What the content does not know counts as plain food, since the story says it was eaten."""
    rules = game.content.tuning.food
    sheet = game.content.items.called(name)
    if sheet and sheet.food is None:
        raise Refused(tr("refused.not_food", name=sheet.name))
    item = items.take(game, items.within_reach(game, person), name, 1)
    food, taste = (sheet and sheet.food) or rules.unknown, sheet.id if sheet else name
    shift(person.body, fullness=food.fullness, water=food.water, vitamins=food.vitamins)
    shift(person.body, toilet=TOILET_A_DRINK if food.drink else TOILET_A_MEAL)
    shift(person.body, -1000, 1e6, carbs=food.carbs, nitrogen=food.nitrogen)
    shift(person.body, immune_load=rules.raw_load * food.raw + rules.spoiled_load * (item.condition < rules.spoiled))
    if not food.drink and (item.condition < rules.stale or person.status.cleanliness < rules.dirty_hands):
        shift(person.status, cleanliness=-rules.mess)
    if person is game:
        novel = taste not in game.system.tasted and not food.drink
        game.system.tasted = [*game.system.tasted, taste][-_MOST_TASTES:] if novel else game.system.tasted
        shift(game.mind, boredom=-rules.pleasure * (food.tasty or novel))
        store_fat(game)
        tally(turn, "drink" if food.drink else "eat", name)


def drink(game: Survival, turn: Turn, person: Member) -> None:
    """Drink from the water that is here, or else from what is carried."""
    if camps.here(game).water:
        shift(person.body, water=game.content.tuning.food.from_source, toilet=TOILET_A_DRINK)
    else:
        eat(game, turn, person, "water")


def can_drink(game: Survival) -> bool:
    return camps.here(game).water or items.stock(game, items.within_reach(game), "water") > 0


def store_fat(game: Survival) -> None:
    if (spare := game.body.carbs - MOST_CARBS) > 0:
        shift(game.body, 0, 1e6, carbs=-spare, fat=spare * CARBS_TO_FAT)


def larder(game: Survival, holders: Iterable[Holder]) -> list[tuple[str, Item, Food]]:
    """The food that is filling and not spoiled, with what will go off soonest first."""
    found = [
        (name, item, food)
        for holder in holders
        for name, item in holder.items()
        if (food := nourishment(game, name, item))
    ]
    good = [
        each
        for each in found
        if each[2].fullness and each[1].count and each[1].condition >= game.content.tuning.food.spoiled
    ]
    return sorted(good, key=lambda each: each[1].condition * each[2].keeps)


def days_of_food(game: Survival) -> float:
    """The days that the party's stock of food will last."""
    mouths = len(game.party) + sum(not child.grown for child in game.children.values()) / 2
    stock = sum(item.count * food.fullness for _, item, food in larder(game, items.everywhere(game)))
    return float(round(stock / (-24 * game.content.tuning.hour.fullness[0] * mouths), 1))


def recount(game: Survival, turn: Turn) -> None:
    """Update the days of food if the stock or the party has changed. Until then the story's figure stands."""
    days, scratch = days_of_food(game), SurvivalScratch.of(turn)
    if scratch.last_food_days not in (None, days) and not scratch.food_days_told:
        game.system.food_days = days
    scratch.last_food_days = days


def hourly(game: Survival, turn: Turn, hour: Hour) -> None:
    """Age all food by an hour, and let hungry or thirsty companions help themselves."""
    holders: list[Mapping[str, Item]] = [*items.everywhere(game), game.left_behind]
    for holder in holders:
        for name, item in holder.items():
            if item.condition and (food := nourishment(game, name, item)):
                item.condition = max(round(item.condition - 100 / (24 * food.keeps), 2), 0)
    hungry = game.content.tuning.body.help_themselves.hungry
    for name, person in game.companions.items():
        if hour.doing(name) == "sleep":
            continue
        if person.body.water < hungry and can_drink(game):
            drink(game, turn, person)
        if person.body.fullness < hungry and (meals := larder(game, items.within_reach(game, person))):
            eat(game, turn, person, meals[0][0])


class FoodSignal(SignalCommand):
    """The days of food now. The engine's own count takes over when the stock next changes."""

    action = "food"
    wire = Signal(("存糧變化", "food stock", "days of food"))

    def read(self, text: str, game: Survival, turn: Turn) -> None:
        last = re.split(ARROW, bare(text))[-1]
        if (days := number_in(last)) is None or days < 0 or "+" in last:
            raise self.unreadable()
        game.system.food_days, SurvivalScratch.of(turn).food_days_told = days, True


class Ate(Command):
    """Someone ate or drank something that the party holds."""

    wire = Module(many=True)

    item: items.AnItem
    count: Annotated[Count, Field(le=20)] = 1
    who: Who = None

    def apply(self, game: Survival, turn: Turn) -> None:
        for _ in range(self.count):
            eat(game, turn, member(game, self.who), self.item.id)


class Eat(Deed):
    """Fullness up to 100, and toilet need +10, or +5 for a drink. Raw or spoiled food raises immune load."""

    item: items.AnItem

    def do(self, game: Survival, turn: Turn) -> None:
        eat(game, turn, game, self.item.id)
        clock.spend(game, turn, _MEAL_MINUTES, "idle")


class Drink(Deed):
    """Drink from the water that is here, or else from what is carried."""

    def do(self, game: Survival, turn: Turn) -> None:
        drink(game, turn, game)


COMMANDS = (FoodSignal, Ate, Eat, Drink)
