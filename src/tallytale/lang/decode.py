"""Bytes to text, in the encodings that people's editors save."""

from dataclasses import dataclass

import chardet

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_LEGACY = ("gb18030", "big5", "cp932", "cp949", "cp1250", "cp1251", "cp1252")
# A stray byte in the sample misleads chardet, so a long text is judged by its opening.
_PROSE_SAMPLE = 8_000
_USUAL_NAMES = {"ascii": "utf-8", "utf-8-sig": "utf-8", "big5hkscs": "big5"}
# What people call Big5 or GBK has Microsoft's or later additions.
_CODECS = {"big5": "cp950", "gb2312": "gb18030", "gbk": "gb18030"}
_BAD = "\ufffd"


@dataclass(frozen=True)
class Decoded:
    """A text and its encoding. `damaged` counts the characters that could not be read, each of which is now U+FFFD."""

    text: str
    encoding: str
    damaged: int = 0


def decode(data: bytes) -> str:
    """The text of data, in which one wrong character matters. Raises `UnicodeDecodeError`. Line ends become `\\n`."""
    name = _encoding_of(data, len(data) + 1) or "utf-8"
    return _tidy(data.decode(_CODECS.get(name, name)))


def decode_prose(data: bytes, encoding: str = "") -> Decoded | None:
    """The text of prose, which is worth reading despite a stray byte. None if no encoding fits, or it is no text.

    Raises `LookupError` if `encoding` is named and unknown.
    """
    if not (name := encoding.strip().lower() or _encoding_of(data, _PROSE_SAMPLE)):
        return None
    text = data.decode(_CODECS.get(name, name), "replace")
    return Decoded(_tidy(text).replace("\0", ""), name, text.count(_BAD))


def _encoding_of(data: bytes, sample: int) -> str | None:
    name = chardet.detect(
        data, max_bytes=sample, include_encodings=_UNICODE + _LEGACY, compat_names=False, no_match_encoding=None
    )["encoding"]
    return name and _USUAL_NAMES.get(name, name)


def _tidy(text: str) -> str:
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
