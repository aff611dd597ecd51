"""Fights, wounds, infection and their treatment."""

import re
from typing import Annotated, Literal

from tallytale import Module, Pick, Refused, Sentence, Signal, Turn, fold_text, mentioned
from tallytale.worlds.survival.content.sheets import NamedSheet
from tallytale.worlds.survival.content.tuning import FightCost
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.state.base import shift
from tallytale.worlds.survival.state.people import Wound
from tallytale.worlds.survival.systems import checks, clock, items, supplies
from tallytale.worlds.survival.systems.base import (
    ARROW,
    AMember,
    Deed,
    Hour,
    Reported,
    SignalCommand,
    Who,
    bare,
    chance,
    entries,
    key_in,
    keyed,
    member,
    name_of,
    tally,
    who_in,
)
from tallytale.worlds.survival.vocabulary import SEVERITIES
from tallytale.worlds.survival.words import tr

HEALING = {"light": 5, "moderate": 2, "severe": 1}
TREATED, INFECTED = 1.5, 0.5

_CARER_HURT = 10
_USUAL_IMMUNITY = 70
_TREATING_MINUTES = 15

Treatment = Literal["bandage", "clean", "medicine"]
ASeverity = Annotated[NamedSheet, Pick(lambda game: SEVERITIES.values(), tr("kinds.severity"))]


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


def _hurt(game: Survival, person: Member, weight: str, *, bleeds: bool) -> None:
    cost: FightCost = getattr(game.content.tuning.wounds, weight)
    shift(person.body, 0, 1e6, health=-cost.health)
    shift(person.status, pain=cost.pain, bleeding=cost.bleeding * bleeds)


def fight(game: Survival, turn: Turn, person: Member, weight: str, part: str = "") -> None:
    """Apply a fight's costs. If the narrator has said how someone was hurt, that stands for the fight's harm."""
    cost: FightCost = getattr(game.content.tuning.wounds, weight)
    if name_of(game, person) not in SurvivalScratch.of(turn).hurt_told:
        _hurt(game, person, weight, bleeds=bool(part))
        if part:
            wound(game, turn, person, part, weight)
    shift(person.mind, 0, 1e6, spirit=-cost.spirit)
    shift(person.mind, stress=cost.stress)
    items.wear_out(game, person, cost.durability)
    for attribute in (person.attributes.strength, person.attributes.agility, person.attributes.endurance):
        checks.train(game, attribute, cost.exp)


def treat(game: Survival, turn: Turn, patient: Member, how: str, carer: Member, part: str = "") -> None:
    """Treat a patient. A bandage stops bleeding, cleaning and medicine curb infection, and medicine ends illness."""
    rules = game.content.tuning.wounds
    held = wounds_of(patient)
    named = [
        each
        for key, each in held.items()
        if part and (mentioned(entries([key]), part) or fold_text(part) in fold_text(key))
    ]
    for each in named or held.values():
        each.treated, each.infected = True, each.infected and how == "bandage"
    if how == "bandage":
        shift(patient.status, bleeding=-100)
    else:
        shift(patient.status, infection=-rules.curbed)
        shift(patient.body, immune_load=-rules.curbed * (how == "medicine"))
    if how == "medicine" and patient is game:
        game.status.illness = ""
    checks.train(game, checks.learn(game, carer, "medicine", turn), rules.treating_exp)
    tally(turn, "treat")


def hourly(game: Survival, turn: Turn, hour: Hour) -> None:
    rules = game.content.tuning.wounds
    told = SurvivalScratch.of(turn).healing_told
    for name, person in game.members.items():
        held = wounds_of(person)
        for part, each in list(held.items()):
            rate = HEALING[severity(each)] * (TREATED if each.treated else 1) * (INFECTED if each.infected else 1)
            shift(each, healed=0 if (name, part) in told else rate)
            if each.healed >= 100:
                del held[part]
    body, status = game.body, game.status
    open_wounds = [each for each in status.wounds.values() if not each.treated]
    shift(body, immune_load=rules.open_load * len(open_wounds) or -status.immunity / 50)
    for each in open_wounds if body.immune_load >= rules.infected_at else ():
        each.infected = True
    festering = any(each.infected for each in status.wounds.values())
    shift(body, 0, 1e6, health=-rules.bleeding_harm * status.bleeding)
    shift(
        status,
        bleeding=-rules.clotting,
        pain=-rules.pain_fades,
        infection=rules.infection_grows * (1 if festering else -1),
    )
    if body.immune_load > status.immunity:
        status.illness = status.illness or tr("story.fever").to(turn.lang)
    elif body.immune_load < rules.ill_until and status.illness:
        # One that the story gave has no load behind it, and runs its course.
        passes = status.illness == tr("story.fever").to(turn.lang) or chance(turn, rules.recovery, "ill", hour.number)
        status.illness = "" if passes else status.illness
    if status.immunity < _USUAL_IMMUNITY and min(body.water, body.fullness) > game.content.tuning.body.fed:
        shift(status, immunity=min(rules.immunity_returns, _USUAL_IMMUNITY - status.immunity))


class InjurySignal(SignalCommand):
    """New, with who, the part, the severity and perhaps `bleeding`; or an update, with `X%→Y%` healed."""

    action = "injury"
    wire = Signal(("受傷情形", "受傷", "wound"))

    def read(self, text: str, game: Survival, turn: Turn) -> None:
        who, rest = who_in(text, game)
        rest = re.sub(r"^(?:新建|新增|更新|new|update)[\s:,/|-]*", "", rest, flags=re.IGNORECASE)
        who, rest = (who, rest) if who else who_in(rest, game)
        person, name = member(game, who), who.id if who else ""
        healed = re.search(rf"(?:\d+ ?%?{ARROW})?(\d+) ?%", rest)
        weight = next(iter(mentioned(SEVERITIES.values(), rest)), None)
        fields = re.split("[,/|]", _NOT_THE_PART.sub(" ", rest[: healed.start()] if healed else rest).strip(" :,/|-("))
        part = bare(fields[0])
        self.ignore(bare(",".join(fields[1:])), turn)
        if weight and part and not (healed and key_in(wounds_of(person), part)):
            wound(game, turn, person, part, weight.id)
            _hurt(game, person, weight.id, bleeds=bool(_BLEEDS.search(rest)))
            SurvivalScratch.of(turn).hurt_told += (name,)
            key = key_in(wounds_of(person), part) or part
        elif healed:
            held = wounds_of(person)
            key = next(iter(held)) if len(held) == 1 and not part else keyed(held, part, "wound")
            held[key].healed = int(healed[1])
            if held[key].healed >= 100:
                del held[key]
        else:
            raise self.unreadable()
        # The story gives the wound as it is at the end of these hours, so they do not heal it again.
        SurvivalScratch.of(turn).healing_told += ((name, key),)


_BLEEDS = re.compile(r"(?<!not )(?<!no )bleeding|(?<![不未无没])[流出]血", re.IGNORECASE)
_NOT_THE_PART = re.compile(
    r"(?:not? )?bleeding|[不未无没]?[流出]血|"
    r"[輕轻中重][度傷伤]|[輕轻]微|[嚴严]重|部位|程度|[癒愈]合度?|[進进]度|[:=]|\b(?:light|minor|moderate|severe|serious|healed)\b",
    re.IGNORECASE,
)


class Fight(Reported):
    """A fight costs health, spirit and durability, adds pain, stress and bleeding, and trains three attributes."""

    wire = Module(many=True)
    subject = ("who", "part")

    severity: ASeverity
    who: Who = None
    part: Sentence = ""

    def apply(self, game: Survival, turn: Turn) -> None:
        fight(game, turn, member(game, self.who), self.severity.id, self.part)


class Treated(Reported):
    """Someone's wounds were treated, or only that of a `part`. The `item` is used up."""

    wire = Module(many=True)
    subject = ("how", "who", "part")

    how: Treatment
    who: Who = None
    by: AMember | None = None
    part: Sentence = ""
    item: Sentence = ""

    @classmethod
    def offered(cls, view: Survival) -> bool:
        """Taught while someone is hurt or ill."""
        return bool(
            view.status.bleeding or view.status.infection or view.status.illness or any(map(wounds_of, view.party))
        )

    def apply(self, game: Survival, turn: Turn) -> None:
        carer, sheet = member(game, self.by), game.content.items.called(self.item)
        if self.item and not (sheet and sheet.kind == "tool"):
            supplies.spend_all(game, turn, carer, {self.item: 1})
        treat(game, turn, member(game, self.who), self.how, carer, self.part)


class Treat(Deed):
    """Use a medical item on someone."""

    told_by = ("treated",)

    item: items.AnItem
    who: Who = None

    def do(self, game: Survival, turn: Turn) -> None:
        sheet = game.content.items.called(self.item.id)
        if sheet is None or sheet.treats is None:
            raise Refused(tr("refused.not_medicine", name=self.item.name))
        items.take(game, items.within_reach(game), self.item.id, 1)
        treat(game, turn, member(game, self.who), sheet.treats, game)
        clock.spend(game, turn, _TREATING_MINUTES, "idle")


COMMANDS = (InjurySignal, Fight, Treated, Treat)
