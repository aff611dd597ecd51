"""Structures that move. One that is taken down becomes an item, and a vehicle lies at a place or goes with its user."""

import re

from tallytale import Turn, mentioned
from tallytale.worlds.survival.inventions.base import is_short_for
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.state.things import Device, Item
from tallytale.worlds.survival.systems import camps, ground, guesses, items, projects, whereabouts
from tallytale.worlds.survival.systems.base import entries, key_in

_LEFT = re.compile(r"\b(?:leav\w+|left|stay\w*|moor\w*|tied?|behind)\b|[留拴]", re.IGNORECASE)


def is_vehicle(game: Survival, name: str) -> bool:
    """Whether a thing is too large to carry, and moves. What the setting or the shop has as an item stays one."""
    sheet = game.content.items.called(name)
    is_ware = game.content.base.items.called(name) or (sheet and sheet.kind in ("food", "curio"))
    return guesses.is_vehicle(camps.plain_work(name)) and not (is_ware or getattr(sheet, "grade", None))


def meant(game: Survival, turn: Turn, name: str, place: str = "") -> str | None:
    """The structure that a name means: at a place, or else where the party has been. A vehicle may be anywhere."""
    places = [place] if place else [at for each in game.party for at in whereabouts.visited(game, turn, each)]
    near = [key for at in places for key, each in game.devices.items() if camps.is_same(game, each.place or at, at)]
    keys = dict.fromkeys((*near, *(key for key in game.devices if is_vehicle(game, key))))
    if key := key_in(keys, name, game.content.works):
        return key
    same = (key for key in keys if key_in({camps.plain_work(key): None}, name, game.content.works))
    short = (key for key in keys if is_vehicle(game, key) and is_short_for(name, camps.plain_work(key)))
    return next(same, None) or next(short, None)


def move(game: Survival, turn: Turn, key: str, place: str) -> str:
    """Set a structure down at a place, and return its key. What said where it was no longer holds."""
    device = game.devices[key]
    device.user = ""
    SurvivalScratch.of(turn).shifted += (key, camps.plain_work(key))
    if camps.is_same(game, device.place or place, place):
        return key
    device.place, device.description = place, ""
    if " (" not in key:
        return key
    del game.devices[key]
    new = _free_key(game, camps.plain_work(key))
    game.devices[new] = device
    return new


def _free_key(game: Survival, name: str) -> str:
    keys = (name, *(f"{name} {number}" for number in range(2, len(game.devices) + 2)))
    return next(key for key in keys if key not in game.devices)


def hand_to(game: Survival, turn: Turn, key: str, person: Member) -> None:
    """A member takes a structure with them: a vehicle as its user, and any other taken down."""
    if is_vehicle(game, key) and not whereabouts.is_outside(person):
        game.devices[move(game, turn, key, camps.where(game, person))].user = _name(game, person)
        return
    device, name = game.devices.pop(key), items.written(game, camps.plain_work(key), turn)
    SurvivalScratch.of(turn).shifted += (key, name)
    item = items.make(game, name)
    item.condition, item.condition_type = device.condition, items.DURABILITY
    items.give(game, person.bag, name, item)


def _name(game: Survival, person: Member) -> str:
    return next(name for name, each in game.members.items() if each is person) or game.name


def user_of(game: Survival, device: Device) -> Member | None:
    """The member with whom a vehicle travels."""
    if not device.user:
        return None
    return game if device.user == game.name else game.companions.get(device.user)


def _launch(game: Survival, turn: Turn, name: str, item: Item, place: str, user: str = "") -> None:
    for _ in range(min(item.count, 12)):
        device = game.devices[projects.erect(game, turn, _free_key(game, name), place)]
        device.condition, device.user, device.found = item.condition, user, True


def settle(game: Survival, turn: Turn) -> None:
    """Take vehicles out of packs and piles, and bring each to where its user or its last ride went."""
    for person in game.party:
        for holder in (person.bag, person.gear):
            for name in [each for each in holder if is_vehicle(game, each)]:
                _launch(game, turn, name, holder.pop(name), camps.where(game, person), _name(game, person))
    for camp, site in game.sites.items():
        for shelf in items.stores(game, camp):
            for name in [each for each in shelf if is_vehicle(game, each)]:
                _launch(game, turn, name, shelf.pop(name), site.place)
    for key in [each for each in game.left_behind if is_vehicle(game, each)]:
        left = game.left_behind.pop(key)
        _launch(game, turn, ground.plain(key), left, left.place)
    for key, device in list(game.devices.items()):
        if user := user_of(game, device):
            hand_to(game, turn, key, user)
        elif is_vehicle(game, key) and key not in SurvivalScratch.of(turn).shifted:
            move(game, turn, key, _ridden_to(game, turn, key))


def _ridden_to(game: Survival, turn: Turn, key: str) -> str:
    """Where a vehicle that the story names is after the rides that set out from its place."""
    place, name = game.devices[key].place, camps.plain_work(key)
    word = name.split()[-1] if name.isascii() else name.removesuffix("子")[-1]
    prose = "\n".join(passage.prose for passage in turn.passages)
    clauses = [each for each in re.split(r"[,.;!?\n，。；！？]", prose) if word.lower() in each.lower()]
    others = (each for each, device in game.devices.items() if device.user and mentioned(entries([each]), prose))
    if all(map(_LEFT.search, clauses)) or any(others):
        return place
    for start, end in SurvivalScratch.of(turn).rides:
        if camps.is_same(game, start, place):
            place = end
    return place
