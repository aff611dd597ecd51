"""Experience. A hundred make a level or a point, and the rest carries over."""

from typing import Annotated

from pydantic import ConfigDict, Field

from tallytale import Button, Command, Module, Refused, Text, Turn, Whole, find, resolve
from tallytale.worlds.campus.commands.clock import spend
from tallytale.worlds.campus.data import things, tr
from tallytale.worlds.campus.picks import AnAttribute, ASubject
from tallytale.worlds.campus.state import Campus, Player

PER_POINT = 100

Amount = Annotated[Whole, Field(ge=0, le=100_000)]


def gain_levels(player: Player, amount: int) -> None:
    levels, player.exp = divmod(player.exp + amount, PER_POINT)
    player.level += levels
    player.free_points += levels


def train(points: dict[str, int], exp: dict[str, int], name: str, amount: int, kind: Text) -> None:
    key = resolve(name, things(*points), kind).id
    gained, exp[key] = divmod(exp.get(key, 0) + amount, PER_POINT)
    points[key] += gained


def can_study(game: Campus) -> bool:
    return bool(game.content.places[game.player.location].kinds & {"work", "home"})


class Exp(Command):
    """Experience. A hundred make a level or a point, and the rest carries over. A level gives a point to spend."""

    model_config = ConfigDict(extra="forbid")
    wire = Module()

    base: Amount = 0
    subjects: dict[str, Amount] = Field(default_factory=dict)
    skills: dict[str, Amount] = Field(default_factory=dict)

    def apply(self, game: Campus, turn: Turn) -> None:
        player = game.player
        if turn.command and _experience(player) != _experience(turn.began.player):
            turn.note(tr("notes.exp_counted"))
            return
        gain_levels(player, self.base)
        unknown = []
        for kind, amounts in (("subject", self.subjects), ("skill", self.skills)):
            for name, amount in amounts.items():
                try:
                    _learn(player, turn, kind, name, amount)
                except Refused as refusal:
                    unknown.append(refusal)
        if unknown and not self.base and len(unknown) == len(self.subjects) + len(self.skills):
            raise unknown[0]
        for each in unknown:
            turn.note(tr("notes.exp_left_out", reason=each.text))


def _experience(player: Player) -> tuple[object, ...]:
    return player.level, player.exp, player.subject_exp, player.skill_exp


def _learn(player: Player, turn: Turn, kind: str, name: str, amount: int) -> None:
    """Train a subject or a skill. No name is both, so one under the wrong head has a single meaning."""
    books = {"subject": (player.subjects, player.subject_exp), "skill": (player.skills, player.skill_exp)}
    meant = next((each for each, (points, _) in books.items() if find(name, things(*points))), kind)
    if meant != kind:
        turn.repair(tr("notes.counted_as", name=name, kind=tr(f"kinds.{meant}")))
    train(*books[meant], name, amount, tr(f"kinds.{meant}"))


class Study(Command):
    """An hour at a desk earns a d20 and half the player's IQ in the subject."""

    wire = Button(narrated=True)

    subject: ASubject

    def apply(self, game: Campus, turn: Turn) -> None:
        if not can_study(game):
            raise Refused(tr("refused.no_desk"))
        player = game.player
        earned = turn.dice.roll(20, tr("dice.focus")) + player.attributes["iq"] // 2
        train(player.subjects, player.subject_exp, self.subject.id, earned, tr("kinds.subject"))
        gain_levels(player, game.content.tuning.study_level_exp)
        spend(game, turn, hours=1)


class Improve(Command):
    """Spend a level's point on an attribute."""

    attribute: AnAttribute

    def apply(self, game: Campus, turn: Turn) -> None:
        if game.player.attributes[self.attribute.id] == 100:
            raise Refused(tr("refused.at_best", name=self.attribute.name))
        game.player.free_points -= 1
        game.player.attributes[self.attribute.id] += 1


COMMANDS = (Exp, Study, Improve)
