"""Pydantic's complaints, as sentences in both languages."""

from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from tallytale.core.values import show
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


def explain(error: ValidationError, *, quote: bool = True) -> Text:
    """The first thing that is wrong, with its field. Turn `quote` off where the value could be a secret."""
    return explain_detail(error.errors(include_url=False)[0], quote=quote)


def explain_detail(first: Mapping[str, Any], *, quote: bool) -> Text:
    field = clip(".".join(map(str, first["loc"])))
    value = clip(show(first["input"]), 60) if quote else tr("invalid.given")
    values = {"field": f"“{field}”" if field else tr("invalid.value"), "value": value}
    kind = _SAME_COMPLAINT.get(first["type"], first["type"])
    if kind == "too_long" and first["type"] == kind and not isinstance(first["input"], str):
        kind = "too_many_entries"
    return tr.get(f"invalid.{kind}", **first.get("ctx", {}) | values) or tr("invalid.other", **values)
