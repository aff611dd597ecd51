"""What the drafting loop needs to know of the thing that it drafts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from tallytale.core.values import Json
from tallytale.lang.text import Text, clip
from tallytale.play.authoring.drafting.plan import Part, Plan

Data = Mapping[str, Json]
Texts = Mapping[str, str]

_LINES_QUOTED = 3


@dataclass(frozen=True)
class Flaw:
    """What the checker found, with its file and line. `key` is what a part must write anew, if any part can mend it."""

    key: str | None
    text: Text
    lines: str = ""


class Kind(Protocol):
    """A world's settings, or a game in YAML. `later` are the parts that are not yet written."""

    @property
    def id(self) -> str: ...

    @property
    def plan(self) -> Plan: ...

    def schema(self, part: Part) -> dict[str, Json]:
        """The JSON Schema of an object with all of a part's keys."""

    def known(self, data: Data, part: Part) -> list[Text]:
        """What a part is told of the other parts, and of the stock."""

    def texts(self, data: Data) -> dict[str, str]:
        """The files that hold what is written, by name."""

    def misread(self, texts: Texts, later: Sequence[Part] = ()) -> list[Flaw]:
        """What reading the files shows to be wrong, but for what a later part can still supply."""

    def misplayed(self, texts: Texts, later: Sequence[Part] = ()) -> list[Flaw]:
        """What random play shows to be wrong with files that read well."""

    def template(self) -> dict[str, Json]:
        """Sound data, whose texts in two languages are for a compact model to replace."""

    def is_plain(self, text: str) -> bool:
        """Whether the rules would show a text as it is."""


def quoted(text: str, line: int) -> str:
    """A line of a file and the next few, each after its number."""
    lines = text.splitlines()[line - 1 : line - 1 + _LINES_QUOTED]
    return "\n".join(f"{number} | {clip(each, 300)}" for number, each in enumerate(lines, line))
