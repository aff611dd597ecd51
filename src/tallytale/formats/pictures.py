"""Pictures: telling their kind, and the text that a PNG carries."""

import re
import zlib
from collections.abc import Iterable, Iterator

from tallytale.core import limits
from tallytale.core.errors import Refused
from tallytale.lang.catalog import tr

Chunk = tuple[bytes, bytes]

PNG = b"\x89PNG\r\n\x1a\n"
_KINDS = {
    "image/png": re.escape(PNG),
    "image/jpeg": rb"\xff\xd8\xff",
    "image/gif": rb"GIF8[79]a",
    "image/webp": rb"RIFF....WEBP",
    "image/avif": rb"....ftypavif",
}
_TEXTS = (b"tEXt", b"zTXt", b"iTXt")
_MOST_CHUNKS = 100_000


def media_type(data: bytes) -> str | None:
    return next((kind for kind, start in _KINDS.items() if re.match(start, data, re.DOTALL)), None)


def chunks(png: bytes) -> Iterator[Chunk]:
    """Checksums are not checked: card editors often write wrong ones. Raises `Refused`."""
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
    """In lower case, and empty unless the chunk is text."""
    return chunk[1][:80].partition(b"\0")[0].decode("latin-1").lower() if chunk[0] in _TEXTS else ""


def text_of(chunk: Chunk) -> bytes:
    """Raises `Refused`."""
    kind, body = chunk[0], chunk[1].partition(b"\0")[2]
    packed = kind == b"zTXt" or (kind == b"iTXt" and body[:1] == b"\1")
    body = body[1:] if kind == b"zTXt" else body[2:].split(b"\0", 2)[-1] if kind == b"iTXt" else body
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
    """A grey one, for a card that has no picture."""
    width, height = 200, 300
    header = width.to_bytes(4) + height.to_bytes(4) + bytes((8, 0, 0, 0, 0))
    return as_png([(b"IHDR", header), (b"IDAT", zlib.compress((b"\0" + b"\xb0" * width) * height)), (b"IEND", b"")])
