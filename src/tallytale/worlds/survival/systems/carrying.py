"""Putting things on and taking them off, and the buttons that store, fetch, drop and pick them up."""

from typing import Annotated

from tallytale import Also, Count, Flag, Lacking, Pick, Refused, Turn
from tallytale.worlds.survival.inventions import things
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.state.things import Item
from tallytale.worlds.survival.systems import camps, ground, guesses, items, supplies, whereabouts
from tallytale.worlds.survival.systems.base import Deed, Entry, entries, key_in
from tallytale.worlds.survival.words import tr

Worn = Annotated[Flag, Also("wear", "wore", "wears", "equipped")]


def store(game: Survival, turn: Turn, camp: str, name: str, item: Item) -> None:
    items.give(game, items.shelf(game, camp, name, item, turn), name, item)


def put_on(game: Survival, turn: Turn, person: Member, name: str) -> None:
    """Wear or hold a thing that is near, even if someone else has it on."""
    if (key := supplies.named(game, turn, person, name)) is None:
        if whereabouts.is_outside(person) or things.is_unlisted(game, turn, person, name):
            items.give(game, person.gear, items.written(game, name, turn), items.make(game, name))
        elif not guesses.is_everyday_wear(name):
            raise Lacking(tr("refused.not_held", name=name))
        return
    if not key_in(person.gear, key, game.content.items):
        holders = supplies.reach(game, turn, person)
        ground.pick_up(game, turn, person, key, 1 - items.stock(game, holders, key))
        item = items.take(game, holders, key, 1)
        _vacate(game, person, item.slot)
        items.give(game, person.gear, key, item)


def in_slot(person: Member, slot: str) -> list[str]:
    """The keys of what a member has in a gear slot."""
    return [key for key, item in person.gear.items() if item.slot and key_in({item.slot: None}, slot)]


def has_its_place(game: Survival, turn: Turn, person: Member, name: str, item: Item) -> bool:
    """Whether a thing belongs in a member's gear: its slot is free, or the player set out with it in hand."""
    if item.slot:
        return not in_slot(person, item.slot)
    sheet = game.content.items.called(name)
    start = game.content.start
    background = getattr(start.backgrounds, turn.setup.background)
    return person is game and bool(sheet and sheet.id in (*start.gear, background.gear))


def fill_slot(game: Survival, person: Member, slot: str, name: str) -> None:
    """Put a thing in a gear slot: the one that is worn, or within reach, or else a new one."""
    key, near = key_in(person.gear, name, game.content.items), items.within_reach(game, person)
    if key:
        item = person.gear.pop(key)
    else:
        item = items.take(game, near, name, 1) if items.stock(game, near, name) else items.make(game, name)
    _vacate(game, person, slot)
    item.slot = slot
    person.gear[key or name] = item


def _vacate(game: Survival, person: Member, slot: str) -> None:
    for key in in_slot(person, slot):
        items.give(game, person.bag, key, person.gear.pop(key))


def take_off(game: Survival, turn: Turn, person: Member, name: str) -> None:
    """Move a thing from gear to the bag. Nothing moves if it was handed on, or is everyday wear that is not listed."""
    if key := supplies.held_as(game, person.gear, name):
        items.give(game, person.bag, key, items.take(game, [person.gear], key, 1))
    elif supplies.named(game, turn, person, name) is None and not guesses.is_everyday_wear(name):
        raise Lacking(tr("refused.not_held", name=name))


def _camp_here(game: Survival) -> str:
    if (camp := camps.camp_here(game)) is None:
        raise Refused(tr("refused.no_camp"))
    return camp


class Store(Deed):
    """Put a stack from the bag into the camp's stores, or with no `item`, everything."""

    told_by = ("transfer",)

    item: items.AnItem | None = None

    def do(self, game: Survival, turn: Turn) -> None:
        for name in [self.item.id] if self.item else list(game.bag):
            count = max(items.stock(game, [game.bag], name), 1)
            store(game, turn, _camp_here(game), name, items.take(game, [game.bag], name, count))


class Fetch(Deed):
    """Take something from the camp's stores."""

    told_by = ("transfer",)

    item: items.AnItem
    count: Count = 1

    def do(self, game: Survival, turn: Turn) -> None:
        item = items.take(game, items.stores(game, _camp_here(game)), self.item.id, self.count)
        items.give(game, game.bag, self.item.id, item)


class Equip(Deed):
    """Wear or hold something."""

    told_by = ("did",)

    item: items.AnItem

    def do(self, game: Survival, turn: Turn) -> None:
        if key_in(game.gear, self.item.id, game.content.items):
            raise Refused(tr("refused.equipped", name=self.item.name))
        put_on(game, turn, game, self.item.id)


class Unequip(Deed):
    """Gear taken off goes to the bag."""

    told_by = ("did",)

    item: Annotated[Entry, Pick(lambda game: entries(game.gear, game.content.items), tr("kinds.item"))]

    def do(self, game: Survival, turn: Turn) -> None:
        take_off(game, turn, game, self.item.id)


class Drop(Deed):
    """Leave a stack here. It keeps its place, and can be picked up again. At a camp it joins the stores."""

    told_by = ("transfer",)

    item: items.AnItem

    def do(self, game: Survival, turn: Turn) -> None:
        name = self.item.id
        holder = next((each for each in items.within_reach(game) if items.stock(game, [each], name)), {})
        item = items.take(game, [holder], name, max(items.stock(game, [holder], name), 1))
        ground.leave(game, name, item, game.environment.place)


class PickUp(Deed):
    """Take back something that was left here."""

    told_by = ("transfer",)

    item: Annotated[Entry, Pick(lambda game: entries(game.left_behind), tr("kinds.item"))]

    def do(self, game: Survival, turn: Turn) -> None:
        left = game.left_behind[self.item.id]
        camps.require_here(game, self.item.name, left.place)
        ground.lift(game, game, self.item.id, left.count)


COMMANDS = (Store, Fetch, Equip, Unequip, Drop, PickUp)
