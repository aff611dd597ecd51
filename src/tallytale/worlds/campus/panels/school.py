"""The apps about work: clubs, jobs and grades."""

from collections.abc import Iterator

from tallytale import Text
from tallytale.panels import Action, Cells, Chart, Facts, Items, Meter, Panel, Row, Series, Table
from tallytale.worlds.campus import almanac, picks, schedule
from tallytale.worlds.campus.ages import is_adult
from tallytale.worlds.campus.commands.clubs import Apply, Invite, Practise, Quit, can_practise, is_invited
from tallytale.worlds.campus.commands.friends import has_asked
from tallytale.worlds.campus.commands.school import Work, has_shift, obstacle, pay, unmet_needs
from tallytale.worlds.campus.content.rows import ClubSheet, Job
from tallytale.worlds.campus.exams import average, examined
from tallytale.worlds.campus.inventions.jobs import shift_times
from tallytale.worlds.campus.panels.apps import inside
from tallytale.worlds.campus.panels.town import going
from tallytale.worlds.campus.state import Campus
from tallytale.worlds.campus.words import tr, word

_EXAMS_IN_TABLE = 3


def panels(game: Campus) -> Iterator[Panel]:
    clubs = sorted(game.content.clubs.values(), key=lambda club: club.id not in game.player.clubs)
    yield Items(**inside("clubs"), rows=[_club(game, club) for club in clubs], empty=tr("panel.no_clubs"))
    jobs = [_job(game, job) for job in game.content.jobs.values()]
    yield Items(**inside("jobs"), rows=jobs, empty=tr("panel.no_jobs"))
    yield from _grades(game)


def _club(game: Campus, club: ClubSheet) -> Row:
    state, joined, asked = game.clubs[club.id], club.id in game.player.clubs, has_asked(game, club=club.id)
    days = schedule.club_times(game, club)
    members = Text.join(picks.called(game, name) for name in state.members)
    room = game.content.places[club.room]
    facts = tr("panel.club", days=days, room=room.name, members=members, activity=state.activity)
    status: Text | None
    if joined:
        status, actions = tr("panel.joined"), list(_as_a_member(game, club))
    elif asked:
        status, actions = tr("panel.asked"), []
    else:
        status, actions = tr("panel.invited") if is_invited(game, club) else None, [Apply.button(club=club.id)]
    return Row(
        label=club.name,
        avatar=club.avatar,
        value=status,
        detail=Text.join((line for line in (club.about, facts) if line.en), "\n"),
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
    terms = tr("panel.shift", place=place.name, hours=job.length, starts=shift_times(game, job))
    reason = obstacle(game, job)
    # The terms already give the hours, which the refusal would repeat.
    if reason is not None and not unmet_needs(game, job) and not has_shift(game, job):
        reason = tr("panel.no_shift")
    why_not = [] if reason is None else [reason]
    return Row(
        label=job.name,
        value=Text.of(game.content.currency.written(pay(game, job))),
        detail=Text.join((line for line in (job.about, terms, *why_not) if line.en), "\n"),
        actions=[] if reason else going(game, job.place) or [Work.button(job=job.id)],
    )


def _grades(game: Campus) -> Iterator[Panel]:
    player = game.player
    rows = [Row(label=word("attended"), value=Text.of(player.attended))]
    if coming := almanac.next_exams(game.content, game.time.date()):
        rows.insert(0, Row(label=coming[1].name, value=almanac.day_name(coming[0])))
    yield Facts(**inside("grades", tr("panel.next_exams")), rows=rows)
    if player.marks:
        told = [
            Row(
                key=f"{each.day} {each.test}",
                label=Text.of(each.test),
                value=Text.of(each.mark),
                detail=almanac.day_name(each.day),
            )
            for each in reversed(player.marks)
        ]
        yield Items(**inside("grades", word("marks")), rows=told)
    latest = player.grades[-_EXAMS_IN_TABLE:]
    marks = [
        Cells(label=game.content.word(subject), cells=[Text.of(each.marks.get(subject, "—")) for each in latest])
        for subject in examined(game)
    ]
    columns = [word("subjects"), *(tr(f"calendar.month_{each.day.month}") for each in latest)]
    yield Table(
        **inside("grades", tr("panel.results")),
        columns=columns if latest else [],
        rows=marks if latest else [],
        empty=tr("panel.no_grades"),
    )
    if len(player.grades) > 1:
        times = [tr(f"calendar.month_{each.day.month}") for each in player.grades]
        line = Series(label=tr("panel.average"), values=[average(each) for each in player.grades])
        yield Chart(**inside("grades", tr("panel.average")), times=times, rows=[line])
