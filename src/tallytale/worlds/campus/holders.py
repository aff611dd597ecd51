"""Things that are with other people, or left at places."""

from tallytale import Lacking, Text, Thing, Turn, mentioned, resolve
from tallytale.worlds.campus import bag, picks
from tallytale.worlds.campus.state import PLAYER, Campus, Stack
from tallytale.worlds.campus.tracking import TRACKING
from tallytale.worlds.campus.words import tr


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


def dress(game: Campus, person: str, name: str, *, is_on: bool) -> None:
    """Have someone wear a thing or only hold it. One that nobody has mentioned was theirs all along."""
    if not has(game, person, name):
        move(game, name, 1, "", person)
    sheet, name = game.trackers.people[person], name_with(game, person, name)
    sheet.worn = [each for each in sheet.worn if each != name] + [name] * is_on


def move(game: Campus, name: str, count: int, source: str, target: str) -> None:
    """Pass a thing between others. Either end may be empty, and the source need not be known to have had it.

    The story's own things are one of a kind, so one that the source lacks comes from whoever had it.
    """
    if target and not has(game, source, name) and not bag.shop_item_like(game, name):
        source = TRACKING.holder(game, name) or source
    name = name_with(game, source, name)
    TRACKING.take(game, source, name, count)
    if target:
        TRACKING.give(game, target, name, count)


def describe(game: Campus, turn: Turn, name: str, category: str, description: str) -> None:
    """Keep what the story says of someone else's thing, for when the player gets it."""
    if (holder := TRACKING.holder(game, name)) is None or not (category or description):
        return
    name = name_with(game, holder, name)
    if name not in game.elsewhere:
        game.things[name] = Stack(category=bag.kind_of(game, turn, name, category).name.to(turn.lang))
    game.elsewhere[name].description = description or game.elsewhere[name].description


def use_up(game: Campus, holder: str, name: str, amount: float) -> None:
    """Take an amount that need not be whole off a holder's sheet."""
    name, sheet = name_with(game, holder, name), game.trackers.people[holder]
    whole, part = divmod(round(sheet.used.pop(name, 0) + amount + bag.CRUMBS, 2), 1)
    if (part := round(part - bag.CRUMBS, 2)) > 0 and sheet.holds[name] > whole:
        sheet.used[name] = part
    TRACKING.take(game, holder, name, int(whole))
