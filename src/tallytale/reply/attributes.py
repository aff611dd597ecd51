"""The attributes of a tag, read as they stream in."""

import html
import re
from dataclasses import dataclass

from tallytale.reply.cursor import Cursor, Wait

_CLOSERS = {'"': '"', "'": "'", "“": '”“"', "”": '”"', "‘": "’‘'", "＂": "＂", "「": "」"}
_GAP = re.compile(r"[\s,，]+")
_END = re.compile(r"\s{0,40}(?:/\s{0,8})?(?P<end>>)?")
_NAME = re.compile(r"(?P<gap>[\s,，]{0,40})(?P<name>[\w-]{0,40})\s{0,4}(?P<equals>[=＝]\s{0,4})?")
_PLAIN = re.compile(r"""[^\s/>"'“”‘’＂」]+""")
_GIVE_UP = re.compile(r"(?P<slash>/>?)?[ \t\r]{0,8}(?:(?P<tag>[<\[])|(?P<line>\n[ \t\r]{0,8}(?P<blank>\n)?))?")
_REST = re.compile(r"[^<>\[\n]+")
_ENTITY = re.compile(r"&(?:#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z]{2,10});")
# A value that has swallowed the next attribute lost its closing quote.
_SWALLOWED = re.compile(r"""\s[\w-]{1,40}=["'“]""")


@dataclass(frozen=True)
class Header:
    attributes: tuple[tuple[str, str], ...]
    self_closing: bool


def unescape(text: str) -> str:
    """Decode whole entities only: `html.unescape` alone would turn `&not` in "Q&notes" into a sign."""
    return _ENTITY.sub(lambda found: html.unescape(found[0]), text)


def read_header(cursor: Cursor) -> Wait[Header | None]:
    """Read from just after a tag's name through its `>`. None if that is malformed or never comes."""
    attributes: list[tuple[str, str]] = []
    while True:
        yield from cursor.take_run(_GAP)
        end = yield from cursor.peek(_END)
        if end["end"]:
            return Header(tuple(attributes), "/" in cursor.take(len(end[0])))
        name = yield from cursor.peek(_NAME)
        if not (name["name"] and name["equals"]):
            break
        cursor.take(len(name[0]))
        value = yield from _value(cursor)
        if value is None or _SWALLOWED.search(value):
            break
        attributes.append((name["name"], unescape(value)))
    yield from cursor.take_run(_REST)
    if (yield from cursor.char()) == ">":
        cursor.take(1)
    return None


def _value(cursor: Cursor) -> Wait[str | None]:
    """A quote closes a value only where the next attribute or the tag's end follows, so `'it's'` is whole."""
    closers = _CLOSERS.get((yield from cursor.char()))
    if closers:
        cursor.take(1)
    start = cursor.mark()
    while True:
        yield from cursor.take_run(_PLAIN)
        char = yield from cursor.char()
        if not char:
            return None
        if (closers is None or char in closers) and (yield from _ends_value(cursor, quoted=closers is not None)):
            value = cursor.since(start)
            cursor.take(1 if closers else 0)
            return value
        stop = yield from cursor.peek(_GIVE_UP)
        if stop["blank"] or (stop["slash"] == "/>" and (stop["line"] or stop["tag"])):
            return None
        if char in (closers or "") and (yield from cursor.char(1)) == "\n":
            return None
        cursor.take(1)


def _ends_value(cursor: Cursor, *, quoted: bool) -> Wait[bool]:
    offset = 1 if quoted else 0
    if (yield from cursor.peek(_END, offset))["end"]:
        return True
    following = yield from cursor.peek(_NAME, offset)
    return bool(following["name"] and following["equals"] and (quoted or following["gap"]))
