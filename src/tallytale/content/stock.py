"""Laying a setting's files over its world's stock."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from tallytale.content.rows import id_of, is_table
from tallytale.core.values import ABSENT, Json, equal


def over_stock(own: Mapping[str, Json], stock: Mapping[str, Json], without: Mapping[str, Collection[str]]) -> Json:
    """The files of both together, less the stock's rows that are in `without`, by table.

    A table has the setting's rows first, so each keeps its place in its file. One with the id of a stock row changes
    only the fields that it gives. Elsewhere objects merge key by key, and any other value replaces the stock's.
    """
    return {key: _merged(key, own.get(key), stock.get(key), without) for key in {**own, **stock}}


def _merged(name: str, own: Json, stock: Json, without: Mapping[str, Collection[str]]) -> Json:
    if is_table(stock) and isinstance(own, list | None):
        usual = {id_of(row): row for row in stock if id_of(row) not in without.get(name, ())}
        given = {id_of(row) for row in own or ()}
        rows = [usual.get(id_of(row), {}) | row if id_of(row) else row for row in own or ()]
        return [*rows, *(row for key, row in usual.items() if key not in given)]
    if isinstance(stock, dict) and isinstance(own, dict | None) and stock.keys() != {"en", "zh"}:
        return over_stock(own or {}, stock, without)
    return stock if own is None else own


@dataclass
class Lifting:
    """The reverse of `over_stock`: finds what a setting must say for a file to come out as it is wanted.

    `without` gathers the stock's rows that are gone, by table, and `stuck` the paths of its other values that are
    gone, which no setting can leave out.
    """

    without: dict[str, list[str]] = field(default_factory=dict)
    stuck: list[tuple[str, ...]] = field(default_factory=list)

    def own(self, path: tuple[str, ...], wanted: Json, stock: Json, before: Json) -> Json:
        """What differs from the stock, or None. What the setting gave `before` stays, as a row that pins an order."""
        if is_table(stock) and isinstance(wanted, list):
            return self._rows(path[-1], wanted, stock, before) or None
        if isinstance(stock, dict) and isinstance(wanted, dict) and stock.keys() != {"en", "zh"}:
            had = before if isinstance(before, dict) else {}
            self.stuck += [(*path, key) for key in stock if stock[key] is not None and wanted.get(key) is None]
            found = {key: self.own((*path, key), each, stock.get(key), had.get(key)) for key, each in wanted.items()}
            return {key: each for key, each in found.items() if each is not None} or None
        return None if before is None and equal(wanted, stock) else wanted

    def _rows(self, table: str, wanted: list[Json], stock: list[Json], before: Json) -> list[Json]:
        usual = {key: row for row in stock if (key := id_of(row))}
        pinned = set(map(id_of, before)) if isinstance(before, list) else set()
        kept = set(map(id_of, wanted))
        self.without[table] = [key for key in usual if key not in kept]
        rows = []
        for row in wanted:
            if (key := id_of(row)) not in usual:
                rows.append(row)
                continue
            changed = {name: each for name, each in row.items() if not equal(each, usual[key].get(name, ABSENT))}
            if changed or key in pinned:
                rows.append({"id": key} | changed)
        return rows
