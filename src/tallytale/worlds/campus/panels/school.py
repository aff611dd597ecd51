"""The apps about work: clubs, jobs and grades."""

from collections.abc import Iterator
from datetime import timedelta

from tallytale import Text
from tallytale.panels import Action, Cells, Chart, Facts, Items, Meter, Panel, Row, Series, Table
from tallytale.worlds.campus import almanac, picks
from tallytale.worlds.campus.commands.clubs import Apply, Invite, Practise, Quit, can_practise
from tallytale.worlds.campus.commands.friends import has_asked
from tallytale.worlds.campus.commands.school import Work, has_shift, obstacle, pay
from tallytale.worlds.campus.data import ClubSheet, Job, tr, word
from tallytale.worlds.campus.exams import average
from tallytale.worlds.campus.newcomers import is_adult
from tallytale.worlds.campus.panels.apps import inside
from tallytale.worlds.campus.panels.town import going
from tallytale.worlds.campus.state import Campus

_EXAMS_IN_TABLE = 3


def panels(game: Campus) -> Iterator[Panel]:
    clubs = sorted(game.content.clubs.values(), key=lambda club: club.id not in game.player.clubs)
    yield Items(**inside(game, "clubs"), rows=[_club(game, club) for club in clubs])
    yield Items(**inside(game, "jobs"), rows=[_job(game, job) for job in game.content.jobs.values()])
    yield from _grades(game)


def _club(game: Campus, club: ClubSheet) -> Row:
    state, joined, asked = game.clubs[club.id], club.id in game.player.clubs, has_asked(game, club=club.id)
    days = Text.join(tr(f"calendar.weekday_{day}") for day in club.days)
    members = Text.join(picks.called(game, name) for name in state.members)
    room = game.content.places[club.room]
    facts = tr("panel.club", days=days, room=room.name, members=members, activity=state.activity)
    if joined:
        status, actions = tr("panel.joined"), list(_as_a_member(game, club))
    elif asked:
        status, actions = tr("panel.asked"), []
    else:
        status, actions = None, [Apply.button(club=club.id)]
    return Row(
        label=club.name,
        avatar=club.avatar,
        value=status,
        detail=Text.join((club.about, facts), "\n"),
        meter=Meter(value=state.activity) if joined else None,
        actions=actions,
    )


def _as_a_member(game: Campus, club: ClubSheet) -> Iterator[Action]:
    if can_practise(game, club):
        yield Practise.button(club=club.id)
    for name in dict.fromkeys(game.player.friends):
        if name not in game.clubs[club.id].members and not is_adult(game, name) and not has_asked(game, name, club.id):
            yield Invite.button(tr("panel.invite", name=picks.called(game, name)), club=club.id, name=name)
    yield Quit.button(club=club.id)


def _job(game: Campus, job: Job) -> Row:
    place = game.content.places[job.place]
    terms = tr("panel.shift", place=place.name, hours=job.hours, starts=almanac.hours(job.starts))
    unmet = {key: least for key, least in job.needs.items() if game.player.attributes[key] < least}
    reason = obstacle(game, job)
    # The terms already give the hours, which the refusal would repeat.
    if reason is not None and not unmet and not has_shift(game, job):
        reason = tr("panel.no_shift")
    why_not = [] if reason is None else [reason]
    return Row(
        label=job.name,
        value=Text.of(f"¥{pay(game, job):,}"),
        detail=Text.join((job.about, terms, *why_not), "\n"),
        actions=[] if reason else going(game, job.place) or [Work.button(job=job.id)],
    )


def _grades(game: Campus) -> Iterator[Panel]:
    player = game.player
    days = (game.time.date() + timedelta(days=ahead) for ahead in range(366))
    first, exams = next((day, found) for day in days if (found := almanac.during(game.content.calendar.exams, day)))
    rows = [
        Row(label=exams.name, value=almanac.day_name(first)),
        Row(label=word("attended"), value=Text.of(player.attended)),
    ]
    yield Facts(**inside(game, "grades", tr("panel.next_exams")), rows=rows)
    latest = player.grades[-_EXAMS_IN_TABLE:]
    marks = [
        Cells(label=word(subject), cells=[Text.of(each.marks.get(subject, "—")) for each in latest])
        for subject in game.content.calendar.examined
    ]
    columns = [word("subjects"), *(tr(f"calendar.month_{each.day.month}") for each in latest)]
    yield Table(
        **inside(game, "grades", tr("panel.results")),
        columns=columns if latest else [],
        rows=marks if latest else [],
        empty=tr("panel.no_grades"),
    )
    if len(player.grades) > 1:
        times = [tr(f"calendar.month_{each.day.month}") for each in player.grades]
        line = Series(label=tr("panel.average"), values=[average(each) for each in player.grades])
        yield Chart(**inside(game, "grades", tr("panel.average")), times=times, rows=[line])
