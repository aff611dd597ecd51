"""What follows from a map that leaves things out: its paths, its picture, and where people spend the day."""

from collections.abc import Mapping
from functools import partial
from math import ceil, dist

from tallytale import distances
from tallytale.worlds.campus.content.fields import Period
from tallytale.worlds.campus.content.rows import Place

ACROSS_SCHOOL, INTO_TOWN = 3, 10
_COLUMNS = (17, 50, 83)
# The share of a row's height that must lie between two spots.
_CLEAR = 0.85


def joined_paths(places: Mapping[str, Place], hub: str) -> dict[str, dict[str, int]]:
    """The places' paths, and one to the hub from each part of the map that has no way there."""
    paths = {key: dict(place.paths) for key, place in places.items()}
    reached = set(distances(paths, {hub: 0}))
    for key, place in places.items():
        if key not in reached:
            reached.update(distances(paths, {key: 0}))
            paths[key][hub] = INTO_TOWN if place.town else ACROSS_SCHOOL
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


def extended(
    positions: Mapping[str, tuple[float, float]], places: Mapping[str, Place]
) -> dict[str, tuple[float, float]]:
    """A picture with the places that it lacks, each in the free spot nearest to its neighbour.

    When no spot is free, rows are added below. The picture is drawn taller, so what was there keeps its arrangement.
    """
    found, rows = dict(positions), ceil(len(positions) / len(_COLUMNS))
    height, width = 100 / rows, _COLUMNS[1] - _COLUMNS[0]

    def spots(row: int) -> list[tuple[float, float]]:
        return [(x, (row + 0.5) * height) for x in _COLUMNS]

    def is_free(spot: tuple[float, float]) -> bool:
        return all(abs(spot[0] - x) >= width or abs(spot[1] - y) >= _CLEAR * height for x, y in positions.values())

    free = [spot for row in range(rows) for spot in spots(row) if is_free(spot)]
    for key in (key for key in places if key not in positions):
        if not free:
            free, rows = spots(rows), rows + 1
        near = next((found[other] for other in places[key].paths if other in found), free[0])
        found[key] = min(free, key=partial(dist, near))
        free.remove(found[key])
    scale = ceil(len(positions) / len(_COLUMNS)) / rows
    return {key: (x, y * scale) for key, (x, y) in found.items()}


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
