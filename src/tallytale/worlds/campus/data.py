"""The world's words, and the shape of each row and file in `content/`."""

from collections.abc import Sequence
from datetime import date, datetime

from pydantic import BaseModel, ConfigDict, NaiveDatetime

from tallytale import Catalog, Text

tr = Catalog(__file__)

Hours = tuple[int, int]
"""A span of the day, from the first hour up to, and not including, the second."""


def within(hours: Hours, time: datetime) -> bool:
    return hours[0] <= time.hour < hours[1]


class Fixed(BaseModel):
    """Base class for a part of the content, which no rule changes."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class Thing(Fixed):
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
    at_once: int = 1
    """How many of this kind can be worn together."""
    effects: dict[str, int] = {}
    """The effects of a thing of this kind that the story invented."""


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
    """A festival, a random event or a ghost story. `days` is how long it lasts, and -1 makes it a ghost story."""

    type: str
    days: int
    description: Text
    when: str = ""
    weight: float = 1
    place: str | None = None
    hours: Hours = (0, 24)
    encounter: Text | None = None


class Stretch(Fixed):
    """A term, a holiday or a set of exams, from one month and day to another."""

    name: Text
    first: str
    last: str

    def holds(self, day: date) -> bool:
        now = day.isoformat()[5:10]
        return self.first <= now <= self.last if self.first <= self.last else not self.last < now < self.first


class SchoolYear(Fixed):
    terms: list[Stretch]
    holidays: list[Stretch]
    exams: list[Stretch]
    examined: list[str]
    timetable: dict[int, list[str]]
    classroom: str
    rooms: dict[str, str]


class Schedule(Fixed):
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


class Abilities(Fixed):
    attributes: list[str]
    subjects: list[str]
    skills: list[str]


class Strength(Fixed):
    """What a strength that the player chose adds to their first numbers."""

    attributes: dict[str, int] = {}
    subjects: dict[str, int] = {}


class ClassChat(Fixed):
    """The group chat that the player is in from the start."""

    id: str
    name: Text
    avatar: str
    members: list[str]
    messages: list[tuple[str, Text]]


class Start(Fixed):
    time: NaiveDatetime
    place: str
    weather: str
    money: int
    attribute: int
    subject: int
    strengths: dict[str, Strength]
    group: ClassChat


class Lore(Fixed):
    title: str
    keys: list[str]
    content: Text


class Tuning(Fixed):
    """The numbers that balance the rules. `content/tuning.yaml` explains them."""

    lesson_level_exp: int
    study_level_exp: int
    practice_skill_exp: int
    practice_level_exp: int
    practice_activity: int
    rumour_minutes: int
    rumour_level_exp: int
    longest_stint: int
    work_health: int
    work_skill_exp: int
    too_tired: int
    waking_hour: int
    sleep_health: int
    lessons_a_mark: int
    most_for_attending: int
    exam_luck: int
    visit_minutes: int
    minutes_a_companion: int
    visit_closeness: int
    style_a_point: int
    gift_closeness: int
    favourite_gift_closeness: int
    knows_likes_from: int
    joins_club_from: int
    friends_above: int
    patience_minutes: int
    evenings_a_post: int
    event_rest_days: int
    most_rumours: int


word, also = tr.word, tr.spellings


def things(*keys: str) -> list[Thing]:
    """Words as things to pick from, so that a model may write them in either language."""
    return [Thing(id=key, name=word(key), aliases=also(key)) for key in keys]
