"""Positions on the map for the places that give none."""

import math
from collections.abc import Collection, Mapping

from tallytale import distances
from tallytale.worlds.survival.content.sheets import Place

Position = tuple[float, float]

_BOTTOM = (50.0, 100.0)
_FEWEST_COLUMNS = 3
# The room that a spot and its label take.
_WIDTH, _HEIGHT = 16, 8
_ANYWHERE = [(float(across), float(down)) for across in range(8, 93, 4) for down in range(4, 97, 4)]


def laid_out(places: Mapping[str, Place], start: str) -> dict[str, Position]:
    """Each place's own position, or else the free cell of a grid that is nearest to its neighbours."""
    found = {key: place.at for key, place in places.items() if place.at}
    free = _grid(len(places))
    for position in found.values():
        free.remove(_nearest(free, position))
    hours = distances({key: place.paths for key, place in places.items()}, {start: 0})
    for key in sorted((each for each in places if each not in found), key=lambda each: hours.get(each, math.inf)):
        near = [at for other, at in found.items() if other in places[key].paths or key in places[other].paths]
        across, down = zip(*near or [_BOTTOM], strict=True)
        found[key] = _nearest(free, (sum(across) / len(across), sum(down) / len(down)))
        free.remove(found[key])
    return found


def beside(neighbour: Position, taken: Collection[Position]) -> Position:
    """The nearest position to a neighbour that is clear of all others, or on a full map the clearest."""

    def room(at: Position) -> float:
        return min(1, *(max(abs(at[0] - each[0]) / _WIDTH, abs(at[1] - each[1]) / _HEIGHT) for each in taken))

    nearest = sorted(_ANYWHERE, key=lambda at: math.dist(at, neighbour))
    return next((at for at in nearest if _is_clear(at, taken)), None) or max(nearest, key=room)


def _is_clear(at: Position, taken: Collection[Position]) -> bool:
    return all(abs(at[0] - each[0]) >= _WIDTH or abs(at[1] - each[1]) >= _HEIGHT for each in taken)


def _grid(count: int) -> list[Position]:
    """At least that many cells. Labels are wide, so there are more rows than columns."""
    columns = max(round(math.sqrt(count / 1.5)), _FEWEST_COLUMNS)
    rows = math.ceil(count / columns) + 1
    return [
        (round(100 * (column + 0.5) / columns, 1), round(100 * (row + 0.5) / rows, 1))
        for row in range(rows)
        for column in range(columns)
    ]


def _nearest(cells: list[Position], position: Position) -> Position:
    return min(cells, key=lambda cell: math.dist(cell, position))
