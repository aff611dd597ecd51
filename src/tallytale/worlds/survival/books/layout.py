"""The state's layout: what kind of value a path leads to, and a written path or value in the state's own spelling."""

import re
import unicodedata
from functools import cache
from typing import Any, get_args, get_origin

from tallytale import Json, StatePath, fold_text
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.base import Part, spellings
from tallytale.worlds.survival.state.people import Companion
from tallytale.worlds.survival.state.things import Item, ItemBonus, LeftItem
from tallytale.worlds.survival.systems import item_bonus
from tallytale.worlds.survival.words import means

# Keys that are no field, and that the rule for such an object reads.
_READ_BY_RULE: dict[Any, tuple[str, ...]] = {Companion: ("age", "年龄", "description", "描述")}
_WITH_UNIT = re.compile(r"(?:第|day )?\s*([+-]?\d{1,9})\s*(?:%|[天日只隻头頭株个個点點]|days?)?", re.IGNORECASE)


def is_part(kind: Any) -> bool:
    return get_origin(kind) is None and isinstance(kind, type) and issubclass(kind, Part)


@cache
def _fields(part: type[Part]) -> dict[str, Any]:
    return {field.alias or name: field.annotation for name, field in part.model_fields.items()}


def _step(kind: Any, key: str) -> tuple[str, Any]:
    """A key in the state's spelling, and the kind of value under it, which is None if there is no such key."""
    if is_part(kind):
        key = spellings(kind).get(fold_text(key), key)
        return key, _fields(kind).get(key)
    if get_origin(kind) is dict:
        keys, values = get_args(kind)
        return next((each for each in get_args(keys) if means(key, each)), key), values
    return key, None


def follow(path: StatePath) -> tuple[StatePath, Any]:
    """A path with its fixed keys in the state's spelling, whether or not it exists yet, and its value's kind."""
    keys, kind = [], Survival
    for written in path:
        key, kind = _step(kind, written)
        keys.append(key)
    return tuple(keys), kind


def respell(kind: Any, name: str, value: Json, unknown: list[str], within: str = "") -> Json:
    """A value in the state's spelling. The keys that no field has are left out, at any depth, and put in `unknown`."""
    if kind == ItemBonus:
        return item_bonus.read(name, value)
    if kind in (int, float) and isinstance(value, str):
        found = _WITH_UNIT.fullmatch(unicodedata.normalize("NFKC", value).replace("−", "-").strip())
        return int(found[1]) if found and found[1] != value else value
    if not isinstance(value, dict) or not (is_part(kind) or get_origin(kind) is dict):
        return value
    kept = {}
    for written, each in value.items():
        key, inner = _step(kind, written)
        if inner is None and fold_text(key) in _READ_BY_RULE.get(kind, ()):
            kept[key] = each
        elif inner is None and not _says_nothing_new(name, key, each):
            unknown.append(f"{within}{written}")
        elif inner is not None and not _is_blank(inner, each):
            owner = name if kind in (Item, LeftItem) else key
            kept[key] = respell(inner, owner, each, unknown, f"{within}{written}/")
    return kept


def _says_nothing_new(name: str, key: str, value: Json) -> bool:
    return (means(key, "名稱") and value == name) or (means(key, "總進度") and str(value).rstrip("%") == "100")


def _is_blank(kind: Any, value: Json) -> bool:
    """Whether a field was filled in with "none", and so keeps its default."""
    return value is None or (kind is not str and isinstance(value, str) and means(value, "nothing"))
