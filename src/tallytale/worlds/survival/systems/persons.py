"""Whom a name in the books means: a member, someone outside the party, or nobody."""

import re
from typing import Annotated

from pydantic import BeforeValidator

from tallytale import Also, Json, Pick, Text, Turn, find, fold_text, mentioned
from tallytale.worlds.survival import lexicon
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.systems import animal_names, camps, guesses, whereabouts
from tallytale.worlds.survival.systems.base import Entry, as_list, entries, everyone, key_in
from tallytale.worlds.survival.words import tr

_LONGEST_NAME = 40
_SEVERAL = lexicon.pattern("persons.several")
_ALL = lexicon.pattern("persons.all")
_CROWD = lexicon.pattern("persons.crowd")
_FAMILIAR = lexicon.pattern("persons.familiar")


class Outsider(Entry):
    """Someone who is no member: a stranger, or one of the party's children or animals."""


def dependants(game: Survival) -> list[str]:
    """The names of the party's children and animals. A herd goes by its kind."""
    young = (name for name, child in game.children.items() if not child.grown)
    return [*game.pets, *young, *game.livestock, *(name for herd in game.livestock.values() for name in herd.names)]


def outsiders_with(game: Survival, person: Member) -> list[str]:
    """The people outside the party who are at a member's place."""
    there = (
        name for name, each in game.trackers.people.items() if each.place and camps.is_here(game, each.place, person)
    )
    return [name for name in there if name not in dependants(game)]


def _recorded(game: Survival) -> list[str]:
    """Those whom the story has described, and has not yet placed."""
    placed = {row.id for name in (*game.companions, *game.trackers.people) if (row := game.content.people.called(name))}
    return [key for key in game.content.people if key not in placed]


def others(game: Survival) -> list[Entry]:
    """Those who are known, and are no members."""
    names = dict.fromkeys((*game.trackers.people, *dependants(game), *game.missing, *_recorded(game)))
    return [Outsider(name, Text.of(name)) for name in names if name not in game.companions]


def is_short_for(short: str, full: str) -> bool:
    """Whether one name is a way to say another: Osk for Osk Berg, and 秀兰 or 周姐 for 周秀兰."""
    short, full = fold_text(short), fold_text(full)
    if short.isascii():
        return bool(short.split()) and set(short.split()) <= set(full.split())
    familiar = _FAMILIAR.fullmatch(short)
    return (len(short) > 1 and full.endswith(short)) or bool(familiar and full.startswith(familiar[1] or familiar[2]))


def known(name: str, game: Survival) -> Entry | None:
    """The one whom the books know by a name, by a fuller one or by a shorter one."""
    members, rest = everyone(game), others(game)
    if found := find(name, members) or find(name, rest):
        return found
    if animal := animal_names.of_the_party(game, name):
        return Outsider(animal, Text.of(animal))
    alike = [each for each in (*members, *rest) if is_short_for(name, each.name.en)]
    alike = alike or [each for each in rest if is_short_for(each.id, name)]
    return alike[0] if len(alike) == 1 else None


def story_of(turn: Turn) -> str:
    return f"{turn.words}\n{turn.prose}"


def whom(name: str, game: Survival, turn: Turn) -> Entry | None:
    """Someone known, or someone new whom this turn's story names. A misspelling therefore makes nobody."""
    if not 0 < len(name := name.strip()) <= _LONGEST_NAME:
        return None
    if found := known(name, game):
        return found
    if herd := key_in(game.livestock, name, game.content.animals):
        return Outsider(herd, Text.of(herd))
    is_place = find(name, [whereabouts.CAMP, whereabouts.GROUND]) or whereabouts.known_place(game, turn, name)
    is_thing = key_in(game.devices, name, game.content.works) or game.content.items.called(name)
    if guesses.is_vehicle(name):
        return None
    if _CROWD.search(fold_text(name)) and not (is_place or is_thing or re.search(r"\band\b|[,，、和与]", name)):
        return Outsider(name, Text.of(name))
    if is_place or is_thing or guesses.is_spot(name) or _SEVERAL.search(fold_text(name)):
        return None
    return Outsider(name, Text.of(name)) if mentioned(entries([name]), story_of(turn)) else None


def traveller(name: str, game: Survival, turn: Turn) -> Entry | None:
    """As `whom`, for what can go on a journey, which a vehicle can too."""
    vehicles = [key for key in game.devices if guesses.is_vehicle(camps.plain_work(key))]
    short = (each for each in vehicles if is_short_for(name, each))
    if key := key_in(dict.fromkeys(vehicles), name) or next(short, None):
        return Outsider(key, Text.of(key))
    return whom(name, game, turn)


def unless_all(given: Json) -> Json:
    """The names that were given, or none if they only say "everyone"."""
    return [] if given is None or all(_ALL.fullmatch(fold_text(str(each))) for each in as_list(given)) else given


APerson = Annotated[Entry, Pick(everyone, tr("kinds.member"), whom)]
Someone = Annotated[APerson | None, Also("name", "對象")]
Persons = Annotated[list[APerson], BeforeValidator(as_list)]
Travellers = Annotated[list[Annotated[Entry, Pick(everyone, tr("kinds.member"), traveller)]], BeforeValidator(as_list)]
