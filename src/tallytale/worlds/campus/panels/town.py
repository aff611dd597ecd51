"""The apps about the world outside: the map, the calendar, the weather, and what people are talking about."""

from collections.abc import Iterator
from datetime import date, timedelta

from tallytale import Text
from tallytale.panels import Action, Calendar, Cells, Dated, Facts, Items, Map, Panel, Row, Spot, Table
from tallytale.worlds.campus import agenda, almanac, picks
from tallytale.worlds.campus.commands.plans import CancelPlan, MakePlan
from tallytale.worlds.campus.commands.rumours import Investigate, is_at_hand
from tallytale.worlds.campus.commands.travel import Go
from tallytale.worlds.campus.content.rows import Event
from tallytale.worlds.campus.events.rolling import rumours, told
from tallytale.worlds.campus.panels.apps import inside
from tallytale.worlds.campus.state import OFF_THE_MAP, OWN_HOME, Campus
from tallytale.worlds.campus.tracking import day_of
from tallytale.worlds.campus.words import tr, word

_DAYS_BEHIND, _DAYS_AHEAD = 31, 366
_MOST_ON_A_SPOT = 3


def panels(game: Campus) -> Iterator[Panel]:
    yield from _map(game)
    yield from _calendar(game)
    yield from _weather(game)
    yield from _buzz(game)


def going(game: Campus, place: str | None) -> list[Action]:
    return [] if place in (None, *OFF_THE_MAP, game.player.location) else [Go.button(place=place)]


def _map(game: Campus) -> Iterator[Panel]:
    places = game.content.places
    walks, order = game.content.walks_from(game.player.location), list(places)
    out = {name: place for name in game.player.friends if (place := game.npcs[name].location) != OWN_HOME}

    def detail(place: str) -> Text | None:
        faces = [_face(game, name) for name, at in out.items() if at == place][:_MOST_ON_A_SPOT]
        parts = [*([tr("panel.walk", minutes=walks[place])] if walks[place] else []), *filter(None, ["".join(faces)])]
        return Text.join(parts, " ") if parts else None

    spots = [
        Spot(
            label=place.name,
            x=game.content.positions[key][0],
            y=game.content.positions[key][1],
            here=key == game.player.location,
            detail=detail(key),
            actions=going(game, key),
        )
        for key, place in places.items()
    ]
    links = [(order.index(key), order.index(other)) for key, paths in game.content.paths.items() for other in paths]
    yield Map(**inside("map"), rows=spots, links=links)
    friends = [
        Row(
            key=name,
            label=picks.called(game, name),
            avatar=picks.avatar(game, name),
            detail=picks.whereabouts(game, name) if name in out else tr("panel.at_home"),
            actions=going(game, out.get(name)),
        )
        for name in dict.fromkeys(game.player.friends)
    ]
    yield Items(**inside("map", tr("panel.friends_now")), rows=friends, empty=tr("panel.no_friends"))


def _face(game: Campus, name: str) -> str:
    """Someone's emoji, or their initial if they have none or a picture."""
    avatar = picks.avatar(game, name)
    return name[0] if avatar.isascii() else avatar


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
    rows += [
        Dated(label=Text.of(each.what), day=day_of(each.due), detail=tr("panel.promise_due"))
        for number, each in game.trackers.promises.items()
        if each.is_open and each.due is not None and not _is_planned(game, number, day_of(each.due))
    ]
    rows += _fixtures(game)
    for row in rows:
        row.key = f"{row.day} {row.label.en}"
    yield Calendar(**inside("calendar"), today=today, rows=rows, actions=[MakePlan.button(None, "text")])
    week, names = game.content.timetable, {key: each.short or each.name for key, each in game.content.subjects.items()}
    days = [tr(f"calendar.weekday_{day}") for day in week]
    lessons = [
        Cells(label=Text.of(f"{hour}:00"), cells=[names[day[hour]] for day in week.values()])
        for hour in game.content.calendar.bells.lesson_hours
    ]
    yield Table(**inside("calendar", tr("panel.timetable")), columns=[Text.of(""), *days], rows=lessons)


def _is_planned(game: Campus, number: str, day: date) -> bool:
    """Whether a promise is on the calendar already, as a plan."""
    names = [plan.name for plan in game.calendar if plan.date == day]
    if not names or game.trackers.promises[number].what in names:
        return bool(names)
    return bool(agenda.plans_for(game, agenda.matter_of(game, number), day))


def _fixtures(game: Campus) -> Iterator[Dated]:
    """The festivals, terms, holidays and exams that begin from a month ago to a year ahead."""
    today, fixtures = game.time.date(), game.content.fixtures
    for day in (today + timedelta(days=offset) for offset in range(-_DAYS_BEHIND, _DAYS_AHEAD)):
        for each in fixtures.get(day.isoformat()[5:], ()):
            if isinstance(each, Event):
                yield Dated(label=each.name, day=day, detail=_when_and_where(game, each))
            else:
                until = tr("panel.until", day=almanac.date_name(each.last)) if each.last != each.first else None
                yield Dated(label=each.name, day=day, detail=until)


def _weather(game: Campus) -> Iterator[Panel]:
    rows = []
    for ahead, sky in enumerate((game.world_state.weather, *game.phone.forecast)):
        day = game.time.date() + timedelta(days=ahead)
        picture = tr.get(f"sky.{sky}")
        rows.append(
            Row(
                label=almanac.day_name(day) if ahead else tr("panel.today"),
                avatar=picture.en if picture else "🌡️",
                value=Text.join((word(sky), f"{game.content.climate.temperature(day, sky)}°"), " "),
            )
        )
    yield Facts(**inside("weather"), rows=rows)


def _when_and_where(game: Campus, event: Event) -> Text | None:
    if not event.place:
        return None
    return Text.join((game.content.places[event.place].name, almanac.hours(event.hours)), " · ")


def _buzz(game: Campus) -> Iterator[Panel]:
    def row(event: Event, actions: list[Action]) -> Row:
        detail = Text.join(filter(None, (event.description, _when_and_where(game, event))), "\n")
        return Row(key=event.id, label=event.name, detail=detail, actions=actions)

    news = [told(game, key, each) for key, each in game.events.active.items() if each.until]
    rows = [row(event, going(game, event.place)) for event in news]
    yield Items(**inside("buzz", tr("panel.happening")), rows=rows, empty=tr("panel.quiet"))
    rows = [
        row(each, [Investigate.button(rumour=each.id)] if is_at_hand(game, each) else going(game, each.place))
        for each in rumours(game)
    ]
    yield Items(**inside("buzz", tr("panel.rumours")), rows=rows, empty=tr("panel.quiet"))
    met = [told(game, *each) for each in game.events.met.items()]
    rows = [Row(key=each.id, label=each.name, detail=each.description) for each in met]
    yield Items(**inside("buzz", tr("panel.met")), rows=rows, empty=tr("panel.none_met"))
