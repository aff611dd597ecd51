"""What the first run can offer without being told: keys in the environment, and servers on this computer."""

import os

import httpx2

from tallytale.core.receipt import Record
from tallytale.lang.text import Text
from tallytale.models.presets import Provider, presets

_PROBE_SECONDS = 0.5
_MOST_MODELS = 12


class Offer(Record):
    provider: str
    title: Text
    models: list[str]
    key_variable: str
    """Where the key was found; empty for a server on this computer."""


def discover() -> list[Offer]:
    offers = []
    for name, provider in presets().providers.items():
        models = _served(provider) if provider.on_this_computer else provider.models if provider.key else []
        if models:
            offers.append(Offer(provider=name, title=provider.title, models=models, key_variable=provider.key_variable))
    return offers


def _served(provider: Provider) -> list[str]:
    if os.environ.get("TALLYTALE_DISCOVER") == "0":
        return []
    try:
        listed = httpx2.get(
            f"{provider.url.removesuffix('/v1')}/v1/models", timeout=_PROBE_SECONDS, trust_env=False
        ).json()["data"]
        return [model["id"] for model in listed if "embed" not in model["id"].lower()][:_MOST_MODELS]
    except (httpx2.HTTPError, httpx2.InvalidURL, ValueError, LookupError, TypeError, AttributeError):
        return []
