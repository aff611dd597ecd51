"""A live panel for any JSON: one group for each object at the top, and one for the rest."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from tallytale import Json, Text
from tallytale.panels import Facts, Panel, Row
from tallytale.worlds.freeform.wording import describes_values, is_described, name_in, shown, tr

_MOST_ROWS = 200
_MOST_GROUPS = 40
_LONGEST_KEY = 200


def panels(state: Json) -> Iterator[Panel]:
    members, tab = state if isinstance(state, dict) else {"": state}, tr("panel.state")
    groups = dict(islice(((key, item) for key, item in members.items() if isinstance(item, dict)), _MOST_GROUPS))
    loose, words_too = {key: item for key, item in members.items() if key not in groups}, describes_values(state)
    if loose or not groups:
        yield Facts(title=tr("panel.variables"), tab=tab, rows=_table(loose, words_too), empty=tr("panel.no_state"))
    for key, group in groups.items():
        yield Facts(title=Text.of(key), tab=tab, rows=_table(group, words_too), empty=tr("panel.nothing"))


def _table(members: dict[str, Json], words_too: bool) -> list[Row]:
    rows = (row for key, value in members.items() for row in _rows(_label(key), value, words_too))
    first = [make() for make in islice(rows, _MOST_ROWS)]
    more = sum(1 for _ in rows)
    return [*first, Row(label=tr("panel.more", count=more))] if more else first


def _rows(label: str, value: Json, words_too: bool) -> Iterator[Callable[[], Row]]:
    """A function to make each row, since most rows of a large state are only counted."""
    value, meaning = value if is_described(value, words_too=words_too) else (value, "")
    if isinstance(value, dict) and value:
        for key, item in value.items():
            yield from _rows(f"{label} › {_label(key)}", item, words_too)
    elif isinstance(value, list) and any(isinstance(item, dict) for item in value):
        yield from (partial(_item_row, label, place, item) for place, item in enumerate(value, 1))
    else:
        yield lambda: Row(label=Text.of(label), value=shown(value), detail=shown(meaning) if meaning else None)


def _item_row(label: str, place: int, item: Json) -> Row:
    named = name_in(item)
    rest = {key: each for key, each in item.items() if key != named} if named else item
    name = shown(item[named], 40) if named else place
    return Row(label=Text.join((label, name), " › "), key=f"{label}/{place}", value=shown(rest))


def _label(key: str) -> str:
    return key if len(key) <= _LONGEST_KEY else key[:_LONGEST_KEY] + "…"
