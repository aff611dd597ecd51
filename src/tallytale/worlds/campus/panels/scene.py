"""Here and now: the place, what there is to do, and who is about."""

from collections.abc import Iterator
from datetime import timedelta

from tallytale import Text
from tallytale.panels import Action, Facts, Items, Panel, Row
from tallytale.worlds.campus import almanac, picks, schedule
from tallytale.worlds.campus.commands.clock import Sleep, Wait, is_a_nap
from tallytale.worlds.campus.commands.clubs import Practise, can_practise
from tallytale.worlds.campus.commands.friends import HangOut
from tallytale.worlds.campus.commands.rumours import Investigate, is_at_hand
from tallytale.worlds.campus.commands.school import Attend, Work, can_attend, obstacle
from tallytale.worlds.campus.commands.travel import Go
from tallytale.worlds.campus.events.rolling import rumours
from tallytale.worlds.campus.inventions.places import described
from tallytale.worlds.campus.panels.social import befriending, standing
from tallytale.worlds.campus.state import Campus
from tallytale.worlds.campus.words import tr, word


def panels(game: Campus) -> Iterator[Panel]:
    tab, place = tr("tab.here"), game.content.places[game.player.location]
    now = [
        Row(label=word("time"), value=almanac.moment(game.time)),
        Row(label=word("location"), value=place.name),
        Row(label=word("money"), value=Text.of(game.content.currency.written(game.player.money))),
        Row(label=word("weather"), value=word(game.world_state.weather)),
    ]
    yield Facts(title=tr("panel.now"), tab=tab, rows=now, pinned=True)
    here = Row(label=place.name, value=almanac.period_name(game.content, game.time), detail=described(game, place))
    yield Items(title=tr("panel.where"), tab=tab, rows=[here], actions=list(_to_do(game)))

    people = [
        Row(
            label=picks.called(game, name),
            avatar=picks.avatar(game, name),
            value=word(game.npcs[name].mood) if game.npcs[name].mood != "neutral" else None,
            detail=standing(game, name),
            actions=[HangOut.button(name=name), *befriending(game, name)],
        )
        for name in schedule.here(game)
    ]
    yield Items(title=tr("panel.who"), tab=tab, rows=people, empty=tr("panel.nobody"))


def _to_do(game: Campus) -> Iterator[Action]:
    place = game.player.location
    if can_attend(game):
        subject = game.content.word(almanac.lesson(game.content, game.time) or "")
        yield Attend.button(tr("panel.attend", subject=subject))
        yield Attend.button(tr("panel.attend_all"), until_break=True)
    for club in (game.content.clubs[each] for each in game.player.clubs):
        if can_practise(game, club):
            yield Practise.button(tr("panel.practise", club=club.name), club=club.id)
    for job in game.content.jobs.values():
        if job.place == place and not obstacle(game, job):
            yield Work.button(job.name, job=job.id)
    for rumour in rumours(game):
        if is_at_hand(game, rumour):
            yield Investigate.button(tr("panel.investigate", name=rumour.name), rumour=rumour.id)
    yield from _routine(game)
    yield Wait.button(tr("panel.wait_briefly"), minutes=15)
    yield Wait.button()
    if place == game.content.home and is_a_nap(game):
        yield Sleep.button(tr("panel.nap"))
    elif place == game.content.home:
        yield Sleep.button(tr("panel.sleep", hour=tr(f"calendar.hour_{game.content.tuning.waking_hour}")))


def _routine(game: Campus) -> Iterator[Action]:
    """The moves of every day, which would otherwise each mean opening the map."""
    time, place = game.time, game.content.places[game.player.location]
    to_the_hour = 60 - time.minute
    lesson_soon = almanac.lesson(game.content, time + timedelta(minutes=to_the_hour))
    if place.town and (lesson_soon or almanac.lesson(game.content, time)):
        yield Go.button(tr("panel.to_school"), place=game.content.classroom)
    elif lesson_soon and not almanac.lesson(game.content, time):
        yield Wait.button(tr("panel.wait_for_bell"), minutes=to_the_hour)
    elif not place.home and almanac.period(game.content, time) not in ("lessons", "lunch"):
        yield Go.button(tr("panel.go_home"), place=game.content.home)
