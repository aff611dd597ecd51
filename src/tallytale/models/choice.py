"""Which model the player has chosen, and where to find it."""

import os
from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated
from urllib.parse import urlsplit

from pydantic import BaseModel, ConfigDict, Field, NonNegativeFloat

from tallytale.core.errors import ModelError
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text, clip, mend
from tallytale.models.base import Profile
from tallytale.models.presets import presets

LOCAL = "local"
LOCAL_CONTEXT = 4096
_COMPACT_BELOW = 8193
SMALLEST_CONTEXT = 2048


class Price(BaseModel):
    """A model's prices, in US dollars for a million tokens."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    input: NonNegativeFloat
    cached: NonNegativeFloat | None = None
    output: NonNegativeFloat


class ModelChoice(BaseModel):
    """A model, with the service that runs it and the player's settings for it.

    Empty fields take the provider's defaults in `completed`. The key is left out of every repr.
    """

    model_config = ConfigDict(extra="forbid", frozen=True, str_strip_whitespace=True, hide_input_in_errors=True)

    provider: str
    name: Annotated[str, Field(min_length=1, max_length=1000)]
    base_url: str = ""
    api_key: str = Field(default="", repr=False)
    context: Annotated[int, Field(ge=SMALLEST_CONTEXT, le=10_000_000)] | None = None
    max_output: Annotated[int, Field(ge=64, le=200_000)] | None = None
    temperature: Annotated[float, Field(ge=0, le=2)] | None = None
    top_p: Annotated[float, Field(gt=0, le=1)] | None = None
    price: Price | None = None
    tool_calls: bool | None = None
    """Whether a chat's observations go as tool calls. They do by default, unless the model is known to fail."""
    patience: Annotated[float, Field(gt=0)] = 300
    """Seconds to wait for the next word."""

    @classmethod
    def parse(cls, spec: str) -> "ModelChoice":
        """Read `PROVIDER:NAME`, with the context from `TALLYTALE_CONTEXT`."""
        provider, _, name = mend(spec).strip().partition(":")
        provider = "gemini" if provider.lower() in ("google", "google-gla") else provider
        if provider.lower() not in (*presets().providers, LOCAL) or not 0 < len(name.strip()) <= 1000:
            known = Text.join((*presets().providers, LOCAL))
            raise ModelError(tr("error.model_spec", spec=clip(spec), providers=known))
        context = os.environ.get("TALLYTALE_CONTEXT", "").strip()
        if context and not (context.isdecimal() and SMALLEST_CONTEXT <= int(context) <= 10_000_000):
            raise ModelError(tr("error.context_variable", value=clip(context), least=SMALLEST_CONTEXT))
        return cls(provider=provider.lower(), name=name, context=int(context) if context else None)

    @classmethod
    def unnamed(cls, provider: str, base_url: str = "", api_key: str = "") -> "ModelChoice":
        """A service with no model chosen yet, which can be asked for its list."""
        return cls(provider=provider, name="?", base_url=base_url, api_key=api_key)

    @property
    def is_suggested(self) -> bool:
        """Whether the presets suggest it. Such a model is asked to think as little as it can."""
        provider = presets().providers.get(self.provider)
        return provider is not None and self.name in provider.models

    @property
    def spec(self) -> str:
        return f"{self.provider}:{self.name}"

    @property
    def host(self) -> str:
        return urlsplit(self.base_url).netloc.rpartition("@")[2]

    def sampling(self) -> dict[str, float]:
        """The sampling parameters that the player set.

        No others are sent, since services reject those that a model does not take.
        """
        return self.model_dump(include={"temperature", "top_p"}, exclude_none=True)

    def llama_sampling(self, samplers: Mapping[str, float]) -> dict[str, float]:
        """The same with a style's `samplers` over them, as llama.cpp and Ollama name them."""
        renamed = {name.replace("repetition_", "repeat_"): value for name, value in samplers.items()}
        return self.sampling() | renamed

    def address(self) -> str:
        provider = presets().providers.get(self.provider)
        return self.base_url.rstrip("/").removesuffix("/chat/completions") or (provider.url if provider else "")

    def completed(self) -> "ModelChoice":
        """Returns this choice with the provider's defaults filled in.

        A key from the environment goes only to its own address.
        """
        if self.provider == LOCAL:
            return self
        if (provider := presets().providers.get(self.provider)) is None:
            raise ModelError(tr("error.model_spec", spec=clip(self.spec), providers=Text.join(presets().providers)))
        url = self.address()
        if not _is_web_address(url):
            raise ModelError(tr("error.base_url"))
        key = self.api_key or (provider.key if url == provider.url else "")
        if not key and provider.key_variable and url == provider.base_url:
            raise ModelError(tr("error.no_key", provider=provider.title, variable=provider.key_variable))
        if not (key.isascii() and key.isprintable()):
            raise ModelError(tr("error.key_characters"))
        return self.model_copy(update={"base_url": url, "api_key": key, "context": self.context or provider.context})

    def profile(self) -> Profile:
        assert self.context is not None
        compact = self.context < _COMPACT_BELOW
        output = min(self.max_output or min(self.context // 8, 4096), self.context // 2)
        local, whose = self.provider == LOCAL, f"{self.provider} {self.host} {self.name}".lower()
        reads_calls = not any(name in whose for name in presets().no_tool_calls)
        tool_calls = reads_calls if self.tool_calls is None else self.tool_calls
        most = output if self.max_output else self.context // 2
        profile = Profile(self.name, self.context, output, compact, local, tool_calls, most)
        return replace(profile, compact=True) if local and profile.tiny else profile


def _is_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0 and url.isprintable()
    except ValueError:
        return False
