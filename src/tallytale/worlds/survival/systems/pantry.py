"""The party's stock of food: what is good to eat, how long it will last, and how it goes off."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from tallytale import Piece, Signal, Turn
from tallytale.worlds.survival.content.sheets import Food
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.things import Holder, Item
from tallytale.worlds.survival.systems import (
    ground,
    items,
    portions,
    signal_pieces,
    weather,
)
from tallytale.worlds.survival.systems.base import (
    ARROW,
    SignalCommand,
    bare,
    number_in,
)


def larder(game: Survival, holders: Iterable[Holder]) -> list[tuple[str, Item, Food]]:
    """The food that is filling and not spoiled, with what will go off soonest first."""
    found = [
        (name, item, food)
        for holder in holders
        for name, item in holder.items()
        if (food := portions.nourishment(game, name, item))
    ]
    good = [
        each
        for each in found
        if each[2].fullness and each[1].count and each[1].condition >= game.content.tuning.food.spoiled
    ]
    return sorted(good, key=lambda each: each[1].condition * each[2].keeps)


def days_of_food(game: Survival) -> float:
    """The days that the party's stock of food will last."""
    mouths = len(game.party) + sum(not child.grown for child in game.children.values()) / 2
    holders = [*items.everywhere(game), *ground.at_home(game)]
    stock = sum((item.count - item.used) * food.fullness for _, item, food in larder(game, holders))
    return float(round(stock / (-24 * game.content.tuning.hour.fullness[0] * mouths), 1))


def recount(game: Survival, turn: Turn) -> None:
    """Update the days of food if the stock or the party has changed. Until then the story's figure stands."""
    days, scratch = days_of_food(game), SurvivalScratch.of(turn)
    if scratch.last_food_days not in (None, days) and not scratch.food_days_told:
        game.system.food_days = days
    scratch.last_food_days = days


def note_the_new(game: Survival, turn: Turn) -> None:
    """Spare the hours of a story's turn to each food that is mostly new in it, wherever that was put."""
    now, before = Counter[str](), Counter[str]()
    for counts, state in ((now, game), (before, turn.began)):
        for holder in (*items.everywhere(state), state.left_behind):
            for key, item in holder.items():
                counts[ground.plain(key)] += item.count
    scratch = SurvivalScratch.of(turn)
    keys = (key for key in (*now, *game.left_behind) if now[ground.plain(key)] > 2 * before[ground.plain(key)])
    scratch.fresh += tuple(keys) if scratch.time_told else ()


def age(game: Survival, turn: Turn) -> None:
    """Let all food go off by an hour."""
    holders: list[Mapping[str, Item]] = [*items.everywhere(game), game.left_behind]
    fresh, is_frosty = SurvivalScratch.of(turn).fresh, weather.natural(game, outdoors=True) <= 0
    for holder in holders:
        for name, item in holder.items():
            if item.condition and name not in fresh and (food := portions.nourishment(game, name, item)):
                is_frozen = is_frosty and (weather.natural(game) <= 0 or portions.is_frozen(name))
                days = max(food.keeps, game.content.tuning.food.preserved_keeps * is_frozen)
                item.condition = max(round(item.condition - 100 / (24 * days), 2), 0)


class FoodSignal(SignalCommand):
    """The days of food now. The engine's own count takes over when the stock next changes."""

    action = "food"
    wire = Signal(("存糧變化", "food stock", "days of food"))

    @classmethod
    def offered(cls, view: Survival) -> bool:
        """Never taught."""
        return False

    @classmethod
    def pieces(cls, text: str, view: Survival) -> Iterator[Piece]:
        return signal_pieces.outcome("days", text)

    def read(self, text: str, game: Survival, turn: Turn) -> None:
        last = re.split(ARROW, bare(text))[-1]
        if (days := number_in(last)) is None or days < 0 or "+" in last:
            raise self.unreadable()
        game.system.food_days, SurvivalScratch.of(turn).food_days_told = days, True


COMMANDS = (FoodSignal,)
