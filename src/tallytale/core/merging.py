"""A three-way merge of JSON values."""

from collections import Counter

from tallytale.core.values import ABSENT, Json, add, is_number, show, unchanged


def merged(base: Json, changed: Json, newer: Json) -> Json:
    """Returns `newer` with the change from `base` to `changed` made to it too. Any of the three may be `ABSENT`.

    Numbers move by the difference, and lists gain and lose the same items. Where two changes cannot both stand, the
    one in `newer` does.
    """
    if _same(base, changed) or _same(changed, newer):
        return newer
    if _same(base, newer):
        return changed
    sides = base, changed, newer
    if all(isinstance(side, dict) for side in sides):
        members = ((key, merged(*(side.get(key, ABSENT) for side in sides))) for key in {**newer, **changed})
        return {key: value for key, value in members if value is not ABSENT}
    if all(isinstance(side, list) for side in sides):
        return _merged_lists(base, changed, newer)
    if all(map(is_number, sides)):
        return add(newer, add(changed, -base))
    return newer


def _same(first: Json, second: Json) -> bool:
    return first is second if first is ABSENT or second is ABSENT else unchanged(first, second)


def _merged_lists(base: list[Json], changed: list[Json], newer: list[Json]) -> list[Json]:
    if len(base) == len(changed) == len(newer):
        return [merged(*sides) for sides in zip(base, changed, newer, strict=True)]
    before, after = Counter(map(show, base)), Counter(map(show, changed))
    lost, gained = before - after, after - before
    kept = [item for item in newer if not _taken(lost, item)]
    return kept + [item for item in changed if _taken(gained, item)]


def _taken(counts: Counter[str], item: Json) -> bool:
    """Takes one of the item from the counts, and says whether there was one."""
    key = show(item)
    counts[key] -= 1
    return counts[key] >= 0
