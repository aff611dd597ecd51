"""Eating, drinking, and food going off."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Annotated

from pydantic import BeforeValidator, Field

from tallytale import Also, Lacking, Module, Name, Number, Refused, Signal, Turn, mentioned
from tallytale.worlds.survival.content.invented import NewItem
from tallytale.worlds.survival.content.sheets import Food, ItemSheet
from tallytale.worlds.survival.inventions import things
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.state.base import shift
from tallytale.worlds.survival.state.people import WATER, Pet
from tallytale.worlds.survival.state.things import Holder, Item
from tallytale.worlds.survival.systems import (
    camps,
    clock,
    cues,
    ground,
    hunger,
    items,
    outsiders,
    persons,
    portions,
    stocks,
    supplies,
    weather,
    whereabouts,
)
from tallytale.worlds.survival.systems.base import (
    ARROW,
    Deed,
    Hour,
    Reported,
    SignalCommand,
    bare,
    entries,
    key_in,
    name_of,
    number_in,
    tally,
)
from tallytale.worlds.survival.words import tr

MOST_CARBS, CARBS_TO_FAT = 2000, 0.75
TOILET_A_MEAL, TOILET_A_DRINK = 10, 5

_MEAL_MINUTES = 10
_MOST_TASTES = 200
_SLAKED = 85


def _may_be_food(sheet: ItemSheet | None) -> bool:
    """Whether a thing can be eaten. The story may have had no cause to say so of one that it made up."""
    if isinstance(sheet, NewItem) and sheet.kind in ("material", "seed", "medicine"):
        return not sheet.grade or sheet.kind == "medicine"
    return sheet is None or bool(sheet.food)


def eat(
    game: Survival, turn: Turn, person: Member, name: str, item: Item, count: float = 1, *, cooked: bool = False
) -> None:
    """Eat an amount of what has been taken. What the content lacks is food, since the story says it was eaten."""
    rules, sheet = game.content.tuning.food, game.content.items.called(name)
    if sheet and not _may_be_food(sheet):
        raise Refused(tr("refused.not_food", name=sheet.name))
    food, taste = portions.as_food(game, name, item), sheet.id if sheet else name
    is_small = not food.drink and food.fullness <= rules.portions["morsel"].fullness
    helpings = count * food.fullness / rules.portions["meal"].fullness if is_small else count
    _fill(game, turn, person, fullness=count * food.fullness, water=count * food.water)
    for stat, amount in (("fullness", food.fullness), (WATER, food.water)):
        SurvivalScratch.of(turn).intake += ((name_of(game, person), stat, count * amount),)
    shift(
        person.body, vitamins=count * food.vitamins, toilet=helpings * (TOILET_A_DRINK if food.drink else TOILET_A_MEAL)
    )
    shift(person.body, -1000, 1e6, carbs=count * food.carbs)
    shift(person.body, -1000, 1000, nitrogen=count * food.nitrogen)
    load = rules.raw_load * (food.raw and not cooked) + rules.spoiled_load * (item.condition < rules.spoiled)
    shift(person.body, immune_load=helpings * load)
    items.relieve(game, person, name, count)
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
    """Drink one's fill."""
    _fill(game, turn, person, water=max(game.content.tuning.food.from_source, 100 - person.body.water))
    shift(person.body, toilet=TOILET_A_DRINK)


def drink(game: Survival, turn: Turn, person: Member, holders: Sequence[Holder]) -> None:
    """Drink from the water at a member's place, or else from what the holders have."""
    if camps.here(game, person).water:
        drink_at_source(game, turn, person)
    else:
        name = next(drinks(game, holders), game.content.plain_drink.id)
        _eat_one(game, turn, person, holders, name)


def _eat_one(game: Survival, turn: Turn, person: Member, holders: Sequence[Holder], name: str) -> None:
    item = items.take(game, holders, name, 1)
    eat(game, turn, person, name, item, 1 - item.used)


def drinks(game: Survival, holders: Iterable[Holder]) -> Iterator[str]:
    for holder in holders:
        for name, item in holder.items():
            if item.count and (food := portions.nourishment(game, name, item)) and food.drink and not food.fullness:
                yield name


def can_drink(game: Survival) -> bool:
    return camps.here(game).water or any(drinks(game, items.within_reach(game)))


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
    holders = [*items.everywhere(game), *ground.at_home(game)]
    stock = sum((item.count - item.used) * food.fullness for _, item, food in larder(game, holders))
    return float(round(stock / (-24 * game.content.tuning.hour.fullness[0] * mouths), 1))


def recount(game: Survival, turn: Turn) -> None:
    """Update the days of food if the stock or the party has changed. Until then the story's figure stands."""
    days, scratch = days_of_food(game), SurvivalScratch.of(turn)
    if scratch.last_food_days not in (None, days) and not scratch.food_days_told:
        game.system.food_days = days
    scratch.last_food_days = days


def note_the_new(game: Survival, turn: Turn) -> None:
    """Spare the hours of a story's turn to each food that is mostly new in it, wherever that was put."""
    now, before = Counter[str](), Counter[str]()
    for counts, state in ((now, game), (before, turn.began)):
        for holder in (*items.everywhere(state), state.left_behind):
            for key, item in holder.items():
                counts[ground.plain(key)] += item.count
    scratch = SurvivalScratch.of(turn)
    keys = (key for key in (*now, *game.left_behind) if now[ground.plain(key)] > 2 * before[ground.plain(key)])
    scratch.fresh += tuple(keys) if scratch.time_told else ()


def hourly(game: Survival, turn: Turn, hour: Hour) -> None:
    """Age the food by an hour, and let people see to their needs.

    Where the story tells of the hour it would have told of a meal, and all that goes unsaid is a drink from a source.
    """
    holders: list[Mapping[str, Item]] = [*items.everywhere(game), game.left_behind]
    fresh, is_frosty = SurvivalScratch.of(turn).fresh, weather.natural(game, outdoors=True) <= 0
    for holder in holders:
        for name, item in holder.items():
            if item.condition and name not in fresh and (food := portions.nourishment(game, name, item)):
                is_frozen = is_frosty and (weather.natural(game) <= 0 or portions.is_frozen(name))
                days = max(food.keeps, game.content.tuning.food.preserved_keeps * is_frozen)
                item.condition = max(round(item.condition - 100 / (24 * days), 2), 0)
    low = game.content.tuning.body.help_themselves.hungry
    for person in game.party:
        if hour.told and person.body.water < low and camps.here(game, person).water:
            drink_at_source(game, turn, person)
        elif hour.told:
            _keep_drinking(game, turn, person, hour)
        elif person is not game and hour.doing(name_of(game, person)) != "sleep":
            _help_oneself(game, turn, person)
        if not hour.told and _has_board(game, turn, person):
            person.body.fullness, person.body.water = max(person.body.fullness, low), max(person.body.water, low)


def _has_board(game: Survival, turn: Turn, person: Member) -> bool:
    """Whether a companion is apart from the player, and among people who will not let them go short."""
    place = camps.where(game, person)
    if whereabouts.is_outside(person) or camps.is_here(game, place):
        return False
    hosts = (each for name, each in game.trackers.people.items() if name not in persons.dependants(game))
    return any(each.place and camps.is_same(game, each.place, place) for each in hosts)


def _keep_drinking(game: Survival, turn: Turn, person: Member, hour: Hour) -> None:
    """One who drank from a source in this turn drinks again in each waking hour that they spend by water."""
    name = name_of(game, person)
    sources = [place for who, place in SurvivalScratch.of(turn).drank_at if who == name]
    is_by_water = camps.here(game, person).water or any(camps.is_here(game, each, person) for each in sources)
    if sources and is_by_water and hour.doing(name) != "sleep":
        person.body.water = max(person.body.water, _SLAKED)


def _help_oneself(game: Survival, turn: Turn, person: Member) -> None:
    hungry, holders = game.content.tuning.body.help_themselves.hungry, items.within_reach(game, person)
    if person.body.water < hungry and (camps.here(game, person).water or any(drinks(game, holders))):
        drink(game, turn, person, holders)
    if person.body.fullness < hungry and (meals := larder(game, holders)):
        _eat_one(game, turn, person, holders, meals[0][0])


def feed_pet(pet: Pet) -> None:
    shift(pet, fullness=100, water=hunger.PET_THIRSTY)


def _feed(game: Survival, name: str) -> None:
    """Feed one of the party's children or animals."""
    if name in game.pets:
        feed_pet(game.pets[name])
    elif child := game.children.get(name):
        child.fullness, child.unfed = 100, 0
    for kind, herd in game.livestock.items():
        herd.care = 100 if name in (kind, *herd.names) else herd.care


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


class Ate(Reported):
    """People or animals shared a `count` of something equally, which need not be whole: held, or as they found it.

    `from` says whose it was. Without that, each who has a whole share of it eats their own. With no `who`, all who
    are there shared it, unless it is less than one each and the story tells of no sharing.
    """

    wire = Module(many=True, demanded=("who",))
    subject = ("item", "who", "from")

    item: Name
    count: Annotated[Number, Field(gt=0, le=100)] = 1
    who: Annotated[persons.Persons, BeforeValidator(persons.unless_all), Also("name", "對象")] = []
    source: Annotated[Name | None, Also("whose", "owner", "source")] = Field(default=None, alias="from")

    @outsiders.too
    def apply(self, game: Survival, turn: Turn) -> None:
        keys = list(dict.fromkeys(each.id for each in self.who)) or self._at_table(game, turn)
        eaters = [game.members[key] for key in keys if key not in persons.dependants(game)] or [game]
        person = next((each for each in eaters if supplies.held_as(game, each.bag, self.item)), eaters[0])
        owner = persons.whom(self.source, game, turn) if self.source else None
        person = game.members.get(owner.id, person) if owner else person
        is_treat = owner and owner.id not in game.members and not supplies.is_coming(game, turn, self.item)
        name = self.item if is_treat else self._meant(game, turn, person)
        if game.content.items.called(name) and not set(keys) <= set(persons.dependants(game)):
            things.row_for(game, turn, name, portions.by_name(name))
        held = items.amount(game, items.everywhere(game), name)
        is_told = self.source and (is_treat or not isinstance(owner, persons.Outsider) or owner.id in game.members)
        if is_told and (told := supplies.spend_own(game, turn, self.source or "", name, self.count)):
            item = told
        elif host := self._host(game, turn, person, name):
            outsiders.part_with(game, host, name, self.count)
            item = items.make(game, name)
        else:
            shares = self._shares(game, turn, eaters, person, name)
            with stocks.guessing(game, turn, name):
                item, *_ = (supplies.spend(game, turn, each, name, amount) for each, amount in shares)
        sheet = game.content.base.items.called(name)
        self._announce(game, turn, name, held)
        # Eating some of a thing and losing as many again are two acts.
        turn.acts.clear()
        eaten = self.count - item.used if self.count == int(self.count) else self.count
        for key in keys:
            if key in persons.dependants(game):
                _feed(game, key)
            elif sheet and not sheet.food and (sheet.kind in ("medicine", "seed") or sheet.plentiful):
                # A herb that is chewed, or a mouthful of snow, is used up and is no meal.
                continue
            else:
                cooked = not (turn.compact or cues.is_eaten_raw(turn))
                eat(game, turn, game.members[key], name, item, eaten / len(keys), cooked=cooked)

    def _at_table(self, game: Survival, turn: Turn) -> list[str]:
        there = whereabouts.all_there(game, turn, game.environment.place)
        is_shared = self.count >= len(there) or cues.is_shared(turn)
        return there if is_shared and not turn.compact else [""]

    def _announce(self, game: Survival, turn: Turn, name: str, held: float) -> None:
        """Name the meal on the receipt, unless a count that fell will show it."""
        had = items.amount(turn.began, items.everywhere(turn.began), name)
        if held > had or items.amount(game, items.everywhere(game), name) == held:
            turn.announce(tr("receipt.eaten", name=game.content.shown(name), count=f"{self.count:g}"))

    def _shares(
        self, game: Survival, turn: Turn, eaters: list[Member], first: Member, name: str
    ) -> list[tuple[Member, float]]:
        """Whose stock gives how much: the one dish that has just been got or made, or else each eater's own."""
        share = self.count / len(eaters)
        new = [each for each in SurvivalScratch.of(turn).delivered if each[1] == name and each[0] in game.members]
        if len(new) == 1 and new[0][2] >= self.count and game.content.items.called(name) != game.content.plain_drink:
            finder, is_dish = game.members[new[0][0]], name in dict(SurvivalScratch.of(turn).made)
            have_own = all(each is not finder and items.amount(game, [each.bag], name) >= share for each in eaters)
            if is_dish or not have_own:
                return [(finder, self.count)]
        own = [each for each in eaters if share == int(share) and items.amount(game, [each.bag], name) >= share]
        shares = [(each, share) for each in own]
        if rest := round(self.count - share * len(own), 2):
            shares.append((own[0] if own else first, rest))
        return shares

    def _meant(self, game: Survival, turn: Turn, person: Member) -> str:
        """The thing that is eaten. One that is not held was found on the spot, unless it has yet to be made."""

        def may_be_food(name: str, item: Item) -> bool:
            return _may_be_food(game.content.items.called(name))

        if held := supplies.named(game, turn, person, self.item, may_be_food):
            return held
        if whereabouts.is_outside(person):
            return self.item
        raw = dict.fromkeys(name for name, _, _ in larder(game, supplies.reach(game, turn, person)))
        is_dish = portions.is_cooked(self.item) or mentioned(entries(raw, game.content.items), self.item)
        if supplies.is_coming(game, turn, self.item) or (is_dish and not self._host(game, turn, person, self.item)):
            raise Lacking(tr("refused.not_made", name=self.item))
        return self.item

    def _host(self, game: Survival, turn: Turn, person: Member, name: str) -> str | None:
        """The outsider at whose table a thing is eaten, if the party has none of it."""
        if supplies.named(game, turn, person, name) or supplies.is_coming(game, turn, name):
            return None
        sheets = {key: each for key, each in game.trackers.people.items() if key not in persons.dependants(game)}
        near = [key for key, each in sheets.items() if each.place and whereabouts.has_been_at(game, turn, each.place)]
        return max(near, key=lambda key: bool(key_in(sheets[key].holds, name, game.content.items)), default=None)


class Eat(Deed):
    """Fullness up to 100, and toilet need +10, or +5 for a drink. Raw or spoiled food raises immune load."""

    told_by = ("ate",)

    item: items.AnItem

    def do(self, game: Survival, turn: Turn) -> None:
        _eat_one(game, turn, game, items.within_reach(game), self.item.id)
        clock.spend(game, turn, _MEAL_MINUTES, "idle")


class Drink(Deed):
    """Drink from the water that is here, or else from what is carried."""

    told_by = ("did", "ate")

    def do(self, game: Survival, turn: Turn) -> None:
        drink(game, turn, game, items.within_reach(game))


COMMANDS = (FoodSignal, Ate, Eat, Drink)
