"""Field types for commands. They repair what has one meaning, log it, and refuse the rest."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any, get_args

from pydantic import BeforeValidator, Field, GetCoreSchemaHandler, StringConstraints, ValidationInfo
from pydantic.fields import FieldInfo
from pydantic_core import CoreSchema, PydanticCustomError, core_schema

from tallytale.core import names
from tallytale.core.errors import Refused
from tallytale.core.values import Json, is_number, is_usable, parse_number
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text, clip

if TYPE_CHECKING:
    from tallytale.core.turn import Turn


@dataclass(frozen=True)
class Scope:
    """The validation context of a command. With `textual`, every value came as text, so that is no slip."""

    game: Any
    turn: "Turn"
    textual: bool = False


class Also:
    """Other names for a field on the wire: `Annotated[Count, Also("quantity", "数量")]`."""

    def __init__(self, *spellings: str) -> None:
        self.spellings = spellings


@dataclass(frozen=True)
class Pick:
    """Marks a field that names one of the things that exist now: `Annotated[Place, Pick(places, kind)]`.

    The command receives the thing itself, and the bookkeeper's schema lists the names. `kind` is the noun for
    messages, such as "place on the map". With `otherwise` the schema takes any text, and that function is given each
    name that is not among the options, with the state and the turn. It returns a thing, or None to refuse the name.
    """

    options: Callable[[Any], Iterable[names.Named]]
    kind: Text
    otherwise: Callable[[str, Any, "Turn"], names.Named | None] | None = None

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.with_info_plain_validator_function(self._resolve)

    def id_of(self, name: str, game: Any) -> str:
        """The id of the thing that a name means, or the name itself if it means none."""
        try:
            return names.resolve(name, self.options(game), self.kind).id
        except Refused:
            return clip(name)

    def _resolve(self, name: Json, info: ValidationInfo) -> names.Named:
        if not isinstance(name, str):
            raise PydanticCustomError("string_type", "must be text")
        assert isinstance(info.context, Scope)
        options = list(self.options(info.context.game))
        thing = names.find(name, options)
        if thing is None and self.otherwise:
            thing = self.otherwise(name, info.context.game, info.context.turn)
        if thing is None:
            thing = names.resolve(name, options, self.kind)
            info.context.turn.repair(tr("repair.read_as", wrote=clip(name), meant=thing.name))
        return thing


def pick_of(field: FieldInfo) -> Pick | None:
    """A field's `Pick`, also if the field is optional."""
    inner = (mark for option in get_args(field.annotation) for mark in getattr(option, "__metadata__", ()))
    return next((mark for mark in (*field.metadata, *inner) if isinstance(mark, Pick)), None)


@dataclass(frozen=True)
class Told:
    """Marks a field of a `Report` that may hold only the things or the sums of money that the story names.

    For a tiny model the story's words must also bear out the `deed`, which is a key of `lang/deeds.yaml`.
    """

    deed: str


def _log_quoted(text: str, info: ValidationInfo) -> None:
    if isinstance(info.context, Scope) and not info.context.textual:
        info.context.turn.repair(tr("repair.quoted_value", value=clip(text)))


def _number(value: Json, info: ValidationInfo) -> int | float:
    number = parse_number(value) if isinstance(value, str) else value
    if not is_number(number) or not is_usable(number):
        raise PydanticCustomError("float_type", "must be a number")
    if isinstance(value, str):
        _log_quoted(value, info)
    return int(number) if number == int(number) else number


def _flag(value: Json, info: ValidationInfo) -> bool:
    if isinstance(value, str) and value.strip().lower() in ("true", "false"):
        _log_quoted(value, info)
        return value.strip().lower() == "true"
    if not isinstance(value, bool):
        raise PydanticCustomError("bool_type", "must be true or false")
    return value


def _names(value: Json) -> Json:
    return [name for name in re.split(r"[,，、]", value) if name.strip()] if isinstance(value, str) else value


Number = Annotated[float, BeforeValidator(_number)]
Whole = Annotated[int, BeforeValidator(_number)]
Count = Annotated[Whole, Field(ge=1, le=1_000_000)]
Flag = Annotated[bool, BeforeValidator(_flag)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=80)]
Sentence = Annotated[str, StringConstraints(strip_whitespace=True, max_length=2000)]
Names = Annotated[list[Name], BeforeValidator(_names)]
"""A list of names, or one text with commas between them."""
