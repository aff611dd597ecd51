"""Google's Gemini API."""

from google.genai.types import HttpRetryOptions
from pydantic_ai.models.google import GoogleModel
from pydantic_ai.providers.google import GoogleProvider

from tallytale.models.choice import ModelChoice
from tallytale.models.remote.library import LibraryWire


class ServiceWire(LibraryWire):
    def __init__(self, choice: ModelChoice) -> None:
        super().__init__(choice)
        address, once = choice.base_url.removesuffix("/v1beta"), HttpRetryOptions(attempts=1)
        self._provider = GoogleProvider(api_key=choice.api_key or "none", base_url=address, retry_options=once)
        self.model = GoogleModel(choice.name, provider=self._provider)

    async def close(self) -> None:
        await self._provider.client.aio.aclose()
