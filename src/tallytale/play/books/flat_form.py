"""A world's flat form, cut down to what one story could mean. A tiny model books whatever it is offered."""

import json
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import Any

from pydantic.fields import FieldInfo

from tallytale.core import names
from tallytale.core.calls import Section
from tallytale.core.command import Report, Shape
from tallytale.core.fields import Pick, Scope, Told
from tallytale.core.schema import Schema, field_schema, object_of
from tallytale.core.turn import Turn
from tallytale.core.values import Json, is_number
from tallytale.core.wire import Proposal
from tallytale.lang.catalog import Catalog
from tallytale.lang.text import Lang, Text
from tallytale.play.books.evidence import Evidence


def instructions(catalog: Catalog, values: Mapping[str, Text | float | None]) -> Iterator[Section]:
    """The rules and worked examples that a world keeps for its form, with the `values` of its save filled in."""
    yield Section("rules", catalog.get("prompts.bookkeeper_compact") or "")
    lacking = [f"{{{name}}}" for name, value in values.items() if value is None]
    for example in catalog.examples:
        if any(name in json.dumps(example) for name in lacking):
            continue
        english, chinese = _filled(example["en"], values, "en"), _filled(example["zh"], values, "zh-CN")
        answer = Text(*(json.dumps(each["answer"], ensure_ascii=False) for each in (english, chinese)))
        yield Section("example", Text(english["asked"], chinese["asked"]), "example", answer=answer)


def _filled(data: Json, values: Mapping[str, Text | float | None], lang: Lang) -> Json:
    """The data with each `{name}` filled. One that stands alone for a number becomes that number."""
    if isinstance(data, dict):
        return {key: _filled(each, values, lang) for key, each in data.items()}
    if isinstance(data, list):
        return [_filled(each, values, lang) for each in data]
    if not isinstance(data, str):
        return data
    if data.startswith("{") and is_number(number := values.get(data[1:-1])):
        return number
    return Text.of(data).format(**values).to(lang)


class FlatForm:
    def __init__(self, form: type[Report], view: Any, turn: Turn, story: str, *, strict: bool) -> None:
        self._form, self._view, self._turn, self._story = form, view, turn, story
        retold = turn.retold(view, story)
        told = retold if strict else f"{turn.words}\n{retold}"
        self._evidence = Evidence(told, form.others(view), form.currency(view), strict=strict)
        self._offered: dict[str, list[names.Named]] = {}
        found = {name: self._field(name, field) for name, field in form.model_fields.items()}
        self._fields = {name: schema for name, schema in found.items() if schema and schema.get("maxItems") != 0}

    @property
    def schema(self) -> Schema:
        """The form's JSON schema, without the fields that could only be empty."""
        return object_of(self._fields, self._fields)

    def proposals(self, game: Any, document: Json) -> Iterable[Proposal]:
        """The commands in an answer. Some services ignore a schema, so the answer is held to it here too."""
        report = self._form.parse(document, Scope(game, self._turn))
        kept = {
            name: self._borne_out(name, deed, getattr(report, name))
            for name, field in self._form.model_fields.items()
            if (deed := _deed(field))
        }
        return report.model_copy(update=kept).proposals(game, self._turn)

    def _field(self, name: str, field: FieldInfo) -> Schema | None:
        deed = _deed(field)
        schema = field_schema(field, partial(self._choices, name, deed), complete=True)
        if schema is None or not deed:
            return schema
        if name not in self._offered and not self._evidence.shows(deed):
            return None
        if schema["type"] in ("integer", "number"):
            sums = [each for each in self._evidence.sums() if each <= schema.get("maximum", each)]
            kind = "integer" if all(isinstance(each, int) for each in sums) else "number"
            return {"type": kind, "enum": [0, *sums]} if sums else None
        if self._offered.get(name):
            schema["maxItems"] = min(schema["maxItems"], len(self._offered[name]))
        return schema

    def _choices(self, name: str, deed: str, pick: Pick) -> Schema | None:
        options = list(pick.options(self._view))
        if deed:
            options = self._offered[name] = self._evidence.things(deed, options, self._form.things(self._view))
        else:
            options = names.mentioned(options, f"{self._turn.words}\n{self._story}")
        return pick_schema(options, self._turn)

    def _borne_out(self, name: str, deed: str, value: Any) -> Any:
        if not isinstance(value, list):
            fits = name in self._fields and value in self._fields[name].get("enum", [value])
            return value if fits else self._form.model_fields[name].default
        # An entry's first field is its thing. One that is listed twice counts once.
        things = ((next(iter(dict(each).values())) if isinstance(each, Shape) else each, each) for each in value)
        entries = {thing if isinstance(thing, str) else thing.id: each for thing, each in things}
        written = [names.Thing(key, Text.of(key)) for key in entries]
        offered = self._offered[name] if name in self._offered else self._evidence.things(deed, written)
        return [each for key, each in entries.items() if key in {thing.id for thing in offered}]


def pick_schema(options: Iterable[names.Named], turn: Turn) -> Schema | None:
    spelled = [Text.of(option.name).to(turn.lang) for option in options]
    return {"type": "string", "enum": list(dict.fromkeys(spelled))} if spelled else None


def _deed(field: FieldInfo) -> str:
    return next((mark.deed for mark in field.metadata if isinstance(mark, Told)), "")
