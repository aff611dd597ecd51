"""The current branch as something to read: Markdown, or an EPUB."""

import io
import re
import uuid
import zipfile
from collections.abc import Iterator
from datetime import UTC
from html import escape
from itertools import chain

from markdown_it.token import Token

from tallytale.lang.catalog import tr
from tallytale.lang.text import inert
from tallytale.play.files import markdown
from tallytale.play.saves.session import Session
from tallytale.store.records import PlayedTurn

_TURNS_A_CHAPTER = 20
_NOT_XML = re.compile(r"[\ufffe\uffff]")
_CONTAINER = (
    '<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container"><rootfiles>'
    '<rootfile full-path="book.opf" media-type="application/oebps-package+xml"/></rootfiles></container>'
)
_PAGE = (
    '<!DOCTYPE html><html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops" '
    'lang="{lang}"><head><title>{title}</title></head><body>{body}</body></html>'
)
_PACKAGE = (
    '<package xmlns="http://www.idpf.org/2007/opf" version="3.0" unique-identifier="id">'
    '<metadata xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:identifier id="id">urn:uuid:{id}</dc:identifier>'
    '<dc:title>{title}</dc:title><dc:language>{lang}</dc:language><meta property="dcterms:modified">{at}</meta>'
    '</metadata><manifest><item id="nav" href="nav.xhtml" media-type="application/xhtml+xml" properties="nav"/>'
    "{items}</manifest><spine>{spine}</spine></package>"
)


def as_markdown(session: Session) -> bytes:
    """The story under its name, in chapters. No reader of Markdown finds HTML, a link or an image in it."""
    writer = markdown.MarkdownWriter()
    writer.add(markdown.heading(1, session.tree.save().name))
    for title, turns in _chapters(session):
        writer.add(markdown.heading(2, title))
        for turn in turns:
            writer.add(_told(turn))
    return writer.text.encode()


def as_epub(session: Session) -> bytes:
    """The story as an EPUB 3, with a page for each chapter."""
    save, chapters = session.tree.save(), list(_chapters(session))
    names, title = [f"part{number}" for number in range(1, len(chapters) + 1)], escape(markdown.one_line(save.name))
    links = "".join(
        f'<li><a href="{name}.xhtml">{heading}</a></li>' for name, (heading, _) in zip(names, chapters, strict=True)
    )
    files = {
        "META-INF/container.xml": _CONTAINER,
        "book.opf": _PACKAGE.format(
            id=uuid.uuid5(uuid.NAMESPACE_OID, f"{save.id}/{save.head}"),
            title=title,
            lang=save.lang,
            at=save.updated.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
            items="".join(
                f'<item id="{name}" href="{name}.xhtml" media-type="application/xhtml+xml"/>' for name in names
            ),
            spine="".join(f'<itemref idref="{name}"/>' for name in names),
        ),
        "nav.xhtml": _PAGE.format(lang=save.lang, title=title, body=f'<nav epub:type="toc"><ol>{links}</ol></nav>'),
    }
    for name, (heading, turns) in zip(names, chapters, strict=True):
        body = f"<h1>{heading}</h1>" + "".join(markdown.to_html(_told(turn)) for turn in turns)
        files[f"{name}.xhtml"] = _PAGE.format(lang=save.lang, title=heading, body=body)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("mimetype", "application/epub+zip", zipfile.ZIP_STORED)
        for name, text in files.items():
            book.writestr(name, '<?xml version="1.0" encoding="UTF-8"?>' + _NOT_XML.sub("", inert(text)))
    return packed.getvalue()


def _chapters(session: Session) -> Iterator[tuple[str, list[PlayedTurn]]]:
    session.require_rewind()
    save = session.tree.save()
    turns = [turn for turn in session.tree.walk_back(save.head) if not turn.off_story and not turn.move.correction][
        ::-1
    ]
    for number, start in enumerate(range(0, max(len(turns), 1), _TURNS_A_CHAPTER), 1):
        yield tr("file.chapter", number=number).to(save.lang), turns[start : start + _TURNS_A_CHAPTER]


def _told(turn: PlayedTurn) -> list[Token]:
    """Returns a turn as Markdown tokens.

    The player's words and each passage are read apart, so that none can change how another looks.
    """
    passages = (markdown.read(each.prose, each.speaker) for each in turn.passages if each.shown and each.prose)
    return [*markdown.quoted(markdown.read(turn.move.words)), *chain.from_iterable(passages)]
