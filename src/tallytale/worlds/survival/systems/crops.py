"""Crops need seed, ripen by day, and are removed or regrow."""

import math
import re
from typing import Annotated, Any, cast

from tallytale import (
    Command,
    Module,
    Name,
    Overdraft,
    Pick,
    Refused,
    Turn,
    fold_text,
)
from tallytale.worlds.survival.data import (
    CROPS,
    ITEMS,
    TUNING,
    CropSheet,
    shown,
    tr,
)
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.things import (
    Crop,
    Item,
)
from tallytale.worlds.survival.systems import camps, checks, clock, items, weather
from tallytale.worlds.survival.systems.base import (
    Deed,
    Entry,
    entries,
    key_in,
    tally,
)

_RULES = TUNING.farm
_SEED = re.compile("种|籽|苗|seed|cutting")

ACrop = Annotated[Entry, Pick(lambda game: entries(game.crops, CROPS), tr("kinds.crop"))]


def is_ripe(game: Survival, crop: Crop) -> bool:
    return crop.cycle >= 0 and crop.ripe_on <= game.system.day


def days_to_ripen(game: Survival, days: int) -> int:
    """One with a negative cycle speeds the others by its boost."""
    boost = sum(crop.boost for crop in game.crops.values() if crop.cycle < 0)
    return math.ceil(days * 100 / (100 + boost))


def seed_for(game: Survival, name: str) -> str | None:
    """The table's seed, or anything held that is named as this crop's."""
    sheet = CROPS.called(name)
    held = [key for holder in items.within_reach(game) for key in holder]
    stem = fold_text(re.sub("[田地畦]$| (?:patch|field|bed)$", "", name))
    named = (key for key in held if stem in fold_text(key) and _SEED.search(fold_text(key)))
    return next((key for key in held if sheet and ITEMS.called(key) is ITEMS[sheet.seed]), None) or next(named, None)


def plant(game: Survival, turn: Turn, name: str, crop: Crop | None = None) -> None:
    if key_in(game.crops, name, CROPS):
        raise Refused(tr("refused.growing", name=shown(name, CROPS)))
    if (seed := seed_for(game, name)) is None:
        raise Overdraft(tr("refused.no_seed", name=shown(name, CROPS)))
    items.take(items.within_reach(game), seed, 1)
    sheet, today = CROPS.called(name), game.system.day
    crop = crop or (
        Crop(count=sheet.count, cycle=sheet.cycle, after=cast(Any, sheet.after), boost=sheet.boost) if sheet else Crop()
    )
    crop.place = crop.place or game.environment.place
    crop.ripe_on = (
        0
        if crop.cycle < 0
        else max(crop.ripe_on, today + 1)
        if crop.ripe_on
        else today + days_to_ripen(game, crop.cycle)
    )
    for other in game.crops.values() if crop.cycle < 0 else ():
        other.ripe_on -= max(other.ripe_on - today, 0) - math.ceil(
            max(other.ripe_on - today, 0) * 100 / (100 + crop.boost)
        )
    game.crops[name] = crop
    tally(turn, "plant", name)


def harvest(game: Survival, turn: Turn, key: str, count: int | None = None, after: str | None = None) -> None:
    crop, sheet = game.crops[key], CROPS.called(key)
    if crop.cycle < 0:
        raise Refused(tr("refused.never_harvested", name=shown(key, CROPS)))
    if not is_ripe(game, crop):
        raise Refused(tr("refused.not_due", name=shown(key, CROPS), day=crop.ripe_on))
    items.receive(
        game,
        turn,
        sheet.id if sheet else key,
        items.make(sheet.id, count or crop.count or 1)
        if sheet
        else Item(count=count or crop.count or 1, condition_type=items.FRESHNESS),
    )
    if (after or crop.after) == "RESET":
        crop.ripe_on = game.system.day + max(days_to_ripen(game, crop.cycle), 1)
    else:
        del game.crops[key]
        if sheet and count is None:
            items.receive(game, turn, sheet.seed, 1)
    checks.record_work(game, turn, "farming", key, is_complex=crop.cycle > 7)
    tally(turn, "harvest", key)


def midnight(game: Survival, turn: Turn) -> None:
    """In winter every other day does not count."""
    if weather.season(game) == "winter" and game.system.day % _RULES.winter_slows == 0:
        for crop in game.crops.values():
            crop.ripe_on += crop.cycle >= 0 and crop.ripe_on >= game.system.day


def can_tend(game: Survival, crop: Crop) -> bool:
    rested = not crop.tended_on or game.system.day >= crop.tended_on + _RULES.tend_every
    return rested and crop.ripe_on > game.system.day + 1


class Planted(Command):
    """A crop was sown. The engine takes its seed."""

    wire = Module(many=True)

    crop: Name

    def apply(self, game: Survival, turn: Turn) -> None:
        plant(game, turn, self.crop)


class Plant(Deed):
    """An hour, and one seed."""

    crop: Annotated[CropSheet, Pick(lambda game: CROPS.values(), tr("kinds.crop"))]

    def do(self, game: Survival, turn: Turn) -> None:
        plant(game, turn, self.crop.name.to(turn.lang))
        clock.spend(game, turn, 60, "work")


class Tend(Deed):
    """Half an hour's care brings the harvest a day nearer, once in three days."""

    crop: ACrop

    def do(self, game: Survival, turn: Turn) -> None:
        crop = game.crops[self.crop.id]
        camps.require_here(game, self.crop.name, crop.place)
        if not can_tend(game, crop):
            raise Refused(tr("refused.tended", name=self.crop.name))
        crop.ripe_on, crop.tended_on = crop.ripe_on - 1, game.system.day
        clock.spend(game, turn, 30, "work")


class Harvest(Deed):
    """A crop that is pulled up also gives one seed back."""

    crop: ACrop

    def do(self, game: Survival, turn: Turn) -> None:
        camps.require_here(game, self.crop.name, game.crops[self.crop.id].place)
        harvest(game, turn, self.crop.id)
        clock.spend(game, turn, 30, "work")


COMMANDS = (Planted, Plant, Tend, Harvest)
