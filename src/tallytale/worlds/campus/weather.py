"""Each day's weather is drawn from the save's seed and the date, so the forecast comes true."""

from datetime import date, timedelta

from tallytale import Turn
from tallytale.worlds.campus.almanac import season
from tallytale.worlds.campus.data import SCHEDULE

_FORECAST_DAYS = 6


def weather_on(day: date, turn: Turn) -> str:
    return turn.dice.draw(SCHEDULE.weather[season(day)], "weather", day.isoformat())


def forecast(today: date, turn: Turn) -> list[str]:
    return [weather_on(today + timedelta(days=ahead), turn) for ahead in range(1, _FORECAST_DAYS + 1)]


def temperature(day: date, weather: str) -> int:
    return SCHEDULE.temperatures[day.month - 1] + SCHEDULE.warmth.get(weather, 0)
