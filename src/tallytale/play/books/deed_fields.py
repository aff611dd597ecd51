"""A deed's fields as they were written, under the names that its command gives them."""

from collections.abc import Iterator, Mapping
from typing import Any, get_args, get_origin

from pydantic.fields import FieldInfo

from tallytale.core import paths
from tallytale.core.command import Shape
from tallytale.core.correction import Fix, put
from tallytale.core.values import ABSENT, Json, storable


def fields_of(shape: type[Shape]) -> dict[str, FieldInfo]:
    """A shape's fields, by their names on the wire."""
    return {field.alias or name: field for name, field in shape.model_fields.items()}


def traits_of(declared: Any) -> Iterator[Any]:
    """All the types, marks and literal values in a field's declaration, however deep."""
    if isinstance(declared, FieldInfo):
        inner = (declared.annotation, *declared.metadata)
    else:
        yield get_origin(declared) or declared
        inner = get_args(declared)
    for each in inner:
        yield from traits_of(each)


def shape_in(field: FieldInfo) -> type[Shape] | None:
    return next((each for each in traits_of(field) if isinstance(each, type) and issubclass(each, Shape)), None)


def fields_within(shape: type[Shape], outer: tuple[type[Shape], ...] = ()) -> Iterator[tuple[str, FieldInfo]]:
    """A shape's fields, and those of the shapes in it."""
    for name, field in fields_of(shape).items():
        yield name, field
        if (inner := shape_in(field)) and inner not in outer:
            yield from fields_within(inner, (*outer, shape))


def tidied(shape: type[Shape], data: Json) -> Json:
    """The data with each key in its usual spelling."""
    if isinstance(data, list):
        return [tidied(shape, each) for each in data]
    if not isinstance(data, dict):
        return data
    named = {shape.field_for(key) or key: value for key, value in data.items()}
    inner = {name: shape_in(field) for name, field in fields_of(shape).items()}
    return {key: tidied(part, value) if (part := inner.get(key)) else value for key, value in named.items()}


def with_fields(shape: type[Shape], data: Json, given: Mapping[str, Json]) -> Json:
    """A copy of the data with other values, each by its field's name or by a JSON Pointer. None leaves one out."""
    changed = tidied(shape, storable(data)) if isinstance(data, dict) else {}
    for key, value in given.items():
        path = Fix(op="set", path=key).keys if key.startswith("/") else (shape.field_for(key) or key,)
        if value is not None or paths.read(changed, path) is not ABSENT:
            changed = put(changed, path, ABSENT if value is None else value)
    return changed
