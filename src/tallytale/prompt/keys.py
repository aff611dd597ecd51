"""Whether a lore key occurs in some text."""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any

import ahocorasick
import regex

from tallytale.core.checkpoints import with_checkpoints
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
_CHARACTERS_AT_ONCE = 500_000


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


def is_pattern(key: str) -> bool:
    return key.startswith("/") and bool(_PATTERN.fullmatch(key))


class Sightings:
    """Where the entries' plain keys occur. A text is read once for all of them, and not once for each."""

    def __init__(self, entries: Iterable[LoreEntry]) -> None:
        self._folded: dict[bool, dict[str, str]] = {True: {}, False: {}}
        self._nearest: dict[tuple[str, bool, bool], int] = {}
        for entry in entries:
            for key in with_checkpoints((*entry.keys, *entry.secondary_keys)):
                if not is_pattern(key):
                    self._folded[entry.case_sensitive][key] = _fold(key.strip(), entry.case_sensitive)

    def read(self, texts: Mapping[int, str]) -> None:
        """Look for every key in these texts, each given by its depth."""
        for exact, keys in self._folded.items():
            if not keys:
                continue
            folded = {depth: _fold(text, exact) for depth, text in with_checkpoints(texts.items())}
            longest = max(map(len, folded.values()), default=0)
            for automaton in _automata({key for key in keys.values() if 0 < len(key) <= longest}):
                for depth, text in with_checkpoints(folded.items()):
                    for last, key in with_checkpoints(automaton.iter(text)):
                        self._note((key, exact, False), depth)
                        if not _inside_word(text, last + 1 - len(key), last + 1):
                            self._note((key, exact, True), depth)

    def has(self, key: str, entry: LoreEntry, depth: int) -> bool:
        """Whether one of the entry's plain keys is in a text of less than this depth."""
        folded = self._folded[entry.case_sensitive][key]
        return self._nearest.get((folded, entry.case_sensitive, entry.whole_words), depth) < depth

    def _note(self, sighting: tuple[str, bool, bool], depth: int) -> None:
        self._nearest[sighting] = min(depth, self._nearest.get(sighting, depth))


def _fold(text: str, case_sensitive: bool) -> str:
    return fold_script(text) if case_sensitive else fold_text(text)


def _automata(keys: Iterable[str]) -> Iterator[Any]:
    """Searchers that between them find all the keys. One for them all could take fifty times their memory."""
    automaton, held = ahocorasick.Automaton(), 0
    for key in with_checkpoints(keys):
        automaton.add_word(key, key)
        held += len(key)
        if held >= _CHARACTERS_AT_ONCE:
            automaton.make_automaton()
            yield automaton
            automaton, held = ahocorasick.Automaton(), 0
    if held:
        automaton.make_automaton()
        yield automaton


class Matcher:
    """One turn's matching of patterns. `failed` gathers those that are invalid or ran out of time.

    Patterns that are each just quick enough could add up to minutes, so `clock` bounds them together.
    """

    def __init__(self, clock: Callable[[], float] = float) -> None:
        self.failed: dict[str, None] = {}
        self._clock, self._spent = clock, 0.0
        self._timeouts = 0

    def matches(self, key: str, texts: Iterable[str]) -> bool:
        """Whether a key that `is_pattern` matches any of the texts."""
        body, _, flags = key[1:].rpartition("/")
        for text in with_checkpoints(texts):
            began = self._clock()
            found = self._search(key, _compiled(body, flags) if self._spent < _SECONDS_IN_ALL else None, text)
            self._spent += self._clock() - began
            if found or key in self.failed:
                return found
        return False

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
