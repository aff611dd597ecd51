"""The known services and local models, from `presets.yaml`."""

import os
from functools import cache
from typing import Any, Literal

from tallytale.core.receipt import Record
from tallytale.lang.catalog import Catalog
from tallytale.lang.text import Text

Structure = Literal["schema", "json", "text"]


class Provider(Record):
    """A known service: its address, its protocol and its suggested models.

    `structures` are the ways to ask for JSON, best first. `price_list` is the provider's id in genai-prices.
    `no_thinking` holds the fields that stop its suggested `models` thinking, where pydantic-ai does not send them.
    """

    title: Text
    wire: Literal["openai", "anthropic", "gemini", "ollama"] = "openai"
    structures: list[Structure] = ["schema", "json", "text"]
    price_list: str = ""
    base_url: str
    url_variables: list[str] = []
    key_variables: list[str] = []
    models: list[str] = []
    no_thinking: dict[str, Any] = {}
    context: int = 32_768
    on_this_computer: bool = False

    @property
    def url(self) -> str:
        url = os.environ.get(_first_set(self.url_variables), "").strip() or self.base_url
        if "://" not in url and self.wire == "ollama":
            # OLLAMA_HOST is the address that the server listens on.
            url = f"http://{url.replace('0.0.0.0', '127.0.0.1')}" + ("" if ":" in url else ":11434")
        return url.rstrip("/")

    @property
    def key_variable(self) -> str:
        return _first_set(self.key_variables)

    @property
    def key(self) -> str:
        return os.environ.get(self.key_variable, "").strip()


def _first_set(variables: list[str]) -> str:
    return next((name for name in variables if os.environ.get(name, "").strip()), variables[0] if variables else "")


class LocalPreset(Record):
    name: str
    title: str
    gigabytes: float
    about: Text


class Presets(Record):
    providers: dict[str, Provider]
    no_tool_calls: list[str]
    not_for_stories: str
    local: list[LocalPreset]


@cache
def presets() -> Presets:
    return Presets.model_validate(Catalog(__file__).data("presets.yaml"))
