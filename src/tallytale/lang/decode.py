"""Bytes to text, in the encodings that people's editors save."""

import codecs
from dataclasses import dataclass
from itertools import accumulate

from tallytale.lang.fold import fold_script

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE = 20_000
_OPENING = 400
_LIKELY_CHINESE = 0.75
_LIKELY_WESTERN = 0.9
# Hong Kong's and Microsoft's additions make `cp950` read more of what people call Big5.
_CODECS = {"big5": "cp950", "gb2312": "gb18030", "gbk": "gb18030"}
_BAD = "\ufffd"
_MOST_BAD = 0.01


@dataclass(frozen=True)
class Decoded:
    """`damaged` counts the characters that could not be read, each of which is now U+FFFD."""

    text: str
    encoding: str
    damaged: int = 0


def decode(data: bytes) -> str:
    """For data, in which one wrong character matters. Raises `UnicodeDecodeError`. Line ends become `\\n`."""
    return _tidy(data.decode(_codec(_detect(data) or "utf-8")))


def decode_prose(data: bytes, encoding: str = "") -> Decoded | None:
    """For prose, which is worth reading despite a stray byte. None if no encoding fits, or it is no text at all.

    Raises `LookupError` if `encoding` is named and unknown.
    """
    if not (name := encoding.strip().lower() or _detect(data)):
        return None
    text = _realigned(data, name) if name.startswith("utf-16") else data.decode(_codec(name), "replace")
    return Decoded(_tidy(text).replace("\0", ""), name, text.count(_BAD))


def _codec(name: str) -> str:
    return _CODECS.get(name, name)


def _tidy(text: str) -> str:
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _detect(data: bytes) -> str | None:
    """Statistical detectors guess wildly at a data file with ten Chinese words in it. Counting does not."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    head = data[:_SAMPLE]
    wide = max(("utf-16-le", "utf-16-be"), key=lambda name: _plausibility(head[:_OPENING].decode(name, "ignore")))
    text = data.decode("utf-8", "replace")
    bad = text.count(_BAD) - data.count(_BAD.encode())
    if (0 in head or bad) and _plausibility(head[:_OPENING].decode(wide, "ignore")) >= _LIKELY_WESTERN:
        return wide
    if head.count(0) > _MOST_BAD * len(head) + 1:
        return None
    if bad * 4 <= len(text) - len(text.encode("ascii", "ignore")) - bad:
        return "utf-8"
    # What is not ASCII may begin far into the file.
    start = max(data.rfind(b"\n", 0, len(data) - len(data.lstrip(bytes(range(128))))), 0)
    readings = {
        name: data[start : start + 10 * _SAMPLE].decode(_codec(name), "replace") for name in ("gb18030", "big5")
    }
    best = max(readings, key=lambda name: _commonness(readings[name]))
    if _commonness(readings[best]) >= _LIKELY_CHINESE:
        return best
    western = data.decode("cp1252", "replace")
    plain = len(western.encode("ascii", "ignore"))
    return "cp1252" if plain > _LIKELY_WESTERN * len(western) and data.decode("utf-8", "ignore").isascii() else None


def _realigned(data: bytes, name: str) -> str:
    """One byte too many or too few would turn all the rest of UTF-16 into noise, so it is read line by line."""
    if name == "utf-16":
        name = "utf-16-be" if data.startswith(codecs.BOM_UTF16_BE) else "utf-16-le"
    newline, parts, start, at = "\n".encode(name), [], 0, 0
    while (at := data.find(newline, at) + 2) > 1:
        # The two bytes of a line end can also stand astride two characters. What follows tells which it is.
        if (at - start) % 2:
            straight, shifted = (data[begin : begin + 120].decode(name, "ignore") for begin in (at + 1, at))
            if _plausibility(shifted) <= _plausibility(straight):
                continue
        line = data[start : at - 2]
        parts.append(_slipped(line, name) if len(line) % 2 else line.decode(name, "replace"))
        start = at
    return "\n".join((*parts, data[start:].decode(name, "replace")))


def _slipped(line: bytes, name: str) -> str:
    """A line with an odd byte, read from both ends up to where that makes the most sense."""
    forward, backward = line[:-1].decode(name, "replace"), line[1:].decode(name, "replace")
    gains = (_plausibility(ahead) - _plausibility(behind) for ahead, behind in zip(forward, backward, strict=False))
    totals = [0, *accumulate(gains)]
    joint = totals.index(max(totals))
    return f"{forward[:joint]}{_BAD}{backward[joint:]}"


def _plausibility(text: str) -> float:
    """The share that is printable ASCII or common Chinese."""
    plain = sum(char.isascii() and (char.isprintable() or char.isspace()) for char in text)
    wide = len(text) - len(text.encode("ascii", "ignore"))
    return (plain + wide * _commonness(text)) / max(len(text), 1)


def _commonness(text: str) -> float:
    """The share of the non-ASCII characters that are Chinese punctuation or among the 3,755 commonest hanzi."""
    wide = fold_script("".join(char for char in text if not char.isascii())[:_SAMPLE])
    rows = [char.encode("gb2312", "replace")[0] for char in wide]
    return sum(row in (0xA1, 0xA3) or 0xB0 <= row <= 0xD7 for row in rows) / max(len(rows), 1)
