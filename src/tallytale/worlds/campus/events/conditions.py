"""What must hold for an event to begin. Reading a condition raises `Refused`, which says what is wrong with it."""

import operator
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import date

from tallytale import ABSENT, Editor, Json, Refused, StatePath, Text, Thing, Turn, find, fold_name
from tallytale.worlds.campus import almanac
from tallytale.worlds.campus.content.tables import day_in_a_leap_year
from tallytale.worlds.campus.content.year import SEASONS
from tallytale.worlds.campus.state import Campus
from tallytale.worlds.campus.words import also, things, tr, word

_COMPARISON = re.compile(r"([^<>=!≥≤≠]+)(>=|<=|!=|==|[<>=≥≤≠])([^<>=]+)")
_NUMBER = re.compile(r"[+-]?\d{1,15}(?:\.\d+)?")
_ORDERS = {">": operator.gt, "<": operator.lt, ">=": operator.ge, "<=": operator.le, "≥": operator.ge, "≤": operator.le}
_FLAGS = {"true": True, "false": False, "是": True, "否": False}
_PERIODS: dict[str, Callable[[date], str]] = {
    "day": date.isoformat,
    "week": lambda day: "{}-W{}".format(*day.isocalendar()),
    "month": lambda day: f"{day:%Y-%m}",
}
# The story adds keys under these, so a path that is missing there may yet come to exist.
_OPEN_ENDED = (("npcs",), ("relationships",), ("player", "inventory"), ("player", "equipment"))


@dataclass
class Today:
    """What conditions are tried against, as the days of one jump go by."""

    game: Campus
    turn: Turn
    thorough: bool = False
    """Whether every part of a condition is tried, even after one has failed, so that a wrong one shows."""
    _paths: dict[str, StatePath | None] = field(default_factory=dict)

    @property
    def day(self) -> date:
        return self.game.time.date()

    def value(self, spelling: str) -> Json:
        """The value at a path, or `ABSENT` if it does not exist yet. Raises `Refused` if it never could."""
        # An author's spelling of a path is no slip of this turn's, so the editor logs it on a copy.
        editor = Editor(self.game, replace(self.turn, repairs=[]))
        if spelling not in self._paths:
            self._paths[spelling] = _locate(editor, spelling)
        return ABSENT if (path := self._paths[spelling]) is None else editor.get(path)


def _locate(editor: Editor, spelling: str) -> StatePath | None:
    try:
        return editor.find(spelling)
    except Refused:
        for cut in [found.start() for found in re.finditer(r"(?<=.)[./]", spelling)][:2]:
            if editor.find(spelling[:cut]) in _OPEN_ENDED:
                return None
        raise


Condition = Callable[[Today, str], bool]
"""A test of today. It is also given the event's id, which keeps one event's luck apart from another's."""


def is_none(text: str) -> bool:
    """Whether a cell says that there is nothing in it, as `无` and `none` do."""
    plain = fold_name(text)
    return plain in map(fold_name, also("none")) if plain else bool(text.strip())


def read_condition(kind: str, text: str) -> Condition:
    kind, text = (unicodedata.normalize("NFKC", part).strip() for part in (kind.lower(), text))
    if (is_none(text) and kind in _KINDS) or (is_none(kind) and (is_none(text) or not text)):
        return lambda today, event: True
    if kind not in _KINDS:
        raise Refused(tr("rows.kind", kind=kind, kinds=", ".join(_KINDS)))
    return _KINDS[kind](text)


def _variable(text: str) -> Condition:
    if not (found := _COMPARISON.fullmatch(text)):
        raise Refused(tr("rows.comparison", text=text))
    path, sign, wanted = found[1].strip(), found[2], found[3].strip().strip("\"'“”").replace("−", "-")

    def holds(today: Today, event: str) -> bool:
        value = today.value(path)
        if value is ABSENT and _NUMBER.fullmatch(wanted):
            value = 0
        if isinstance(value, int | float) and not isinstance(value, bool) and not _NUMBER.fullmatch(wanted):
            raise Refused(tr("rows.not_a_number", text=wanted))
        if sign not in _ORDERS:
            return _equal(today.game, value, wanted) == (sign in ("=", "=="))
        if isinstance(value, int | float):
            return bool(_NUMBER.fullmatch(wanted) and _ORDERS[sign](value, float(wanted)))
        return isinstance(value, str) and bool(_ORDERS[sign](value, wanted))

    return holds


def _equal(game: Campus, value: Json, wanted: str) -> bool:
    """Whether a value is the one wanted. A list equals what it holds, and an id equals its names."""
    if isinstance(value, list):
        return any(_equal(game, each, wanted) for each in value)
    if isinstance(value, bool):
        return _FLAGS.get(wanted.lower()) is value
    if isinstance(value, int | float):
        return value == float(wanted)
    if not isinstance(value, str):
        return False
    known = game.content.places.get(value) or game.content.clubs.get(value)
    return find(wanted, [known or Thing(value, word(value))]) is not None


def _random(text: str) -> Condition:
    """A condition of chance. The dice are cast once for each period, and the event begins at most once in it."""
    found = re.fullmatch(r"(\d{0,3}\.?\d+) ?(%?)(?: ?, ?(day|week|month))?", text.lower())
    if found is None:
        raise Refused(tr("rows.chance", text=text))
    chance = float(found[1]) / (100 if found[2] else 1)
    if chance > 1:
        raise Refused(tr("rows.chance", text=text))
    period = _PERIODS[found[3] or "day"]

    def holds(today: Today, event: str) -> bool:
        now, last = period(today.day), today.game.events.began.get(event)
        lucky = today.turn.dice.draw({True: chance, False: 1 - chance}, "event", event, text, now)
        return lucky and (last is None or period(last) != now)

    return holds


def _day_of_month(text: str) -> Condition:
    if not re.fullmatch(r"0?[1-9]|[12]\d|3[01]", text):
        raise Refused(tr("rows.day", text=text))
    return lambda today, event: today.day.day == int(text)


def _season(text: str) -> Condition:
    if (season := find(text, things(*SEASONS))) is None:
        raise Refused(tr("rows.season", text=text, seasons=Text.join(SEASONS)))
    return lambda today, event: today.game.content.climate.season(today.day) == season.id


def _date(text: str) -> Condition:
    try:
        day = day_in_a_leap_year(text)
    except ValueError:
        raise Refused(tr("rows.date", text=text)) from None
    return lambda today, event: (today.day.month, today.day.day) == (day.month, day.day)


def _school_day(text: str) -> Condition:
    if (wanted := _FLAGS.get(text.lower())) is None:
        raise Refused(tr("rows.flag", text=text))
    return lambda today, event: almanac.is_school_day(today.game.content, today.day) == wanted


def _composite(text: str) -> Condition:
    """A condition whose parts must all hold. One without brackets is a comparison, as in a library row."""
    parts = []
    for part in map(str.strip, text.split("&&")):
        found = re.fullmatch(r"[\[【] ?(?!composite)(\w+) ?,(.*)[\]】]", part, re.IGNORECASE)
        parts.append(read_condition(found[1], found[2]) if found else read_condition("variable", part))

    def holds(today: Today, event: str) -> bool:
        results = (part(today, event) for part in parts)
        return all(list(results) if today.thorough else results)

    return holds


_KINDS: dict[str, Callable[[str], Condition]] = {
    "variable": _variable,
    "random": _random,
    "composite": _composite,
    "date_in_month": _day_of_month,
    "date_in_season": _season,
    "date": _date,
    "school_day": _school_day,
}
