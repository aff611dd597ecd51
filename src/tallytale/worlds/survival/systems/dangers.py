"""What is costing the player health, and what they died of."""

from tallytale import Turn
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Danger, Survival

TOO_COLD, TOO_HOT = 35, 39.5

_FEVERISH_INFECTION = 50


def is_ill(game: Survival) -> bool:
    return bool(game.status.illness) or game.status.infection > _FEVERISH_INFECTION


def harms(game: Survival) -> dict[Danger, float]:
    """The health that an hour costs the player as they are now, by its cause, with the worst first."""
    body, harm = game.body, game.content.tuning.body.harm
    costs: dict[Danger, float] = {
        "thirst": harm.thirst * (not body.water),
        "hunger": harm.hunger * (not body.fullness),
        "wasting": harm.wasting * (not body.fat),
        "scurvy": harm.scurvy * (not body.vitamins),
        "cold": harm.cold * (body.temperature < TOO_COLD),
        "heat": harm.heat * (body.temperature > TOO_HOT),
        "illness": harm.illness * is_ill(game),
        "despair": harm.despair * (not game.mind.spirit),
        "bleeding": game.content.tuning.wounds.bleeding_harm * game.status.bleeding,
    }
    return {cause: cost for cause, cost in sorted(costs.items(), key=lambda each: -each[1]) if cost}


def note_death(game: Survival, *causes: Danger) -> None:
    """Keep what has just killed the player, before the rest of the turn changes their numbers."""
    if not (game.alive or game.system.died_of):
        game.system.died_of = list(causes)


def settle(game: Survival, turn: Turn) -> None:
    """Give a cause to a death that no hour brought. One who was corrected back to life has none."""
    if game.alive:
        game.system.died_of = []
    elif turn.began.alive:
        is_struck = "" in SurvivalScratch.of(turn).hurt_told or not harms(game)
        note_death(game, *(("wounds",) if is_struck else harms(game)))
