"""Putting things on and taking them off, and the buttons that store, fetch, drop and pick them up."""

import math
from typing import Annotated

from tallytale import Also, Count, Flag, Lacking, Pick, Refused, Turn, fold_text
from tallytale.worlds.survival.inventions import things
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.state.people import Companion
from tallytale.worlds.survival.state.things import Item
from tallytale.worlds.survival.systems import camps, ground, guesses, items, supplies, whereabouts
from tallytale.worlds.survival.systems.base import ACompanion, Deed, Entry, entries, key_in, name_of
from tallytale.worlds.survival.words import tr

MOST_LAYERS = 3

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
        SurvivalScratch.of(turn).put_on += ((name_of(game, person), key),)


def put_on_new(game: Survival, turn: Turn, person: Member, name: str, count: float) -> None:
    """Put on what has just come to someone. A garment goes on over any of its name that they wore already."""
    key = supplies.named(game, turn, person, name) or name
    is_done = (name_of(game, person), key) in SurvivalScratch.of(turn).put_on
    wore = items.stock(game, [person.gear], key)
    put_on(game, turn, person, name)
    if not is_done:
        layer(game, turn, person, key, wore + math.ceil(count))


def layer(game: Survival, turn: Turn, person: Member, name: str, total: int) -> None:
    """Have someone wear so many of a garment, as far as their bag and the stores beside them go."""
    key = supplies.held_as(game, person.gear, name)
    if key is None or not guesses.is_clothing(game, key):
        return
    spares = [person.bag, *items.stores(game, camps.camp_here(game, person))]
    more = min(min(total, MOST_LAYERS) - person.gear[key].count, items.stock(game, spares, key))
    if more > 0:
        items.give(game, person.gear, key, items.take(game, spares, key, more))
        SurvivalScratch.of(turn).put_on += ((name_of(game, person), key),)


def wear(game: Survival, turn: Turn, person: Member, name: str, count: int | None) -> None:
    """Put on what the story says someone wore. Of one that they have on, that is a second only if it has just come."""
    key, before = supplies.named(game, turn, person, name) or name, turn.began.members.get(name_of(game, person))
    had = items.stock(game, [before.bag, before.gear], key) if before else math.inf
    if count is None and items.stock(game, [person.bag, person.gear], key) > had:
        put_on_new(game, turn, person, name, 1)
    else:
        put_on(game, turn, person, name)
        layer(game, turn, person, key, count or 1)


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
    """Wear or hold something, `from` the `bag` or the `stores`. By default it is the nearest."""

    told_by = ("did",)

    item: items.AnItem
    source: items.Source = None

    def do(self, game: Survival, turn: Turn) -> None:
        if key_in(game.gear, self.item.id, game.content.items):
            raise Refused(tr("refused.equipped", name=self.item.name))
        if self.source is None:
            put_on(game, turn, game, self.item.id)
            return
        item = items.take(game, items.holders_at(game, self.source), self.item.id, 1)
        _vacate(game, game, item.slot)
        items.give(game, game.gear, self.item.id, item)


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


class Discard(Deed):
    """Throw away a stack of the camp's stores. What is in the bag stays."""

    told_by = ("lose",)

    item: items.AnItem

    def do(self, game: Survival, turn: Turn) -> None:
        shelves = items.stores(game, _camp_here(game))
        items.take(game, shelves, self.item.id, max(items.stock(game, shelves, self.item.id), 1))


def _with_the_player(game: Survival, who: Entry) -> Companion:
    camps.require_here(game, who.name, game.companions[who.id].place)
    return game.companions[who.id]


class Give(Deed):
    """Hand something from the bag to a companion who is here. She puts on a garment or tool that she has none of."""

    told_by = ("transfer",)

    item: items.AnItem
    name: ACompanion
    count: Count = 1

    def do(self, game: Survival, turn: Turn) -> None:
        companion, key = _with_the_player(game, self.name), self.item.id
        items.give(game, companion.bag, key, items.take(game, [game.bag], key, self.count))
        if (sheet := game.content.items.called(key)) and sheet.kind in ("tool", "clothing"):
            put_on(game, turn, companion, key)


def _theirs(game: Survival) -> list[Entry]:
    keys = (key for each in game.companions.values() for key in (*each.bag, *each.gear))
    return entries({fold_text(game.content.shown(key).en): key for key in keys}.values(), game.content.items)


class Take(Deed):
    """Take something from a companion who is here: out of her bag, or else what she has in use."""

    told_by = ("transfer",)

    item: Annotated[Entry, Pick(_theirs, tr("kinds.item"))]
    name: ACompanion
    count: Count = 1
    in_use: Flag = False

    def do(self, game: Survival, turn: Turn) -> None:
        companion = _with_the_player(game, self.name)
        if companion.left:
            raise Refused(tr("receipt.left", name=self.name.name))
        holders = [companion.gear] if self.in_use else [companion.bag, companion.gear]
        items.give(game, game.bag, self.item.id, items.take(game, holders, self.item.id, self.count))


class PickUp(Deed):
    """Take back something that was left here."""

    told_by = ("transfer",)

    item: Annotated[Entry, Pick(lambda game: entries(game.left_behind), tr("kinds.item"))]

    def do(self, game: Survival, turn: Turn) -> None:
        left = game.left_behind[self.item.id]
        camps.require_here(game, self.item.name, left.place)
        ground.lift(game, game, self.item.id, left.count)


COMMANDS = (Store, Fetch, Equip, Unequip, Drop, Discard, Give, Take, PickUp)
