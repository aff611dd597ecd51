"""Fits what the state editor once did to a state that an earlier correction has since changed."""

from copy import deepcopy

from tallytale.core import paths
from tallytale.core.correction import Fix, put
from tallytale.core.merging import merged
from tallytale.core.values import ABSENT, Json, StatePath


def refitted(fixes: list[Fix], before: Json, after: Json, state: Json) -> tuple[Json, list[Fix]]:
    """The state for the fixes to begin with, and those that are still to make. They once led from `before` to `after`.

    A row that has gone comes back whole, if a value in it was set. An entry of a list is followed to its new place.
    """
    fitted, rest = deepcopy(state), list[Fix]()
    for fix in fixes:
        holder = _changed_holder(fix.keys, before, state)
        is_gone = paths.read(state, fix.keys) is ABSENT and paths.read(before, fix.keys) is not ABSENT
        if holder is not None and paths.read(state, holder) is not ABSENT:
            fitted = put(fitted, holder, merged(*(paths.read(each, holder) for each in (before, state, after))))
        elif fix.op != "remove" or not is_gone:
            fitted = fitted if holder is None else put(fitted, holder, paths.read(before, holder))
            rest.append(fix)
    return fitted, rest


def _changed_holder(path: StatePath, before: Json, state: Json) -> StatePath | None:
    """On the way to a value: the first row that has gone, or the first list that is no longer the same."""
    for holder in (path[:length] for length in range(len(path))):
        old, new = paths.read(before, holder), paths.read(state, holder)
        if old != new and (new is ABSENT or isinstance(old, list)):
            return holder
    return None
