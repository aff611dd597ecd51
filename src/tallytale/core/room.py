"""A chat room: who speaks next. The engine shows each speaker the others' words, and cleans what they answer."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field

from tallytale.core.calls import Audience, Call
from tallytale.core.mentions import mentions, named
from tallytale.core.turn import Turn

MANAGER = "manager"
MOST_PICKED = 3


@dataclass(frozen=True)
class Round:
    """The player's message, and the members' messages after it as (speaker, text). Either may be empty."""

    words: str
    said: Sequence[tuple[str, str]] = ()


@dataclass(frozen=True)
class Room:
    """Return `Room(...).next_call(turn)` from `World.next_call`. Each speaker's role and audience is their name."""

    members: Sequence[str]
    words: str
    """The player's message. With none, the chat is asked to go on."""
    _: KW_ONLY
    manager: bool = False
    """Whether a hidden call picks the speakers when nobody is mentioned."""
    replies: int = 0
    """How many times in a round members may answer each other's mentions."""
    window: int = 10
    """The most messages that a speaker observes at once."""
    last_speaker: str = ""
    aliases: Mapping[str, str] = field(default_factory=dict)
    """Other names for members, each with the member's own."""
    outsiders: Sequence[str] = ()
    """Others whose part a speaker must not write, such as the player. A mention of one calls nobody."""
    past: Sequence[Round] | None = None
    """The earlier rounds, oldest first, if the world keeps them. Otherwise they are the branch's turns."""

    @property
    def names(self) -> dict[str, str]:
        known = {alias: member for alias, member in self.aliases.items() if member in self.members}
        return {member: member for member in self.members} | known

    def next_call(self, turn: Turn) -> Call | None:
        queue = mentions(self.words, self.names, self.outsiders)
        if not queue and self.members and (self.manager or not self.words):
            picked = next((passage.prose for passage in turn.passages if passage.role == MANAGER), None)
            if picked is None and self.manager and len(self.members) > 1:
                return Call(MANAGER, shown=False, optional=True, books=False, room=self)
            fallback = self.last_speaker if self.last_speaker in self.members else self.members[0]
            queue = named(picked or "", self.names)[:MOST_PICKED] or [fallback]
        longest = len(queue) + self.replies
        spoken = [passage for passage in turn.passages if passage.role in self.members]
        for place, passage in enumerate(spoken):
            # Someone who is still to speak will see the mention then, and needs no second call.
            called = mentions(passage.prose, self.names, self.outsiders)
            queue += [name for name in called if name not in queue[place:]]
        if len(spoken) >= min(len(queue), longest):
            return None
        speaker = queue[len(spoken)]
        return Call(
            speaker, audience=Audience("character", speaker), speaker=speaker, optional=True, books=False, room=self
        )
