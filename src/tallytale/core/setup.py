"""What a world shows and asks before a game begins."""

from collections.abc import Mapping
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from tallytale.core.character import CharacterCard
from tallytale.core.receipt import Record
from tallytale.core.turn import Turn
from tallytale.lang.text import Text


class Look(Record):
    """A world's colours in the light and dark themes, and its cover as SVG.

    A `chat` shows passages as bubbles. With `cards`, the page shows the story's cards, and only a model's last reply.
    """

    accent: str = "#8a4b24"
    accent_dark: str = "#e5a877"
    cover: str = ""
    layout: Literal["story", "chat", "cards"] = "story"


class Setup(BaseModel):
    """Base class for new-game options. The form's words are `setup.FIELD.label`, `.hint` and `.options.VALUE`.

    A field with `repr=False` is left off the form. One with `exclude=True` is a secret: only `begin` sees it.
    """

    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)

    @classmethod
    def settled(cls, turn: Turn) -> Mapping[str, Text]:
        """The fields that a new game can no longer choose, each with the reason that the form shows in its place."""
        return {}


class CardGame(Record):
    """A character card to play, with the player's name and the first state."""

    card: CharacterCard
    you: str
    variables: Any
