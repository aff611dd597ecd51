"""Types for the details of an invention, which models write in many shapes."""

import re
from typing import Annotated

from pydantic import BeforeValidator, Field

from tallytale import Json, Name, Number, Sentence

MOST_NAMED = 12
_AN_AMOUNT = re.compile(r"\s*([^,，、;；]+?)\s*[:：]?\s*([+-]?\d{1,9})\s*(?:[,，、;；]|$)")


def _as_text(given: Json) -> Json:
    """A number, or a list such as `[9, 18]`, as the text that it could have been."""
    parts = given if isinstance(given, list) else [given]
    return ", ".join(map(str, parts)) if all(type(each) in (str, int, float) for each in parts) else given


def _or_none(given: Json) -> Json:
    return given or None


def _as_amounts(given: Json) -> Json:
    """Text such as `health +5, mood +2` as an object."""
    if isinstance(given, str) and (found := _AN_AMOUNT.findall(given[:200])):
        return {name: int(amount) for name, amount in found}
    return given


def _as_goods(given: Json) -> Json:
    """A list of names, each with or without its price, as an object. A price of 0 is none."""
    if isinstance(given, str):
        given = [name for name in re.split("[,，、]", given) if name.strip()]
    if not isinstance(given, list):
        return given
    rows = [each if isinstance(each, dict) else {"name": each} for each in given]
    return {str(row.get("name", "")): row.get("price", 0) for row in rows}


Loose = Annotated[Sentence, BeforeValidator(_as_text)]
Amounts = Annotated[dict[Name, Number], Field(max_length=MOST_NAMED), BeforeValidator(_as_amounts)]
Price = Annotated[Number, Field(ge=0)]
PriceList = Annotated[dict[Name, Price], Field(max_length=MOST_NAMED), BeforeValidator(_as_goods)]
MaybeName = Annotated[Name | None, BeforeValidator(_or_none)]
