"""Moving things between bags, gear, the stores and the ground."""

from typing import Annotated

from pydantic import Field

from tallytale import GET, Count, Lacking, Module, Name, Pick, Refused, Turn, find
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.state.things import Item
from tallytale.worlds.survival.systems import camps, devices, ground, guesses, items, supplies, whereabouts
from tallytale.worlds.survival.systems.base import Deed, Entry, Reported, entries, key_in, key_of
from tallytale.worlds.survival.words import tr


def store(game: Survival, turn: Turn, camp: str, name: str, item: Item) -> None:
    items.give(game, items.shelf(game, camp, name, item, turn), name, item)


def put_on(game: Survival, turn: Turn, person: Member, name: str) -> None:
    """Wear or hold a thing that is near, even if someone else has it on."""
    if (key := supplies.named(game, turn, person, name)) is None:
        if guesses.is_everyday_wear(name):
            return
        raise Lacking(tr("refused.not_held", name=name))
    if not key_in(person.gear, key, game.content.items):
        holders = supplies.reach(game, turn, person)
        ground.pick_up(game, turn, person, key, 1 - items.stock(game, holders, key))
        items.give(game, person.gear, key, items.take(game, holders, key, 1))


def take_off(game: Survival, turn: Turn, person: Member, name: str) -> None:
    """Move a thing from gear to the bag. Nothing moves if it was handed on, or is everyday wear that is not listed."""
    if key := supplies.held_as(game, person.gear, name):
        items.give(game, person.bag, key, items.take(game, [person.gear], key, 1))
    elif supplies.named(game, turn, person, name) is None and not guesses.is_everyday_wear(name):
        raise Lacking(tr("refused.not_held", name=name))


def _is_ground(name: str) -> bool:
    return bool(find(name, [whereabouts.GROUND]))


class Transfer(Reported):
    """An item changed hands. It needs both ends, each a member, `camp` or `ground`. Gear stays gear."""

    wire = Module(many=True)
    subject = ("item", "from", "to")

    item: Name
    count: Count = 1
    source: Name = Field(alias="from")
    to: Name

    def apply(self, game: Survival, turn: Turn) -> None:
        giver, taker = (game.members.get(key_of(game, end)) for end in (self.source, self.to))
        if giver and taker and (giver is game or taker is game):
            whereabouts.meet(game, turn, taker if giver is game else giver)
        mover = giver or taker or game
        name = supplies.held_as(game, (*giver.bag, *giver.gear), self.item) if giver else None
        name = name or supplies.named(game, turn, mover, self.item) or items.written(game, self.item, turn)
        is_gear = giver and key_in(giver.gear, name, game.content.items) and not items.stock(game, [giver.bag], name)
        item = self._take_from(giver, name, game, turn) if giver else self._fetch(mover, name, game, turn)
        if taker:
            has_one = key_in(taker.gear, name, game.content.items)
            items.give(game, taker.gear if is_gear and not has_one else taker.bag, name, item)
        elif camp := self._camp(self.to, mover, game, turn):
            store(game, turn, camp, name, item)
        else:
            ground.leave(game, name, item, camps.where(game, mover))

    def _take_from(self, giver: Member, name: str, game: Survival, turn: Turn) -> Item:
        """What a member hands over may come from the stores."""
        near = (camps.camp_at(game, each) for each in whereabouts.visited(game, turn, giver))
        shelves = [shelf for camp in dict.fromkeys(near) for shelf in items.stores(game, camp)]
        holders = [giver.bag, giver.gear, *shelves]
        ground.pick_up(game, turn, giver, name, self.count - items.stock(game, holders, name))
        if not items.stock(game, holders, name) and guesses.is_everyday_wear(name):
            return items.make(game, name)
        # Of a companion's things the books know only some.
        if not items.stock(game, holders, name) and not (giver is game and game.content.items.called(name)):
            raise Lacking(tr("refused.not_held", name=name))
        return items.take(game, holders, name, self.count)

    def _fetch(self, mover: Member, name: str, game: Survival, turn: Turn) -> Item:
        if device := key_in(dict.fromkeys(devices.giving(game, turn, mover, name)), self.source, game.content.works):
            devices.empty(game, turn, [device], self.count)
            turn.did(GET, name, self.count)
            return items.make(game, name, self.count)
        if camp := self._camp(self.source, mover, game, turn):
            return items.take(game, items.stores(game, camp), name, self.count)
        held = items.stock(game, [mover.bag], name)
        ground.pick_up(game, turn, mover, name, self.count)
        if (found := items.stock(game, [mover.bag], name) - held) < self.count:
            raise Lacking(tr("refused.not_left", name=game.content.shown(name), have=found))
        return items.take(game, [mover.bag], name, self.count)

    def _camp(self, end: str, mover: Member, game: Survival, turn: Turn) -> str | None:
        """The camp that an end means, or None for the ground."""
        if _is_ground(end):
            return None
        if whereabouts.is_camp(end):
            near = (camps.camp_at(game, each) for each in whereabouts.visited(game, turn, mover))
            if camp := next(filter(None, near), None):
                return camp
            raise Lacking(tr("refused.no_camp_told"))
        if device := key_in(game.devices, end, game.content.works):
            return camps.camp_at(game, game.devices[device].place)
        place = whereabouts.known_place(game, turn, end)
        if camp := place and camps.camp_at(game, place):
            return camp
        raise Lacking(tr("refused.no_end", name=end))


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
    """Leave a stack here. It keeps its place, and can be picked up again."""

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


COMMANDS = (Transfer, Store, Fetch, Equip, Unequip, Drop, PickUp)
