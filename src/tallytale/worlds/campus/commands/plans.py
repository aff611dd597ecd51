"""The player's own calendar."""

import re
import unicodedata
from contextlib import suppress
from datetime import date

from tallytale import Name, Refused, Tag, Turn
from tallytale.worlds.campus.commands.base import CampusCommand, Words
from tallytale.worlds.campus.data import tr
from tallytale.worlds.campus.state import Campus, Plan

_DATE = re.compile(r"(?:(\d{4}) ?[-/.年] ?)?(\d\d?) ?[-/.月] ?(\d\d?)[日号]?(?:[T ]+\d\d?:\d\d(?::\d\d)?)?")
_YEARS_TO_A_LEAP_DAY = 8


def read_date(text: str, today: date) -> date:
    """Month, then day. Without a year it is the next such day."""
    if found := _DATE.fullmatch(unicodedata.normalize("NFKC", text)):
        for year in [int(found[1])] if found[1] else range(today.year, today.year + _YEARS_TO_A_LEAP_DAY + 1):
            with suppress(ValueError):
                if (day := date(year, int(found[2]), int(found[3]))) >= today:
                    return day
                if found[1]:
                    raise Refused(tr("refused.date_past", date=day, today=today))
    raise Refused(tr("refused.not_a_date", text=text))


class AddCalendarEvent(CampusCommand):
    """It comes up in the prompt on its day, which cannot be past. Without a year it is the next such day."""

    wire = Tag()

    date: Name
    name: Words

    def apply(self, game: Campus, turn: Turn) -> None:
        plan = Plan(date=read_date(self.date, game.time.date()), name=self.name)
        game.calendar += [] if plan in game.calendar else [plan]


class MakePlan(CampusCommand):
    """Put something in the calendar, written as a date and then a name: `04-12 Picnic`."""

    action = "plan"

    text: Words

    def apply(self, game: Campus, turn: Turn) -> None:
        text = unicodedata.normalize("NFKC", self.text)
        if not (found := _DATE.match(text)) or not text[found.end() :].strip():
            raise Refused(tr("refused.not_a_plan"))
        AddCalendarEvent(date=found[0], name=text[found.end() :]).apply(game, turn)


COMMANDS = (AddCalendarEvent, MakePlan)
