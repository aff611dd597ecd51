"""The apps about the world outside: the map, the calendar, the weather, and what people are talking about."""

from collections.abc import Iterator
from datetime import date, timedelta
from functools import lru_cache

from tallytale import Text
from tallytale.panels import Action, Calendar, Cells, Dated, Facts, Items, Map, Panel, Row, Spot, Table
from tallytale.worlds.campus import almanac, picks, weather
from tallytale.worlds.campus.commands.plans import CancelPlan, MakePlan
from tallytale.worlds.campus.commands.rumours import Investigate, is_at_hand
from tallytale.worlds.campus.commands.travel import Go, walking_minutes
from tallytale.worlds.campus.data import PLACES, YEAR, Event, tr, word
from tallytale.worlds.campus.events.rolling import rumours, told
from tallytale.worlds.campus.panels.apps import inside
from tallytale.worlds.campus.state import Campus

_DAYS_BEHIND, _DAYS_AHEAD = 31, 366
_MOST_ON_A_SPOT = 3


def panels(game: Campus) -> Iterator[Panel]:
    yield from _map(game)
    yield from _calendar(game)
    yield from _weather(game)
    yield from _buzz(game)


def going(game: Campus, place: str | None) -> list[Action]:
    return [] if place in (None, game.player.location) else [Go.button(place=place)]


def _map(game: Campus) -> Iterator[Panel]:
    walks, order = walking_minutes(game.player.location), list(PLACES)
    out = {name: place for name in game.player.friends if (place := game.npcs[name].location) != "home"}

    def detail(place: str) -> Text | None:
        faces = [picks.avatar(game, name) or name[0] for name, at in out.items() if at == place][:_MOST_ON_A_SPOT]
        parts = [*([tr("panel.walk", minutes=walks[place])] if walks[place] else []), *filter(None, ["".join(faces)])]
        return Text.join(parts, " ") if parts else None

    spots = [
        Spot(
            label=place.name,
            x=place.at[0],
            y=place.at[1],
            here=key == game.player.location,
            detail=detail(key),
            actions=going(game, key),
        )
        for key, place in PLACES.items()
    ]
    links = [(order.index(place.id), order.index(other)) for place in PLACES.values() for other in place.paths]
    yield Map(**inside("map"), rows=spots, links=links)
    friends = [
        Row(
            key=name,
            label=picks.called(game, name),
            avatar=picks.avatar(game, name),
            detail=PLACES[out[name]].name if name in out else tr("panel.at_home"),
            actions=going(game, out.get(name)),
        )
        for name in dict.fromkeys(game.player.friends)
    ]
    yield Items(**inside("map", tr("panel.friends_now")), rows=friends, empty=tr("panel.no_friends"))


def _calendar(game: Campus) -> Iterator[Panel]:
    today = game.time.date()
    rows = [
        Dated(
            label=Text.of(plan.name),
            day=plan.date,
            detail=tr("panel.own_plan"),
            actions=[CancelPlan.button(date=plan.date.isoformat(), name=plan.name)],
        )
        for plan in game.calendar
    ]
    rows += [row.model_copy() for row in _fixtures_around(today)]
    for row in rows:
        row.key = f"{row.day} {row.label.en}"
    yield Calendar(**inside("calendar"), today=today, rows=rows, actions=[MakePlan.button(None, "text")])
    days = [tr(f"calendar.weekday_{day}") for day in range(5)]
    lessons = [
        Cells(label=Text.of(f"{hour}:00"), cells=[tr(f"short.{each}") for each in week])
        for hour, week in YEAR.timetable.items()
    ]
    yield Table(**inside("calendar", tr("panel.timetable")), columns=[Text.of(""), *days], rows=lessons)


@lru_cache(maxsize=64)
def _fixtures_around(today: date) -> list[Dated]:
    return [row for offset in range(-_DAYS_BEHIND, _DAYS_AHEAD) for row in _fixtures(today + timedelta(days=offset))]


def _fixtures(day: date) -> Iterator[Dated]:
    now = f"{day:%m-%d}"
    if festival := almanac.FESTIVALS.get(now):
        yield Dated(label=festival.name, day=day, detail=_when_and_where(festival))
    for stretch in (*YEAR.terms, *YEAR.holidays, *YEAR.exams):
        if stretch.first == now:
            until = tr("panel.until", day=almanac.date_name(stretch.last)) if stretch.last != now else None
            yield Dated(label=stretch.name, day=day, detail=until)


def _weather(game: Campus) -> Iterator[Panel]:
    rows = []
    for ahead, sky in enumerate((game.world_state.weather, *game.phone.forecast)):
        day = game.time.date() + timedelta(days=ahead)
        picture = tr.get(f"sky.{sky}")
        rows.append(
            Row(
                label=almanac.day_name(day) if ahead else tr("panel.today"),
                avatar=picture.en if picture else "🌡️",
                value=Text.join((word(sky), f"{weather.temperature(day, sky)}°"), " "),
            )
        )
    yield Facts(**inside("weather"), rows=rows)


def _when_and_where(event: Event) -> Text | None:
    return Text.join((PLACES[event.place].name, almanac.hours(event.hours)), " · ") if event.place else None


def _buzz(game: Campus) -> Iterator[Panel]:
    def row(event: Event, actions: list[Action]) -> Row:
        detail = Text.join(filter(None, (event.description, _when_and_where(event))), "\n")
        return Row(key=event.id, label=event.name, detail=detail, actions=actions)

    news = [told(key, each) for key, each in game.events.active.items() if each.until]
    rows = [row(event, going(game, event.place)) for event in news]
    yield Items(**inside("buzz", tr("panel.happening")), rows=rows, empty=tr("panel.quiet"))
    rows = [
        row(each, [Investigate.button(rumour=each.id)] if is_at_hand(game, each) else going(game, each.place))
        for each in rumours(game)
    ]
    yield Items(**inside("buzz", tr("panel.rumours")), rows=rows, empty=tr("panel.quiet"))
    met = [told(*each) for each in game.events.met.items()]
    rows = [Row(key=each.id, label=each.name, detail=each.description) for each in met]
    yield Items(**inside("buzz", tr("panel.met")), rows=rows, empty=tr("panel.none_met"))
