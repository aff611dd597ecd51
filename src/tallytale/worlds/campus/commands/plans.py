"""The player's own calendar."""

from collections.abc import Mapping
from datetime import date

from tallytale import Act, Command, Json, Lacking, Name, Refused, Sentence, Tag, Turn, fold_text, key_terms
from tallytale.panels import Action
from tallytale.worlds.campus import almanac
from tallytale.worlds.campus.commands.fields import Words
from tallytale.worlds.campus.dates import leading_date, possible_dates, read_date, read_moment
from tallytale.worlds.campus.scratch import CampusScratch
from tallytale.worlds.campus.state import Campus, Plan
from tallytale.worlds.campus.words import tr


def upcoming(game: Campus) -> list[Plan]:
    return sorted((plan for plan in game.calendar if plan.date >= game.time.date()), key=lambda plan: plan.date)


def forget_past_plans(game: Campus, turn: Turn) -> None:
    """Drop the plans whose day was over before the turn began."""
    today = min(game.time, turn.began.time).date()
    game.calendar = [plan for plan in game.calendar if plan.date >= today]


class AddCalendarEvent(Command):
    """It comes up in the prompt on its day, which cannot be past. Without a year it is the next such day.

    If the story speaks of moving it, it takes the place of the earlier plan that is like it.
    """

    wire = Tag()

    date: Name
    name: Words

    def apply(self, game: Campus, turn: Turn) -> None:
        day, written = read_date(self.date, turn.began.time.date()), leading_date(self.date)
        clock = written and written["clock"]
        plan = Plan(date=day, name=f"{clock} {self.name}" if clock and clock not in self.name else self.name)
        CampusScratch.of(turn).planned += ((day, plan.name),)
        game.calendar += [] if plan in game.calendar else [plan]


class RemoveCalendarEvent(Command):
    """A plan is called off, or moved if it is also added anew. Of that day's plans it is the one most like `name`."""

    wire = Tag()

    date: Name
    name: Sentence = ""

    @classmethod
    def offered(cls, view: Campus) -> bool:
        """Taught while a plan lies ahead."""
        return bool(upcoming(view))

    @classmethod
    def act(cls, written: Mapping[str, Json], game: Campus, turn: Turn) -> Act:
        return Act(cls.action, f"{written.get('date')} {written.get('name', '')}")

    def apply(self, game: Campus, turn: Turn) -> None:
        before: Campus = turn.began
        day, terms = read_moment(self.date, before.time.date())[0], set(key_terms(fold_text(self.name)))
        # One that this reply has added for the same day is the new time, and stays.
        plans = [plan for plan in game.calendar if plan.date == day and plan in before.calendar]
        alike = [len(terms & set(key_terms(fold_text(plan.name)))) for plan in plans]
        if not plans or alike.count(max(alike)) > 1:
            listed = " / ".join(f"{plan.date} {plan.name}" for plan in upcoming(game)[:8])
            raise Lacking(tr("refused.which_plan", plans=listed or tr("prompt.nothing")))
        game.calendar.remove(plans[alike.index(max(alike))])


class MakePlan(Command):
    """Put something in the calendar, written as a date and then a name: `04-12 Picnic` or `12 Apr Picnic`.

    In an English game, a date such as `12/4` is the sooner of the two that it can mean, unless `day` says which.
    """

    action = "plan"
    told_by = ("add_calendar_event",)
    shows_readings = True

    text: Words
    day: Name | None = None

    @classmethod
    def readings(cls, data: Mapping[str, Json], view: Campus, turn: Turn) -> list[Action]:
        text, today = str(data.get("text", "")).strip(), view.time.date()
        try:
            days = _days_meant(text, today, turn)
        except Refused:
            return []
        return [cls.button(almanac.full_date(day, today), text=text, day=day.isoformat()) for day in days]

    def apply(self, game: Campus, turn: Turn) -> None:
        found, today = leading_date(self.text), game.time.date()
        if not found or not (name := self.text[found.end() :].lstrip(",，:：").strip()):
            raise Refused(tr("refused.not_a_plan"))
        day = read_date(self.day, today) if self.day else _days_meant(self.text, today, turn)[0]
        AddCalendarEvent(date=f"{day} {found['clock'] or ''}".strip(), name=name).apply(game, turn)


def _days_meant(text: str, today: date, turn: Turn) -> list[date]:
    """The days that a plan's opening date can mean, the likeliest first. In Chinese the month comes first."""
    if (found := leading_date(text)) is None:
        raise Refused(tr("refused.not_a_plan"))
    days = possible_dates(found[0], today)
    return sorted(days) if turn.lang == "en" else days


class CancelPlan(Command):
    """Take a plan off the calendar."""

    action = "unplan"
    told_by = ("remove_calendar_event",)

    date: Name
    name: Words

    def apply(self, game: Campus, turn: Turn) -> None:
        kept = [plan for plan in game.calendar if (plan.date.isoformat(), plan.name) != (self.date, self.name)]
        if kept == game.calendar:
            raise Refused(tr("refused.no_plan"))
        game.calendar = kept


COMMANDS = (AddCalendarEvent, RemoveCalendarEvent, MakePlan, CancelPlan)
