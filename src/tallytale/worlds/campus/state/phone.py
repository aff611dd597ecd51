"""What is on the phone: chats, the feed and open requests."""

from pydantic import Field

from tallytale.worlds.campus.state.fields import PLAYER, Clock, ClubId, Part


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
