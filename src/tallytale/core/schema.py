"""JSON schemas from command declarations, with the names that exist now as enums."""

import json
import types
from collections.abc import Callable, Iterable
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic.fields import FieldInfo

from tallytale.core.command import Command, Shape
from tallytale.core.fields import Pick
from tallytale.core.values import Json
from tallytale.core.wire import Button, Module, Operation, Signal, Tag

Schema = dict[str, Json]
Choices = Callable[[Pick], Schema | None]
"""The schema of a `Pick` field, or None if there is nothing to pick."""

_TYPES: dict[Any, str] = {bool: "boolean", int: "integer", float: "number", str: "string"}
_LONGEST_LIST = 20
_LONGEST_BOUNDED_TEXT = 100


def object_of(properties: dict[str, Schema], required: Iterable[str] = ()) -> Schema:
    return {"type": "object", "properties": properties, "required": list(required), "additionalProperties": False}


def shape_schema(shape: type[Shape], choices: Choices, *, complete: bool = False) -> Schema | None:
    """None if a required field has nothing to pick from. A `complete` schema requires every field."""
    properties, required = {}, []
    for name, field in shape.model_fields.items():
        schema = field_schema(field, choices, complete=complete)
        if schema is None and field.is_required():
            return None
        if schema is not None:
            properties[field.alias or name] = schema
            if complete or field.is_required():
                required.append(field.alias or name)
    return object_of(properties, required)


def field_schema(field: FieldInfo, choices: Choices, *, complete: bool) -> Schema | None:
    return _schema(field.annotation, field.metadata, choices, complete)


def command_schema(command: type[Command], choices: Choices) -> Schema | None:
    """The schema of what stands under the command's name in a JSON object of commands."""
    wire = command.wire
    schema = shape_schema(command, choices)
    if schema is None or isinstance(wire, Button | Signal) or (isinstance(wire, Module) and not wire.listed):
        return None
    if isinstance(wire, Operation):
        # The prompt teaches the standard spelling of each operation, not the script form's extras.
        del schema["properties"]["key"], schema["properties"]["grouped_with"]
        schema["properties"]["op"]["enum"] = ["replace", "delta", "insert", "remove", "move"]
    for name in wire.unlisted if isinstance(wire, Tag | Module) else ():
        del schema["properties"][name]
    if isinstance(wire, Module):
        schema["required"] += wire.demanded
    if not isinstance(wire, Module) or wire.many:
        return {"type": "array", "items": schema, "maxItems": _LONGEST_LIST}
    if wire.pairs:
        return {"type": "object", "additionalProperties": schema["properties"][wire.pairs[1]]}
    return schema["properties"][wire.value] if wire.value else schema


def commands_schema(commands: Iterable[type[Command]], choices: Choices) -> Schema:
    found = ((command.action, command_schema(command, choices)) for command in commands)
    return object_of({action: schema for action, schema in found if schema is not None})


def fitted(schema: Schema | None, fits: Callable[[str], bool]) -> Schema | None:
    """The schema if its text `fits`; or else one with no bounds and no long lists of names; or else none."""
    for each in (schema, _thinned(schema)):
        if fits(json.dumps(each, ensure_ascii=False, separators=(",", ":"))):
            return each
    return None


def _thinned(node: Json) -> Json:
    if not isinstance(node, dict):
        return node
    spared = ("minimum", "maximum", "maxLength", "maxItems", "enum" if len(node.get("enum", ())) > 5 else "")
    return {key: _thinned(value) for key, value in node.items() if key not in spared or isinstance(value, dict)}


def _schema(kind: Any, marks: list[Any], choices: Choices, complete: bool) -> Schema | None:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _schema(arguments[0], [*arguments[1:], *marks], choices, complete)
    marks = [inner for mark in marks for inner in (mark.metadata if isinstance(mark, FieldInfo) else [mark])]
    for mark in marks:
        if isinstance(mark, Pick):
            return {"type": "string"} if mark.otherwise else choices(mark)
    if origin in (Union, types.UnionType):
        options = [_schema(option, marks, choices, complete) for option in arguments if option is not type(None)]
        return options[0] if len(options) == 1 else {"anyOf": [option for option in options if option is not None]}
    if origin is Literal:
        return {"type": _TYPES[type(arguments[0])], "enum": list(arguments)}
    if origin is list:
        items = _schema(arguments[0], [], choices, complete)
        longest = min(getattr(mark, "max_length", _LONGEST_LIST) for mark in (*marks, None))
        return {"type": "array", "items": items or {"type": "string"}, "maxItems": 0 if items is None else longest}
    if origin is dict:
        return {"type": "object", "additionalProperties": _schema(arguments[1], [], choices, complete)}
    if isinstance(kind, type) and issubclass(kind, Shape):
        return shape_schema(kind, choices, complete=complete)
    if kind not in _TYPES:
        return {}
    bounds = (("ge", "minimum"), ("le", "maximum"), ("max_length", "maxLength"))
    found = {key: limit for name, key in bounds for mark in marks if (limit := getattr(mark, name, None)) is not None}
    # A short limit ends a small model's loop inside a string. A long one only bloats llama.cpp's grammar.
    if found.get("maxLength", 0) > _LONGEST_BOUNDED_TEXT:
        del found["maxLength"]
    return {"type": _TYPES[kind], **found}
