"""Everyone else: where they are, how they feel about each other, and their clubs."""

from datetime import date

from pydantic import Field

from tallytale.worlds.campus.content.fields import Mood
from tallytale.worlds.campus.state.fields import (
    PLAYER,
    Clock,
    Feeling,
    Group,
    Part,
    Percent,
    PlaceId,
    Whereabouts,
)

_MOST_MOMENTS = 30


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
