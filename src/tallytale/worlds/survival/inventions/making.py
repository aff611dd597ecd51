"""Recipes and works that the story invents."""

import math
from collections import Counter
from collections.abc import Mapping
from typing import Any

from tallytale import Text, Turn
from tallytale.content import Listed
from tallytale.worlds.survival.content.invented import NewItem, NewWork
from tallytale.worlds.survival.content.sheets import Recipe, Work
from tallytale.worlds.survival.inventions import things
from tallytale.worlds.survival.inventions.base import Kind, counted, summary
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.systems import camps, portions
from tallytale.worlds.survival.words import tr

ITEM_COST, WORK_COST = 1, 4
"""How many of the setting's plain material a button takes for a thing, if nobody has said what it is made of."""
MOST_COMFORT, MOST_WARMTH = 20, 7
FEWEST_MINUTES = 15
COOKING_GAIN = 1.6
"""How much more filling than the setting's own foods a dish of them may be."""

_MOST_MATERIALS, _MOST_OF_ONE, _MOST_MADE = 6, 100, 20
_GEAR_IS_WORTH, _MOST_NEEDS = 3, 12
_EASE_A_MATERIAL, _MATERIALS_A_YIELD = 7, 4


def _filling(game: Survival, key: str) -> float:
    food = game.content.items[key].food
    return food.fullness + food.water if food else 0


def most_made(game: Survival, recipe: Recipe) -> int:
    """How many an invented recipe may make: no more things than it takes, and no food out of nothing."""
    count, own = sum(map(math.ceil, recipe.needs.values())), game.content.base.items
    if not (each := _filling(game, recipe.id)):
        return count
    held = sum(n * _filling(game, key) * (COOKING_GAIN if key in own else 1) for key, n in recipe.needs.items())
    return min(count, int(held / each + 1e-9))


def is_sound(game: Survival, recipe: Recipe) -> bool:
    """Whether a recipe is within its budget, as its product and materials now are."""
    return recipe.id in game.content.base.recipes or recipe.makes <= most_made(game, recipe)


class Recipes(Kind[Recipe]):
    table, noun, cap = "recipes", tr("kinds.recipe"), 12

    def bounded(self, row: Recipe, game: Survival) -> Recipe:
        needs = {key: count for key, count in row.needs.items() if key != row.id and key in game.content.items}
        row = row.model_copy(update={"needs": needs or {game.content.plain_material.id: ITEM_COST}})
        makes = min(row.makes, max(most_made(game, row), 1))
        return row.model_copy(update={"makes": makes, "minutes": max(row.minutes, FEWEST_MINUTES)})

    def line(self, row: Recipe, view: Survival) -> Text:
        return tr("invented.recipe", materials=counted(view, row.needs), count=row.makes)


def _least_materials(ease: int, yields: int) -> int:
    return max(math.ceil(ease / _EASE_A_MATERIAL) + _MATERIALS_A_YIELD * yields, 1)


def needs_of(game: Survival, work: Work) -> Mapping[str, int]:
    """What a button takes for a work, which is plain material if the story has not said."""
    if work.needs or not isinstance(work, NewWork):
        return work.needs
    return {
        game.content.plain_material.id: max(_least_materials(work.comfort + work.warmth, len(work.gives)), WORK_COST)
    }


class Works(Kind[NewWork]):
    table, noun, cap = "works", tr("kinds.structure"), 16

    def bounded(self, row: NewWork, game: Survival) -> NewWork:
        gives = {
            key: min(count, 1 + (key == game.content.plain_drink.id))
            for key, count in row.gives.items()
            if things.can_be_produced(game, key)
        }
        comfort, warmth = min(row.comfort, MOST_COMFORT), min(row.warmth, MOST_WARMTH)
        if camps.is_not_for_people(game, row.name.en):
            comfort = warmth = 0
        least = _least_materials(comfort + warmth, len(gives)) if row.needs else 0
        needs, plain = dict(row.needs), game.content.plain_material.id
        gear = [key for key in needs if (sheet := game.content.items.get(key)) and sheet.kind in ("tool", "clothing")]
        if (short := least - sum(count * (_GEAR_IS_WORTH if key in gear else 1) for key, count in needs.items())) > 0:
            first = next((key for key in needs if key not in gear), plain)
            needs[first] = needs.get(first, 0) + short
        allowed = {"gives": gives, "comfort": comfort, "warmth": warmth, "needs": needs, "shortens": None, "cues": ()}
        return row.model_copy(update=allowed)

    def is_news(self, row: NewWork) -> bool:
        """A structure has its line when it is begun or built. Until then it is only an idea, such as a quest's."""
        return False

    def line(self, row: NewWork, view: Survival) -> Text:
        return summary(
            row.about,
            tr("invented.roof") if row.roof else None,
            tr("invented.fire") if row.fire else None,
            tr("invented.daily", things=counted(view, row.gives)) if row.gives else None,
        )

    def in_use(self, game: Survival) -> set[str]:
        goals = (goal.thing for quest in game.quests.values() for goal in quest.requirements.values())
        return self.ids(game, (*(camps.plain_work(name) for name in game.devices), *game.projects, *goals))

    def without(self, row: NewWork, gone: Listed, game: Survival) -> NewWork | None:
        if gone.id in row.gives:
            return None
        needs = Counter(row.needs)
        needs += Counter({game.content.plain_material.id: needs.pop(gone.id, 0)})
        return row.model_copy(update={"needs": {key: min(count, _MOST_OF_ONE) for key, count in needs.items()}})


RECIPES, WORKS = Recipes(), Works()


def materials(game: Survival, turn: Turn, uses: Mapping[str, float]) -> dict[str, int]:
    """Whole counts of what the story used, by id."""
    found: Counter[str] = Counter()
    for name, count in list(uses.items())[:_MOST_MATERIALS]:
        if count and (sheet := things.row_for(game, turn, name)):
            found[sheet.id] += math.ceil(count)
    return {key: min(count, _MOST_OF_ONE) for key, count in found.items() if key in game.content.items}


def learn_recipe(game: Survival, turn: Turn, name: str, count: int, uses: Mapping[str, float]) -> None:
    """Keep just what an invented thing was first told to be made of. What the shop or a quest gave cannot be copied."""
    sheet = game.content.items.called(name)
    if not isinstance(sheet, NewItem) or sheet.grade or sheet.id in game.content.recipes:
        return
    is_whole = all(each == int(each) for each in uses.values())
    batches = math.gcd(count, *map(int, uses.values())) if is_whole else 1
    needs: dict[str, float] = {}
    for key, amount in uses.items():
        if amount and (row := things.row_for(game, turn, key)) and row.id != sheet.id:
            needs[row.id] = int(amount) // batches if is_whole else amount
    fits = needs and len(needs) <= _MOST_NEEDS and max(needs.values()) <= _MOST_OF_ONE
    if not fits or not {sheet.id, *needs} <= game.content.items.keys():
        return
    needs = {key: int(amount) if amount == int(amount) else amount for key, amount in needs.items()}
    is_dish = bool(sheet.food) and "cooking" in game.content.skills
    fields: dict[str, Any] = {"skill": "cooking" if is_dish else "crafting", "fire": portions.is_cooked(name)}
    wanted = Recipe.model_construct(id=sheet.id, needs=needs)
    if makes := min(count // batches, _MOST_MADE, most_made(game, wanted)):
        fields |= {"needs": wanted.needs, "makes": makes, "minutes": 30 if is_dish else 60}
        RECIPES.add(game, turn, sheet.name.to(turn.lang), fields, key=sheet.id)


def usual_work(game: Survival, name: str, like: Work | None = None) -> dict[str, Any]:
    """The fields of a work of which only the name is known: the job of one that it resembles, and no materials."""
    fields: dict[str, Any] = {"hours": 2}
    if like := like or camps.kind_of(game, name):
        fields.update({key: value for key, value in like if value is True}, gives=like.gives, like=like.id)
        fields.update(comfort=min(like.comfort, MOST_COMFORT), warmth=min(like.warmth, MOST_WARMTH))
    return fields


def notice(game: Survival, turn: Turn) -> None:
    """Keep what stands as works that can be built again. A plain fire is no new work."""
    scratch, costs = SurvivalScratch.of(turn), {}
    for key, device in scratch.finished:
        paid: Counter[str] = Counter()
        for _, material, count in (each for each in scratch.costs if each[0] == key):
            paid[material] += count
        costs[device] = +paid
    for key in game.devices:
        name, like = camps.plain_work(key), camps.kind_of(game, key)
        if row := WORKS.own(game, name):
            if costs.get(key) and not row.needs:
                WORKS.change(game, turn, row, {"needs": materials(game, turn, costs[key]) or row.needs})
        elif not (
            game.content.works.called(key)
            or game.content.works.called(name)
            or (like and like.fire)
            or game.content.base.items.called(name)
        ) and (key not in turn.began.devices or len(WORKS.invented(game)) < WORKS.cap):
            fields, needs = usual_work(game, name), materials(game, turn, costs.get(key, {}))
            WORKS.add(game, turn, name, fields | ({"needs": needs} if needs else {}))


def describe_device(game: Survival, turn: Turn, key: str, function: str) -> None:
    """Say what a device now is and does, in its invention's row too."""
    game.devices[key].function = function
    if row := WORKS.own(game, key):
        WORKS.change(game, turn, row, {"about": function})


def keep_as_work(game: Survival, turn: Turn, name: str) -> None:
    """Leave a thing that came as an item, and now stands, only its row as a work. That takes over its recipe."""
    work, recipe, item = WORKS.own(game, name), RECIPES.own(game, name), things.THINGS.own(game, name)
    if not (work and item):
        return
    needs = work.needs or (recipe.needs if recipe else {})
    about = work.about if work.about.en else item.about
    WORKS.change(game, turn, work, {"needs": dict(needs), "about": about.to(turn.lang)})
    if recipe:
        RECIPES.forget(game, turn, recipe.id)
    things.THINGS.forget(game, turn, item.id)
