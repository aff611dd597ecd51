"""Children: their stages, their needs, and their attachment."""

import math
from typing import Annotated

from tallytale import Command, Flag, Lacking, Module, Pick, Sentence, Turn
from tallytale.worlds.survival.content.tuning import Stage
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.base import shift
from tallytale.worlds.survival.state.people import Child, Companion, Skill
from tallytale.worlds.survival.systems import checks, clock, hunger, items, pantry
from tallytale.worlds.survival.systems.base import Deed, Entry, Hour, entries, key_in
from tallytale.worlds.survival.words import tr

STAGES: tuple[tuple[Stage, int], ...] = (
    ("newborn", 10),
    ("infant", 30),
    ("toddler", 90),
    ("child", 210),
    ("youth", 360),
)
JOINS_AT = 365
FEEDS_EVERY, NEGLECT = 4, 8
STARVING = 2
MOST_FEEDINGS = 3

_HUNGRY = 50

AChild = Annotated[Entry, Pick(lambda game: entries(name for name, _ in young(game)), tr("kinds.child"))]


def young(game: Survival) -> list[tuple[str, Child]]:
    return [(name, child) for name, child in game.children.items() if not child.grown]


def stage(game: Survival, child: Child) -> Stage:
    return next((name for name, last in STAGES if game.system.day - child.born <= last), "adult")


def is_nursed(game: Survival, child: Child) -> bool:
    return stage(game, child) in ("newborn", "infant")


def feed(game: Survival, turn: Turn, child: Child) -> None:
    """Feed a child. Newborns and infants are nursed, and older ones eat from the stores."""
    if not is_nursed(game, child):
        if not (meals := pantry.larder(game, items.within_reach(game))):
            raise Lacking(tr("refused.no_food"))
        items.use(game, turn, items.within_reach(game), meals[0][0], 1)
    child.fullness, child.water, child.unfed = 100, 100, 0
    shift(child, attachment=int(child.feedings < MOST_FEEDINGS))
    child.feedings += 1


def hourly(game: Survival, turn: Turn, hour: Hour) -> None:
    for name, child in young(game):
        now, nursed = stage(game, child), is_nursed(game, child)
        hunger.child_grows_hungry(game, child, now, nursed=nursed)
        due = child.unfed >= FEEDS_EVERY if nursed else child.fullness <= _HUNGRY
        if (
            due
            and child.minded
            and child.parent in game.companions
            and (nursed or pantry.larder(game, items.within_reach(game)))
        ):
            feed(game, turn, child)
        # One who is weaned needs nothing until they are hungry, so neglect counts from then.
        neglected = child.unfed - (0 if nursed else math.ceil((100 - _HUNGRY) / game.content.tuning.family.hunger[now]))
        if neglected > 0 and neglected % NEGLECT == 0:
            shift(child, attachment=-2)
        starving = child.unfed >= NEGLECT if now == "newborn" else not (child.fullness and child.water)
        shift(child, int(not game.system.losses), 100, health=-STARVING if starving else 1)
        if not child.health:
            del game.children[name]
            turn.tell(tr("notes.child_died", name=name))


def midnight(game: Survival, turn: Turn) -> None:
    """Run each child's day: chores and lessons for the older ones, and a place in the party at 365 days."""
    for name, child in young(game):
        child.feedings, child.comforted, now = 0, False, stage(game, child)
        if now in ("child", "youth"):
            if found := items.for_role(game, "child_finds" if now == "child" else "youth_finds"):
                items.receive(game, turn, found, 1 if now == "child" else 2)
            taught = turn.dice.choose(game.skills or ["foraging"], "lesson", name, game.system.day)
            key = key_in(child.skills, taught, game.content.skills) or game.content.skills.shown(taught).to(turn.lang)
            checks.train(game, child.skills.setdefault(key, Skill()), game.content.tuning.family.learning)
        if not child.line or now != stage(game, child.model_copy(update={"born": child.born + 1})):
            child.line = tr(f"stage_line.{now}").to(turn.lang)
        if game.system.day - child.born >= JOINS_AT:
            bond = {tr("story.family_bond").to(turn.lang): Skill(level=max(int(child.attachment) // 10, 1))}
            game.companions[name] = Companion(skills=child.skills | bond, relationship=tr("story.kin").to(turn.lang))
            child.grown, child.skills = True, {}


def bereave(game: Survival, carer: str) -> None:
    for _, child in young(game):
        shift(child, attachment=-10 * (child.parent == carer))


def comfort(child: Child) -> None:
    shift(child, attachment=int(not child.comforted))
    child.comforted = True


class Nurtured(Command):
    """A child was fed or comforted, or has a new one-line status. `minded` says whether the other parent feeds it."""

    wire = Module(many=True)

    name: AChild
    fed: Flag = False
    comforted: Flag = False
    minded: Flag | None = None
    status: Sentence = ""

    @classmethod
    def offered(cls, view: Survival) -> bool:
        """Taught while there is a child."""
        return bool(young(view))

    def apply(self, game: Survival, turn: Turn) -> None:
        child = game.children[self.name.id]
        if self.fed:
            feed(game, turn, child)
        if self.comforted:
            comfort(child)
        if self.minded is not None:
            child.minded = self.minded
        child.line = " ".join(self.status.split())[:80] or child.line


class Nurture(Deed):
    """Feed and comfort a child: +1 attachment a feeding, three a day at most, and +1 a day for comfort."""

    told_by = ("nurtured",)

    name: AChild

    def do(self, game: Survival, turn: Turn) -> None:
        feed(game, turn, game.children[self.name.id])
        comfort(game.children[self.name.id])
        clock.spend(game, turn, 20, "idle")


class Mind(Deed):
    """Say whether the other parent does the feeding."""

    told_by = ("nurtured",)

    name: AChild
    minded: Flag

    def do(self, game: Survival, turn: Turn) -> None:
        game.children[self.name.id].minded = self.minded


COMMANDS = (Nurtured, Nurture, Mind)
