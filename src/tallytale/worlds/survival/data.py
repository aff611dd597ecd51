"""The world's fixed content, read from `content/`."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from types import SimpleNamespace
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ConfigDict

from tallytale import Catalog, Text, find

tr = Catalog(__file__)


class Row(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Thing(Row):
    id: str
    name: Text
    aliases: Sequence[str] = ()


class Food(Row):
    fullness: float
    carbs: float
    nitrogen: float
    vitamins: float
    water: float
    keeps: float
    raw: bool = False
    tasty: bool = False
    drink: bool = False


class ItemSheet(Thing):
    kind: str
    weight: float
    food: Food | None = None
    bonus: dict[str, int] = {}
    warmth: int = 0
    treats: str | None = None


class Place(Thing):
    about: Text
    at: tuple[float, float]
    site: int
    yields: list[str]
    paths: dict[str, int]
    water: bool = False
    mountain: bool = False
    filthy: bool = False
    danger: int = 0


class Recipe(Row):
    id: str
    skill: str
    minutes: int
    needs: dict[str, int]
    makes: int = 1
    fire: bool = False
    complex: bool = False


class Work(Thing):
    about: Text
    needs: dict[str, int]
    hours: int
    difficulty: int
    comfort: int = 0
    warmth: int = 0
    fire: bool = False
    roof: bool = False
    latrine: bool = False
    gives: dict[str, int] = {}
    shortens: str | None = None


class CropSheet(Thing):
    seed: str
    cycle: int
    count: int
    after: str
    boost: int = 0


class Animal(Thing):
    place: str
    product: str
    cycle: int


class Topic(Thing):
    field: str
    uses: str


class QuestSheet(Row):
    kind: str
    name: Text
    about: Text
    base: list[tuple[str, str, int]]
    advanced: list[tuple[str, str, int]]
    cues: list[str] = []


class Effect(Thing):
    stat: str
    below: float | None = None
    above: float | None = None
    check: int
    hint: Text
    hardship: bool = False


T = TypeVar("T", bound=Thing)


class Table(dict[str, T], Generic[T]):
    """By id. The state holds names as they were written, and `called` finds the row that one of them means."""

    def __init__(self, things: Sequence[T]) -> None:
        super().__init__((thing.id, thing) for thing in things)
        self.called = lru_cache(maxsize=4096)(self._called)

    def _called(self, name: str) -> T | None:
        return next(filter(None, (find(each, self.values()) for each in (name, *_other_number(name)))), None)


def _other_number(name: str) -> list[str]:
    """What an English name may be in the singular, or in the plural."""
    if not name.isascii() or (name := name.lower()).endswith(("ss", "sses")):
        return []
    if name.endswith("s"):
        return [name[:-1], name.removesuffix("es")]
    return [f"{name[:-1]}ies" if name.endswith("y") else f"{name}s"]


def _table(kind: type[T], rows: list[Any]) -> Table[T]:
    return Table([kind.model_validate(row) for row in rows])


def _words(prefix: str) -> Table[Thing]:
    """The locale's words under a prefix, with their other spellings under `also`."""
    found = {key.removeprefix(f"{prefix}."): text for key, text in tr.entries.items() if key.startswith(f"{prefix}.")}
    return Table([Thing(id=key, name=name, aliases=also(key)) for key, name in found.items()])


word, also = tr.word, tr.spellings


def _numbers(node: Any) -> Any:
    return (
        SimpleNamespace(**{key: _numbers(value) for key, value in node.items()}) if isinstance(node, Mapping) else node
    )


TUNING: Any = _numbers(tr.data("content/tuning.yaml"))
ITEMS = _table(ItemSheet, tr.data("content/items.yaml"))
PLACES = _table(Place, tr.data("content/places.yaml"))
WORKS = _table(Work, tr.data("content/works.yaml"))
EFFECTS = _table(Effect, tr.data("content/effects.yaml"))
_FARM = tr.data("content/farm.yaml")
CROPS, ANIMALS, TOPICS = (
    _table(CropSheet, _FARM["crops"]),
    _table(Animal, _FARM["animals"]),
    _table(Topic, _FARM["topics"]),
)
RECIPES = {row["id"]: Recipe.model_validate(row) for row in tr.data("content/recipes.yaml")}
QUESTS = [QuestSheet.model_validate(row) for row in tr.data("content/quests.yaml")]
STOCK, START = tr.data("content/shop.yaml"), tr.data("content/start.yaml")
SKIES, SEASONS, SKILLS, ATTRIBUTES = _words("sky"), _words("season"), _words("skill"), _words("attribute")
KINDS, SEVERITIES = _words("kind"), _words("severity")


def shown(name: str, *tables: Table[Any]) -> Text:
    """In both languages if a table knows it, and else as it was written."""
    known = next(filter(None, (table.called(name) for table in tables or (ITEMS, WORKS, PLACES))), None)
    return Text.of(known.name if known else name)
