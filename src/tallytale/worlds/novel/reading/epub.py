"""An EPUB 2 or 3 as Markdown-like text, in which the entries of its table of contents are the headings."""

import posixpath
from collections.abc import Iterator
from dataclasses import dataclass, field
from html.parser import HTMLParser
from urllib.parse import unquote
from xml.etree.ElementTree import Element, ParseError

from defusedxml import ElementTree

from tallytale import Refused, Zip, decode_prose
from tallytale.worlds.novel.data import tr

_BLOCKS = {"p", "div", "br", "li", "tr", "blockquote", "section", "pre", "hr", "dd", "dt"}
_HEADINGS = {f"h{level}" for level in range(1, 7)}
_UNREAD = {"head", "script", "style", "rt", "rp", "nav", "svg"}
_CONTAINER = "META-INF/container.xml"
Contents = dict[tuple[str, str], tuple[int, str]]
"""For a file and an id in it: the entry's depth and label."""


@dataclass
class _Block:
    level: int = 0
    ids: list[str] = field(default_factory=list)
    parts: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return " ".join(part for part in "".join(self.parts).replace("\n", " ").split(" ") if part.strip()).strip()


class _Page(HTMLParser):
    """One page of an EPUB, as blocks of text.

    Books' XHTML is too often ill-formed for an XML parser. The first block answers to the empty id.
    """

    def __init__(self, text: str) -> None:
        super().__init__()
        self.blocks = [_Block(ids=[""])]
        self.links: list[tuple[int, str, list[str]]] = []
        """Those of the first list in a `nav`, each with its depth."""
        self._unread: list[str] = []
        self._lists, self._navs, self._in_link = 0, 0, False
        self.feed(text)
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = dict(attrs)
        self._lists += tag == "ol"
        self._navs += tag == "nav"
        if tag in _UNREAD:
            self._unread.append(tag)
        elif tag == "a" and self._unread == ["nav"] and self._navs == 1:
            self.links.append((self._lists, given.get("href") or "", []))
            self._in_link = True
        elif tag == "br" and self.blocks[-1].level:
            self.blocks[-1].parts.append(" ")
        elif tag in _BLOCKS | _HEADINGS:
            self._begin(int(tag[1]) if tag in _HEADINGS else 0)
        self.blocks[-1].ids += filter(None, (given.get("id"), given.get("name")))

    def handle_endtag(self, tag: str) -> None:
        self._lists -= tag == "ol"
        self._in_link &= tag != "a"
        if tag in self._unread:
            del self._unread[self._unread.index(tag) :]
        elif tag in _HEADINGS or (tag in _BLOCKS and tag != "br"):
            self._begin(0)

    def handle_data(self, data: str) -> None:
        if self._in_link:
            self.links[-1][2].append(data)
        elif not self._unread and (data.strip() or self.blocks[-1].parts):
            self.blocks[-1].parts.append(data)

    def _begin(self, level: int) -> None:
        if self.blocks[-1].parts:
            self.blocks.append(_Block())
        self.blocks[-1].level = level


def is_epub(data: bytes) -> bool:
    return data.startswith(b"PK") and (b"application/epub+zip" in data[:200] or _CONTAINER.encode() in data)


def read_epub(data: bytes) -> tuple[str, str]:
    """An EPUB's title and text. Raises `Refused`."""
    try:
        return _read(Zip(data))
    except KeyError as error:
        raise Refused(tr("refused.epub_damaged", detail=str(error.args[0])[:120])) from None
    except (ParseError, ValueError, RuntimeError, StopIteration) as error:
        raise Refused(tr("refused.epub_damaged", detail=str(error)[:120] or _CONTAINER)) from None


def _read(book: Zip) -> tuple[str, str]:
    package_path = next(_xml(book, _CONTAINER).iterfind(".//{*}rootfile")).attrib["full-path"]
    package = _xml(book, package_path)
    items = {each.get("id"): each for each in package.iterfind(".//{*}item")}
    spine = [items[each.attrib["idref"]] for each in package.iterfind(".//{*}itemref") if each.get("linear") != "no"]
    paths = list(dict.fromkeys(_target(package_path, each.attrib["href"])[0] for each in spine))
    if "META-INF/encryption.xml" in book.names:
        locked = {unquote(each.get("URI", "")) for each in _xml(book, "META-INF/encryption.xml").iter()}
        if locked & set(paths):
            raise Refused(tr("refused.epub_locked"))
    contents = _contents(book, package_path, list(items.values()))
    lines = (
        line for path in paths for line in _lines(path, _page(book, path), contents if len(contents) > 1 else None)
    )
    return package.findtext(".//{*}title") or "", "\n\n".join(lines)


def _contents(book: Zip, package_path: str, items: list[Element]) -> Contents:
    def points(node: Element, path: str, depth: int) -> Iterator[tuple[tuple[str, str], tuple[int, str]]]:
        for point in node.iterfind("{*}navPoint"):
            source = next(point.iterfind("{*}content")).attrib["src"]
            yield _target(path, source), (depth, point.findtext("{*}navLabel/{*}text") or "")
            yield from points(point, path, depth + 1)

    for item in sorted(items, key=lambda each: "nav" not in each.get("properties", "").split()):
        path = _target(package_path, item.get("href", ""))[0]
        if "nav" in item.get("properties", "").split():
            return {_target(path, href): (depth, "".join(label)) for depth, href, label in _page(book, path).links}
        if item.get("media-type") == "application/x-dtbncx+xml":
            return dict(points(next(_xml(book, path).iterfind("{*}navMap")), path, 1))
    return {}


def _lines(path: str, page: _Page, contents: Contents | None) -> Iterator[str]:
    """A page as lines of Markdown. With no `contents`, the page's own headings stand."""
    for block in (block for block in page.blocks if block.parts):
        listed = [contents[path, each] for each in block.ids if (path, each) in contents] if contents else []
        level, label = max(listed, default=(0 if contents else block.level, ""))
        label = " ".join(label.split())
        is_own = bool(block.level) or block.text == label
        if level:
            yield f"{'#' * min(level, 6)} {block.text if is_own else label}"
        if not (level and is_own):
            yield f" {block.text}"


def _page(book: Zip, path: str) -> _Page:
    if (decoded := decode_prose(book.read(path))) is None:
        raise Refused(tr("refused.epub_damaged", detail=path))
    return _Page(decoded.text)


def _xml(book: Zip, path: str) -> Element:
    return ElementTree.fromstring(book.read(path))


def _target(beside: str, href: str) -> tuple[str, str]:
    name, _, fragment = href.partition("#")
    return posixpath.normpath(posixpath.join(posixpath.dirname(beside), unquote(name))), unquote(fragment)
