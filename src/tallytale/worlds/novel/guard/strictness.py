"""The button that relaxes the guard."""

from tallytale import Command, Turn
from tallytale.worlds.novel.state import Novel, Strictness


class SetGuard(Command):
    """`actions` lets the narrator describe what the player does, and `off` checks nothing."""

    button_only = "It is a setting, and no act in the story."

    level: Strictness

    def apply(self, game: Novel, turn: Turn) -> None:
        game.guard, turn.off_story = self.level, True
