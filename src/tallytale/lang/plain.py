"""Markdown as plain words, for a preview."""

import re
from functools import cache

from markdown_it import MarkdownIt

from tallytale.lang.text import clip

_MOST_LINES, _MARKUP_ALLOWANCE = 12, 4
# Marks of emphasis that the parser leaves: those around Chinese punctuation, and those whose partner was cut off.
_STRAY = re.compile(r"\*{2,}|~~|(?<![\da-zA-Z])\*(?=\S)|(?<=\S)\*(?![\da-zA-Z])")


@cache
def _parser() -> MarkdownIt:
    """Reads what the app's own does. A link or an image shows as it was written there, too."""
    parser = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    return parser.disable(["image", "link", "autolink", "reference", "code"])


def plain_lines(markdown: str) -> list[str]:
    """The lines that a reader sees, with no markup. Blank lines and rules are left out."""
    parts: list[str] = []
    for token in _parser().parse(markdown):
        parts += ["\n" if each.type.endswith("break") else each.content for each in token.children or ()]
        if token.type == "fence":
            parts.append(token.content)
        elif token.type != "inline":
            parts.append(" " if token.tag in ("td", "th") else "\n")
    lines = (" ".join(_STRAY.sub("", line).split()) for line in "".join(parts).split("\n"))
    return list(filter(None, lines))


def opening(markdown: str, length: int) -> str:
    """How a text begins, as one short plain line."""
    return clip(" ".join(plain_lines(markdown[: length * _MARKUP_ALLOWANCE])), length)


def last_line(markdown: str, length: int) -> str:
    """A text's last line with any words, short and plain."""
    lines = markdown.rsplit("\n", _MOST_LINES)[-_MOST_LINES:]
    plain = plain_lines("\n".join(line[: length * _MARKUP_ALLOWANCE] for line in lines))
    return clip(plain[-1], length) if plain else ""
