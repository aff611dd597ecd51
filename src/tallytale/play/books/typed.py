"""Reads what a player types into a correction as it is meant."""

import re
import unicodedata

from tallytale.core.errors import Refused
from tallytale.core.values import is_usable, parse_number
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text, clip

# A numeral such as the 万 of 2万元 is no part of a unit.
_UNIT = re.compile(
    r"(?:[^\x00-\x7f一二两三四五六七八九十百千万萬亿億兆半]{0,3}[元円圆圓块塊币幣镑鎊][钱錢]?|yen|yuan|dollars?|bucks?|pounds?|quid|euros?)$",
    re.IGNORECASE,
)
_COUNTRY = re.compile(r"[A-Z]{1,3}(?=[$¥£])")
_YES, _NO = ("true", "yes", "on", "是"), ("false", "no", "off", "否")
_CLOCK = re.compile(
    r"(?P<half>上午|早上|凌晨|下午|晚上)?(?P<hour>\d\d?)(?:[:点點时時](?:(?P<minute>\d\d?)分?|(?P<and_half>半))?|(?=[ap]))"
    r"(?:(?P<m>[ap])\.?m\.?)?",
    re.IGNORECASE,
)


def number(typed: str, label: Text, *, sign: int = 1) -> int | float:
    """The number in such as `¥1,200` or `－１５０`. With no sign of its own it takes `sign`. Raises `Refused`."""
    narrow = unicodedata.normalize("NFKC", typed).replace("。", ".")
    bare = "".join(each for each in _COUNTRY.sub("", narrow) if unicodedata.category(each) != "Sc").strip()
    bare = re.sub(r"^(\W) +", r"\1", _UNIT.sub("", bare).strip())
    found = parse_number(bare)
    if found is None or not is_usable(found):
        raise Refused(tr("amend.needs_number", label=label, typed=clip(typed, 40)))
    return found * sign if bare[0].isdigit() or bare[0] == "." else found


def clock(typed: str) -> str | None:
    """A time of day as `HH:MM`, if the text is one, such as `8:30`, `８：３０`, `3 pm` or `下午3点半`."""
    if not (found := _CLOCK.fullmatch("".join(unicodedata.normalize("NFKC", typed).split()))):
        return None
    hour, minute = int(found["hour"]), 30 if found["and_half"] else int(found["minute"] or 0)
    if (half := (found["half"] or found["m"] or "").lower()) and hour <= 12:
        hour = hour % 12 + (12 if half in ("p", "下午", "晚上") else 0)
    return f"{hour:02}:{minute:02}" if hour < 24 and minute < 60 else None


def names(typed: str) -> list[str]:
    return [each.strip() for each in re.split("[,，、]", typed) if each.strip()]


def flag(typed: str) -> bool:
    """Raises `Refused` if the text is neither a yes nor a no."""
    word = unicodedata.normalize("NFKC", typed).strip().lower()
    if word not in (*_YES, *_NO):
        raise Refused(tr("amend.yes_or_no", typed=clip(typed, 40)))
    return word in _YES
