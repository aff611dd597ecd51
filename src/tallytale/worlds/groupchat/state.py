"""A group: its members and its options. The messages are the save's turns, and so rewind with them."""

from typing import Annotated

from pydantic import Field

from tallytale import Catalog, Character, Refused, State, find

tr = Catalog(__file__)

MOST_MEMBERS = 40
MOST_REPLIES = 10
WIDEST_WINDOW = 50

Replies = Annotated[int, Field(ge=0, le=MOST_REPLIES)]
Window = Annotated[int, Field(ge=1, le=WIDEST_WINDOW)]


class Member(Character):
    present: bool = True
    """One who has left is kept, so that old bubbles keep their avatar and nobody writes their part."""

    @property
    def id(self) -> str:
        return self.name

    @property
    def aliases(self) -> tuple[str, ...]:
        return ()


class Group(State):
    members: list[Member]
    manager: bool
    replies: Replies
    window: Window
    last_speaker: str = ""

    @property
    def present(self) -> list[Member]:
        return [member for member in self.members if member.present]

    def admit(self, character: Character) -> None:
        """Add a member, unless the name is taken.

        Names that differ only in case or script could not be mentioned apart.
        """
        known = find(character.name, self.members)
        if known and known.present:
            raise Refused(tr("refused.name_taken", name=known.name))
        if len(self.present) >= MOST_MEMBERS:
            raise Refused(tr("refused.full", limit=MOST_MEMBERS))
        self.members = [member for member in self.members if member is not known]
        self.members.append(Member(name=character.name, persona=character.persona, avatar=character.avatar))
