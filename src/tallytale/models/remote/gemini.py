"""Google's Gemini API."""

import warnings

from google.genai.types import HttpRetryOptions
from pydantic_ai.models.google import GoogleModel
from pydantic_ai.providers.google import GoogleProvider

from tallytale.models.choice import ModelChoice
from tallytale.models.remote.pydantic_wire import LibraryWire
from tallytale.models.remote.stream_filter import tidy_client

warnings.filterwarnings("ignore", message=".* is not a valid FinishReason")


class ServiceWire(LibraryWire):
    def __init__(self, choice: ModelChoice) -> None:
        super().__init__(choice)
        address, once = choice.base_url.removesuffix("/v1beta"), HttpRetryOptions(attempts=1)
        self._client = tidy_client()
        # A redirect would take the key's header to another address.
        self._client.follow_redirects = False
        provider = GoogleProvider(
            api_key=choice.api_key or "none", base_url=address, retry_options=once, http_client=self._client
        )
        self.model = GoogleModel(choice.name, provider=provider)

    async def close(self) -> None:
        await self._client.aclose()
