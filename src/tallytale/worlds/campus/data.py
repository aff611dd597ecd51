"""The world's fixed content, read from `content/`."""

from collections.abc import Sequence
from typing import TypeVar

from pydantic import BaseModel, ConfigDict

from tallytale import Catalog, Text

tr = Catalog(__file__)


class Thing(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    id: str
    name: Text
    aliases: Sequence[str] = ()


class Place(Thing):
    about: Text
    at: tuple[float, float]
    kinds: frozenset[str]
    paths: dict[str, int] = {}


class Character(Thing):
    role: Text
    voice: Text
    adult: bool = False
    haunts: dict[str, dict[str, float]] = {}


class Item(Thing):
    about: Text
    category: str
    price: int
    sold_at: frozenset[str]
    effects: dict[str, int] = {}


class Schedule(BaseModel):
    school_day: dict[int, str]
    weekend: dict[int, str]
    usual: dict[str, dict[str, float]]
    fixed: list[str]
    moods: dict[str, frozenset[str]]
    mood_pull: float
    rain_outdoors: float
    weather: dict[str, float]


T = TypeVar("T", bound=Thing)


def _load(kind: type[T], name: str) -> dict[str, T]:
    return {thing.id: thing for thing in map(kind.model_validate, tr.data(f"content/{name}.yaml"))}


PLACES = _load(Place, "places")
CAST = _load(Character, "people")
ITEMS = _load(Item, "items")
CATEGORIES = _load(Thing, "categories")
SCHEDULE = Schedule.model_validate(tr.data("content/schedule.yaml"))
START = tr.data("content/start.yaml")


def word(key: str) -> Text:
    """The name of a state key or value, such as `money` or `happy`. Anything unknown stands as it is."""
    return tr.get(f"words.{key}") or Text.of(key)


def things(*keys: str) -> list[Thing]:
    """Words as things to pick from, so that a model may write them in either language."""
    return [Thing(id=key, name=word(key), aliases=also(key)) for key in keys]


def also(key: str) -> list[str]:
    others = tr.get(f"also.{key}")
    return f"{others.en}|{others.zh}".split("|") if others else []
