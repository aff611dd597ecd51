"""The day on which a promise falls due, from the words that name it."""

import re
import unicodedata
from typing import Any

from tallytale.core.turn import Turn
from tallytale.trackers.repeats import split_clock
from tallytale.trackers.setting import DAY, TrackedWorld
from tallytale.trackers.words import tr

_BY = re.compile(r"^(?:by|on|before|due) |之?前$|到期$")
_IN_DAYS = re.compile(r"(?:(?:in|within) )?(\d{1,5}) ?(?:days?(?: later)?|天[之以]?[后内]?)")
_AHEAD = ("today", "tomorrow", "day_after")


def day_meant(tracking: TrackedWorld, game: Any, turn: Turn, written: str) -> int | None:
    """A time on the day that `written` names, as the game writes dates or as "tomorrow" and "in 3 days" do."""
    text = _BY.sub("", unicodedata.normalize("NFKC", written).strip().casefold())
    text, clock = split_clock(text)
    if clock is not None and not text:
        return tracking.promised_at(game, turn)
    if found := _IN_DAYS.fullmatch(text):
        return tracking.promised_at(game, turn) + int(found[1]) * DAY
    for ahead, key in enumerate(_AHEAD):
        if text in tr.spellings(key):
            return tracking.promised_at(game, turn) + ahead * DAY
    return tracking.read_date(game, turn, text)


def hour_meant(written: str) -> str:
    """The time of day that `written` names, like `16:30`, or nothing."""
    clock = split_clock(written)[1]
    return "" if clock is None else f"{clock // 60:02}:{clock % 60:02}"
