"""What a part of a setting is told of the stock, and of the parts that are written."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from tallytale.content.rows import id_of, is_table, tables_in
from tallytale.core.values import Json, show
from tallytale.lang.text import Text
from tallytale.play.authoring.drafting.kind import Data


def stock_lines(
    stock: Data, written: Data, wanted: Collection[str], values: Mapping[str, Sequence[str]]
) -> Iterator[Text]:
    """A line for each wanted table of the stock, whose rows have the names that the written files gave them.

    `values` has, for a table, the fields to show after each name.
    """
    tables = {table: rows for table, (_, rows) in tables_in(stock).items()}
    renamed = {
        (table, id_of(row)): row["name"]
        for table, (_, rows) in tables_in(written).items()
        for row in rows
        if id_of(row) and isinstance(row.get("name"), str)
    }
    names = {(table, row["id"]): row["name"] for table, rows in tables.items() for row in rows if "name" in row}
    names |= renamed
    # A row with no name, such as a recipe, has that of the first row with its id.
    borrowed = {key: name for (_, key), name in reversed(names.items())}
    for table in (each for each in tables if each in wanted):
        listed = []
        for row in tables[table]:
            name = names.get((table, row["id"]), borrowed.get(row["id"], ""))
            listed.append(Text.join((_named(row["id"], name), _values(row, values.get(table, ()))), ""))
        yield Text.join((f"{table}:", Text.join(listed)), " ")


def in_each_language(data: Json) -> Text:
    """Plain data as JSON, with each text that it has in two languages given in one."""
    return Text(show(_in(data, "en")), show(_in(data, "zh")))


def written_lines(files: Data, unrepeated: Collection[str]) -> Iterator[str]:
    """Each row and other value of some files, whole but for the files and fields that are `unrepeated`.

    A row of which only the id is left is one of the stock's, and is not listed again.
    """
    for name, data in _less(files, unrepeated).items():
        for key, value in _less(data, unrepeated).items() if isinstance(data, dict) else [("", data)]:
            path = f"{name}.{key}".rstrip(".")
            if not is_table(value):
                if (kept := _less(value, unrepeated)) not in ({}, []):
                    yield f"{path}: {show(kept)}"
            elif rows := [kept for row in value if (kept := _less(row, unrepeated)) != {"id": id_of(row)}]:
                yield f"{path}:"
                yield from (f"  {show(row)}" for row in rows)


def _values(row: Json, fields: Sequence[str]) -> str:
    """Those of some fields that a row has, with no quotation marks, which would double their cost."""
    found = {}
    for field in fields:
        *outer, key = field.split(".")
        holder = row
        for step in outer:
            holder = holder.get(step) or {}
        if key in holder:
            found[key] = holder[key]
    return " " + show(found).replace('"', "") if found else ""


def _less(data: Json, keys: Collection[str]) -> Json:
    return {key: each for key, each in data.items() if key not in keys} if isinstance(data, Mapping) else data


def _named(key: str, name: Json) -> Text:
    """A row's id, and its name where that says more."""
    same = ("", key.replace("_", " "))
    return Text(*(key if each.lower() in same else f"{key} ({each})" for each in (_in(name, "en"), _in(name, "zh"))))


def _in(data: Json, tag: str) -> Json:
    if isinstance(data, dict):
        return data[tag] if data.keys() == {"en", "zh"} else {key: _in(each, tag) for key, each in data.items()}
    return [_in(each, tag) for each in data] if isinstance(data, list) else data
