"""Bytes to text, in the encodings that people's editors save."""

import codecs

from tallytale.lang.fold import fold_script

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE = 20_000
_LIKELY_CHINESE = 0.75
_LIKELY_WESTERN = 0.9


def decode(data: bytes) -> str:
    """Raises `UnicodeDecodeError` if no encoding clearly fits. Line ends become `\\n`."""
    return _decode(data).lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding)
    if 0 in (head := data[:200]):
        return data.decode("utf-16-be" if head[::2].count(0) > head[1::2].count(0) else "utf-16-le")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        # Statistical detectors guess wildly at a data file with ten Chinese words in it. Counting does not.
        readings = [text for encoding in ("gb18030", "cp950") if (text := _read(data, encoding))]
        if (best := max(readings, key=_commonness, default="")) and _commonness(best) >= _LIKELY_CHINESE:
            return best
        has_utf8 = not data.decode("utf-8", "ignore").isascii()
        if (
            not has_utf8
            and (text := _read(data, "cp1252"))
            and sum(map(str.isascii, text)) > _LIKELY_WESTERN * len(text)
        ):
            return text
        raise


def _read(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return ""


def _commonness(text: str) -> float:
    """The share of the non-ASCII characters that are Chinese punctuation or among the 3,755 commonest hanzi."""
    wide = fold_script("".join(char for char in text if not char.isascii())[:_SAMPLE])
    rows = [char.encode("gb2312", "replace")[0] for char in wide]
    return sum(row in (0xA1, 0xA3) or 0xB0 <= row <= 0xD7 for row in rows) / max(len(rows), 1)
