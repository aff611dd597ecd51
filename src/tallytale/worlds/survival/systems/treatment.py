"""Treating wounds and illness."""

import math
from collections.abc import Iterable, Mapping

from tallytale import Module, Refused, Sentence, Turn
from tallytale.worlds.survival.content.sheets import ItemSheet, Treatment
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.state.base import shift
from tallytale.worlds.survival.state.people import Wound
from tallytale.worlds.survival.systems import (
    camps,
    checks,
    clock,
    cues,
    items,
    outsiders,
    persons,
    supplies,
    whereabouts,
)
from tallytale.worlds.survival.systems.base import Deed, Reported, Who, member, tally
from tallytale.worlds.survival.systems.wounds import HEALING, ease_bleeding, named, severity, staunch, wound, wounds_of
from tallytale.worlds.survival.words import tr

_TREATING_MINUTES = 15

_CURBING = ("clean", "medicine")


def at_hand(game: Survival) -> list[ItemSheet]:
    """The things within reach that treat something."""
    sheets = (game.content.items.called(key) for holder in items.within_reach(game) for key in holder)
    return list({sheet.id: sheet for sheet in sheets if sheet and sheet.treats}.values())


def is_dressing(sheet: ItemSheet) -> bool:
    return bool(sheet.treats) and sheet.treats not in _CURBING


def _by_need(held: Mapping[str, Wound], how: str) -> list[str]:
    """The keys of some wounds, with the one that a treatment would do most for first."""

    def need(key: str) -> tuple[bool, bool, bool, int]:
        each = held[key]
        is_for_it = each.infected if how in _CURBING else each.bleeds
        return each.illness, not is_for_it, each.treated, HEALING[severity(each)]

    return sorted(held, key=need)


def treat(
    game: Survival, turn: Turn, patient: Member, how: str, carer: Member, parts: Iterable[str], *, cures: bool = True
) -> None:
    """Treat the wounds of some parts. A dressing stops bleeding, and cleaning and medicine curb infection.

    Treatment that `cures` ends an infection at once, and its medicine ends an illness.
    """
    rules = game.content.tuning.wounds
    held, dresses = wounds_of(patient), how not in _CURBING
    for key in parts:
        held[key].treated, held[key].infected = True, held[key].infected and (dresses or not cures)
        if dresses:
            staunch(patient, held[key])
    if dresses and patient is game:
        ease_bleeding(game)
    elif not dresses:
        shift(patient.status, infection=-rules.curbed)
        shift(patient.body, immune_load=-rules.curbed * (how == "medicine"))
    if how == "medicine" and patient is game and cures:
        game.status.illness = ""
    checks.train(game, checks.learn(game, carer, "medicine", turn), rules.treating_exp)
    tally(turn, "treat")


class Treated(Reported):
    """Someone's wounds were treated, or only that of a `part`. A `count` of the `item` is used up.

    With no `part`, it is the wounds that the story names, and one dressing covers one of them.
    With no `by`, the player did it, but medicine is taken by the patient.
    """

    wire = Module(many=True)
    subject = ("who", "part")
    manner = "how"

    how: Treatment
    who: persons.Someone = None
    by: persons.APerson | None = None
    part: Sentence = ""
    item: Sentence = ""
    count: supplies.Quantity = 1

    @classmethod
    def offered(cls, view: Survival) -> bool:
        """Taught while someone is hurt or ill."""
        is_ill = view.status.bleeding or view.status.infection or view.status.illness
        outside = (sheet.conditions for sheet in view.trackers.people.values())
        return bool(is_ill or any(map(wounds_of, view.members.values())) or any(outside))

    @outsiders.too
    def apply(self, game: Survival, turn: Turn) -> None:
        patient, sheet = member(game, self.who), game.content.items.called(self.item)
        carer = patient if self.how == "medicine" and not self.by else member(game, self.by)
        if carer is game and whereabouts.is_outside(patient):
            whereabouts.meet(game, turn, patient)
        if self.item and not (sheet and sheet.kind == "tool"):
            holders = (each for each in (carer, patient) if supplies.held_as(game, each.bag, self.item))
            supplies.spend_all(game, turn, next(holders, carer), {self.item: self.count})
            items.relieve(game, patient, self.item, self.count)
        if self.part and self.how != "medicine" and not wounds_of(patient):
            # What is dressed was hurt, though nothing has said so.
            wound(game, turn, patient, self.part[:40], "light")
        parts = self._parts(patient, turn, is_used_up=bool(self.item) and not (sheet and sheet.kind == "tool"))
        treat(game, turn, patient, self.how, carer, parts, cures=False)
        if sheet and sheet.treats and sheet.treats in _CURBING and self.how not in _CURBING:
            # A salve does its own work under a dressing.
            treat(game, turn, patient, sheet.treats, carer, parts, cures=False)

    def _parts(self, patient: Member, turn: Turn, *, is_used_up: bool) -> list[str]:
        if listed := named(patient, self.part):
            return listed
        keys = _by_need(wounds_of(patient), self.how)
        if self.how == "medicine":
            return keys
        keys = [key for key in keys if cues.names_part(turn, key)] or keys
        return keys[: math.ceil(self.count)] if is_used_up and self.how not in _CURBING else keys


class Treat(Deed):
    """Use a medical item on the wound of a `part`, by default the one that needs it most. Medicine treats them all."""

    told_by = ("treated",)

    item: items.AnItem
    who: Who = None
    part: Sentence = ""

    def do(self, game: Survival, turn: Turn) -> None:
        sheet, patient = game.content.items.called(self.item.id), member(game, self.who)
        if sheet is None or sheet.treats is None:
            raise Refused(tr("refused.not_medicine", name=self.item.name))
        if self.who:
            camps.require_here(game, self.who.name, camps.where(game, patient))
        held = wounds_of(patient)
        meant = {key: held[key] for key in named(patient, self.part)} if self.part else held
        if self.part and not meant:
            raise Refused(tr("refused.no_wound", part=self.part[:40]))
        parts = list(held) if sheet.treats == "medicine" else _by_need(meant, sheet.treats)[:1]
        items.take(game, items.within_reach(game), self.item.id, 1)
        items.relieve(game, patient, sheet.id, 1)
        treat(game, turn, patient, sheet.treats, game, parts)
        clock.spend(game, turn, _TREATING_MINUTES, "idle")


COMMANDS = (Treated, Treat)
