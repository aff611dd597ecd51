"""Where things are put down and taken from: a camp's stores, or the ground at some place."""

from typing import NamedTuple

from tallytale import Lacking, Text, Turn, find, fold_text
from tallytale.worlds.survival import lexicon
from tallytale.worlds.survival.inventions.base import is_short_for
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.state.things import Item
from tallytale.worlds.survival.systems import camps, ground, guesses, items, whereabouts
from tallytale.worlds.survival.systems.base import key_in
from tallytale.worlds.survival.words import tr

_A_BAG = lexicon.pattern("spots.a_bag")


class Spot(NamedTuple):
    """The stores of a `camp`, or else the ground at a `place`, which is empty if the story did not name it."""

    place: str
    camp: str | None = None
    vehicle: str | None = None
    """What stands there, and has the things on it."""


def vehicle_called(game: Survival, name: str) -> str | None:
    vehicles = {key: None for key in game.devices if guesses.is_vehicle(camps.plain_work(key))}
    return key_in(vehicles, name) or next((key for key in vehicles if is_short_for(name, key)), None)


def unload(game: Survival, source: str, name: str, amount: float) -> None:
    """Count a thing as off the vehicle that it was taken from, if it was one."""
    load = game.devices[vehicle].load if (vehicle := vehicle_called(game, source)) else {}
    if key := key_in(load, name, game.content.items):
        load[key] = max(load[key] - amount, 0)


def bearer(game: Survival, name: str) -> Member | None:
    """The member who has the bag or basket that a name means."""
    if key_in(game.devices, name, game.content.works) or vehicle_called(game, name):
        return None
    holders = (each for each in game.party if items.stock(game, [each.bag, each.gear], name))
    return next(holders, game if _A_BAG.fullmatch(fold_text(name)) else None)


def called(game: Survival, turn: Turn, name: str, mover: Member) -> Spot:
    """The spot that a name means: the camp, a place, a structure, or somewhere on the ground. Raises `Lacking`."""
    if find(name, [whereabouts.GROUND]):
        return Spot("")
    if whereabouts.is_camp(name):
        near = (Spot(each, camps.camp_at(game, each)) for each in whereabouts.visited(game, turn, mover))
        if spot := next((each for each in near if each.camp), None):
            return spot
        raise Lacking(tr("refused.no_camp_told"))
    device = key_in(game.devices, name, game.content.works) or vehicle_called(game, name)
    if place := game.devices[device].place if device else whereabouts.known_place(game, turn, name):
        return Spot(place, camps.camp_at(game, place), vehicle_called(game, name))
    if device or guesses.is_spot(name):
        return Spot("")
    raise Lacking(tr("refused.no_end", name=name))


def put(game: Survival, turn: Turn, spot: Spot, mover: Member, name: str, item: Item) -> None:
    """Leave a thing at a spot. Someone who has been at several places must say at which."""
    if spot.vehicle:
        load = game.devices[spot.vehicle].load
        load[name] = load.get(name, 0) + item.count - item.used
    if spot.camp:
        items.give(game, items.shelf(game, spot.camp, name, item, turn), name, item)
    elif not spot.place and whereabouts.has_moved(game, turn, mover):
        places = Text.join(map(game.content.shown, reversed(whereabouts.visited(game, turn, mover))))
        raise Lacking(tr("refused.which_place", name=game.content.shown(name), places=places))
    else:
        ground.leave(game, name, item, spot.place or camps.where(game, mover))


def take(game: Survival, spot: Spot, name: str, amount: float) -> Item | None:
    """Take an amount of a thing from a spot, even one that nobody is at. None if there is not that much."""
    if items.stock(game, stores := items.stores(game, spot.camp), name) >= amount:
        return items.take_part(game, stores, name, amount)
    return ground.take(game, name, amount, spot.place or game.environment.place)
