"""JSON in a code fence with no tag around it, which is a block if it can be nothing else."""

import re
from collections.abc import Callable

from tallytale.reply.cursor import Cursor, Wait
from tallytale.reply.scanned import Block, TagSpec
from tallytale.reply.spotting import END, Spotter

Recognise = Callable[[str, bool], TagSpec | None]
"""Given a fence's text and whether it was cut off, returns the block that it stands for."""

_OPENING = re.compile(r"`{3,} ?(?:json[c5]?)?\s*", re.IGNORECASE)
_TEXT = re.compile(r"[^`<]+")
_TICKS = re.compile(r"`{0,8}")


def read_fence(cursor: Cursor, spotter: Spotter, opening: str, recognise: Recognise) -> Wait[Block | None]:
    """The block in the fence that starts here with `opening`. If there is none, nothing is taken."""
    if not _OPENING.fullmatch(opening) or (yield from cursor.char(len(opening))) not in ("{", "[", "｛"):
        return None
    start = cursor.mark()
    cursor.take(len(opening))
    inside = cursor.mark()
    while True:
        yield from cursor.take_run(_TEXT)
        char, ticks = (yield from cursor.char()), (yield from cursor.peek(_TICKS))[0]
        marker = yield from spotter.marker()
        if not char or len(ticks) >= 3 or (marker and marker.spec is END):
            break
        cursor.take(1)
    body, cut = cursor.since(inside), not char and cursor.cut
    cursor.take(len(ticks))
    if spec := recognise(body.rstrip("`"), cut):
        return Block(spec.name, cursor.since(start), body=body, closed=not cut, fenced=True)
    cursor.rewind(start)
    return None
