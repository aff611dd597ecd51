"""What the player does in a step, and what that earns."""

import re
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from functools import partial
from typing import Annotated, Literal, TypeVar, get_args

from pydantic import BeforeValidator, Field, model_validator

from tallytale import (
    Act,
    Also,
    Json,
    Named,
    Names,
    Number,
    Refused,
    Sentence,
    Shape,
    Turn,
    fold_text,
    key_terms,
    mentioned,
    resolve,
)
from tallytale.worlds.campus import almanac, scene, schedule
from tallytale.worlds.campus.commands.clock import (
    A_NAP,
    Span,
    is_a_nap,
    rest,
    until_hour,
)
from tallytale.worlds.campus.commands.clubs import practise
from tallytale.worlds.campus.commands.fields import verb_among
from tallytale.worlds.campus.commands.friends import companions, visit
from tallytale.worlds.campus.commands.growth import earn, study
from tallytale.worlds.campus.commands.loose_fields import Loose
from tallytale.worlds.campus.commands.school import pay, sit_lessons, work
from tallytale.worlds.campus.content.money import times
from tallytale.worlds.campus.content.rows import ClubSheet, Job
from tallytale.worlds.campus.content.tables import CampusContent
from tallytale.worlds.campus.inventions.clubs import A_CLUB, club_for
from tallytale.worlds.campus.inventions.jobs import is_light
from tallytale.worlds.campus.inventions.skills import abilities, ability_for, could_be_a_skill
from tallytale.worlds.campus.scratch import CampusScratch
from tallytale.worlds.campus.state import Campus
from tallytale.worlds.campus.words import tr

N = TypeVar("N", bound=Named)
T = TypeVar("T")
Doing = Literal["lessons", "study", "work", "club", "hang_out", "sleep", "other"]
_MINUTE = timedelta(minutes=1)
_UNITS = {"hour": 60, "hours": 60, "day": 24 * 60, "days": 24 * 60}
MOST_COMPANY = 40
_ANY_WORK = re.compile(r"(?:an? |my |the )?(?:part-time )?(?:work|job|shift)|打工|兼职|工作|上班|干活")
_OVERNIGHT = re.compile(
    r"\b(?:next (?:morning|day)|(?:until|till|by) (?:the )?(?:morning|dawn)|(?:that|all|the) night|overnight)\b"
    r"|第二天|次日|隔天|天亮|一整?[夜晚]|当晚|那晚"
)
_PAY = re.compile(r"\b(?:paid|pays?|wages?|earn\w*)\b|工[钱资]|[日时]薪|薪水|报酬|[挣赚]|结[了给账]")


class Activity(Shape):
    """The fields of a step, and the rule of each thing that can be done in one."""

    at: Annotated[Annotated[Sentence, Field(max_length=200)], Also("place", "location", "where")] = ""
    do: Annotated[Doing, BeforeValidator(verb_among(*get_args(Doing), otherwise="other")), Also("doing")] = "other"
    what: Annotated[Loose, Also("subject", "job", "club")] = ""
    company: Annotated[Names, Field(max_length=MOST_COMPANY)] | None = Field(default=None, alias="with")
    minutes: Annotated[Span | None, Also("minute")] = None
    until: Annotated[Sentence, Field(max_length=200)] = ""
    wage: Annotated[Number | None, Field(ge=0), Also("pay")] = None

    @model_validator(mode="before")
    @classmethod
    def _in_minutes(cls, data: Json) -> Json:
        """Hours and days are accepted too."""
        if not isinstance(data, dict) or not data.keys() & _UNITS.keys():
            return data
        units = _UNITS | {"minute": 1, "minutes": 1}
        numbers = {key: Act.number(data[key], 0) for key in data.keys() & units.keys()}
        if None in numbers.values():
            raise Refused(tr("refused.not_a_span"))
        minutes = sum((number or 0) * units[key] for key, number in numbers.items())
        return {key: value for key, value in data.items() if key not in units} | {"minutes": minutes}

    def _usual_span(self, game: Campus, turn: Turn, walk: int) -> timedelta:
        """As long as the button takes."""
        tuning, job = game.content.tuning, self._job(game)
        if self.do == "sleep":
            is_overnight = _OVERNIGHT.search(fold_text(turn.retold(game)))
            if is_a_nap(game) and not is_overnight:
                return timedelta(minutes=walk) + A_NAP
            return until_hour(game, tuning.waking_hour)
        if self.do == "lessons":
            return timedelta(minutes=60 - game.time.minute)
        usual = {"study": 60, "club": 60, "work": job.minutes if job else 60, "hang_out": tuning.visit_minutes}
        return timedelta(minutes=walk + usual.get(self.do, 0))

    def _spend(self, game: Campus, turn: Turn, end: datetime, company: Sequence[str], *, is_placed: bool) -> None:
        """Run the rule of what the player does until `end`."""
        minutes = min((end - game.time) // _MINUTE, game.content.tuning.longest_stint * 60)
        if self.do == "work" or self.wage:
            job = self._job(game)
            # A story that is worn out by its work says so in `delta`.
            effort = minutes // (8 if (job.light if job else is_light(self.what)) else 4)
            work(game, turn, job, minutes, self._wage(game, turn, minutes), effort)
            for named in mentioned(game.content.skills.values(), self.what)[:1]:
                if not job or job.skill != named.id:
                    earn(game, turn, named.id, game.content.tuning.work_skill_exp * minutes // 60)
        elif self.do == "lessons" and _has_lesson(game, end):
            sit_lessons(game, turn, end, change_rooms=not is_placed, what=self.what)
        elif self.do == "lessons" and not self.what and _is_extra_school(game, end):
            sit_lessons(game, turn, end, change_rooms=not is_placed, is_extra=True)
        elif self.do == "study" or (self.do == "lessons" and self.what):
            keys = [each.id for each in self._named(abilities(game))]
            if self.what and not keys and could_be_a_skill(self.what):
                skill = kept(turn, self.what, partial(ability_for, self.what, game, turn))
                keys = [skill.id] if skill else []
            elif self.what and not keys:
                turn.note(tr("notes.no_such_study", what=self.what))
            study(game, turn, keys, minutes)
        elif self.do == "club" and (club := self._club(game, turn)):
            schedule.settle(game, turn)
            practise(game, turn, club, minutes, self._skill(game, club), company or None)
        elif self.do == "hang_out":
            present = company or [name for name, npc in game.npcs.items() if npc.is_alive]
            for name in companions(game, turn, present, minutes):
                visit(game, turn, name)
        elif self.do == "sleep":
            rest(game, end - game.time)
            CampusScratch.of(turn).sleeps += ((game.time, end),)
            scene.leave(game)
        elif self.do != "other" and minutes:
            turn.note(tr(f"notes.no_{self.do}"))

    def _named(self, things: Sequence[N]) -> list[N]:
        """The things that `what` names."""
        try:
            return [resolve(self.what, things, tr("kinds.subject"))] if self.what else []
        except Refused:
            return mentioned(things, self.what)

    def _job(self, game: Campus) -> Job | None:
        """The job at this place that the step means. Other work that is done there is not that job."""
        jobs = [job for job in game.content.jobs.values() if job.place == game.player.location]
        return next(iter(self._named(jobs) or [job for job in jobs if self._could_be(game, job)]), None)

    def _could_be(self, game: Campus, job: Job) -> bool:
        what = fold_text(self.what)
        if not what or _ANY_WORK.fullmatch(what) or self.wage in (pay(game, job), game.content.wage(job)):
            return True
        texts = (job.name, job.about, game.content.word(job.skill or job.id))
        known = fold_text(" ".join(f"{each.en} {each.zh}" for each in texts))
        return not set(key_terms(what)).isdisjoint(key_terms(known))

    def _club(self, game: Campus, turn: Turn) -> ClubSheet | None:
        clubs = list(game.content.clubs.values())
        if A_CLUB.search(fold_text(self.what)) and not self._named(clubs):
            return kept(turn, self.what, partial(club_for, self.what, game, turn))
        here = [club for club in clubs if club.room == game.player.location]
        own = [club for club in clubs if [club.id] == game.player.clubs and not self.what]
        return next(iter((*self._named(clubs), *here, *own)), None)

    def _skill(self, game: Campus, club: ClubSheet) -> str | None:
        """The skill that `what` names beside the club. The club's own name, as in "Chess Club", names none."""
        words = fold_text(self.what)
        for name in sorted((club.name.en, club.name.zh, *club.aliases), key=len, reverse=True):
            words = words.replace(fold_text(name), " ")
        named = [] if self.what == club.id else mentioned(game.content.skills.values(), words)
        return named[0].id if named else None

    def _wage(self, game: Campus, turn: Turn, minutes: int) -> float:
        """The story's sum; or else the usual for each whole shift, if the story pays and reports no sum or debt."""
        if self.wage is not None or (job := self._job(game)) is None:
            return self.wage or 0
        usual, scratch = times(pay(game, job), minutes // job.minutes), CampusScratch.of(turn)
        if scratch.takings or scratch.in_debt or 2 * scratch.income >= usual:
            return 0
        if _PAY.search(fold_text(turn.retold(game))):
            return usual
        turn.note(tr("notes.no_wage"))
        return 0


def kept(turn: Turn, name: str, keep: Callable[[], T]) -> T | None:
    """Something that a step names. If it cannot be kept, the step stands without it."""
    try:
        return keep()
    except Refused as refusal:
        turn.note(tr("notes.not_kept", name=name, reason=refusal.text))
        return None


def _is_extra_school(game: Campus, end: datetime) -> bool:
    """Whether the time until `end` has the hours of lessons, on one day that the calendar has off."""
    is_off = not almanac.is_school_day(game.content, end) and end - game.time < timedelta(days=1)
    return is_off and _has_lesson(game, end, almanac.usual_lesson)


def _has_lesson(
    game: Campus, end: datetime, lesson: Callable[[CampusContent, datetime], str | None] = almanac.lesson
) -> bool:
    start = game.time.replace(minute=0)
    hours = (start + timedelta(hours=ahead) for ahead in range(-((start - end) // timedelta(hours=1))))
    return any(lesson(game.content, hour) for hour in hours)
