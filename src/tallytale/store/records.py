"""What the store holds, as the rest of the engine sees it."""

from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field, NonNegativeInt

from tallytale.core.calls import Audience
from tallytale.core.correction import Correction
from tallytale.core.lore import LoreEntry
from tallytale.core.memory import Memory
from tallytale.core.receipt import Booking, Passage, Receipt, Record
from tallytale.core.style import Persona, PersonaName, Style
from tallytale.lang.persons import Person
from tallytale.lang.tenses import Tense
from tallytale.lang.text import Lang, Text

Note = Annotated[str, Field(max_length=20_000)]


class Move(Record):
    """What the player did: typed `words`, pressed the button whose data is `action`, made a `correction`, or asked
    the narrator to `go_on`.
    """

    words: str = ""
    action: dict[str, Any] | None = None
    correction: Correction | None = None
    go_on: bool = False


class Broken(Record):
    """The replies of a turn that failed while one of them was arriving. They can be finished only from this `head`."""

    head: NonNegativeInt
    passages: list[Passage]


class Attempt(Record):
    """A move that has not become a turn. It is kept, with any prose that arrived, until a turn commits.

    It is played `instead_of` a turn for a reroll or an edit. With `reply`, that prose stands and only the books are
    kept again. With `only`, that speaker is asked again and the others' replies stand. One that `finishes` keeps that
    turn's replies, and has the model write the rest of any that was cut off. A `note` shapes the reply.
    """

    move: Move
    instead_of: int | None = None
    reply: str | None = None
    only: str | None = None
    note: str = ""
    finishes: bool = False
    prose: str = ""
    error: Text | None = None
    broken: Broken | None = None

    @property
    def options(self) -> dict[str, Any]:
        """What `Session.begin` takes to play it again."""
        return {name: getattr(self, name) for name in ("move", "instead_of", "reply", "only", "note", "finishes")}

    def can_be_finished(self, head: int) -> bool:
        return self.broken is not None and self.broken.head == head


class Story(Record):
    """All of a turn but its effect on the state."""

    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)

    move: Move
    passages: list[Passage]
    receipt: Receipt
    at: datetime
    witnesses: list[str] | None = None
    off_story: bool = Field(default=False, validation_alias="aside", serialization_alias="aside")
    """Whether it is no part of the story, as a step of setting up is not. Its stored key is `aside`."""
    note: str = ""
    """What the player asked of this reply, out of character. No later prompt or search holds it."""
    own_number: int | None = None
    """Its number in a story that counts its own turns."""
    summary: str = ""
    person: Person | None = None
    tense: Tense | None = None
    """These two are of the style that it was played under. Rules read its story by them, whenever they read it."""
    lore_timers: dict[str, tuple[int, int]] = {}
    bookings: list[Booking] = []
    """Empty if the turn cannot be booked again: it was imported, or a button called models or was private."""

    def as_told(self, style: Style) -> Style:
        """Returns a style with the person and tense that this turn was told in."""
        return style.model_copy(update={"person": self.person, "tense": self.tense})

    @property
    def prose(self) -> str:
        """The text that the player read, without speakers' names."""
        return "\n\n".join(passage.prose for passage in self.passages if passage.shown and passage.prose)

    @property
    def narration(self) -> str:
        """What the narrator wrote, which a bookkeeper could read again."""
        own = (each for each in self.passages if each.shown and each.role == "narrator" and not each.speaker)
        return "\n\n".join(passage.prose for passage in own if passage.prose)

    @property
    def told(self) -> str:
        """The text that the player read, with each speaker's name."""
        return "\n\n".join(passage.line for passage in self.passages if passage.shown and passage.prose)

    @property
    def unanswered(self) -> dict[str, Text]:
        """The speakers whose calls failed, each with the reason."""
        return {passage.speaker: passage.error for passage in self.passages if passage.speaker and passage.error}

    @property
    def is_cut(self) -> bool:
        """Whether a reply that the player read was cut off or stopped."""
        return any(passage.is_cut for passage in self.passages)

    @property
    def searchable(self) -> str:
        return "" if self.off_story else f"{self.move.words}\n{self.told}"

    def seen_by(self, audience: Audience) -> bool:
        return not self.off_story and audience.is_among(self.witnesses)


class PlayedTurn(Story):
    """A turn in a save's tree. The opening has depth 0 and no parent."""

    id: int
    parent: int | None
    depth: int

    @property
    def number(self) -> int:
        """The number that a player knows it by."""
        return self.depth if self.own_number is None else self.own_number


class Summary(Record):
    """A summary of the turns at depths `first` to `last`.

    `turn` is the last one's id. `witnesses` are the characters who know of all those turns, or None for everyone. No
    other character reads it.
    """

    turn: NonNegativeInt
    level: Literal[1, 2, 3, 4]
    first: NonNegativeInt
    last: NonNegativeInt
    text: str
    witnesses: list[str] | None = None
    own: bool = False
    """Whether the player wrote it. Only they replace such a one."""
    outdated: bool = False
    """Whether something that it covers has been edited since they wrote it."""


class Pin(Record):
    """A fact that is always in the prompt: on the branches through `turn`, or else on all."""

    text: Annotated[str, Field(min_length=1, max_length=2000)]
    turn: int | None = None


class Aside(Record):
    """What the player said out of character after `turn`, and the answer. One that `holds` directs the next reply."""

    id: str
    turn: NonNegativeInt
    words: str
    answer: str = ""
    holds: bool = False


class Notes(Record):
    """What the player has added to a save's prompts. `overrides` replace sections, and are keyed `ROLE.SECTION`."""

    model_config = ConfigDict(extra="forbid")

    pins: list[Pin] = []
    persona: Note = ""
    persona_name: PersonaName = ""
    style: Style = Style()
    authors_note: Note = ""
    overrides: dict[str, Note] = {}
    lore: list[LoreEntry] = []
    suggestions: bool = False
    reconcile: bool = True
    memory: Memory | None = None
    asides: list[Aside] = []
    left: list[NonNegativeInt] = []
    """The turns from which the player has rewound or changed branch, oldest first."""

    @property
    def player(self) -> Persona:
        """The save's persona, whole."""
        return Persona(name=self.persona_name, about=self.persona)


class Save(Record):
    id: str
    name: str
    world: str
    lang: Lang
    seed: int
    setup: dict[str, Any]
    notes: Notes
    head: int
    updated: datetime
    attempt: Attempt | None = None
    picture: str = ""


class Listing(Record):
    """A line of the library. A save that cannot be read still has one, with its `problem`."""

    id: str
    name: str
    world: str
    updated: str
    turns: int = 0
    last_line: str = ""
    picture: str = ""
    setting: Text | None = None
    """The title of its setting, in a world that has settings."""
    problem: Text | None = None
