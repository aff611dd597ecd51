"""The shape of `start.yaml`: what the story is about, and how a game begins."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from pydantic import Field

from tallytale.content import Fixed, Paragraph, Phrase, Ref
from tallytale.worlds.survival.content.plot import Names
from tallytale.worlds.survival.content.sheets import NOTHING, Attribute, Counts, ItemId, PlaceId, SkillId

Levels = Annotated[Mapping[SkillId, Annotated[int, Field(ge=1, le=30)]], Field(max_length=8)]


class Background(Fixed):
    attributes: Mapping[Attribute, Annotated[int, Field(ge=-10, le=10)]] = {}
    """What it adds to each."""
    skills: Levels = {}
    gear: ItemId


class Backgrounds(Fixed):
    ranger: Background
    carpenter: Background
    medic: Background
    deckhand: Background


class FirstScene(Fixed):
    theme: Phrase
    """A word or two."""
    text: Phrase


class FirstCompanion(Fixed):
    """The adult whom a player can choose to start with."""

    name: Phrase
    portrayal: Phrase
    """How the narrator plays them."""
    greeting: Phrase
    """What the opening adds. `{name}` is their name."""
    skills: Levels = {}
    scenes: Annotated[Sequence[FirstScene], Field(max_length=4)] = ()
    """What they have to tell, one in each talk."""


class FirstPet(Fixed):
    """The animal that a player can choose to start with."""

    name: Phrase
    kind: Phrase
    greeting: Phrase
    """What the opening adds. `{name}` is its name."""


class Start(Fixed):
    place: PlaceId
    opening: Paragraph
    """The first scene, in the second person. `{name}` is the player's name."""
    premise: Phrase = NOTHING
    """Where and when the story is set, and who the player is, for the narrator."""
    tone: Phrase = NOTHING
    """How the narrator should tell it."""
    counter: Phrase
    """What gives the player quests and a shop, in a word or two with no article."""
    bag: Counts = {}
    gear: Annotated[Sequence[ItemId], Field(max_length=8)] = ()
    """What the player wears and holds."""
    hour: Annotated[int, Field(ge=0, le=23)] = 6
    season: Annotated[str, Ref("seasons")] | None = None
    """Left out, it is the first."""
    sky: Annotated[str, Ref("skies")] | None = None
    """Left out, it is the first."""
    companion: FirstCompanion
    pet: FirstPet
    backgrounds: Backgrounds
    """What each of the four that a player can choose knows and brings."""
    children: Names
    """Names for the children who are born."""
