"""Having a child is a choice in a panel, and nothing of it is narrated. Then come pregnancy and birth."""

from typing import Literal

from tallytale import Flag, Refused, Signal, Turn
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.state.base import shift
from tallytale.worlds.survival.state.people import Child, Pregnancy
from tallytale.worlds.survival.systems import checks, companions, dangers, effects, scenes, wounds
from tallytale.worlds.survival.systems.base import ACompanion, Deed, Hour, SignalCommand, between, chance, who_in
from tallytale.worlds.survival.words import tr

LIKELY_FROM, DUE_BY = 55, 60
BIRTH_COSTS = {"critical_success": 10, "success": 20, "failure": 35, "critical_failure": 50}
BIRTH_WOUNDS = {"critical_success": "light", "success": "light", "failure": "moderate", "critical_failure": "severe"}
STILLBIRTH = 0.3
WARNS_AT, EASED_BY_REST = 50, 5
FRAIL_DAYS, FRAILTY = 30, 1.5


def expecting(game: Survival) -> list[tuple[str, Member, Pregnancy]]:
    return [
        (name, person, pregnancy) for name, person in game.members.items() if (pregnancy := person.physiology.pregnancy)
    ]


def hourly(game: Survival, turn: Turn, hour: Hour) -> None:
    """Raise each pregnancy's risk for an hour's hardships, and take 5 off for each period of rest."""
    rules = game.content.tuning.family
    for name, person, pregnancy in expecting(game):
        before, frail = pregnancy.risk, game.system.day <= person.physiology.frail_until
        hardships = sum(effect.hardship for effect in effects.holding(game, person)) * game.system.losses
        shift(pregnancy, risk=hardships * rules.hardship * (FRAILTY if frail else 1))
        pregnancy.rested += hour.doing(name) in ("rest", "sleep")
        if pregnancy.rested >= rules.rest_hours:
            pregnancy.rested = 0
            shift(pregnancy, risk=-EASED_BY_REST)
        if before < WARNS_AT <= pregnancy.risk:
            turn.tell(tr("notes.at_risk", name=name or game.name))


def midnight(game: Survival, turn: Turn) -> None:
    for name, person, pregnancy in expecting(game):
        days = game.system.day - pregnancy.since
        if (
            chance(turn, (days - LIKELY_FROM + 1) / (DUE_BY - LIKELY_FROM + 1), "birth", name, game.system.day)
            if days >= LIKELY_FROM
            else False
        ):
            give_birth(game, turn, name, person, pregnancy)
        else:
            _chance_loss(game, turn, name, person, pregnancy)


def give_birth(game: Survival, turn: Turn, name: str, person: Member, pregnancy: Pregnancy) -> None:
    """End a pregnancy in a birth. Its dice follow from the day, so how the hours were split changes nothing."""
    today = game.system.day
    die = between(turn, (1, 100), "labour", name, today)
    outcome = checks.judge(game, die, die + checks.bonus(game, person, "endurance", "medicine"), 70)
    person.physiology.pregnancy = None
    _hurt(game, turn, person, BIRTH_COSTS[outcome], BIRTH_WOUNDS[outcome])
    if outcome == "critical_failure" and game.system.losses and chance(turn, STILLBIRTH, "newborn", name, today):
        _grieve(game, turn, name or pregnancy.partner, "stillbirth")
        return
    taken = {**game.children, **game.companions, **game.missing}
    names = (
        each.to(turn.lang) + (f" {nth}" if nth > 1 else "")
        for nth in range(1, len(taken) + 2)
        for each in game.content.start.children
    )
    baby = next(each for each in names if each not in taken)
    game.children[baby] = Child(
        born=today, mother=name, parent=name or pregnancy.partner, line=tr("stage_line.newborn").to(turn.lang)
    )
    turn.tell(tr("notes.born", name=baby))
    if parent := game.companions.get(name or pregnancy.partner):
        companions.remember(parent, tr("notes.born", name=baby).to(turn.lang))


def _chance_loss(game: Survival, turn: Turn, name: str, person: Member, pregnancy: Pregnancy) -> bool:
    """Roll for a miscarriage, once a day, at 1% for each point of risk over the warning. True if it happens."""
    today = game.system.day
    if not game.system.losses or not chance(turn, max(pregnancy.risk - WARNS_AT, 0) / 100, "loss", name, today):
        return False
    person.physiology.pregnancy, person.physiology.frail_until = None, today + FRAIL_DAYS
    _hurt(game, turn, person, between(turn, (10, 20), "loss health", name, today), "moderate")
    shift(person.status, immunity=-15)
    shift(person.mind, stress=between(turn, (30, 50), "loss stress", name, today))
    _grieve(game, turn, name or pregnancy.partner, "miscarriage")
    return True


def _hurt(game: Survival, turn: Turn, person: Member, health: int, weight: str) -> None:
    """Take health from the player, or wound a companion, who has no health."""
    if person is game:
        shift(game.body, 0, 1e6, health=-health)
        dangers.note_death(game, "childbed")
    else:
        wounds.wound(game, turn, person, tr("story.childbed").to(turn.lang), weight)


def _grieve(game: Survival, turn: Turn, name: str, loss: str) -> None:
    turn.tell(tr(f"notes.{loss}"))
    if companion := game.companions.get(name):
        scenes.queue(companion, tr("story.grief_theme").to(turn.lang), tr("story.grief", name=name).to(turn.lang))
        companions.remember(companion, tr(f"notes.{loss}").to(turn.lang))


def can_pair(game: Survival, name: str) -> bool:
    single = not any(companions.is_partner(game, each) for each in game.companions)
    return (
        single
        and name not in game.children
        and not companions.is_guest(game, name)
        and companions.friendship_level(game.companions[name]) >= game.content.tuning.family.partner_level
    )


def can_conceive(game: Survival, name: str) -> bool:
    return companions.is_partner(game, name) and not expecting(game)


class MiscarriageSignal(SignalCommand):
    """A request. The engine rolls against the risk, once a day, and never if losses are off."""

    action = "miscarriage"
    wire = Signal(("流產結果",))

    @classmethod
    def offered(cls, view: Survival) -> bool:
        """Taught while a pregnancy is at risk."""
        return any(pregnancy.risk >= WARNS_AT for _, _, pregnancy in expecting(view))

    def read(self, text: str, game: Survival, turn: Turn) -> None:
        who = who_in(text, game)[0]
        at_risk = [each for each in expecting(game) if who is None or each[0] == who.id]
        if not any(_chance_loss(game, turn, *each) for each in at_risk[:1]):
            turn.note(tr("notes.no_loss"))


class Pair(Deed):
    """Become partners with an adult companion who is a close enough friend, and no kin."""

    told_by = ("relationship",)

    name: ACompanion

    def do(self, game: Survival, turn: Turn) -> None:
        companions.refuse_guest(game, self.name.id)
        if not can_pair(game, self.name.id):
            raise Refused(tr("refused.kin" if self.name.id in game.children else "refused.not_close"))
        companions.relate(game, self.name.id, tr("story.partner").to(turn.lang))
        companions.remember(game.companions[self.name.id], tr("story.paired", name=game.name).to(turn.lang))


class HaveChild(Deed):
    """Two adult partners decide to have a child. Birth grows likely from day 55, and comes by day 60."""

    button_only = "It is the player's choice alone, and is never narrated."

    name: ACompanion
    carried_by: Literal["player", "partner"] = "partner"

    def do(self, game: Survival, turn: Turn) -> None:
        companions.refuse_guest(game, self.name.id)
        if not can_conceive(game, self.name.id):
            raise Refused(tr("refused.kin" if self.name.id in game.children else "refused.no_child"))
        person = game if self.carried_by == "player" else game.companions[self.name.id]
        person.physiology.pregnancy = Pregnancy(since=game.system.day, partner=self.name.id)


class Losses(Deed):
    """Turn the loss of a pregnancy or a child on or off."""

    button_only = "It is a setting, and no act in the story."

    on: Flag

    def do(self, game: Survival, turn: Turn) -> None:
        game.system.losses = self.on


COMMANDS = (MiscarriageSignal, Pair, HaveChild, Losses)
