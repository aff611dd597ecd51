"""A model behind an OpenAI-compatible endpoint. Importing this takes seconds, so it is loaded on first use."""

import asyncio
from collections.abc import AsyncIterator, Callable, Generator
from contextlib import closing
from threading import Event
from typing import Literal

from openai import AsyncOpenAI
from pydantic_ai import messages as wire
from pydantic_ai.direct import model_request_stream
from pydantic_ai.models import ModelRequestParameters
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.output import OutputObjectDefinition
from pydantic_ai.profiles.openai import OpenAIModelProfile
from pydantic_ai.providers.openai import OpenAIProvider
from pydantic_ai.settings import ModelSettings

from tallytale.core.errors import ModelError
from tallytale.core.receipt import Usage
from tallytale.core.request import Message, Request
from tallytale.core.values import Json
from tallytale.lang.catalog import tr
from tallytale.lang.text import mend
from tallytale.models import bridge, failures
from tallytale.models.base import STOPPED, Finish, Model, Piece, Report, Thought, Words
from tallytale.models.choice import ModelChoice

Structure = Literal["native", "prompted", "text"]
_STRUCTURES: tuple[Structure, ...] = ("native", "prompted", "text")
_CLEAN_STOPS = ("stop", "end_turn", "eos", "eos_token", "stop_sequence", "normal")
# Tags that no model writes. The engine's scanner reads reasoning itself, so the library must leave it in the text.
_NO_TAGS = ("<\0>", "</\0>")


class HostedModel:
    """`extra` gives further fields for a request's body."""

    def __init__(self, choice: ModelChoice, extra: Callable[[Request], Json] = lambda request: None) -> None:
        self.profile = choice.profile()
        self._choice = choice
        self._extra = extra
        self._structure: Structure = "native"
        # Without a key the client would take OPENAI_API_KEY, and send it to whichever endpoint this is.
        key = choice.api_key or "none"
        # llama.cpp drops a kept connection without notice, which would fail the next request that was sent on it.
        headers = {"Connection": "close"} if choice.base_url.startswith("http:") else {}
        self._client = AsyncOpenAI(base_url=choice.base_url, api_key=key, max_retries=0, default_headers=headers)
        quirks = OpenAIModelProfile(
            thinking_tags=_NO_TAGS,
            openai_chat_thinking_field="thinking",
            json_schema_transformer=None,
            supports_json_schema_output=True,
            supports_json_object_output=True,
            openai_supports_strict_tool_definition=False,
            openai_chat_streaming_requires_finish_reason=True,
            openai_chat_streaming_repeats_usage_totals=True,
            openai_chat_supports_max_completion_tokens=failures.host_of(choice) == "api.openai.com",
        )
        self._model = OpenAIChatModel(choice.name, provider=OpenAIProvider(openai_client=self._client), profile=quirks)

    def open(self, role: str, report: Report, stop: Event) -> Model:
        return self

    def close(self) -> None:
        asyncio.run_coroutine_threadsafe(self._client.close(), bridge.shared_loop())

    def stream(self, request: Request, stop: Event) -> Generator[Piece, None, None]:
        finished = False
        try:
            # Keep-alive comments hold a socket open for ever, so the clock runs on content.
            with closing(bridge.iterate(self._answer(request), stop, self._choice.patience)) as pieces:
                for piece in pieces:
                    finished = isinstance(piece, Finish)
                    yield piece
        except TimeoutError:
            host = failures.host_of(self._choice)
            raise ModelError(tr("error.silent", host=host, seconds=f"{self._choice.patience:g}")) from None
        except Exception as error:
            raise failures.explain(error, self._choice) from None
        if not finished:
            yield Finish(STOPPED)

    async def _answer(self, request: Request) -> AsyncIterator[Piece]:
        """Ask for a JSON schema, then JSON mode, then plain text, and remember which one the service takes."""
        structures = _STRUCTURES[_STRUCTURES.index(self._structure) :] if request.schema else ("text",)
        for structure in structures:
            began = False
            try:
                async for piece in self._ask(request, structure):
                    began = True
                    yield piece
            except Exception as error:
                if began or structure == "text" or failures.cause_of(error) != "request_refused":
                    raise
            else:
                self._structure = structure if request.schema else self._structure
                return

    async def _ask(self, request: Request, structure: Structure) -> AsyncIterator[Piece]:
        settings = ModelSettings(max_tokens=request.max_output, extra_body=self._extra(request))
        parameters = ModelRequestParameters()
        if structure != "text":
            output = OutputObjectDefinition(request.schema, name=request.role)
            parameters = ModelRequestParameters(
                output_mode=structure, output_object=output, prompted_output_template=False
            )
        messages = [_message(message) for message in request.messages]
        held = ""
        async with model_request_stream(
            self._model, messages, model_settings=settings, model_request_parameters=parameters
        ) as response:
            async for event in response:
                kind, text = _content(event)
                # A service may split an emoji's surrogate pair between two chunks.
                text, held = held + text, ""
                if text and "\ud800" <= text[-1] <= "\udbff":
                    text, held = text[:-1], text[-1]
                if text:
                    yield kind(mend(text))
            answer = response.get()
        reason = str((answer.provider_details or {}).get("finish_reason") or answer.finish_reason or "stop").lower()
        used = answer.usage
        usage = Usage(input=used.input_tokens, cached=used.cache_read_tokens, output=used.output_tokens)
        yield Finish("stop" if reason in _CLEAN_STOPS else reason, usage)


def _message(message: Message) -> wire.ModelMessage:
    if message.role == "assistant":
        return wire.ModelResponse([wire.TextPart(message.content)])
    part = wire.SystemPromptPart if message.role == "system" else wire.UserPromptPart
    return wire.ModelRequest([part(message.content)])


def _content(event: wire.ModelResponseStreamEvent) -> tuple[type[Words | Thought], str]:
    match event:
        case wire.PartStartEvent(part=wire.TextPart(content=text)):
            return Words, text
        case wire.PartDeltaEvent(delta=wire.TextPartDelta(content_delta=text)):
            return Words, text
        case wire.PartStartEvent(part=wire.ThinkingPart(content=text)):
            return Thought, text
        case wire.PartDeltaEvent(delta=wire.ThinkingPartDelta(content_delta=str(text))):
            return Thought, text
    return Words, ""
