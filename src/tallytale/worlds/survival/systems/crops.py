"""Crops need seed, ripen by day, and are removed or regrow."""

import math
import re
from typing import Annotated

from tallytale import (
    Command,
    Lacking,
    Module,
    Name,
    Pick,
    Refused,
    Turn,
    fold_text,
    mentioned,
    pointer,
)
from tallytale.worlds.survival import lexicon
from tallytale.worlds.survival.content.sheets import CropSheet
from tallytale.worlds.survival.inventions import farm
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.state.things import (
    Crop,
    Holder,
    Item,
)
from tallytale.worlds.survival.systems import camps, checks, clock, items, supplies, weather
from tallytale.worlds.survival.systems.base import (
    Deed,
    Entry,
    entries,
    key_in,
    tally,
)
from tallytale.worlds.survival.words import tr

_SEED = lexicon.pattern("crops.seed")
_SEEDLING = lexicon.pattern("crops.seedling")
_PLOT = lexicon.pattern("crops.plot")
_USUAL_YIELD = 4

ACrop = Annotated[Entry, Pick(lambda game: entries(game.crops, game.content.crops), tr("kinds.crop"))]


def is_ripe(game: Survival, crop: Crop) -> bool:
    return crop.cycle >= 0 and crop.ripe_on <= game.system.day


def meant(game: Survival, name: str) -> str | None:
    """The growing crop that a name means, which may be that of its plot or its young plants."""

    def stem(full: str) -> str:
        return fold_text(_SEEDLING.sub("", _PLOT.sub("", full))).strip()

    alike = (key for key in game.crops if stem(key) == stem(name))
    return (
        key_in(game.crops, name, game.content.crops)
        or next(alike, None)
        or key_in(game.crops, stem(name), game.content.crops)
    )


def days_to_ripen(game: Survival, days: int) -> int:
    """The days that a cycle takes, shortened by the boost of each crop with a negative cycle."""
    boost = sum(crop.boost for crop in game.crops.values() if crop.cycle < 0)
    return math.ceil(days * 100 / (100 + boost))


def seed_for(game: Survival, name: str) -> str | None:
    """The held item that is a crop's seed, by the content or by its name, or None."""
    sheet = game.content.crops.called(name)
    held = [key for holder in items.within_reach(game) for key in holder]
    stem = fold_text(re.sub("[田地畦]$| (?:patch|field|bed)$", "", name))
    named = (key for key in held if stem in fold_text(key) and _SEED.search(fold_text(key)))
    own = key_in(dict.fromkeys(held), sheet.seed, game.content.items) if sheet else None
    # A crop that the content lacks may grow from the thing itself, as a nut does.
    is_settled = game.content.base.crops.called(name)
    return own or next(named, None) or (None if is_settled else key_in(dict.fromkeys(held), name, game.content.items))


def _described_as_seed(game: Survival, holders: list[Holder], crop: str) -> str | None:
    """The held seed whose description names a crop."""
    for key in (key for holder in holders for key in holder):
        sheet = game.content.items.called(key)
        is_seed = sheet and (sheet.kind == "seed" or _SEED.search(fold_text(key)))
        if sheet and is_seed and mentioned(entries([crop]), sheet.about.en):
            return key
    return None


def _is_covered(game: Survival, name: str, place: str) -> bool:
    """Whether a crop is one that grows under a work, and that work stands at a place."""
    sheet = game.content.crops.called(name)
    return bool(sheet and sheet.under and sheet.under in camps.standing_at(game, place))


def _require_cover(game: Survival, name: str, place: str) -> None:
    if (sheet := game.content.crops.called(name)) and sheet.under and not _is_covered(game, name, place):
        raise Lacking(tr("panel.under", name=sheet.name, work=game.content.works[sheet.under].name))


def plant(game: Survival, turn: Turn, name: str, crop: Crop | None = None) -> None:
    if key_in(game.crops, name, game.content.crops):
        raise Refused(tr("refused.growing", name=game.content.crops.shown(name)))
    if (seed := seed_for(game, name)) is None:
        raise Lacking(tr("refused.no_seed", name=game.content.crops.shown(name)))
    _require_cover(game, name, (crop.place if crop else "") or game.environment.place)
    plants = max(crop.plants, 1) if crop else 1
    seeds = max(min(plants, items.stock(game, items.within_reach(game), seed)), 1)
    items.use(game, turn, items.within_reach(game), seed, seeds)
    _lay_out(game, name, crop)
    if crop and "plants" in crop.model_fields_set and "count" not in crop.model_fields_set:
        game.crops[name].count = seeds * (game.crops[name].count or _USUAL_YIELD)
    _keep(game, turn, name, seed)
    tally(turn, "plant", name, plants)


def sow(game: Survival, turn: Turn, person: Member, name: str, count: int, place: str) -> None:
    """Plant as the story tells it: any number, named by crop or seed, and perhaps beside those that grow already."""
    item, is_young, told = game.content.items.called(name), _SEEDLING.search(name), name
    if sheet := next((each for each in game.content.crops.values() if item and each.seed == item.id), None):
        name = sheet.name.to(turn.lang)
    holders = supplies.reach(game, turn, person)
    seed = seed_for(game, name) or _described_as_seed(game, holders, name) or supplies.named(game, turn, person, name)
    if is_young:
        # Young plants are their own seed, whether the books hold them or not.
        seed = supplies.named(game, turn, person, told)
    elif seed is None and not SurvivalScratch.of(turn).has_lost:
        raise Lacking(tr("refused.no_seed", name=game.content.crops.shown(name)))
    _require_cover(game, name, place)
    # One packet of seed may make many plants. With none to spare, the story had its own.
    spare = max(items.stock(game, holders, seed), 1) - _just_stored(game, turn, seed) if seed else 0
    seeds = min(count, spare) if spare > 0 else count
    if seed and spare > 0:
        supplies.spend(game, turn, person, seed, seeds)
    if (key := key_in(game.crops, name, game.content.crops)) is None:
        _lay_out(game, key := name, None, place)
        game.crops[key].count = game.crops[key].plants = 0
    sheet = game.content.crops.called(name)
    game.crops[key].plants += count
    game.crops[key].count += seeds * (sheet.count if sheet else _USUAL_YIELD)
    _keep(game, turn, key, seed or "")
    tally(turn, "plant", name, count)


def _just_stored(game: Survival, turn: Turn, name: str) -> int:
    """How many of a food that could be planted the story has put in the stores in this turn."""
    sheet = game.content.items.called(name)
    if not (sheet and sheet.food) or _SEED.search(fold_text(name)):
        return 0
    now, before = (
        items.stock(game, (shelf for camp in each.camps for shelf in items.stores(each, camp)), name)
        for each in (game, turn.began)
    )
    return max(now - before, 0)


def _keep(game: Survival, turn: Turn, key: str, seed: str) -> None:
    """Make a crop that the content lacks one that can be planted again."""
    crop = game.crops[key]
    if not game.content.crops.called(key):
        cycle = min(max(crop.cycle, farm.FEWEST_CROP_DAYS), 365) if crop.cycle >= 0 else -1
        boost = min(crop.boost, farm.MOST_BOOST) if cycle < 0 else 0
        fields = {"cycle": cycle, "after": crop.after, "boost": boost, "count": _USUAL_YIELD * (cycle >= 0)}
        farm.add_crop(game, turn, key, seed, fields)


def thin(game: Survival, key: str, count: int | None) -> None:
    """Take away some of a crop's plants and their share of its harvest, or with no count all."""
    crop = game.crops[key]
    if count and (left := crop.plants - count) > 0:
        crop.count, crop.plants = crop.count * left // crop.plants, left
    else:
        del game.crops[key]


def _lay_out(game: Survival, name: str, crop: Crop | None, place: str = "") -> None:
    sheet, today = game.content.crops.called(name), game.system.day
    usual = Crop(count=sheet.count, cycle=sheet.cycle, after=sheet.after, boost=sheet.boost) if sheet else Crop()
    crop = usual.model_copy(update={field: getattr(crop, field) for field in crop.model_fields_set}) if crop else usual
    crop.place = crop.place or place or game.environment.place
    if crop.cycle < 0:
        crop.ripe_on = 0
    elif crop.ripe_on:
        crop.ripe_on = max(crop.ripe_on, today + 1)
    else:
        crop.ripe_on = today + days_to_ripen(game, crop.cycle)
    for other in game.crops.values() if crop.cycle < 0 else ():
        other.ripe_on -= max(other.ripe_on - today, 0) - math.ceil(
            max(other.ripe_on - today, 0) * 100 / (100 + crop.boost)
        )
    game.crops[name] = crop


def next_ripe_on(game: Survival, crop: Crop) -> int:
    """The day on which a crop that is harvested today has regrown."""
    return game.system.day + max(days_to_ripen(game, crop.cycle), 1)


def harvest(game: Survival, turn: Turn, key: str, count: int | None = None, after: str | None = None) -> None:
    crop, sheet = game.crops[key], game.content.crops.called(key)
    if crop.cycle < 0:
        raise Refused(tr("refused.never_harvested", name=game.content.crops.shown(key)))
    if not is_ripe(game, crop):
        raise Refused(tr("refused.not_due", name=game.content.crops.shown(key), day=crop.ripe_on))
    items.receive(
        game,
        turn,
        sheet.id if sheet else key,
        items.make(game, sheet.id, count or crop.count or 1)
        if sheet
        else Item(count=count or crop.count or 1, condition_type=items.FRESHNESS),
    )
    if (after or crop.after) == "RESET":
        crop.ripe_on = next_ripe_on(game, crop)
    else:
        del game.crops[key]
        turn.did("remove", pointer(("作物", key)), 1)
        if sheet and count is None:
            items.receive(game, turn, sheet.seed, 1)
    checks.record_work(game, turn, "farming", key, is_complex=crop.cycle > 7)
    tally(turn, "harvest", key)


def midnight(game: Survival, turn: Turn) -> None:
    """Delay the growing crops that have no cover, on some days of a harsh season."""
    if weather.season(game).harsh and game.system.day % game.content.tuning.farm.slowed_every == 0:
        for name, crop in game.crops.items():
            is_growing = crop.cycle >= 0 and crop.ripe_on >= game.system.day
            crop.ripe_on += is_growing and not _is_covered(game, name, crop.place)


def can_tend(game: Survival, crop: Crop) -> bool:
    rested = not crop.tended_on or game.system.day >= crop.tended_on + game.content.tuning.farm.tend_every
    return rested and crop.ripe_on > game.system.day + 1


def tend(game: Survival, crop: Crop) -> None:
    if can_tend(game, crop):
        crop.ripe_on, crop.tended_on = crop.ripe_on - 1, game.system.day


class Planted(Command):
    """A crop was sown. The engine takes its seed."""

    wire = Module(many=True, listed=False)

    crop: Name

    def apply(self, game: Survival, turn: Turn) -> None:
        plant(game, turn, self.crop)


class Plant(Deed):
    """An hour, and one seed."""

    told_by = ("did",)

    crop: Annotated[CropSheet, Pick(lambda game: game.content.crops.values(), tr("kinds.crop"))]

    def do(self, game: Survival, turn: Turn) -> None:
        plant(game, turn, self.crop.name.to(turn.lang))
        clock.spend(game, turn, 60, "work")


class Tend(Deed):
    """Half an hour's care brings the harvest a day nearer, once in three days."""

    told_by = ("did",)

    crop: ACrop

    def do(self, game: Survival, turn: Turn) -> None:
        crop = game.crops[self.crop.id]
        camps.require_here(game, self.crop.name, crop.place)
        if not can_tend(game, crop):
            raise Refused(tr("refused.tended", name=self.crop.name))
        tend(game, crop)
        clock.spend(game, turn, 30, "work")


class Harvest(Deed):
    """A crop that is pulled up also gives one seed back."""

    told_by = ("harvested",)

    crop: ACrop

    def do(self, game: Survival, turn: Turn) -> None:
        camps.require_here(game, self.crop.name, game.crops[self.crop.id].place)
        harvest(game, turn, self.crop.id)
        clock.spend(game, turn, 30, "work")


COMMANDS = (Planted, Plant, Tend, Harvest)
