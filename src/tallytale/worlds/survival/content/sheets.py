"""The shape of each entry in the content's files. The numbers of `tuning.yaml` are in `tuning.py`."""

from collections.abc import Mapping, Sequence

from pydantic import BaseModel, ConfigDict

from tallytale import Text


class Sheet(BaseModel):
    """Base class for an entry of the content, as its file gives it."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class NamedSheet(Sheet):
    """An entry that the story can name."""

    id: str
    name: Text
    aliases: Sequence[str] = ()


class Food(Sheet):
    fullness: float
    carbs: float
    nitrogen: float
    vitamins: float
    water: float
    keeps: float
    raw: bool = False
    tasty: bool = False
    drink: bool = False


class ItemSheet(NamedSheet):
    kind: str
    weight: float
    food: Food | None = None
    bonus: Mapping[str, int] = {}
    warmth: int = 0
    treats: str | None = None
    common: bool = False


class Place(NamedSheet):
    about: Text
    at: tuple[float, float]
    site: int
    yields: Sequence[str]
    paths: Mapping[str, int]
    water: bool = False
    mountain: bool = False
    filthy: bool = False
    roof: bool = False
    danger: int = 0


class Recipe(Sheet):
    id: str
    skill: str
    minutes: int
    needs: Mapping[str, int]
    makes: int = 1
    fire: bool = False
    complex: bool = False


class Work(NamedSheet):
    about: Text
    needs: Mapping[str, int]
    hours: int
    difficulty: int
    comfort: int = 0
    warmth: int = 0
    fire: bool = False
    roof: bool = False
    latrine: bool = False
    gives: Mapping[str, int] = {}
    shortens: str | None = None
    cues: Sequence[str] = ()


class CropSheet(NamedSheet):
    seed: str
    cycle: int
    count: int
    after: str
    boost: int = 0


class Animal(NamedSheet):
    place: str
    product: str
    cycle: int


class Topic(NamedSheet):
    field: str
    uses: str


class QuestSheet(Sheet):
    kind: str
    name: Text
    about: Text
    base: Sequence[tuple[str, str, int]]
    advanced: Sequence[tuple[str, str, int]]
    cues: Sequence[str] = []


class Effect(NamedSheet):
    stat: str
    below: float | None = None
    above: float | None = None
    check: int
    hint: Text
    hardship: bool = False


class SkillSheet(NamedSheet):
    gathers: Sequence[str] = ()


class Sky(NamedSheet):
    degrees: float = 0
    weight: int = 1
    wet: bool = False
    soaks: float = 1
    snowy: bool = False
    dim: bool = False


class Genre(Sheet):
    id: str
    name: Text
    about: Text


class Hireling(Sheet):
    skills: Sequence[str]
    gear: str


class ShopStock(Sheet):
    makers: Sequence[Text]
    given: Sequence[Text]
    family: Sequence[Text]
    genres: Sequence[Genre]
    types: Mapping[str, Hireling]


class RewardItems(Sheet):
    gifts: Sequence[str]
    materials: Sequence[str]
    special: Mapping[str, Sequence[str]]


class Background(Sheet):
    attributes: Mapping[str, int]
    skills: Mapping[str, int]
    gear: str


class FirstCompanion(Sheet):
    name: Text
    portrayal: Text
    skills: Mapping[str, int]


class FirstPet(Sheet):
    name: Text
    kind: Text


class Start(Sheet):
    place: str
    season: str
    sky: str
    bag: Mapping[str, int]
    gear: Sequence[str]
    backgrounds: Mapping[str, Background]
    companion: FirstCompanion
    pet: FirstPet
    children: Sequence[Text]
