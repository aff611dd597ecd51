"""A book: short passages in reading order, and the chapters that they make."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Literal

from tallytale import Lang, Refused, decode_prose, estimate_tokens, sentences
from tallytale.worlds.novel.data import tr
from tallytale.worlds.novel.reading import epub
from tallytale.worlds.novel.reading.chapters import outline
from tallytale.worlds.novel.reading.lines import ends_sentence, paragraphs, without_licence, wrap_width

Strategy = Literal["whole", "compress", "chunked"]
WHOLE_UNDER, COMPRESS_UP_TO = 5_000, 20_000
_PASSAGE_TOKENS = 300
_SHORTEST = 30
_MOST_DAMAGED = 0.05
_FEWEST_PAUSES = 0.005
_PAUSE = re.compile(r"[ \n.,，。、\u3000]")
_PRIVATE = re.compile(r"[\ue000-\uf8ff]")
_DATA = re.compile(r"\s*(?:\{\s*[\"}]|\[\s*[\[{\"\]]|%PDF|\{\\rtf|<[?!]|<html)", re.IGNORECASE)


@dataclass(frozen=True)
class Chapter:
    """A chapter, whose passages are those from `start` to just before `end`."""

    title: str
    chars: int
    start: int
    end: int


@dataclass(frozen=True)
class Book:
    """A book as passages and chapters.

    Prose that stands before the first chapter is among the passages, and in no chapter.
    """

    title: str
    encoding: str
    damaged: int
    lang: Lang
    passages: list[str]
    chapters: list[Chapter]

    @cached_property
    def sizes(self) -> list[int]:
        return list(map(estimate_tokens, self.passages))

    @property
    def tokens(self) -> int:
        return sum(self.sizes)

    def chapter_of(self, passage: str) -> str:
        """The title of a passage's chapter, or nothing for the front matter and in a book of one chapter."""
        if len(self.chapters) == 1:
            return ""
        titles = (each.title for each in self.chapters if passage in self.passages[each.start : each.end])
        return " ".join(next(titles, "").split())

    @cached_property
    def id(self) -> str:
        return hashlib.sha256("\0".join(self.passages).encode()).hexdigest()[:32]


def strategy(tokens: int) -> Strategy:
    if tokens < WHOLE_UNDER:
        return "whole"
    return "compress" if tokens <= COMPRESS_UP_TO else "chunked"


@lru_cache(maxsize=1)
def read_file(data: bytes, encoding: str = "") -> Book | None:
    """The book in a file, or None if it is no story. Raises `Refused`."""
    if epub.is_epub(data):
        title, text = epub.read_epub(data)
        if (book := read_text(text, title=title, may_be_wrapped=False)) is None:
            raise Refused(tr("refused.no_text"))
        return book
    try:
        decoded = decode_prose(data, encoding)
    except (LookupError, ValueError):
        raise Refused(tr("refused.no_encoding", name=encoding[:40])) from None
    if decoded is None or _DATA.match(decoded.text):
        return None
    damaged = decoded.damaged > _MOST_DAMAGED * len(decoded.text)
    if encoding and (damaged or _is_noise(decoded.text)):
        raise Refused(tr("refused.wrong_encoding", name=encoding))
    return None if damaged else read_text(decoded.text, decoded.encoding, decoded.damaged)


def is_undecodable(data: bytes) -> bool:
    decoded = decode_prose(data)
    return decoded is None or decoded.damaged > _MOST_DAMAGED * len(decoded.text)


def _is_noise(text: str) -> bool:
    """Whether a text was read in the wrong encoding.

    Most bytes mean something in UTF-16 or GB18030, but a misreading has no pauses, or characters of no script.
    """
    sample = text[:20_000]
    pauses, private = len(_PAUSE.findall(sample)), len(_PRIVATE.findall(sample))
    return pauses < _FEWEST_PAUSES * len(sample) or private > _MOST_DAMAGED * len(sample)


def read_text(
    text: str, encoding: str = "utf-8", damaged: int = 0, title: str = "", *, may_be_wrapped: bool = True
) -> Book | None:
    """The book in a text, or None if it has too few words to be a story."""
    title = title or (found[1].strip() if (found := re.search(r"^[Tt]itle: (.+)", text[:2000], re.MULTILINE)) else "")
    text = re.sub(r"\A---\n(?:\w+:.*\n|[ -].*\n){1,30}?---\n", "", without_licence(text))
    sample = text[:200_000]
    letters, hanzi = sum(map(str.isalpha, sample)), len(re.findall("[\u3400-\u9fff]", sample))
    if letters + hanzi < _SHORTEST or 4 * letters < len("".join(sample.split())):
        return None
    lang: Lang = "zh-CN" if 5 * hanzi > letters else "en"
    lines = text.split("\n")
    full = wrap_width(lines) if may_be_wrapped else None
    found_in = outline(lines, full)
    starts = [each.line for each in found_in.headings] or [0]
    titles = [each.title for each in found_in.headings] or [tr("book.whole").to(lang)]

    def between(start: int, end: int) -> list[str]:
        kept = ("" if at in found_in.skipped else lines[at] for at in range(start, end))
        return [each for each in paragraphs(kept, full) if not re.fullmatch("={3,}|-{3,}", each)]

    passages, chapters = list(_passages(filter(ends_sentence, between(0, starts[0])))), []
    for name, (start, end) in zip(titles, pairwise([*starts, len(lines)]), strict=True):
        body, first = between(start, end), len(passages)
        passages += _passages(body)
        chapters.append(Chapter(name, sum(map(len, body)), first, len(passages)))
    return Book(title, encoding, damaged, lang, passages, chapters) if passages else None


def _passages(body: Iterable[str]) -> Iterator[str]:
    held, size = "", 0
    for paragraph in body:
        long = estimate_tokens(paragraph) > _PASSAGE_TOKENS
        pieces = [cut for each in sentences(paragraph) for cut in re.findall(".{1,400}", each)] if long else [paragraph]
        for place, piece in enumerate(pieces):
            if held and size + estimate_tokens(piece) > _PASSAGE_TOKENS:
                yield held.strip()
                held, size = "", 0
            held, size = held + "\n" * (not place) + piece, size + estimate_tokens(piece)
    if held.strip():
        yield held.strip()
