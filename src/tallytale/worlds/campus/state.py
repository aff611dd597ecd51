"""Everything about a game of campus that can change. On the wire, keys are in camel case."""

import zlib
from datetime import date, datetime
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, ConfigDict, Field, NaiveDatetime, PlainSerializer, model_validator
from pydantic.alias_generators import to_camel

from tallytale import Bounded, Resource, State, find
from tallytale.worlds.campus.data import CLUBS, ITEMS, PLACES

PLAYER = "player"


def _on_the_map(place: str) -> str:
    if place not in PLACES:
        raise ValueError("not on the map")
    return place


def _a_club(club: str) -> str:
    if club not in CLUBS:
        raise ValueError("not a club")
    return club


Clock = Annotated[
    NaiveDatetime, Field(lt=datetime(9000, 1, 1)), PlainSerializer(lambda time: time.isoformat(timespec="minutes"))
]
PlaceId = Annotated[str, AfterValidator(_on_the_map)]
ClubId = Annotated[str, AfterValidator(_a_club)]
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


class Results(Part):
    day: date
    marks: dict[str, Percent]


class Player(Part):
    name: str
    location: PlaceId
    money: Resource
    inventory: dict[str, Stack] = {}
    # A receipt's line follows this order and is cut short, so news comes before experience.
    friends: list[str] = []
    clubs: list[ClubId] = []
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
    equipment: dict[str, str] = {}
    """For each slot, the name of the thing in the bag that fills it."""
    attended: int = 0
    """Lessons since the last exams."""
    grades: list[Results] = []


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
    avatar: str = ""
    signature: str = ""
    last_visit: date | None = None
    last_gift: date | None = None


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


class Club(Part):
    activity: Percent = 50
    members: list[str] = []
    """Not counting the player."""
    practised: date | None = None


class Message(Part):
    number: int
    sender: str
    text: str
    time: Clock
    read: bool = False
    """For the player's own: answered, or left on read."""


class Chat(Part):
    """A direct chat is kept under the other person's name, and a group under `#` and its id."""

    group: str = ""
    members: dict[str, int] = {}
    """Not counting the player. Each has the number of the first message that they could see."""
    messages: list[Message] = []
    left: bool = False

    @property
    def next_number(self) -> int:
        return self.messages[-1].number + 1 if self.messages else 0

    @property
    def awaiting(self) -> list[Message]:
        return [message for message in self.messages if message.sender == PLAYER and not message.read]


class Comment(Part):
    sender: str
    text: str


class Post(Part):
    id: str
    author: str
    text: str
    time: Clock
    likes: list[str] = []
    comments: list[Comment] = []
    idle: bool = False
    """One of the cast's own, to which the player has not reacted. The narrator is not told of it."""


class Request(Part):
    """Something that the player has asked: to be friends, to join a club, or that someone else join it."""

    name: str = ""
    club: ClubId | None = None
    time: Clock


class Phone(Part):
    chats: dict[str, Chat] = {}
    feed: list[Post] = []
    posts_made: int = 0
    idle_posts_made: int = 0
    requests: list[Request] = []
    forecast: list[str] = []


class Plan(Part):
    date: date
    name: str


class Happening(Part):
    name: str
    description: str
    until: date | None
    """Its last day. A rumour has none."""
    own: bool = False
    """Whether it comes from the save's lorebook."""


class Events(Part):
    active: dict[str, Happening] = {}
    met: dict[str, Happening] = {}
    began: dict[str, date] = {}
    """The day on which each event last began."""
    drawn: dict[str, date] = {}
    """The day on which each kind last gave an event."""


class Campus(Part):
    time: Clock
    player: Player
    npcs: dict[str, Npc] = {}
    relationships: dict[str, dict[str, Bond]] = {}
    world_state: Town = Town()
    clubs: dict[ClubId, Club] = {}
    phone: Phone = Phone()
    calendar: list[Plan] = []
    events: Events = Events()

    @model_validator(mode="after")
    def _fill_in(self) -> Self:
        self.npcs |= {name: Npc() for name in self.player.friends if name not in self.npcs}
        self.clubs |= {club: Club() for club in CLUBS if club not in self.clubs}
        for name, npc in self.npcs.items():
            npc.id = npc.id or made_id("npc", name)
        for name, stack in self.player.inventory.items():
            stack.id = stack.id or (known.id if (known := find(name, ITEMS.values())) else made_id("item", name))
        return self

    def cast_key(self, cast_id: str) -> str | None:
        """The name that one of the cast has in this save, unless a correction has removed them."""
        return next((name for name, npc in self.npcs.items() if npc.id == cast_id), None)

    def feelings(self, source: str, target: str) -> Bond:
        """The bond, to be changed."""
        return self.relationships.setdefault(source, {}).setdefault(target, Bond())

    def bond(self, source: str, target: str) -> Bond:
        """Read-only: strangers have a blank one that is not stored."""
        return self.relationships.get(source, {}).get(target) or Bond()
