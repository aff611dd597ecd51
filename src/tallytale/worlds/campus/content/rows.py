"""The rows of a setting's tables. A field's docstring is what an author, or a model that drafts a setting, reads."""

from typing import Annotated, Literal

from pydantic import Field

from tallytale.content import Fixed, Id, Listed, Paragraph, Phrase, Ref
from tallytale.worlds.campus.content.fields import (
    ALL_DAY,
    NOTHING,
    Bonus,
    Effects,
    Emoji,
    Haunts,
    Hours,
    Keywords,
    Meals,
    MonthDay,
    PersonRef,
    PlaceKinds,
    PlaceRef,
    Points,
    SkillRef,
    Strength,
    SubjectRef,
    Sum,
    Weekdays,
)


class Place(Listed):
    about: Phrase = NOTHING
    """What one notices there, in a sentence."""
    home: bool = False
    """True of exactly one place: where the player sleeps."""
    classroom: bool = False
    """True of exactly one place: where the player's class has its lessons."""
    town: bool = False
    """True if it is outside the school."""
    hours: Hours = [7, 19]
    """The hours at which it opens and closes, such as [9, 21]."""
    kinds: PlaceKinds = []
    """What it is good for, which draws people in a mood. The player can study where there is `work`."""
    sells: Annotated[list[Annotated[str, Ref("categories", "items")]], Field(max_length=60)] = []
    """The categories, such as meal or snack, or the single items that are on sale there."""
    paths: Annotated[dict[PlaceRef, Annotated[int, Field(ge=1, le=600)]], Field(max_length=30)] = {}
    """The minutes on foot to its neighbours. A path goes both ways, and a place with none is joined to the school."""
    at: Annotated[list[Annotated[float, Field(ge=0, le=100)]], Field(min_length=2, max_length=2)] | None = None
    """Its position on the map, in percent from the top left. Leave it out to have the map laid out."""
    article: bool = True
    """Whether English puts "the" before its name."""


class Person(Listed):
    role: Phrase = NOTHING
    """Who they are to the player, in a few words."""
    voice: Phrase = NOTHING
    """How they speak and what they want, in a sentence or two. It is in every prompt."""
    persona: Paragraph = NOTHING
    """A longer account, which a prompt holds only while they are at hand. {{user}} is the player's name."""
    looks: Phrase = NOTHING
    """What one notices about them, which a prompt holds only while they are at hand."""
    adult: bool = False
    """True of teachers and other grown-ups. Everyone else is a minor."""
    outsider: bool = False
    """True of a minor who is no pupil of this school, such as a small child."""
    housemate: bool = False
    """True of someone who lives in the player's home. For anyone else, that place among `haunts` is their own home."""
    animal: bool = False
    """True of a pet or another animal with a part in the story. It keeps to its `workplace`, or else to its home."""
    teaches: SubjectRef | None = None
    """The subject that an adult takes the player's class for."""
    workplace: PlaceRef | None = None
    """Where someone who is no pupil is found while it is open."""
    hours: Hours | None = None
    """The hours between which they are there, if not all that it is open."""
    avatar: Emoji = ""
    """One emoji."""
    likes: Annotated[list[Annotated[str, Ref("items")]], Field(max_length=12)] = []
    """The presents that please them most."""
    signature: Phrase = NOTHING
    """The line under their name on the phone."""
    hello: Phrase = NOTHING
    """Their first text to a new friend."""
    posts: Annotated[list[Phrase], Field(max_length=12)] = []
    """What they post on the feed as the year goes by."""
    haunts: Haunts = {}
    """For a part of the day, the places where they may be, each with a weight. `lessons` puts them in another class."""


class Item(Listed):
    category: Annotated[str, Ref("categories")]
    about: Phrase = NOTHING
    price: Sum | None = None
    """What it costs, in the setting's currency."""
    worth: Meals | None = None
    """With no `price`: how many plain meals it costs. With neither, it costs what its category usually does."""
    sold_at: Annotated[list[PlaceRef], Field(max_length=30)] = []
    """The only places that sell it, beside those that name it. If empty, any place that sells its category does."""
    effects: Effects = {}
    """What using it up adds to health or to attributes. An item with none, and no `portion`, is kept."""
    portion: Annotated[float, Field(ge=0.1, le=3)] | None = None
    """With no `effects`: how many times its category's it has. 1 is a usual helping."""
    bonus: Bonus = {}
    """What it adds to skills or attributes while it is worn, or carried if it is no clothing. Only the best counts."""
    style: Annotated[int, Field(ge=0, le=10)] = 0
    """How good it looks when worn, usually 1 to 3."""


class Category(Listed):
    worth: Meals = 1
    """How many plain meals a thing of this kind usually costs."""
    effects: Effects = {}
    """The effects of a thing of this kind that the story invented."""
    endings: Keywords = []
    """Words that end the names of such things, by which one that the story invents is known to be of this kind."""
    worn: bool = False
    """Whether things of this kind are worn, in a slot of their own."""
    at_once: Annotated[int, Field(ge=1, le=6)] = 1
    """How many of this kind can be worn together."""
    catch_all: bool = False
    """Whether it takes what fits no other category: one does for things, and one for what is worn."""


class ClubSheet(Listed):
    room: PlaceRef
    """Where it meets after school."""
    about: Phrase = NOTHING
    avatar: Emoji = ""
    """One emoji."""
    days: Annotated[list[Annotated[int, Field(ge=0, le=6)]], Field(max_length=7)] = []
    """The days on which it meets, where Monday is 0. A setting's club with none meets on Tuesday and Thursday."""
    hours: Hours | None = None
    """The hours between which it meets, if not simply after school."""
    skill: SkillRef | None = None
    """What its meetings train."""
    members: Annotated[list[PersonRef], Field(max_length=30)] = []
    """Its pupils. The first leads."""
    activity: Points = 50
    """How lively it is at the start, from 0 to 100."""


class Job(Listed):
    place: PlaceRef
    about: Phrase = NOTHING
    starts: Hours = [9, 19]
    """The hours between which a shift can start, outside lessons."""
    hours: Annotated[int, Field(ge=1, le=8)] = 2
    """How long a shift lasts."""
    times: Annotated[str, Field(pattern=r"^([01]\d|2[0-3]):[0-5]\d-([01]\d|2[0-4]):[0-5]\d$")] | None = None
    """A shift's usual times, such as 16:30-18:00, which give its length in place of `hours`. Usually left out."""
    pay: Sum | None = None
    """What a shift pays, in the setting's currency. Leave it out for the usual wage."""
    skill: SkillRef | None = None
    """What it trains."""
    needs: Annotated[dict[Annotated[str, Ref("attributes")], Points], Field(max_length=6)] = {}
    """The least of each attribute that it takes. They start at about 50."""
    light: bool = False
    """True of work that is done sitting down, which tires half as much."""
    school_days: bool = False
    """Whether there are shifts only on school days."""
    days: Weekdays | None = None
    """The only days with shifts, where Monday is 0."""
    begins: Annotated[str, Field(pattern=r"^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$")] | None = None
    """The first day with a shift, such as 2024-04-20. Usually left out."""

    @property
    def minutes(self) -> int:
        """The length of a shift."""
        if not self.times:
            return self.hours * 60
        first, last = (int(each[:2]) * 60 + int(each[3:]) for each in self.times.split("-"))
        return (last - first) % (24 * 60) or self.hours * 60

    @property
    def length(self) -> str:
        """The hours of a shift, as they are shown."""
        return f"{round(self.minutes / 60, 2):g}"


class Event(Listed):
    description: Phrase
    """What is going on, or for a ghost story what people say."""
    type: Literal["random", "festival", "ghost"] = "random"
    """A festival draws the school to its place on its `date`. A ghost story goes round until the player meets it."""
    date: MonthDay | None = None
    """The month and day on which it begins each year, such as 04-12."""
    when: Annotated[str, Field(max_length=400)] = ""
    """With no `date`: a trigger such as `random|0.05,day`. Leave it out for a small chance each day."""
    days: Annotated[int, Field(ge=1, le=60)] = 1
    """How many days it lasts."""
    weight: Annotated[float, Field(ge=0, le=1_000_000)] = 1
    """Its chance against others that could begin on the same day."""
    place: PlaceRef | None = None
    hours: Hours = ALL_DAY
    """The hours between which it goes on, or a ghost story can be met."""
    encounter: Paragraph | None = None
    """What the player finds who looks into a ghost story at its place and hour, told to them as "you"."""

    @property
    def is_rumour(self) -> bool:
        return self.type == "ghost"

    @property
    def trigger(self) -> str:
        """What begins it, as `kind|condition`."""
        return f"date|{self.date}" if self.date else self.when or "random|0.04,day"


class Ability(Listed):
    """One of the player's numbers, from 0 to 100."""

    about: Phrase = NOTHING
    strengths: dict[Strength, Points] = {}
    """What each kind of player adds to it at the start."""
    involves: Keywords = []
    """What it takes, such as running. A wound that prevents one of these prevents it."""


class Attribute(Ability):
    learning: bool = False
    """Whether lessons, study and exams go better with it."""


class Subject(Ability):
    short: Phrase | None = None
    """Its name in the timetable, if the whole one is long."""
    room: PlaceRef | None = None
    """Where it is taught, if not in the classroom."""
    examined: bool = True
    """Whether exams give it a mark."""


class Abilities(Fixed):
    attributes: Annotated[list[Attribute], Field(min_length=1, max_length=12)]
    subjects: Annotated[list[Subject], Field(min_length=1, max_length=24)]
    """What lessons teach."""
    skills: Annotated[list[Ability], Field(max_length=40)]
    """What clubs and jobs train."""


class Lore(Fixed):
    title: Id
    keys: Annotated[Keywords, Field(min_length=1)]
    """The words that bring it to the narrator."""
    content: Paragraph
    """What the narrator is then told."""
