"""The school year: terms, holidays, exams, festivals and the timetable."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta

from tallytale import Text
from tallytale.worlds.campus.content.fields import Hours, Period, within
from tallytale.worlds.campus.content.rows import Event
from tallytale.worlds.campus.content.tables import CampusContent
from tallytale.worlds.campus.content.year import Stretch
from tallytale.worlds.campus.state import EXAMS
from tallytale.worlds.campus.words import tr, word

_DAWN, _NOON = 5, 12
_DAYS_IN_A_YEAR = 366


def during(stretches: Iterable[Stretch], day: date) -> Stretch | None:
    return next((stretch for stretch in stretches if stretch.holds(day)), None)


def is_school_day(content: CampusContent, day: date) -> bool:
    year = content.calendar
    return day.weekday() in year.days and bool(during(year.terms, day)) and not during(year.holidays, day)


def period(content: CampusContent, time: datetime) -> Period:
    return content.calendar.bells.period(time.hour, is_school_day=is_school_day(content, time))


def period_name(content: CampusContent, time: datetime) -> Text:
    """What the screen calls the period. The schedule's night lasts until people leave home, but reads as morning."""
    now = period(content, time)
    return word("morning" if now == "night" and _DAWN <= time.hour < _NOON else now)


def festival(content: CampusContent, time: datetime) -> Event | None:
    """The festival that is going on at this hour."""
    today = content.festivals.get(f"{time:%m-%d}")
    return today if today and within(today.hours, time) else None


def lesson(content: CampusContent, time: datetime) -> str | None:
    """The subject of the player's class at this hour. In exam week it is `exams`."""
    if period(content, time) != "lessons" or festival(content, time):
        return None
    return EXAMS if during(content.exams, time) else content.timetable[time.weekday()][time.hour]


def usual_lesson(content: CampusContent, time: datetime) -> str | None:
    """The subject that this hour would have on a school day. A day with no timetable borrows the week's first."""
    week = content.timetable
    return week.get(time.weekday(), next(iter(week.values()), {})).get(time.hour)


def lesson_room(content: CampusContent, time: datetime) -> str:
    subject = content.subjects.get(lesson(content, time) or "")
    return subject.room if subject and subject.room else content.classroom


def next_exams(content: CampusContent, today: date) -> tuple[date, Stretch] | None:
    """The next day of exams within a year, which may be today, and the exams that it is one of."""
    days = (today + timedelta(days=ahead) for ahead in range(_DAYS_IN_A_YEAR))
    return next(((day, found) for day in days if (found := during(content.exams, day))), None)


def weekdays(days: Iterable[int]) -> Text:
    return Text.join(tr(f"calendar.weekday_{day}") for day in days)


def day_name(day: date) -> Text:
    weekday, month = tr(f"calendar.weekday_{day.weekday()}"), tr(f"calendar.month_{day.month}")
    return tr("calendar.day", weekday=weekday, month=month, day=day.day)


def full_date(day: date, today: date) -> Text:
    """The day in words, with its year if that is not this one."""
    return day_name(day) if day.year == today.year else tr("calendar.in_year", day=day_name(day), year=day.year)


def date_name(written: str) -> Text:
    """The month and day in words, for a date that ends like `04-12`."""
    month, day = map(int, written.split("-")[-2:])
    return tr("calendar.date", month=tr(f"calendar.month_{month}"), day=day)


def moment(time: datetime) -> Text:
    return Text.join((day_name(time), f"{time:%H:%M}"), " ")


def lately(time: datetime, now: datetime) -> Text:
    """The time of day, after its date if that is not today."""
    return Text.of(f"{time:%H:%M}") if time.date() == now.date() else moment(time)


def hours(span: Hours) -> str:
    return f"{span[0]:02}:00–{span[1]:02}:00"
