"""The new-game options, the bundled stories, and the preview of a book that the player brought."""

import re
from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from tallytale import File, Import, Refused, Setup, Text, Turn, Upload
from tallytale.worlds.novel.data import TUNING, tr
from tallytale.worlds.novel.entering.merging import counted
from tallytale.worlds.novel.reading.book import Book, is_undecodable, read_file, read_text, strategy
from tallytale.worlds.novel.reading.excerpts import left_open, speech_ends
from tallytale.worlds.novel.state import Novel, Preview, Source, Strictness
from tallytale.worlds.novel.traditional import is_traditional

_RULES = TUNING["reading"]
_EXCERPT, _SAMPLED, _LONGEST_SPEECH = 240, 60, 1500


class Choices(Setup):
    """The new-game options. With neither `book` nor `passage`, the bundled story plays."""

    book: File = ""
    passage: Annotated[str, Field(max_length=200_000)] = ""
    role: Literal["ready", "choose"] = "ready"
    guard: Strictness = "strict"
    encoding: Annotated[str, Field(max_length=40, repr=False)] = ""


def recognise(upload: Upload) -> Import | None:
    if (book := read_file(upload.data, upload.encoding)) is None:
        if upload.name.lower().endswith((".txt", ".md")):
            raise _unread(upload.data, upload.encoding)
        return None
    facts = {
        "encoding": book.encoding,
        "damaged": book.damaged,
        "lang": book.lang,
        "tokens": book.tokens,
        "strategy": strategy(book.tokens),
        "chapters": [{"title": each.title, "chars": each.chars} for each in book.chapters],
    }
    return Import("novel", facts, {"book": upload.id, "encoding": upload.encoding}, book.title)


def book_of(turn: Turn, encoding: str) -> Book:
    chosen: Choices = turn.setup
    if chosen.book:
        if (book := read_file(data := turn.vault.file(chosen.book), encoding)) is None:
            raise _unread(data, encoding)
    elif (book := read_text(chosen.passage.replace("\r\n", "\n") or _sample(turn)["text"])) is None:
        raise Refused(tr("refused.no_text"))
    return book


def _unread(data: bytes, encoding: str) -> Refused:
    return Refused(tr("refused.unknown_encoding" if not encoding and is_undecodable(data) else "refused.no_text"))


def indexed(game: Novel, turn: Turn) -> str:
    """The book's name in the vault. A save that came from another data folder has it indexed here first."""
    turn.vault.index(game.source.id, lambda: book_of(turn, game.source.encoding).passages)
    return game.source.id


def _sample(turn: Turn) -> dict[str, str]:
    story: dict[str, str] = tr.data(f"content/story.{turn.lang}.yaml")
    return story


def begin(turn: Turn) -> Novel:
    chosen: Choices = turn.setup
    book = book_of(turn, chosen.encoding)
    turn.lang = book.lang
    if chosen.book or chosen.passage:
        game = Novel(guard=chosen.guard)
        preview(game, turn, book, chosen.encoding)
        return game
    sample = _sample(turn)
    game = Novel.model_validate(sample["snapshot"])
    game.style, game.guard, game.phase = counted(game.style, sample["text"], book.lang), chosen.guard, "snapshot"
    game.source = Source(
        id=book.id, title=sample["title"], lang=book.lang, entry=len(book.passages), tokens=book.tokens, complete=False
    )
    return game


def preview(game: Novel, turn: Turn, book: Book, encoding: str) -> None:
    game.phase, game.estimate = "preview", None
    if game.source.id != book.id:
        game.source = Source(id=book.id, title=book.title, lang=turn.lang, complete=len(book.chapters) > 1)
    game.source.encoding = encoding
    game.source.traditional = turn.lang != "en" and is_traditional("".join(book.passages[:_SAMPLED]))
    game.preview = Preview(
        encoding=book.encoding,
        damaged=book.damaged,
        chapters=len(book.chapters),
        tokens=book.tokens,
        excerpt=_excerpt(book.passages[min(book.chapters[0].start, len(book.passages) - 1)]),
        entries={str(place): label.en if label.en == label.zh else label for place, label in _entries(book)},
    )
    indexed(game, turn)


def _excerpt(passage: str) -> str:
    return passage if len(passage) <= _EXCERPT else re.sub(r"\s+[A-Za-z]*$", "", passage[:_EXCERPT])


def _entries(book: Book) -> Iterator[tuple[int, Text]]:
    """The places where a player may enter, with their titles.

    To enter at a chapter is to read up to it. To enter at the first is to read its opening.
    """
    for number, chapter in enumerate(book.chapters):
        title, read = Text.of(" ".join(chapter.title.split())), 0
        if chapter.title == tr("book.whole").to(book.lang):
            title = tr("book.whole")
        if number:
            yield chapter.start, title
        stretch = _RULES["longest_stretch" if number else "opening_tokens"]
        for place in range(chapter.start, chapter.end - 1):
            read += book.sizes[place]
            # A speech that seems never to end has lost its closing mark.
            if read >= stretch and (read >= stretch + _LONGEST_SPEECH or not _is_in_speech(book, place + 1)):
                percent = round(100 * (place + 1 - chapter.start) / (chapter.end - chapter.start))
                yield place + 1, tr("book.within", title=title, percent=percent)
                read, stretch = 0, _RULES["longest_stretch"]
    yield len(book.passages), tr("book.end")


def _is_in_speech(book: Book, place: int) -> bool:
    """Whether someone is in the middle of speaking where a passage begins."""
    before, after = book.passages[place - 1 : place + 1]
    return bool(left_open(before)) or speech_ends(after) > 0
