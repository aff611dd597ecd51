"""Animals that the story tames and names. Each is a pet or livestock, by its kind, and never both."""

from tallytale import Refused, Sheet, Turn, mentioned
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.people import Pet
from tallytale.worlds.survival.systems import camps, ground, guesses, items, livestock, supplies
from tallytale.worlds.survival.systems.base import key_in
from tallytale.worlds.survival.words import tr


def _kind(game: Survival, kind: str) -> str:
    """The content's name for a kind of animal, if it has one: a nanny goat is a goat."""
    found = [] if guesses.is_pet(kind) else mentioned(game.content.animals.values(), kind)
    return found[0].id if len(found) == 1 else kind


def herd_of(game: Survival, name: str) -> str | None:
    """The key of the herd that a kind of animal, or one animal's own name, means."""
    own = (key for key, herd in game.livestock.items() if key_in(dict.fromkeys(herd.names), name))
    return next(own, None) or key_in(game.livestock, _kind(game, name), game.content.animals)


def is_livestock(game: Survival, kind: str) -> bool:
    return bool(herd_of(game, kind) or game.content.animals.called(_kind(game, kind)))


def _is_taken(game: Survival, called: str) -> bool:
    names = (*game.pets, *(each for herd in game.livestock.values() for each in herd.names))
    return bool(called and key_in(dict.fromkeys(names), called))


def tame(game: Survival, turn: Turn, kind: str, count: int, place: str, called: str = "") -> None:
    """Take in some animals, unless the one that is meant belongs to the party already."""
    if _is_taken(game, called or kind):
        return
    if guesses.is_pet(kind):
        game.pets[called or kind] = Pet(kind=kind)
        if not camps.is_here(game, place):
            game.trackers.people[called or kind] = Sheet(place=place)
        return
    for _ in range(count):
        livestock.take_in(game, turn, _kind(game, kind), place)
    if called:
        name(game, turn, kind, called, place)


def name(game: Survival, turn: Turn, kind: str, called: str, place: str) -> None:
    """Name an animal of a kind, or rename one. If all of that kind have names, it is a new one."""
    if not called:
        raise Refused(tr("refused.not_called"))
    if _is_taken(game, called):
        return
    herd = game.livestock.get(herd_of(game, kind) or "")
    if pet := key_in(game.pets, kind):
        game.pets[called] = game.pets.pop(pet)
    elif herd and (old := key_in(dict.fromkeys(herd.names), kind)):
        herd.names[herd.names.index(old)] = called
    elif herd and len(herd.names) < herd.count:
        herd.names.append(called)
    else:
        tame(game, turn, kind, 1, place, called)


def take_away(game: Survival, key: str, called: str, count: int) -> None:
    """Take some animals from a herd: the one that is named, and otherwise those with no names first."""
    herd = game.livestock[key]
    herd.count -= count
    herd.names = [each for each in herd.names if not key_in({each: None}, called)][: max(herd.count, 0)]
    if herd.count <= 0:
        del game.livestock[key]


def is_meant(game: Survival, turn: Turn, name: str) -> bool:
    """Whether what is written as an item is one of the party's animals."""
    is_item = game.content.base.items.called(name) or supplies.named(game, turn, game, name)
    return bool(_is_taken(game, name) or (key_in(game.livestock, name, game.content.animals) and not is_item))


def part_with(game: Survival, name: str, count: int) -> bool:
    """Take away a pet, or some of a herd. False if the name means neither."""
    if key := key_in(game.pets, name):
        del game.pets[key]
    elif key := herd_of(game, name):
        take_away(game, key, name, count)
    return bool(key)


def leave_at(game: Survival, name: str, place: str) -> None:
    if pet := key_in(game.pets, name):
        game.trackers.people.setdefault(pet, Sheet()).place = place
    elif key := herd_of(game, name):
        game.livestock[key].place = place


def close_sheets(game: Survival, turn: Turn) -> None:
    """Close the sheets of the animals that went in this turn. What they carried is left where the player is."""
    herds = turn.began.livestock
    before = (*turn.began.pets, *herds, *(name for herd in herds.values() for name in herd.names))
    for called in (each for each in before if not _is_taken(game, each) and each not in game.livestock):
        for thing, count in game.trackers.people.pop(called, Sheet()).holds.items():
            ground.leave(game, thing, items.make(game, thing, count), game.environment.place)
