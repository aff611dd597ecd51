"""A request to a model, in the engine's own terms."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Literal

from tallytale.core.values import Json
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text

Role = Literal["system", "user", "assistant", "tool"]


@dataclass(frozen=True)
class ToolCall:
    """A call that the engine makes on the model's behalf. It takes no arguments."""

    name: str
    id: str


@dataclass(frozen=True)
class Message:
    """An assistant message makes its `call`, and the tool message after it is that call's result."""

    role: Role
    content: str
    call: ToolCall | None = None

    def chat_form(self) -> dict[str, Json]:
        """As OpenAI's Chat Completions spells it."""
        if self.call is None:
            return {"role": self.role, "content": self.content}
        if self.role == "tool":
            return {"role": self.role, "tool_call_id": self.call.id, "content": self.content}
        call = {"id": self.call.id, "type": "function", "function": {"name": self.call.name, "arguments": "{}"}}
        return {"role": self.role, "content": self.content or None, "tool_calls": [call]}


@dataclass(frozen=True)
class Request:
    """One system message, then user and assistant in turn, ending with the user or with a call's result.

    `schema` asks for JSON.
    """

    role: str
    messages: tuple[Message, ...]
    max_output: int
    schema: Json = None
    samplers: Mapping[str, float] = field(default_factory=dict)
    """The style's, which beat the model's own settings."""

    @property
    def tools(self) -> list[dict[str, Json]]:
        """A declaration for each tool that the messages call. Services reject a call to an undeclared one."""
        names = sorted({message.call.name for message in self.messages if message.call})
        nothing = {"type": "object", "properties": {}}
        return [{"name": name, "description": tr(f"tools.{name}").en, "parameters": nothing} for name in names]


@dataclass(frozen=True)
class Part:
    """A stretch of a prompt, with the section that it belongs to and why it is there.

    A `tool` part is something observed: the result of its `call`, in whichever form the model can read.
    """

    role: Role
    section: str
    text: str
    why: Text | None = None
    call: ToolCall | None = None


@dataclass(frozen=True)
class Prompt:
    """One call's prompt, part by part, and what the budget `cut`. The inspector shows it.

    A `tagged` one gives observations as text in the user's turn, and not as tool calls.
    """

    role: str
    parts: tuple[Part, ...]
    cut: tuple[Text, ...] = ()
    schema: Json = None
    tagged: bool = False

    @property
    def messages(self) -> tuple[Message, ...]:
        """Neighbours with one role merge: several services and chat templates reject anything but alternation."""
        merged: list[Message] = []
        rendered = (message for part in self.parts for message in self._rendered(part))
        for _, neighbours in groupby(rendered, lambda message: message.role):
            run = list(neighbours)
            merged.append(replace(run[-1], content="\n\n".join(each.content for each in run if each.content)))
        return tuple(merged)

    def _rendered(self, part: Part) -> list[Message]:
        if part.call is None:
            return [Message(part.role, part.text)]
        if self.tagged:
            tag = part.call.name.removeprefix("get_")
            return [Message("user", f"<{tag}>\n{part.text}\n</{tag}>")]
        return [Message("assistant", "", part.call), Message("tool", part.text, part.call)]
