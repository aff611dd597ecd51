"""What the first run can offer without being told: keys in the environment, and servers on this computer."""

import os
from concurrent.futures import ThreadPoolExecutor

from tallytale.core.receipt import Record
from tallytale.lang.text import Text
from tallytale.models.choice import ModelChoice
from tallytale.models.listing import Listed, fitting_context, list_models, suggested
from tallytale.models.presets import presets

_PROBE_SECONDS = 0.5
_SERVICE_SECONDS = 3


class Offer(Record):
    """A service that is ready to use, with its models, best first."""

    provider: str
    title: Text
    models: list[str]
    contexts: dict[str, int]
    """For each model that reads less than the provider's default."""
    key_variable: str
    """Where the key was found; empty for a server on this computer."""


def discover() -> list[Offer]:
    """Returns the services that are ready to use. All are asked at once, each with its own key at its own address."""
    names = [name for name, provider in presets().providers.items() if provider.on_this_computer or provider.key]
    with ThreadPoolExecutor(len(presets().providers)) as pool:
        return [offer for offer in pool.map(_offer, names) if offer.models]


def _offer(name: str) -> Offer:
    provider, models = presets().providers[name], _models(name)
    return Offer(
        provider=name,
        title=provider.title,
        models=[model.name for model in models],
        contexts={model.name: context for model in models if (context := fitting_context(provider, model))},
        key_variable=provider.key_variable,
    )


def _models(name: str) -> list[Listed]:
    provider = presets().providers[name]
    if os.environ.get("TALLYTALE_DISCOVER") == "0":
        return suggested(provider)
    seconds = _PROBE_SECONDS if provider.on_this_computer else _SERVICE_SECONDS
    return list_models(ModelChoice.unnamed(name), seconds).models
