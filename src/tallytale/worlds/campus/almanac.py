"""The school year: terms, holidays, exams, festivals and the timetable."""

from collections.abc import Iterable
from datetime import date, datetime

from tallytale import Text
from tallytale.worlds.campus.data import EVENTS, SCHEDULE, YEAR, Event, Hours, Stretch, tr, within, word

SEASONS = ("winter", "spring", "summer", "autumn")
FESTIVALS = {event.when.removeprefix("date|"): event for event in EVENTS.values() if event.type == "festival"}

_SATURDAY, _DAWN, _NOON = 5, 5, 12


def during(stretches: Iterable[Stretch], day: date) -> Stretch | None:
    return next((stretch for stretch in stretches if stretch.holds(day)), None)


def season(day: date) -> str:
    return SEASONS[day.month % 12 // 3]


def is_school_day(day: date) -> bool:
    return day.weekday() < _SATURDAY and not during(YEAR.holidays, day)


def period(time: datetime) -> str:
    day = SCHEDULE.school_day if is_school_day(time) else SCHEDULE.day_off
    return day[max(hour for hour in day if hour <= time.hour)]


def period_name(time: datetime) -> Text:
    """To the schedule it is night until people leave home, which is no word for seven in the morning."""
    return word("morning" if period(time) == "night" and _DAWN <= time.hour < _NOON else period(time))


def festival(time: datetime) -> Event | None:
    """The one that is going on at this hour."""
    today = FESTIVALS.get(f"{time:%m-%d}")
    return today if today and within(today.hours, time) else None


def lesson(time: datetime) -> str | None:
    """Class 2-B's subject at this hour. In exam week it is `exams`."""
    if period(time) != "lessons" or festival(time):
        return None
    return "exams" if during(YEAR.exams, time) else YEAR.timetable[time.hour][time.weekday()]


def lesson_room(time: datetime) -> str:
    return YEAR.rooms.get(lesson(time) or "", "classroom")


def day_name(day: date) -> Text:
    weekday, month = tr(f"calendar.weekday_{day.weekday()}"), tr(f"calendar.month_{day.month}")
    return tr("calendar.day", weekday=weekday, month=month, day=day.day)


def date_name(written: str) -> Text:
    """Of a date that ends in `04-12`."""
    month, day = map(int, written.split("-")[-2:])
    return tr("calendar.date", month=tr(f"calendar.month_{month}"), day=day)


def moment(time: datetime) -> Text:
    return Text.join((day_name(time), f"{time:%H:%M}"), " ")


def lately(time: datetime, now: datetime) -> Text:
    """With its day only if that is not today."""
    return Text.of(f"{time:%H:%M}") if time.date() == now.date() else moment(time)


def hours(span: Hours) -> str:
    return f"{span[0]:02}:00–{span[1]:02}:00"
