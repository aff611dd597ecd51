"""Weather, seasons, light and the felt temperature."""

import math
import re

from tallytale import (
    Refused,
    Signal,
    Text,
    Turn,
    find,
    fold_text,
)
from tallytale.worlds.survival.data import (
    SEASONS,
    SKIES,
    TUNING,
    also,
    tr,
    word,
)
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.systems import camps, clock
from tallytale.worlds.survival.systems.base import (
    ARROW,
    Entry,
    Hour,
    SignalCommand,
    bare,
    chance,
    number_in,
)

LINKS = (
    ("sunny", "cloudy"), ("cloudy", "overcast"), ("overcast", "drizzle"), ("drizzle", "downpour"),
    ("downpour", "storm"), ("overcast", "fog"), ("overcast", "snow"), ("snow", "blizzard"),
)  # fmt: skip
WET = ("drizzle", "downpour", "storm", "snow", "blizzard")
MINUTES_A_LINK = 180

_RULES = TUNING.weather
_SNOW = ("snow", "blizzard")
_CHILL = {"sunny": 1, "drizzle": -2, "downpour": -3, "storm": -4, "fog": -1, "snow": -3, "blizzard": -7}
_SETTLES_TO = {"sunny": 4, "cloudy": 3, "overcast": 2}


def sky(game: Survival) -> str:
    return known.id if (known := SKIES.called(game.environment.weather)) else "cloudy"


def season(game: Survival) -> str:
    return known.id if (known := SEASONS.called(game.environment.season)) else "spring"


def neighbours(weather: str) -> list[str]:
    return [other for link in LINKS if weather in link for other in link if other != weather]


def distance(start: str, end: str) -> int:
    reached, links = {start}, 0
    while end not in reached:
        reached, links = reached.union(*map(neighbours, reached)), links + 1
    return links


def change(game: Survival, turn: Turn, name: str) -> None:
    """One link for each three hours begun, counted from the weather that the turn began with."""
    if (target := SKIES.called(name)) is None:
        raise Refused(tr("refused.no_weather", name=name, known=Text.join(each.name for each in SKIES.values())))
    allowed, start = max(math.ceil(clock.spent(turn) / MINUTES_A_LINK), 1), sky(turn.began)
    if target.id in _SNOW and start not in _SNOW and season(game) != "winter":
        raise Refused(tr("refused.no_snow"))
    if (links := distance(start, target.id)) > allowed:
        raise Refused(tr("refused.weather_jump", start=SKIES[start].name, end=target.name, hours=3 * links))
    turn.memo["weather_told"] = changed = target.id != start
    game.environment.weather = name if changed else turn.began.environment.weather
    game.environment.weather_hours = 0 if changed else turn.began.environment.weather_hours


def turn_season(game: Survival, turn: Turn, name: str) -> None:
    if SEASONS.called(name) is None:
        raise Refused(tr("refused.no_season", name=name))
    game.environment.season = name


def natural(game: Survival) -> float:
    """The season, the hour, the sky and the place. Shelter and fire then draw a cold one towards mild."""
    swing = _RULES.swing * math.cos((clock.now(game) // 60 % 24 - 14) * math.pi / 12)
    outside = getattr(_RULES.temperature, season(game)) + swing + _CHILL.get(sky(game), 0)
    outside += _RULES.mountain * camps.here(game).mountain
    warmth = sum(work.warmth for work in camps.facilities(game))
    return float(round(max(outside, min(outside + warmth, _RULES.sheltered)), 1))


def refresh(game: Survival, turn: Turn, fading: float = 1) -> None:
    """What the story said of the felt temperature stands through its own turn, and then fades."""
    air, now = game.environment, natural(game)
    if "felt_told" not in turn.memo:
        air.felt = round(now + (air.felt - air.natural) * fading, 1)
    air.natural = now


def _light(game: Survival) -> Text:
    hour = clock.now(game) // 60 % 24
    dim = hour in (5, 18, 19) or sky(game) in ("downpour", "storm", "fog", "blizzard")
    return tr("light.dark" if not 5 <= hour <= 19 else "light.dim" if dim else "light.bright")


def relight(game: Survival, turn: Turn) -> None:
    if "light_told" not in turn.memo:
        game.environment.light = _light(game).to(turn.lang)


def hourly(game: Survival, turn: Turn, hour: Hour) -> None:
    """Weather that has held for long may move a link by itself, unless the story has just spoken of it."""
    air = game.environment
    if not turn.memo.get("weather_told"):
        air.weather_hours += 1
    ready = "weather_told" not in turn.memo and air.weather_hours > _RULES.settled_hours
    if ready and chance(turn, _RULES.drift, "sky", hour.number):
        options = [
            each
            for each in neighbours(sky(game))
            if each not in _SNOW or season(game) == "winter" or sky(game) == "blizzard"
        ]
        following = turn.dice.draw({each: _SETTLES_TO.get(each, 1) for each in options}, "next sky", hour.number)
        air.weather, air.weather_hours = SKIES[following].name.to(turn.lang), 0
    refresh(game, turn, _RULES.story_fades)
    relight(game, turn)


def midnight(game: Survival, turn: Turn) -> None:
    if (game.system.day - 1) % _RULES.season_days == 0 and "season_told" not in turn.memo:
        order = list(SEASONS)
        game.environment.season = SEASONS[order[(order.index(season(game)) + 1) % 4]].name.to(turn.lang)


def tell(game: Survival, turn: Turn, key: str, value: str) -> None:
    """One of the four things that the story may say of its surroundings."""
    air, number = game.environment, number_in(value)
    if key == "天氣":
        change(game, turn, value)
    elif key == "亮度":
        air.light = number if number is not None and re.fullmatch(r"[\d.]+%?", value) else value
        turn.memo["light_told"] = True
    elif number is None:
        raise Refused(tr("refused.not_a_number", name=word(key), text=value))
    elif key == "體感溫度":
        air.felt, turn.memo["felt_told"] = number, True
    else:
        air.comfort, turn.memo["comfort_told"] = number, True


class SeasonSignal(SignalCommand):
    """The new season."""

    action = "season"
    wire = Signal(("季節變化",))

    def read(self, text: str, game: Survival, turn: Turn) -> None:
        turn_season(game, turn, bare(re.split(ARROW, bare(text))[-1]))
        turn.memo["season_told"] = True


class EnvironmentSignal(SignalCommand):
    """Any of weather, light, felt temperature and comfort, as `name=value`, between slashes."""

    action = "environment"
    wire = Signal(("環境變化",), parts=True)

    def read(self, text: str, game: Survival, turn: Turn) -> None:
        parts = [Entry(key, word(key), also(key)) for key in ("天氣", "亮度", "體感溫度", "舒適度")]
        pairs = re.findall(r"([^=:,、]+)[=:]([^=:,、]+)", bare(text) if text.count("=") < 2 else text)
        if not pairs:
            raise self.unreadable()
        for name, written in pairs:
            value = bare(re.split(ARROW, bare(written))[-1])
            if (part := find(name.strip(), parts)) is None:
                turn.note(tr("notes.unknown_part", name=name))
            elif fold_text(value) not in ("无", "none", "不变", "unchanged", ""):
                tell(game, turn, part.id, value)


COMMANDS = (SeasonSignal, EnvironmentSignal)
