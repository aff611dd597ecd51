"""A character that a player writes, and can bring to any world that asks for some."""

import unicodedata
from typing import Annotated

from pydantic import AfterValidator, ConfigDict, Field, StringConstraints
from pydantic_core import PydanticCustomError

from tallytale.core.mentions import EVERYONE
from tallytale.core.receipt import Record
from tallytale.core.vault import File
from tallytale.lang.fold import fold_letters

# A character's name is also the role of its model calls.
_ROLES = ("narrator", "bookkeeper", "summarizer", "manager", "player", "rules", "correction")


def _mentionable(name: str) -> str:
    folded = fold_letters(name)
    if name in _ROLES or folded in EVERYONE:
        raise PydanticCustomError("reserved_name", "is reserved")
    if any(char in "@:" or unicodedata.category(char) in ("Cc", "Zl", "Zp") for char in folded):
        raise PydanticCustomError("name_marks", "cannot hold @, a colon or a line break")
    return name


CharacterName = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=40), AfterValidator(_mentionable)
]
LONGEST_PERSONA = 20_000
Avatar = Annotated[str, StringConstraints(strip_whitespace=True, max_length=32)]


class Character(Record):
    """`avatar` is an emoji, a letter or the id of an imported picture. With none, the name's initial serves."""

    model_config = ConfigDict(extra="forbid")

    name: CharacterName
    persona: Annotated[str, Field(max_length=LONGEST_PERSONA)] = ""
    avatar: Avatar = ""


class CharacterCard(Record):
    """What a card says, with its macros unfilled. `name` is what `{{char}}` means, and `note` is its depth prompt."""

    model_config = ConfigDict(extra="forbid")

    file: File = ""
    name: str = ""
    description: str = ""
    personality: str = ""
    scenario: str = ""
    examples: list[str] = []
    system_prompt: str = ""
    post_history_instructions: str = ""
    note: str = ""
