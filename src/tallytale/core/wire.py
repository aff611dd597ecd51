"""The ways in which a command can arrive. A world has exactly the dialects that its commands name."""

from dataclasses import KW_ONLY, dataclass, field
from typing import TypeAlias

from tallytale.core.values import Json


@dataclass(frozen=True, kw_only=True)
class Button:
    """From the player only. With `narrated`, a narrator then describes the outcome, if there is one."""

    narrated: bool = False


@dataclass(frozen=True, kw_only=True)
class Module:
    """A key of the `[GAME_DATA]` object, holding the command's fields.

    `many`: it holds a list of commands. `value`: it holds that one field, bare. `pairs`: it holds an object, and
    each key and value fill those two fields of one command. `split`: each value in its object, however deep, is a
    command of its own, so that one refusal does not take the rest. `listed=False` accepts it without teaching it,
    as `unlisted` does for some of its fields. `demanded` fields are taught as required, and may still be left out.
    With a `marker`, the object stands between two `<<<MARKER>>>` instead, and is always the narrator's to write.
    """

    many: bool = False
    value: str | None = None
    pairs: tuple[str, str] | None = None
    split: bool = False
    listed: bool = True
    unlisted: tuple[str, ...] = ()
    demanded: tuple[str, ...] = ()
    marker: str = ""


@dataclass(frozen=True)
class Tag:
    """An XML-like tag. Its attributes are the command's fields, and its text, if it has any, is the field `body`.

    The `unlisted` attributes are accepted without being taught. A `late` tag applies after the rest of its reply, so
    it may name someone whom a block further down records. `explained` says that the world's own sections teach it
    to the narrator. One that `pauses` ends the reply: it applies at once, and the narrator is given `turn.cue` and
    goes on.
    """

    body: str | None = None
    _: KW_ONLY
    unlisted: tuple[str, ...] = ()
    late: bool = False
    explained: bool = False
    pauses: bool = False


@dataclass(frozen=True)
class Signal:
    """A `name: value` line of the narrator's `<ActionResult>`, which applies before any bookkeeper reads the story.

    Its name is the command's `action` or one of `names`. Its one field is `value`, which is empty for "none". With
    `parts`, each `name=value` between slashes or semicolons is a command of its own.
    """

    names: tuple[str, ...] = ()
    _: KW_ONLY
    parts: bool = False


@dataclass(frozen=True)
class Operation:
    """An item of a `<JSONPatch>` list, or a line of the script form."""


Wire: TypeAlias = Button | Module | Tag | Signal | Operation


def is_narrators(wire: Wire) -> bool:
    """Whether it is the narrator's to write in every bookkeeping mode, and never the bookkeeper's."""
    return (
        isinstance(wire, Signal)
        or bool(isinstance(wire, Module) and wire.marker)
        or (isinstance(wire, Tag) and wire.pauses)
    )


@dataclass(frozen=True)
class Proposal:
    """A command as it was written, not yet checked against the state."""

    action: str
    data: Json
    source: str = ""
    """The text to quote if it is refused."""
    guards: int = field(default=0, kw_only=True)
    """How many of the proposals after it fall if it is refused."""
