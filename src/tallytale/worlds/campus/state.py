"""Everything about a game of campus that can change. On the wire, keys are in camel case."""

import zlib
from datetime import date, datetime
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, ConfigDict, Field, NaiveDatetime, PlainSerializer, ValidationInfo, model_validator
from pydantic.alias_generators import to_camel
from pydantic_core import PydanticCustomError

from tallytale import Bounded, Resource, State, Trackers, find
from tallytale.content import GrowingState
from tallytale.worlds.campus.content.fields import Mood
from tallytale.worlds.campus.content.money import total
from tallytale.worlds.campus.content.rows import Item, Person
from tallytale.worlds.campus.content.tables import CampusContent

PLAYER = "player"
AWAY = "away"
"""Where someone is who has gone off, and the story does not say to what place."""
OWN_HOME, AT_SCHOOL = "own_home", "at_school"
"""Where someone is who is at a home that is not the player's, and a teacher who is in no room of the map."""
NEARBY = "nearby"
"""Where someone is who is in or about the player's place, and out of sight."""
OFF_THE_MAP = (AWAY, OWN_HOME, AT_SCHOOL, NEARBY)
BASE = "base"
"""Stands for the player's level, where experience in a subject or a skill might."""
EXAMS = "exams"
"""Stands for a subject, in a week of exams."""

_MOST_COINS, _USUAL_APTITUDE, _MOST_MOMENTS = 10**15, 50, 30


# A part that a rule makes has no context. It is checked with the whole state, when the rule is done.
def _on_the_map(place: str, info: ValidationInfo) -> str:
    if info.context and place not in info.context.content.places:
        raise ValueError("not on the map")
    return place


def _on_the_map_or_away(place: str, info: ValidationInfo) -> str:
    return place if place in OFF_THE_MAP else _on_the_map(place, info)


def _a_club(club: str, info: ValidationInfo) -> str:
    if info.context and club not in info.context.content.clubs:
        raise ValueError("not a club")
    return club


def _in_the_wallet(amount: float, info: ValidationInfo) -> float:
    if amount < 0:
        raise PydanticCustomError("overdraft", "cannot be negative")
    if info.context:
        currency = info.context.content.currency
        # Past this, a number cannot tell one coin from the next.
        if amount > (most := _MOST_COINS // 10**currency.decimals):
            raise PydanticCustomError("less_than_equal", "is too large", {"le": most})
        if not currency.is_payable(amount):
            kind = "decimal_max_places" if currency.decimals else "int_type"
            raise PydanticCustomError(kind, "has too many decimals", {"decimal_places": currency.decimals})
    return total(amount)


Clock = Annotated[
    NaiveDatetime, Field(lt=datetime(9000, 1, 1)), PlainSerializer(lambda time: time.isoformat(timespec="minutes"))
]
PlaceId = Annotated[str, AfterValidator(_on_the_map)]
Whereabouts = Annotated[str, AfterValidator(_on_the_map_or_away)]
ClubId = Annotated[str, AfterValidator(_a_club)]
Wallet = Annotated[float, AfterValidator(_in_the_wallet), PlainSerializer(lambda amount: amount)]
"""A sum as the player sees it. The serializer keeps a whole one from being stored as `5000.0`."""
Percent = Annotated[int, Bounded(0, 100)]
Feeling = Annotated[int, Bounded(-100, 100)]
Group = Literal["classmate", "friend", "closeFriend", "lover", "family", "clubMember", "senior", "junior", "other"]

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
    used: float = Field(0, ge=0, lt=1, exclude_if=lambda part: not part)
    """The part that is gone of one of them, as of a packet that is half eaten."""

    @property
    def left(self) -> str:
        return f"{self.count - self.used:g}" if self.used else str(self.count)


class Status(Part):
    has_lover: bool = False


class Results(Part):
    day: date
    marks: dict[str, Percent]


class Mark(Part):
    """A test's result, as the story gave it."""

    day: date
    test: str
    mark: str


class Player(Part):
    name: str
    location: PlaceId
    money: Wallet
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
    """For each slot, the name of the thing in the bag that fills it. A second of its kind is in `KIND 2`.

    What is worn and is no clothing, such as a bandage, is in a slot called `other`.
    """
    away: dict[str, Stack] = {}
    """The player's own things that are lent, or left at a place, so that each comes back to the bag as it was."""
    wounds: dict[str, int] = {}
    """For each condition that cost health, the points that rest and food do not restore while it lasts."""
    attended: int = 0
    """Lessons since the last exams."""
    grades: list[Results] = []
    marks: list[Mark] = []

    def add_money(self, amount: float) -> None:
        """Below zero is an overdraft, for which the command is refused."""
        self.money = total(self.money, amount)


class Errand(Part):
    place: Whereabouts
    until: Clock
    name: str = ""
    """What the story calls the place, if it is `AWAY`."""
    lingers: bool = Field(False, exclude_if=lambda found: not found)
    """Whether the story has only left them there, and did not send them."""
    unseen: bool = Field(False, exclude_if=lambda found: not found)
    """Whether they are `NEARBY` for as long as the player stays at the place."""


class Npc(Part):
    id: str = ""
    location: Whereabouts = ""
    """If it is left out, they are at home."""
    is_alive: bool = False
    """Whether they are in the scene. The name is the one that existing prompts use."""
    mood: Mood = "neutral"
    mood_reason: str = ""
    mood_until: Clock | None = None
    errand: Errand | None = None
    friends: list[str] = []
    avatar: str = ""
    signature: str = ""
    last_visit: date | None = None
    last_gift: date | None = None
    role: str = ""
    """Who they are, if the story has said. For one of the cast it stands in for the content's."""
    adult: bool = False
    met_at: PlaceId | None = None
    """Where someone whom the story invented first appeared."""
    home: str = Field("", exclude_if=lambda place: not place)
    """Where they live, if the story has said: a place's id or `OWN_HOME`."""
    haunt: str = Field("", exclude_if=lambda place: not place)
    """The id of the place where the story has said that they now spend their days."""
    nicknames: list[str] = Field([], exclude_if=lambda names: not names)
    """What the story has come to call one of the cast."""
    knows: list[str] = []
    """The secrets that they have been told, or have seen or overheard."""
    in_story: bool = False
    """Whether the narrator has written of them, after which their stock greeting might contradict it."""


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

    def trim(self) -> None:
        """Drop the oldest moments, many at a time, once there are too many."""
        if len(self.events) > _MOST_MOMENTS:
            del self.events[: len(self.events) - _MOST_MOMENTS * 2 // 3]


class Town(Part):
    economy: Percent = 50
    weather: str = "sunny"


class Club(Part):
    activity: Percent = 50
    members: list[str] = []
    """The names of its members, not counting the player."""
    practised: date | None = None
    led_by_player: bool = Field(False, exclude_if=lambda found: not found)

    @property
    def leader(self) -> str:
        """The key of the player or of the first member, or nothing."""
        return PLAYER if self.led_by_player else next(iter(self.members), "")


class Message(Part):
    number: int
    sender: str
    text: str
    time: Clock
    read: bool = False
    """The player's has been answered, left on read, or followed by a meeting. Anyone else's has been seen."""


class Chat(Part):
    """A chat on the phone. A direct one is kept under the other person's name, and a group under `#` and its id."""

    group: str = ""
    members: dict[str, int] = {}
    """Each member but the player, with the number of the first message that they could see."""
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
    like_count: int = Field(0, ge=0, exclude_if=lambda count: not count)
    """How many likes it has in all, if the story has counted them."""
    comments: list[Comment] = []
    idle: bool = False
    """Whether it is one of the cast's own, to which nobody has reacted. The narrator is not told of those."""

    @property
    def liked(self) -> int:
        return max(self.like_count, len(self.likes))


class Request(Part):
    """Something that the player has asked: to be friends, to join a club, or that someone else join it."""

    name: str = Field("", exclude_if=lambda name: not name)
    club: ClubId | None = None
    invites_player: bool = Field(False, exclude_if=lambda found: not found)
    """Whether it is `name` who has asked the player into the club. Only the player answers that."""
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


class Parcel(Part):
    """An amount of a thing that is in the post."""

    name: str
    amount: float
    to: str
    sheet: str
    """The key of the trackers' sheet that holds it meanwhile."""
    due: Clock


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


class Campus(Part, GrowingState[CampusContent]):
    time: Clock
    player: Player
    npcs: dict[str, Npc] = {}
    relationships: dict[str, dict[str, Bond]] = {}
    world_state: Town = Town()
    places: dict[str, str] = Field({}, exclude_if=lambda found: not found)
    """The new description of each of the setting's places that the story has changed."""
    things: dict[str, Stack] = Field({}, exclude_if=lambda found: not found)
    """What is known of the things that others hold and that are not the player's."""
    post: list[Parcel] = Field([], exclude_if=lambda found: not found)
    clubs: dict[ClubId, Club] = {}
    phone: Phone = Phone()
    calendar: list[Plan] = []
    events: Events = Events()
    trackers: Trackers = Trackers()
    adults: list[str] = Field([], exclude_if=lambda found: not found)
    """The names of the adults who have been forgotten, so that none comes back as a minor."""

    @model_validator(mode="after")
    def _fill_in(self) -> Self:
        self.npcs |= {name: Npc() for name in self.player.friends if name not in self.npcs}
        self.clubs |= {club: Club() for club in self.content.clubs if club not in self.clubs}
        for name, npc in self.npcs.items():
            if not (npc.id and npc.location):
                npc.id, npc.location = npc.id or made_id("npc", name), npc.location or OWN_HOME
        for name, stack in self.player.inventory.items():
            if not stack.id:
                known = find(name, self.content.base.items.values())
                stack.id = known.id if known else made_id("item", name)
        return self

    @property
    def elsewhere(self) -> dict[str, Stack]:
        """What is known of each thing outside the bag, whoever's it is."""
        return self.things | self.player.away

    @property
    def aptitude(self) -> int:
        """How well the player learns: the mean of the attributes that are marked for `learning`."""
        own = [self.ability(key) for key, each in self.content.attributes.items() if each.learning]
        return sum(own) // len(own) if own else _USUAL_APTITUDE

    def ability(self, key: str) -> int:
        """One of the player's attributes, subjects or skills, with its bonus."""
        player = self.player
        own = player.attributes.get(key) or player.subjects.get(key) or player.skills.get(key, 0)
        return min(max(own + self.bonuses.get(key, 0), 0), 100)

    @property
    def bonuses(self) -> dict[str, int]:
        """For each of the player's numbers, the best bonus among the things that they wear or carry."""
        found: dict[str, int] = {}
        for name in self.player.inventory:
            if (item := self.thing(name)) is None or not item.bonus:
                continue
            if name in self.player.equipment.values() or not self.content.categories[item.category].worn:
                found |= {key: max(amount, found.get(key, amount)) for key, amount in item.bonus.items()}
        return found

    def thing(self, key: str) -> Item | None:
        """The row of what is in the bag under a key: the setting's by its id, or the story's by its name."""
        stack, content = self.player.inventory.get(key), self.content
        if stack and stack.id in content.base.items:
            return content.items[stack.id]
        own = self.inventions.get("items", ())
        return next((content.items[each] for each in (key, key.capitalize()) if each in own), None)

    def person(self, key: str) -> Person | None:
        """Someone's row: one of the cast's by their id, or the story's by their name."""
        cast = self.content.cast
        if known := cast.get(self.npcs[key].id):
            return known
        return cast[key] if key in self.inventions.get("cast", ()) else None

    def is_animal(self, key: str) -> bool:
        row = self.person(key) if key in self.npcs else None
        return bool(row and row.animal)

    def cast_key(self, cast_id: str) -> str | None:
        """The name that one of the cast has in this save, unless a correction has removed them."""
        return next((name for name, npc in self.npcs.items() if npc.id == cast_id), None)

    def feelings(self, source: str, target: str) -> Bond:
        """The stored bond from one person to another, made if need be, for a rule to change."""
        return self.relationships.setdefault(source, {}).setdefault(target, Bond())

    def bond(self, source: str, target: str) -> Bond:
        """The bond from one person to another, only to be read: strangers get a blank one that is not stored."""
        return self.relationships.get(source, {}).get(target) or Bond()
