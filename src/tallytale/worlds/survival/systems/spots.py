"""Where things are put down and taken from: a camp's stores, or the ground at some place."""

from typing import NamedTuple

from tallytale import Lacking, Text, Turn, find
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.state.things import Item
from tallytale.worlds.survival.systems import camps, ground, guesses, items, whereabouts
from tallytale.worlds.survival.systems.base import key_in
from tallytale.worlds.survival.words import tr


class Spot(NamedTuple):
    """The stores of a `camp`, or else the ground at a `place`, which is empty if the story did not name it."""

    place: str
    camp: str | None = None


def called(game: Survival, turn: Turn, name: str, mover: Member) -> Spot:
    """The spot that a name means: the camp, a place, a structure, or somewhere on the ground. Raises `Lacking`."""
    if find(name, [whereabouts.GROUND]):
        return Spot("")
    if whereabouts.is_camp(name):
        near = (Spot(each, camps.camp_at(game, each)) for each in whereabouts.visited(game, turn, mover))
        if spot := next((each for each in near if each.camp), None):
            return spot
        raise Lacking(tr("refused.no_camp_told"))
    device = key_in(game.devices, name, game.content.works)
    if place := game.devices[device].place if device else whereabouts.known_place(game, turn, name):
        return Spot(place, camps.camp_at(game, place))
    if device or guesses.is_spot(name):
        return Spot("")
    raise Lacking(tr("refused.no_end", name=name))


def put(game: Survival, turn: Turn, spot: Spot, mover: Member, name: str, item: Item) -> None:
    """Leave a thing at a spot. Someone who has been at several places must say at which."""
    if spot.camp:
        items.give(game, items.shelf(game, spot.camp, name, item, turn), name, item)
    elif not spot.place and whereabouts.has_moved(game, turn, mover):
        places = Text.join(map(game.content.shown, reversed(whereabouts.visited(game, turn, mover))))
        raise Lacking(tr("refused.which_place", name=game.content.shown(name), places=places))
    else:
        ground.leave(game, name, item, spot.place or camps.where(game, mover))
