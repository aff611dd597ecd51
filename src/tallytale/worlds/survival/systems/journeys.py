"""People who have set out without the player, and are still on the way when a turn ends."""

from tallytale import Turn
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.people import Journey
from tallytale.worlds.survival.systems import camps, clock, travel, whereabouts
from tallytale.worlds.survival.words import tr


def set_out(game: Survival, turn: Turn, name: str, until: str) -> None:
    """Put someone whom a step took to a place on the way there, if they cannot have arrived.

    With no word of when they arrive, the map says how long it takes.
    """
    person, start = game.companions.get(name) or game.trackers.people.get(name), clock.now(game) - clock.spent(turn)
    before = turn.began.companions.get(name) or turn.began.trackers.people.get(name)
    if person is None or whereabouts.is_nowhere(person.place):
        return
    goal = person.place or game.environment.place
    minutes = clock.minutes_until(until, start) if clock.is_a_time(until) else clock.minutes_in(until)
    if minutes is None and not camps.is_here(game, goal):
        origin = (before and before.place) or whereabouts.set_out_from(game, turn, "")
        minutes = 60 * travel.hours_from(game, camps.place_of(game, origin).id).get(camps.place_of(game, goal).id, 0)
    if minutes and minutes > clock.spent(turn):
        game.system.journeys[name] = Journey(to=goal, arrives=start + minutes)
        person.place = _way_to(turn, goal)


def _way_to(turn: Turn, place: str) -> str:
    return tr("story.on_the_way", place=place).to(turn.lang)


def settle(game: Survival) -> None:
    """End the journeys whose time has come, and those of people whom the story has since put somewhere."""
    for name, journey in list(game.system.journeys.items()):
        person = game.companions.get(name) or game.trackers.people.get(name)
        way = tr("story.on_the_way", place=journey.to)
        if person and person.place in (way.en, way.zh):
            if journey.arrives > clock.now(game):
                continue
            for vehicle in (each for each in game.devices.values() if each.place == person.place):
                vehicle.place = journey.to if vehicle.user == name else vehicle.place
            person.place = journey.to
        del game.system.journeys[name]
