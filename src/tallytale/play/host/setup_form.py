"""A world's new-game options: as a form for a client to draw, and as checked values."""

from collections.abc import Mapping
from typing import Any, Literal, get_args, get_origin

from pydantic import ValidationError
from pydantic.fields import FieldInfo

from tallytale.core.character import Character, CharacterCard
from tallytale.core.errors import Refused, TallytaleError
from tallytale.core.forms import Option
from tallytale.core.receipt import Record
from tallytale.core.setup import Setup
from tallytale.core.turn import Turn
from tallytale.core.validation import explain
from tallytale.core.values import Json, storable
from tallytale.core.vault import File
from tallytale.core.world import World
from tallytale.formats.datafiles import parse_data
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text

Kind = Literal["line", "text", "choice", "flag", "number", "characters", "file", "secret", "data", "settled", "setting"]

_LONGEST_LINE = 200
_KINDS: dict[Any, Kind] = {
    bool: "flag",
    int: "number",
    list[Character]: "characters",
    list[Character] | None: "characters",
    CharacterCard | None: "file",
}


class FormField(Record):
    """One field of a new-game form.

    A `data` field is typed as YAML or JSON, `characters` are picked or written, and a `file` is imported. One that is
    `settled` takes no value, and its hint says why. A `setting` is one of those in the player's library.
    """

    name: str
    kind: Kind
    label: Text
    hint: Text | None
    options: list[Option]
    default: Any


def form_of(world: World[Any]) -> list[FormField]:
    fields = []
    for name, field in world.setup.model_fields.items():
        if not field.repr:
            continue
        values = get_args(field.annotation) if get_origin(field.annotation) is Literal else ()
        kind: Kind = "setting" if world.settings and name == "setting" else _kind_of(field)
        fields.append(
            FormField(
                name=name,
                kind=kind,
                label=world.catalog.get(f"setup.{name}.label")
                or (tr("setting.label") if kind == "setting" else Text.of(name)),
                hint=world.catalog.get(f"setup.{name}.hint"),
                options=[
                    Option(value=value, label=world.catalog.get(f"setup.{name}.options.{value}") or Text.of(value))
                    for value in values
                ],
                default=_default_of(field, kind),
            )
        )
    return fields


def form_now(turn: Turn) -> list[FormField]:
    """The form for a game that would begin with this turn."""
    settled = turn.world.setup.settled(turn)
    return [
        field.model_copy(update={"kind": "settled", "hint": settled[field.name]}) if field.name in settled else field
        for field in form_of(turn.world)
    ]


def _kind_of(field: FieldInfo) -> Kind:
    if get_args(File)[1] in field.metadata:
        return "file"
    if field.exclude:
        return "secret"
    if get_origin(field.annotation) is Literal:
        return "choice"
    if field.annotation is not str:
        return _KINDS.get(field.annotation, "data")
    is_short = any(0 < (getattr(mark, "max_length", 0) or 0) <= _LONGEST_LINE for mark in field.metadata)
    return "line" if is_short else "text"


def _default_of(field: FieldInfo, kind: Kind) -> Json:
    if isinstance(field.default, str | int):
        return field.default
    return [] if kind == "characters" else ""


def read_setup(world: World[Any], given: Mapping[str, Json]) -> Setup:
    values = dict(given)
    for field in form_of(world):
        if field.kind == "file" and not values.get(field.name):
            values.pop(field.name, None)
        if field.kind == "data" and isinstance(values.get(field.name), str):
            try:
                documents = parse_data(values.pop(field.name))
            except TallytaleError as error:
                raise Refused(tr("file.problem", path=field.label, problem=error.text)) from None
            if documents:
                values[field.name] = documents[0] if len(documents) == 1 else documents
    try:
        return world.setup.model_validate(storable(values))
    except ValidationError as error:
        secret = any(field.exclude for field in world.setup.model_fields.values())
        raise Refused(explain(error, quote=not secret)) from None
