"""A heading's number, however it is written."""

import re

from cn2an import cn2an
from text_to_num import alpha2digit

_ROMAN = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100}
# The forms that books print and cn2an does not know.
_VARIANTS = str.maketrans(dict(zip("○◯o貳兩參", "零零零贰两叁", strict=True)) | {"卅": "三十"})

HANZI = "零〇○◯Oo一壹二贰貳两兩三叁參四肆五伍六陆陸七柒八捌九玖十拾廿卅百佰千仟"


def value_of(written: str) -> int | None:
    """The value of `12`, `XII`, `twelve`, `twelfth`, `十二` or `一二`. None if it is no number."""
    text = written.lower()
    if text.isdecimal():
        return int(text)
    if set(text) <= set(_ROMAN):
        values = [_ROMAN[letter] for letter in text]
        return sum(-value if value < later else value for value, later in zip(values, [*values[1:], 0], strict=True))
    if text.isascii():
        found = re.fullmatch(r"(\d+)(?:st|nd|rd|th)?", alpha2digit(text, "en", threshold=0))
        return int(found[1]) if found else None
    try:
        return int(cn2an(text.translate(_VARIANTS), "normal"))
    except (ValueError, KeyError):
        return None


def leading_number(text: str) -> tuple[int, str] | None:
    """The number that an English text opens with, in the most words that make one, and the rest of the text."""
    opening = re.match(r"\w{1,12}\b(?:[ -][A-Za-z]+\b){0,6}", text, re.ASCII)
    for word in reversed(list(re.finditer(r"\w+", opening[0] if opening else ""))):
        if (number := value_of(text[: word.end()])) is not None:
            return number, text[word.end() :]
    return None
