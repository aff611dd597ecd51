"""Anthropic's Messages API."""

from collections.abc import Iterator
from typing import Any

from anthropic import AsyncAnthropic
from pydantic_ai import messages as parts
from pydantic_ai.models.anthropic import AnthropicModel
from pydantic_ai.profiles import ModelProfile
from pydantic_ai.providers.anthropic import AnthropicProvider

from tallytale.core.request import Request
from tallytale.core.values import Json
from tallytale.models.choice import ModelChoice
from tallytale.models.remote.failures import Failure
from tallytale.models.remote.pydantic_wire import NO_TAGS, LibraryWire
from tallytale.models.remote.stream_filter import tidy_client

_MOST_OPTIONAL = 24
_BOUNDS = ("minimum", "maximum", "maxItems", "maxLength")


class ServiceWire(LibraryWire):
    def __init__(self, choice: ModelChoice) -> None:
        super().__init__(choice)
        address, key = choice.base_url.removesuffix("/v1"), choice.api_key or "none"
        # The version and the key header that resellers' endpoints know too. Newer versions reject sampling settings.
        headers = {"anthropic-version": "2023-06-01", "x-api-key": key}
        self._client = AsyncAnthropic(
            base_url=address, api_key=key, max_retries=0, default_headers=headers, http_client=tidy_client()
        )
        quirks = ModelProfile(thinking_tags=NO_TAGS, json_schema_transformer=None, supports_json_schema_output=True)
        self.model = AnthropicModel(
            choice.name, provider=AnthropicProvider(anthropic_client=self._client), profile=quirks
        )

    def settings(self, request: Request) -> dict[str, Any]:
        return super().settings(request) | {"anthropic_cache_instructions": True}

    def messages(self, request: Request) -> list[parts.ModelMessage]:
        """Returns the messages, with a cache point after the history.

        The last user message is not cached, since the state in it differs next time.
        """
        messages = super().messages(request)
        last = max(place for place, message in enumerate(request.messages) if message.role == "user")
        if last > 1:
            content = request.messages[last].content
            messages[last] = parts.ModelRequest([parts.UserPromptPart([parts.CachePoint(), content])])
        return messages

    def schema(self, schema: Json) -> Json:
        """Returns the schema without its bounds, which the engine checks anyway.

        Raises `Failure` for one that Anthropic cannot take.
        """
        nodes = list(_nodes(schema))
        optional = sum(len(node.get("properties", ())) - len(node.get("required", ())) for node in nodes)
        if optional > _MOST_OPTIONAL or any(
            not node or node.get("additionalProperties", False) is not False for node in nodes
        ):
            raise Failure("request_refused")
        return _unbounded(schema)

    async def close(self) -> None:
        await self._client.close()


def _nodes(schema: Json) -> Iterator[Json]:
    yield schema
    for inner in (
        *schema.get("properties", {}).values(),
        *schema.get("anyOf", ()),
        *([schema["items"]] if "items" in schema else ()),
    ):
        yield from _nodes(inner)


def _unbounded(value: Json) -> Json:
    if isinstance(value, dict):
        return {key: _unbounded(item) for key, item in value.items() if key not in _BOUNDS or isinstance(item, dict)}
    return [_unbounded(item) for item in value] if isinstance(value, list) else value
