"""What a world keeps outside its saves, and the files that players bring to it."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Protocol

from pydantic import StringConstraints

from tallytale.core.values import Json

File = Annotated[str, StringConstraints(pattern=r"^([0-9a-f]{32})?$")]
"""A new-game option that holds an `Upload`'s id. The file then goes with the save when that is exported."""


@dataclass(frozen=True)
class Upload:
    """A file that the player brought. `encoding` is the one that they named, if any."""

    name: str
    data: bytes
    encoding: str = ""

    @cached_property
    def id(self) -> str:
        return hashlib.sha256(self.data).hexdigest()[:32]


@dataclass(frozen=True)
class Import:
    """What a file would become: a game with this `setup`. `tallytale inspect` prints `kind` and `facts`."""

    kind: str
    facts: Mapping[str, Json]
    setup: Mapping[str, Json]
    name: str = ""


class Vault(Protocol):
    """One world's own store. Each write lasts at once, whatever becomes of the turn, and no rewind takes it back."""

    def get(self, key: str) -> Json:
        """None if nothing was put there."""

    def put(self, key: str, value: Json) -> None: ...

    def changing(self, key: str) -> AbstractContextManager[dict[str, Json]]:
        """The object under a key, to change in place. No other thread or process can meanwhile, so be quick.

        If the block raises, nothing changes. Write nothing else to the vault within it.
        """

    def file(self, file_id: str) -> bytes:
        """Raises `NotFound`."""

    def index(self, source: str, passages: Callable[[], Sequence[str]]) -> None:
        """Keep a text's passages for search, unless one of this name is kept already."""

    def passages(self, source: str, start: int, end: int) -> list[str]: ...

    def search(self, source: str, words: str, before: int, most: int) -> list[str]:
        """The passages that match best, of the first `before`."""
