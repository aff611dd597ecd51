"""Whether a lore key occurs in some text."""

import math
import re
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache

import ahocorasick
import regex

from tallytale.core.checkpoints import with_checkpoints
from tallytale.core.lore import LoreEntry
from tallytale.lang.fold import fold_script, fold_text

_PATTERN = re.compile(r"/(.+)/([gimsuy]*)", re.DOTALL)
_FLAGS = {"i": regex.IGNORECASE, "m": regex.MULTILINE, "s": regex.DOTALL}
_WORD = re.compile(r"([0-9A-Za-zÀ-ÖØ-öø-ɏ]+)")
# Unicode keeps this character for a program's own use.
_EDGE = "\ufdd0"
_SECONDS = 0.05
_SECONDS_IN_ALL = 1
_MOST_TIMEOUTS = 4
_LONGEST_PATTERN = 1000
_MOST_REPEATS = 2000
_CHARACTERS_AT_ONCE = 500_000

_Manner = tuple[bool, bool]
"""Whether keys are case-sensitive, and whether they match only whole words."""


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
        self._folded: dict[_Manner, dict[str, str]] = defaultdict(dict)
        self._nearest: dict[_Manner, dict[str, int]] = defaultdict(dict)
        for entry in entries:
            for key in with_checkpoints((*entry.keys, *entry.secondary_keys)):
                if not is_pattern(key):
                    self._folded[_manner(entry)][key] = _fold(key.strip(), *_manner(entry))

    def read(self, texts: Mapping[int, str]) -> None:
        """Look for every key in these texts, each given by its depth. They come nearest first."""
        for manner, keys in self._folded.items():
            folded = {depth: _fold(text, *manner) for depth, text in with_checkpoints(texts.items())}
            longest = max(map(len, folded.values()), default=0)
            for batch in _batches({key for key in keys.values() if 0 < len(key) <= longest}):
                self._nearest[manner] |= _first_depths(batch, folded)

    def has(self, key: str, entry: LoreEntry, depth: int) -> bool:
        """Whether one of the entry's plain keys is in a text of less than this depth."""
        manner = _manner(entry)
        return self._nearest[manner].get(self._folded[manner][key], depth) < depth


def _manner(entry: LoreEntry) -> _Manner:
    return entry.case_sensitive, entry.whole_words


def _fold(text: str, case_sensitive: bool, whole_words: bool) -> str:
    """Text as it is searched. With `whole_words` each word's edges are marked, so a key cannot match part of one.

    Only Latin letters make words: Chinese has no spaces, so `AI` stands alone in `这个AI很怪`.
    """
    folded = fold_script(text) if case_sensitive else fold_text(text)
    return _EDGE.join(_WORD.split(folded)) if whole_words else folded


def _batches(keys: Iterable[str]) -> Iterator[list[str]]:
    """The keys in lots, since a searcher takes some fifty times the memory of its keys."""
    batch, held = list[str](), 0
    for key in keys:
        batch.append(key)
        held += len(key)
        if held >= _CHARACTERS_AT_ONCE:
            yield batch
            batch, held = [], 0
    yield batch


def _first_depths(keys: list[str], texts: Mapping[int, str]) -> dict[str, int]:
    """For each key that occurs, the depth of the first text that holds it."""
    found: dict[str, int] = {}
    waiting = deque(texts.items())
    # Keys inside each other can match many times at every character. Once that has cost as much as starting
    # again, the search does, without those that it has found.
    while waiting and (keys := [key for key in keys if key not in found]):
        automaton = ahocorasick.Automaton()
        for key in with_checkpoints(keys):
            automaton.add_word(key, key)
        automaton.make_automaton()
        patience = sum(map(len, keys))
        while waiting and patience >= 0:
            depth, text = waiting[0]
            patience += len(text)
            for _, key in with_checkpoints(automaton.iter(text)):
                found.setdefault(key, depth)
                if (patience := patience - 1) < 0:
                    break
            else:
                waiting.popleft()
    return found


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
