"""Text in both languages, so that no rule needs to know who is reading."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

Lang = Literal["en", "zh-CN"]

_PLACEHOLDER = re.compile(r"\{([a-z_]+)\}")
CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
"""What a terminal obeys and does not show: control characters but tab and line feed, and overrides of direction."""


@dataclass(frozen=True, slots=True)
class Text:
    """The same words in English and in Simplified Chinese."""

    en: str
    zh: str

    @staticmethod
    def of(value: object) -> Text:
        """Text as it is; anything else reads the same in both languages."""
        return value if isinstance(value, Text) else Text(str(value), str(value))

    @staticmethod
    def join(parts: Iterable[object], separator: Text | str | None = None) -> Text:
        """Join with `separator`, or else with each language's list comma."""
        glue = Text(", ", "、") if separator is None else Text.of(separator)
        texts = [Text.of(part) for part in parts]
        return Text(glue.en.join([text.en for text in texts]), glue.zh.join([text.zh for text in texts]))

    def to(self, lang: Lang) -> str:
        return self.en if lang == "en" else self.zh

    def format(self, /, **values: object) -> Text:
        """Fill each `{name}` in one pass, so that braces inside a value stay text."""
        if not values:
            return self
        return Text(_filled(self.en, "en", values), _filled(self.zh, "zh-CN", values))


def _filled(template: str, lang: Lang, values: dict[str, object]) -> str:
    parts = _PLACEHOLDER.split(template)
    for at in range(1, len(parts), 2):
        value = values.get(parts[at], f"{{{parts[at]}}}")
        parts[at] = value.to(lang) if isinstance(value, Text) else str(value)
    return "".join(parts)


def parse_lang(tag: str) -> Lang | None:
    """The language that a tag such as `zh_TW.UTF-8` or `en-GB` asks for."""
    family = re.split(r"[-_. ]", tag.strip().lower())[0]
    if family in ("zh", "chinese", "中文"):
        return "zh-CN"
    return "en" if family in ("en", "english") else None


def clip(text: str, length: int = 120) -> str:
    """One short line for a message, cut at a word's end with an ellipsis."""
    line = " ".join(mend(text[: length * 4]).split())
    if len(line) <= length and len(text) <= length * 4:
        return line
    return re.sub(r" [!-~’]{1,20}$", "", line[: length - 1]).rstrip(" ,;:，；：、") + "…"


def mend(text: str) -> str:
    """Join surrogate pairs and replace lone ones, which UTF-8 cannot hold."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def inert(text: str) -> str:
    """The text with no control character or lone surrogate."""
    return CONTROLS.sub("", mend(text))
