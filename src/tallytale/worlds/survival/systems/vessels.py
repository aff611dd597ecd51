"""Drink that is poured from a flask or bottle that the books hold under the drink's name."""

from tallytale import Turn, mentioned
from tallytale.worlds.survival import lexicon
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.systems import guesses, supplies
from tallytale.worlds.survival.systems.base import entries
from tallytale.worlds.survival.words import tr

_VESSEL = lexicon.pattern("portions.vessel")
_A_CUP = 0.25


def pour(game: Survival, turn: Turn, person: Member, drink: str, count: float, drinkers: int) -> None:
    """Lower the vessel of a drink that is not itself held: by a count below one, or else by a cup each. It is kept."""
    if supplies.named(game, turn, person, drink) or game.content.items.called(drink) is game.content.plain_drink:
        return
    empty = tr("story.emptied").to(turn.lang)
    for holder in supplies.reach(game, turn, person):
        for key, item in holder.items():
            is_vessel = any(map(_VESSEL.search, guesses.heads(key)))
            if is_vessel and item.count == 1 and item.description != empty and mentioned(entries([drink]), key):
                gone = round(item.used + (count if count < 1 else max(count, drinkers) * _A_CUP), 2)
                item.used, item.description = (gone, item.description) if gone < 1 else (0, empty)
                return
