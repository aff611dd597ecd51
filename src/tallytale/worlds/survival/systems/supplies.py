"""What a story can draw on: all that someone came near in the turn, and what lies about to be picked up."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Annotated

from pydantic import BeforeValidator, Field

from tallytale import LOSE, Json, Name, Number, Turn, fold_text
from tallytale.worlds.survival.content.invented import NewItem
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.state.things import Holder, Item
from tallytale.worlds.survival.systems import camps, devices, ground, guesses, items, persons, stocks, whereabouts
from tallytale.worlds.survival.systems.base import key_in

# Three thirds may be written as three times 0.3.
CRUMB = 0.11
_PLURALS = (("", ""), ("s", ""), ("", "s"), ("es", ""), ("", "es"))


def _counted(given: Json) -> Json:
    """A list of names, or of items with counts, as counts by name."""
    if not isinstance(given, list):
        return given
    pairs = (each if isinstance(each, dict) else {"item": each} for each in given)
    return {str(each.get("item", each.get("name"))): each.get("count", 1) for each in pairs}


Quantity = Annotated[Number, Field(gt=0, le=1000)]
"""A count that need not be whole, as of half a bottle or a pinch."""
Uses = Annotated[dict[Name, Annotated[Number, Field(ge=0, le=1000)]], BeforeValidator(_counted)]


def reach(game: Survival, turn: Turn, person: Member) -> list[Holder]:
    """A member's bag, the stores where they have been, the bags of those whom they met, and last the gear."""
    stores = dict.fromkeys(camps.camp_at(game, each) for each in whereabouts.visited(game, turn, person))
    met = [each for each in game.party if each is not person and whereabouts.have_met(game, turn, person, each)]
    shelves = (shelf for camp in stores for shelf in items.stores(game, camp))
    return [person.bag, *shelves, *(each.bag for each in met), person.gear, *(each.gear for each in met)]


def held_as(game: Survival, keys: Iterable[str], name: str) -> str | None:
    """The key that a name means, or the only one that it is short for.

    "Knife" may be a rigging knife, but "Hare" is no hare pelt, and the setting's "Fish" is not its smoked fish.
    """
    held, sheet = dict.fromkeys(keys), game.content.base.items.called(name)
    if key := key_in(held, name, game.content.items):
        return key
    names = [name, sheet.name.en, sheet.name.zh] if sheet else [name]
    kinds = [
        key
        for key in held
        if not (sheet and game.content.base.items.called(key))
        and any(_ends_with(head, each) for head in guesses.heads(key) for each in names)
    ]
    return kinds[0] if len(kinds) == 1 else None


def _ends_with(head: str, name: str) -> bool:
    short = fold_text(name).removeprefix("the ")
    if not short.isascii():
        return head.endswith((short, f"{short}子"))
    return any(f" {head}{one}".endswith(f" {short}{other}") for one, other in _PLURALS)


def is_coming(game: Survival, turn: Turn, name: str) -> bool:
    """Whether the answer that is being booked gains or makes a thing."""
    return held_as(game, SurvivalScratch.of(turn).coming, name) is not None


def named(
    game: Survival, turn: Turn, person: Member, name: str, fits: Callable[[str, Item], bool] = lambda name, item: True
) -> str | None:
    """The key of what a name means, among the things that a member came near and that `fit`."""
    near: list[Mapping[str, Item]] = [*reach(game, turn, person), ground.near(game, turn, person)]
    held = {items.written(game, key, turn): 0 for each in near for key, item in each.items() if fits(key, item)}
    bought = {items.own_name(game, item): key for each in near for key, item in each.items() if fits(key, item)}
    if name and not key_in(held, name, game.content.items) and (sold_as := key_in(bought, name)):
        return bought[sold_as]
    return held_as(game, held, name)


def is_wild(game: Survival, turn: Turn, person: Member, name: str) -> bool:
    """Whether a member may have picked a thing up on the way, with no need for the books to have held it."""
    if whereabouts.is_outside(person):
        return True
    if (sheet := game.content.items.called(name)) is None:
        return named(game, turn, person, name) is None
    if isinstance(sheet, NewItem) and sheet.kind in ("material", "food", "seed") and not sheet.grade:
        return sheet.id not in game.content.recipes and named(game, turn, person, name) is None
    places = (camps.place_of(game, each) for each in whereabouts.visited(game, turn, person))
    return sheet.common or any(sheet.id in place.yields for place in places)


def spend(game: Survival, turn: Turn, person: Member, name: str, amount: float) -> Item:
    """Use up what the story used, and return a sample. What is wild and not held was picked up on the spot.

    Raises `Overdraft`.
    """
    is_whole = amount == int(amount)
    taken = _take(game, turn, person, name, int(amount)) if is_whole else _take_part(game, turn, person, name, amount)
    turn.did(LOSE, items.written(game, name, turn), int(amount) if is_whole else amount)
    return taken


def _take(game: Survival, turn: Turn, person: Member, name: str, count: int) -> Item:
    holders = reach(game, turn, person)
    ground.pick_up(game, turn, person, name, count - items.stock(game, holders, name))
    short = count - items.stock(game, holders, name)
    if short > 0 and (caught := devices.empty(game, turn, devices.giving(game, turn, person, name), short)):
        items.give(game, person.bag, items.written(game, name, turn), items.make(game, name, caught))
    held = items.stock(game, holders, name)
    unopened = [(each, int(items.amount(game, [each], name))) for each in holders]
    if count and held > sum(some for _, some in unopened) >= count:
        # What is left of one that has been begun is no whole one.
        taken: Holder = {}
        for holder, some in unopened:
            if some := min(some, count):
                items.give(game, taken, name, items.take(game, [holder], name, some))
                count -= some
        return taken[name]
    if count and held > count and items.amount(game, holders, name) >= count > sum(some for _, some in unopened):
        return _take_part(game, turn, person, name, count).model_copy(update={"used": 0})
    return items.take(game, holders, name, min(count, held) if is_wild(game, turn, person, name) else count)


def _take_part(game: Survival, turn: Turn, person: Member, name: str, amount: float) -> Item:
    """Use a part from each holder in turn, so that none changes hands. A remnant of just that size goes first."""
    holders = reach(game, turn, person)
    stacks = [(holder, key) for holder in holders if (key := key_in(holder, name, game.content.items))]
    if not stacks:
        return _take(game, turn, person, name, math.ceil(amount))
    stacks.sort(key=lambda each: round(1 - each[0][each[1]].used - amount, 2) != 0)
    sample = stacks[0][0][stacks[0][1]].model_copy()
    for holder, key in stacks:
        gone = holder[key].used + amount
        whole = min(int(gone + CRUMB), holder[key].count)
        items.take(game, [holder], key, whole)
        amount = round(max(gone - whole, 0), 2)
        if key in holder:
            holder[key].used = amount
        if key in holder or not amount:
            return sample
    _take(game, turn, person, name, int(amount + CRUMB))
    return sample


def spend_own(game: Survival, turn: Turn, owner: str, name: str, amount: float) -> Item | None:
    """Use up an amount of what a named person or the camp has. None if that is nobody, or the camp has too little."""
    who = persons.whom(owner, game, turn)
    if who and who.id in game.members:
        person = game.members[who.id]
        return spend(game, turn, person, named(game, turn, person, name) or name, amount)
    if who:
        items.part_with(game, who.id, name, amount)
        return items.make(game, name)
    place = whereabouts.known_place(game, turn, owner) if not whereabouts.is_camp(owner) else None
    stores = items.stores(game, camps.camp_at(game, place or game.environment.place))
    if items.amount(game, stores, name) >= amount:
        return items.take_part(game, stores, name, amount)
    return ground.take(game, name, amount, place or game.environment.place)


def _from_owners(game: Survival, turn: Turn, name: str, most: float) -> float:
    """Use up the part of a material whose owner the story gave, and return how much that was."""
    scratch, spent = SurvivalScratch.of(turn), 0.0
    for each in scratch.supplied:
        thing, amount, owner = each
        if key_in({thing: None}, name, game.content.items) and spent + amount <= most:
            spent += amount if spend_own(game, turn, owner, name, amount) else 0
            at = scratch.supplied.index(each)
            scratch.supplied = scratch.supplied[:at] + scratch.supplied[at + 1 :]
    return spent


def spend_all(
    game: Survival,
    turn: Turn,
    person: Member,
    uses: Mapping[str, float],
    first: Sequence[Holder] = (),
    pile: str = "",
    *,
    is_fuel: bool = False,
) -> None:
    """Use up materials: what this turn brought in, then from the `first` holders, and then in the order of `reach`.

    What lies at the place of a `pile`, or was just gathered into one, goes before the bag, but for what has just been
    put in that. A fire burns what lay by it before what is new, unless just that much was fetched.
    """
    for told, asked in uses.items():
        if (count := round(asked - _from_owners(game, turn, told, asked), 2)) <= 0:
            continue
        name = named(game, turn, person, told) or told
        with stocks.guessing(game, turn, name):
            if count != int(count):
                spend(game, turn, person, name, count)
                continue
            waiting = _burn_waiting(game, turn, name, int(count), pile) if is_fuel and pile else 0
            _draw(game, turn, person, name, int(count) - waiting, first, pile)
        turn.did(LOSE, items.written(game, name, turn), int(count))


def _burn_waiting(game: Survival, turn: Turn, name: str, count: int, place: str) -> int:
    """Take up to a count of what lay at a place when the turn began, and return how many that was."""
    if any(key == name and got == count for _, _, key, got in SurvivalScratch.of(turn).gained):
        return 0
    lay = int(ground.amount(turn.began, name, place))
    # What has been lifted off the pile was lifted for this.
    lifted = max(lay - int(ground.amount(game, name, place)), 0)
    return ground.use_up(game, name, min(count - lifted, lay), place)


def _draw(
    game: Survival, turn: Turn, person: Member, name: str, count: int, first: Sequence[Holder], pile: str
) -> None:
    holders = reach(game, turn, person)
    is_enough = items.stock(game, [*holders, dict(ground.near(game, turn, person))], name) >= count
    new = items.take_new(game, turn, holders, name, count) if is_enough else 0
    stored = min(count - new, items.stock(game, first, name))
    items.take(game, first, name, stored)
    fetched = max(items.stock(game, [game.bag], name) - items.stock(game, [turn.began.bag], name), 0)
    place = dict(SurvivalScratch.of(turn).piled).get(name, pile)
    lying = ground.use_up(game, name, count - new - stored - fetched, place) if place else 0
    _take(game, turn, person, name, count - new - stored - lying)
