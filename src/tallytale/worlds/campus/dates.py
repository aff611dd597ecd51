"""Reading the dates and times of day that a player or a model writes."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, time, timedelta

from tallytale import Refused, fold_text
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
        r"(?P<month>\d\d?)[-/.／．](?P<day>\d\d?)[-/.／．](?P<year>\d{4})",
        r"(?:(?P<year>\d{4}) ?[-/.年－／．] ?)?(?P<month>\d\d?) ?[-/.月－／．] ?(?P<day>\d\d?)[日号]?",
        f"{_DAY} {_MONTH}{_YEAR}",
        f"{_MONTH} {_DAY}{_YEAR}",
    )
]
# Not `04-12`, which is how the game itself writes a date.
_EITHER_ORDER = re.compile(r"\d\d? ?(?:[/.]|-\d\d?-)")
_YEARS_TO_A_LEAP_DAY = 8
_TIME_OF_DAY = re.compile(r"(.*?)[\s,]*(?:(?<=\d)t)?(?<![\d:])(\d\d?):(\d\d)(?::\d\d)? ?([ap]m)?")
_WEEKDAY = re.compile(r"\b(mon|tue|wed|thu|fri|sat|sun)[a-z]*\b|(?:周|星期)([一二三四五六日])")
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun", *"一二三四五六日")
_DAYS_AHEAD = {"today": 0, "tonight": 0, "今天": 0, "今晚": 0, "tomorrow": 1, "next day": 1, "明天": 1, "明早": 1}
_DAYS_AHEAD |= {"次日": 1, "第二天": 1, "后天": 2}
_AN_HOUR = r"(早上|上午|凌晨|下午|晚上|傍晚|早|晚)?(\d\d?)(?:[:.](\d\d)|点)?\s*([ap]m)?"
_SPAN = re.compile(rf"(?<!\d){_AN_HOUR}\s*(?:[-–—~,到至]|to|until)\s*{_AN_HOUR}(?!\d)")
_ALL_HOURS, _LONGEST_SPAN = re.compile(r"all day|always|24 ?(?:h|/7|小时)|全天"), 80
_DAILY = re.compile(r"daily|every day|weekdays|mon\w* ?(?:[-–]|to) ?fri|每天|周一[到至]周?五")
_RUN_OF_DAYS = re.compile(r"(?:周|星期)([一二三四五六日、,和]+)")
_LATELY = timedelta(days=7)


def leading_date(text: str) -> re.Match[str] | None:
    return next(filter(None, (form.match(text) for form in _DATES)), None)


def read_date(text: str, today: date) -> date:
    """The date in a text. In figures the month comes first if it can, and without a year it is the next such day."""
    return possible_dates(text, today)[0]


def possible_dates(text: str, today: date) -> list[date]:
    """Each day to come that a text can mean, with the month-first reading first: `12/4` has two. Raises `Refused`."""
    plain = unicodedata.normalize("NFKC", text)
    if not (found := leading_date(plain)) or found[0] != plain:
        raise Refused(tr("refused.not_a_date", text=text))
    given, month = found["year"], int(_NUMBER_OF.get(found["month"].casefold(), found["month"]))
    orders = [(month, int(found["day"]))]
    if _EITHER_ORDER.match(plain):
        orders.append((int(found["day"]), month))
    years = [int(given)] if given else range(today.year, today.year + _YEARS_TO_A_LEAP_DAY + 1)
    readings = [_real_days(years, *order) for order in dict.fromkeys(orders)]
    if coming := [min(ahead) for days in readings if (ahead := [day for day in days if day >= today])]:
        return coming
    if past := [day for days in readings for day in days]:
        raise Refused(tr("refused.date_past", date=past[0], today=today))
    raise Refused(tr("refused.not_a_date", text=text))


def _real_days(years: Iterable[int], month: int, day: int) -> list[date]:
    found = []
    for year in years:
        with suppress(ValueError):
            found.append(date(year, month, day))
    return found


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


def read_hours(text: str) -> list[int] | None:
    """The whole hours that cover a span such as `9-18`, `17:30–21:00` or `9am to 5pm`. It may run past midnight."""
    plain = fold_text(text)[:_LONGEST_SPAN]
    if _ALL_HOURS.search(plain):
        return [0, 24]
    if (found := _SPAN.search(plain)) is None:
        return None
    first, last = _hour(found[1], found[2], found[4]), _hour(found[5], found[6], found[8]) + bool(int(found[7] or 0))
    # "9-5" is a working day, and "18-2" a night.
    if last < first <= 12 < last + 12 and not (found[5] or found[8]):
        last += 12
    return [first % 24, last or 24] if max(first, last) <= 24 else None


def read_times(text: str) -> tuple[int, int] | None:
    """The minutes after midnight at which a span within one day begins and ends, if either is off the hour."""
    found, hours = _SPAN.search(fold_text(text)[:_LONGEST_SPAN]), read_hours(text)
    if not found or not hours:
        return None
    past = [int(found[3] or 0), int(found[7] or 0)]
    first, last = hours[0] * 60 + past[0], (hours[1] - bool(past[1])) * 60 + past[1]
    return (first, last) if 0 < max(past) < 60 and first < last else None


def _hour(before: str | None, number: str, after: str | None) -> int:
    if after:
        return int(number) % 12 + 12 * (after == "pm")
    return int(number) + 12 * (before in ("下午", "晚上", "傍晚", "晚") and int(number) < 12)


def read_days(text: str) -> list[int]:
    """The days of the week that some words name, where Monday is 0."""
    plain = fold_text(text)
    if _DAILY.search(plain):
        return list(range(5))
    names = [found[1] for found in _WEEKDAY.finditer(plain) if found[1]]
    names += [char for run in _RUN_OF_DAYS.findall(plain) for char in run if char in _WEEKDAYS]
    names += ["sat", "sun"] if "weekend" in plain or "周末" in plain else []
    return sorted({_WEEKDAYS.index(name) % 7 for name in names})
