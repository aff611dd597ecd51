"""Where everyone is. Being in the scene beats an errand, which beats the schedule."""

import re
from datetime import datetime

from tallytale import Turn
from tallytale.worlds.campus.data import CAST, PLACES, SCHEDULE
from tallytale.worlds.campus.state import Campus, Npc

_WET = re.compile(r"rain|storm|snow|drizzle|shower|雨|雪", re.IGNORECASE)
_SATURDAY = 5


def period(time: datetime) -> str:
    day = SCHEDULE.weekend if time.weekday() >= _SATURDAY else SCHEDULE.school_day
    return day[max(hour for hour in day if hour <= time.hour)]


def settle(game: Campus, turn: Turn) -> None:
    """End the moods and errands whose time is up, and put everyone in their place."""
    for npc in game.npcs.values():
        if npc.mood_until and npc.mood_until <= game.time:
            npc.mood, npc.mood_reason, npc.mood_until = "neutral", "", None
        if npc.errand and npc.errand.until <= game.time:
            npc.errand = None
        if npc.is_alive:
            npc.location = game.player.location
        elif npc.errand:
            npc.location = npc.errand.place
        else:
            npc.location = turn.dice.draw(_weights(game, npc), npc.id, game.time.date().isoformat(), game.time.hour)


def here(game: Campus) -> list[str]:
    """The names of those with the player. Everyone has a `home`, and it is not the player's."""
    place = game.player.location
    return [name for name, npc in game.npcs.items() if npc.is_alive or (npc.location == place and place != "home")]


def _weights(game: Campus, npc: Npc) -> dict[str, float]:
    now = period(game.time)
    weights = dict((CAST[npc.id].haunts if npc.id in CAST else {}).get(now) or SCHEDULE.usual[now])
    if now in SCHEDULE.fixed:
        return weights
    drawn_to = SCHEDULE.moods.get(npc.mood, frozenset())
    if drawn_to and not any(drawn_to & PLACES[place].kinds for place in weights):
        weights[next(place.id for place in PLACES.values() if drawn_to & place.kinds)] = 1
    for place in weights:
        if drawn_to & PLACES[place].kinds:
            weights[place] *= SCHEDULE.mood_pull
        if "outdoors" in PLACES[place].kinds and _WET.search(game.world_state.weather):
            weights[place] *= SCHEDULE.rain_outdoors
    return weights
