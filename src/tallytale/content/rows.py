"""The types that a setting's files are declared with.

A table is a list of rows that each have an `id`. It is named for its file, or for its key at the top of a file.
"""

import difflib
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    StringConstraints,
    ValidationInfo,
)
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, PydanticCustomError, core_schema

from tallytale.core.values import Json
from tallytale.lang.text import Text


@dataclass(frozen=True)
class _Worded:
    """Reads plain text, which serves both languages, or `{en: ..., zh: ...}`."""

    longest: int

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        written = core_schema.plain_serializer_function_ser_schema(self._write)
        return core_schema.no_info_plain_validator_function(self._read, serialization=written)

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        return {"type": "string", "maxLength": self.longest, "format": "words"}

    def _read(self, given: Any) -> Text:
        if isinstance(given, dict) and given and given.keys() <= {"en", "zh"}:
            english, chinese = given.get("en", given.get("zh")), given.get("zh", given.get("en"))
        elif isinstance(given, Text):
            english, chinese = given.en, given.zh
        else:
            english = chinese = given
        if not all(type(each) in (str, int) for each in (english, chinese)):
            raise PydanticCustomError("words_type", "must be text")
        text = Text(str(english).strip(), str(chinese).strip())
        if max(len(text.en), len(text.zh)) > self.longest:
            raise PydanticCustomError("string_too_long", "is too long", {"max_length": self.longest})
        return text

    def _write(self, text: Text) -> Json:
        return text.en if text.en == text.zh else {"en": text.en, "zh": text.zh}


Phrase = Annotated[Text, _Worded(400)]
"""A name or a sentence or two: plain text, or `{en: ..., zh: ...}`."""
Paragraph = Annotated[Text, _Worded(4000)]
"""As `Phrase`, for longer text."""
Id = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=80)]


class Fixed(BaseModel):
    """Base class for a part of the content, which no rule changes. A field's docstring explains it to authors."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True, use_attribute_docstrings=True
    )


class Listed(Fixed):
    """Base class for a table's row that the story can name."""

    id: Id
    name: Annotated[Text, _Worded(80)]
    aliases: Annotated[Sequence[Id], Field(max_length=60)] = ()


@dataclass
class Referring:
    """The validation context of rows. It gathers their references, and checks them if it has the tables' `ids`."""

    ids: Mapping[str, Collection[str]] | None = None
    found: list[tuple[tuple[str, ...], str]] = field(default_factory=list)


class Ref:
    """Marks text that is the id of a row in one of some tables, or one of `also`: `Annotated[str, Ref("places")]`.

    That one declaration gives the check, the editor's list to pick from, and what keeps an invention in use.
    """

    def __init__(self, *tables: str, also: Sequence[str] = ()) -> None:
        self.tables, self.also = tables, tuple(also)

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.with_info_after_validator_function(self._check, handler(source))

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        return handler(schema) | {"tables": list(self.tables), **({"also": list(self.also)} if self.also else {})}

    def _check(self, wanted: str, info: ValidationInfo) -> str:
        if not isinstance(context := info.context, Referring) or wanted in self.also:
            return wanted
        context.found.append((self.tables, wanted))
        if context.ids is None or any(wanted in context.ids.get(table, ()) for table in self.tables):
            return wanted
        raise unknown_id(self.tables, wanted, [*self.also, *(i for t in self.tables for i in context.ids.get(t, ()))])


def unknown_id(tables: Sequence[str], wanted: str, known: Sequence[str]) -> PydanticCustomError:
    near = difflib.get_close_matches(wanted[:80], known[:500], n=1)
    details = {"tables": " / ".join(tables), "id": wanted[:80], "near": near[0] if near else ""}
    return PydanticCustomError("misspelt_id" if near else "unknown_id", "{id} is not an id in {tables}", details)


def is_table(data: Json) -> bool:
    """Whether plain data is a list with some rows that have ids."""
    return isinstance(data, list) and any(id_of(row) for row in data)


def id_of(row: Json) -> str | None:
    """The id of a row that is plain data, if it has one."""
    return found if isinstance(row, dict) and isinstance(found := row.get("id"), str) else None


def tables_in(files: Mapping[str, Json]) -> dict[str, tuple[tuple[str, ...], list[Json]]]:
    """Each table of some files' plain data, by its name: the path to it, and its rows."""
    found: dict[str, tuple[tuple[str, ...], list[Json]]] = {}
    for name, data in files.items():
        if isinstance(data, dict):
            found |= {key: ((name, key), rows) for key, rows in data.items() if is_table(rows) and key not in found}
        elif is_table(data):
            found[name] = ((name,), data)
    return found
