"""The separate stocks of a thing: each member's bag, each camp's stores, and the pile at each place."""

from collections.abc import Iterator
from contextlib import contextmanager

from tallytale import Turn
from tallytale.worlds.survival.scratch import Stock, SurvivalScratch
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.things import Holder, Item
from tallytale.worlds.survival.systems import camps, ground, items, whereabouts
from tallytale.worlds.survival.systems.base import key_in, name_of


def pile_at(game: Survival, place: str) -> Stock:
    return Stock("pile", camps.place_of(game, place or game.environment.place).id)


def _holders(game: Survival, stock: Stock) -> list[Holder]:
    if stock.kind == "bag":
        return [game.members[stock.key].bag] if stock.key in game.members else []
    if stock.kind == "stores":
        return items.stores(game, stock.key) if stock.key in game.camps else []
    piles = game.left_behind.items()
    return [{ground.plain(key): left} for key, left in piles if pile_at(game, left.place) == stock]


def names_in(game: Survival, stock: Stock) -> list[str]:
    return [name for holder in _holders(game, stock) for name in holder]


def amount(game: Survival, stock: Stock, name: str) -> float:
    return items.amount(game, _holders(game, stock), name)


def every(game: Survival) -> list[Stock]:
    bags = (Stock("bag", name_of(game, each)) for each in game.party if not whereabouts.is_outside(each))
    piles = dict.fromkeys(pile_at(game, left.place) for left in game.left_behind.values())
    return [*bags, *(Stock("stores", camp) for camp in game.camps), *piles]


def place_of(game: Survival, stock: Stock) -> str:
    if stock.kind == "bag":
        return camps.where(game, game.members[stock.key])
    if stock.kind == "stores":
        return game.sites[stock.key].place if stock.key in game.sites else game.environment.place
    piles = (left.place for left in game.left_behind.values() if left.place and pile_at(game, left.place) == stock)
    return next(piles, stock.key)


def near(game: Survival, turn: Turn, stock: Stock) -> list[Stock]:
    """The stocks that something could have passed to or from in this turn."""
    person = game.members[stock.key] if stock.kind == "bag" else game
    return [each for each in every(game) if whereabouts.has_been_at(game, turn, place_of(game, each), person)]


def take(game: Survival, stock: Stock, name: str, count: float) -> Item:
    """Take an amount that a stock has."""
    if stock.kind == "pile":
        return ground.take(game, name, count, place_of(game, stock)) or items.make(game, name, 0)
    holders = _holders(game, stock)
    sample = next(holder[key] for holder in holders if (key := key_in(holder, name, game.content.items)))
    taken = items.some_of(sample, count)
    for holder in holders:
        if count > 0 and (key := key_in(holder, name, game.content.items)):
            had = items.amount(game, [holder], key)
            holder[key], count = items.some_of(holder[key], round(max(had - count, 0), 2)), count - had
    return taken


def put(game: Survival, turn: Turn, stock: Stock, name: str, item: Item) -> None:
    if stock.kind == "pile":
        ground.leave(game, name, item, game.content.shown(place_of(game, stock)).to(turn.lang))
    elif stock.kind == "stores":
        items.give(game, items.shelf(game, stock.key, name, item, turn), name, item)
    else:
        items.give(game, game.members[stock.key].bag, name, item)


@contextmanager
def guessing(game: Survival, turn: Turn, name: str) -> Iterator[None]:
    """Note what a use takes from each stock when the story named none, so that a told count can correct it."""
    before = {each: amount(game, each, name) for each in every(game)}
    yield
    drawn = ((each, name, round(had - amount(game, each, name), 2)) for each, had in before.items())
    SurvivalScratch.of(turn).guessed += tuple(each for each in drawn if each[2] > 0)
