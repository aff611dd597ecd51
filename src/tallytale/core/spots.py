"""A place in a state that can be found again in a later one, although the lists on the way to it have moved."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from tallytale.core.values import Json


@dataclass(frozen=True)
class _Entry:
    """An entry of a list, known by its own texts. It is the `nth` that has them, from 0."""

    texts: tuple[tuple[str, str], ...]
    nth: int


Spot = tuple[str | _Entry, ...]


def spots_of(text: str, state: Json, above: Spot = ()) -> Iterator[Spot]:
    """Each place at which a state holds exactly this text."""
    if isinstance(state, dict):
        for key, value in state.items():
            yield from spots_of(text, value, (*above, key))
    elif isinstance(state, list):
        for entry, value in zip(_entries(state), state, strict=True):
            yield from spots_of(text, value, (*above, entry))
    elif state == text:
        yield above


def found_in(state: Json, spot: Spot) -> tuple[Json, str | int] | None:
    """The object or list that has the spot in this state, and the spot's key in it."""
    holder: Json = None
    key: str | int = ""
    for step in spot:
        if isinstance(step, str) and isinstance(state, dict) and step in state:
            holder, key = state, step
        elif isinstance(step, _Entry) and isinstance(state, list) and step in (entries := _entries(state)):
            holder, key = state, entries.index(step)
        else:
            return None
        state = holder[key]
    return holder, key


def reworded(state: Json, wordings: Mapping[Spot, tuple[str, str]]) -> Json:
    """Changes `state` in place: each spot that still holds its old text gets the new."""
    places = [(found_in(state, spot), texts) for spot, texts in wordings.items()]
    for place, (old, new) in places:
        if place and place[0][place[1]] == old:
            place[0][place[1]] = new
    return state


def _entries(items: list[Json]) -> list[_Entry]:
    counts: dict[tuple[tuple[str, str], ...], int] = {}
    found = []
    for item in items:
        members = item.items() if isinstance(item, dict) else [("", item)]
        texts = tuple(sorted((key, value) for key, value in members if isinstance(value, str)))
        counts[texts] = counts.get(texts, -1) + 1
        found.append(_Entry(texts, counts[texts]))
    return found
