"""Turning a setting's plain data into content, or into all that is wrong with it."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from tallytale.content.rows import Fixed, Id, Phrase, Referring, id_of, tables_in
from tallytale.content.words import tr
from tallytale.core.errors import Refused
from tallytale.core.names import suggest
from tallytale.core.setting import Fault, SettingFormat
from tallytale.core.state import Content
from tallytale.core.validation import explain_detail
from tallytale.core.values import Json
from tallytale.lang.text import Text, clip

HEADER = "setting"
MOST_ROWS = 500


class Header(Fixed):
    """What `setting.yaml` holds."""

    world: Id
    """The id of the world whose rules it is for."""
    title: Phrase
    blurb: Phrase = Text.of("")
    without: Mapping[Id, list[Id]] = {}
    """For each table, the ids of the stock's rows that this setting lacks."""


class Faulty(Refused):
    """A setting is wrong, in each of these ways."""

    def __init__(self, faults: list[Fault]) -> None:
        super().__init__(faults[0].problem)
        self.faults = faults


def types_of(form: SettingFormat) -> dict[str, Any]:
    """The type of each file of a setting, the header first."""
    return {HEADER: Header, **form.files}


def built(form: SettingFormat, files: Mapping[str, Json]) -> Content:
    """The content of files that already hold the stock. Raises `Faulty`."""
    typed, faults = validated(form, files)
    if faults:
        raise Faulty(faults)
    content = form.build(typed)
    if faults := list(form.faults(content)):
        raise Faulty(faults)
    return content


def validated(form: SettingFormat, files: Mapping[str, Json]) -> tuple[dict[str, Any], list[Fault]]:
    """Each sound file's contents as its type, and what is wrong with the others."""
    types, tables = types_of(form), tables_in(files)
    ids = {name: {key for row in rows if (key := id_of(row))} for name, (_, rows) in tables.items()}
    faults = [Fault((name,), suggest(tr("fault.stray"), name, types)) for name in files if name not in types]
    faults += [fault for path, rows in tables.values() for fault in _table_faults(path, rows)]
    typed = {}
    for name, kind in types.items():
        if files.get(name) is None:
            faults.append(Fault((name,), tr("fault.missing")))
            continue
        try:
            typed[name] = adapter(kind).validate_python(files[name], context=Referring(ids))
        except ValidationError as error:
            faults += [_fault(name, detail) for detail in error.errors(include_url=False)]
    return typed, faults


@cache
def adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _table_faults(path: tuple[str, ...], rows: list[Json]) -> Iterator[Fault]:
    if len(rows) > MOST_ROWS:
        yield Fault(path, tr("fault.crowded", most=MOST_ROWS))
    seen = set()
    for place, key in enumerate(map(id_of, rows)):
        if key and key in seen:
            yield Fault((*path, place, "id"), tr("fault.twice", id=clip(key)))
        seen.add(key)


def _fault(name: str, detail: Mapping[str, Any]) -> Fault:
    path = [step for step in detail["loc"] if step != "[key]"]
    # The line says which row it is, so the message names only the field.
    field = [step for step in path if isinstance(step, str)][-1:]
    return Fault((name, *path), explain_detail({**detail, "loc": field}, quote=True))
