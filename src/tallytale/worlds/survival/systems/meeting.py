"""Meeting someone outside the party, and learning what they own."""

import re
from collections.abc import Mapping
from typing import Annotated

from pydantic import BeforeValidator, Field

from tallytale import Also, Count, Json, Module, Name, Refused, Sentence, Text, Turn
from tallytale.worlds.survival import lexicon
from tallytale.worlds.survival.inventions import people
from tallytale.worlds.survival.inventions.base import is_short_for
from tallytale.worlds.survival.inventions.details import Words
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.people import Companion
from tallytale.worlds.survival.systems import (
    animals,
    carrying,
    guesses,
    items,
    outsiders,
    persons,
    placing,
    supplies,
    whereabouts,
)
from tallytale.worlds.survival.systems.base import Reported, as_list, key_in
from tallytale.worlds.survival.systems.persons import Outsider
from tallytale.worlds.survival.words import tr

Belongings = Annotated[supplies.Uses, Field(max_length=20), Also("items", "bag", "gear")]


def _garments(given: Json) -> Json:
    """Clothes as counts by name. "Hat×2" and a name that is given twice are both two."""
    if isinstance(given, dict) and not given.keys() & {"item", "name"}:
        return given
    counts: dict[str, Json] = {}
    for each in as_list(given):
        if isinstance(each, dict):
            counts[str(each.get("item", each.get("name")))] = each.get("count", 1)
        elif found := re.fullmatch(r"(.+?)(?:\s*[×*]| x)\s*(\d{1,2})", str(each)):
            counts[found[1]] = int(found[2])
        else:
            counts[str(each)] = as_list(given).count(each)
    return counts


Clothes = Annotated[
    Annotated[dict[Name, Count], BeforeValidator(_garments), Field(max_length=20)] | None, Also("worn", "wearing")
]
_TITLED = lexicon.pattern("meeting.titled")


def equip(
    game: Survival, turn: Turn, name: str, has: Mapping[str, float], wears: Mapping[str, int] | None = None
) -> None:
    """Bring what someone is known to own up to these counts. With no word of what they wear, a garment is worn."""
    person = game.companions[name]
    worn = wears or {}
    has = {**{each: count for each, count in worn.items() if not supplies.held_as(game, has, each)}, **has}
    for thing, count in has.items():
        if (held := animals.held_by(game, thing, name)) and held[1] != thing:
            continue
        if count == 1 and animals.is_a_bare_name(game, thing):
            continue
        key = _as_owned(game, person, items.written(game, thing, turn), has)
        if (more := count - items.stock(game, (person.bag, person.gear), key)) > 0:
            is_ware = count > 1 or guesses.is_on_display(key, persons.story_of(turn))
            is_stock = (person.left and is_ware) or wears is not None
            holder = person.gear if guesses.is_clothing(game, key) and not is_stock else person.bag
            items.give(game, holder, key, items.some_of(items.make(game, key), more))
            SurvivalScratch.of(turn).brought += ((name, key, more),)
    for thing, count in worn.items():
        carrying.put_on(game, turn, person, thing)
        if layered := supplies.held_as(game, person.gear, thing):
            spare = items.stock(game, [person.bag], layered)
            if (more := min(count - person.gear[layered].count, spare)) > 0:
                items.give(game, person.gear, layered, items.take(game, [person.bag], layered, more))


def _as_owned(game: Survival, person: Companion, name: str, listed: Mapping[str, float]) -> str:
    """The key for a thing that someone has. Their bow and the story's red bow are one, under the fuller name."""
    holders = (person.gear, person.bag)
    if items.stock(game, holders, name):
        return name
    like = None if game.content.base.items.called(name) else guesses.nearest(game, name)
    for holder in holders:
        unlisted = {key: None for key in holder if not key_in(listed, key, game.content.items)}
        if like and like.kind in ("tool", "clothing") and (key := key_in(unlisted, like.id, game.content.items)):
            holder[name] = holder.pop(key)
            return name
        if len(fuller := [key for key in unlisted if is_short_for(name, key)]) == 1 and not like:
            return fuller[0] if not game.content.base.items.called(fuller[0]) else name
    return name


class Met(Reported):
    """Someone outside the party is `at` a place, by default the player's, and `has` these things at least.

    A garment is worn, unless `wears` lists what is. Any other command may name them too.
    Their things, animals and wounds stay theirs if they join. A wild animal is met too, with its kind as its `role`.
    """

    wire = Module(many=True, unlisted=("role", "looks", "manner", "about", "age"))
    subject = ("name",)

    name: Annotated[Name, Also("who")]
    at: Annotated[Sentence, Also("place")] = ""
    has: Belongings = {}
    wears: Clothes = None
    role: Annotated[Words, Also("kind")] = ""
    looks: Words = ""
    manner_: Annotated[Words, Field(alias="manner")] = ""
    about: Annotated[Words, Also("description")] = ""
    age: Words = ""

    def apply(self, game: Survival, turn: Turn) -> None:
        if self._is_an_animal(game):
            if self._is_wild(game):
                at = whereabouts.site_for(game, turn, self.at, game)
                animals.sight(game, self.name, self.role or self.name, at, self.about or self.looks)
            return
        who = persons.known(self.name, game) or Outsider(self.name, Text.of(self.name))
        before = turn.began.companions.get(who.id)
        if not who.id or (before and not before.left and self.has):
            raise Refused(tr("refused.of_the_party", name=who.name))
        for thing in self.has:
            animals.name_theirs(game, who.id, thing)
        with outsiders.standing_in(game, turn, [who]):
            person = game.companions[who.id]
            if self.at and (person.left or person.place):
                person.place = whereabouts.known_place(game, turn, self.at) or self.at[: placing.LONGEST_PLACE]
                SurvivalScratch.of(turn).placed += (who.id,)
            elif person.left and not person.place:
                person.place = game.environment.place
            else:
                whereabouts.meet(game, turn, person)
            equip(game, turn, who.id, self.has, self.wears)
        if who.id in (*game.pets, *(name for herd in game.livestock.values() for name in herd.names)):
            return
        told_of = {"role": self.role, "looks": self.looks, "manner": self.manner_, "about": self.about}
        if details := {key: value for key, value in (told_of | {"age": people.age_group(self.age)}).items() if value}:
            people.record(game, turn, who.id, details)

    def _is_wild(self, game: Survival) -> bool:
        return not animals.is_anyones(game, animals.own_name(game, self.name) or self.name)

    def _is_an_animal(self, game: Survival) -> bool:
        """Whether it is an animal that is not the party's. Mrs Fox and 老马 are people."""
        if persons.known(self.name, game):
            return False
        is_bare = not (self.role or self.has or self.wears or self.age or _TITLED.match(self.name))
        return bool(animals.own_name(game, self.name)) or animals.is_a_kind(game, self.name if is_bare else self.role)


COMMANDS = (Met,)
