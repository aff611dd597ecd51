"""A game in a book: first the steps of getting in, and then the story."""

from typing import Literal, Self

from pydantic import Field, model_validator

from tallytale import Lang, State, Text
from tallytale.worlds.novel.snapshot import Hour, Person, Snapshot

Phase = Literal["preview", "estimate", "snapshot", "role", "story"]
Strictness = Literal["strict", "actions", "off"]
Temperature = Literal["calm", "normal", "tense"]

DAY = 24 * 60
HOURS: dict[Hour, int] = {"dawn": 5, "morning": 7, "noon": 11, "afternoon": 13, "dusk": 17, "evening": 19, "night": 22}
"""When each part of the day begins."""


class Source(State):
    """The book that the game came from.

    `id` names the book's passages in the vault. Only the first `entry` of them are ever read.
    """

    id: str = ""
    title: str = ""
    lang: Lang = "en"
    traditional: bool = False
    """Whether it is in Traditional Chinese."""
    encoding: str = ""
    entry: int = 0
    entry_title: str | Text = ""
    tokens: int = 0
    """Up to the entry."""
    complete: bool = True


class Preview(State):
    encoding: str
    damaged: int
    chapters: int
    tokens: int
    excerpt: str
    entries: dict[str, str | Text]
    """The places to enter at: for a number of passages, its label."""


class Quote(State):
    """What reading would cost, leaving out the parts that have been read before."""

    parts: int
    done: int
    tokens_in: int
    tokens_out: int
    money: float | None


class Estimate(State):
    model: str
    whole: Quote
    quick: Quote | None


class Events(State):
    temperature: Temperature = "normal"
    since: int = 0
    """Turns since the last event."""
    count: int = 0
    rest: int = 0
    """Turns still to wait after a heavy one."""
    quiet: int = 0
    conflict: bool = False
    consequence: bool = False


class Departure(State):
    turn: int
    what: str
    ripples: list[str] = Field(default_factory=list)


class Novel(Snapshot):
    phase: Phase = "preview"
    source: Source = Field(default_factory=Source)
    preview: Preview | None = None
    estimate: Estimate | None = None
    spoilers: bool = False
    typed: list[str] = Field(default_factory=list)
    """What the player wrote into the snapshot, which is no secret from them."""
    guard: Strictness = "strict"
    role: str = ""
    turn: int = 0
    minutes: int = 0
    """Since the first day's midnight."""
    events: Events = Field(default_factory=Events)
    shock: float = 0
    atmosphere: float = 0
    prospects: list[str] = Field(default_factory=list)
    """The threats and chances that the player's character knows of."""
    departures: list[Departure] = Field(default_factory=list)
    recent: list[str] = Field(default_factory=list)
    findings: list[str] = Field(default_factory=list)
    """What the last turn's checks found, for the next prompt."""
    chart: dict[str, dict[str, float]] = Field(default_factory=dict)
    """By turn: the moods of those present, and the atmosphere under the empty name."""
    checkpoint: int = 0
    death: str = ""
    """How the player's character died, if they have."""
    secrets: list[str] = Field(default_factory=list)
    """The secrets in the order of their numbers, kept from when the first is out, so that no number changes."""
    at_entry: dict[str, dict[str, int]] = Field(default_factory=dict)
    """The things that the book itself counted, under whoever held them when the story opened."""

    @model_validator(mode="after")
    def _names_exist(self) -> Self:
        if unknown := {*self.present, *([self.role] if self.phase == "story" else ())} - self.people.keys():
            raise ValueError(f"nobody is called {min(unknown)!r}")
        return self

    @property
    def player(self) -> Person:
        return self.people[self.role]

    @property
    def company(self) -> dict[str, Person]:
        """The living others who are here."""
        return {name: self.people[name] for name in self.present if name != self.role and self.people[name].alive}

    @property
    def time_of_day(self) -> Hour:
        return next((name for name, start in reversed(HOURS.items()) if self.minutes % DAY >= 60 * start), "night")
