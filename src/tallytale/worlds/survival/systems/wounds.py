"""Fights, wounds and infection."""

import re
from typing import Annotated

from tallytale import Module, Pick, Sentence, Turn, fold_text, mentioned
from tallytale.content import Listed
from tallytale.worlds.survival.content.tuning import FightCost
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.state.base import shift
from tallytale.worlds.survival.state.people import Wound
from tallytale.worlds.survival.systems import checks, items
from tallytale.worlds.survival.systems.base import (
    Hour,
    Reported,
    Who,
    chance,
    entries,
    key_in,
    member,
    name_of,
)
from tallytale.worlds.survival.vocabulary import SEVERITIES
from tallytale.worlds.survival.words import tr

HEALING = {"light": 5, "moderate": 2, "severe": 1}
TREATED, INFECTED = 1.5, 0.5

_CARER_HURT = 10
_TRICKLE, _NEARLY_HEALED = 1, 95
_USUAL_IMMUNITY = 70

ASeverity = Annotated[Listed, Pick(lambda game: SEVERITIES.values(), tr("kinds.severity"))]


def wounds_of(person: Member) -> dict[str, Wound]:
    return person.status.wounds if isinstance(person, Survival) else person.physiology.wounds


def severity(wound: Wound) -> str:
    return known.id if (known := SEVERITIES.called(wound.severity)) else "light"


def wound(game: Survival, turn: Turn, person: Member, part: str, weight: str) -> None:
    """Wound a part of the body, at least as badly as it already is. A child feels its carer's hurt."""
    held, name = wounds_of(person), name_of(game, person)
    key = key_in(held, part) or part
    worst = min(weight, severity(held[key]) if key in held else "light", key=HEALING.__getitem__)
    held[key] = Wound(severity=SEVERITIES[worst].name.to(turn.lang))
    for child in game.children.values():
        if not child.grown and name in ("", child.parent):
            shift(child, attachment=-_CARER_HURT)


def injure(game: Survival, turn: Turn, person: Member, part: str, weight: str, *, bleeds: bool) -> Wound:
    """Give a wound and its harm. The story tells of it as it is at the turn's end, so the hours leave it alone."""
    wound(game, turn, person, part, weight)
    _hurt(game, person, weight, bleeds=bleeds)
    held, name, scratch = wounds_of(person), name_of(game, person), SurvivalScratch.of(turn)
    key = key_in(held, part) or part
    held[key].bleeds = bleeds
    scratch.hurt_told += (name,)
    scratch.healing_told += ((name, key),)
    return held[key]


def named(person: Member, part: str) -> list[str]:
    """The keys of the wounds that a part of the body means: "ankle" and "left ankle" are one."""
    held = wounds_of(person) if part else {}
    if key := key_in(held, part):
        return [key]
    return [key for key in held if mentioned(entries([key]), part) or _is_within(part, key)]


def _is_within(part: str, key: str) -> bool:
    """Whether a wound's key has a part in it: "arm" is in "left forearm", and "ear" is not."""
    return bool(re.search(re.escape(fold_text(part)) + r"s?\b" * part.isascii(), fold_text(key)))


def _hurt(game: Survival, person: Member, weight: str, *, bleeds: bool) -> None:
    cost: FightCost = getattr(game.content.tuning.wounds, weight)
    shift(person.body, 0, 1e6, health=-cost.health)
    shift(person.status, pain=cost.pain, bleeding=cost.bleeding * bleeds)


def fight(game: Survival, turn: Turn, person: Member, weight: str, part: str = "") -> None:
    """Apply a fight's costs. If the narrator has said how someone was hurt, that stands for the fight's harm."""
    if name_of(game, person) not in SurvivalScratch.of(turn).hurt_told:
        if part:
            injure(game, turn, person, part, weight, bleeds=True)
        else:
            _hurt(game, person, weight, bleeds=False)
    exert(game, person, weight)


def exert(game: Survival, person: Member, weight: str) -> None:
    """Apply what a fight costs and teaches, apart from its wounds."""
    cost: FightCost = getattr(game.content.tuning.wounds, weight)
    shift(person.mind, 0, 1e6, spirit=-cost.spirit)
    shift(person.mind, stress=cost.stress)
    items.wear_out(game, person, cost.durability)
    for attribute in (person.attributes.strength, person.attributes.agility, person.attributes.endurance):
        checks.train(game, attribute, cost.exp)


def reopen(game: Survival, turn: Turn, person: Member, which: Wound) -> None:
    """Make a wound bleed that did not."""
    which.bleeds, which.treated = True, False
    shift(person.status, bleeding=getattr(game.content.tuning.wounds, severity(which)).bleeding)
    SurvivalScratch.of(turn).hurt_told += (name_of(game, person),)


def staunch(person: Member, which: Wound | None = None) -> None:
    """Stop a wound's bleeding, and the member's if no other wound bleeds."""
    if which:
        which.bleeds = False
    if not any(each.bleeds for each in wounds_of(person).values()):
        shift(person.status, bleeding=-100)


def _ache(game: Survival) -> float:
    """The pain that the player's worst wound keeps up: half of its first, and less as it heals."""
    rules = game.content.tuning.wounds
    aches = (getattr(rules, severity(each)).pain * (100 - each.healed) / 200 for each in game.status.wounds.values())
    return max(aches, default=0)


def hourly(game: Survival, turn: Turn, hour: Hour) -> None:
    rules = game.content.tuning.wounds
    told, hurt = SurvivalScratch.of(turn).healing_told, SurvivalScratch.of(turn).hurt_told
    pace = rules.told_pace if hour.told else 1

    def can_clot(name: str) -> bool:
        """Whether a bleed may stop by itself. The story would have told of that, unless it came in sleep."""
        return name not in hurt and (not hour.told or hour.doing(name) == "sleep")

    def is_told_of(trouble: str) -> bool:
        """Whether the story speaks of a wound or an illness, which is then not over until it says so."""
        prose = "\n".join(passage.prose for passage in turn.passages)
        return hour.told and bool(mentioned(entries([trouble, *trouble.split()[-1:]]), prose))

    for name, person in game.members.items():
        held = wounds_of(person)
        for part, each in list(held.items()):
            rate = HEALING[severity(each)] * (TREATED if each.treated else 1) * (INFECTED if each.infected else 1)
            shift(each, healed=0 if (name, part) in told else rate * pace)
            each.bleeds &= person is game or not can_clot(name)
            if each.healed >= 100 and is_told_of(part):
                each.healed = _NEARLY_HEALED
            elif each.healed >= 100:
                del held[part]
    body, status = game.body, game.status
    open_wounds = [each for each in status.wounds.values() if not each.treated]
    shift(body, immune_load=rules.open_load * pace * len(open_wounds) or -status.immunity / 50)
    for each in open_wounds if body.immune_load >= rules.infected_at else ():
        each.infected = True
    festering = any(each.infected for each in status.wounds.values())
    shift(status, infection=rules.infection_grows * (1 if festering else -1))
    if "" not in hurt:
        shift(body, 0, 1e6, health=-rules.bleeding_harm * status.bleeding)
        shift(status, 0 if can_clot("") else min(status.bleeding, _TRICKLE), bleeding=-rules.clotting)
        shift(status, min(status.pain, _ache(game)), pain=-rules.pain_fades)
    for each in () if status.bleeding else status.wounds.values():
        each.bleeds = False
    if body.immune_load > status.immunity:
        status.illness = status.illness or tr("story.fever").to(turn.lang)
    elif body.immune_load < rules.ill_until and status.illness and not is_told_of(status.illness):
        # One that the story gave has no load behind it, and runs its course.
        passes = status.illness == tr("story.fever").to(turn.lang) or chance(turn, rules.recovery, "ill", hour.number)
        status.illness = "" if passes else status.illness
    if status.immunity < _USUAL_IMMUNITY and min(body.water, body.fullness) > game.content.tuning.body.fed:
        shift(status, immunity=min(rules.immunity_returns, _USUAL_IMMUNITY - status.immunity))


class Fight(Reported):
    """A fight costs health, spirit and durability, adds pain, stress and bleeding, and trains three attributes."""

    wire = Module(many=True, listed=False)
    subject = ("who", "part")

    severity: ASeverity
    who: Who = None
    part: Sentence = ""

    def apply(self, game: Survival, turn: Turn) -> None:
        fight(game, turn, member(game, self.who), self.severity.id, self.part)


COMMANDS = (Fight,)
