"""A request to a model, in the engine's own terms."""

from dataclasses import dataclass
from typing import Literal

from tallytale.core.values import Json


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
