"""A text's lines: without Project Gutenberg's wrapping, and with hard wraps undone."""

import re
from collections.abc import Iterable, Iterator, Sequence

_START = re.compile(r"^\*{3} ?START OF TH(?:E|IS) PROJECT GUTENBERG.*$|^\*END\*THE SMALL PRINT.*$", re.I | re.M)
_END = re.compile(r"^(?:\*{3} ?)?END OF (?:TH(?:E|IS) )?PROJECT GUTENBERG", re.I | re.M)
_ENDS_SENTENCE = re.compile(r"[.!?。！？…:：;；—][\"'”’」』)）_*]*$")
_LONGEST_LICENCE = 25_000
_NARROWEST, _WIDEST = 30, 140
_NEARLY_FULL = 0.75


def without_licence(text: str) -> str:
    """The text without Project Gutenberg's header and licence.

    Several books may have been joined, so more text after an end than a licence runs to is kept.
    """
    books = _START.split(text)
    kept = []
    for book in books[1:] or books:
        end = _END.search(book, max(len(book) - _LONGEST_LICENCE, 0))
        kept.append(book[: end.start()] if end else book)
    return "".join(kept)


def width(line: str) -> int:
    """A line's width in columns, of which a Chinese character takes two."""
    return 2 * len(line) - len(line.encode("ascii", "ignore"))


def ends_sentence(line: str) -> bool:
    return bool(_ENDS_SENTENCE.search(line.rstrip()[-8:]))


def wrap_width(lines: Sequence[str]) -> float | None:
    """The width from which a line is full, if the text is hard-wrapped: if most full lines end in mid-sentence."""
    written = [line for line in lines if line.strip()]
    widths = sorted(map(width, written))
    if not widths or not _NARROWEST <= (widest := widths[len(widths) * 9 // 10]) <= _WIDEST:
        return None
    full = [line for line in written if width(line) >= _NEARLY_FULL * widest]
    return _NEARLY_FULL * widest if 2 * sum(map(ends_sentence, full)) <= len(full) else None


def runs_on(line: str, full: float | None) -> bool:
    """Whether the next line must be the rest of this one."""
    return full is not None and width(line) >= full and not ends_sentence(line)


def paragraphs(lines: Iterable[str], full: float | None) -> Iterator[str]:
    """The lines joined into paragraphs.

    Chinese lines join with nothing between them, so that a name which the wrap split is whole again.
    """
    parts: list[str] = []
    last, gap = "", 0
    for line in lines:
        if not line.strip():
            gap += 1
            continue
        joins = full is not None and width(last) >= full and not line.startswith(("  ", "\t", "\u3000"))
        if parts and not ((joins and not gap) or (gap < 2 and runs_on(last, full) and (joins or line.isascii()))):
            yield "".join(parts)
            parts = []
        spaced = parts and parts[-1][-1] < "\u2e80" and line.lstrip()[0] < "\u2e80"
        parts.append(" " * bool(spaced) + line.strip())
        last, gap = line.rstrip(), 0
    if parts:
        yield "".join(parts)
