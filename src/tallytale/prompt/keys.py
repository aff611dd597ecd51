"""Whether a lore key occurs in some text."""

import math
import re
from collections.abc import Callable
from functools import lru_cache

import regex

from tallytale.core.lore import LoreEntry
from tallytale.lang.fold import fold_script, fold_text

_PATTERN = re.compile(r"/(.+)/([gimsuy]*)", re.DOTALL)
_FLAGS = {"i": regex.IGNORECASE, "m": regex.MULTILINE, "s": regex.DOTALL}
_LATIN = re.compile(r"[0-9A-Za-zÀ-ÖØ-öø-ɏ]")
_SECONDS = 0.05
_SECONDS_IN_ALL = 1
_MOST_TIMEOUTS = 4
_LONGEST_PATTERN = 1000
_MOST_REPEATS = 2000


def _as_python(body: str) -> str:
    """The spellings that only JavaScript has."""
    body = re.sub(r"\\u\{([0-9a-fA-F]{1,6})\}", lambda found: rf"\U{found[1]:0>8}", body)
    return re.sub(r"\\k<(\w+)>", r"(?P=\1)", body).replace("[^]", r"[\s\S]")


@lru_cache(maxsize=1024)
def _compiled(body: str, flags: str) -> "regex.Pattern[str] | None":
    # Counted repeats are unrolled when compiling, where no timeout applies.
    if (
        len(body) > _LONGEST_PATTERN
        or math.prod(int(n) or 1 for n in re.findall(r"(?<!\\u)\{(\d{1,9})", body)) > _MOST_REPEATS
    ):
        return None
    try:
        # In JavaScript `\w` and `\b` know only ASCII.
        return regex.compile(_as_python(body), regex.ASCII | sum(_FLAGS.get(flag, 0) for flag in set(flags)))
    except (regex.error, RecursionError, ValueError, OverflowError):
        return None


class Matcher:
    """One turn's matching. `failed` gathers the patterns that are invalid or ran out of time.

    Patterns that are each just quick enough could add up to minutes, so `clock` bounds them together.
    """

    def __init__(self, clock: Callable[[], float] = float) -> None:
        self.failed: dict[str, None] = {}
        self._clock, self._spent = clock, 0.0
        self._timeouts = 0
        self._folded: dict[tuple[str, bool], str] = {}

    def occurs(self, key: str, text: str, entry: LoreEntry) -> bool:
        if pattern := _PATTERN.fullmatch(key):
            began = self._clock()
            found = self._search(
                key, _compiled(pattern[1], pattern[2]) if self._spent < _SECONDS_IN_ALL else None, text
            )
            self._spent += self._clock() - began
            return found
        wanted, text = self._fold(key.strip(), entry.case_sensitive), self._fold(text, entry.case_sensitive)
        at = text.find(wanted) if wanted else -1
        while at >= 0 and entry.whole_words and _inside_word(text, at, at + len(wanted)):
            at = text.find(wanted, at + 1)
        return at >= 0

    def _fold(self, text: str, case_sensitive: bool) -> str:
        if (text, case_sensitive) not in self._folded:
            self._folded[text, case_sensitive] = fold_script(text) if case_sensitive else fold_text(text)
        return self._folded[text, case_sensitive]

    def _search(self, key: str, pattern: "regex.Pattern[str] | None", text: str) -> bool:
        if pattern is not None and key not in self.failed and self._timeouts < _MOST_TIMEOUTS:
            try:
                return pattern.search(text, timeout=_SECONDS) is not None
            except TimeoutError:
                self._timeouts += 1
        self.failed[key] = None
        return False


def _inside_word(text: str, start: int, end: int) -> bool:
    """Only Latin letters make words: Chinese has no spaces, so `AI` stands alone in `这个AI很怪`."""
    edges = (text[start - 1 : start + 1] if start else "", text[end - 1 : end + 1])
    return any(len(_LATIN.findall(edge)) == 2 for edge in edges)
