"""Eating and drinking, and how people see to their own hunger and thirst."""

from collections.abc import Iterable, Iterator, Sequence

from tallytale import Refused, Turn
from tallytale.worlds.survival.content.invented import NewItem
from tallytale.worlds.survival.content.sheets import ItemSheet
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.state.base import shift
from tallytale.worlds.survival.state.people import WATER, Pet
from tallytale.worlds.survival.state.things import Holder, Item
from tallytale.worlds.survival.systems import (
    camps,
    clock,
    hunger,
    items,
    pantry,
    persons,
    portions,
    whereabouts,
)
from tallytale.worlds.survival.systems.base import (
    Deed,
    Hour,
    name_of,
    tally,
)
from tallytale.worlds.survival.words import tr

MOST_CARBS, CARBS_TO_FAT = 2000, 0.75
TOILET_A_MEAL, TOILET_A_DRINK = 10, 5

_MEAL_MINUTES = 10
_MOST_TASTES = 200
_SLAKED = 85


def can_be_eaten(sheet: ItemSheet | None) -> bool:
    """Whether a thing can be eaten. The story may have had no cause to say so of one that it made up."""
    if isinstance(sheet, NewItem) and sheet.kind in ("material", "seed", "medicine"):
        return not sheet.grade or sheet.kind == "medicine"
    return sheet is None or bool(sheet.food)


def eat(
    game: Survival, turn: Turn, person: Member, name: str, item: Item, count: float = 1, *, cooked: bool = False
) -> None:
    """Eat an amount of what has been taken. What the content lacks is food, since the story says it was eaten."""
    rules, sheet = game.content.tuning.food, game.content.items.called(name)
    if sheet and not can_be_eaten(sheet):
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
    if person is game:
        tally(turn, "drink", game.content.plain_drink.id)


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


def hourly(game: Survival, turn: Turn, hour: Hour) -> None:
    """Age the food by an hour, and let people see to their needs.

    Where the story tells of the hour it would have told of a meal, and all that goes unsaid is a drink from a source.
    """
    pantry.age(game, turn)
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
    if person.body.fullness < hungry and (meals := pantry.larder(game, holders)):
        _eat_one(game, turn, person, holders, meals[0][0])


def feed_pet(pet: Pet) -> None:
    shift(pet, fullness=100, water=hunger.PET_THIRSTY)


class Eat(Deed):
    """Fullness up to 100, and toilet need +10, or +5 for a drink. Raw or spoiled food raises immune load.

    It comes `from` the `bag`, the `stores` or a companion's bag. By default it is the nearest.
    """

    told_by = ("ate",)

    item: items.AnItem
    source: items.Source = None

    def do(self, game: Survival, turn: Turn) -> None:
        _eat_one(game, turn, game, items.holders_at(game, self.source), self.item.id)
        clock.spend(game, turn, _MEAL_MINUTES, "idle")


class Drink(Deed):
    """Drink from the water that is here, or else from what is carried."""

    told_by = ("did", "ate")

    def do(self, game: Survival, turn: Turn) -> None:
        drink(game, turn, game, items.within_reach(game))


COMMANDS = (Eat, Drink)
