"""The guard's word lists, from `content/guard.yaml`, as parts of patterns."""

import re
from dataclasses import dataclass
from typing import Literal

from tallytale.worlds.novel.data import tr

Kind = Literal["action", "speech", "feeling", "judgement", "menu"]


@dataclass(frozen=True)
class Breach:
    """A place where the narrator acts for the player. `at` is where its clause begins."""

    kind: Kind
    at: int


class Lexicon:
    def __init__(self, language: str) -> None:
        listed = tr.data("content/guard.yaml")[language]
        self._lists = {name: sorted(words.split(), key=len, reverse=True) for name, words in listed.items()}

    def __call__(self, pattern: str) -> re.Pattern[str]:
        """A compiled pattern. In a pattern, `<name>` is any word of that list. In a list, `_` is a space."""

        def either(found: re.Match[str]) -> str:
            return f"(?:{'|'.join(self._lists[found[1]]).replace('_', ' ')})"

        return re.compile(re.sub(r"<(\w+)>", either, pattern))
