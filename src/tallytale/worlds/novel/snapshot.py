"""What is known of a book at the place where the player enters it."""

from typing import Annotated, Literal

from pydantic import Field

from tallytale import Bounded, State, Trackers

Stance = Literal["hostile", "wary", "cold", "neutral", "friendly", "close", "adoring"]
Layer = Literal["desire", "feeling", "intellect", "reason"]
Genre = Literal["pastoral", "romance", "detection", "adventure", "war", "horror", "other"]
Hour = Literal["dawn", "morning", "noon", "afternoon", "dusk", "evening", "night"]
ThreadKind = Literal["thread", "mystery", "foreshadowing"]
Mood = Annotated[float, Bounded(-10, 10)]


class Bond(State):
    stance: Stance = "neutral"
    strength: Annotated[int, Bounded(1, 10)] = 5
    since: int = 0
    """The turn in which the story last set it."""


class Hindrance(State):
    """The condition that stops someone from doing a thing, and whether the thing was among those that they `can`."""

    condition: str
    could: bool = False


class Person(State):
    """Someone in the story.

    `baseline` is the mood that their feeling layer returns them to. `hides` is kept from all who do not have it in
    their `knows`. What they hold, wear and suffer from is in the trackers.
    """

    aliases: list[str] = Field(default_factory=list)
    role: str = ""
    looks: str = ""
    traits: str = ""
    hidden_traits: str = ""
    layers: dict[Layer, str] = Field(default_factory=dict)
    dominant: Layer = "reason"
    high_status: bool = False
    bonds: dict[str, Bond] = Field(default_factory=dict)
    bonds_typed: list[str] = Field(default_factory=list)
    """Those toward whom the player set their stance, which no secret then hides."""
    alive: bool = True
    place: str = ""
    located: bool = False
    """Whether the player's character knows their `place`."""
    mood: Mood = 0
    baseline: Mood = 0
    goal: str = ""
    knows: list[str] = Field(default_factory=list)
    hides: list[str] = Field(default_factory=list)
    can: list[str] = Field(default_factory=list)
    cannot: list[str] = Field(default_factory=list)
    seen_to: list[str] = Field(default_factory=list)
    """The abilities that the story has shown them gain."""
    hindered: dict[str, Hindrance] = Field(default_factory=dict)
    """Those of `cannot` that last only as long as a condition does."""
    conceals: list[str] = Field(default_factory=list)
    """Things that they carry unseen. Each moves to the trackers when the story brings it out."""
    samples: list[str] = Field(default_factory=list)
    """Things that they say in the book, word for word."""
    met: bool = False
    """Whether the player's character knows of them."""


class Place(State):
    about: str = ""
    atmosphere: Mood = 0
    secluded: bool = False
    """Nobody comes by chance."""


class Setting(State):
    era: str = ""
    date: str = ""
    """What the book calls the first day, such as "a Thursday"."""
    modern: bool = False
    genre: Genre = "other"
    rules: list[str] = Field(default_factory=list)
    culture: str = ""
    places: dict[str, Place] = Field(default_factory=dict)
    absent: list[str] = Field(default_factory=list)
    """Things that do not exist in this world."""


class Thread(State):
    kind: ThreadKind = "thread"
    touched: int = 0
    nudged: int = 0
    """The turn after which the narrator was last reminded of it."""
    closed: bool = False


class Plot(State):
    scene: str = ""
    events: list[str] = Field(default_factory=list)
    threads: dict[str, Thread] = Field(default_factory=dict)
    coming: list[str] = Field(default_factory=list)
    """What the text so far has announced, and never what the book goes on to tell."""
    past: list[str] = Field(default_factory=list)
    """What was `coming`, and has since happened or been averted."""


class Style(State):
    """How the book is written. The three numbers are counted, and not a model's."""

    viewpoint: str = ""
    density: str = ""
    dialogue: str = ""
    pace: str = ""
    devices: str = ""
    tone: str = ""
    sentence_length: float = 0
    """The mean, in words, or in characters of Chinese."""
    sentence_spread: float = 0
    speech_share: int = 0


class Snapshot(State):
    people: dict[str, Person] = Field(default_factory=dict)
    setting: Setting = Field(default_factory=Setting)
    plot: Plot = Field(default_factory=Plot)
    style: Style = Field(default_factory=Style)
    place: str = ""
    hour: Hour = "morning"
    present: list[str] = Field(default_factory=list)
    trackers: Trackers = Field(default_factory=Trackers)
