"""What every service shares: waiting, retrying, falling back from a schema, and counting money."""

import asyncio
import math
from collections.abc import AsyncIterator, Generator, Mapping
from contextlib import closing
from dataclasses import replace
from threading import Event
from typing import Protocol

from tallytale.core.request import Request
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text, clip, inert, mend
from tallytale.models.base import (
    STOPPED,
    TOOL_CALLS,
    Activity,
    Finish,
    Model,
    OnActivity,
    Piece,
    Thought,
    ToolCallsRefused,
    Words,
)
from tallytale.models.choice import ModelChoice
from tallytale.models.presets import Structure
from tallytale.models.remote import bridge
from tallytale.models.remote.counts import believed
from tallytale.models.remote.failures import Failure
from tallytale.models.remote.prices import money

RETRY_SECONDS: tuple[float, ...] = (1, 2, 4)
_LONGEST_WAIT = 60
_LONGEST_REASON = 60
_FINISHES = {"max_tokens": "length", "model_context_window_exceeded": "length", "refusal": "content_filter"}
_FINISHES |= dict.fromkeys(("safety", "prohibited_content", "blocklist", "spii", "sensitive"), "content_filter")
_FINISHES |= dict.fromkeys(("end_turn", "eos", "eos_token", "stop_sequence", "normal"), "stop")
_WIDELY_TAKEN = (
    ("temperature", "top_p", "frequency_penalty", "presence_penalty"),
    ("temperature", "top_p"),
    ("temperature",),
)


class Wire(Protocol):
    """One service's protocol. It never retries."""

    def ask(self, request: Request, structure: Structure) -> AsyncIterator[Piece]:
        """Sends one request and yields the reply's pieces. Raises `Failure`."""

    async def close(self) -> None: ...


class RemoteModel:
    def __init__(self, choice: ModelChoice, wire: Wire, structures: list[Structure]) -> None:
        self.profile = choice.profile()
        self._choice = choice
        self._wire = wire
        self._structures = structures
        self._taken: dict[str, list[Structure]] = {}
        self._samplers_taken: dict[frozenset[tuple[str, float]], Mapping[str, float]] = {}

    def open(self, role: str, report: OnActivity, stop: Event) -> Model:
        return self

    def close(self) -> None:
        asyncio.run_coroutine_threadsafe(self._wire.close(), bridge.shared_loop())

    def stream(self, request: Request, stop: Event) -> Generator[Piece, None, None]:
        """Yields a reply's pieces, retrying failures that may pass.

        It asks for a JSON schema, then JSON mode, then plain text, and remembers which the service took for that role.
        A style is made for no one service, so it likewise gives up those of its samplers that are refused.
        Nothing is tried again once a word has arrived: the player has read it, and it has been paid for.
        """
        structures: list[Structure] = (
            list(self._taken.get(request.role, self._structures)) if request.schema else ["text"]
        )
        pauses, wanted = list(RETRY_SECONDS), frozenset(request.samplers.items())
        request = replace(request, samplers=self._samplers_taken.get(wanted, request.samplers))
        while not stop.is_set():
            began = spoke = False
            try:
                for piece in self._once(request, structures[0], stop):
                    if isinstance(piece, Finish) and piece.reason == TOOL_CALLS and request.tools and not spoke:
                        raise self._without_tool_calls(Failure("request_refused", piece.reason))
                    began, spoke = True, spoke or (isinstance(piece, Words) and bool(piece.text.strip()))
                    if isinstance(piece, Finish) and request.schema:
                        self._taken[request.role] = structures
                    if isinstance(piece, Finish) and wanted:
                        self._samplers_taken[wanted] = request.samplers
                    yield piece
                if not stop.is_set():
                    return
            except Failure as failure:
                if not began and failure.cause == "request_refused" and len(structures) > 1:
                    del structures[0]
                elif not began and failure.cause == "request_refused" and request.samplers:
                    fewer = _fewer(request.samplers)
                    names = Text.join(name for name in request.samplers if name not in fewer)
                    yield Activity(text=tr("style.samplers_refused", host=self._choice.host, names=names))
                    request = replace(request, samplers=fewer)
                elif not began and failure.cause == "request_refused" and request.tools:
                    raise self._without_tool_calls(failure) from None
                elif not began and failure.passing and pauses and (failure.wait or 0) <= _LONGEST_WAIT:
                    yield from self._count_down(max(pauses.pop(0), failure.wait or 0), len(pauses), stop)
                else:
                    raise failure.explained(self._choice) from None
        yield Finish(STOPPED)

    def _without_tool_calls(self, failure: Failure) -> ToolCallsRefused:
        """Turns tool calls off for this model, and returns the error that has the call made again.

        A service that rejects injected calls, or answers with a call of its own, gets tagged text from now on.
        """
        self.profile = replace(self.profile, tool_calls=False)
        return ToolCallsRefused(failure.explained(self._choice).text)

    def _once(self, request: Request, structure: Structure, stop: Event) -> Generator[Piece, None, None]:
        held = ""
        try:
            # Keep-alive comments hold a socket open for ever, so the clock runs on content.
            with closing(bridge.iterate(self._wire.ask(request, structure), stop, self._choice.patience)) as pieces:
                for piece in pieces:
                    if isinstance(piece, Finish):
                        yield self._finish(piece)
                    elif isinstance(piece, Words | Thought):
                        if not isinstance(piece.text, str):
                            raise Failure("not_a_model")
                        # A service may split an emoji's surrogate pair between two chunks.
                        text = held + piece.text
                        held = text[-1] if "\ud800" <= text[-1:] <= "\udbff" else ""
                        yield type(piece)(mend(text.removesuffix(held)))
        except TimeoutError:
            raise Failure("silent") from None

    def _finish(self, reported: Finish) -> Finish:
        """Returns the service's `Finish` with our name for its reason, and only the counts that can be true.

        If a count was dropped it has no price, which would mislead.
        """
        reason, usage = clip(inert(reported.reason), _LONGEST_REASON).lower(), believed(reported.usage)
        cost = money(self._choice, usage) if usage == reported.usage else None
        return Finish(_FINISHES.get(reason, reason) or "unknown", usage, cost)

    def _count_down(self, seconds: float, left: int, stop: Event) -> Generator[Piece, None, None]:
        tries = {"attempt": len(RETRY_SECONDS) - left, "attempts": len(RETRY_SECONDS)}
        while seconds > 0 and not stop.is_set():
            yield Activity(text=tr("status.retrying", host=self._choice.host, seconds=math.ceil(seconds), **tries))
            stop.wait(min(seconds, 1))
            seconds -= 1
        yield Activity(text=tr("status.asking_again"))


def _fewer(samplers: Mapping[str, float]) -> dict[str, float]:
    """Returns the samplers without those that the fewest services take."""
    kept = ({name: value for name, value in samplers.items() if name in names} for names in _WIDELY_TAKEN)
    return next((each for each in kept if len(each) < len(samplers)), {})
