"""Who has a thing, and the one way in which an amount of it passes between the player, other people and places."""

from math import ceil

from tallytale import Lacking, Text, Thing, Turn, mentioned, resolve
from tallytale.worlds.campus import bag, picks
from tallytale.worlds.campus.state import PLAYER, Campus, Stack
from tallytale.worlds.campus.tracking import TRACKING
from tallytale.worlds.campus.words import tr

_MOST_USED = 0.95


def holder_named(game: Campus, name: str) -> str:
    """The key of a person or place. A spot such as "my desk in the classroom" is its place."""
    key = TRACKING.whom(game, name)
    if key == PLAYER or key in game.npcs or key in game.content.places or key in game.trackers.people:
        return key
    places = mentioned(game.content.places.values(), name)
    # "Ann's home" is not the player's.
    if len(places) != 1 or mentioned(picks.npcs(game), name):
        return key
    return places[0].id


def name_with(game: Campus, holder: str, name: str) -> str:
    """The full name of the story's thing that someone holds, or else the name as it was written."""
    sheet = game.trackers.people.get(holder)
    if sheet is None:
        return name
    if known := bag.shop_item(game, name):
        return next((each for each in sheet.holds if bag.shop_item(game, each) is known), name)
    try:
        return resolve(name, [Thing(each, Text.of(each)) for each in sheet.holds], tr("kinds.owned")).id
    except Lacking:
        return name


def has(game: Campus, holder: str, name: str) -> bool:
    sheet = game.trackers.people.get(holder)
    return sheet is not None and name_with(game, holder, name) in sheet.holds


def dress(game: Campus, turn: Turn, person: str, name: str, *, is_on: bool) -> None:
    """Have someone wear a thing or only hold it. One that nobody has mentioned was theirs all along."""
    if not has(game, person, name):
        holder = None if bag.shop_item_like(game, name) else TRACKING.holder(game, name)
        move(game, turn, name, 1, holder or "", person)
    sheet, name = game.trackers.people[person], name_with(game, person, name)
    sheet.worn = [each for each in sheet.worn if each != name] + [name] * is_on


def move(game: Campus, turn: Turn, name: str, amount: float, source: str, target: str) -> None:
    """Pass an amount, which need not be whole, from one holder to another. Either may be empty."""
    name = bag.held(game, name) if source == PLAYER else name_with(game, source, name)
    amount = take(game, turn, source, name, amount)
    if target:
        put(game, turn, target, name, amount)


def take(game: Campus, turn: Turn, holder: str, name: str, amount: float) -> float:
    """Take an amount from a holder, and return what it came to: one that is opened still counts as one.

    Only the player can be short, since others may have more than is known.
    """
    if holder == PLAYER:
        stack = game.player.inventory[name := bag.held(game, name)]
        count, used = stack.count, stack.used
    elif has(game, holder, name):
        sheet, name = game.trackers.people[holder], name_with(game, holder, name)
        count, used = sheet.holds[name], sheet.used.get(name, 0)
    else:
        return amount
    if amount <= count:
        amount = min(amount, count - used)
    left, used = in_wholes(count - used - amount) if amount <= count else (count - ceil(amount), 0)
    if holder == PLAYER:
        stack.used = used
        bag.take(game, turn, name, count - left)
    else:
        _set_used(game, holder, name, used)
        TRACKING.take(game, holder, name, count - left)
    return amount


def put(
    game: Campus, turn: Turn, holder: str, name: str, amount: float, category: str = "", description: str = ""
) -> str:
    """Add an amount to what a holder has, and return the name under which they have it."""
    count = ceil(amount)
    lacking = min(count - amount, _MOST_USED)
    if holder == PLAYER:
        stack = game.player.inventory[name := bag.give(game, turn, name, count, category, description)]
        stack.count, stack.used = in_wholes(stack.count - stack.used - lacking)
        return name
    TRACKING.give(game, holder, name, count)
    sheet, name = game.trackers.people[holder], name_with(game, holder, name)
    if name in sheet.holds:
        sheet.holds[name], used = in_wholes(sheet.holds[name] - sheet.used.get(name, 0) - lacking)
        _set_used(game, holder, name, used)
    return name


def in_wholes(amount: float) -> tuple[int, float]:
    """An amount as a count, and the part that is gone of one of them."""
    count = ceil(round(amount - bag.CRUMBS, 3))
    used = round(count - amount, 3)
    return count, used if used > bag.CRUMBS else 0


def _set_used(game: Campus, holder: str, name: str, used: float) -> None:
    sheet = game.trackers.people[holder]
    sheet.used = {each: part for each, part in (sheet.used | {name: used}).items() if part}


def describe(game: Campus, turn: Turn, name: str, category: str, description: str) -> None:
    """Keep what the story says of someone else's thing, for when the player gets it."""
    if (holder := TRACKING.holder(game, name)) is None or not (category or description):
        return
    name = name_with(game, holder, name)
    if name not in game.elsewhere:
        game.things[name] = Stack(category=bag.kind_of(game, turn, name, category).name.to(turn.lang))
    game.elsewhere[name].description = description or game.elsewhere[name].description
