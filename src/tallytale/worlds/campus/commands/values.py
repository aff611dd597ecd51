"""Changing one value by its path."""

import re
from collections.abc import Mapping
from typing import Any, Self, get_args

from pydantic import ModelWrapValidatorHandler, PrivateAttr, model_validator

from tallytale import Act, Command, Editor, Json, Module, Number, Refused, Turn, find
from tallytale.worlds.campus.bag import MONEY
from tallytale.worlds.campus.content.fields import Sky
from tallytale.worlds.campus.content.money import total
from tallytale.worlds.campus.inventions.skills import ability_for
from tallytale.worlds.campus.scratch import CampusScratch
from tallytale.worlds.campus.state import Campus
from tallytale.worlds.campus.words import things, tr

WRITABLE = (
    "player.money",
    "player.health",
    "player.attributes.*",
    "player.subjects.*",
    "player.skills.*",
    "player.inventory.*.count",
    "player.currentGoal",
    "player.relationships.hasLover",
    "npcs.*.isAlive",
    "clubs.*.activity",
    "worldState.economy",
    "worldState.weather",
    "relationships.*.*.intimacy",
    "relationships.*.*.trust",
    "relationships.*.*.hostility",
)
_A_SKILL = re.compile(r"/?(?:player|玩家)[./](?:skills|技能)[./]([^./]{1,80})")
_LONGEST_TEXT, _LARGEST = 500, 2**53


class Delta(Command):
    """Add to a number, within its bounds. Level, experience and time cannot be changed this way.

    A list of sums, such as `[1000, -680]`, is added up.
    """

    wire = Module(pairs=("path", "amount"))

    path: str
    amount: Number
    _sums: list[float] = PrivateAttr(default_factory=list)

    @model_validator(mode="wrap")
    @classmethod
    def _added_up(cls, data: Json, handler: ModelWrapValidatorHandler[Self]) -> Self:
        sums = sums_in(data.get("amount")) if isinstance(data, dict) else []
        delta = handler(data | {"amount": total(*sums)} if sums else data)
        delta._sums = sums or [delta.amount]
        return delta

    @classmethod
    def act(cls, written: Mapping[str, Json], game: Campus, turn: Turn) -> Act:
        sums = sums_in(written.get("amount"))
        return Editor(game, turn).act(written.get("path"), total(*sums) if sums else written.get("amount"), "amount")

    def apply(self, game: Campus, turn: Turn) -> None:
        written = self.path
        if skill := _A_SKILL.fullmatch(written):
            key = ability_for(skill[1], game, turn).id
            written = (
                f"/player/skills/{key.replace('~', '~0').replace('/', '~1')}" if key in game.content.skills else written
            )
        editor, scratch = Editor(game, turn), CampusScratch.of(turn)
        path = editor.find(written)
        editor.delta(path, self.amount)
        if path == MONEY:
            scratch.receive(total(*(each for each in self._sums if each > 0)))
        elif path == ("player", "health"):
            scratch.hurt -= sum(each for each in self._sums if each < 0)


def sums_in(written: Json) -> list[float]:
    """The numbers of a list that holds nothing else."""
    read = [Act.number(each) for each in written] if isinstance(written, list) else []
    numbers = [each for each in read if each is not None and abs(each) <= _LARGEST]
    return numbers if len(numbers) == len(read) else []


class Set(Command):
    """Set a text or a flag. Numbers move only by `delta`, so that the engine does the sums."""

    wire = Module(pairs=("path", "value"))

    path: str
    value: Any

    def apply(self, game: Campus, turn: Turn) -> None:
        editor = Editor(game, turn)
        path = editor.find(self.path)
        if not isinstance(editor.get(path), bool | str) or not isinstance(self.value, bool | str):
            raise Refused(tr("refused.set_kind"))
        if len(str(self.value)) > _LONGEST_TEXT:
            raise Refused(tr("refused.set_length", limit=_LONGEST_TEXT))
        sky = find(str(self.value), things(*get_args(Sky))) if path[-1] == "weather" else None
        editor.replace(path, sky.id if sky else self.value)


COMMANDS = (Delta, Set)
