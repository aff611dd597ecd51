"""The rows that the story adds, where they hold more than a setting's do."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from tallytale.content import Listed, Phrase, Ref
from tallytale.worlds.survival.content.sheets import NOTHING, Animal, ItemSheet, Place, PlaceId, SkillSheet, Work

Ache = Literal["stress", "fatigue", "pain", "boredom"]
AgeGroup = Literal["child", "youth", "adult", "elder"]


class NewPlace(Place):
    paths: Annotated[Mapping[PlaceId, Annotated[int, Field(ge=0, le=12)]], Field(max_length=12)] = {}
    """The hours of walking to its neighbour. With 0 it is a few steps away, as a room is."""


class NewItem(ItemSheet):
    slot: Annotated[str, Field(max_length=20)] = ""
    """Where it is worn or held. Putting it on takes off what was there."""
    eases: Mapping[Ache, Annotated[int, Field(ge=0, le=100)]] = {}
    """What eating or taking one relieves."""
    grade: SkipJsonSchema[Literal["N", "R", "SR", "UR"] | None] = None
    """The rarity of a thing that the shop sells or a quest pays, which sets its budget."""


class NewWork(Work):
    like: SkipJsonSchema[Annotated[str, Ref("works")] | None] = None
    """The setting's work whose job it does."""


class NewAnimal(Animal):
    about: Phrase = NOTHING


class NewSkill(SkillSheet):
    about: Phrase = NOTHING


class Character(Listed):
    """Who someone is. Where they are, and what they have, is in the rest of the state."""

    role: Phrase = NOTHING
    looks: Phrase = NOTHING
    manner: Phrase = NOTHING
    about: Phrase = NOTHING
    age: AgeGroup | None = None
    """A child or a youth never joins the party as a companion."""
    stays: Annotated[str, Ref("places")] | None = None
    """Where they are usually found."""
