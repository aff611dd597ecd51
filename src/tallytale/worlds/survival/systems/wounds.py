"""Fights, wounds and infection."""

import math
import re
from typing import Annotated

from tallytale import Module, Pick, Sentence, Turn, fold_text, mentioned
from tallytale.content import Listed
from tallytale.worlds.survival import lexicon
from tallytale.worlds.survival.content.tuning import FightCost
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.state.base import shift
from tallytale.worlds.survival.state.people import Wound
from tallytale.worlds.survival.systems import checks, cues, dangers, items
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
_TRICKLE, _NEARLY_HEALED, _ALL_BUT = 1, 95, 99
_USUAL_IMMUNITY = 70
_KNITTING, _CLOSING = 100 / (35 * 24), 100 / (14 * 24)
INFLAMED = 30
# The told hours that the last of a wound takes. It takes twice as many while the story still speaks of it.
_LAST_HOURS = {"light": 12, "moderate": 48, "severe": 96}
_ILLNESS_UNTOLD_HOURS = 36
_LIMB = lexicon.pattern("wounds.limb")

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
    was_broken = key in held and held[key].broken
    is_broken = was_broken or (worst != "light" and cues.has_broken_bone(game, turn, name) and bool(_LIMB.search(key)))
    is_deep = (key in held and held[key].deep) or (worst != "light" and cues.has_gash(game, turn, name, key))
    held[key] = Wound(severity=SEVERITIES[worst].name.to(turn.lang), broken=is_broken, deep=is_deep)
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


def ease_bleeding(game: Survival) -> None:
    """Bring the player's bleeding down to what the wounds that still bleed account for."""
    rules = game.content.tuning.wounds
    rest = sum(getattr(rules, severity(each)).bleeding for each in game.status.wounds.values() if each.bleeds)
    game.status.bleeding = min(game.status.bleeding, rest)


def is_nearly_healed(wound: Wound) -> bool:
    return wound.healed >= _NEARLY_HEALED


def _ache(game: Survival) -> float:
    """The pain that the player's worst wound keeps up: half of its first, and less as it heals."""
    rules = game.content.tuning.wounds
    aches = (getattr(rules, severity(each)).pain * (100 - each.healed) / 200 for each in game.status.wounds.values())
    return max(aches, default=0)


def healing_rate(wound: Wound, pace: float) -> float:
    """The per cent that a wound heals in an hour, before any treatment or infection.

    At any pace a bone takes weeks, and a gash many days.
    """
    usual = HEALING[severity(wound)] * pace
    if wound.broken:
        return _KNITTING
    return min(usual, _CLOSING) if wound.deep else usual


def _heal(wound: Wound, pace: float) -> float:
    return healing_rate(wound, pace) * (TREATED if wound.treated else 1) * (INFECTED if wound.infected else 1)


def _ease(game: Survival, turn: Turn, name: str, part: str, wound: Wound, pace: float) -> None:
    """Heal a wound for an hour that the story tells. The last of it is slow, so that the story can see it out.

    It does not end in a turn that says that this very part still hurts.
    """
    is_told_of = cues.still_ails(game, turn, name, part, is_illness=wound.illness)
    is_slight = severity(wound) == "light" and not (wound.illness or wound.infected)
    if wound.healed < _NEARLY_HEALED:
        shift(wound, 0, _NEARLY_HEALED, healed=_heal(wound, pace))
    else:
        hours = _LAST_HOURS[severity(wound)] * (2 if is_told_of and not is_slight else 1)
        most = max(wound.healed, _ALL_BUT) if not is_slight and cues.shows_wound(game, turn, part) else 100
        shift(wound, 0, most, healed=math.ceil(100 * (100 - _NEARLY_HEALED) / hours) / 100)
    before = turn.began.members.get(name)
    old = wounds_of(before).get(part) if before else None
    if old and old.infected and old.treated and wound.treated and not is_told_of:
        wound.infected = False


def turning_bad(game: Survival) -> list[str]:
    """The player's wounds that the rules would have infected."""
    is_due = game.body.immune_load >= game.content.tuning.wounds.infected_at
    return [part for part, each in game.status.wounds.items() if is_due and not (each.treated or each.infected)]


def is_fever_due(game: Survival) -> bool:
    return game.body.immune_load > game.status.immunity and not game.status.illness


def _sicken(game: Survival, turn: Turn, hour: Hour) -> None:
    """Begin and end the player's infections and illness, in an hour that is the rules' to decide."""
    rules, status, fever = game.content.tuning.wounds, game.status, tr("story.fever").to(turn.lang)
    for part in turning_bad(game):
        status.wounds[part].infected = True
    festering = any(each.infected for each in status.wounds.values())
    shift(status, infection=rules.infection_grows * (1 if festering else -1))
    if is_fever_due(game):
        status.illness = fever
    elif game.body.immune_load < rules.ill_until and status.illness:
        # One that the story gave has no load behind it, and runs its course.
        passes = status.illness == fever or chance(turn, rules.recovery, "ill", hour.number)
        status.illness = "" if passes else status.illness


def _linger(game: Survival, turn: Turn) -> None:
    """Let the player's infections and illness run for an hour that the story tells. Only the story begins one."""
    rules, status = game.content.tuning.wounds, game.status
    infected = [each for each in status.wounds.values() if each.infected]
    festering = any(not each.treated for each in infected)
    shift(status, INFLAMED * bool(infected), infection=rules.infection_grows * (1 if festering else -1))
    is_old = status.illness and status.illness == turn.began.status.illness
    is_untold = is_old and not cues.still_ails(game, turn, "", status.illness, is_illness=True)
    status.illness_untold = status.illness_untold + 1 if is_untold else 0
    if status.illness_untold >= _ILLNESS_UNTOLD_HOURS and game.body.immune_load < rules.ill_until:
        recover(game)


def recover(game: Survival) -> None:
    """End the player's illness, and the load that would bring it straight back."""
    game.status.illness, game.status.illness_untold = "", 0
    game.body.immune_load = min(game.body.immune_load, game.content.tuning.wounds.ill_until)


def hourly(game: Survival, turn: Turn, hour: Hour) -> None:
    rules = game.content.tuning.wounds
    told, hurt = SurvivalScratch.of(turn).healing_told, SurvivalScratch.of(turn).hurt_told
    pace = rules.told_pace if hour.told else 1
    # A small bookkeeper's form has no word for illness or healing, so there the rules decide.
    story_decides = hour.told and not turn.compact

    def can_clot(name: str) -> bool:
        """Whether a bleed may stop by itself. The story would have told of that, unless it came in sleep."""
        return name not in hurt and (not hour.told or hour.doing(name) == "sleep")

    for name, person in game.members.items():
        held = wounds_of(person)
        for part, each in list(held.items()):
            if (name, part) not in told and story_decides:
                _ease(game, turn, name, part, each, pace)
            elif (name, part) not in told:
                shift(each, healed=_heal(each, pace))
            each.bleeds &= person is game or not can_clot(name)
            if each.healed >= 100:
                del held[part]
    body, status = game.body, game.status
    open_wounds = [each for each in status.wounds.values() if not each.treated]
    shift(body, immune_load=rules.open_load * pace * len(open_wounds) or -status.immunity / 50)
    if story_decides:
        _linger(game, turn)
    else:
        _sicken(game, turn, hour)
    if "" not in hurt:
        shift(body, 0, 1e6, health=-rules.bleeding_harm * status.bleeding)
        if status.bleeding:
            dangers.note_death(game, *dangers.harms(game))
        shift(status, 0 if can_clot("") else min(status.bleeding, _TRICKLE), bleeding=-rules.clotting)
        shift(status, min(status.pain, _ache(game)), pain=-rules.pain_fades)
    for each in () if status.bleeding else status.wounds.values():
        each.bleeds = False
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
