"""The player's own calendar."""

import re
import unicodedata
from contextlib import suppress
from datetime import date

from tallytale import Command, Name, Refused, Tag, Turn
from tallytale.worlds.campus.commands.fields import Words
from tallytale.worlds.campus.data import tr
from tallytale.worlds.campus.state import Campus, Plan

# fmt: off
_MONTHS = (
    "january", "february", "march", "april", "may", "june",
    "july", "august", "september", "october", "november", "december",
)
# fmt: on
_NUMBER_OF = {spelling: number for number, name in enumerate(_MONTHS, 1) for spelling in (name, name[:3])}
_MONTH, _DAY = rf"(?P<month>{'|'.join(_NUMBER_OF)})\b\.?", r"(?P<day>\d\d?)(?:st|nd|rd|th)?\b"
_YEAR, _CLOCK = r"(?:,? (?P<year>\d{4}))?", r"(?:[T ]+\d\d?:\d\d(?::\d\d)?)?"
_DATES = [
    re.compile(form + _CLOCK, re.IGNORECASE)
    for form in (
        r"(?:(?P<year>\d{4}) ?[-/.年－／．] ?)?(?P<month>\d\d?) ?[-/.月－／．] ?(?P<day>\d\d?)[日号]?",
        f"{_DAY} {_MONTH}{_YEAR}",
        f"{_MONTH} {_DAY}{_YEAR}",
    )
]
_YEARS_TO_A_LEAP_DAY = 8


def _leading_date(text: str) -> re.Match[str] | None:
    return next(filter(None, (form.match(text) for form in _DATES)), None)


def read_date(text: str, today: date) -> date:
    """The date in a text. In figures the month comes first, and without a year it is the next such day."""
    plain = unicodedata.normalize("NFKC", text)
    if (found := _leading_date(plain)) and found[0] == plain:
        given, month = found["year"], _NUMBER_OF.get(found["month"].casefold(), found["month"])
        for year in [int(given)] if given else range(today.year, today.year + _YEARS_TO_A_LEAP_DAY + 1):
            with suppress(ValueError):
                if (day := date(year, int(month), int(found["day"]))) >= today:
                    return day
                if given:
                    raise Refused(tr("refused.date_past", date=day, today=today))
    raise Refused(tr("refused.not_a_date", text=text))


class AddCalendarEvent(Command):
    """It comes up in the prompt on its day, which cannot be past. Without a year it is the next such day."""

    wire = Tag()

    date: Name
    name: Words

    def apply(self, game: Campus, turn: Turn) -> None:
        plan = Plan(date=read_date(self.date, game.time.date()), name=self.name)
        game.calendar += [] if plan in game.calendar else [plan]


class MakePlan(Command):
    """Put something in the calendar, written as a date and then a name: `04-12 Picnic` or `12 Apr Picnic`."""

    action = "plan"

    text: Words

    def apply(self, game: Campus, turn: Turn) -> None:
        found = _leading_date(self.text)
        if not found or not (name := self.text[found.end() :].lstrip(",，:：").strip()):
            raise Refused(tr("refused.not_a_plan"))
        AddCalendarEvent(date=found[0], name=name).apply(game, turn)


class CancelPlan(Command):
    """Take a plan off the calendar."""

    action = "unplan"

    date: Name
    name: Words

    def apply(self, game: Campus, turn: Turn) -> None:
        kept = [plan for plan in game.calendar if (plan.date.isoformat(), plan.name) != (self.date, self.name)]
        if kept == game.calendar:
            raise Refused(tr("refused.no_plan"))
        game.calendar = kept


COMMANDS = (AddCalendarEvent, MakePlan, CancelPlan)
