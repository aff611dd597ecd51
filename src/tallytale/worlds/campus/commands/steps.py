"""A told turn as a list of steps: where the player is, doing what, with whom, and for how long."""

import re
from collections.abc import Callable, Mapping, Sequence
from datetime import datetime, timedelta
from functools import partial
from typing import Annotated, Literal, TypeVar, get_args

from pydantic import BeforeValidator, Field, model_validator

from tallytale import (
    Act,
    Also,
    Command,
    Json,
    Module,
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
from tallytale.worlds.campus import almanac, health, scene, schedule
from tallytale.worlds.campus.ages import is_adult
from tallytale.worlds.campus.commands.clock import (
    A_NIGHT,
    LONGEST_JUMP,
    TIME,
    Span,
    nights_skipped,
    pass_time,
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
from tallytale.worlds.campus.dates import midnight, read_moment
from tallytale.worlds.campus.inventions.clubs import A_CLUB, club_for
from tallytale.worlds.campus.inventions.jobs import is_light
from tallytale.worlds.campus.inventions.places import is_on_the_way, known_place, place_named
from tallytale.worlds.campus.inventions.skills import abilities, ability_for, could_be_a_skill
from tallytale.worlds.campus.newcomers import A_CROWD, EVERYONE, THE_CLASS, THE_SCHOOL, is_player, meet
from tallytale.worlds.campus.scratch import CampusScratch
from tallytale.worlds.campus.state import Campus
from tallytale.worlds.campus.words import tr

N = TypeVar("N", bound=Named)
T = TypeVar("T")
Doing = Literal["lessons", "study", "work", "club", "hang_out", "sleep", "other"]

_MINUTE, _DAY = timedelta(minutes=1), timedelta(days=1)
_UNITS = {"hour": 60, "hours": 60, "day": 24 * 60, "days": 24 * 60}
# A time of day that passed this recently is a slip of the sums, and does not mean tomorrow.
_SLIP = timedelta(hours=2)
MOST_STEPS, MOST_COMPANY, _HALF_A_LESSON = 60, 40, 30
_ANY_WORK = re.compile(r"(?:an? |my |the )?(?:part-time )?(?:work|job|shift)|打工|兼职|工作|上班|干活")
_PAY = re.compile(r"\b(?:paid|pays?|wages?|earn\w*)\b|工[钱资]|[日时]薪|薪水|报酬|[挣赚]|结[了给账]")


class Step(Shape):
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

    def take(self, game: Campus, turn: Turn, along: Sequence[str], *, is_last: bool) -> None:
        start = game.player.location
        if any(map(EVERYONE.fullmatch, self.company or ())):
            along = scene.members(game)
        is_placed = self.arrive(game, turn, along, is_last=is_last)
        CampusScratch.of(turn).visited += (game.player.location,)
        walk = game.content.walks_from(start).get(game.player.location, 0)
        end = self._end(game, turn, walk)
        if end - turn.began.time > LONGEST_JUMP:
            raise Refused(tr("refused.too_long", days=LONGEST_JUMP.days))
        company = self._company(game, turn)
        CampusScratch.of(turn).meetings += tuple((name, end) for name in company or along)
        if self.do == "lessons" and walk and start in game.content.places and game.content.places[start].town:
            _come_in_late(game, turn, walk, end)
        nights = 0 if self.do == "sleep" else nights_skipped(game, end)
        self._spend(game, turn, end, company or along, is_placed=is_placed)
        pass_time(game, turn, end - game.time)
        health.heal(game, nights * A_NIGHT * game.content.tuning.sleep_health, end)
        for name in company or ():
            scene.join(game, name)

    def arrive(self, game: Campus, turn: Turn, along: Sequence[str], *, is_last: bool = True) -> bool:
        """Move the player, and return whether the step names a place. The way to one is none, unless it ends there."""
        look_up = known_place if is_on_the_way(self.at) and not is_last else place_named
        place = self.at and look_up(game, turn, self.at)
        if place:
            scene.move(game, place.id, along)
        elif self.at:
            scene.leave(game, along)
        return bool(place)

    def _company(self, game: Campus, turn: Turn) -> list[str] | None:
        """Make the scene those whom the step names, if it names any."""
        if self.company is None:
            return None
        others = [name for name in self.company if not is_player(name, game) and not A_CROWD.fullmatch(name)]
        others += scene.members(game) if any(map(EVERYONE.fullmatch, self.company)) else []
        met = [_kept(turn, name, partial(meet, name, game, turn)) for name in others]
        names = [name for name in met if name in game.npcs]
        scene.leave(game, names)
        for name in names:
            scene.join(game, name)
            scene.take_in(game, turn, name)
        return names

    def _end(self, game: Campus, turn: Turn, walk: int) -> datetime:
        told = None if self.minutes is None else timedelta(minutes=round(self.minutes))
        if not self.until:
            return game.time + (self._usual_span(game, walk) if told is None else told)
        day, clock = read_moment(self.until, turn.began.time.date())
        end = midnight(day or game.time.date()) + (game.time - midnight(game.time.date()) if clock is None else clock)
        if day is None and told:
            end += round((game.time + told - end) / _DAY) * _DAY
        elif day is None and end < game.time - (timedelta() if self.do == "sleep" else _SLIP):
            end += _DAY
        if end < game.time:
            turn.note(tr("refused.backwards", now=f"{game.time:%Y-%m-%d %H:%M}"))
            return game.time + (told or timedelta())
        return end

    def _usual_span(self, game: Campus, walk: int) -> timedelta:
        """As long as the button takes."""
        tuning, job = game.content.tuning, self._job(game)
        if self.do == "sleep":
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
                skill = _kept(turn, self.what, partial(ability_for, self.what, game, turn))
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
            return _kept(turn, self.what, partial(club_for, self.what, game, turn))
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
        if any(_PAY.search(fold_text(each.prose)) for each in turn.passages):
            return usual
        turn.note(tr("notes.no_wage"))
        return 0

    def end_with(self, game: Campus, turn: Turn) -> list[str]:
        """Leave the scene as the last step has it, and return whom that puts here.

        With nobody named, nobody is about who need not be.
        """
        company, scratch = self._company(game, turn), CampusScratch.of(turn)
        has_the_class = self._has_the_class(game, company or [])
        scratch.ends_alone = company == [] and not has_the_class
        scratch.sent_off = tuple(name for name in scratch.sent_off if name not in (company or ()))
        if has_the_class:
            is_the_school = any(map(THE_SCHOOL.fullmatch, self.company or ()))
            return [*(company or ()), *scene.gather_class(game, turn, whole_school=is_the_school)]
        if company == []:
            schedule.settle(game, turn)
            for name in schedule.here(game):
                scene.send_off(game, turn, name, is_gone=scene.was_left_elsewhere(game, turn, name))
        return company or []

    def _has_the_class(self, game: Campus, company: Sequence[str]) -> bool:
        """Whether the class is here: the step says so, or in lesson time it has an adult and most of the class."""
        if any(map(THE_CLASS.fullmatch, self.company or ())):
            return True
        is_at_school = not game.content.places[game.player.location].town
        if is_at_school and not company and any(map(EVERYONE.fullmatch, self.company or ())):
            return True
        if not almanac.lesson(game.content, game.time) or not any(is_adult(game, name) for name in company):
            return False
        pupils = schedule.classmates(game)
        return 2 * len(set(pupils).intersection(company)) > len(pupils)


def _kept(turn: Turn, name: str, keep: Callable[[], T]) -> T | None:
    """Something that a step names. If it cannot be kept, the step stands without it."""
    try:
        return keep()
    except Refused as refusal:
        turn.note(tr("notes.not_kept", name=name, reason=refusal.text))
        return None


def _come_in_late(game: Campus, turn: Turn, walk: int, end: datetime) -> None:
    """Let the lesson go by whose first half is over by the time that the player is back from town."""
    bell = game.time.replace(minute=0) + timedelta(hours=1)
    if almanac.lesson(game.content, game.time) and game.time.minute + walk > _HALF_A_LESSON and bell < end:
        pass_time(game, turn, bell - game.time)


def _is_extra_school(game: Campus, end: datetime) -> bool:
    """Whether the time until `end` has the hours of lessons, on one day that the calendar has off."""
    is_off = not almanac.is_school_day(game.content, end) and end - game.time < _DAY
    return is_off and _has_lesson(game, end, almanac.usual_lesson)


def _has_lesson(
    game: Campus, end: datetime, lesson: Callable[[CampusContent, datetime], str | None] = almanac.lesson
) -> bool:
    start = game.time.replace(minute=0)
    hours = (start + timedelta(hours=ahead) for ahead in range(-((start - end) // timedelta(hours=1))))
    return any(lesson(game.content, hour) for hour in hours)


class Steps(Command):
    """The turn in order. Each step runs the rule of its button, for `minutes` or `until` a time, wherever it is told.

    With neither it takes as long as the button, or the walk. `what` is the subject, skill, job or club. Those `with`
    the last step are the scene, and everyone else stays behind. A new name in `at`, `what` or `with` is kept. After a
    button that took time, only the last step's place and company count. `class` among the company brings the whole
    class. In lessons, `what` is a subject that the timetable lacks then, or a test such as `Maths test`.
    """

    wire = Module(value="steps")

    steps: Annotated[
        list[Step],
        Field(max_length=MOST_STEPS),
        BeforeValidator(lambda given: [given] if isinstance(given, dict) else given),
    ]

    @classmethod
    def act(cls, written: Mapping[str, Json], game: Campus, turn: Turn) -> Act:
        return Act(cls.action)

    def apply(self, game: Campus, turn: Turn) -> None:
        if not self.steps:
            return
        scratch, last = CampusScratch.of(turn), self.steps[-1]
        along = scene.brought_along(game, turn) if all(step.company is None for step in self.steps) else []
        if game.time > turn.began.time and not scratch.stepped:
            if any(step.minutes or step.until or step.do != "other" for step in self.steps):
                turn.note(tr("notes.time_counted"))
            last.arrive(game, turn, along)
        else:
            scratch.stepped = True
            turn.did(TIME)
            for step in self.steps:
                step.take(game, turn, along, is_last=step is last)
        last.end_with(game, turn)


COMMANDS = (Steps,)
