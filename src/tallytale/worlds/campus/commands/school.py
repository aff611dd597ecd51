"""Lessons and part-time jobs."""

from tallytale import Button, Command, Flag, Refused, Text, Turn
from tallytale.worlds.campus import almanac, schedule
from tallytale.worlds.campus.commands.clock import spend
from tallytale.worlds.campus.commands.growth import gain_levels, train
from tallytale.worlds.campus.data import Job, tr, within, word
from tallytale.worlds.campus.picks import AJob
from tallytale.worlds.campus.state import Campus


def can_attend(game: Campus) -> bool:
    return almanac.lesson(game.content, game.time) is not None and not game.content.places[game.player.location].town


class Attend(Command):
    """Go to the lesson and stay to its end, or to the next break. A whole one earns d20 + IQ/5 in its subject."""

    wire = Button(narrated=True)

    until_break: Flag = False

    def said(self) -> Text:
        return tr("commands.attend.said_until_break" if self.until_break else "commands.attend.said")

    def apply(self, game: Campus, turn: Turn) -> None:
        if not can_attend(game):
            raise Refused(tr("refused.no_lesson"))
        player, luck = game.player, turn.dice.roll(20, tr("dice.focus"))
        while subject := almanac.lesson(game.content, game.time):
            # The walk between rooms is part of the hour.
            player.location, minutes = almanac.lesson_room(game.content, game.time), 60 - game.time.minute
            if subject in player.subjects:
                earned = (luck + player.attributes["iq"] // 5) * minutes // 60
                train(player.subjects, player.subject_exp, subject, earned, tr("kinds.subject"))
            gain_levels(player, game.content.tuning.lesson_level_exp * minutes // 60)
            player.attended += minutes >= 30
            schedule.leave_scene(game)
            spend(game, turn, minutes=minutes)
            if not self.until_break:
                break


def pay(game: Campus, job: Job) -> int:
    """A shift's pay in whole tens: three quarters of the usual when the economy is at 0, and five quarters at 100."""
    return job.pay * (150 + game.world_state.economy) // 2000 * 10


def has_shift(game: Campus, job: Job) -> bool:
    at_school = almanac.period(game.content, game.time) in ("lessons", "lunch")
    right_day = not job.school_days or almanac.is_school_day(game.content, game.time)
    return not at_school and right_day and within(job.starts, game.time)


def obstacle(game: Campus, job: Job) -> Text | None:
    """Why the player cannot start a shift now, wherever they are."""
    for attribute, least in job.needs.items():
        if game.player.attributes[attribute] < least:
            return tr("refused.job_needs", name=word(attribute), least=least)
    if not has_shift(game, job):
        return tr("refused.no_shift", hours=almanac.hours(job.starts))
    return tr("refused.too_tired") if game.player.health < game.content.tuning.too_tired else None


class Work(Command):
    """Work a shift at its place, outside school hours. Each hour costs 4 health, and the pay follows the economy."""

    wire = Button(narrated=True)

    job: AJob

    def apply(self, game: Campus, turn: Turn) -> None:
        job, player, tuning = self.job, game.player, game.content.tuning
        if reason := obstacle(game, job):
            raise Refused(reason)
        if player.location != job.place:
            raise Refused(tr("refused.job_elsewhere", place=game.content.places[job.place].name))
        player.money += pay(game, job)
        player.health -= tuning.work_health * job.hours
        if job.skill:
            train(player.skills, player.skill_exp, job.skill, tuning.work_skill_exp * job.hours, tr("kinds.skill"))
        spend(game, turn, hours=job.hours)


COMMANDS = (Attend, Work)
