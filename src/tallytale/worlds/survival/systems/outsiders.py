"""People outside the party. The trackers' sheets hold where each is, what they own and how they are hurt.

While a command names one, a companion who has left stands in for them, so that the party's own rules apply.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any, TypeVar, cast

from tallytale import Command, Refused, Sheet, Text, Turn, mentioned
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.people import Companion, Wound
from tallytale.worlds.survival.systems import (
    camps,
    clock,
    cues,
    items,
    persons,
    whereabouts,
    wounds,
)
from tallytale.worlds.survival.systems.base import as_list, entries, key_in
from tallytale.worlds.survival.systems.persons import Outsider
from tallytale.worlds.survival.vocabulary import SEVERITIES
from tallytale.worlds.survival.words import tr, word

Rule = TypeVar("Rule", bound=Callable[..., None])

_MOST_KNOWN = 200
_MARKS = {
    "bleeds": "流血",
    "treated": "已處理",
    "infected": "已感染",
    "illness": "疾病",
    "broken": "骨折",
    "deep": "深口",
}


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
            if is_due and cues.still_ails(game, turn, name, part, is_illness=is_illness):
                condition.until = clock.now(game) + clock.DAY
    for name in (*game.pets, *game.children):
        if (sheet := game.trackers.people.get(name)) and camps.is_here(game, sheet.place):
            sheet.place = ""
