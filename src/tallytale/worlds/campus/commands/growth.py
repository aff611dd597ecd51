"""Experience. A hundred make a point, a level takes more each time, and the rest carries over."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from pydantic import ConfigDict, Field

from tallytale import Act, Button, Command, Json, Module, Pick, Refused, Text, Turn, Whole
from tallytale.worlds.campus.commands.clock import spend
from tallytale.worlds.campus.content.rows import Place
from tallytale.worlds.campus.inventions.skills import abilities, ability_for
from tallytale.worlds.campus.picks import AnAttribute, ASubject
from tallytale.worlds.campus.state import BASE, Campus, Player
from tallytale.worlds.campus.words import tr

PER_POINT = 100
_MOST_DESKS, _DEAREST_LEVEL = 6, 5

Amount = Annotated[Whole, Field(ge=0, le=100_000)]


def earn(game: Campus, turn: Turn, key: str, amount: int) -> None:
    """Experience from a rule, in a subject, a skill or the `BASE`. The reply's own for the same is then a repeat."""
    _add(game.player, key, amount)
    # A told turn holds more than its steps, and the rest of it may deserve a level's experience too.
    if key != BASE or (turn.command and not turn.passages):
        turn.did(Exp.action, _called(game, turn, key))


def level_cost(level: int) -> int:
    """The experience that it takes to rise from a level."""
    return PER_POINT * min(max(level, 1), _DEAREST_LEVEL)


def _add(player: Player, key: str, amount: int) -> None:
    if key == BASE:
        player.exp += amount
        while player.exp >= level_cost(player.level):
            player.exp -= level_cost(player.level)
            player.level += 1
            player.free_points += 1
        return
    points, exp = (player.subjects, player.subject_exp) if key in player.subjects else (player.skills, player.skill_exp)
    gained, exp[key] = divmod(exp.get(key, 0) + amount, PER_POINT)
    points[key] = min(points.get(key, 0) + gained, 100)


def study(game: Campus, turn: Turn, keys: Sequence[str], minutes: int) -> None:
    """The experience of some minutes at a desk, shared among these subjects or skills."""
    an_hour = turn.dice.roll(20, tr("dice.focus")) + game.aptitude // 2
    for key in keys:
        earn(game, turn, key, an_hour * minutes // 60 // len(keys))
    earn(game, turn, BASE, game.content.tuning.study_level_exp * minutes // 60)


def can_study(game: Campus) -> bool:
    return has_desk(game.content.places[game.player.location])


def has_desk(place: Place) -> bool:
    return place.home or "work" in place.kinds


class Exp(Command):
    """Experience. A hundred make a point. A level takes 100 for each so far, up to 500, and gives a point to spend.

    A name that is no subject or skill is a new skill.
    """

    model_config = ConfigDict(extra="forbid")
    wire = Module(split=True)

    base: Amount = 0
    subjects: dict[str, Amount] = Field(default_factory=dict)
    skills: dict[str, Amount] = Field(default_factory=dict)

    @classmethod
    def act(cls, written: Mapping[str, Json], game: Campus, turn: Turn) -> Act:
        named = (name for each in written.values() if isinstance(each, dict) for name in each)
        return Act(cls.action, _called(game, turn, Pick(abilities, tr("kinds.skill")).id_of(next(named, BASE), game)))

    def apply(self, game: Campus, turn: Turn) -> None:
        _add(game.player, BASE, self.base)
        for kind, amounts in (("subject", self.subjects), ("skill", self.skills)):
            for name, amount in amounts.items():
                try:
                    key = ability_for(name, game, turn).id
                except Refused as refusal:
                    turn.note(tr("notes.exp_left_out", reason=refusal.text))
                    continue
                if (meant := "subject" if key in game.player.subjects else "skill") != kind:
                    turn.repair(tr("notes.counted_as", name=name, kind=tr(f"kinds.{meant}")))
                _add(game.player, key, amount)


class Study(Command):
    """An hour at a desk earns a d20 and half the player's aptitude in the subject."""

    wire = Button(narrated=True)
    told_by = ("steps",)

    subject: ASubject

    def apply(self, game: Campus, turn: Turn) -> None:
        if not can_study(game):
            desks = [place.name for place in game.content.places.values() if has_desk(place)]
            raise Refused(tr("refused.no_desk", places=Text.join(desks[:_MOST_DESKS])))
        study(game, turn, [self.subject.id], 60)
        spend(game, turn, hours=1)


class Improve(Command):
    """Spend a level's point on an attribute."""

    button_only = "It is the player's choice on their own sheet, and no act in the story."

    attribute: AnAttribute

    def apply(self, game: Campus, turn: Turn) -> None:
        if game.player.attributes.setdefault(self.attribute.id, 0) == 100:
            raise Refused(tr("refused.at_best", name=self.attribute.name))
        game.player.free_points -= 1
        game.player.attributes[self.attribute.id] += 1


def _called(game: Campus, turn: Turn, key: str) -> str:
    """What a note about experience calls a subject or skill."""
    known = game.content.abilities.get(key)
    return known.name.to(turn.lang) if known else key


COMMANDS = (Exp, Study, Improve)
