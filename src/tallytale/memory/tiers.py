"""Which summary covers which turns.

A minor covers one turn. Majors and supers cover fixed runs of depths, so every branch divides alike, and the first run
also holds the opening. A saga is a super of supers: it takes in the saga before it, so their number stays bounded.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from tallytale.core.memory import Memory

MINOR, MAJOR, SUPER, SAGA = 1, 2, 3, 4
NAMES = {MINOR: "minor", MAJOR: "major", SUPER: "super", SAGA: "super"}


@dataclass(frozen=True)
class Span:
    level: int
    first: int
    last: int


class Tiers:
    def __init__(self, memory: Memory) -> None:
        self.memory = memory
        major = memory.minors_in_major
        self.sizes = {MINOR: 1, MAJOR: major, SUPER: major * memory.majors_in_super}
        self.sizes[SAGA] = self.sizes[SUPER] * memory.majors_in_super

    def ending_at(self, depth: int) -> Iterator[Span]:
        """Yields the spans that end at a depth, coarsest first."""
        for level in (SAGA, SUPER, MAJOR, MINOR):
            if depth and depth % self.sizes[level] == 0:
                yield self.span(level, depth)

    def span(self, level: int, last: int) -> Span:
        first = last - self.sizes[level] + 1
        return Span(level, 0 if level == SAGA or (first == 1 and level != MINOR) else first, last)

    def parts(self, span: Span) -> list[Span]:
        """What a summary is made from, oldest first. The opening is not among them."""
        level, start = span.level - 1, span.last - self.sizes[span.level]
        earlier = [self.span(SAGA, start)] if span.level == SAGA and start else []
        return earlier + [
            self.span(level, last) for last in range(start + self.sizes[level], span.last + 1, self.sizes[level])
        ]

    def is_due(self, span: Span, head: int) -> bool:
        """Whether a span is far enough behind the head for its summary to stand in for it.

        Distances are measured from a mark that moves in steps, so the prompt's prefix stands still in between.
        """
        memory = self.memory
        turns = {MINOR: memory.minor_from, MAJOR: memory.major_from}.get(span.level, memory.super_from) / 2
        # Marks fall where majors come due exactly. A step has all after the boundary read again, which in a young
        # game is little, so there they are half as long.
        start = math.ceil(memory.major_from / 2)
        young = head < start + 2 * memory.step and memory.step % 2 == 0
        mark = head - (head - start) % (memory.step // 2 if young else memory.step)
        return mark - span.last >= turns

    def length(self, level: int) -> int:
        """The most Chinese characters that a summary may have."""
        return {MINOR: self.memory.minor_most, MAJOR: self.memory.major_most}.get(level, self.memory.super_most)
