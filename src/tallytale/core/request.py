"""A request to a model, in the engine's own terms."""

from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from tallytale.core.values import Json
from tallytale.lang.text import Text


@dataclass(frozen=True)
class Message:
    role: Literal["system", "user", "assistant"]
    content: str


@dataclass(frozen=True)
class Request:
    """One system message, then user and assistant in turn, ending with the user. `schema` asks for JSON."""

    role: str
    messages: tuple[Message, ...]
    max_output: int
    schema: Json = None


@dataclass(frozen=True)
class Part:
    """A stretch of a prompt, with the section that it belongs to and why it is there."""

    role: Literal["system", "user", "assistant"]
    section: str
    text: str
    why: Text | None = None


@dataclass(frozen=True)
class Prompt:
    """One call's prompt, part by part, and what the budget `cut`. The inspector shows it."""

    role: str
    parts: tuple[Part, ...]
    cut: tuple[Text, ...] = ()
    schema: Json = None

    @property
    def messages(self) -> tuple[Message, ...]:
        """Neighbours with one role merge: several services and chat templates reject anything but alternation."""
        runs = groupby(self.parts, lambda part: part.role)
        return tuple(Message(role, "\n\n".join(part.text for part in run)) for role, run in runs)
