"""People whom the story brings in, as strangers or as companions."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from tallytale import Text, Turn, fold_text
from tallytale.content import Listed
from tallytale.worlds.survival import lexicon
from tallytale.worlds.survival.content.invented import AgeGroup, Character
from tallytale.worlds.survival.inventions.base import Kind, summary
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.systems import camps, persons
from tallytale.worlds.survival.words import tr

ADULT = 18

_YOUNG = ("child", "youth")
_YEARS: Mapping[AgeGroup, int] = {"elder": 65, "adult": ADULT, "youth": 13, "child": 0}
_AGES: Mapping[AgeGroup, re.Pattern[str]] = {
    "youth": lexicon.pattern("people.age_youth"),
    "child": lexicon.pattern("people.age_child"),
    "elder": lexicon.pattern("people.age_elder"),
    "adult": lexicon.pattern("people.age_adult"),
}


class People(Kind[Character]):
    table, noun, cap = "people", tr("kinds.person"), 30

    def bounded(self, row: Character, game: Survival) -> Character:
        """Someone who is known to be young stays so."""
        old = game.content.people.get(row.id)
        return row.model_copy(update={"age": old.age}) if old and old.age in _YOUNG and row.age not in _YOUNG else row

    def line(self, row: Character, view: Survival) -> Text:
        home = row.stays if row.id not in view.companions else None
        stays = home and tr("invented.stays", place=view.content.places[home].name)
        looks = tr("invented.looked", looks=row.looks) if row.looks.en else None
        return summary(row.age and tr(f"age_group.{row.age}"), row.role, looks, row.manner, row.about, stays)

    def at_hand(self, view: Survival) -> set[str]:
        with_us = (name for name, each in view.companions.items() if camps.is_here(view, each.place))
        near = (name for name, each in view.trackers.people.items() if each.place and camps.is_here(view, each.place))
        return self.ids(view, (*with_us, *near))

    def in_use(self, game: Survival) -> Iterator[str]:
        bound = (name for each in game.trackers.promises.values() if each.is_open for name in (each.by, each.to))
        yield from self.ids(game, (*game.companions, *game.missing, *bound))

    def without(self, row: Character, gone: Listed, game: Survival) -> Character:
        return row.model_copy(update={"stays": None})

    def forgotten(self, row: Character, game: Survival) -> None:
        game.trackers.people.pop(row.id, None)


PEOPLE = People()


def age_group(said: str) -> AgeGroup | None:
    """The group that a number of years or a word means."""
    if years := re.search(r"\d{1,4}", said):
        return next(group for group, least in _YEARS.items() if int(years[0]) >= least)
    if lexicon.pattern("people.decades").search(said):
        return "adult"
    return next((group for group, words in _AGES.items() if words.search(fold_text(said))), None)


def known_as(game: Survival, name: str) -> Character | None:
    """The record of someone, under this name, a fuller one or a shorter one."""
    people = game.content.people
    alike = [row for key, row in people.items() if persons.is_short_for(key, name) or persons.is_short_for(name, key)]
    return people.called(name) or (alike[0] if len(alike) == 1 else None)


def is_young(game: Survival, name: str) -> bool:
    return bool((row := known_as(game, name)) and row.age in _YOUNG)


def record(game: Survival, turn: Turn, name: str, fields: Mapping[str, Any]) -> Character | None:
    """Keep who someone is, or add to it."""
    if row := game.content.people.called(name):
        return PEOPLE.change(game, turn, row, fields)
    former = known_as(game, name)
    if former and former.id not in (*game.trackers.people, *game.companions, *game.missing):
        return PEOPLE.revise(game, turn, former.id, {**fields, "name": name})
    return PEOPLE.add(game, turn, name, fields)


def _house(game: Survival, turn: Turn, row: Character) -> None:
    """Have a new person stay where they were met, or else where the player's turn ends."""
    sheet = game.trackers.people.get(row.id)
    home = camps.place_of(game, (sheet and sheet.place) or game.environment.place).id
    if home in game.content.places:
        PEOPLE.change(game, turn, row, {"stays": home})


def notice(game: Survival, turn: Turn) -> None:
    """Record each stranger, and each companion who has just come."""
    newcomers = (name for name in game.companions if name not in (*turn.began.companions, *game.children))
    for name in (*game.trackers.people, *newcomers):
        has_room = name not in turn.began.trackers.people or len(PEOPLE.invented(game)) < PEOPLE.cap
        is_there = name in game.trackers.people or name in game.companions
        if has_room and is_there and not game.content.people.called(name) and name not in persons.dependants(game):
            record(game, turn, name, {})
    for row in [each for key, each in game.content.people.items() if key not in turn.began.content.people]:
        if not row.stays and row.id not in game.companions:
            _house(game, turn, row)
    for name, companion in game.companions.items():
        if (
            (known := game.content.people.called(name))
            and known.stays
            and not companion.left
            and known.id in PEOPLE.invented(game)
        ):
            PEOPLE.change(game, turn, known, {"stays": None})
