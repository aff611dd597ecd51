"""Each day's weather is drawn from the save's seed and the date, so the forecast comes true."""

from datetime import date, timedelta

from tallytale import Turn
from tallytale.worlds.campus.state import Campus

_FORECAST_DAYS = 6


def weather_on(game: Campus, day: date, turn: Turn) -> str:
    return turn.dice.draw(game.content.climate.skies(day), "weather", day.isoformat())


def forecast(game: Campus, turn: Turn) -> list[str]:
    today = game.time.date()
    return [weather_on(game, today + timedelta(days=ahead), turn) for ahead in range(1, _FORECAST_DAYS + 1)]
