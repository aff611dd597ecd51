"""The types of value that several of a setting's files share."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from tallytale import Text
from tallytale.content import Id, Ref

NOTHING = Text.of("")
HEALTH = "health"
MOST_MONEY = 1_000_000_000

PlaceRef = Annotated[str, Ref("places")]
PersonRef = Annotated[str, Ref("cast")]
SubjectRef = Annotated[str, Ref("subjects")]
SkillRef = Annotated[str, Ref("skills")]

Hour = Annotated[int, Field(ge=0, le=24)]
Hours = Annotated[list[Hour], Field(min_length=2, max_length=2)]
"""A span of the day, from the first hour up to, and not including, the second."""
MonthDay = Annotated[str, StringConstraints(pattern=r"^(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])$")]
Weekdays = Annotated[list[Annotated[int, Field(ge=0, le=6)]], Field(min_length=1, max_length=7)]
Points = Annotated[int, Field(ge=0, le=100)]
Weight = Annotated[float, Field(gt=0, le=1_000_000)]
Sum = Annotated[float, Field(ge=0, le=MOST_MONEY)]
Meals = Annotated[float, Field(gt=0, le=1000)]
"""A sum in any currency, as so many times the price of a plain meal."""
Emoji = Annotated[str, StringConstraints(strip_whitespace=True, max_length=32)]
Keywords = Annotated[list[Id], Field(max_length=40)]
Effects = Annotated[
    dict[Annotated[str, Ref("attributes", also=[HEALTH])], Annotated[int, Field(ge=-100, le=100)]], Field(max_length=12)
]
Bonus = Annotated[
    dict[Annotated[str, Ref("attributes", "subjects", "skills")], Annotated[int, Field(ge=-100, le=100)]],
    Field(max_length=12),
]

Period = Literal["night", "lessons", "lunch", "after_school", "evening", "day_off"]
Haunts = dict[Period, Annotated[dict[PlaceRef, Weight], Field(max_length=20)]]
PlaceKind = Literal["work", "social", "solitude", "outdoors", "sport", "walk", "rest", "comfort", "date"]
PlaceKinds = Annotated[list[PlaceKind], Field(max_length=9)]
Mood = Literal["neutral", "happy", "sad", "stressed", "energetic", "tired", "angry", "romantic"]
Strength = Literal["bookish", "sporty", "sociable", "artistic"]
Season = Literal["winter", "spring", "summer", "autumn"]
Sky = Literal["sunny", "cloudy", "rainy", "stormy", "snowy", "windy", "foggy"]

ALL_DAY = [0, 24]


def within(hours: Hours, time: datetime) -> bool:
    """Hours that end before they begin run past midnight."""
    first, last = hours
    return first <= time.hour < last if first <= last else not last <= time.hour < first
