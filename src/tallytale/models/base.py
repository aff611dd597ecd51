"""The protocols that every kind of model stands behind."""

import re
from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from threading import Event
from typing import Protocol

from tallytale.core.errors import ModelError
from tallytale.core.receipt import Record, Usage
from tallytale.core.request import Request
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text

STOPPED = "stopped"
"""The finish reason of a reply that the player ended."""
TOOL_CALLS = "tool_calls"
"""The finish reason of a reply that called a tool."""


class NoModel(ModelError):
    """No model plays this role."""

    def __init__(self) -> None:
        super().__init__(tr("error.no_narrator"))


class ContextTooLong(ModelError):
    """The service counted more tokens than the model can read."""


class ToolCallsRefused(ModelError):
    """The model cannot take injected tool calls. Its profile now says so, and the call can be made again."""


class Stopped(ModelError):
    """The player stopped the work before it gave anything to keep."""

    def __init__(self) -> None:
        super().__init__(tr("error.stopped"))


class Activity(Record):
    """What a slow step is doing. `total` is 0 when its length is unknown."""

    text: Text
    done: int = 0
    total: int = 0


OnActivity = Callable[[Activity], None]


_PARAMETERS = re.compile(r"(?<![\w.])(\d+(?:\.\d+)?)([bm])(?![a-z0-9])", re.IGNORECASE)


@dataclass(frozen=True)
class Profile:
    """What the engine must know of a model. A `compact` one gets short prompts and a separate bookkeeper."""

    name: str
    context: int
    max_output: int
    compact: bool = False
    embedded: bool = False
    """It shares this computer's cores, so background work must give way to a turn."""
    tool_calls: bool = True
    """Whether it reads injected tool calls. One that does not gets the same content as tagged text."""
    most_output: int = 0
    """How far a long style may raise `max_output`."""

    @property
    def label(self) -> str:
        """Its name, without the folders of one that is a file on this computer."""
        is_path = self.embedded and not re.fullmatch(r"[\w.-]+/[\w.:-]+", self.name)
        return re.split(r"[/\\]", self.name.rstrip("/\\"))[-1] if is_path else self.name

    @property
    def tiny(self) -> bool:
        """Whether its name gives it two billion parameters or fewer, as `SmolLM2-360M` and `qwen3:1.7b` do."""
        size = _PARAMETERS.search(re.split(r"[/\\]", self.name)[-1])
        return bool(size and float(size[1]) * (1000 if size[2] in "bB" else 1) <= 2000)


@dataclass(frozen=True)
class Words:
    text: str


@dataclass(frozen=True)
class Thought:
    text: str


@dataclass(frozen=True)
class Finish:
    """The last piece of a reply: why it ended, and what it used.

    `reason` is `stop` when the model chose to end. The other reasons are an open set.
    """

    reason: str = "stop"
    usage: Usage = field(default_factory=Usage)
    money: float | None = None


Piece = Words | Thought | Activity | Finish


class Model(Protocol):
    @property
    def profile(self) -> Profile: ...

    def stream(self, request: Request, stop: Event) -> Generator[Piece, None, None]:
        """Yields the reply in pieces, ending with one `Finish`. Raises `ModelError` if it fails or breaks off."""


class Source(Protocol):
    def open(self, role: str, report: OnActivity, stop: Event) -> Model:
        """The model for a role, ready to answer. The first call may download or start it. Raises `ModelError`."""

    def close(self) -> None: ...


class ModelSource(Source, Protocol):
    def profile_of(self, role: str) -> Profile:
        """Returns the profile of a role's model, without starting anything. Raises `ModelError`."""

    def price_of(self, role: str, usage: Usage) -> float | None:
        """Returns what this usage costs on a role's model, in US dollars, or None if that is unknown."""
