"""The school year: terms, holidays, exams, festivals and the timetable."""

from collections.abc import Iterable
from datetime import date, datetime

from tallytale import Text
from tallytale.worlds.campus.data import Event, Hours, Stretch, tr, within, word
from tallytale.worlds.campus.tables import CampusContent

SEASONS = ("winter", "spring", "summer", "autumn")

_SATURDAY, _DAWN, _NOON = 5, 5, 12


def during(stretches: Iterable[Stretch], day: date) -> Stretch | None:
    return next((stretch for stretch in stretches if stretch.holds(day)), None)


def season(day: date) -> str:
    return SEASONS[day.month % 12 // 3]


def is_school_day(content: CampusContent, day: date) -> bool:
    return day.weekday() < _SATURDAY and not during(content.calendar.holidays, day)


def period(content: CampusContent, time: datetime) -> str:
    day = content.schedule.school_day if is_school_day(content, time) else content.schedule.day_off
    return day[max(hour for hour in day if hour <= time.hour)]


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
    year = content.calendar
    return "exams" if during(year.exams, time) else year.timetable[time.hour][time.weekday()]


def lesson_room(content: CampusContent, time: datetime) -> str:
    return content.calendar.rooms.get(lesson(content, time) or "", content.calendar.classroom)


def day_name(day: date) -> Text:
    weekday, month = tr(f"calendar.weekday_{day.weekday()}"), tr(f"calendar.month_{day.month}")
    return tr("calendar.day", weekday=weekday, month=month, day=day.day)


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
