"""Structures that move. One that is taken down becomes an item, and a vehicle goes where the story takes it."""

from collections.abc import Iterable

from tallytale import Text, Turn, mentioned
from tallytale.worlds.survival.inventions.base import is_short_for
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.state.things import Device, Item
from tallytale.worlds.survival.systems import camps, ground, guesses, items, persons, projects, spots, whereabouts
from tallytale.worlds.survival.systems.base import Entry, key_in
from tallytale.worlds.survival.words import tr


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
    _carry_load(game, turn, device, place)
    device.place, device.description = place, ""
    if " (" not in key:
        return key
    del game.devices[key]
    new = _free_key(game, camps.plain_work(key))
    game.devices[new] = device
    return new


def _carry_load(game: Survival, turn: Turn, device: Device, place: str) -> None:
    """Bring along as much of a vehicle's load as is still there."""
    old, new = (spots.Spot(each, camps.camp_at(game, each)) for each in (device.place, place))
    for name, amount in _load_of(game, device).items():
        if item := spots.take(game, old, name, amount):
            spots.put(game, turn, new, game, name, item)


def _load_of(game: Survival, device: Device) -> dict[str, float]:
    stores = items.stores(game, camps.camp_at(game, device.place))
    there = {name: items.amount(game, stores, name) or ground.amount(game, name, device.place) for name in device.load}
    return {name: left for name, amount in device.load.items() if (left := min(amount, there[name]))}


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
    is_made = bool(key_in(dict(SurvivalScratch.of(turn).made), name, game.content.items))
    for _ in range(min(item.count, 12)):
        device = game.devices[projects.erect(game, turn, _free_key(game, name), place)]
        device.condition, device.user, device.found = item.condition, user, not is_made


def settle(game: Survival, turn: Turn) -> None:
    """Take vehicles out of packs and piles, and bring each to where the story took it. At a camp it is unloaded."""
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
    for key, device in [(key, each) for key, each in game.devices.items() if is_vehicle(game, key)]:
        user, before = user_of(game, device), turn.began.devices.get(key)
        if key not in SurvivalScratch.of(turn).shifted:
            move(game, turn, key, _taken_to(game, turn, key))
        if user and before and before.place != device.place and _name(game, user) in game.system.journeys:
            # It arrives when they do.
            move(game, turn, key, camps.where(game, user))
        device.user = _name(game, user) if user and camps.is_here(game, device.place, user) else ""
        if before and before.user and before.place == device.place and not device.user:
            turn.announce(tr("receipt.left_at", name=key, place=game.content.shown(device.place)))
        is_home = before and before.place != device.place and camps.camp_at(game, device.place)
        device.load = {} if is_home else _load_of(game, device)


def _taken_to(game: Survival, turn: Turn, key: str) -> str:
    """Where a vehicle that no command named ends a turn: where it was ridden to, or else where it was.

    A button and a small model's form cannot name one, so there it goes with its user.
    """
    device = game.devices[key]
    place, user = device.place, user_of(game, device)
    is_on_the_way = device.user in turn.began.system.journeys
    if user and (turn.command or turn.compact or is_on_the_way):
        return camps.where(game, user)
    for start, end, riders in SurvivalScratch.of(turn).rides:
        if camps.is_same(game, start, place) and _is_ridden(game, turn, key, start, riders):
            place = end
    return place


def _is_ridden(game: Survival, turn: Turn, key: str, start: str, riders: tuple[str, ...]) -> bool:
    """Whether a ride that names no vehicle is on this one: the rider's, the only one there, or the story's."""
    before = (game.devices | turn.began.devices).items()
    others = {
        name: each
        for name, each in before
        if name != key and is_vehicle(game, name) and camps.is_same(game, each.place, start)
    }
    users = {name or game.name for name in riders}
    if game.devices[key].user in users:
        return True
    if any(each.user in users for each in others.values()):
        return False
    return not others or [each.id for each in _told_of(turn, (key, *others))] == [key]


def _told_of(turn: Turn, keys: Iterable[str]) -> list[Entry]:
    names = (Entry(key, Text.of(key), (camps.plain_work(key).split()[-1],)) for key in keys)
    return list(mentioned(list(names), persons.story_of(turn)))


def in_question(game: Survival, turn: Turn) -> list[str]:
    """The vehicles that may have moved: those that the story names, and on a journey those in use or laden."""
    vehicles = {key: each for key, each in game.devices.items() if is_vehicle(game, key)}
    near = (key for key, each in vehicles.items() if whereabouts.has_been_at(game, turn, each.place))
    scratch = SurvivalScratch.of(turn)
    may_have_gone = scratch.set_out_from or not scratch.time_told
    in_use = [key for key in near if may_have_gone and (vehicles[key].user or vehicles[key].load)]
    return list(dict.fromkeys((*in_use, *(each.id for each in _told_of(turn, vehicles)))))
