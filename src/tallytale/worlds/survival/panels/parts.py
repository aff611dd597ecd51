"""Pieces that several panels use."""

from collections.abc import Mapping

from tallytale import Text
from tallytale.panels import Meter, Row
from tallytale.worlds.survival.data import shown, word
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.systems import camps


def gauge(key: str, value: float, high: float = 100) -> Row:
    return Row(label=word(key), value=Text.of(f"{round(value):,}"), meter=Meter(value=value, high=high))


def dotted(*parts: object) -> Text:
    return Text.join((part for part in parts if part and Text.of(part).en), " · ")


def needs(materials: Mapping[str, int]) -> Text:
    return Text.join(Text.join((shown(name), count), " ×") for name, count in materials.items())


def away(game: Survival, place: str) -> Text | None:
    return None if camps.is_here(game, place) else shown(place)
