"""The setting's encounters. Each waits at its place, and happens once, when the player explores there."""

from tallytale import Signal, Turn, mentioned, resolve
from tallytale.worlds.survival.content.plot import Encounter
from tallytale.worlds.survival.content.sheets import Place
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.systems import camps, items, whereabouts, wounds
from tallytale.worlds.survival.systems.base import SignalCommand, entries, is_narrated
from tallytale.worlds.survival.words import tr

_MOST_FORETOLD = 2


def waiting_at(game: Survival, place: str) -> Encounter | None:
    """The next encounter at a place whose time has come."""
    met, here = game.system.encounters, camps.place_of(game, place).id
    unmet = (each for each in game.content.encounters if each.id not in met and each.place in (None, here))
    return next((each for each in unmet if each.from_day <= game.system.day and each.once_met in (None, *met)), None)


def within_reach(game: Survival, turn: Turn) -> dict[str, tuple[Place, Encounter]]:
    """The encounters that the narrator is told of, by id: those here, and at the places that the player names."""
    places = (camps.here(game), *mentioned(game.content.places.values(), turn.words)[:_MOST_FORETOLD])
    return {each.id: (place, each) for place in reversed(places) if (each := waiting_at(game, place.id))}


def come_about(game: Survival, turn: Turn) -> None:
    """Bring about one encounter, if the player has explored where it waits.

    A narrator who was told of it has woven it in or left it for later, so the rules add nothing to that story.
    """
    deeds = SurvivalScratch.of(turn).deeds
    explored = (place for deed, place, _ in deeds if deed == "explore")
    waiting = (waiting_at(game, place) for place in explored if whereabouts.has_been_at(game, turn, place))
    if not game.alive or (encounter := next(filter(None, waiting), None)) is None:
        return
    sheets = (game.content.items.called(thing) for deed, thing, _ in deeds if deed == "gather")
    found = {sheet.id for sheet in sheets if sheet} & {*encounter.gives}
    if is_narrated(turn) and not turn.compact:
        if found and found == {*encounter.gives} and game.system.encounters == turn.began.system.encounters:
            # It was told, and only the signal is missing.
            _count(game, encounter)
        return
    if found:
        # The story has just told of such a find, so this one waits for another search.
        return
    _count(game, encounter)
    turn.tell(encounter.text)
    for name, count in encounter.gives.items():
        items.receive(game, turn, name, count)
    if encounter.wound:
        wounds.fight(game, turn, game, encounter.wound, tr("story.leg").to(turn.lang))


def _count(game: Survival, encounter: Encounter) -> None:
    if encounter.id not in game.system.encounters:
        game.system.encounters.append(encounter.id)
        game.system.points += encounter.points


class EncounterSignal(SignalCommand):
    """The id of an encounter that the story has told. Its things and wounds are booked as the story has them."""

    action = "encounter"
    wire = Signal(("遭遇",))

    @classmethod
    def offered(cls, view: Survival) -> bool:
        """Taught only beside an encounter that is within reach."""
        return False

    def read(self, text: str, game: Survival, turn: Turn) -> None:
        told = resolve(text, entries(each.id for each in game.content.encounters), tr("kinds.encounter"))
        _count(game, next(each for each in game.content.encounters if each.id == told.id))


COMMANDS = (EncounterSignal,)
