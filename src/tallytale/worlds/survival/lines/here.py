"""Lines on the time, the place, the weather and the player's condition."""

from collections.abc import Iterator

from tallytale import Text
from tallytale.worlds.survival.lines.parts import at, listed
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.systems import (
    camps,
    effects,
    weather,
)
from tallytale.worlds.survival.words import tr, word

_NEAR_DEATH_HOURS, _BEARABLE_COLD = 24, 6
_PECKISH, _FROST, _DAYS_AHEAD = 40, 2, 4


def now(game: Survival) -> Text:
    air, system = game.environment, game.system
    camp = camps.camp_here(game)
    place = Text.join(dict.fromkeys((game.content.shown(air.place), *([Text.of(camp)] if camp else []))), " · ")
    return tr(
        "prompt.now",
        day=system.day,
        time=system.time,
        place=place,
        season=game.content.seasons.shown(air.season),
        weather=game.content.skies.shown(air.weather),
        light=air.light,
        felt=round(air.felt),
        points=system.points,
        miracles=system.miracles,
        food=system.food_days,
    )


def surroundings(game: Survival) -> Iterator[Text]:
    here = camps.here(game)
    yield here.about
    yield listed("yields", map(game.content.shown, here.yields))
    away = (name for name, site in game.sites.items() if not camps.is_here(game, site.place))
    yield listed("other_camps", (at(game, name, game.sites[name].place) for name in away), 4)


def condition(game: Survival) -> Iterator[Text]:
    """The lines on the player's state and the next weather."""
    hints = [Text.join((each.name, each.hint), ": ") for each in effects.holding(game, game)]
    yield listed("狀態", (Text.join((word("當前生命值"), round(game.body.health)), " "), *hints))
    tuning = game.content.tuning
    hours = game.body.water / -tuning.hour.water[0] + game.body.health / tuning.body.harm.thirst
    if game.alive and hours < _NEAR_DEATH_HOURS:
        yield tr("prompt.dying", hours=max(round(hours), 1))
    yield listed("meal_due", (name or game.name for name, each in game.members.items() if _is_due_a_meal(game, each)))
    night, day = (weather.natural(game, hour) for hour in (weather.COLDEST_HOUR, weather.WARMEST_HOUR))
    yield tr("prompt.range", night=round(night), day=round(day))
    yield from _outlook(game)
    if night < game.status.comfort_low - _BEARABLE_COLD:
        yield tr("prompt.too_cold", low=round(game.status.comfort_low))
    yield listed("技能", (f"{name} {skill.level}" for name, skill in game.skills.items()))
    yield listed("天賦特性", game.talents)
    sky = weather.sky(game)
    linked = (game.content.skies[each] for each in game.content.next_skies[sky.id])
    heading = "weather_due" if game.environment.weather_hours > tuning.weather.settled_hours else "next_weather"
    yield listed(heading, (each.name for each in linked if weather.is_in_season(game, sky, each)))


def _is_due_a_meal(game: Survival, person: Member) -> bool:
    return min(person.body.fullness, person.body.water) < _PECKISH and camps.is_here(game, camps.where(game, person))


def _outlook(game: Survival) -> Iterator[Text]:
    """The lines on tonight and the next days, out of doors."""
    low = round(weather.natural(game, weather.COLDEST_HOUR, outdoors=True))
    yield tr("prompt.frost" if low <= _FROST else "prompt.no_frost", low=low)
    if (days := -game.system.day % game.content.tuning.weather.season_days + 1) <= _DAYS_AHEAD:
        coming = weather.next_season(game)
        warmer = round(coming.temperature - weather.season(game).temperature)
        yield tr("prompt.season_due", season=coming.name, day=game.system.day + days, change=f"{warmer:+}")
