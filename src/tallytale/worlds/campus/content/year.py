"""A setting's calendar, its climate, and where its people spend the day."""

from datetime import date
from typing import Annotated, get_args

from pydantic import Field

from tallytale.content import Fixed, Phrase
from tallytale.worlds.campus.content.fields import (
    Haunts,
    MonthDay,
    Mood,
    Period,
    PlaceKinds,
    Season,
    Sky,
    SubjectRef,
    Weekdays,
    Weight,
)

SEASONS: tuple[Season, ...] = get_args(Season)
MONDAY_TO_FRIDAY = [0, 1, 2, 3, 4]

_Bell = Annotated[int, Field(ge=5, le=24)]
_MILD_WEATHER: dict[Sky, float] = {"sunny": 5, "cloudy": 3, "rainy": 2, "windy": 1}
_MILD_NORTH = (6, 7, 11, 15, 19, 22, 25, 25, 21, 16, 11, 7)


class Stretch(Fixed):
    """A term, a holiday or a set of exams. It comes every year, and both ends count."""

    name: Phrase
    first: MonthDay
    """Its first month and day, such as 09-02."""
    last: MonthDay
    """Its last month and day."""

    def holds(self, day: date) -> bool:
        now = day.isoformat()[5:10]
        return self.first <= now <= self.last if self.first <= self.last else not self.last < now < self.first


class Bells(Fixed):
    """The hour at which each part of the day begins."""

    lessons: _Bell
    """The first lesson. Each lasts an hour."""
    lunch: _Bell
    """The break, which lasts an hour."""
    after_school: _Bell
    evening: _Bell
    night: _Bell
    day_off: _Bell
    """When people are up on a day with no school."""

    @property
    def lesson_hours(self) -> list[int]:
        return [hour for hour in range(self.lessons, self.after_school) if hour != self.lunch]

    def period(self, hour: int, *, is_school_day: bool) -> Period:
        if not (self.lessons if is_school_day else self.day_off) <= hour < self.night:
            return "night"
        if hour >= self.evening:
            return "evening"
        if not is_school_day:
            return "day_off"
        if hour >= self.after_school:
            return "after_school"
        return "lunch" if hour == self.lunch else "lessons"


class SchoolYear(Fixed):
    terms: Annotated[list[Stretch], Field(min_length=1, max_length=8)]
    """There is no school outside them."""
    holidays: Annotated[list[Stretch], Field(max_length=30)] = []
    """Days with no school, also within a term."""
    exams: Annotated[list[Stretch], Field(max_length=12)] = []
    """Leave them out to have exams near the end of each term."""
    days: Weekdays = MONDAY_TO_FRIDAY
    """The days of the week with lessons, where Monday is 0."""
    bells: Bells
    timetable: Annotated[list[Annotated[list[SubjectRef], Field(max_length=18)]], Field(max_length=7)] = []
    """For each of the `days`, its lessons in order. The subjects take turns in the hours that are left out."""


class Climate(Fixed):
    southern: bool = False
    """True south of the equator, where January is summer."""
    weather: dict[Season, dict[Sky, Weight]] = {}
    """For each season, how often each kind of weather comes. One that is left out is mild."""
    temperatures: Annotated[list[Annotated[int, Field(ge=-60, le=60)]], Field(min_length=12, max_length=12)] | None = (
        None
    )
    """The usual temperature of each month in °C, from January."""
    warmth: dict[Sky, Annotated[int, Field(ge=-30, le=30)]]
    """The degrees that each kind of weather adds."""

    def season(self, day: date) -> Season:
        return SEASONS[self._northern_month(day) % 12 // 3]

    def skies(self, day: date) -> dict[Sky, float]:
        """The weather that a day may have, each with its weight."""
        return self.weather.get(self.season(day)) or _MILD_WEATHER

    def temperature(self, day: date, sky: str) -> int:
        usual = self.temperatures[day.month - 1] if self.temperatures else _MILD_NORTH[self._northern_month(day) - 1]
        return usual + next((degrees for each, degrees in self.warmth.items() if each == sky), 0)

    def _northern_month(self, day: date) -> int:
        return (day.month + 5) % 12 + 1 if self.southern else day.month


class Schedule(Fixed):
    usual: Haunts = {}
    """Where those go who have no `haunts` of their own. A part of the day that is left out follows from the map."""
    moods: dict[Mood, PlaceKinds]
    """The kinds of place that each mood draws people to."""
    mood_pull: Weight
    """How many times likelier a mood makes such a place."""
    club_pull: Weight
    """The weight that a club's room gains for its members when it meets."""
    rain_outdoors: Weight
    """What rain multiplies the weight of a place outdoors by."""
