"""A scripted survival player, who knows nothing of any setting but what its content says."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from tallytale import distances
from tallytale.worlds.survival.content import SurvivalContent
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.systems import camps, companions, family, food, items, pantry

Move = tuple[str, dict[str, Any]]

_FAR = 99
_NO_WATER_HOURS = 1.5
_SMALL_WORK_HOURS, _COLD_SEASON = 5, 0


class Plan:
    """What to eat, build and wear, for a player who lives at one place."""

    def __init__(self, content: SurvivalContent, home: str) -> None:
        self.content, self.home = content, home
        self.hours = distances({key: place.paths for key, place in content.places.items()}, {home: 0})
        supplied = [each for each in content.items.values() if self.walk(each.id) < _FAR]
        meals = {each.id: each.food for each in supplied if each.food and each.food.fullness and not each.food.raw}
        self.staple = min(meals, key=lambda key: self.walk(key) - meals[key].fullness / 20, default=None)
        self.fresh = min((key for key in meals if meals[key].vitamins >= 8), key=self.walk, default=None)
        self.drink = None if content.places[home].water else content.plain_drink.id
        small = [each for each in content.works.values() if each.hours <= _SMALL_WORK_HOURS]
        near = [each for each in small if all(self.walk(item) <= 1 for item in each.needs)]
        useful = (each for each in near if each.comfort or each.warmth or each.fire)
        self.works = sorted(useful, key=lambda each: (not each.fire, -each.warmth))
        is_cold = min(each.temperature for each in content.seasons.values()) < _COLD_SEASON
        self.clothes = [each.id for each in supplied if is_cold and each.warmth and self.walk(each.id) <= 1]

    def source(self, item: str) -> str | None:
        """The nearest place that yields an item."""
        places = (key for key, place in self.content.places.items() if item in place.yields)
        return min(places, key=self.hours.__getitem__, default=None)

    def walk(self, item: str, making: tuple[str, ...] = ()) -> int:
        """The hours from home to an item, or to the furthest of its materials if that is nearer."""
        place = self.source(item)
        return min(self.hours[place] if place else _FAR, self.walk_to_make(item, making))

    def walk_to_make(self, item: str, making: tuple[str, ...] = ()) -> int:
        if item in making or item not in self.content.supply.recipes:
            return _FAR
        return max(self.walk(each, (*making, item)) for each in self.content.recipes[item].needs)

    def is_made(self, item: str) -> bool:
        place = self.source(item)
        return self.walk_to_make(item) < (self.hours[place] if place else _FAR)

    def drawbacks(self) -> float:
        """How bad a home this is, in about the hours of walking that it costs."""
        drink = _NO_WATER_HOURS + 2 * self.walk(self.drink) if self.drink else 0
        meals = sum(self.walk(each) if each else _FAR for each in (self.staple, self.fresh))
        materials = sum(self.walk(item) for work in self.works[:1] for item in work.needs) if self.works else _FAR
        from_the_start = self.hours[self.content.start.place] / 2
        return drink + meals + materials + from_the_start - self.content.places[self.home].degrees / 4


@cache
def plan_for(content: SurvivalContent) -> Plan:
    return min((Plan(content, key) for key in content.places), key=Plan.drawbacks)


def sensible(game: Survival) -> Move:
    """Lives at the best place, sees to the most pressing need, and builds in the time that is left."""
    return next(_Player(game).wishes())


class _Player:
    def __init__(self, game: Survival) -> None:
        self.game, self.plan = game, plan_for(game.content)
        self.place, self.near = camps.here(game), items.within_reach(game)
        self.standing = camps.facilities_at(game, self.plan.home)
        self.has_fire = any(work.fire for work in self.standing)

    def wishes(self) -> Iterator[Move]:
        yield from self._needs()
        if self.place.id != self.plan.home:
            if self.game.body.temperature > 35.6 and self.game.status.load < 30:
                yield from (move for move in self._chores(spare=3) if move[0] == "gather")
            yield "travel", {"place": self.plan.home}
        yield from self._at_home()
        is_fit_to_go = self.game.body.temperature > 36 or not self.has_fire
        yield from (move for move in self._chores(spare=1) if move[0] != "travel" or is_fit_to_go)
        yield from self._family()
        if self.game.mind.boredom > 50:
            yield "explore", {}
        yield "rest", {"hours": 2}

    def _needs(self) -> Iterator[Move]:
        game, body = self.game, self.game.body
        if body.water < 55 and food.can_drink(game):
            yield "drink", {}
        if body.toilet > 65:
            yield "toilet", {}
        meals = sorted(pantry.larder(game, self.near), key=lambda each: each[2].raw)
        if body.vitamins < 50 and body.fullness < 70:
            yield from (("eat", {"item": name}) for name, _, meal in meals if meal.vitamins >= 8 and not meal.raw)
        if body.fullness < 45 and meals and (not meals[0][2].raw or body.fullness < 15):
            yield "eat", {"item": meals[0][0]}
        for sheet in game.content.items.values():
            if sheet.warmth and items.stock(game, self.near, sheet.id) and not items.stock(game, [game.gear], sheet.id):
                yield "equip", {"item": sheet.id}

    def _at_home(self) -> Iterator[Move]:
        game, hour = self.game, int(self.game.system.time[:2])
        if not camps.camp_here(game):
            yield "make_camp", {}
        if game.bag:
            yield "store", {}
        for holder in self.near:
            for name, item in holder.items():
                if item.condition < 25 and items.perishes(game, name, item):
                    yield "lose", {"item": name, "count": items.stock(game, self.near, name)}
        if self.plan.drink and game.body.water < 55:
            yield from self._get(self.plan.drink, 1)
        if hour >= 22 or hour < 4 or game.mind.sleep < 10:
            yield "sleep", {}
        if game.status.fatigue > 70:
            yield "rest", {"hours": 2}
        if game.status.cleanliness < 40 and self.place.water:
            yield "wash", {}

    def _chores(self, spare: int) -> Iterator[Move]:
        """The work to do, most pressing first. Away from home it is worth gathering `spare` times as much."""
        game, plan, mouths = self.game, self.plan, len(self.game.party)
        if not self.has_fire and pantry.days_of_food(game) > 0.3:
            yield from self._building(plan.works[:1])
        if plan.drink:
            yield from self._get(plan.drink, 2 * mouths * spare)
        if plan.fresh and game.body.vitamins < 50:
            yield from self._get(plan.fresh, spare * spare)
        # What is raw counts as food only until it has been brought home to be cooked.
        ready = sum(item.count for _, item, meal in pantry.larder(game, self.near) if not meal.raw)
        if pantry.days_of_food(game) < spare or (ready <= mouths and self.place.id == plan.home):
            for meal in filter(None, (plan.staple, plan.fresh)):
                yield from self._get(meal, self._held(meal) + 1, spare * spare * mouths)
        for name, device in game.devices.items():
            if device.condition < 40:
                yield from self._then(filter(None, [items.for_role(game, "mending")]), ("repair", {"device": name}))
        yield from self._building(plan.works)
        for garment in plan.clothes:
            if not items.stock(game, [game.gear], garment):
                yield from self._get(garment, 1)

    def _held(self, item: str) -> int:
        return items.stock(self.game, items.everywhere(self.game), item)

    def _get(self, item: str, count: int, batches: int = 1) -> Iterator[Move]:
        """The next steps towards holding that many of an item. Away from home, materials are got for `batches`."""
        if self._held(item) >= count:
            return
        if self.plan.is_made(item):
            recipe, times = self.game.content.recipes[item], 1 if self.place.id == self.plan.home else batches
            if self.has_fire or not recipe.fire:
                yield from self._then(recipe.needs, ("craft", {"item": item}), recipe.needs, times)
        elif item in self.place.yields:
            yield "gather", {"item": item}
        elif place := self.plan.source(item):
            yield "travel", {"place": place}

    def _then(self, needs: Iterable[str], move: Move, counts: Any = None, times: int = 1) -> Iterator[Move]:
        """The steps towards some materials, one of each unless there are `counts`, or with them all a move."""
        wanted = {item: times * (counts[item] if counts else 1) for item in needs}
        for item, count in wanted.items():
            yield from self._get(item, count)
        if all(self._held(item) >= count for item, count in wanted.items()):
            yield move

    def _building(self, works: list[Any]) -> Iterator[Move]:
        game = self.game
        for name, project in game.projects.items():
            if project.progress == 100:
                yield "inspect", {"project": name}
            known = ((game.content.items.called(key), each) for key, each in project.materials.items())
            left = {sheet.id: each.needed - each.used for sheet, each in known if sheet}
            yield from self._then(left, ("build", {"project": name}), left)
        if not game.projects:
            yield from (("begin", {"work": work.id}) for work in works if work not in self.standing)

    def _family(self) -> Iterator[Move]:
        game = self.game
        for name in game.companions:
            if family.can_pair(game, name):
                yield "pair", {"name": name}
            if family.can_conceive(game, name) and not game.children:
                yield "have_child", {"name": name}
            if name not in game.children and companions.friendship_level(game.companions[name]) < 3:
                yield "talk", {"name": name}
