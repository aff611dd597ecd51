"""Reads a passage's Markdown as the app does, and writes it out again so that no other reader finds more in it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from markdown_it import MarkdownIt
from markdown_it.token import Token

from tallytale.lang.text import inert

_DEEPEST = 12
# As in the app, a model's HTML stays text, and it can load no image and plant no link.
_PARSER = MarkdownIt("commonmark", {"html": False, "breaks": True}).disable(
    ["image", "link", "autolink", "reference", "code"]
)
# Not every reader of Markdown takes a backslash before these.
_ENTITIES = {"<": "&lt;", "&": "&amp;"}
# CommonMark's own marks, and those of the usual extensions: tables, maths, attributes and bare addresses.
_MARKS = re.compile(r"[\\`*\[\]<|~${]|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.", re.IGNORECASE)
_BLOCK_MARK = re.compile(r"^(\d{0,9}(?<=\d)(?=[.)](?:\s|$))|(?=[-+=>#:]|\*\s))")
_PLAIN_CODE = re.compile(r"[^`<\[|\\\s](?:[^`<\[|\n]*[^`<\[|\\\s])?")


def read(text: str, speaker: str = "") -> list[Token]:
    """Parses one passage, with its speaker's name in front. Any markup that it leaves open ends with it."""
    text = inert(text.replace("\r\n", "\n").replace("\r", "\n"))
    tokens = _PARSER.parse(text)
    # The parser drops what is nested too deeply, and an EPUB's reader would refuse the page.
    if any(each.level > _DEEPEST for token in tokens for each in (token, *(token.children or ()))):
        tokens = [token for part in text.split("\n\n") for token in _paragraph(part)]
    for token in tokens:
        token.info = ""
        if token.type.startswith("heading"):
            token.tag = f"h{min(int(token.tag[1]) + 2, 6)}"
    if not speaker:
        return tokens
    if not tokens or tokens[0].type != "paragraph_open":
        return _paragraph(f"{one_line(speaker)}:") + tokens
    tokens[1].children = [Token("text", "", 0, content=f"{one_line(speaker)}: "), *(tokens[1].children or ())]
    return tokens


def quoted(tokens: list[Token]) -> list[Token]:
    """Returns the blocks wrapped in a block quotation."""
    return tokens and [Token("blockquote_open", "blockquote", 1), *tokens, Token("blockquote_close", "blockquote", -1)]


def one_line(text: str) -> str:
    """Returns a name with no line break or control character."""
    return " ".join(inert(text).split())


def heading(level: int, title: str) -> list[Token]:
    """A heading in which nothing is markup."""
    words = _paragraph(one_line(title))[1]
    return [Token("heading_open", f"h{level}", 1), words, Token("heading_close", f"h{level}", -1)]


def _paragraph(text: str) -> list[Token]:
    words: list[Token] = []
    for line in filter(str.strip, text.split("\n")):
        words += [Token("softbreak", "br", 0), Token("text", "", 0, content=line)]
    inline = Token("inline", "", 0, children=words[1:])
    return [Token("paragraph_open", "p", 1), inline, Token("paragraph_close", "p", -1)]


def to_html(tokens: Sequence[Token]) -> str:
    """Renders tokens as well-formed XHTML."""
    return str(_PARSER.renderer.render(tokens, _PARSER.options, {}))


@dataclass
class _Container:
    """A quotation or a list's item: what begins its next line, and what begins each one after that."""

    first: str
    rest: str


class MarkdownWriter:
    """Collects blocks as Markdown, with every character escaped that is not markup of their own."""

    def __init__(self) -> None:
        self._lines: list[str] = []
        self._open: list[_Container] = []
        self._markers: list[tuple[str, int | None]] = []
        self._gap: str | None = None
        self._ended_list = ""

    @property
    def text(self) -> str:
        return "\n".join(self._lines) + "\n"

    def add(self, tokens: Iterable[Token]) -> None:
        hashes = ""
        for token in tokens:
            ended, self._ended_list = self._ended_list, ""
            match token.type:
                case "heading_open" | "paragraph_open":
                    hashes = "#" * int(token.tag[1]) if token.type == "heading_open" else ""
                case "inline" if hashes:
                    self._block([f"{hashes} " + re.sub(r"(?<=\s)#", r"\\#", " ".join(_inline(token)))])
                case "inline":
                    *earlier, last = _inline(token) or [""]
                    self._block([*(f"{line}  " for line in earlier), last])
                case "fence":
                    fence = "`" * (1 + max(map(len, ["``", *re.findall("`+", token.content)])))
                    self._block([fence, *token.content.removesuffix("\n").split("\n"), fence])
                case "hr":
                    self._block(["***"])
                # A list that follows another takes the other mark, or the two would be read as one.
                case "bullet_list_open":
                    self._markers.append(("+" if ended == "-" else "-", None))
                case "ordered_list_open":
                    self._markers.append((")" if ended == "." else ".", int(token.attrs.get("start", 1))))
                case "bullet_list_close" | "ordered_list_close":
                    self._ended_list = self._markers.pop()[0]
                case "list_item_open":
                    self._open_item()
                case "blockquote_open":
                    self._open.append(_Container("> ", "> "))
                case "list_item_close" | "blockquote_close":
                    self._open.pop()
                    self._gap = None if self._gap is None else self._margin()

    def _open_item(self) -> None:
        mark, number = self._markers[-1]
        if number is not None:
            self._markers[-1] = (mark, min(number + 1, 999_999_999))
            mark = f"{number}{mark}"
        self._open.append(_Container(f"{mark} ", " " * (len(mark) + 1)))

    def _block(self, lines: list[str]) -> None:
        if not any(lines):
            return
        if self._gap is not None:
            self._lines.append(self._gap)
        for line in lines:
            self._lines.append("".join(each.first for each in self._open) + line)
            for each in self._open:
                each.first = each.rest
        self._gap = self._margin()

    def _margin(self) -> str:
        return "".join(each.rest for each in self._open).rstrip()


def _inline(token: Token) -> list[str]:
    lines: list[list[str]] = [[]]
    for each in token.children or ():
        if each.type in ("softbreak", "hardbreak"):
            lines.append([])
        elif each.type == "code_inline" and _PLAIN_CODE.fullmatch(each.content):
            lines[-1].append(f"`{each.content}`")
        elif each.nesting:
            lines[-1].append(each.markup)
        else:
            # An entity may have stood for a line break or a control character.
            text = inert(each.content).replace("\n", " ")
            lines[-1].append(_MARKS.sub(lambda mark: _ENTITIES.get(mark[0], f"\\{mark[0]}"), text))
    joined = ("".join(parts).strip(" \t") for parts in lines)
    return [_BLOCK_MARK.sub(r"\1\\", line) for line in joined if line]
