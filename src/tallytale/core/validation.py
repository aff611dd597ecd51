"""Pydantic's complaints, as sentences in both languages."""

from collections.abc import Callable, Mapping
from typing import Any

from pydantic import ValidationError

from tallytale.core.values import StatePath, show
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text, clip

_SAME_COMPLAINT = {
    "model_type": "dict_type",
    "model_attributes_type": "dict_type",
    "dataclass_type": "dict_type",
    "tuple_type": "list_type",
    "int_from_float": "int_type",
    "int_parsing": "int_type",
    "bool_parsing": "bool_type",
    "string_too_short": "missing",
    "too_short": "missing",
    "string_too_long": "too_long",
}


def explain(error: ValidationError, *, quote: bool = True, name: Callable[[StatePath], Text] | None = None) -> Text:
    """The first thing that is wrong, with its field. Turn `quote` off where the value could be a secret.

    With `name`, the field is called that, for a player, and not by its path.
    """
    return explain_detail(error.errors(include_url=False)[0], quote=quote, name=name)


def explain_detail(first: Mapping[str, Any], *, quote: bool, name: Callable[[StatePath], Text] | None = None) -> Text:
    path = tuple(map(str, first["loc"]))
    if name and not path and first["type"] == "value_error":
        return tr("editing.does_not_agree")
    field = name(path) if name else Text.of(clip(".".join(path)))
    is_hidden = not quote or (name and isinstance(first["input"], dict | list))
    value = tr("invalid.given") if is_hidden else clip(show(first["input"]), 60)
    values = {"field": Text(f"“{field.en}”", f"“{field.zh}”") if field.en else tr("invalid.value"), "value": value}
    kind = _SAME_COMPLAINT.get(first["type"], first["type"])
    if kind == "too_long" and first["type"] == kind and not isinstance(first["input"], str):
        kind = "too_many_entries"
    return tr.get(f"invalid.{kind}", **first.get("ctx", {}) | values) or tr("invalid.other", **values)
