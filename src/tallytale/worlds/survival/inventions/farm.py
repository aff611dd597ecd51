"""Crops and animals that the story invents."""

from collections.abc import Mapping
from typing import Any

from tallytale import Refused, Text, Turn
from tallytale.content import Listed
from tallytale.worlds.survival import lexicon
from tallytale.worlds.survival.content.invented import NewAnimal
from tallytale.worlds.survival.content.sheets import CropSheet, Place
from tallytale.worlds.survival.inventions import things
from tallytale.worlds.survival.inventions.base import Kind, summary
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.systems import portions
from tallytale.worlds.survival.words import tr

FEWEST_CROP_DAYS, MOST_HARVEST, MOST_BOOST = 4, 8, 10
FEWEST_ANIMAL_DAYS = 1
MOST_FROM_A_PLOT, MOST_IN_A_HERD = 60, 30

_NOT_THE_PRODUCE = lexicon.pattern("farm.not_the_produce")


class Crops(Kind[CropSheet]):
    table, noun, cap = "crops", tr("kinds.crop"), 8

    def bounded(self, row: CropSheet, game: Survival) -> CropSheet:
        if not things.can_be_produced(game, row.id):
            raise Refused(tr("invented.cannot_grow", name=row.name))
        if row.cycle < 0:
            return row.model_copy(update={"count": 0, "boost": min(row.boost, MOST_BOOST), "under": None})
        cycle = max(row.cycle, FEWEST_CROP_DAYS)
        allowed = {"cycle": cycle, "count": min(row.count, cycle, MOST_HARVEST), "boost": 0, "under": None}
        return row.model_copy(update=allowed)

    def line(self, row: CropSheet, view: Survival) -> Text | None:
        return tr("topic.grows", seed=view.content.shown(row.seed), days=row.cycle) if row.cycle >= 0 else None

    def in_use(self, game: Survival) -> set[str]:
        return self.ids(game, game.crops)


class Animals(Kind[NewAnimal]):
    table, noun, cap = "animals", tr("kinds.animal"), 8

    def bounded(self, row: NewAnimal, game: Survival) -> NewAnimal:
        product = row.product if row.product and things.can_be_produced(game, row.product) else None
        return row.model_copy(update={"product": product, "cycle": max(row.cycle, FEWEST_ANIMAL_DAYS)})

    def line(self, row: NewAnimal, view: Survival) -> Text:
        return summary(
            row.about,
            row.place and tr("topic.lives", place=view.content.places[row.place].name),
            row.product and tr("invented.every", item=view.content.shown(row.product), days=row.cycle),
        )

    def in_use(self, game: Survival) -> set[str]:
        return self.ids(game, game.livestock)

    def without(self, row: NewAnimal, gone: Listed, game: Survival) -> NewAnimal | None:
        return row.model_copy(update={"place": None}) if isinstance(gone, Place) else None


CROPS, ANIMALS = Crops(), Animals()


def add_crop(
    game: Survival, turn: Turn, name: str, seed: str, fields: Mapping[str, Any], produce: str = ""
) -> CropSheet | None:
    """Keep a new crop, with its seed and its produce, which is food unless it is known to be something else."""
    produce = produce or _NOT_THE_PRODUCE.sub("", name)
    harvest = things.row_for(game, turn, produce, portions.by_name(produce))
    sown = things.row_for(game, turn, seed or produce)
    return CROPS.add(game, turn, name, {**fields, "seed": sown.id}, key=harvest.id) if harvest and sown else None


def product_for(game: Survival, turn: Turn, name: str) -> str | None:
    """The id of what an animal gives."""
    sheet = things.row_for(game, turn, name, portions.by_name(name) if portions.is_produce(name) else None)
    return sheet.id if sheet else None


def _next_day(game: Survival, turn: Turn, name: str, day: int, before: int | None) -> int:
    """The day of a yield that a patch gave. It is due today only if it was so already, and has not been taken."""
    today = game.system.day
    was_taken = any(deed[:2] == ("harvest", name) for deed in SurvivalScratch.of(turn).deeds)
    return day if before is not None and before <= today and not was_taken else max(day, today + 1)


def _hold_crop(game: Survival, turn: Turn, name: str) -> None:
    crop, before, own = game.crops[name], turn.began.crops.get(name), game.content.base.crops.called(name)
    most = min(max(MOST_HARVEST, own.count if own else 0) * max(crop.plants, 1), MOST_FROM_A_PLOT)
    crop.count = min(crop.count, max(most, before.count if before else 0, own.count if own else 0))
    if crop.cycle >= 0:
        crop.cycle = max(crop.cycle, min(own.cycle, FEWEST_CROP_DAYS) if own and own.cycle > 0 else FEWEST_CROP_DAYS)
        was_due_on = before.ripe_on if before and before.cycle >= 0 else None
        crop.ripe_on = _next_day(game, turn, name, crop.ripe_on, was_due_on)


def _hold_herd(game: Survival, turn: Turn, name: str) -> None:
    herd, before, own = game.livestock[name], turn.began.livestock.get(name), game.content.base.animals.called(name)
    herd.count = min(herd.count, max(MOST_IN_A_HERD, before.count if before else 0))
    herd.cycle = max(herd.cycle, min(own.cycle, FEWEST_ANIMAL_DAYS) if own else FEWEST_ANIMAL_DAYS)
    herd.next_yield = _next_day(game, turn, name, herd.next_yield, before.next_yield if before else None)
    usual = before.product if before else ""
    if herd.product not in ("", usual):
        product = product_for(game, turn, herd.product)
        herd.product = usual if product and not things.can_be_produced(game, product) else herd.product


def _hold_to_budget(game: Survival, turn: Turn) -> None:
    """Cut back the numbers that a patch gave a crop or a herd. A player's correction stands."""
    for name in () if turn.corrects else dict.fromkeys(SurvivalScratch.of(turn).farmed):
        for kept, hold in ((game.crops, _hold_crop), (game.livestock, _hold_herd)):
            if name in kept:
                written = kept[name].model_copy()
                hold(game, turn, name)
                if kept[name] != written:
                    turn.note(tr("notes.farm_capped", name=name))


def notice(game: Survival, turn: Turn) -> None:
    """Hold what was patched to its budget, and give a row to each kind of livestock that has none."""
    _hold_to_budget(game, turn)
    for name, herd in game.livestock.items():
        has_room = name not in turn.began.livestock or len(ANIMALS.invented(game)) < ANIMALS.cap
        if has_room and not game.content.animals.called(name):
            product = product_for(game, turn, herd.product) if herd.product else None
            ANIMALS.add(game, turn, name, {"product": product, "cycle": min(max(herd.cycle, FEWEST_ANIMAL_DAYS), 365)})
