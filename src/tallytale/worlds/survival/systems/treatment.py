"""Treating wounds and illness."""

from tallytale import Module, Refused, Sentence, Turn
from tallytale.worlds.survival.content.sheets import Treatment
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.state.base import shift
from tallytale.worlds.survival.systems import checks, clock, items, outsiders, persons, supplies, whereabouts
from tallytale.worlds.survival.systems.base import Deed, Reported, Who, member, tally
from tallytale.worlds.survival.systems.wounds import named, staunch, wound, wounds_of
from tallytale.worlds.survival.words import tr

_TREATING_MINUTES = 15

_CURBING = ("clean", "medicine")


def treat(
    game: Survival, turn: Turn, patient: Member, how: str, carer: Member, part: str = "", *, cures: bool = True
) -> None:
    """Treat a patient. A dressing stops bleeding, and cleaning and medicine curb infection.

    Treatment that `cures` ends an infection at once, and its medicine ends an illness.
    """
    rules = game.content.tuning.wounds
    held, is_dressing = wounds_of(patient), how not in _CURBING
    for key in named(patient, part) or list(held):
        held[key].treated, held[key].infected = True, held[key].infected and (is_dressing or not cures)
        if is_dressing:
            staunch(patient, held[key])
    if is_dressing:
        staunch(patient)
    else:
        shift(patient.status, infection=-rules.curbed)
        shift(patient.body, immune_load=-rules.curbed * (how == "medicine"))
    if how == "medicine" and patient is game and cures:
        game.status.illness = ""
    checks.train(game, checks.learn(game, carer, "medicine", turn), rules.treating_exp)
    tally(turn, "treat")


class Treated(Reported):
    """Someone's wounds were treated, or only that of a `part`. A `count` of the `item` is used up.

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
        treat(game, turn, patient, self.how, carer, self.part, cures=False)
        if sheet and sheet.treats and sheet.treats in _CURBING and self.how not in _CURBING:
            # A salve does its own work under a dressing.
            treat(game, turn, patient, sheet.treats, carer, self.part, cures=False)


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
        items.relieve(game, member(game, self.who), sheet.id, 1)
        treat(game, turn, member(game, self.who), sheet.treats, game)
        clock.spend(game, turn, _TREATING_MINUTES, "idle")


COMMANDS = (Treated, Treat)
