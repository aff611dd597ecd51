"""Making things, from a recipe or from what the story names. It tires, and eases boredom."""

import math
from collections.abc import Mapping
from functools import partial
from typing import Annotated

from tallytale import Act, Also, Command, Json, Lacking, Module, Name, Number, Pick, Refused, Text, Turn
from tallytale.worlds.survival.content.sheets import ItemSheet, Recipe
from tallytale.worlds.survival.inventions import making, things
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.state.base import shift
from tallytale.worlds.survival.state.things import Item, Portion
from tallytale.worlds.survival.systems import (
    camps,
    carrying,
    checks,
    clock,
    finds,
    items,
    outsiders,
    persons,
    portions,
    supplies,
    whereabouts,
)
from tallytale.worlds.survival.systems.base import Deed, key_in, member, tally
from tallytale.worlds.survival.words import tr

_FATIGUE, _BOREDOM = 2, 5

ARecipe = Annotated[
    ItemSheet, Pick(lambda game: [game.content.items[each] for each in game.content.recipes], tr("kinds.recipe"))
]


def obstacle(game: Survival, recipe: Recipe) -> Text | None:
    if not making.is_sound(game, recipe):
        return tr("invented.unsound", name=recipe.name)
    if recipe.fire and not any(work.fire for work in camps.facilities(game)):
        return tr("refused.no_fire")
    for name, count in recipe.needs.items():
        if (held := items.stock(game, items.within_reach(game), name)) < count:
            return tr("refused.short", name=game.content.items[name].name, need=count, have=held)
    return None


def is_offered(game: Survival, recipe: Recipe) -> bool:
    """Whether the setting can supply what a recipe takes, or the party has come by it all the same."""
    is_invented = recipe.id not in game.content.base.recipes
    return is_invented or recipe.id in game.content.supply.recipes or items.holds_all(game, recipe.needs)


def recipe_for(game: Survival, name: str) -> Recipe | None:
    return game.content.recipes.get(sheet.id) if (sheet := game.content.items.called(name)) else None


def _goes_into(game: Survival, product: str, name: str) -> bool:
    """Whether a thing could be a product's material: by its recipe, or as the like of one when the story made do."""
    recipe, sheet = recipe_for(game, product), game.content.base.items.called(name)
    if sheet is None:
        return True
    if recipe:
        return sheet.kind in {game.content.items[each].kind for each in recipe.needs}
    return sheet.kind == "material" or (sheet.kind == "food" and portions.is_cooked(product))


def _is_a_dish(game: Survival, name: str, uses: Mapping[str, float]) -> bool:
    """Whether a thing with a word of cookery in its name is food. What is made only of stone, scrap or wood is not."""
    sheets = [game.content.base.items.called(each.partition("@")[0]) for each in uses]
    has_no_food = bool(sheets) and all(each and each.kind in ("material", "tool", "clothing") for each in sheets)
    return portions.is_cooked(name) and (portions.is_food(name) or not has_no_food)


def _days_of_a_dish(game: Survival, name: str, portion: Portion | None) -> float | None:
    """The days that a new dish lasts. None for what is no dish, or was made to keep."""
    if portion in (None, "drink") or game.content.items.called(name) or portions.is_preserved(name):
        return None
    return game.content.tuning.food.portions["meal"].keeps


def _finish(game: Survival, turn: Turn, name: str, made: Item, maker: Member, to: str | None = None) -> None:
    """Hand over what was made, once its materials are taken. With no `to`, a maker keeps a tool, even at a camp."""
    sheet = game.content.base.items.called(name)
    is_kept = sheet.kind in ("tool", "clothing") if sheet else not portions.nourishment(game, name, made)
    if to:
        finds.deliver(game, turn, name, made, to, maker)
    else:
        items.receive(game, turn, name, made, maker if is_kept else None)
    shift(maker.status, fatigue=_FATIGUE)
    shift(maker.mind, boredom=-_BOREDOM)
    recipe = recipe_for(game, name)
    tally(turn, "craft", name, made.count)
    if recipe and maker is game:
        checks.record_work(game, turn, recipe.skill, recipe.id, is_complex=recipe.complex)


class Crafted(Command):
    """Someone made or cooked something, out of what it `uses`, or else by its recipe.

    `to` is where it ends up: a person, `camp` or a place. `worn`, `food`, `kg` and `keeps` are as in `gain`.
    """

    wire = Module(many=True, demanded=("to",), unlisted=("kg", "keeps"))

    item: Name
    count: supplies.Quantity | None = None
    uses: Annotated[supplies.Uses | None, Also("materials", "from", "材料")] = None
    who: persons.Someone = None
    to: Name | None = None
    food: portions.APortion = None
    kg: Annotated[Number | None, Also("weight", "重量")] = None
    keeps: portions.Keeps = None
    worn: carrying.Worn = False

    @classmethod
    def act(cls, written: Mapping[str, Json], game: Survival, turn: Turn) -> Act:
        name = items.written(game, str(written.get("item"))[:80], turn)
        return Act(
            cls.action, name, side="" if "uses" in written else "product", made_of=partial(_goes_into, game, name)
        )

    @outsiders.too
    def apply(self, game: Survival, turn: Turn) -> None:
        name = things.meant(game, turn, self.item)
        maker, recipe = member(game, self.who), recipe_for(game, name)
        count, is_dish = self.count or self._usual_count(game, recipe), _is_a_dish(game, name, self.uses or {})
        if self.uses is None and recipe:
            self._follow(recipe, math.ceil(count / recipe.makes), game, turn)
        uses = {supplies.named(game, turn, maker, each) or each: amount for each, amount in (self.uses or {}).items()}
        supplies.spend_all(game, turn, maker, self.uses or {})
        portion = self.food or (portions.by_name(name) if is_dish else None)
        if self.uses:
            # Water and fuel go on much else, so a loss of as much again is no repeat.
            staples = (game.content.plain_drink, *[game.content.plain_material] * bool(portion))
            turn.acts[:] = [each for each in turn.acts if game.content.items.called(each.target) not in staples]
        if self.kg is None and not (portion or game.content.items.called(name)) and uses:
            things.row_for(game, turn, name, kg=things.weight_of_parts(game, name, uses, count))
        things.row_for(game, turn, name, portion, self.kg, self.keeps or _days_of_a_dish(game, name, portion))
        makers_name = (self.who.id or game.name) if self.who else None
        made = portions.keeping(game, name, portions.make(game, name, count, portion), self.keeps)
        _finish(game, turn, name, made, maker, self.to or makers_name)
        if self.worn:
            finds.dress(game, turn, self.to or makers_name or game.name, name, count)
        SurvivalScratch.of(turn).made += ((items.written(game, name, turn), math.ceil(count)),)
        if not whereabouts.is_outside(maker):
            making.learn_recipe(game, turn, name, math.ceil(count), uses)

    def _usual_count(self, game: Survival, recipe: Recipe | None) -> int:
        """How many were made if the story does not say: what the recipe gives for its chief material."""
        if recipe is None or not recipe.needs:
            return 1
        chief, needed = next(iter(recipe.needs.items()))
        if not self.uses:
            return recipe.makes
        told = key_in(self.uses, chief, game.content.items)
        return (
            max(int(recipe.makes * self.uses[told] / needed), 1) if told and game.content.items[recipe.id].food else 1
        )

    def _follow(self, recipe: Recipe, batches: int, game: Survival, turn: Turn) -> None:
        """Take a recipe's materials. If they are not to be had the story made do, and has to say with what."""
        maker = member(game, self.who)
        needs = {name: count * batches for name, count in recipe.needs.items()}
        short = [name for name in needs if items.stock(game, supplies.reach(game, turn, maker), name) < needs[name]]
        if lacks := [game.content.shown(name) for name in short if not supplies.is_wild(game, turn, maker, name)]:
            raise Lacking(tr("refused.own_materials", name=self.item, lacks=Text.join(lacks)))
        supplies.spend_all(game, turn, maker, needs)


class Craft(Deed):
    """Make something from its recipe. A complex one takes a check, and failing it costs only the time."""

    told_by = ("crafted",)

    item: ARecipe

    def do(self, game: Survival, turn: Turn) -> None:
        recipe = game.content.recipes[self.item.id]
        if reason := obstacle(game, recipe):
            raise Refused(reason)
        outcome = checks.check(game, turn, game, "agility", recipe.skill, 50) if recipe.complex else "success"
        if checks.passed(outcome):
            for name, count in recipe.needs.items():
                if count == int(count):
                    items.use(game, turn, items.within_reach(game), name, int(count))
                else:
                    supplies.spend(game, turn, game, name, count)
            made = items.make(game, recipe.id, recipe.makes)
            made.quality = "R" if outcome == "critical_success" and self.item.bonus else "N"
            _finish(game, turn, recipe.id, made, game)
        else:
            turn.tell(tr("story.botched"))
        clock.spend(game, turn, checks.taking(recipe.minutes, outcome), "work")


COMMANDS = (Crafted, Craft)
