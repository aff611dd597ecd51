"""Finds the end of a script call that stands in prose with no tag around it."""

import re

from tallytale.reply.cursor import Cursor, Wait
from tallytale.reply.scanned import SCRIPT, Block, Broken

_OPENINGS = [f"_.{name}{bracket}" for name in ("set", "add", "insert", "assign", "remove") for bracket in "(（"]
_OPENING = re.compile(r"_?\.?[a-z]{0,6}[(（]?")
_ARGUMENTS = re.compile(r"""[^()（）'"\\\n]+""")
_AFTER = re.compile(r"[ \t]{0,8}[;；]?[ \t]{0,8}(?P<comment>/{0,2})")
_LINE = re.compile(r"[^\n]+")


def begins_call(cursor: Cursor, offset: int) -> Wait[bool]:
    found = (yield from cursor.peek(_OPENING, offset))[0]
    cut_short = not (yield from cursor.char(offset + len(found))) and cursor.cut
    return found in _OPENINGS or (cut_short and any(each.startswith(found) for each in _OPENINGS))


def read_call(cursor: Cursor) -> Wait[Block | Broken]:
    """Through its closing bracket and its comment, or else to the next blank line."""
    start = cursor.mark()
    depth, quote = 0, ""
    while True:
        yield from cursor.take_run(_ARGUMENTS)
        char, following = (yield from cursor.char()), (yield from cursor.char(1))
        if not char or char == following == "\n":
            return Broken(SCRIPT.name, cursor.since(start), "malformed" if char else "cut_off")
        cursor.take(2 if char == "\\" else 1)
        if char in "'\"" and not quote:
            quote = char
        elif char == quote and not (char == "'" and following.isalpha()):
            quote = ""
        elif char in "()（）" and not quote:
            depth += 1 if char in "(（" else -1
            if depth == 0:
                break
    call = cursor.since(start)
    after = yield from cursor.peek(_AFTER)
    cursor.take(len(after[0]))
    comment = (yield from cursor.take_run(_LINE)) if after["comment"] else ""
    return Block(SCRIPT.name, call + comment, body=f"{call} //{comment}" if comment else call)
