"""Laying a setting's files over its world's stock."""

from collections.abc import Collection, Mapping

from tallytale.content.rows import id_of, is_table
from tallytale.core.values import Json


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
