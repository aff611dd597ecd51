"""The world's fixed content, read from `content/`."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import TypeVar

from pydantic import BaseModel, ConfigDict

from tallytale import Catalog, Text

tr = Catalog(__file__)

Hours = tuple[int, int]
"""From the first hour up to, and not including, the second."""


def within(hours: Hours, time: datetime) -> bool:
    return hours[0] <= time.hour < hours[1]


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
    town: bool = False
    hours: Hours = (7, 19)
    article: bool = True
    """Whether English puts "the" before its name."""


class Character(Thing):
    role: Text
    voice: Text
    adult: bool = False
    avatar: str
    likes: frozenset[str]
    signature: Text
    hello: Text
    posts: list[Text]
    teaches: str | None = None
    haunts: dict[str, dict[str, float]] = {}


class Item(Thing):
    about: Text
    category: str
    price: int
    sold_at: frozenset[str]
    effects: dict[str, int] = {}
    style: int = 0


class Category(Thing):
    worn: bool = False
    effects: dict[str, int] = {}
    """Of a thing of this kind that the story invented."""


class ClubSheet(Thing):
    about: Text
    avatar: str
    room: str
    days: list[int]
    skill: str
    members: list[str]
    activity: int


class Job(Thing):
    about: Text
    place: str
    starts: Hours
    hours: int
    pay: int
    skill: str | None = None
    needs: dict[str, int] = {}
    school_days: bool = False


class Event(Thing):
    """`days` is how long it lasts, and -1 makes it a ghost story."""

    type: str
    days: int
    description: Text
    when: str = ""
    weight: float = 1
    place: str | None = None
    hours: Hours = (0, 24)
    encounter: Text | None = None


class Stretch(BaseModel):
    name: Text
    first: str
    last: str

    def holds(self, day: date) -> bool:
        now = day.isoformat()[5:10]
        return self.first <= now <= self.last if self.first <= self.last else not self.last < now < self.first


class SchoolYear(BaseModel):
    terms: list[Stretch]
    holidays: list[Stretch]
    exams: list[Stretch]
    examined: list[str]
    timetable: dict[int, list[str]]
    rooms: dict[str, str]


class Schedule(BaseModel):
    school_day: dict[int, str]
    day_off: dict[int, str]
    usual: dict[str, dict[str, float]]
    fixed: list[str]
    moods: dict[str, frozenset[str]]
    mood_pull: float
    rain_outdoors: float
    club_pull: float
    weather: dict[str, dict[str, float]]
    temperatures: list[int]
    warmth: dict[str, int]


T = TypeVar("T", bound=Thing)


def _load(kind: type[T], name: str) -> dict[str, T]:
    return {thing.id: thing for thing in map(kind.model_validate, tr.data(f"content/{name}.yaml"))}


PLACES = _load(Place, "places")
CAST = _load(Character, "people")
ITEMS = _load(Item, "items")
CATEGORIES = _load(Category, "categories")
CLUBS = _load(ClubSheet, "clubs")
JOBS = _load(Job, "jobs")
EVENTS = _load(Event, "events/festivals") | _load(Event, "events/ghosts") | _load(Event, "events/random")
YEAR = SchoolYear.model_validate(tr.data("content/calendar.yaml"))
SCHEDULE = Schedule.model_validate(tr.data("content/schedule.yaml"))
START = tr.data("content/start.yaml")


word, also = tr.word, tr.spellings


def things(*keys: str) -> list[Thing]:
    """Words as things to pick from, so that a model may write them in either language."""
    return [Thing(id=key, name=word(key), aliases=also(key)) for key in keys]
