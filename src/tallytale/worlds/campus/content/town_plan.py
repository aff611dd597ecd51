"""What follows from a map that leaves things out: its paths, its picture, and where people spend the day."""

from collections.abc import Mapping
from math import ceil

from tallytale import distances
from tallytale.worlds.campus.content.fields import Period
from tallytale.worlds.campus.content.rows import Place

_ACROSS_SCHOOL, _INTO_TOWN = 3, 10
_COLUMNS = (17, 50, 83)


def joined_paths(places: Mapping[str, Place], hub: str) -> dict[str, dict[str, int]]:
    """The places' paths, and one to the hub from each part of the map that has no way there."""
    paths = {key: dict(place.paths) for key, place in places.items()}
    reached = set(distances(paths, {hub: 0}))
    for key, place in places.items():
        if key not in reached:
            reached.update(distances(paths, {key: 0}))
            paths[key][hub] = _INTO_TOWN if place.town else _ACROSS_SCHOOL
    return paths


def laid_out(places: Mapping[str, Place], walks: Mapping[str, int]) -> dict[str, tuple[float, float]]:
    """Each place's position in percent. Those that give none stand in rows under the others, the nearest first."""
    loose = sorted((key for key, place in places.items() if not place.at), key=lambda k: (places[k].town, walks[k]))
    above, below = (ceil(count / len(_COLUMNS)) for count in (len(places) - len(loose), len(loose)))
    found = {key: (place.at[0], place.at[1] * above / (above + below)) for key, place in places.items() if place.at}
    for nth, key in enumerate(loose):
        row, column = divmod(nth, len(_COLUMNS))
        # Every other row runs backwards, so that neighbours in the order are neighbours in the picture.
        found[key] = (_COLUMNS[-1 - column if row % 2 else column], 100 * (above + row + 0.5) / (above + below))
    return found


def likely_haunts(places: Mapping[str, Place], home: str) -> dict[Period, dict[str, float]]:
    """For each part of the day, the places where a pupil may be, with their weights. Lessons have their own rooms."""
    weights = {key: 3.0 if "social" in place.kinds else 1.0 for key, place in places.items() if key != home}
    school = {key: weight for key, weight in weights.items() if not places[key].town}
    town = {key: weight for key, weight in weights.items() if places[key].town}
    return {
        "night": {home: 1},
        "lessons": {},
        "lunch": school,
        "after_school": weights | {home: 1},
        "evening": town | {home: 1 + 4 * sum(town.values())},
        "day_off": town | {home: 1 + sum(town.values()) / 2},
    }
