"""What a save's file holds."""

from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import Base64Bytes, Field, NonNegativeInt

from tallytale.core.receipt import Record
from tallytale.core.vault import File
from tallytale.lang.text import Lang
from tallytale.store.records import Attempt, Notes

FORMAT, VERSION = "tallytale-save", 2
SECTIONS = ("turns", "summaries", "texts", "spending", "files")
"""Of `ArchivedTurn`, `Summary`, the prompts' long texts, `Payment` and `FilePiece`. A turn is known by its place."""

_Count = Annotated[int, Field(ge=0, lt=2**31)]


class Header(Record):
    format: Literal["tallytale-save"]
    version: int
    name: str
    world: str
    lang: Lang
    seed: Annotated[int, Field(gt=-(2**63), lt=2**63)]
    setup: dict[str, Any]
    updated: datetime
    notes: Notes
    attempt: Attempt | None
    head: NonNegativeInt
    picture: File = ""
    world_files: dict[str, Base64Bytes] = {}
    """A YAML world goes with its saves."""


class PackedPrompts(Record):
    """A turn's prompts as the store holds them: written out, each turn's would repeat the whole history.

    They are compressed against the prompts and the story of the turn `base`. `story_crc` is that of this turn's own.
    """

    data: Base64Bytes
    base: NonNegativeInt | None
    story_crc: int


class ArchivedTurn(Record):
    """A turn in a save's file. A parent comes before its children."""

    parent: NonNegativeInt | None
    story: dict[str, Any]
    patch: list[dict[str, Any]]
    snapshot: list[Any] = []
    """The whole state as its one item, if the turn has one."""
    state_version: Annotated[int, Field(ge=1, lt=2**31)]
    checksum: str
    prompts: PackedPrompts | None = None


class Payment(Record):
    at: Annotated[str, Field(max_length=40)]
    role: str
    model: str
    input: _Count = 0
    cached: _Count = 0
    written: _Count = 0
    output: _Count = 0
    money: float | None
    estimated: bool = False


class FilePiece(Record):
    """The next part of a file whose id stands anywhere in the save."""

    id: File
    data: Base64Bytes


def renumbered(notes: Notes, attempt: Attempt | None, numbers: Any) -> tuple[Notes, Attempt | None]:
    """Returns the notes and the attempt with `numbers[turn]` in place of each turn that they name."""
    pins = [pin if pin.turn is None else pin.model_copy(update={"turn": numbers[pin.turn]}) for pin in notes.pins]
    if attempt and attempt.instead_of is not None:
        attempt = attempt.model_copy(update={"instead_of": numbers[attempt.instead_of]})
    if attempt and attempt.broken:
        broken = attempt.broken.model_copy(update={"head": numbers[attempt.broken.head]})
        attempt = attempt.model_copy(update={"broken": broken})
    asides = [aside.model_copy(update={"turn": numbers[aside.turn]}) for aside in notes.asides]
    notes = notes.model_copy(update={"asides": asides, "left": [numbers[turn] for turn in notes.left]})
    return notes.model_copy(update={"pins": pins}), attempt
