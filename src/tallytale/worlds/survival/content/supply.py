"""What a setting can supply without end, and so which recipes, works and quests are worth offering."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tallytale.worlds.survival.content import SurvivalContent
    from tallytale.worlds.survival.content.plot import GoalSheet, QuestSheet


class Supply:
    """The ids of all that can be had from the places, and from what that makes. The shop and rewards do not count."""

    def __init__(self, content: SurvivalContent) -> None:
        self._content = content
        self.gathered = {item for place in content.places.values() for item in place.yields}
        self.items = self.gathered | {item.id for item in content.items.values() if item.common}
        self.items |= {each.product for each in content.animals.values() if each.place and each.product}
        self.works: set[str] = set()
        self.recipes: set[str] = set()
        self.crops: set[str] = set()
        while self._grows():
            pass
        self.quests = [each for each in content.quests if self._can_finish(each)]

    def _grows(self) -> bool:
        """Add whatever the things so far make, and say whether that was anything."""
        content, before = self._content, (len(self.items), len(self.works))
        self.works = {key for key, work in content.works.items() if work.needs.keys() <= self.items}
        has_fire = any(content.works[key].fire for key in self.works)
        self.recipes = {
            key for key, each in content.recipes.items() if each.needs.keys() <= self.items and has_fire >= each.fire
        }
        self.crops = {
            key for key, crop in content.crops.items() if crop.seed in self.items and crop.under in {None, *self.works}
        }
        self.items |= self.recipes | {key for key in self.crops if content.crops[key].cycle >= 0}
        self.items |= {item for key in self.works for item in content.works[key].gives}
        return before != (len(self.items), len(self.works))

    def _can_finish(self, quest: QuestSheet) -> bool:
        return all(map(self._can_do, (*quest.goals, *quest.advanced)))

    def _can_do(self, goal: GoalSheet) -> bool:
        if (things := self._things_to(goal.do)) is None:
            return True
        return goal.thing in things if goal.thing else bool(things)

    def _things_to(self, deed: str) -> Collection[str] | None:
        """What a deed can be done to, or None if it takes nothing."""
        content = self._content
        match deed:
            case "gather":
                return self.gathered
            case "craft":
                return self.recipes
            case "build":
                return self.works
            case "visit" | "explore":
                return content.places
            case "eat":
                return [
                    key for key in self.items if (item := content.items.get(key)) and item.food and not item.food.drink
                ]
            case "plant":
                return self.crops
            case "harvest":
                herds = (key for key, each in content.animals.items() if each.place and each.product)
                return [*(key for key in self.crops if content.crops[key].cycle >= 0), *herds]
            case "research":
                return [key for key, topic in content.topics.items() if topic.uses is None or topic.uses in self.items]
            case "wash":
                return [key for key, place in content.places.items() if place.water]
        return None
