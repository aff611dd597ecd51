"""HTML comments in a reply, which are no part of its story."""

import re

from tallytale.reply.cursor import Cursor, Wait
from tallytale.reply.spotting import END, OPENERS, Spotter

_OPENING = re.compile(r"(?:<(?:!-{0,2})?)?")
_CLOSING = re.compile(r"(?:-(?:->?)?)?")
_TEXT = re.compile(rf"[^{re.escape(OPENERS)}-]+")
_BLANK_LINE = re.compile(r"\n[ \t\r]*\n")


def opens_comment(cursor: Cursor) -> Wait[bool]:
    return (yield from cursor.peek(_OPENING))[0] == "<!--"


def read_comment(cursor: Cursor, spotter: Spotter, *, in_sentence: bool) -> Wait[tuple[str, bool] | None]:
    """The text of the comment that opens here, and whether it was closed.

    One that is never closed ends with its paragraph. In mid-sentence it is no comment, and nothing is taken.
    The search stops where the next one opens, so no text is put back twice.
    """
    start = cursor.mark()
    # The dashes of `<!-->` both open and close it.
    cursor.take(len("<!"))
    while char := (yield from cursor.char()):
        if (yield from cursor.peek(_CLOSING))[0] == "-->":
            text = cursor.since(start)[len("<!--") :]
            cursor.take(len("-->"))
            return text, True
        marker = yield from spotter.marker()
        is_over = marker and (marker.spec is END or (marker.closing and marker.spec.holds == "reasoning"))
        if is_over or (yield from opens_comment(cursor)):
            break
        cursor.take(1)
        yield from cursor.take_run(_TEXT)
    text = cursor.since(start)
    if char or not cursor.cut:
        cursor.rewind(start)
        if in_sentence:
            return None
        text = cursor.take(len(_BLANK_LINE.split(text, maxsplit=1)[0]))
    return text[len("<!--") :], False
