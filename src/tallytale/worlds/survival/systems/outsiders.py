"""People outside the party. The trackers' sheets hold where each is, what they own and how they are hurt.

While a command names one, a companion who has left stands in for them, so that the party's own rules apply.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import wraps
from typing import Annotated, Any, TypeVar, cast

from pydantic import BeforeValidator, Field

from tallytale import Also, Command, Module, Name, Refused, Sentence, Sheet, Text, Turn, mentioned
from tallytale.worlds.survival.inventions import people
from tallytale.worlds.survival.inventions.base import is_short_for
from tallytale.worlds.survival.inventions.details import Words
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.people import Companion, Wound
from tallytale.worlds.survival.state.things import Herd
from tallytale.worlds.survival.systems import (
    animals,
    camps,
    carrying,
    clock,
    cues,
    forms,
    guesses,
    items,
    persons,
    supplies,
    whereabouts,
    wounds,
)
from tallytale.worlds.survival.systems.base import Reported, as_list, entries, key_in
from tallytale.worlds.survival.systems.persons import Outsider
from tallytale.worlds.survival.vocabulary import SEVERITIES
from tallytale.worlds.survival.words import tr, word

Rule = TypeVar("Rule", bound=Callable[..., None])
Belongings = Annotated[supplies.Uses, Field(max_length=20), Also("items", "bag", "gear")]
Clothes = Annotated[
    Annotated[list[Name], BeforeValidator(as_list), Field(max_length=20)] | None, Also("worn", "wearing")
]

_MOST_KNOWN, _LONGEST_PLACE = 200, 40
_LED = re.compile(r"\b(?:lead(?:s|ing)?|led|follow\w*|rid(?:e|es|ing)|rode|in tow)\b|[牵骑]|跟[着在上]", re.IGNORECASE)
_STAYS = re.compile(r"\b(?:leav\w+|left|stay\w*|tether\w*|tied?|penned)\b|[留拴]|关[在进]", re.IGNORECASE)
_TITLED = re.compile(r"[老小阿大]|(?:mrs?|ms|miss|dr|old|captain)\b", re.IGNORECASE)
_MARKS = {"bleeds": "流血", "treated": "已處理", "infected": "已感染", "illness": "疾病", "broken": "骨折"}


def _healing_minutes(game: Survival, wound: Wound) -> float:
    """How long one per cent of a wound takes to heal."""
    return 60 / wounds.healing_rate(wound, game.content.tuning.wounds.told_pace)


def _from_sheet(game: Survival, turn: Turn, sheet: Sheet) -> Companion:
    person = Companion(left=True, place=sheet.place)
    for name in sheet.holds:
        count = sheet.holds[name] - sheet.used.get(name, 0)
        if name in sheet.worn:
            person.gear[name] = items.make(game, name)
        if (carried := count - (name in sheet.worn)) > 0:
            person.bag[name] = items.some_of(items.make(game, name), carried)
    for part, condition in sheet.conditions.items():
        weight = next(iter(mentioned(SEVERITIES.values(), condition.effect)), SEVERITIES["light"])
        marks: dict[str, Any] = {field: word(key).to(turn.lang) in condition.effect for field, key in _MARKS.items()}
        wound = person.physiology.wounds[part] = Wound(severity=weight.name.to(turn.lang), **marks)
        if condition.until:
            to_heal = (condition.until - clock.now(game)) / _healing_minutes(game, wound)
            wound.healed = round(min(max(100 - to_heal, 0), 99))
    return person


def _to_sheet(game: Survival, turn: Turn, person: Companion, before: Sheet) -> Sheet:
    holders, conditions = (person.gear, person.bag), {}
    was = _from_sheet(game, turn, before).physiology.wounds
    for part, wound in person.physiology.wounds.items():
        marks = (word(key) for field, key in _MARKS.items() if getattr(wound, field))
        until = clock.now(game) + round((100 - wound.healed) * _healing_minutes(game, wound))
        told = {"effect": Text.join((wound.severity, *marks)).to(turn.lang), "until": until}
        conditions[part] = before.conditions[part] if was.get(part) == wound else told
    holds = {name: items.stock(game, holders, name) for holder in holders for name in holder}
    used = {name: item.used for name, item in person.bag.items() if 0 < item.used < 1}
    return Sheet.model_validate(
        {"place": person.place, "holds": holds, "used": used, "worn": list(person.gear), "conditions": conditions}
    )


@contextmanager
def standing_in(game: Survival, turn: Turn, named: Iterable[object]) -> Iterator[None]:
    """Make the outsiders among the `named` companions for a while, and then write their sheets."""
    sheets = game.trackers.people
    names = dict.fromkeys(each.id for each in named if isinstance(each, Outsider) and each.id not in game.companions)
    if names.keys() - sheets.keys() and len(sheets) >= _MOST_KNOWN:
        raise Refused(tr("refused.too_many_met", limit=_MOST_KNOWN))
    for name in names:
        game.companions[name] = _from_sheet(game, turn, sheets.get(name) or Sheet())
    yield
    for name in names:
        if (person := game.companions.pop(name, None)) is None:
            sheets.pop(name, None)
            continue
        if not (person.place or name in persons.dependants(game) or whereabouts.has_moved(game, turn, game)):
            person.place = game.environment.place
        sheets[name] = _to_sheet(game, turn, person, sheets.get(name) or Sheet())


def too(apply: Rule) -> Rule:
    """Lets a command's `apply` take outsiders wherever its fields name people. Their deeds count for no quest."""

    @wraps(apply)
    def with_outsiders(command: Command, game: Survival, turn: Turn) -> None:
        scratch = SurvivalScratch.of(turn)
        doers, deeds = as_list(getattr(command, "who", None)), scratch.deeds
        with standing_in(game, turn, [each for _, value in command for each in as_list(value)]):
            apply(command, game, turn)
        if doers and all(isinstance(each, Outsider) for each in doers) and not hasattr(command, "by"):
            scratch.deeds = deeds

    return cast(Rule, with_outsiders)


def place(game: Survival, turn: Turn, who: Outsider, at: str) -> None:
    """Say where an outsider is, or an animal, or a whole herd."""
    at = whereabouts.known_place(game, turn, at) or at[:_LONGEST_PLACE]
    if who.id in game.devices:
        user = game.devices[who.id].user
        device = game.devices[forms.move(game, turn, who.id, at)]
        device.user = user if camps.is_here(game, at) else ""
        return
    if who.id not in (*persons.dependants(game), *game.trackers.people) and animals.held_by(game, who.id):
        # It is wherever its owner is.
        return
    SurvivalScratch.of(turn).placed += (who.id,)
    with standing_in(game, turn, [who]):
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


def equip(game: Survival, turn: Turn, name: str, has: Mapping[str, float], wears: list[str] | None = None) -> None:
    """Bring what someone is known to own up to these counts. With no word of what they wear, a garment is worn."""
    person = game.companions[name]
    worn = dict.fromkeys(wears or ())
    has = {**{each: 1 for each in worn if not supplies.held_as(game, has, each)}, **has}
    for thing, count in has.items():
        if (held := animals.held_by(game, thing, name)) and held[1] != thing:
            continue
        key = _as_owned(game, person, items.written(game, thing, turn), has)
        if (more := count - items.stock(game, (person.bag, person.gear), key)) > 0:
            is_ware = count > 1 or guesses.is_on_display(key, persons.story_of(turn))
            is_stock = (person.left and is_ware) or wears is not None
            holder = person.gear if guesses.is_clothing(game, key) and not is_stock else person.bag
            items.give(game, holder, key, items.some_of(items.make(game, key), more))
            SurvivalScratch.of(turn).brought += ((name, key, more),)
    for thing in worn:
        carrying.put_on(game, turn, person, thing)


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


def part_with(game: Survival, source: str, thing: str, count: float) -> None:
    """Take a thing off the sheet of the outsider whom a gain's source names."""
    for giver in mentioned(entries(game.trackers.people), source)[:1]:
        items.part_with(game, giver.id, thing, count)


def take_in(game: Survival, turn: Turn, name: str) -> None:
    """Give a companion the things and wounds that they had before they joined, under this name or another."""
    companion, sheets = game.companions[name], game.trackers.people
    alike = [key for key in sheets if persons.is_short_for(key, name) or persons.is_short_for(name, key)]
    if (key := key_in(sheets, name) or (alike[0] if len(alike) == 1 else None)) is None:
        return
    before = _from_sheet(game, turn, sheets.pop(key))
    for old, new in ((before.bag, companion.bag), (before.gear, companion.gear)):
        for thing, item in old.items():
            items.give(game, new, thing, item)
    companion.physiology.wounds |= before.physiology.wounds
    scratch = SurvivalScratch.of(turn)
    scratch.healing_told += tuple((name, part) for part in before.physiology.wounds)
    scratch.hurt_told += (name,)


def settle(game: Survival, turn: Turn) -> None:
    """Close the sheets of those who have joined. A child or a pet whom the player has come back to goes along again."""
    for name in [each for each in game.companions if each in game.trackers.people]:
        take_in(game, turn, name)
    for name, known in game.trackers.people.items():
        for part, condition in known.conditions.items():
            is_due = condition.until and condition.until <= clock.now(game)
            is_illness = word("疾病").to(turn.lang) in condition.effect
            if is_due and cues.still_ails(turn, name, part, is_illness=is_illness):
                condition.until = clock.now(game) + clock.DAY
    for name in (*game.pets, *game.children):
        if (sheet := game.trackers.people.get(name)) and camps.is_here(game, sheet.place):
            sheet.place = ""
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
    prose = "\n".join(passage.prose for passage in turn.passages)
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
            if not animals.is_anyones(game, self.name):
                at = whereabouts.site_for(game, turn, self.at, game)
                animals.sight(game, self.name, self.role or self.name, at, self.about or self.looks)
            return
        who = persons.known(self.name, game) or Outsider(self.name, Text.of(self.name))
        before = turn.began.companions.get(who.id)
        if not who.id or (before and not before.left and self.has):
            raise Refused(tr("refused.of_the_party", name=who.name))
        with standing_in(game, turn, [who]):
            person = game.companions[who.id]
            if self.at and (person.left or person.place):
                person.place = whereabouts.known_place(game, turn, self.at) or self.at[:_LONGEST_PLACE]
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

    def _is_an_animal(self, game: Survival) -> bool:
        """Whether it is an animal that is not the party's. Mrs Fox and 老马 are people."""
        if persons.known(self.name, game):
            return False
        is_bare = not (self.role or self.has or self.wears or self.age or _TITLED.match(self.name))
        return self.name in game.strays or animals.is_a_kind(game, self.name if is_bare else self.role)


COMMANDS = (Met,)
