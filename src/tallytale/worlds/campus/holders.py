"""Things that are with other people, or left at places."""

from tallytale import Lacking, Text, Thing, Turn, mentioned, resolve
from tallytale.worlds.campus import bag, picks
from tallytale.worlds.campus.data import tr
from tallytale.worlds.campus.state import PLAYER, Campus, Stack
from tallytale.worlds.campus.tracking import TRACKING


def holder_named(game: Campus, name: str) -> str:
    """The key of a person or place. A spot such as "my desk in the classroom" is its place."""
    key = TRACKING.whom(game, name)
    if key == PLAYER or key in game.npcs or key in game.content.places or key in game.trackers.people:
        return key
    places = mentioned(game.content.places.values(), name)
    # "Nadia's home" is not the player's.
    if len(places) != 1 or mentioned(picks.npcs(game), name):
        return key
    return places[0].id


def name_with(game: Campus, holder: str, name: str) -> str:
    """The full name of the story's thing that someone holds, or else the name as it was written."""
    sheet = game.trackers.people.get(holder)
    if sheet is None or bag.shop_item(game, name):
        return name
    try:
        return resolve(name, [Thing(each, Text.of(each)) for each in sheet.holds], tr("kinds.owned")).id
    except Lacking:
        return name


def move(game: Campus, name: str, count: int, source: str, target: str) -> None:
    """Pass a thing between others. Either end may be empty, and the source need not be known to have had it.

    The story's own things are one of a kind, so one that the source lacks comes from whoever had it.
    """
    sheet = game.trackers.people.get(source)
    is_with_source = sheet is not None and name_with(game, source, name) in sheet.holds
    if target and not is_with_source and not bag.shop_item_like(game, name):
        source = TRACKING.holder(game, name) or source
    name = name_with(game, source, name)
    TRACKING.take(game, source, name, count)
    if target:
        TRACKING.give(game, target, name, count)


def describe(game: Campus, turn: Turn, name: str, category: str, description: str) -> None:
    """Keep what the story says of someone else's thing, for when the player gets it."""
    if (category or description) and name not in game.player.away:
        kind = bag.kind_of(game, turn, name, category)
        game.player.away[name] = Stack(category=kind.name.to(turn.lang), description=description)
