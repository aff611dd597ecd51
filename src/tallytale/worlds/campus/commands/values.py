"""Changing one value by its path."""

from collections.abc import Mapping
from typing import Any

from tallytale import Act, Command, Editor, Json, Module, Number, Refused, Turn
from tallytale.worlds.campus.data import tr
from tallytale.worlds.campus.state import Campus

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
_LONGEST_TEXT = 500


class Delta(Command):
    """Add to a number, within its bounds. Level, experience and time cannot be changed this way."""

    wire = Module(pairs=("path", "amount"))

    path: str
    amount: Number

    @classmethod
    def act(cls, written: Mapping[str, Json], game: Campus, turn: Turn) -> Act:
        return Editor(game, turn).act(written.get("path"), written.get("amount"), "amount")

    def apply(self, game: Campus, turn: Turn) -> None:
        editor = Editor(game, turn)
        path = editor.find(self.path)
        editor.delta(path, self.amount)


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
        editor.replace(path, self.value)


COMMANDS = (Delta, Set)
