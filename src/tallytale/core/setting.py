"""A setting: a world's content as data files, which a player can choose, edit and share."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar

from pydantic import StringConstraints

from tallytale.core.character import Character
from tallytale.core.state import Content
from tallytale.core.values import Json
from tallytale.lang.text import Text

SettingId = Annotated[str, StringConstraints(pattern=r"^[a-z0-9_]{0,32}$")]
"""The type of the new-game option `setting`: empty for the default, a bundled one's id, or a stored one's hash."""


@dataclass(frozen=True)
class Fault:
    """Something wrong with a setting. `path` starts with the file's name, less `.yaml`, and leads to the value."""

    path: tuple[str | int, ...]
    problem: Text


class SettingFormat:
    """The files that a world's settings have, and how they become its content. Put an instance in `World.settings`.

    Each folder in the world's `settings/` is a bundled setting. The world's `stock/` holds files that every setting
    starts from, so that a setting gives only what is its own.
    """

    default: ClassVar[str]
    """The id of the bundled setting that a save has if it names none."""
    files: ClassVar[Mapping[str, Any]]
    """The type of each file's contents, by its name less `.yaml`."""
    cast: ClassVar[str] = ""
    """The table of its people, if the editor may add the player's characters to it. `cast_row` then makes the row."""

    def build(self, files: Mapping[str, Any]) -> Content:
        """The content, from each file's contents as its type."""
        raise NotImplementedError

    def faults(self, content: Any) -> Iterable[Fault]:
        """What no one value's type shows, such as a place that no path reaches."""
        return ()

    def cast_row(self, character: Character) -> Mapping[str, Json]:
        """The fields of a character's row in `cast`, but for its id."""
        return {"name": character.name}
