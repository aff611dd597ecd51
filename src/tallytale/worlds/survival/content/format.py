"""The files of a survival setting, how they become content, and what can be wrong with them together."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Annotated, Any

from pydantic import Field

from tallytale import Text, distances, fold_text
from tallytale.content import Fault, Listed, SettingFormat
from tallytale.worlds.survival.content import SurvivalContent
from tallytale.worlds.survival.content.lookup import Lookup, T
from tallytale.worlds.survival.content.plot import Encounter, QuestSheet, RewardItems, ShopStock
from tallytale.worlds.survival.content.sheets import (
    Climate,
    Effect,
    Farm,
    ItemSheet,
    Place,
    Recipe,
    SkillSheet,
    Topic,
    Work,
)
from tallytale.worlds.survival.content.start import Start
from tallytale.worlds.survival.content.tuning import Tuning
from tallytale.worlds.survival.words import tr

_NAMED_TABLES = (
    *((name,) for name in ("items", "places", "works", "topics", "skills", "effects")),
    *(("farm", name) for name in Farm.model_fields),
    *(("climate", name) for name in Climate.model_fields),
)
_SKILLS_OF_THE_RULES = ("foraging", "building", "crafting", "medicine", "farming")
_KINDS_ON_SALE = ("material", "tool", "curio", "medicine")
# The most that a signal takes for a place or a person.
_LONGEST_NAME = 40
_MOST_PLACES = 60


class SurvivalFormat(SettingFormat):
    default = "greywater"
    files = {
        "items": list[ItemSheet],
        "places": Annotated[list[Place], Field(min_length=1, max_length=_MOST_PLACES)],
        "climate": Climate,
        "start": Start,
        "recipes": list[Recipe],
        "works": list[Work],
        "farm": Farm,
        "quests": list[QuestSheet],
        "encounters": list[Encounter],
        "skills": list[SkillSheet],
        "topics": list[Topic],
        "shop": ShopStock,
        "rewards": RewardItems,
        "effects": list[Effect],
        "tuning": Tuning,
    }

    def build(self, files: Mapping[str, Any]) -> SurvivalContent:
        rows = {**files, **dict(files["farm"]), **dict(files["climate"])}
        parts = {name: rows[name] for name in ("quests", "encounters", "rewards", "shop", "start", "tuning")}
        parts |= {path[-1]: _lookup(rows[path[-1]]) for path in _NAMED_TABLES}
        recipes = (each.model_copy(update={"name": parts["items"][each.id].name}) for each in files["recipes"])
        return SurvivalContent(recipes=Lookup(recipes), **parts)

    def faults(self, content: SurvivalContent) -> Iterable[Fault]:
        for check in (_names, _unreached, _what_the_rules_need, _rows):
            yield from check(content)


def _plain(name: str) -> str:
    """A name as it is matched, whatever its case, spacing and punctuation."""
    return "".join(filter(str.isalnum, fold_text(name)))


def _own_names(row: Listed) -> set[str]:
    return set(map(_plain, (row.id, row.name.en, row.name.zh)))


def _lookup(rows: Sequence[T]) -> Lookup[T]:
    """A table in which an alias gives way to another row's id or name, and to an earlier row's alias."""
    taken, kept = {name for row in rows for name in _own_names(row)}, []
    for row in rows:
        aliases = [each for each in row.aliases if _plain(each) in _own_names(row) or _plain(each) not in taken]
        taken |= set(map(_plain, aliases))
        kept.append(row.model_copy(update={"aliases": aliases}))
    return Lookup(kept)


def _names(content: SurvivalContent) -> Iterator[Fault]:
    """Names that are empty, too long, or another row's too."""
    for path in _NAMED_TABLES:
        owners: dict[str, int] = {}
        for number, row in enumerate(getattr(content, path[-1]).values()):
            yield from _unusable((*path, number, "name"), row.name)
            # A setting's rows stand before the stock's, so the first of the two has a line.
            for first in {owners.setdefault(name, number) for name in _own_names(row)} - {number}:
                yield Fault((*path, first, "name"), tr("fault.same_name", other=row.id))
    start = content.start
    yield from _unusable(("start", "counter"), start.counter)
    yield from _unusable(("start", "companion", "name"), start.companion.name)
    yield from _unusable(("start", "pet", "name"), start.pet.name)
    for number, name in enumerate(start.children):
        yield from _unusable(("start", "children", number), name)
    for part in ("makers", "given", "family"):
        for number, name in enumerate(getattr(content.shop, part)):
            yield from _unusable(("shop", part, number), name)


def _unusable(path: tuple[str | int, ...], name: Text) -> Iterator[Fault]:
    if not all(_plain(each) and len(each) <= _LONGEST_NAME for each in (name.en, name.zh)):
        yield Fault(path, tr("fault.name", most=_LONGEST_NAME))


def _unreached(content: SurvivalContent) -> Iterator[Fault]:
    reached = distances({key: place.paths for key, place in content.places.items()}, {content.start.place: 0})
    for number, place in enumerate(content.places.values()):
        if place.id not in reached:
            yield Fault(("places", number), tr("fault.no_path", name=place.name))
    for number, sky in enumerate(content.skies.values()):
        if sky.id not in content.sky_distances[content.first_sky.id]:
            yield Fault(("climate", "skies", number), tr("fault.no_link", name=sky.name, first=content.first_sky.name))


def _what_the_rules_need(content: SurvivalContent) -> Iterator[Fault]:
    for skill in _SKILLS_OF_THE_RULES:
        if skill not in content.skills:
            yield Fault(("setting", "without", "skills"), tr("fault.no_skill", id=skill))
    for kind in _KINDS_ON_SALE:
        if not content.on_sale(kind):
            yield Fault(("items",), tr("fault.nothing_to_sell", kind=kind))
    if not content.serving_as("source"):
        yield Fault(("items",), tr("fault.no_source"))
    if not content.tuning.food.portions["meal"].fullness:
        yield Fault(("tuning", "food", "portions", "meal"), tr("fault.empty_meal"))


def _rows(content: SurvivalContent) -> Iterator[Fault]:
    for number, item in enumerate(content.items.values()):
        if "source" in item.roles and not (item.food and item.food.drink):
            yield Fault(("items", number), tr("fault.source_is_no_drink", name=item.name))
    for number, crop in enumerate(content.crops.values()):
        if crop.cycle >= 0 and crop.id not in content.items:
            yield Fault(("farm", "crops", number, "id"), tr("fault.no_produce", id=crop.id))
