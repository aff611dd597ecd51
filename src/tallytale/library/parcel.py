"""What a card, a lorebook or a chat holds, in our terms."""

from dataclasses import dataclass, field
from datetime import datetime

from tallytale.core.character import CharacterCard
from tallytale.core.lore import LoreEntry
from tallytale.core.macros import unknown_macros
from tallytale.core.values import Json, is_number, is_usable, parse_number
from tallytale.core.vault import Upload
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text, clip, mend

_MOST_NAMED = 8
_PLACEHOLDER = "<StatusPlaceHolderImpl/>"


@dataclass
class Scene:
    """A turn to be. `parent` is its place in the parcel's list, and with no `state` it keeps its parent's."""

    parent: int | None = None
    words: str = ""
    prose: str = ""
    speaker: str = ""
    state: Json = None
    hidden: bool = False
    at: datetime | None = None


@dataclass
class Parcel:
    """All that was read from one file.

    `user` is what `{{user}}` means, and `about` are the creator's notes, which only the player reads.
    """

    kind: str
    name: str
    user: str
    counts: dict[str, int] = field(default_factory=dict)
    card: CharacterCard = field(default_factory=CharacterCard)
    about: str = ""
    picture: Upload | None = None
    variables: dict[str, Json] = field(default_factory=dict)
    lore: list[LoreEntry] = field(default_factory=list)
    scan_depth: int | None = None
    scenes: list[Scene] = field(default_factory=list)
    head: int = 0
    converted: list[Text] = field(default_factory=list)
    problems: list[Text] = field(default_factory=list)
    _left: dict[str, dict[str, None]] = field(default_factory=dict)

    def leave(self, why: str, *names: str) -> None:
        """Record things that are left out. `why` is a key under `left`."""
        if names:
            self._left.setdefault(why, {}).update(dict.fromkeys(clip(mend(name), 200) for name in names))

    def look_over(self, name: str, text: str) -> None:
        """Record what in a text will not work as it did."""
        self.leave("macros", *(f"{{{{{each}}}}}" for each in sorted(unknown_macros(text))))
        lowered = text.lower()
        self.leave("html", *[name] * any(tag in lowered for tag in ("<script", "<style", "<div", "<img", "<iframe")))
        self.leave("remote", *[name] * ("![" in text and "](http" in lowered))
        self.leave("code", *[name] * ("<%" in text))

    @property
    def ignored(self) -> list[Text]:
        def listed(names: list[str]) -> Text:
            more = len(names) - _MOST_NAMED
            return Text.join([*names[:_MOST_NAMED], *([tr("receipt.more", count=more)] if more > 0 else [])])

        left = [tr(f"left.{why}", names=listed(list(names))) for why, names in self._left.items()]
        return self.problems[:_MOST_NAMED] + left


def text_in(value: Json) -> str:
    """A card's field as text. Cards have `null`, a number or a list of lines where text should be."""
    if isinstance(value, list):
        return "\n".join(text_in(each) for each in value if not isinstance(each, list))
    if not isinstance(value, str) and not is_number(value):
        return ""
    return mend(str(value)).replace("\r\n", "\n").replace("\0", "").replace(_PLACEHOLDER, "").strip()


def number_in(value: Json) -> float | None:
    """A card's field as a number, or None. It may be written as text."""
    number = parse_number(value) if isinstance(value, str) else value
    return number if is_number(number) and is_usable(number) else None


def object_in(value: Json) -> dict[str, Json]:
    return value if isinstance(value, dict) else {}


def list_in(value: Json) -> list[Json]:
    if isinstance(value, dict):
        return list(value.values())
    return value if isinstance(value, list) else []
