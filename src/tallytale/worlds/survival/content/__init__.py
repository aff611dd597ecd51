"""A save's content: its places, items, weather and numbers, as one value that rules read from `game.content`."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from tallytale import Content, Text, distances
from tallytale.worlds.survival.content.lookup import Lookup, T, shown_from
from tallytale.worlds.survival.content.sheets import (
    Animal,
    CropSheet,
    Effect,
    ItemSheet,
    NamedSheet,
    Place,
    QuestSheet,
    Recipe,
    RewardItems,
    ShopStock,
    SkillSheet,
    Sky,
    Start,
    Topic,
    Work,
)
from tallytale.worlds.survival.content.tuning import Tuning
from tallytale.worlds.survival.words import also, tr

_FILES = "effects farm items places quests recipes rewards shop skills start tuning weather works"


@dataclass(frozen=True, eq=False, repr=False)
class SurvivalContent(Content):
    """Everything that the rules look up. `dataclasses.replace` gives a variant, which derives its own properties."""

    places: Lookup[Place]
    items: Lookup[ItemSheet]
    recipes: Mapping[str, Recipe]
    works: Lookup[Work]
    crops: Lookup[CropSheet]
    animals: Lookup[Animal]
    topics: Lookup[Topic]
    skills: Lookup[SkillSheet]
    effects: Lookup[Effect]
    seasons: Lookup[NamedSheet]
    skies: Lookup[Sky]
    sky_links: Sequence[tuple[str, str]]
    usual_sky: str
    quests: Sequence[QuestSheet]
    rewards: RewardItems
    shop: ShopStock
    start: Start
    tuning: Tuning

    def shown(self, name: str) -> Text:
        """The name of an item, work or place in both languages, or as it was written if it is none of them."""
        return shown_from(name, self.items, self.works, self.places)

    @cached_property
    def next_skies(self) -> Mapping[str, Sequence[str]]:
        """For each sky, those that are one link away."""
        return {
            sky: tuple(other for link in self.sky_links if sky in link for other in link if other != sky)
            for sky in self.skies
        }

    @cached_property
    def sky_distances(self) -> Mapping[str, Mapping[str, int]]:
        """For each sky, how many links away each other one is."""
        steps = {sky: dict.fromkeys(others, 1) for sky, others in self.next_skies.items()}
        return {sky: distances(steps, {sky: 0}) for sky in self.skies}

    @cached_property
    def gathered_by(self) -> Mapping[str, str]:
        """For each item that is not simply foraged, the skill that gathers it."""
        return {item: skill.id for skill in self.skills.values() for item in skill.gathers}


def build_content(files: Mapping[str, Any]) -> SurvivalContent:
    """The content that plain data describes. `files` has each YAML file's contents, under its name less `.yaml`."""
    farm, weather = files["farm"], files["weather"]
    return SurvivalContent(
        places=_lookup(Place, files["places"]),
        items=_lookup(ItemSheet, files["items"]),
        recipes={recipe.id: recipe for recipe in map(Recipe.model_validate, files["recipes"])},
        works=_lookup(Work, files["works"]),
        crops=_lookup(CropSheet, farm["crops"]),
        animals=_lookup(Animal, farm["animals"]),
        topics=_lookup(Topic, farm["topics"]),
        skills=_lookup(SkillSheet, _named("skill", files["skills"])),
        effects=_lookup(Effect, files["effects"]),
        seasons=_lookup(NamedSheet, _named("season", weather["seasons"])),
        skies=_lookup(Sky, _named("sky", weather["skies"])),
        sky_links=tuple((one, other) for one, other in weather["links"]),
        usual_sky=weather["usual"],
        quests=tuple(map(QuestSheet.model_validate, files["quests"])),
        rewards=RewardItems.model_validate(files["rewards"]),
        shop=ShopStock.model_validate(files["shop"]),
        start=Start.model_validate(files["start"]),
        tuning=Tuning.model_validate(files["tuning"]),
    )


def default_files() -> dict[str, Any]:
    """A fresh copy of Greywater Isle's data, as `build_content` takes it."""
    return {name: tr.data(f"content/{name}.yaml") for name in _FILES.split()}


@cache
def default_content() -> SurvivalContent:
    """Greywater Isle, which is read when it is first asked for."""
    return build_content(default_files())


def _lookup(kind: type[T], rows: Iterable[Any]) -> Lookup[T]:
    return Lookup(map(kind.model_validate, rows))


def _named(prefix: str, rows: Iterable[dict[str, Any]]) -> list[dict[str, Any]]:
    """The rows, with the catalog's name and other spellings for each that gives none of its own."""
    return [{"name": tr.get(f"{prefix}.{row['id']}"), "aliases": also(row["id"])} | row for row in rows]
