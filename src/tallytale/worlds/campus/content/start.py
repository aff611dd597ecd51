"""How a setting's story begins, and how it is told."""

from datetime import date
from typing import Annotated

from pydantic import BeforeValidator, Field, StringConstraints

from tallytale.content import Fixed, Id, Paragraph, Phrase
from tallytale.worlds.campus.content.fields import NOTHING, Emoji, PersonRef, PlaceRef, Points, Sky, Sum

_DAY_OR_TIME = r"^[12][0-9]{3}-[0-9]{2}-[0-9]{2}(T[0-9]{2}:[0-9]{2})?$"


def _as_text(written: object) -> object:
    """YAML reads a bare date as one."""
    return written.isoformat() if type(written) is date else written


class FirstMessage(Fixed):
    sender: PersonRef
    text: Phrase


class ClassChat(Fixed):
    """The group chat that the player is in from the start."""

    id: Id
    name: Phrase
    avatar: Emoji = ""
    """One emoji."""
    members: Annotated[list[PersonRef], Field(max_length=40)] = []
    """Leave them out to have all the pupils of the player's class."""
    messages: Annotated[list[FirstMessage], Field(max_length=12)] = []
    """What they wrote on the evening before."""


class Start(Fixed):
    opening: Paragraph
    """The first scene, told to the player as "you". {name} is their name, and {money} what they have."""
    premise: Phrase = NOTHING
    """What school it is and where, in a sentence or two."""
    role: Phrase
    """Who the player is, such as "a new student"."""
    tone: Phrase = NOTHING
    """How the narrator should write, in a sentence."""
    goal: Phrase
    """The player's first goal."""
    default_name: Phrase
    """The name of a player who gives none."""
    time: Annotated[str, StringConstraints(pattern=_DAY_OR_TIME), BeforeValidator(_as_text)] | None = None
    """Such as 2024-09-02T08:00, or only a date. A day off gives way to the next school morning."""
    place: PlaceRef | None = None
    """Where the player is, if not in the classroom."""
    weather: Sky | None = None
    """Leave it out to have it drawn."""
    money: Sum | None = None
    """What the player has. Leave it out for the price of a dozen meals."""
    attribute: Points
    """What each attribute starts at."""
    subject: Points
    """What each subject starts at."""
    group: ClassChat
