"""Pictures: telling their kind, and the text that a PNG carries."""

import zlib
from collections.abc import Iterable, Iterator

import filetype
from filetype.types import image

from tallytale.core import limits
from tallytale.core.errors import Refused
from tallytale.lang.catalog import tr

Chunk = tuple[bytes, bytes]

PNG = b"\x89PNG\r\n\x1a\n"
_KINDS = (image.Png(), image.Jpeg(), image.Gif(), image.Webp(), image.Avif())
_TEXTS = (b"tEXt", b"zTXt", b"iTXt")
_MOST_CHUNKS = 100_000


def media_type(data: bytes) -> str | None:
    """The media type of a picture that browsers show, or None for anything else."""
    kind = filetype.match(data, _KINDS)
    return str(kind.mime) if kind else None


def chunks(png: bytes) -> Iterator[Chunk]:
    """A PNG's chunks. Checksums are not checked: card editors often write wrong ones. Raises `Refused`."""
    at = len(PNG)
    for _ in range(_MOST_CHUNKS):
        end = at + 8 + int.from_bytes(png[at : at + 4])
        if end > len(png):
            break
        yield png[at + 4 : at + 8], png[at + 8 : end]
        if png[at + 4 : at + 8] == b"IEND":
            return
        at = end + 4
    raise Refused(tr("file.png_damaged"))


def keyword(chunk: Chunk) -> str:
    """A text chunk's keyword, in lower case. Empty for any other chunk."""
    return chunk[1][:80].partition(b"\0")[0].decode("latin-1").lower() if chunk[0] in _TEXTS else ""


def text_of(chunk: Chunk) -> bytes:
    """A text chunk's text, unpacked. Raises `Refused`."""
    kind, body = chunk[0], chunk[1].partition(b"\0")[2]
    packed = kind == b"zTXt" or (kind == b"iTXt" and body[:1] == b"\1")
    if kind == b"zTXt":
        body = body[1:]
    elif kind == b"iTXt":
        body = body[2:].split(b"\0", 2)[-1]
    try:
        text = zlib.decompressobj().decompress(body, limits.FILE_BYTES + 1) if packed else body
    except zlib.error:
        raise Refused(tr("file.png_damaged")) from None
    if len(text) > limits.FILE_BYTES:
        raise Refused(tr("file.unpacks_too_large", limit=limits.FILE_BYTES // 1024**2))
    return text


def as_png(parts: Iterable[Chunk]) -> bytes:
    return PNG + b"".join(
        len(body).to_bytes(4) + kind + body + zlib.crc32(kind + body).to_bytes(4) for kind, body in parts
    )


def plain_png() -> bytes:
    """A grey PNG, for a card that has no picture."""
    width, height = 200, 300
    header = width.to_bytes(4) + height.to_bytes(4) + bytes((8, 0, 0, 0, 0))
    return as_png([(b"IHDR", header), (b"IDAT", zlib.compress((b"\0" + b"\xb0" * width) * height)), (b"IEND", b"")])
