"""Things that the story brings in, and things that it takes away."""

import math
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated

from pydantic import Field

from tallytale import (
    GET,
    LOSE,
    Act,
    Also,
    Command,
    Json,
    Lacking,
    Module,
    Name,
    Number,
    Refused,
    Sentence,
    Turn,
    fold_text,
    mentioned,
)
from tallytale.worlds.survival import lexicon
from tallytale.worlds.survival.inventions import things
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.state.things import Item
from tallytale.worlds.survival.systems import (
    animals,
    camps,
    carrying,
    crops,
    devices,
    forms,
    guesses,
    items,
    outsiders,
    persons,
    portions,
    shop,
    spots,
    supplies,
    whereabouts,
)
from tallytale.worlds.survival.systems.base import Entry, entries, key_in, key_of, member, tally
from tallytale.worlds.survival.words import tr

_A_SHOP = lexicon.pattern("finds.a_shop")
_BOUGHT = lexicon.pattern("finds.bought")
_A_PRIZE = lexicon.pattern("finds.a_prize")
_IN_EXCHANGE = lexicon.pattern("finds.in_exchange")
_HANDED_OVER = lexicon.pattern("finds.handed_over")
_ALIVE = lexicon.pattern("finds.alive")
_TAKEN_UP = lexicon.pattern("finds.taken_up")
_FROM_A_DEVICE = lexicon.pattern("finds.from_a_device")


def _says(cue: re.Pattern[str], source: Json) -> bool:
    return bool(cue.search(fold_text(str(source)[:200])))


def _is_the_shop(game: Survival, name: str, source: Json) -> bool:
    """Whether a source says that a thing was bought from the game's own shop, and not found or had from somebody."""
    text, counter = str(source)[:200], [Entry("", game.content.start.counter)]
    if mentioned(persons.others(game), text):
        return False
    if mentioned(counter, text):
        return _says(_BOUGHT, text) or bool(shop.sold_as(game, name, loosely=False))
    return _says(_BOUGHT, text) and (_says(_A_SHOP, text) or bool(shop.sold_as(game, name, loosely=False)))


def _is_a_prize(game: Survival, name: str, source: Json) -> bool:
    """Whether a gain is only the story's mention of what a quest has paid already."""
    is_paid = _says(_A_PRIZE, source) or mentioned([Entry("", game.content.start.counter)], str(source)[:200])
    is_listed = key_in(dict.fromkeys(game.system.prizes), name, game.content.items)
    return bool(is_paid and is_listed and not _says(_BOUGHT, source))


class Gain(Command):
    """An item was got, and `source` says how. `who` has it in the end: a person, `camp` or a place.

    Only what `source` says was bought is paid for. `worn` puts it on. Of a new thing, `food` says how much of a meal
    one is, `kg` what one weighs, and `keeps` the days until it has gone bad.
    """

    wire = Module(many=True, demanded=("who",), unlisted=("about",))

    item: Name
    count: supplies.Quantity = 1
    source: Annotated[Sentence, Field(min_length=1)]
    who: Annotated[Name | None, Also("name", "to", "對象")] = None
    food: portions.APortion = None
    kg: Annotated[Number | None, Also("weight", "重量")] = None
    keeps: portions.Keeps = None
    worn: carrying.Worn = False
    about: Annotated[Sentence, Also("description", "note", "描述")] = ""

    @classmethod
    def act(cls, written: Mapping[str, Json], game: Survival, turn: Turn) -> Act:
        name, source = str(written.get("item"))[:80], written.get("source")
        bought, from_shop = dict(SurvivalScratch.of(turn).goods_bought), _is_the_shop(game, name, source)
        if key := key_in(bought, name):
            return Act(GET, bought[key])
        if from_shop and (slot := shop.sold_as(game, name, loosely=True)):
            return Act(GET, shop.gives(game, turn, slot))
        name = items.written(game, name, turn)
        if from_shop and bought:
            # The story has its own word for what was bought.
            return Act(GET, name if name in bought.values() else list(bought.values())[-1])
        count = Act.number(written.get("count"), 1)
        return Act(GET, name, count, side="goods" if _says(_IN_EXCHANGE, source) else "", field="count")

    def apply(self, game: Survival, turn: Turn) -> None:
        if _is_a_prize(game, self.item, self.source):
            return
        from_shop = _is_the_shop(game, self.item, self.source)
        if from_shop and (slot := shop.sold_as(game, self.item, loosely=True)):
            shop.buy(game, turn, slot)
            return
        if from_shop:
            raise Refused(tr("refused.not_sold", name=self.item))
        who, name = persons.whom(self.who, game, turn) if self.who else None, things.meant(game, turn, self.item)
        if not isinstance(who, persons.Outsider) and self._is_no_item(who, game, turn):
            return
        outsiders.part_with(game, self.source, name, self.count)
        if (row := things.row_for(game, turn, name, self.food, self.kg, self.keeps)) and not (
            self.kg is not None or row.food
        ):
            things.row_for(game, turn, name, kg=guesses.in_bulk(row.weight, self.count))
        item = portions.keeping(game, name, portions.make(game, name, self.count, self.food), self.keeps)
        item.description = self.about or things.words_for_another(game, turn, name)
        if self.who:
            deliver(game, turn, name, item, self.who, game)
        else:
            items.receive(game, turn, name, item, _topping_up(game, name, item))
        if self.worn:
            dress(game, turn, self.who or game.name, name, self.count)
        giving = list(dict.fromkeys(key for each in game.party for key in devices.giving(game, turn, each, name)))
        SurvivalScratch.of(turn).sources += (self.source,)
        named = devices.named_in(game, self.source)
        named = [key for key in named if key in giving] or named
        if named or _says(_FROM_A_DEVICE, self.source):
            devices.empty(game, turn, named or giving, math.ceil(self.count))
        if not (_says(_HANDED_OVER, self.source) or isinstance(who, persons.Outsider)):
            tally(turn, "gather", name, math.ceil(self.count))

    def _is_no_item(self, who: Entry | None, game: Survival, turn: Turn) -> bool:
        """Take in a live animal, or take up a structure that stands here. False if the thing is neither."""
        giver = next((each.id for each in mentioned(entries(game.trackers.people), self.source)), "")
        is_held = giver and animals.held_by(game, self.item, giver)
        is_kept = giver or _says(_ALIVE, self.source) or _says(_HANDED_OVER, self.source)
        if not self.food and (is_held or (is_kept and animals.is_alive(game, self.item))):
            animals.receive(game, turn, self.item, min(math.ceil(self.count), animals.MOST_LED), giver, "gain")
            return True
        is_pulled_down = key_in(dict.fromkeys(map(camps.plain_work, SurvivalScratch.of(turn).pulled_down)), self.item)
        is_taken = is_pulled_down or _says(_TAKEN_UP, self.source) or forms.is_vehicle(game, self.item)
        if giver or not (is_taken and (key := forms.meant(game, turn, self.item))):
            return False
        if not whereabouts.has_been_at(game, turn, game.devices[key].place, member(game, who)):
            return False
        for _ in range(min(math.ceil(self.count), len(game.devices))):
            if key := forms.meant(game, turn, self.item):
                forms.hand_to(game, turn, key, member(game, who))
        return True


def deliver(game: Survival, turn: Turn, name: str, item: Item, to: str, mover: Member) -> None:
    """Put a new thing where the story leaves it: with a person, in the camp's stores, or at a place."""
    key, amount = items.written(game, name, turn), round(item.count - item.used, 2) if item.used else item.count
    if who := persons.whom(to, game, turn):
        with outsiders.standing_in(game, turn, [who]):
            items.receive(game, turn, name, item, game.members[who.id])
        SurvivalScratch.of(turn).delivered += ((who.id, key, amount),)
    elif whereabouts.is_camp(to):
        items.receive(game, turn, name, item, camp=_camp_meant(game, turn))
    elif person := spots.bearer(game, to):
        items.receive(game, turn, name, item, person)
    elif (spot := spots.called(game, turn, to, mover)).camp and not spot.vehicle:
        items.receive(game, turn, name, item, camp=spot.camp)
    else:
        turn.did(GET, key, amount)
        spots.put(game, turn, spot, mover, key, item)
        SurvivalScratch.of(turn).piled += ((key, spot.place or camps.where(game, mover)),)


def dress(game: Survival, turn: Turn, wearer: str, name: str, count: float) -> None:
    """Put a thing on the one whom a name means, if that is a person."""
    if who := persons.whom(wearer, game, turn):
        with outsiders.standing_in(game, turn, [who]):
            carrying.put_on_new(game, turn, game.members[who.id], name, count)


def _topping_up(game: Survival, name: str, item: Item) -> Member | None:
    """Whoever here has a part-used one of a thing, if what came in is a part too."""
    for person in (game, *whereabouts.company(game)):
        if item.used and (key := key_in(person.bag, name, game.content.items)) and person.bag[key].used:
            return person
    return None


def _camp_meant(game: Survival, turn: Turn) -> str | None:
    """The camp that someone of the party has been at. If there is none, what the story calls one becomes one."""
    places = (place for each in game.party for place in whereabouts.visited(game, turn, each))
    if camp := next(filter(None, (camps.camp_at(game, place) for place in places)), None):
        return camp
    camps.found(game, turn, game.environment.place)
    return camps.camp_here(game)


class Lose(Command):
    """An item, or a part of one, was used up, destroyed or lost. `who` had it, and may be `camp` or a place."""

    wire = Module(many=True)

    item: Name
    count: Annotated[Number, Field(gt=0, le=1_000_000)] = 1
    who: Annotated[Name | None, Also("name", "from", "對象")] = None

    @classmethod
    def act(cls, written: Mapping[str, Json], game: Survival, turn: Turn) -> Act:
        name, person = str(written.get("item"))[:80], game.members.get(key_of(game, written.get("who"))) or game
        with suppress(Refused):
            name = supplies.named(game, turn, person, name) or name
        # A thing that the books never had is a gap in them, and no price that went unpaid.
        held = items.stock(game, supplies.reach(game, turn, person), name)
        is_known = held or game.content.base.items.called(name)
        count = Act.number(written.get("count"), 1)
        is_price = is_known and (count is None or count >= 1)
        return Act(LOSE, items.written(game, name, turn), count, side="cost" if is_price else "", field="count")

    def apply(self, game: Survival, turn: Turn) -> None:
        who = persons.whom(self.who, game, turn) if self.who else None
        SurvivalScratch.of(turn).has_lost = True
        if isinstance(who, persons.Outsider):
            held = animals.held_by(game, self.item, who.id)
            outsiders.part_with(game, who.id, held[1] if held else self.item, self.count)
            return
        if animals.is_meant(game, turn, self.item):
            animals.part_with(game, self.item, math.ceil(self.count))
            return
        is_spot = self.who and not who and not spots.bearer(game, self.who)
        if is_spot and spots.take(game, spots.called(game, turn, self.who or "", game), self.item, self.count):
            return
        person = member(game, who)
        name = supplies.named(game, turn, person, self.item)
        if name is None and (device := forms.meant(game, turn, self.item)):
            del game.devices[device]
            SurvivalScratch.of(turn).shifted += (device,)
            return
        if name is None and (crop := crops.meant(game, self.item)) and crop in turn.began.crops:
            crops.thin(game, crop, math.ceil(self.count) if "count" in self.model_fields_set else None)
            return
        # The last crumb of a thing goes with the rest of it.
        had = items.stock(turn.began, items.everywhere(turn.began), self.item)
        if name is None and (guesses.is_everyday_wear(self.item) or (had and self.count <= supplies.CRUMB)):
            return
        if name is None and things.is_unlisted(game, turn, person, self.item):
            return
        if name is None and not game.content.base.items.called(self.item):
            raise Lacking(tr("refused.not_held", name=self.item))
        if name and name in dict(SurvivalScratch.of(turn).piled) and not who:
            supplies.spend_all(game, turn, person, {name: self.count})
        else:
            supplies.spend(game, turn, person, name or self.item, self.count)


COMMANDS = (Gain, Lose)
