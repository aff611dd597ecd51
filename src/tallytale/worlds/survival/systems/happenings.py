"""The setting's encounters. Each waits at its place, and happens once, when the player explores there."""

from tallytale import Turn
from tallytale.worlds.survival.content.plot import Encounter
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.systems import camps, items, whereabouts, wounds
from tallytale.worlds.survival.words import tr


def waiting_at(game: Survival, place: str) -> Encounter | None:
    """The next encounter at a place whose time has come."""
    met, here = game.system.encounters, camps.place_of(game, place).id
    unmet = (each for each in game.content.encounters if each.id not in met and each.place in (None, here))
    return next((each for each in unmet if each.from_day <= game.system.day and each.once_met in (None, *met)), None)


def come_about(game: Survival, turn: Turn) -> None:
    """Tell of one encounter, if the player has explored where it waits."""
    explored = (place for deed, place, _ in SurvivalScratch.of(turn).deeds if deed == "explore")
    waiting = (waiting_at(game, place) for place in explored if whereabouts.has_been_at(game, turn, place))
    if not game.alive or (encounter := next(filter(None, waiting), None)) is None:
        return
    found = (game.content.items.called(thing) for deed, thing, _ in SurvivalScratch.of(turn).deeds if deed == "gather")
    if any(sheet and sheet.id in encounter.gives for sheet in found):
        # The story has just told of such a find, so this one waits for another search.
        return
    game.system.encounters.append(encounter.id)
    game.system.points += encounter.points
    turn.tell(encounter.text)
    for name, count in encounter.gives.items():
        items.receive(game, turn, name, count)
    if encounter.wound:
        wounds.fight(game, turn, game, encounter.wound, tr("story.leg").to(turn.lang))
