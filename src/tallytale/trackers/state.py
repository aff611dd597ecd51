"""What the trackers hold. Times are minutes on the world's clock."""

from typing import Annotated, Literal

from pydantic import Field

from tallytale.core.state import Resource, State

PLAYER = "player"
"""The key of the player's sheet, unless the world gives another."""

MOST_SHEETS, MOST_THINGS, MOST_CONDITIONS, MOST_PROMISES, MOST_FACTS = 300, 100, 12, 60, 200
LONGEST_FACT = 240

Short = Annotated[str, Field(max_length=LONGEST_FACT)]


class Condition(State):
    """Something that lasts, such as a wound. `effect` says what it stops or allows."""

    effect: Short = ""
    until: int | None = None


class Sheet(State):
    """One person, or a place where things were left."""

    place: Short = ""
    holds: dict[str, Resource] = Field(default_factory=dict)
    used: dict[str, Annotated[float, Field(gt=0, lt=1)]] = Field(
        default_factory=dict, exclude_if=lambda parts: not parts
    )
    """The part that is gone of one of a thing, as of a bottle that is half drunk."""
    worn: list[str] = Field(default_factory=list)
    conditions: dict[str, Condition] = Field(default_factory=dict)


class Promise(State):
    """What `by` has undertaken to `to`. A debt has an amount that is still `owed`."""

    what: Short
    by: str
    to: str = ""
    owed: Annotated[float, Field(ge=0)] | None = None
    due: int | None = None
    every: Annotated[int, Field(ge=1)] | None = Field(default=None, exclude_if=lambda days: not days)
    """For a standing promise, the days from one time to the next. It is `due` at the next."""
    weekdays: list[Annotated[int, Field(ge=0, le=6)]] = Field(default_factory=list, exclude_if=lambda days: not days)
    """The only days of the week on which it comes round, where Monday is 0."""
    school_days: bool = Field(default=False, exclude_if=lambda only: not only)
    at: Annotated[str, Field(pattern=r"^(\d\d:\d\d)?$")] = Field(default="", exclude_if=lambda time: not time)
    """The time of day that was agreed. It is overdue only when that day is over."""
    until: int | None = Field(default=None, exclude_if=lambda time: time is None)
    """The end of a standing promise's last day."""
    status: Literal["open", "overdue", "kept", "broken", "cancelled"] = "open"

    @property
    def is_open(self) -> bool:
        return self.status in ("open", "overdue")


class Fact(State):
    about: str
    text: Short


class Trackers(State):
    """Promises and facts are keyed by a number, which is never used twice."""

    on: bool = True
    player: str = ""
    """The player's name, for a world that does not know it."""
    minutes: Annotated[int, Field(ge=0)] = 0
    """Since the first day's midnight, for a world with no clock."""
    count: Annotated[int, Field(ge=0)] = 0
    people: dict[str, Sheet] = Field(default_factory=dict)
    promises: dict[str, Promise] = Field(default_factory=dict)
    facts: dict[str, Fact] = Field(default_factory=dict)

    def next_number(self) -> str:
        self.count += 1
        # The state editor numbers what the player adds there.
        while str(self.count) in self.promises or str(self.count) in self.facts:
            self.count += 1
        return str(self.count)


def by_age(number: str) -> tuple[int, str]:
    """The key that sorts the numbers of promises or facts, oldest first."""
    return len(number), number
