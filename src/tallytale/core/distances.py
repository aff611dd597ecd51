"""The shortest ways across a map."""

import heapq
from collections.abc import Mapping


def distances(paths: Mapping[str, Mapping[str, int]], starts: Mapping[str, int]) -> dict[str, int]:
    """How far each place is, given how far the `starts` are. A path may be listed at either end, and goes both ways."""
    found: dict[str, int] = {}
    frontier = sorted((length, place) for place, length in starts.items())
    while frontier:
        length, place = heapq.heappop(frontier)
        if place not in found:
            found[place] = length
            inward = {other: ways[place] for other, ways in paths.items() if place in ways}
            for other, step in {**paths.get(place, {}), **inward}.items():
                heapq.heappush(frontier, (length + step, other))
    return found
