"""Things that the story moves between people, the stores and the ground."""

import math
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from tallytale import GET, LOSE, Act, Also, Json, Lacking, Module, Name, Refused, Sentence, Turn
from tallytale.worlds.survival.inventions import things
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.state.people import Companion
from tallytale.worlds.survival.state.things import Holder, Item
from tallytale.worlds.survival.systems import (
    animals,
    camps,
    carrying,
    devices,
    forms,
    ground,
    guesses,
    items,
    outsiders,
    persons,
    portions,
    spots,
    supplies,
    whereabouts,
)
from tallytale.worlds.survival.systems.base import Entry, Reported, key_in, member, name_of, tally
from tallytale.worlds.survival.words import tr

_ONE_OF_A_KIND = ("tool", "clothing", "curio")


def _place_beside(game: Survival, one: Member | None, other: Member | None) -> None:
    """An outsider whose place is not known is with the one they deal with, who may be far from the player."""
    for person, beside in ((one, other), (other, one)):
        if isinstance(person, Companion) and isinstance(beside, Companion) and person.left and not person.place:
            person.place = "" if name_of(game, person) in persons.dependants(game) else beside.place


class Transfer(Reported):
    """An item changed hands. It needs both ends, each a person, `camp`, or the place where it lies.

    `ground` will do for someone who stayed in one place. A tool in hand stays in hand, and `worn` puts a thing on.
    An animal, a vehicle or a structure may be handed over or moved too.
    """

    wire = Module(many=True, unlisted=("at",))
    subject = ("item", "from", "to")

    item: Name
    count: supplies.Quantity = 1
    source: Name = Field(alias="from")
    to: Name
    worn: carrying.Worn = False
    at: Annotated[Sentence, Also("place")] = ""

    @classmethod
    def act(cls, written: Mapping[str, Json], game: Survival, turn: Turn) -> Act:
        """What comes from an outsider falls with a price that the player cannot hand over."""
        act, item = super().act(written, game, turn), str(written.get("item"))[:80]
        with suppress(Refused):
            if animals.is_meant(game, turn, item) or forms.meant(game, turn, item):
                return act
            giver, taker = (persons.whom(str(written.get(end)), game, turn) for end in ("from", "to"))
            if isinstance(giver, persons.Outsider):
                return replace(act, side="goods", party=giver.id)
            held = items.stock(game, supplies.reach(game, turn, game), supplies.named(game, turn, game, item) or item)
            if isinstance(taker, persons.Outsider) and held < (Act.number(written.get("count")) or 1):
                return act if guesses.is_everyday_wear(item) else replace(act, side="cost", party=taker.id)
        return act

    def apply(self, game: Survival, turn: Turn) -> None:
        ends = [persons.whom(end, game, turn) for end in (self.source, self.to)]
        if self._lead(ends, game, turn):
            return
        with outsiders.standing_in(game, turn, ends):
            giver, taker = (
                game.members[end.id] if end else spots.bearer(game, name)
                for end, name in zip(ends, (self.source, self.to), strict=True)
            )
            _place_beside(game, giver, taker)
            if not (self._has_come(giver, taker, game, turn) or self._shift(giver, taker, game, turn)):
                self._move(giver, taker, game, turn)
                spots.unload(game, self.source, self.item, self.count)
            if self.worn and taker:
                carrying.put_on_new(game, turn, taker, self.item, self.count)

    def _has_come(self, giver: Member | None, taker: Member | None, game: Survival, turn: Turn) -> bool:
        """Whether what an outsider hands over was made in this turn, and booked straight to its receiver.

        Raises `Lacking` while it has yet to be made, since he would otherwise hand over one and make another.
        """
        if not (giver and whereabouts.is_outside(giver)):
            return False
        scratch = SurvivalScratch.of(turn)
        if not supplies.held_as(game, scratch.to_be_made, self.item):
            return False
        if (name := supplies.held_as(game, dict(scratch.made), self.item)) is None:
            raise Lacking(tr("refused.not_held", name=self.item))
        to = name_of(game, taker) if taker else None
        return all(who == to for who, each, _ in scratch.delivered if each == name)

    def _shift(self, giver: Member | None, taker: Member | None, game: Survival, turn: Turn) -> bool:
        """Move a structure or a vehicle, or take it down. False if the item is none, or is one that is carried."""
        if giver and (whereabouts.is_outside(giver) or supplies.named(game, turn, giver, self.item)):
            return False
        source = "" if giver else whereabouts.known_place(game, turn, self.source) or ""
        if not forms.meant(game, turn, self.item, source) or (
            not giver and self._lies_there(game, self.item, game, turn)
        ):
            return False
        place = "" if taker else spots.called(game, turn, self.to, giver or game).place
        place = place or whereabouts.site_for(game, turn, self.at, giver or game)
        for _ in range(min(math.ceil(self.count), len(game.devices))):
            if (key := forms.meant(game, turn, self.item, source)) and taker:
                forms.hand_to(game, turn, key, taker)
            elif key:
                forms.move(game, turn, key, place)
        return True

    def _lead(self, ends: list[Entry | None], game: Survival, turn: Turn) -> bool:
        """Hand over a live animal. False if the item is none."""
        giver, taker = (end.id if isinstance(end, persons.Outsider) else "" for end in ends)
        count = min(math.ceil(self.count), animals.MOST_LED)
        animals.let_out(game, turn)
        called = animals.own_name(game, self.item)
        if called in game.strays and not ends[1]:
            game.strays[called].place = whereabouts.site_for(game, turn, self.to, game)
            return True
        if called and (called != self.item or not animals.is_taken(game, called)):
            animals.fetch(game, turn, called)
            return not animals.is_taken(game, called) or self.model_copy(update={"item": called})._lead(
                ends, game, turn
            )
        is_named = self.item.endswith(")") and not called and not taker
        if is_named and not giver and animals.is_alive(game, self.item):
            animals.receive(game, turn, self.item, count, "", "transfer")
            return True
        is_theirs = (
            giver and not called and (animals.held_by(game, self.item, giver) or animals.is_alive(game, self.item))
        )
        if is_theirs and not taker:
            animals.receive(game, turn, self.item, count, giver, "transfer")
        elif is_theirs or not animals.is_meant(game, turn, self.item):
            return False
        elif taker:
            animals.hand_over(game, self.item, count, taker)
        elif giver or (ends[0] is None and ends[1]):
            animals.leave_at(game, self.item, camps.where(game, member(game, ends[1])))
            SurvivalScratch.of(turn).placed += (self.item,)
        elif ends[1] is None:
            animals.leave_at(game, self.item, whereabouts.site_for(game, turn, self.to, game))
            SurvivalScratch.of(turn).placed += (self.item,)
        return True

    def _move(self, giver: Member | None, taker: Member | None, game: Survival, turn: Turn) -> None:
        if taker and giver is game:
            whereabouts.meet(game, turn, taker)
        mover = giver or self._fetcher(taker, game, turn)
        name = supplies.held_as(game, (*giver.bag, *giver.gear), self.item) if giver else None
        if not (name or whereabouts.is_outside(mover)):
            name = supplies.named(game, turn, mover, self.item)
        name = name or items.written(game, self.item, turn)
        is_there = taker and (name_of(game, taker), name, self.count) in SurvivalScratch.of(turn).delivered
        if (
            is_there
            and giver
            and not whereabouts.is_outside(giver)
            and not items.stock(game, [giver.bag, giver.gear], name)
        ):
            # It was got or made in this turn, and booked straight to the one who has it in the end.
            return
        if is_there and not giver and not self._lies_there(mover, name, game, turn):
            return
        is_gear = giver and key_in(giver.gear, name, game.content.items) and not items.stock(game, [giver.bag], name)
        item = self._take_from(giver, name, game, turn) if giver else self._fetch(mover, name, game, turn)
        if not item.count:
            turn.note(tr("notes.none_to_move", name=game.content.shown(name)))
            return
        if giver and taker and whereabouts.is_outside(giver) != whereabouts.is_outside(taker):
            turn.did(GET if whereabouts.is_outside(giver) else LOSE, name, self.count)
        if taker is None:
            spot = spots.called(game, turn, self.to, mover)
            if self.at and not spot.place:
                spot = spots.Spot(whereabouts.known_place(game, turn, self.at) or "")
            spots.put(game, turn, spot, mover, name, item)
        elif (name_of(game, taker), name, self.count) not in SurvivalScratch.of(turn).brought:
            # Otherwise it is among what they were said to have already.
            is_back = item.count == 1 and carrying.has_its_place(game, turn, taker, name, item)
            in_hand = (is_gear or is_back) and not guesses.is_clothing(game, name) and not whereabouts.is_outside(taker)
            has_one = key_in(taker.gear, name, game.content.items)
            items.give(game, taker.gear if in_hand and not has_one else taker.bag, name, item)

    def _fetcher(self, taker: Member | None, game: Survival, turn: Turn) -> Member:
        """Who takes a thing from where it lies: its taker, or else one of the party who has been there."""
        place = whereabouts.known_place(game, turn, self.source)
        if taker and whereabouts.is_outside(taker) and (not place or whereabouts.is_camp(self.source)):
            return game
        able = (each for each in (taker or game, *game.party) if whereabouts.has_been_at(game, turn, place or "", each))
        return next(able, taker or game)

    def _take_from(self, giver: Member, name: str, game: Survival, turn: Turn) -> Item:
        """What a member hands over may come from the stores, and an outsider has whatever the story says."""
        holders, count = [giver.bag, giver.gear], math.ceil(self.count)
        if whereabouts.is_outside(giver):
            if (sheet := game.content.items.called(name)) and sheet.kind in _ONE_OF_A_KIND:
                # A knife that he hands over where one was left is that knife.
                ground.pick_up(game, turn, giver, name, count - items.stock(game, holders, name))
            if (short := count - items.stock(game, holders, name)) > 0:
                # One who gives far more than the books knew of has a stock besides, and keeps what they did know of.
                items.give(game, giver.bag, name, items.make(game, name, count if short > count / 2 > 2 else short))
            return items.take_part(game, holders, name, self.count)
        near = (camps.camp_at(game, each) for each in whereabouts.visited(game, turn, giver))
        holders += [shelf for camp in dict.fromkeys(near) for shelf in items.stores(game, camp)]
        ground.pick_up(game, turn, giver, name, count - items.stock(game, holders, name))
        held = items.stock(game, holders, name)
        if held < count <= sum(made for each, made in SurvivalScratch.of(turn).made if each == name):
            # It waited to be made, and has since been put on or eaten, or its maker has it.
            bags = [*holders, *(each.bag for each in whereabouts.company(game, giver))]
            return items.take(game, bags, name, min(count, items.stock(game, bags, name)))
        if not held and (guesses.is_everyday_wear(name) or things.is_unlisted(game, turn, giver, name)):
            return portions.make(game, name, self.count, None)
        if held < count and not supplies.is_coming(game, turn, name):
            # The party's things pass between its members unsaid.
            holders += [each.bag for each in whereabouts.company(game, giver) if each.bag is not self._bag(game, turn)]
            held = items.stock(game, holders, name)
        if not held and not (giver is game and game.content.base.items.called(name)):
            raise Lacking(tr("refused.not_held", name=name))
        return items.take_part(game, holders, name, self.count)

    def _fetch(self, mover: Member, name: str, game: Survival, turn: Turn) -> Item:
        count = math.ceil(self.count)
        if device := key_in(dict.fromkeys(devices.giving(game, turn, mover, name)), self.source, game.content.works):
            devices.empty(game, turn, [device], count)
            turn.did(GET, name, count)
            return items.make(game, name, count)
        spot = spots.called(game, turn, self.source, mover)
        if taken := spots.take(game, spot, name, self.count):
            return taken
        if not spot.camp and self._is_a_find(name, game, turn):
            turn.did(GET, name, self.count)
            tally(turn, "gather", name, count)
            things.row_for(game, turn, name)
            return portions.make(game, name, self.count, None)
        stores = items.stores(game, spot.camp)
        if spot.camp and not key_in(ground.near(game, turn, mover), name, game.content.items):
            return items.take_part(game, stores, name, self.count)
        held = items.stock(game, [mover.bag], name)
        ground.pick_up(game, turn, mover, name, count)
        found = items.stock(game, [mover.bag], name) - held + items.stock(game, stores, name)
        # The books may have charged an earlier use to the pile, so the bag makes up a pile that is short.
        if not found or found + held < count:
            raise Lacking(tr("refused.not_left", name=game.content.shown(name), have=found))
        return items.take_part(game, [*stores, mover.bag], name, self.count)

    def _lies_there(self, mover: Member, name: str, game: Survival, turn: Turn) -> bool:
        """Whether the books have any of a thing where it is taken from."""
        stores = items.stores(game, spots.called(game, turn, self.source, mover).camp)
        return bool(items.stock(game, [*stores, dict(ground.near(game, turn, mover))], name))

    def _is_a_find(self, name: str, game: Survival, turn: Turn) -> bool:
        """Whether what is picked up is new to the books, and not the setting's or yet to come."""
        if game.content.base.items.called(name):
            return False
        had = dict.fromkeys(key for key, _ in things.stacks(game))
        return not (key_in(had, name, game.content.items) or supplies.is_coming(game, turn, name))

    def _bag(self, game: Survival, turn: Turn) -> Holder | None:
        """The bag that the thing goes to, if it is a member's."""
        taker = persons.whom(self.to, game, turn)
        return game.members[taker.id].bag if taker else None


COMMANDS = (Transfer,)
