"""Google's Gemini API."""

import warnings
from collections.abc import AsyncIterator

import httpx2
from google.genai.types import HttpRetryOptions
from pydantic_ai.models.google import GoogleModel
from pydantic_ai.providers.google import GoogleProvider

from tallytale.models.choice import ModelChoice
from tallytale.models.remote.library import LibraryWire

warnings.filterwarnings("ignore", message=".* is not a valid FinishReason")


class _Events(httpx2.AsyncByteStream):
    """Google's client takes a relay's keep-alive comment for an error, and splits lines at U+2028."""

    def __init__(self, raw: httpx2.AsyncByteStream) -> None:
        self._raw = raw

    async def __aiter__(self) -> AsyncIterator[bytes]:
        rest = b""
        async for chunk in self._raw:
            *lines, rest = (rest + chunk).split(b"\n")
            text = b"".join(line + b"\n" for line in lines if not line.startswith(b":"))
            for mark in "\u2028\u2029\x85":
                text = text.replace(mark.encode(), b"\\u%04x" % ord(mark))
            yield text
        yield rest

    async def aclose(self) -> None:
        await self._raw.aclose()


async def _tidy(response: httpx2.Response) -> None:
    if isinstance(response.stream, httpx2.AsyncByteStream) and "content-encoding" not in response.headers:
        response.stream = _Events(response.stream)


class ServiceWire(LibraryWire):
    def __init__(self, choice: ModelChoice) -> None:
        super().__init__(choice)
        address, once = choice.base_url.removesuffix("/v1beta"), HttpRetryOptions(attempts=1)
        self._client = httpx2.AsyncClient(timeout=httpx2.Timeout(None, connect=10), event_hooks={"response": [_tidy]})
        self._client.headers["Accept-Encoding"] = "identity"
        provider = GoogleProvider(
            api_key=choice.api_key or "none", base_url=address, retry_options=once, http_client=self._client
        )
        self.model = GoogleModel(choice.name, provider=provider)

    async def close(self) -> None:
        await self._client.aclose()
