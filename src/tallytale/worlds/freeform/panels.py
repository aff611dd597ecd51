"""A live panel for any JSON: one group for each object at the top, and one for the rest."""

import json
from collections.abc import Iterator
from itertools import islice

from tallytale import Catalog, Json, Text
from tallytale.panels import Facts, Panel, Row

tr = Catalog(__file__)

_MOST_ROWS = 200
_MOST_GROUPS = 40
_LONGEST_VALUE = 400


def panels(state: Json) -> Iterator[Panel]:
    members = state if isinstance(state, dict) else {"": state}
    groups = dict(islice(((key, item) for key, item in members.items() if isinstance(item, dict)), _MOST_GROUPS))
    loose = {key: item for key, item in members.items() if key not in groups}
    if loose or not groups:
        yield Facts(title=tr("panel.variables"), tab=tr("panel.state"), rows=_table(loose), empty=tr("panel.no_state"))
    for key, group in groups.items():
        yield Facts(title=Text.of(key), tab=tr("panel.state"), rows=_table(group), empty=tr("panel.nothing"))


def _table(members: dict[str, Json]) -> list[Row]:
    rows = _rows(members, "")
    shown = list(islice(rows, _MOST_ROWS))
    more = sum(1 for _ in rows)
    return [*shown, Row(label=tr("panel.more", count=more))] if more else shown


def _rows(members: dict[str, Json], prefix: str) -> Iterator[Row]:
    for key, value in members.items():
        label = f"{prefix}{key}"
        match value:
            case dict() if value:
                yield from _rows(value, f"{label} › ")
            case [int() | float() as number, str(meaning)]:
                yield Row(label=Text.of(label), value=shown(number), detail=shown(meaning))
            case _:
                yield Row(label=Text.of(label), value=shown(value))


def shown(value: Json, length: int = _LONGEST_VALUE) -> Text:
    if isinstance(value, bool):
        return tr("panel.is_true" if value else "panel.is_false")
    if value in (None, [], {}):
        return Text.of("—")
    if isinstance(value, list) and not any(isinstance(item, dict | list) for item in value):
        text = Text.join(shown(item) for item in value)
    else:
        text = Text.of(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False))
    return text if len(text.en) <= length else Text(text.en[:length] + "…", text.zh[:length] + "…")
