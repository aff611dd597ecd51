"""Lessons and part-time jobs."""

from datetime import datetime, timedelta

from tallytale import Button, Command, Flag, Refused, Text, Turn
from tallytale.worlds.campus import almanac, health, lessons, scene
from tallytale.worlds.campus.commands.clock import pass_time, spend
from tallytale.worlds.campus.commands.growth import earn
from tallytale.worlds.campus.content.fields import within
from tallytale.worlds.campus.content.rows import Job
from tallytale.worlds.campus.inventions.jobs import JOBS, has_begun, shift_times
from tallytale.worlds.campus.picks import AJob
from tallytale.worlds.campus.scratch import CampusScratch
from tallytale.worlds.campus.state import BASE, Campus
from tallytale.worlds.campus.words import tr


def can_attend(game: Campus) -> bool:
    return almanac.lesson(game.content, game.time) is not None and not game.content.places[game.player.location].town


def sit_lessons(
    game: Campus, turn: Turn, end: datetime, *, change_rooms: bool, what: str = "", is_extra: bool = False
) -> None:
    """Pass the time until `end`, in every lesson on the way. One counts as attended if its middle is.

    With `is_extra`, the lessons are held although it is a day off.
    """
    player, content, luck = game.player, game.content, turn.dice.roll(20, tr("dice.focus"))
    told = lessons.as_told(game, turn, end, what)
    while game.time < end:
        start = game.time.minute
        minutes = min(60 - start, (end - game.time) // timedelta(minutes=1))
        if subject := (almanac.usual_lesson if is_extra else almanac.lesson)(content, game.time):
            subject = told.get(game.time.replace(minute=0), subject)
            # The walk between rooms is part of the hour.
            if change_rooms:
                scene.move(game, almanac.lesson_room(content, game.time))
            if start + minutes == 60:
                scene.leave(game)
            if subject in player.subjects and not health.sits_out(game, subject, game.time):
                earn(game, turn, subject, (luck + game.aptitude // 5) * minutes // 60)
            earn(game, turn, BASE, content.tuning.lesson_level_exp * minutes // 60)
            player.attended += start <= 30 < start + minutes
        pass_time(game, turn, timedelta(minutes=minutes))


class Attend(Command):
    """Go to the lesson and stay to its end, or until a break. A whole one earns d20 + aptitude/5 in its subject."""

    wire = Button(narrated=True)
    told_by = ("steps",)

    until_break: Flag = False

    def said(self) -> Text:
        return tr("commands.attend.said_until_break" if self.until_break else "commands.attend.said")

    def apply(self, game: Campus, turn: Turn) -> None:
        if not can_attend(game):
            raise Refused(tr("refused.no_lesson"))
        end = game.time.replace(minute=0) + timedelta(hours=1)
        while self.until_break and almanac.lesson(game.content, end):
            end += timedelta(hours=1)
        sit_lessons(game, turn, end, change_rooms=True)
        spend(game, turn, minutes=0)


def pay(game: Campus, job: Job) -> float:
    """A shift's pay, as a round sum: three quarters of the usual when the economy is at 0, and five quarters at 100."""
    if job.pay is not None and job.id in JOBS.invented(game):
        return job.pay
    return game.content.currency.round_share(game.content.wage(job), 150 + game.world_state.economy, 200)


def unmet_needs(game: Campus, job: Job) -> dict[Text, int]:
    """The attributes in which the player falls short of a job, by name, each with the least that will do."""
    return {game.content.word(key): least for key, least in job.needs.items() if game.ability(key) < least}


def has_shift(game: Campus, job: Job) -> bool:
    at_school = almanac.period(game.content, game.time) in ("lessons", "lunch")
    right_day = not job.school_days or almanac.is_school_day(game.content, game.time)
    is_due = has_begun(game, job) and (not job.days or game.time.weekday() in job.days)
    return not at_school and right_day and is_due and within(job.starts, game.time)


def obstacle(game: Campus, job: Job) -> Text | None:
    """Why the player cannot start a shift now, wherever they are."""
    for name, least in unmet_needs(game, job).items():
        return tr("refused.job_needs", name=name, least=least)
    if not has_shift(game, job):
        return tr("refused.no_shift", hours=shift_times(game, job))
    return tr("refused.too_tired") if game.player.health < game.content.tuning.too_tired else None


def work(game: Campus, turn: Turn, job: Job | None, minutes: int, wage: float, effort: int) -> None:
    """The wage and experience of some minutes' work, at a job or not. It tires as `effort` minutes of hard work do."""
    player, tuning = game.player, game.content.tuning
    player.add_money(wage)
    CampusScratch.of(turn).receive(wage)
    if tiredness := min(tuning.work_health * effort // 60, player.health):
        player.health -= tiredness
        CampusScratch.of(turn).tired += tiredness
    if job:
        JOBS.touch(game, turn, job.id)
    if job and job.skill:
        earn(game, turn, job.skill, tuning.work_skill_exp * minutes // 60)


class Work(Command):
    """Work a shift at its place, out of school hours. An hour costs 4 health (2 if light). Pay follows the economy."""

    wire = Button(narrated=True)
    told_by = ("steps",)

    job: AJob

    def apply(self, game: Campus, turn: Turn) -> None:
        job, player = self.job, game.player
        if reason := obstacle(game, job):
            raise Refused(reason)
        if player.location != job.place:
            raise Refused(tr("refused.job_elsewhere", place=game.content.places[job.place].name))
        work(game, turn, job, job.minutes, pay(game, job), job.minutes // (2 if job.light else 1))
        spend(game, turn, minutes=job.minutes)


COMMANDS = (Attend, Work)
