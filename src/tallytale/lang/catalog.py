"""A package's words and data, read from the files beside its code."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml

from tallytale.lang.text import Text

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class Catalog:
    """Looks up text by dotted key: `Catalog(__file__)("shop.closed", hour=9)`.

    `locales/*.yaml` nest keys down to `{en: ..., zh: ...}`. The files `prompts/NAME.en.md` and `prompts/NAME.zh.md`
    together are the key `prompts.NAME`, with a dot for each subfolder.
    """

    def __init__(self, beside: str) -> None:
        self._folder = Path(beside).parent

    def __call__(self, key: str, /, **values: object) -> Text:
        if (text := self.entries.get(key)) is None:
            raise KeyError(f"No file in {self._folder / 'locales'} has the text '{key}'.")
        return text.format(**values)

    def get(self, key: str, /, **values: object) -> Text | None:
        return self(key, **values) if key in self.entries else None

    def word(self, key: str) -> Text:
        """The name that `words.KEY` gives a key or value of the state. An unknown one stands as it is."""
        return self.get(f"words.{key}") or Text.of(key)

    def spellings(self, key: str) -> list[str]:
        """A key's other names in either language, which `also.KEY` lists between bars."""
        others = self.get(f"also.{key}")
        return f"{others.en}|{others.zh}".split("|") if others else []

    def read(self, name: str) -> str:
        return (self._folder / name).read_text(encoding="utf-8-sig")

    def names(self, folder: str, suffix: str = "") -> list[str]:
        """The names in one of its folders that end in `suffix`, without it."""
        return sorted(path.name.removesuffix(suffix) for path in (self._folder / folder).glob(f"[!.]*{suffix}"))

    def data(self, name: str) -> Any:
        """The contents of a YAML file, such as `content/places.yaml`."""
        return yaml.load(self.read(name), _LOADER)

    @cached_property
    def examples(self) -> list[Any]:
        """The world's examples for a small bookkeeper, if it has any."""
        name = "prompts/bookkeeper_examples.yaml"
        return self.data(name) if (self._folder / name).exists() else []

    @cached_property
    def entries(self) -> dict[str, Text]:
        found: dict[str, Text] = {}
        for file in sorted(self._folder.glob("locales/*.yaml")):
            found.update(_flatten("", self.data(f"locales/{file.name}")))
        for file in sorted(self._folder.glob("prompts/**/*.en.md")):
            name = file.relative_to(self._folder).as_posix().removesuffix(".en.md")
            found[name.replace("/", ".")] = Text(*(self.read(f"{name}.{tag}.md").strip() for tag in ("en", "zh")))
        return found


def _flatten(prefix: str, node: dict[str, Any]) -> Iterator[tuple[str, Text]]:
    for key, value in node.items():
        if not isinstance(value, dict):
            raise ValueError(f"In locales, the text '{prefix}{key}' must be written as {{en: ..., zh: ...}}.")
        if value.keys() == {"en", "zh"}:
            yield f"{prefix}{key}", Text(value["en"], value["zh"])
        else:
            yield from _flatten(f"{prefix}{key}.", value)


tr = Catalog(__file__)
"""The engine's own words."""
