"""The wires that pydantic-ai speaks. None of its types leaves this folder."""

import warnings
from collections.abc import AsyncIterator
from typing import Any, cast

from pydantic_ai import exceptions as raised, messages as parts
from pydantic_ai.direct import model_request_stream
from pydantic_ai.models import Model, ModelRequestParameters
from pydantic_ai.output import OutputObjectDefinition
from pydantic_ai.settings import ModelSettings
from pydantic_ai.tools import ToolDefinition

from tallytale.core.receipt import Usage
from tallytale.core.request import Message, Request
from tallytale.core.values import Json
from tallytale.models.base import TOOL_CALLS, Finish, Piece, Thought, Words
from tallytale.models.choice import ModelChoice
from tallytale.models.presets import Structure
from tallytale.models.remote.counts import count
from tallytale.models.remote.failures import Failure, message_in, worded

# Counts that cannot be read are taken as not reported.
warnings.filterwarnings("ignore", message="Failed to extract usage")

NO_TAGS = ("<\0>", "</\0>")
"""Tags that no model writes. Our scanner reads reasoning itself, so the library must leave it in the text."""

_BY_CLASS: tuple[tuple[type[Exception], str], ...] = (
    (raised.ModelContextWindowExceededError, "context_too_long"),
    (raised.ModelQuotaExceededError, "no_credit"),
    (raised.ModelAuthenticationError, "key_refused"),
    (raised.ModelNotFoundError, "unknown_model"),
    (raised.ModelEmptyResponseError, "not_a_model"),
    (raised.ModelInvalidResponseError, "not_a_model"),
    (raised.UserError, "request_refused"),
)


class LibraryWire:
    """Base class for wires that go through pydantic-ai.

    A subclass sets `model`, and overrides what its service does differently.
    """

    model: Model

    def __init__(self, choice: ModelChoice) -> None:
        self.choice = choice

    def settings(self, request: Request) -> dict[str, Any]:
        # The engine has made every call that there is to make, so the model is to answer in words.
        no_calls = {"tool_choice": "none"} if request.tools else {}
        # Thinking comes out of the reply's allowance, and OpenAI's models take no tools while they do it.
        least_thought = {"thinking": False} if self.choice.is_suggested else {}
        sampling = {**self.choice.sampling(), **request.samplers}
        return {"max_tokens": request.max_output, **no_calls, **least_thought, **sampling}

    def schema(self, schema: Json) -> Json:
        return schema

    def messages(self, request: Request) -> list[parts.ModelMessage]:
        return [_message(message) for message in request.messages]

    async def ask(self, request: Request, structure: Structure) -> AsyncIterator[Piece]:
        tools = [
            ToolDefinition(
                name=tool["name"], description=tool["description"], parameters_json_schema=tool["parameters"]
            )
            for tool in request.tools
        ]
        parameters = ModelRequestParameters(function_tools=tools)
        if structure != "text":
            parameters = ModelRequestParameters(
                output_mode="native" if structure == "schema" else "prompted",
                output_object=OutputObjectDefinition(self.schema(request.schema), name=request.role),
                prompted_output_template=False,
            )
        settings, began = cast(ModelSettings, self.settings(request)), False
        try:
            async with model_request_stream(
                self.model, self.messages(request), model_settings=settings, model_request_parameters=parameters
            ) as response:
                async for event in response:
                    if (piece := _content(event)).text:
                        began = True
                        yield piece
                answer = response.get()
        except Exception as error:
            raise _failure(error, began) from None
        reason = (answer.provider_details or {}).get("finish_reason") or answer.finish_reason
        if reason in (None, "error"):
            raise Failure("broke_off")
        # The library counts cached tokens within the input for every service, Anthropic included.
        used = answer.usage
        counts = {"cached": used.cache_read_tokens, "written": used.cache_write_tokens, "output": used.output_tokens}
        usage = Usage(input=count(used.input_tokens), **{name: count(tokens) for name, tokens in counts.items()})
        yield Finish(TOOL_CALLS if answer.tool_calls else str(reason), usage)


def _failure(error: Exception, began: bool) -> Failure:
    detail = message_in(getattr(error, "body", None) or getattr(error, "message", None) or error)
    wait = getattr(error, "retry_after", None)
    # Gemini calls a limit for each minute a quota too. One that names a wait will pass.
    if wait is None and (known := next((cause for kind, cause in _BY_CLASS if isinstance(error, kind)), None)):
        return Failure(worded(detail) or known, detail)
    if isinstance(error, raised.ModelConnectionError):
        return Failure("broke_off" if began or error.phase == "read" else "unreachable")
    if isinstance(error, raised.ModelRequestRejectedError) and not hasattr(error, "status_code"):
        return Failure(worded(detail) or "request_refused", detail)
    if isinstance(error, raised.ModelAPIError):
        return Failure.of_status(getattr(error, "status_code", 0), detail, wait)
    return Failure("broke_off" if began else "not_a_model")


def _message(message: Message) -> parts.ModelMessage:
    call = message.call
    if message.role == "assistant":
        said = [parts.TextPart(message.content)] if message.content else []
        return parts.ModelResponse([*said, *([parts.ToolCallPart(call.name, {}, call.id)] if call else [])])
    if call:
        return parts.ModelRequest([parts.ToolReturnPart(call.name, message.content, call.id)])
    part = parts.SystemPromptPart if message.role == "system" else parts.UserPromptPart
    return parts.ModelRequest([part(message.content)])


def _content(event: parts.ModelResponseStreamEvent) -> Words | Thought:
    match event:
        case parts.PartStartEvent(part=parts.TextPart(content=text)):
            return Words(text)
        case parts.PartDeltaEvent(delta=parts.TextPartDelta(content_delta=text)):
            return Words(text)
        case parts.PartStartEvent(part=parts.ThinkingPart(content=text)):
            return Thought(text)
        case parts.PartDeltaEvent(delta=parts.ThinkingPartDelta(content_delta=str(text))):
            return Thought(text)
    return Words("")
