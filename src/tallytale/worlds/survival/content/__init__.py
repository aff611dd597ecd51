"""A save's content: its places, items, weather and numbers, as one value that rules read from `game.content`."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from tallytale import Text, distances
from tallytale.content import GrowingContent
from tallytale.worlds.survival.content.invented import Character, NewAnimal, NewItem, NewPlace, NewSkill, NewWork
from tallytale.worlds.survival.content.layout import Position, laid_out
from tallytale.worlds.survival.content.lookup import Lookup, shown_from
from tallytale.worlds.survival.content.plot import Encounter, QuestSheet, RewardItems, ShopStock
from tallytale.worlds.survival.content.sheets import (
    Animal,
    CropSheet,
    Effect,
    ItemSheet,
    Place,
    Recipe,
    Role,
    Season,
    SkillSheet,
    Sky,
    Topic,
    Work,
)
from tallytale.worlds.survival.content.start import Start
from tallytale.worlds.survival.content.supply import Supply
from tallytale.worlds.survival.content.tuning import Tuning


@dataclass(frozen=True, eq=False, repr=False)
class SurvivalContent(GrowingContent):
    """Everything that the rules look up. `dataclasses.replace` gives a variant, which derives its own properties."""

    row_types = {
        "places": NewPlace,
        "items": NewItem,
        "recipes": Recipe,
        "works": NewWork,
        "crops": CropSheet,
        "animals": NewAnimal,
        "skills": NewSkill,
        "people": Character,
    }

    places: Lookup[Place]
    items: Lookup[ItemSheet]
    recipes: Lookup[Recipe]
    works: Lookup[Work]
    crops: Lookup[CropSheet]
    animals: Lookup[Animal]
    topics: Lookup[Topic]
    skills: Lookup[SkillSheet]
    effects: Lookup[Effect]
    seasons: Lookup[Season]
    skies: Lookup[Sky]
    quests: Sequence[QuestSheet]
    encounters: Sequence[Encounter]
    rewards: RewardItems
    shop: ShopStock
    start: Start
    tuning: Tuning
    people: Lookup[Character] = field(default_factory=lambda: Lookup(()))
    """Only the story adds to these."""

    def indexed(self, rows: Iterable[Any]) -> Lookup[Any]:
        return Lookup(rows)

    def shown(self, name: str) -> Text:
        """The name of an item, work or place in both languages, or as it was written if it is none of them."""
        return shown_from(name, self.items, self.works, self.places)

    def serving_as(self, role: Role) -> list[ItemSheet]:
        """The items that have a role."""
        return [item for item in self.base.items.values() if role in item.roles]

    def on_sale(self, kind: str) -> list[ItemSheet]:
        """The setting's items of a kind that the shop may sell."""
        return [item for item in self.base.items.values() if item.kind == kind and "token" not in item.roles]

    @cached_property
    def plain_drink(self) -> ItemSheet:
        """What is carried away from a source."""
        return self.serving_as("source")[0]

    @cached_property
    def plain_material(self) -> ItemSheet:
        """What a thing is made of when the story does not say: if possible, what the setting mends with."""
        had = self.base.supply.items
        return min(self.on_sale("material"), key=lambda item: (item.id not in had, "mending" not in item.roles))

    @cached_property
    def first_season(self) -> Season:
        return self.seasons[self.start.season or next(iter(self.seasons))]

    @cached_property
    def first_sky(self) -> Sky:
        return self.skies[self.start.sky or next(iter(self.skies))]

    @cached_property
    def usual_sky(self) -> Sky:
        return next((sky for sky in self.skies.values() if sky.usual), self.first_sky)

    @cached_property
    def next_skies(self) -> Mapping[str, Sequence[str]]:
        """For each sky, those that are one link away."""
        return {
            key: tuple(dict.fromkeys((*sky.follows, *(each.id for each in self.skies.values() if key in each.follows))))
            for key, sky in self.skies.items()
        }

    @cached_property
    def sky_distances(self) -> Mapping[str, Mapping[str, int]]:
        """For each sky, how many links away each other one is."""
        steps = {sky: dict.fromkeys(others, 1) for sky, others in self.next_skies.items()}
        return {sky: distances(steps, {sky: 0}) for sky in self.skies}

    @cached_property
    def positions(self) -> Mapping[str, Position]:
        """Where each place is on the map. An invented one has its own position, and moves no other."""
        if self.base is self:
            return laid_out(self.places, self.start.place)
        return {key: place.at or self.base.positions[key] for key, place in self.places.items()}

    @cached_property
    def supply(self) -> Supply:
        return Supply(self)
