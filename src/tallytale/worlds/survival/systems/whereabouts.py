"""Who is where. A companion goes where the player goes, until the story leaves them somewhere else."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from tallytale import Turn, find
from tallytale.worlds.survival import lexicon
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.state.people import Companion
from tallytale.worlds.survival.systems import camps
from tallytale.worlds.survival.systems.base import Entry, key_in, name_of
from tallytale.worlds.survival.words import also, tr, word

CAMP = Entry("camp", tr("kinds.camp"), (word("營地").en, *also("營地"), *also("stores")))
GROUND = Entry("ground", tr("kinds.ground"), (word("遺留物").en, word("遺留物").zh, *also("ground")))
_NOWHERE = lexicon.pattern("whereabouts.nowhere")


def is_nowhere(name: str) -> bool:
    """Whether what stands for someone's place says that they are on the way, or lost."""
    return bool(_NOWHERE.search(name))


def company(game: Survival, person: Member | None = None) -> list[Member]:
    """The others of the party who are at a member's place, by default the player's."""
    others = (each for each in game.party if each is not (person or game))
    return [each for each in others if camps.is_here(game, camps.where(game, each), person)]


def is_outside(person: Member) -> bool:
    """Whether someone is not of the party. The books know only a part of what such a person has."""
    return isinstance(person, Companion) and person.left


def set_out_from(game: Survival, turn: Turn, name: str) -> str:
    """Where a member was when the turn began. A newcomer was where they are."""
    start = SurvivalScratch.of(turn).set_out_from or game.environment.place
    if not name:
        return start
    before = (turn.began or game).companions.get(name)
    return (before.place or start) if before else camps.where(game, game.companions[name])


def visited(game: Survival, turn: Turn, person: Member | None = None) -> list[str]:
    """The places that a member has been at in this turn, the latest first."""
    name = name_of(game, person or game)
    passed = (leg.place for leg in reversed(SurvivalScratch.of(turn).legs) if leg.who == name)
    return list(dict.fromkeys((camps.where(game, person), *passed, set_out_from(game, turn, name))))


def has_been_at(game: Survival, turn: Turn, place: str, person: Member | None = None) -> bool:
    return not place or any(camps.is_same(game, place, each) for each in visited(game, turn, person))


def has_moved(game: Survival, turn: Turn, person: Member) -> bool:
    """Whether a member has been at more than one place in this turn."""
    return not all(camps.is_here(game, each, person) for each in visited(game, turn, person))


def have_met(game: Survival, turn: Turn, one: Member, other: Member) -> bool:
    """Whether two members have had a place in common in this turn."""
    if {name_of(game, one), name_of(game, other)} & set(SurvivalScratch.of(turn).placed):
        return True
    return any(has_been_at(game, turn, place, one) for place in visited(game, turn, other))


def meet(game: Survival, turn: Turn, person: Member) -> None:
    """The story has someone with the player. If nothing else says where they were, that person has come over."""
    has_steps = any(leg.who == name_of(game, person) for leg in SurvivalScratch.of(turn).legs)
    if isinstance(person, Companion) and not (has_steps or have_met(game, turn, game, person)):
        person.place = game.environment.place


def is_attended(game: Survival, place: str) -> bool:
    """Whether anyone is at a place, of the party or not."""
    animals = {*game.pets, *game.livestock, *(name for herd in game.livestock.values() for name in herd.names)}
    others = (each.place for name, each in game.trackers.people.items() if each.place and name not in animals)
    members = (camps.where(game, each) for each in game.members.values())
    return any(camps.is_same(game, each, place or each) for each in (*members, *others))


def is_camp(name: str) -> bool:
    """Whether a name says "the camp", and not which."""
    return bool(find(name, [CAMP]))


def known_place(game: Survival, turn: Turn, name: str) -> str | None:
    """The place that a name means: on the map, or where someone or something is. None for any other."""
    if camps.terrain(game, name).id in game.content.places and not key_in(game.sites, name):
        return camps.terrain(game, name).name.to(turn.lang)
    if is_camp(name) and game.sites:
        near = next(filter(None, (camps.camp_at(game, each) for each in visited(game, turn))), None)
        return game.sites[near or list(game.sites)[-1]].place
    held: tuple[Any, ...] = (
        *game.sites.values(),
        *game.devices.values(),
        *game.projects.values(),
        *game.companions.values(),
        *game.left_behind.values(),
    )
    places = (*visited(game, turn), *(each.place for each in held if each.place))
    return next((each for each in places if camps.is_same(game, each, name)), None)


def site_for(game: Survival, turn: Turn, at: str, person: Member) -> str:
    """Where a member did something: at the place named, or where they are if that is only a spot nearby."""
    return (known_place(game, turn, at) if at else None) or camps.where(game, person)


def settle(game: Survival) -> None:
    """Those of the party who are at the player's place go with the player from now on."""
    for companion in game.companions.values():
        if companion.left:
            companion.place = camps.where(game, companion)
        elif camps.is_here(game, companion.place):
            companion.place, companion.doing = "", "idle"


@contextmanager
def for_a_while(game: Survival, places: Mapping[str, str]) -> Iterator[None]:
    """Put members where they were at some hour of the turn, and then back."""
    ends = {name: game.companions[name].place if name else game.environment.place for name in places}
    _put(game, places)
    yield
    _put(game, ends)


def _put(game: Survival, places: Mapping[str, str]) -> None:
    for name, place in places.items():
        (game.companions[name] if name else game.environment).place = place


def all_there(game: Survival, turn: Turn, place: str) -> list[str]:
    """The player, and the others of the party who have been at a place in this turn."""
    along = (each for each in game.party if has_been_at(game, turn, place, each))
    return list(dict.fromkeys(("", *(name_of(game, each) for each in along))))
