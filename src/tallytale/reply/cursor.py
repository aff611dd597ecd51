"""A read position in text that is still arriving.

Its methods are generators that pause until the answer no longer depends on what comes next. A parser written with
them cannot tell how its input was split.
"""

import re
from collections.abc import Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")
Wait: TypeAlias = Generator[None, None, T]


class Cursor:
    def __init__(self) -> None:
        self._text = ""
        self._at = 0
        self._taken: list[str] = []
        self.ended = False
        self.cut = False

    def add(self, chunk: str) -> None:
        # Only lookahead is carried over. That is bounded, so the whole scan is linear.
        self._text, self._at = self._text[self._at :] + chunk, 0

    def char(self, offset: int = 0) -> Wait[str]:
        """The character that far ahead, or "" past the end."""
        while self._at + offset >= len(self._text) and not self.ended:
            yield
        return self._text[self._at + offset : self._at + offset + 1]

    def peek(self, pattern: re.Pattern[str], offset: int = 0) -> Wait[re.Match[str]]:
        """Match without taking. The pattern must have a bounded length and match each prefix of what it matches."""
        while True:
            found = pattern.match(self._text, min(self._at + offset, len(self._text)))
            assert found is not None
            if found.end() < len(self._text) or self.ended:
                return found
            yield

    def take(self, count: int) -> str:
        text = self._text[self._at : self._at + count]
        self._at += len(text)
        self._taken.append(text)
        return text

    def take_ready(self, run: re.Pattern[str]) -> str:
        """Take as much of a run as has arrived."""
        found = run.match(self._text, self._at)
        return self.take(len(found[0])) if found and found[0] else ""

    def take_run(self, run: re.Pattern[str]) -> Wait[str]:
        """Take a whole run of one class of character, however long."""
        parts = []
        while (yield from self.char()) and (part := self.take_ready(run)):
            parts.append(part)
        return "".join(parts)

    def mark(self) -> int:
        return len(self._taken)

    def since(self, mark: int) -> str:
        return "".join(self._taken[mark:])

    def rewind(self, mark: int) -> None:
        """Put back all that was taken since a mark. The scan stays linear only if no text is put back often."""
        text = self.since(mark)
        del self._taken[mark:]
        if len(text) <= self._at:
            self._at -= len(text)
        else:
            self._text, self._at = text + self._text[self._at :], 0
