"""Everything about a game of campus that can change. On the wire, keys are in camel case."""

import zlib
from datetime import datetime
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, ConfigDict, Field, NaiveDatetime, PlainSerializer, model_validator
from pydantic.alias_generators import to_camel

from tallytale import Bounded, Resource, State, find
from tallytale.worlds.campus.data import ITEMS, PLACES

PLAYER = "player"


def _on_the_map(place: str) -> str:
    if place not in PLACES:
        raise ValueError("not on the map")
    return place


Clock = Annotated[
    NaiveDatetime, Field(lt=datetime(9000, 1, 1)), PlainSerializer(lambda time: time.isoformat(timespec="minutes"))
]
PlaceId = Annotated[str, AfterValidator(_on_the_map)]
Percent = Annotated[int, Bounded(0, 100)]
Feeling = Annotated[int, Bounded(-100, 100)]
Mood = Literal["neutral", "happy", "sad", "stressed", "energetic", "tired", "angry", "romantic"]
Group = Literal["classmate", "friend", "closeFriend", "lover", "family", "clubMember", "senior", "junior", "other"]

ATTRIBUTES = ("iq", "eq", "physique", "flexibility", "charm", "mood")
SUBJECTS = (
    "literature",
    "math",
    "english",
    "physics",
    "chemistry",
    "biology",
    "history",
    "geography",
    "art",
    "music",
    "sports",
)
SKILLS = ("programming", "writing", "painting", "photography", "cooking", "singing", "guitar", "piano", "basketball")
AXES = ("intimacy", "trust", "passion", "hostility")


class Part(State):
    model_config = ConfigDict(alias_generator=to_camel)


def made_id(kind: str, name: str) -> str:
    """An id for something that the story invented. It follows from the name, so a reroll gives the same one."""
    return f"{kind}_{zlib.crc32(name.encode()):08x}"


class Stack(Part):
    id: str = ""
    count: Resource = 1
    category: str = ""
    description: str = ""


class Status(Part):
    has_lover: bool = False


class Player(Part):
    name: str
    location: PlaceId
    money: Resource
    inventory: dict[str, Stack] = {}
    health: Percent = 100
    level: int = 1
    exp: int = 0
    free_points: Resource = 0
    current_goal: str = ""
    attributes: dict[str, Percent]
    subjects: dict[str, Percent]
    skills: dict[str, Percent]
    subject_exp: dict[str, int] = {}
    skill_exp: dict[str, int] = {}
    relationships: Status = Status()


class Errand(Part):
    place: PlaceId
    until: Clock


class Npc(Part):
    id: str = ""
    location: PlaceId = "home"
    is_alive: bool = False
    """Present in the scene. The name is the one that existing prompts use."""
    mood: Mood = "neutral"
    mood_reason: str = ""
    mood_until: Clock | None = None
    errand: Errand | None = None
    friends: list[str] = []


class Moment(Part):
    time: Clock
    type: str
    description: str


class Bond(Part):
    """How one person feels about another. The other direction is its own bond."""

    intimacy: Feeling = 0
    trust: Feeling = 0
    passion: Feeling = 0
    hostility: Percent = 0
    tags: list[str] = []
    groups: list[Group] = []
    events: list[Moment] = []


class Town(Part):
    economy: Percent = 50
    weather: str = "sunny"


class Campus(Part):
    time: Clock
    player: Player
    npcs: dict[str, Npc] = {}
    relationships: dict[str, dict[str, Bond]] = {}
    world_state: Town = Town()

    @model_validator(mode="after")
    def _give_ids(self) -> Self:
        for name, npc in self.npcs.items():
            npc.id = npc.id or made_id("npc", name)
        for name, stack in self.player.inventory.items():
            stack.id = stack.id or (known.id if (known := find(name, ITEMS.values())) else made_id("item", name))
        return self

    def bond(self, source: str, target: str) -> Bond:
        """Read-only: strangers have a blank one that is not stored."""
        return self.relationships.get(source, {}).get(target) or Bond()
