"""Finding the program that starts a listed game."""

import os
import shutil

from tallytale.worlds.quiz.data import tr
from tallytale.worlds.quiz.state import Game


def command_for(game_id: str, game: Game) -> list[str] | None:
    """A game's command: the parent's own, or one from the usual places. None if it is not on this computer."""
    if game.command:
        return game.command if shutil.which(game.command[0]) else None
    usual = tr.data("content/games.yaml")["usual"].get("browser" if game.url else game_id, [])
    return next(([found] for each in usual if (found := shutil.which(os.path.expandvars(each)))), None)
