"""What the narrator is told first of the things, people and places that come up."""

from collections.abc import Iterator
from functools import partial

from tallytale import Text, Topic
from tallytale.worlds.novel import things
from tallytale.worlds.novel.data import tr
from tallytale.worlds.novel.places import known_places, short_names
from tallytale.worlds.novel.snapshot import Place
from tallytale.worlds.novel.state import Novel


def topics(game: Novel) -> Iterator[Topic]:
    held = (name for sheet in game.trackers.people.values() for name in sheet.holds)
    for name in dict.fromkeys((*held, *game.at_entry.get(game.role, ()))):
        noun = name.partition(" of ")[0].split()[-1].rpartition("的")[2].removesuffix("s")
        yield Topic(name, partial(_thing, game, name), [noun] if len(noun) > 1 else [])
    for name, person in game.people.items():
        if name not in game.present or not person.alive:
            yield Topic(name, partial(_person, game, name), person.aliases)
    for place in known_places(game):
        if place != game.place:
            yield Topic(place, partial(_place, game, place), short_names(place))


def _thing(game: Novel, name: str) -> Text:
    holders = [_holder(game, key) for key in things.holders(game, name)]
    return tr("known.thing", name=name, where=Text.join(holders)) if holders else tr("known.gone", name=name)


def _holder(game: Novel, key: str) -> Text:
    if key not in game.people:
        return tr("known.lies_at", place=key)
    return tr("known.with" if key in game.present else "known.with_absent", name=key)


def _person(game: Novel, name: str) -> Text:
    person = game.people[name]
    if not person.alive:
        return tr("story.died", name=name)
    if person.place == game.place:
        return tr("known.is_apart", name=name)
    return tr("known.is_at", name=name, place=person.place) if person.place else tr("known.is_away", name=name)


def _place(game: Novel, place: str) -> Text | None:
    there = [name for name, each in game.people.items() if each.place == place and each.alive]
    sheets = game.trackers.people
    lying = [name for key, sheet in sheets.items() if place in (key, sheet.place) for name in sheet.holds]
    parts: list[Text | str] = list(filter(None, [game.setting.places.get(place, Place()).about]))
    parts += [tr("known.people_there", names=Text.join(there))] if there else []
    parts += [tr("known.things_there", names=Text.join(lying))] if lying else []
    return tr("known.thing", name=place, where=Text.join(parts, Text("; ", "；"))) if parts else None
