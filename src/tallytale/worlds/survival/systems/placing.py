"""Where outsiders and animals are put, and which animals come along with the player."""

import re

from tallytale import Sheet, Text, Turn, mentioned
from tallytale.worlds.survival import lexicon
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.things import Herd
from tallytale.worlds.survival.systems import (
    animals,
    camps,
    forms,
    outsiders,
    persons,
    whereabouts,
)
from tallytale.worlds.survival.systems.base import entries
from tallytale.worlds.survival.systems.persons import Outsider

LONGEST_PLACE = 40
_LED = lexicon.pattern("placing.led")
_STAYS = lexicon.pattern("placing.stays")


def place(game: Survival, turn: Turn, who: Outsider, at: str) -> None:
    """Say where an outsider is, or an animal, or a whole herd."""
    at = whereabouts.known_place(game, turn, at) or at[:LONGEST_PLACE]
    if who.id in game.devices:
        user = game.devices[who.id].user
        device = game.devices[forms.move(game, turn, who.id, at)]
        device.user = user if camps.is_here(game, at) else ""
        return
    if who.id not in (*persons.dependants(game), *game.trackers.people) and animals.held_by(game, who.id):
        # It is wherever its owner is.
        return
    SurvivalScratch.of(turn).placed += (who.id,)
    with outsiders.standing_in(game, turn, [who]):
        game.companions[who.id].place = at
    for kind, herd in game.livestock.items():
        own = [game.trackers.people.get(name, Sheet()).place for name in herd.names]
        if who.id == kind or (who.id in herd.names and own.count(at) >= herd.count):
            _move(game, herd, at)


def _move(game: Survival, herd: Herd, to: str) -> None:
    """Move a herd, but for any of its animals that is somewhere else."""
    for sheet in filter(None, map(game.trackers.people.get, herd.names)):
        if camps.is_same(game, sheet.place or herd.place, herd.place):
            sheet.place = to
    herd.place = to


def bring_animals(game: Survival, turn: Turn) -> None:
    """Move the animals that came along with the player in this turn."""
    for kind, herd in game.livestock.items():
        if _follows(game, turn, kind, herd):
            _move(game, herd, game.environment.place)
        _lead(game, turn, kind, herd)


def _follows(game: Survival, turn: Turn, kind: str, herd: Herd) -> bool:
    """Whether a lone animal that no step names came along: the story leads it, or names it where it has no home."""
    names = entries((kind, *herd.names), game.content.animals)
    is_placed = {kind, *herd.names} & set(SurvivalScratch.of(turn).placed)
    if herd.count > 1 or is_placed or SurvivalScratch.of(turn).taken_along or kind not in turn.began.livestock:
        return False
    if not whereabouts.has_been_at(game, turn, herd.place):
        return False
    led = (each for key, each in game.livestock.items() if {key, *each.names} & set(SurvivalScratch.of(turn).placed))
    if any(camps.is_here(game, each.place) for each in led):
        # The steps say which animals came.
        return False
    prose = turn.retold(game)
    clauses = [each for each in re.split(r"[,.;!?\n，。；！？]", prose) if mentioned(names, each)]
    there = (name for name, each in game.trackers.people.items() if camps.is_same(game, each.place, herd.place))
    minders = entries(name for name in there if name not in persons.dependants(game))
    if any(_STAYS.search(each) or mentioned(minders, each) for each in clauses):
        return False
    has_home = camps.camp_at(game, herd.place) or any(work.roof for work in camps.facilities_at(game, herd.place))
    return any(map(_LED.search, clauses)) or bool(clauses and not has_home)


def _lead(game: Survival, turn: Turn, kind: str, herd: Herd) -> None:
    """Take along the animals that have borne a load in this turn, unless the story put them somewhere.

    One keeps a sheet only while it is laden, hurt or away from its herd.
    """
    now, before, placed = game.trackers.people, turn.began.trackers.people, SurvivalScratch.of(turn).placed
    for name in (each for each in (kind, *herd.names) if each in now):
        sheet, is_laden = now[name], any(name in each and each[name].holds for each in (now, before))
        sheet.place = herd.place if name == kind else sheet.place or herd.place
        if is_laden and not {kind, name} & set(placed) and whereabouts.has_been_at(game, turn, sheet.place):
            place(game, turn, Outsider(name, Text.of(name)), game.environment.place)
    for name in (each for each in (kind, *herd.names) if each in now):
        if camps.is_same(game, now[name].place, herd.place) and not (now[name].holds or now[name].conditions):
            del now[name]
