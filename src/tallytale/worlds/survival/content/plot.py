"""The shape of what a setting has happen: quests, their rewards, encounters, and the shop."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from tallytale.content import Fixed, Id, Listed, Paragraph, Phrase, Ref
from tallytale.worlds.survival.content.sheets import NOTHING, Counts, Cues, Days, ItemId, PlaceId, SkillId

Deed = Literal[
    "gather",
    "craft",
    "build",
    "visit",
    "explore",
    "eat",
    "plant",
    "harvest",
    "research",
    "talk",
    "treat",
    "wash",
    "drink",
    "sleep",
    "rest",
]
Names = Annotated[Sequence[Phrase], Field(min_length=1, max_length=100)]
Prizes = Annotated[Sequence[ItemId], Field(min_length=1, max_length=40)]


class GoalSheet(Fixed):
    do: Deed
    thing: Annotated[str, Ref("items", "works", "places", "crops")] | None = None
    """The item, work, place or crop that it is done to. Left out, any will do."""
    count: Annotated[int, Field(ge=1, le=50)] = 1


class QuestSheet(Fixed):
    """A quest. It is offered only where the setting can supply all that its goals take."""

    id: Id
    kind: Literal["main", "side", "daily", "urgent", "dilemma"] = "side"
    """The last two come only when the story gives cause."""
    name: Phrase
    about: Phrase = NOTHING
    goals: Annotated[Sequence[GoalSheet], Field(min_length=1, max_length=3)]
    advanced: Annotated[Sequence[GoalSheet], Field(max_length=2)] = ()
    """Further goals, for a second reward."""
    cues: Cues = ()
    """Words in the story's cause that choose this urgent quest or dilemma."""


class Encounter(Fixed):
    """Something that happens once, to a player who explores its place. Those of one place come in order."""

    id: Id
    place: PlaceId | None = None
    """Left out, it can happen anywhere."""
    text: Paragraph
    """What the player reads."""
    from_day: Days = 1
    """The first day on which it can happen."""
    once_met: Annotated[str, Ref("encounters")] | None = None
    """Another encounter, which must have come before."""
    gives: Counts = {}
    points: Annotated[int, Field(ge=0, le=100)] = 0
    """The survival points that it is worth."""
    wound: Literal["light", "moderate"] | None = None


class RewardItems(Fixed):
    """The items that quests pay in."""

    main: Prizes
    side: Prizes
    urgent: Prizes
    gifts: Prizes
    """What may come with an advanced reward."""


class Genre(Listed):
    """A kind of fiction that a companion in the shop comes from."""

    about: Phrase = NOTHING


class Hireling(Fixed):
    skills: Annotated[Sequence[SkillId], Field(max_length=4)] = ()
    gear: ItemId


class Hirelings(Fixed):
    technician: Hireling
    survivalist: Hireling
    steward: Hireling
    friend: Hireling


class ShopStock(Fixed):
    """What the shop's names are made of. It sells the materials, tools, curios and medicines among the items."""

    makers: Names
    """Brands, which stand before an item's name."""
    given: Names
    """Given names of companions."""
    family: Names
    """Their family names."""
    genres: Annotated[Sequence[Genre], Field(min_length=1, max_length=40)]
    hirelings: Hirelings
    """What each of the four kinds of companion knows and brings."""
