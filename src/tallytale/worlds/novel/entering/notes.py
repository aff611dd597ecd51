"""What the reader role answers for one part of a book. A long or odd value is trimmed, since the part was paid for."""

from collections.abc import Callable
from typing import Annotated, Any, get_args

from pydantic import BeforeValidator, Field

from tallytale import Flag, Json, Shape
from tallytale.worlds.novel.snapshot import Genre, Hour, Layer, Stance
from tallytale.worlds.novel.stances import stance_called


def _text(length: int) -> BeforeValidator:
    return BeforeValidator(
        lambda given: ("; ".join(map(str, given)) if isinstance(given, list) else str(given)).strip()[:length]
    )


def _first(count: int) -> BeforeValidator:
    def first(given: Json) -> list[Json]:
        if isinstance(given, list):
            return given[:count]
        return [given] if given else []

    return BeforeValidator(first)


def _one_of(kind: Any, otherwise: str) -> Callable[[Json], str]:
    return lambda given: str(given).lower() if str(given).lower() in get_args(kind) else otherwise


def _within(low: int, high: int) -> BeforeValidator:
    return BeforeValidator(
        lambda given: round(min(max(given, low), high)) if type(given) in (int, float) else max(low, 0)
    )


Name = Annotated[str, Field(max_length=40), _text(40)]
Phrase = Annotated[str, Field(max_length=100), _text(100)]
Line = Annotated[str, _text(300)]
Lines = Annotated[list[Line], Field(max_length=5), _first(5)]
Names = Annotated[list[Name], Field(max_length=8), _first(8)]
Level = Annotated[int, _within(-10, 10)]
AGenre = Annotated[Genre, BeforeValidator(_one_of(Genre, "other"))]
AnHour = Annotated[Hour, BeforeValidator(_one_of(Hour, "morning"))]


class Relation(Shape):
    to: Name = ""
    stance: Annotated[Stance, BeforeValidator(lambda given: stance_called(str(given)) or "neutral")] = "neutral"
    strength: Annotated[int, _within(1, 10)] = 5


class Figure(Shape):
    name: Name = ""
    aliases: Names = []
    role: Line = ""
    looks: Line = ""
    traits: Line = ""
    hidden_traits: Line = ""
    desire: Line = ""
    feeling: Line = ""
    intellect: Line = ""
    reason: Line = ""
    dominant: Annotated[Layer, BeforeValidator(_one_of(Layer, "reason"))] = "reason"
    baseline: Level = 0
    high_status: Flag = False
    relations: Annotated[list[Relation], Field(max_length=6), _first(6)] = []
    alive: Flag = True
    place: Name = ""
    mood: Level = 0
    goal: Line = ""
    knows: Lines = []
    hides: Lines = []
    can: Lines = []
    cannot: Lines = []
    holds: Names = []
    wears: Names = []
    conceals: Names = []
    samples: Lines = []


class Spot(Shape):
    name: Name = ""
    about: Line = ""
    atmosphere: Level = 0
    secluded: Flag = False


class Notes(Shape):
    people: Annotated[list[Figure], Field(max_length=12), _first(12)] = []
    era: Line = ""
    modern: Flag = False
    genre: AGenre = "other"
    rules: Lines = []
    culture: Line = ""
    absent: Names = []
    places: Annotated[list[Spot], Field(max_length=5), _first(5)] = []
    events: Lines = []
    threads: Lines = []
    mysteries: Lines = []
    foreshadowing: Lines = []
    settled: Lines = []
    coming: Lines = []
    scene: Line = ""
    place: Name = ""
    date: Name = ""
    hour: AnHour = "morning"
    present: Names = []
    viewpoint: Line = ""
    density: Line = ""
    dialogue: Line = ""
    pace: Line = ""
    devices: Line = ""
    tone: Line = ""


class Face(Shape):
    name: Name = ""
    role: Phrase = ""
    manner: Name = ""


class Sketch(Shape):
    """All that a compact model is asked for."""

    people: Annotated[list[Face], Field(max_length=5), _first(5)] = []
    place: Name = ""
    events: Annotated[list[Phrase], Field(max_length=3), _first(3)] = []
    question: Phrase = ""
    genre: AGenre = "other"

    def notes(self) -> Notes:
        people = [Figure(name=each.name, role=each.role, traits=each.manner) for each in self.people]
        return Notes(
            people=[each.model_dump(exclude_unset=True) for each in people],
            place=self.place,
            events=self.events,
            threads=[self.question],
            genre=self.genre,
        )
