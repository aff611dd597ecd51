"""Eating, drinking, and food going off."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Annotated

from pydantic import Field

from tallytale import Also, Count, Lacking, Module, Name, Pick, Refused, Signal, Turn, mentioned
from tallytale.worlds.survival.content.sheets import Food
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.state.base import shift
from tallytale.worlds.survival.state.people import Pet
from tallytale.worlds.survival.state.things import Holder, Item
from tallytale.worlds.survival.systems import camps, clock, hunger, items, portions, supplies
from tallytale.worlds.survival.systems.base import (
    ARROW,
    Deed,
    Entry,
    Hour,
    Reported,
    SignalCommand,
    bare,
    entries,
    everyone,
    name_of,
    number_in,
    tally,
)
from tallytale.worlds.survival.words import tr

MOST_CARBS, CARBS_TO_FAT = 2000, 0.75
TOILET_A_MEAL, TOILET_A_DRINK = 10, 5

_MEAL_MINUTES = 10
_MOST_TASTES = 200


def eat(game: Survival, turn: Turn, person: Member, name: str, item: Item) -> None:
    """Eat a stack that has been taken. What the content does not know is food, since the story says it was eaten."""
    rules, sheet = game.content.tuning.food, game.content.items.called(name)
    if sheet and sheet.food is None:
        raise Refused(tr("refused.not_food", name=sheet.name))
    food, taste, count = portions.as_food(game, name, item), sheet.id if sheet else name, item.count
    is_small = not food.drink and food.fullness <= rules.portions["morsel"].fullness
    helpings = count * food.fullness / rules.portions["meal"].fullness if is_small else count
    _fill(game, turn, person, fullness=count * food.fullness, water=count * food.water)
    shift(
        person.body, vitamins=count * food.vitamins, toilet=helpings * (TOILET_A_DRINK if food.drink else TOILET_A_MEAL)
    )
    shift(person.body, -1000, 1e6, carbs=count * food.carbs)
    shift(person.body, -1000, 1000, nitrogen=count * food.nitrogen)
    load = rules.raw_load * food.raw + rules.spoiled_load * (item.condition < rules.spoiled)
    shift(person.body, immune_load=helpings * load)
    if not food.drink and (item.condition < rules.stale or person.status.cleanliness < rules.dirty_hands):
        shift(person.status, cleanliness=-rules.mess)
    if person is game:
        novel = taste not in game.system.tasted and not food.drink
        game.system.tasted = [*game.system.tasted, taste][-_MOST_TASTES:] if novel else game.system.tasted
        shift(game.mind, boredom=-rules.pleasure * (food.tasty or novel))
        store_fat(game)
        tally(turn, "drink" if food.drink else "eat", name, max(round(helpings), 1))


def _fill(game: Survival, turn: Turn, person: Member, **amounts: float) -> None:
    """Add fullness or water. A meal may come at the end of a long day, so what does not fit is kept for its hours."""
    for stat, amount in amounts.items():
        if (over := getattr(person.body, stat) + amount - 100) > 0:
            SurvivalScratch.of(turn).spare += ((name_of(game, person), stat, over),)
    shift(person.body, **amounts)


def use_spare(game: Survival, turn: Turn, person: Member) -> None:
    scratch, name = SurvivalScratch.of(turn), name_of(game, person)
    own = [(stat, amount) for who, stat, amount in scratch.spare if who == name]
    scratch.spare = tuple(each for each in scratch.spare if each[0] != name)
    for stat, amount in own:
        _fill(game, turn, person, **{stat: amount})


def drink_at_source(game: Survival, turn: Turn, person: Member) -> None:
    _fill(game, turn, person, water=game.content.tuning.food.from_source)
    shift(person.body, toilet=TOILET_A_DRINK)


def drink(game: Survival, turn: Turn, person: Member, holders: Sequence[Holder]) -> None:
    """Drink from the water at a member's place, or else from what the holders have."""
    if camps.here(game, person).water:
        drink_at_source(game, turn, person)
    else:
        name = next(_drinks(game, holders), "water")
        eat(game, turn, person, name, items.take(game, holders, name, 1))


def _drinks(game: Survival, holders: Iterable[Holder]) -> Iterator[str]:
    for holder in holders:
        for name, item in holder.items():
            if item.count and (food := portions.nourishment(game, name, item)) and food.drink and not food.fullness:
                yield name


def can_drink(game: Survival) -> bool:
    return camps.here(game).water or any(_drinks(game, items.within_reach(game)))


def store_fat(game: Survival) -> None:
    if (spare := game.body.carbs - MOST_CARBS) > 0:
        shift(game.body, 0, 1e6, carbs=-spare, fat=spare * CARBS_TO_FAT)


def larder(game: Survival, holders: Iterable[Holder]) -> list[tuple[str, Item, Food]]:
    """The food that is filling and not spoiled, with what will go off soonest first."""
    found = [
        (name, item, food)
        for holder in holders
        for name, item in holder.items()
        if (food := portions.nourishment(game, name, item))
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
            if item.condition and (food := portions.nourishment(game, name, item)):
                item.condition = max(round(item.condition - 100 / (24 * food.keeps), 2), 0)
    hungry = game.content.tuning.body.help_themselves.hungry
    # A story of several days does not tell of each drink.
    if hour.told and clock.spent(turn) >= clock.DAY and game.body.water < hungry and camps.here(game).water:
        drink_at_source(game, turn, game)
    for name, person in game.companions.items():
        if not person.left and hour.doing(name) != "sleep":
            _help_oneself(game, turn, person, told=hour.told)


def _help_oneself(game: Survival, turn: Turn, person: Member, *, told: bool) -> None:
    """Eat and drink what is near. The story would have told of anything that came out of another's bag."""
    hungry = game.content.tuning.body.help_themselves.hungry
    own = [person.bag, *items.stores(game, camps.camp_here(game, person))]
    holders = own if told else items.within_reach(game, person)
    if person.body.water < hungry and (camps.here(game, person).water or any(_drinks(game, holders))):
        drink(game, turn, person, holders)
    if person.body.fullness < hungry and (meals := larder(game, holders)):
        eat(game, turn, person, meals[0][0], items.take(game, holders, meals[0][0], 1))


def feed_pet(pet: Pet) -> None:
    shift(pet, fullness=100, water=hunger.PET_THIRSTY)


class FoodSignal(SignalCommand):
    """The days of food now. The engine's own count takes over when the stock next changes."""

    action = "food"
    wire = Signal(("存糧變化", "food stock", "days of food"))

    @classmethod
    def offered(cls, view: Survival) -> bool:
        """Never taught."""
        return False

    def read(self, text: str, game: Survival, turn: Turn) -> None:
        last = re.split(ARROW, bare(text))[-1]
        if (days := number_in(last)) is None or days < 0 or "+" in last:
            raise self.unreadable()
        game.system.food_days, SurvivalScratch.of(turn).food_days_told = days, True


def _eaters(game: Survival) -> list[Entry]:
    return [*everyone(game), *entries(game.pets)]


class Ate(Reported):
    """A member or a pet ate or drank something: from what is held, or as they found it."""

    wire = Module(many=True)
    subject = ("item", "who")

    item: Name
    count: Annotated[Count, Field(le=100)] = 1
    who: Annotated[Annotated[Entry, Pick(_eaters, tr("kinds.member"))] | None, Also("name", "對象")] = None

    def apply(self, game: Survival, turn: Turn) -> None:
        key = self.who.id if self.who else ""
        person = game.members.get(key) or game
        name = self._meant(game, turn, person)
        item = supplies.spend(game, turn, person, name, self.count)
        # Eating some of a thing and losing as many again are two acts.
        turn.acts.clear()
        if key in game.members:
            eat(game, turn, person, name, item.model_copy(update={"count": self.count}))
        else:
            feed_pet(game.pets[key])

    def _meant(self, game: Survival, turn: Turn, person: Member) -> str:
        """The thing that is eaten. One that is not held was found on the spot, unless it has yet to be made."""

        def may_be_food(name: str, item: Item) -> bool:
            return not (sheet := game.content.items.called(name)) or bool(sheet.food)

        if held := supplies.named(game, turn, person, self.item, may_be_food):
            return held
        raw = dict.fromkeys(name for name, _, _ in larder(game, supplies.reach(game, turn, person)))
        if portions.is_cooked(self.item) or mentioned(entries(raw, game.content.items), self.item):
            raise Lacking(tr("refused.not_made", name=self.item))
        return self.item


class Eat(Deed):
    """Fullness up to 100, and toilet need +10, or +5 for a drink. Raw or spoiled food raises immune load."""

    told_by = ("ate",)

    item: items.AnItem

    def do(self, game: Survival, turn: Turn) -> None:
        eat(game, turn, game, self.item.id, items.take(game, items.within_reach(game), self.item.id, 1))
        clock.spend(game, turn, _MEAL_MINUTES, "idle")


class Drink(Deed):
    """Drink from the water that is here, or else from what is carried."""

    told_by = ("did", "ate")

    def do(self, game: Survival, turn: Turn) -> None:
        drink(game, turn, game, items.within_reach(game))


COMMANDS = (FoodSignal, Ate, Eat, Drink)
