"""Weather, seasons, light and the felt temperature."""

import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from tallytale import (
    Piece,
    Refused,
    Signal,
    Text,
    Turn,
    find,
    fold_text,
    mentioned,
)
from tallytale.worlds.survival.content.sheets import Season, Sky
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.systems import camps, clock, signal_pieces
from tallytale.worlds.survival.systems.base import (
    ARROW,
    Entry,
    Hour,
    SignalCommand,
    bare,
    chance,
    number_in,
)
from tallytale.worlds.survival.words import also, tr, word

MINUTES_A_LINK = 180
WARMEST_HOUR, COLDEST_HOUR = 14, 2

_MOST_DEGREES = 80.0
_HEATED_BELOW_SHELTERED = 2


def sky(game: Survival) -> Sky:
    return game.content.skies.called(game.environment.weather) or game.content.usual_sky


def season(game: Survival) -> Season:
    return game.content.seasons.called(game.environment.season) or game.content.first_season


def is_in_season(game: Survival, start: Sky, target: Sky) -> bool:
    """Whether one sky may turn to another. A frozen one begins only in a freezing season."""
    return not target.frozen or start.frozen or season(game).freezing


def change(game: Survival, turn: Turn, name: str) -> None:
    """Set the weather, or refuse. It may move one link from the turn's first for each three hours begun."""
    named = mentioned(game.content.skies.values(), name)
    if not game.content.skies.called(name) and len(named) == 1:
        name = named[0].name.to(turn.lang)
    if (target := game.content.skies.called(name)) is None:
        raise Refused(
            tr("refused.no_weather", name=name, known=Text.join(each.name for each in game.content.skies.values()))
        )
    allowed, start = max(math.ceil(clock.spent(turn) / MINUTES_A_LINK), 1), sky(turn.began)
    if not is_in_season(game, start, target):
        raise Refused(tr("refused.out_of_season", name=target.name))
    if (links := game.content.sky_distances[start.id][target.id]) > allowed:
        raise Refused(tr("refused.weather_jump", start=start.name, end=target.name, hours=3 * links))
    SurvivalScratch.of(turn).weather_changed = changed = target.id != start.id
    game.environment.weather = name if changed else turn.began.environment.weather
    game.environment.weather_hours = 0 if changed else turn.began.environment.weather_hours


@contextmanager
def as_it_was(game: Survival, turn: Turn, minute: int) -> Iterator[None]:
    """Put the turn's first weather back for an hour before the player's last step, from which the story's counts.

    Rain that has stopped is not put back, since the story may have ended it at any hour.
    """
    scratch, closing = SurvivalScratch.of(turn), game.environment.weather
    ends = [leg.end for leg in scratch.legs if not leg.who]
    has_cleared = sky(turn.began).wet and not sky(game).wet
    if not scratch.weather_changed or has_cleared or minute > max(ends[:-1], default=0):
        yield
        return
    game.environment.weather = turn.began.environment.weather
    yield
    game.environment.weather = closing
    relight(game, turn)


def turn_season(game: Survival, turn: Turn, name: str) -> None:
    if game.content.seasons.called(name) is None:
        raise Refused(tr("refused.no_season", name=name))
    game.environment.season = name


def natural(game: Survival, hour: int | None = None, *, outdoors: bool = False) -> float:
    """The temperature that the season, hour, sky and place give, warmed towards mild by what is built there."""
    rules, own = game.content.tuning.weather, season(game).swing
    hour = clock.now(game) // 60 % 24 if hour is None else hour
    swing = (rules.swing if own is None else own) * math.cos((hour - WARMEST_HOUR) * math.pi / 12)
    outside = season(game).temperature + swing + sky(game).degrees
    outside += rules.mountain * camps.here(game).mountain + camps.here(game).degrees
    outside = _within_reason(outside)
    if outdoors:
        return outside
    if camps.here(game).heated:
        outside = max(outside, rules.sheltered - _HEATED_BELOW_SHELTERED)
    warmth = camps.warmth(game)
    return float(round(max(outside, min(outside + warmth, rules.sheltered)), 1))


def _within_reason(degrees: float) -> float:
    return min(max(degrees, -_MOST_DEGREES), _MOST_DEGREES)


def refresh(game: Survival, turn: Turn, fading: float = 1) -> None:
    """Work out the felt temperature again. What the story said of it stands through its turn, and then fades."""
    air, now = game.environment, natural(game)
    if not SurvivalScratch.of(turn).felt_temperature_told:
        air.felt = _within_reason(round(now + (air.felt - air.natural - air.shelter) * fading, 1))
    air.natural = round(natural(game, outdoors=True), 1)
    air.shelter = round(now - air.natural, 1)


def _light(game: Survival) -> Text:
    """Dark outside the season's hours of light, and dim in the first of them and the last two."""
    hours = season(game).light_hours
    since = (clock.now(game) // 60 - season(game).first_light) % 24
    if since >= hours:
        return tr("light.dark")
    return tr("light.dim" if since in (0, hours - 2, hours - 1) or sky(game).dim else "light.bright")


def relight(game: Survival, turn: Turn) -> None:
    if not SurvivalScratch.of(turn).light_told:
        game.environment.light = _light(game).to(turn.lang)


def hourly(game: Survival, turn: Turn, hour: Hour) -> None:
    """Age the weather an hour. If it has held for long it may move a link, unless a story tells of that hour."""
    rules = game.content.tuning.weather
    air, changed = game.environment, SurvivalScratch.of(turn).weather_changed
    if not changed:
        air.weather_hours += 1
    is_unseen = not (hour.told and SurvivalScratch.of(turn).legs)
    ready = changed is None and is_unseen and air.weather_hours > rules.settled_hours
    if ready and chance(turn, rules.drift, "sky", hour.number) and (weights := _drifts_to(game)):
        following = game.content.skies[turn.dice.draw(weights, "next sky", hour.number)]
        air.weather, air.weather_hours = following.name.to(turn.lang), 0
    refresh(game, turn, rules.story_fades)
    relight(game, turn)


def _drifts_to(game: Survival) -> dict[str, int]:
    """The skies that may come next by themselves, and how likely each is. Out of season, a frozen one eases."""
    now = sky(game)
    linked = [game.content.skies[each] for each in game.content.next_skies[now.id]]
    likely = [each for each in linked if each.often]
    fitting = [each for each in likely if season(game).freezing or not each.frozen]
    return {each.id: each.often for each in fitting or likely * now.frozen}


def midnight(game: Survival, turn: Turn) -> None:
    is_due = (game.system.day - 1) % game.content.tuning.weather.season_days == 0
    if is_due and not SurvivalScratch.of(turn).season_told:
        game.environment.season = next_season(game).name.to(turn.lang)


def next_season(game: Survival) -> Season:
    order = list(game.content.seasons)
    return game.content.seasons[order[(order.index(season(game).id) + 1) % len(order)]]


def tell(game: Survival, turn: Turn, key: str, value: str) -> None:
    """Set the weather, light, felt temperature or comfort to what the story says."""
    air, number = game.environment, number_in(value)
    if key == "天氣":
        change(game, turn, value)
    elif key == "亮度":
        air.light = number if number is not None and re.fullmatch(r"[\d.]+%?", value) else value
        SurvivalScratch.of(turn).light_told = True
    elif number is None:
        raise Refused(tr("refused.not_a_number", name=word(key), text=value))
    elif key == "體感溫度":
        air.felt, SurvivalScratch.of(turn).felt_temperature_told = number, True
    else:
        air.comfort, SurvivalScratch.of(turn).comfort_told = number, True


def _aspects() -> list[Entry]:
    return [Entry(key, word(key), also(key)) for key in ("天氣", "亮度", "體感溫度", "舒適度")]


class SeasonSignal(SignalCommand):
    """The new season."""

    action = "season"
    wire = Signal(("季節變化",))

    @classmethod
    def pieces(cls, text: str, view: Survival) -> Iterator[Piece]:
        return signal_pieces.outcome("season", text, view.content.seasons.values(), "choice")

    def read(self, text: str, game: Survival, turn: Turn) -> None:
        turn_season(game, turn, bare(re.split(ARROW, bare(text))[-1]))
        SurvivalScratch.of(turn).season_told = True


class EnvironmentSignal(SignalCommand):
    """Any of weather, light, felt temperature and comfort, as `name=value`, between slashes."""

    action = "environment"
    wire = Signal(("環境變化",), parts=True)

    @classmethod
    def pieces(cls, text: str, view: Survival) -> Iterator[Piece]:
        if not (found := re.fullmatch(r"([^=:：]+)[=:：]([^=:：]+)", text)):
            return
        if (part := find(found[1].strip(), _aspects())) is not None:
            skies = view.content.skies.values() if part.id == "天氣" else ()
            for each in signal_pieces.outcome("weather", found[2], skies, "choice" if skies else "text"):
                yield replace(each, label=part.name, start=found.start(2) + each.start, end=found.start(2) + each.end)

    def read(self, text: str, game: Survival, turn: Turn) -> None:
        pairs = re.findall(r"([^=:,、]+)[=:]([^=:,、]+)", bare(text) if text.count("=") < 2 else text)
        if not pairs:
            raise self.unreadable()
        self.ignore(",".join(each for each in re.split("[,、]", bare(text)) if not re.search("[=:]", each)), turn)
        for name, written in pairs:
            value = bare(re.split(ARROW, bare(written))[-1])
            if (part := find(name.strip(), _aspects())) is None:
                self.ignore(f"{name}={written}", turn)
            elif fold_text(value) not in ("无", "none", "不变", "unchanged", ""):
                tell(game, turn, part.id, value)


COMMANDS = (SeasonSignal, EnvironmentSignal)
