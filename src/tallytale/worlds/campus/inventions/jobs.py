"""Regular jobs that the story declares. None pays more by the hour than the best of the setting's own."""

import re
from math import ceil
from typing import Any

from tallytale import Text, Turn, fold_text
from tallytale.content import Listed
from tallytale.worlds.campus import almanac
from tallytale.worlds.campus.content.fields import ALL_DAY
from tallytale.worlds.campus.content.rows import Ability, Job, Place
from tallytale.worlds.campus.content.tables import CampusContent
from tallytale.worlds.campus.inventions.kind import Kind, is_declared, sentences, trimmed
from tallytale.worlds.campus.state import Campus
from tallytale.worlds.campus.words import tr

LONGEST_SHIFT = 8
# With no jobs to compare, this many times the usual wage.
_GENEROUS = 1.5
_USUAL_STARTS = (9, 19)
_SEATED = re.compile(
    r"\b(?:sit|seated|desk|till\b|cashier|tutor|typ(?:e|ing)|copy|proofread|translat|sort|fold|sew|mend|label|writ|read)"
    r"|坐|家教|辅导|补[书课]|抄|写|校对|翻译|打字|录入|收银|看[店摊]|整理|[缝糊叠]"
)


def is_light(work: str) -> bool:
    """Whether the words for some work suggest that it is done sitting down."""
    return bool(_SEATED.search(fold_text(work)))


def has_begun(game: Campus, job: Job) -> bool:
    return (job.begins or "") <= game.time.date().isoformat()


def shift_times(game: Campus, job: Job) -> Text:
    """The days and hours at which a shift starts, and the job's first day if that is yet to come."""
    hours = job.times.replace("-", "–") if job.times else almanac.hours(job.starts)
    times = sentences(almanac.weekdays(job.days or ()), Text.of(hours), pause=" ")
    if job.begins and not has_begun(game, job):
        return tr("invented.begins", times=times, day=almanac.date_name(job.begins))
    return times


def most_pay(content: CampusContent, hours: int) -> float:
    """The most that an invented job's shift may pay."""
    base = content.base
    usual = base.currency.meals(base.tuning.usual_wage * hours * (1 if base.jobs else _GENEROUS))
    return max([usual, *(base.currency.share(base.wage(job), hours, job.hours) for job in base.jobs.values())])


class Jobs(Kind[Job]):
    table, noun, cap = "jobs", tr("kinds.job"), 12

    def bounded(self, row: Job, game: Campus) -> Job:
        content, pay = game.content, row.pay
        if pay is not None:
            pay = content.currency.share(min(pay, most_pay(content, ceil(row.minutes / 60))), 1, 1)
        return trimmed(row, pay=pay, starts=ALL_DAY if row.starts[0] == row.starts[1] else row.starts)

    def line(self, row: Job, view: Campus) -> Text:
        content = view.content
        pay = content.currency.written(content.wage(row))
        wage = tr("topic.wage", place=content.places[row.place].name, pay=pay, hours=row.length)
        return sentences(wage, shift_times(view, row), row.about)

    def without(self, row: Job, gone: Listed, game: Campus) -> Job | None:
        return row.model_copy(update={"skill": None}) if isinstance(gone, Ability) else None

    def add(self, game: Campus, turn: Turn, name: str, place: Place, **details: Any) -> Job:
        """Keep a new job. Its shifts start while its place is open."""
        hour = game.time.hour
        by_day = [min(_USUAL_STARTS[0], hour), max(_USUAL_STARTS[1], hour + 1)]
        fields = {"name": name, "place": place.id, "starts": by_day if place.hours == ALL_DAY else place.hours}
        if is_light(f"{name} {details.get('about', '')}"):
            details["light"] = True
        return self.keep(game, turn, fields | details, meant=is_declared(turn, name))


JOBS = Jobs()
