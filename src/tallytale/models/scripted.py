"""A model that reads from a script, for rehearsals and tests."""

from collections import deque
from collections.abc import Generator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from threading import Event

from tallytale.core.receipt import Usage
from tallytale.core.request import Request
from tallytale.lang.text import mend
from tallytale.models.base import (
    STOPPED,
    Finish,
    Model,
    ModelSource,
    NoModel,
    OnActivity,
    Piece,
    Profile,
    Thought,
    Words,
)


@dataclass(frozen=True)
class ScriptedReply:
    """One reply of a script. `chunk` is the number of characters in each streamed piece."""

    text: str
    _: KW_ONLY
    finish: str = "stop"
    chunk: int = 64
    reasoning: str = ""


Replies = Sequence[str | ScriptedReply]


class ScriptedModel:
    """Answers with the narrator's replies in order, or with each role's. A role with none left has no model."""

    profile = Profile("scripted", context=200_000, max_output=4096)

    def __init__(self, replies: Replies | Mapping[str, Replies] = (), fallback: ModelSource | None = None) -> None:
        self._fallback = fallback
        self.load(replies)

    def load(self, replies: Replies | Mapping[str, Replies]) -> None:
        """Replace whatever is left of the script."""
        by_role = replies if isinstance(replies, Mapping) else {"narrator": replies}
        self._replies = {role: deque([lines] if isinstance(lines, str) else lines) for role, lines in by_role.items()}

    def open(self, role: str, report: OnActivity, stop: Event) -> Model:
        if self._replies.get(role):
            return self
        if self._fallback is None:
            raise NoModel
        return self._fallback.open(role, report, stop)

    def profile_of(self, role: str) -> Profile:
        return self.profile

    def price_of(self, role: str, usage: Usage) -> float | None:
        return None

    def stream(self, request: Request, stop: Event) -> Generator[Piece, None, None]:
        line = self._replies[request.role].popleft()
        reply = ScriptedReply(line) if isinstance(line, str) else line
        if reply.reasoning:
            yield Thought(mend(reply.reasoning))
        text = mend(reply.text)
        for start in range(0, len(text), reply.chunk):
            if stop.is_set():
                yield Finish(STOPPED)
                return
            yield Words(text[start : start + reply.chunk])
        yield Finish(reply.finish)

    def close(self) -> None:
        if self._fallback is not None:
            self._fallback.close()
