"""Reading the dates and times of day that a player or a model writes."""

import re
import unicodedata
from contextlib import suppress
from datetime import date, datetime, time, timedelta

from tallytale import Refused
from tallytale.worlds.campus.words import tr

# fmt: off
_MONTHS = (
    "january", "february", "march", "april", "may", "june",
    "july", "august", "september", "october", "november", "december",
)
# fmt: on
_NUMBER_OF = {spelling: number for number, name in enumerate(_MONTHS, 1) for spelling in (name, name[:3])}
_MONTH, _DAY = rf"(?P<month>{'|'.join(_NUMBER_OF)})\b\.?", r"(?P<day>\d\d?)(?:st|nd|rd|th)?\b"
_YEAR, _CLOCK = r"(?:,? (?P<year>\d{4}))?", r"(?:[T ]+(?P<clock>\d\d?:\d\d)(?::\d\d)?)?"
_DATES = [
    re.compile(form + _CLOCK, re.IGNORECASE)
    for form in (
        r"(?:(?P<year>\d{4}) ?[-/.年－／．] ?)?(?P<month>\d\d?) ?[-/.月－／．] ?(?P<day>\d\d?)[日号]?",
        f"{_DAY} {_MONTH}{_YEAR}",
        f"{_MONTH} {_DAY}{_YEAR}",
    )
]
_YEARS_TO_A_LEAP_DAY = 8
_TIME_OF_DAY = re.compile(r"(.*?)[\s,]*(?:(?<=\d)t)?(?<![\d:])(\d\d?):(\d\d)(?::\d\d)? ?([ap]m)?")
_WEEKDAY = re.compile(r"\b(mon|tue|wed|thu|fri|sat|sun)[a-z]*\b|(?:周|星期)([一二三四五六日])")
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun", *"一二三四五六日")
_DAYS_AHEAD = {"today": 0, "tonight": 0, "今天": 0, "今晚": 0, "tomorrow": 1, "next day": 1, "明天": 1, "明早": 1}
_DAYS_AHEAD |= {"次日": 1, "第二天": 1, "后天": 2}
_LATELY = timedelta(days=7)


def leading_date(text: str) -> re.Match[str] | None:
    return next(filter(None, (form.match(text) for form in _DATES)), None)


def read_date(text: str, today: date) -> date:
    """The date in a text. In figures the month comes first, and without a year it is the next such day."""
    plain = unicodedata.normalize("NFKC", text)
    if (found := leading_date(plain)) and found[0] == plain:
        given, month = found["year"], _NUMBER_OF.get(found["month"].casefold(), found["month"])
        for year in [int(given)] if given else range(today.year, today.year + _YEARS_TO_A_LEAP_DAY + 1):
            with suppress(ValueError):
                if (day := date(year, int(month), int(found["day"]))) >= today:
                    return day
                if given:
                    raise Refused(tr("refused.date_past", date=day, today=today))
    raise Refused(tr("refused.not_a_date", text=text))


def read_moment(text: str, today: date) -> tuple[date | None, timedelta | None]:
    """The day and the time since midnight in a text such as `16:00`, `04-05 16:00` or `Fri 4:00 pm`.

    Either may be left out. A day of the last week is taken as past, and not as next year's.
    """
    plain = unicodedata.normalize("NFKC", text).strip().casefold()
    if (found := _TIME_OF_DAY.fullmatch(plain)) is None:
        return _day(plain, today), None
    hour = int(found[2]) % 12 + 12 * (found[4] == "pm") if found[4] else int(found[2])
    clock = timedelta(hours=hour, minutes=int(found[3]))
    if int(found[3]) >= 60 or clock > timedelta(days=1):
        raise Refused(tr("refused.not_a_time"))
    return _day(found[1], today) if found[1] else None, clock


def _day(text: str, today: date) -> date:
    if text in _DAYS_AHEAD:
        return today + timedelta(days=_DAYS_AHEAD[text])
    rest, weekday = _WEEKDAY.sub("", text).strip(" ,"), _WEEKDAY.search(text)
    if weekday and not rest:
        return today + timedelta(days=(_WEEKDAYS.index(weekday[1] or weekday[2]) - today.weekday()) % 7)
    return read_date(rest, today - _LATELY)


def midnight(day: date) -> datetime:
    return datetime.combine(day, time())
