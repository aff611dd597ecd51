"""The known services and local models, from `presets.yaml`."""

import os
from functools import cache

from tallytale.core.receipt import Record
from tallytale.lang.catalog import Catalog
from tallytale.lang.text import Text


class Provider(Record):
    title: Text
    base_url: str
    url_variable: str = ""
    key_variable: str = ""
    models: list[str] = []
    context: int = 32_768
    on_this_computer: bool = False

    @property
    def url(self) -> str:
        return (os.environ.get(self.url_variable, "").strip() or self.base_url).rstrip("/")

    @property
    def key(self) -> str:
        return os.environ.get(self.key_variable, "").strip()


class LocalPreset(Record):
    name: str
    title: str
    gigabytes: float
    about: Text


class Presets(Record):
    providers: dict[str, Provider]
    local: list[LocalPreset]


@cache
def presets() -> Presets:
    return Presets.model_validate(Catalog(__file__).data("presets.yaml"))
