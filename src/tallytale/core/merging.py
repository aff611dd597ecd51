"""A three-way merge of JSON values."""

from collections.abc import Sequence
from difflib import SequenceMatcher

from tallytale.core import paths
from tallytale.core.values import ABSENT, Json, StatePath, add, is_number, show, unchanged


def merged(base: Json, changed: Json, newer: Json, counts: Sequence[str] = (), path: StatePath = ()) -> Json:
    """Returns `newer` with the change from `base` to `changed` made to it too. Any of the three may be `ABSENT`.

    Numbers move by the difference, and lists gain and lose the same items. Where two changes cannot both stand, the
    one in `newer` does. `counts` are patterns such as `bag.*.count`: such a row is absent when there are none.
    """
    if _same(base, changed):
        return newer
    if _same(base, newer):
        return changed
    sides = base, changed, newer
    if count := _count_in(sides, counts, path):
        had, has, rest = (0 if side is ABSENT else side[count] for side in sides)
        total = add(rest, add(has, -had))
        if total <= 0 or ABSENT in sides:
            return (changed if newer is ABSENT else newer) | {count: total} if total > 0 else ABSENT
    if all(isinstance(side, dict) for side in sides):
        keys = {**newer, **changed, **base}
        members = {key: merged(*_members(sides, key), counts, (*path, key)) for key in keys}
        return {key: value for key, value in members.items() if value is not ABSENT}
    if all(isinstance(side, list) for side in sides):
        return _merged_lists(base, changed, newer)
    if all(map(is_number, sides)):
        return add(newer, add(changed, -base))
    return newer


def differing(old: list[Json], new: list[Json]) -> tuple[list[Json], list[Json]]:
    """Two lists without the items that both begin with, and those that both end with."""
    most = min(len(old), len(new))
    start = next((at for at in range(most) if old[at] != new[at]), most)
    end = next((at for at in range(most - start) if old[-1 - at] != new[-1 - at]), most - start)
    return old[start : len(old) - end], new[start : len(new) - end]


def _members(sides: tuple[Json, Json, Json], key: str) -> tuple[Json, Json, Json]:
    base, changed, newer = (side.get(key, ABSENT) for side in sides)
    return base, changed, newer


def _same(first: Json, second: Json) -> bool:
    return first is second if first is ABSENT or second is ABSENT else unchanged(first, second)


def _count_in(sides: Sequence[Json], counts: Sequence[str], path: StatePath) -> str | None:
    """The key of a row's count, if these are rows that have one."""
    for row, _, key in (pattern.rpartition(".") for pattern in counts):
        rows = (side for side in sides if side is not ABSENT)
        is_a_row = row.endswith("*") and paths.matches(row, path)
        if is_a_row and all(isinstance(each, dict) and is_number(each.get(key)) for each in rows):
            return key
    return None


def _merged_lists(base: list[Json], changed: list[Json], newer: list[Json]) -> list[Json]:
    in_changed, in_newer = _places(base, changed), _places(base, newer)
    slots = [[item] for item in newer]
    for old, place in in_newer.items():
        slots[place] = [merged(base[old], changed[in_changed[old]], newer[place])] if old in in_changed else []
    origins, kept = {place: old for old, place in in_changed.items()}, set(in_newer.values())
    came_too = [item for place, item in enumerate(newer) if place not in kept]
    # What is new goes after the item that it followed, or else where the first of the old ones stands.
    after = min(kept, default=len(newer) if not base else 0) - 1
    added: dict[int, list[Json]] = {}
    for place, item in enumerate(changed):
        if place in origins:
            after = in_newer.get(origins[place], after)
        elif item not in came_too:
            added.setdefault(after, []).append(item)
    return [*added.get(-1, ()), *(item for place, slot in enumerate(slots) for item in (*slot, *added.get(place, ())))]


def _places(old: list[Json], new: list[Json]) -> dict[int, int]:
    """Where each item that is still in a list now stands. It may have been altered, as a message is when it is read."""
    found: dict[int, int] = {}
    for step, first, end, start, stop in SequenceMatcher(None, [*map(show, old)], [*map(show, new)]).get_opcodes():
        free = start
        for place in range(first, end) if step in ("equal", "replace") else ():
            match = next((at for at in range(free, stop) if _is_alike(old[place], new[at])), None)
            if match is not None:
                found[place], free = match, match + 1
    return found


def _is_alike(old: Json, new: Json) -> bool:
    if isinstance(old, dict) and isinstance(new, dict) and old:
        return 4 * sum(new.get(key, ABSENT) == value for key, value in old.items()) >= 3 * len(old)
    return bool(old == new) or (is_number(old) and is_number(new))
