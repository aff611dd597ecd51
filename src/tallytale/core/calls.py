"""A model call as a world asks for it: who is told, and the sections of its prompt."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, Literal

from tallytale.lang.text import Text

if TYPE_CHECKING:
    from tallytale.core.command import Command
    from tallytale.core.room import Room
    from tallytale.core.world_calls import Proofreader, Vetting


@dataclass(frozen=True)
class Audience:
    """Who is looking: the player, the narrator (and its bookkeeper), or one named character."""

    kind: Literal["player", "narrator", "character"]
    name: str = ""

    def is_among(self, witnesses: Sequence[str] | None) -> bool:
        """None stands for everyone. The player and the narrator witness everything."""
        return self.kind != "character" or witnesses is None or self.name in witnesses


PLAYER = Audience("player")
NARRATOR = Audience("narrator")


@dataclass(frozen=True)
class Call:
    """One model call that a world asks for."""

    role: str = "narrator"
    _: KW_ONLY
    audience: Audience = NARRATOR
    speaker: str = ""
    """The name to show beside the reply."""
    shown: bool = True
    """False keeps the reply from the player and from later prompts. The world reads it in `turn.passages`."""
    optional: bool = False
    """With no model, or one that fails, the turn goes on and the call leaves an empty passage."""
    books: bool = True
    """Whether the reply can change the state."""
    own_length: bool = False
    """Whether the world's prompt sets a length for this one reply, so that the style's is not repeated after it."""
    form: "type[Command] | None" = None
    """For a hidden call: the command that its JSON answer fills in. A compact model is not asked."""
    proofreader: "Proofreader | None" = None
    vets_additions: "Vetting | None" = None
    """Checks the sentences that reconcile the reply with the books."""
    room: "Room | None" = None
    """Set by `Room.next_call`."""


@dataclass(frozen=True)
class Section:
    """A part of a prompt.

    `fixed` text opens the prompt and must not change between turns, so that it stays cached. `state` comes after
    the history, and `last` after the player's words. An `example` is a worked exchange: `text`, then `answer`.
    """

    name: str
    text: Text | str
    place: Literal["fixed", "example", "state", "last"] = "fixed"
    _: KW_ONLY
    answer: Text | str = ""
    why: Text | None = None
    """What the inspector says of it."""
    of_books: bool = False
    """Whether it is about the report, so that a narrator who leaves that to a bookkeeper does not get it."""
    optional: bool = False
    """Whether it may be left out when the prompt leaves too little room for the history."""
    worth: float = 0
    """Of the optional ones, that with the least goes first."""
