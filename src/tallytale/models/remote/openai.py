"""Chat Completions: OpenAI, DeepSeek, OpenRouter, LM Studio, llama.cpp and whatever is compatible."""

from collections.abc import Callable
from typing import Any

from openai import AsyncOpenAI
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.profiles.openai import OpenAIModelProfile, openai_model_profile
from pydantic_ai.providers.openai import OpenAIProvider

from tallytale.core.request import Request
from tallytale.core.values import Json
from tallytale.models.choice import ModelChoice
from tallytale.models.presets import presets
from tallytale.models.remote.pydantic_wire import NO_TAGS, LibraryWire
from tallytale.models.remote.stream_filter import tidy_client

_NOT_OPENAIS = ("top_k", "min_p", "repetition_penalty")
"""Samplers that compatible services take, and that the library has no place for."""


class ServiceWire(LibraryWire):
    """The wire to a Chat Completions service. `extra` gives further fields for a request's body."""

    def __init__(self, choice: ModelChoice, extra: Callable[[Request], Json] = lambda request: None) -> None:
        super().__init__(choice)
        self._extra = extra
        # Without a key the client would take OPENAI_API_KEY, and send it to whichever endpoint this is.
        key = choice.api_key or "none"
        # llama.cpp drops a kept connection without notice, which would fail the next request that was sent on it.
        headers = {"Connection": "close"} if choice.base_url.startswith("http:") else {}
        self._client = AsyncOpenAI(
            base_url=choice.base_url, api_key=key, max_retries=0, default_headers=headers, http_client=tidy_client()
        )
        # OpenAI's reasoning models reject `max_tokens` wherever they are hosted, and many other servers know only that.
        reasons = bool(openai_model_profile(choice.name).get("openai_supports_reasoning"))
        quirks = OpenAIModelProfile(
            thinking_tags=NO_TAGS,
            openai_chat_thinking_field="thinking",
            json_schema_transformer=None,
            supports_json_schema_output=True,
            supports_json_object_output=True,
            openai_supports_strict_tool_definition=False,
            openai_chat_streaming_requires_finish_reason=True,
            openai_chat_streaming_repeats_usage_totals=True,
            openai_chat_supports_max_completion_tokens=reasons or choice.host == "api.openai.com",
        )
        self.model = OpenAIChatModel(choice.name, provider=OpenAIProvider(openai_client=self._client), profile=quirks)

    def settings(self, request: Request) -> dict[str, Any]:
        no_thinking = presets().providers[self.choice.provider].no_thinking if self.choice.is_suggested else {}
        further = {name: value for name, value in request.samplers.items() if name in _NOT_OPENAIS}
        return super().settings(request) | {"extra_body": no_thinking | further | (self._extra(request) or {})}

    async def close(self) -> None:
        await self._client.close()
