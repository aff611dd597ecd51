"""Making things from recipes. It tires, and eases boredom."""

from typing import Annotated

from tallytale import Command, Module, Name, Pick, Refused, Text, Turn
from tallytale.worlds.survival.content.sheets import ItemSheet, Recipe
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.state.base import shift
from tallytale.worlds.survival.systems import camps, checks, clock, items
from tallytale.worlds.survival.systems.base import Deed, Who, member, tally
from tallytale.worlds.survival.words import tr

_FATIGUE, _BOREDOM = 2, 5

ARecipe = Annotated[
    ItemSheet, Pick(lambda game: [game.content.items[each] for each in game.content.recipes], tr("kinds.recipe"))
]


def obstacle(game: Survival, recipe: Recipe) -> Text | None:
    if recipe.fire and not any(work.fire for work in camps.facilities(game)):
        return tr("refused.no_fire")
    held = items.within_reach(game)
    short = [(name, count) for name, count in recipe.needs.items() if items.stock(game, held, name) < count]
    return (
        tr(
            "refused.short",
            name=game.content.items[short[0][0]].name,
            need=short[0][1],
            have=items.stock(game, held, short[0][0]),
        )
        if short
        else None
    )


def make(game: Survival, turn: Turn, recipe: Recipe, maker: Member, *, fine: bool = False) -> None:
    for name, count in recipe.needs.items():
        items.take(game, items.within_reach(game, maker), name, count)
    made = items.make(game, recipe.id, recipe.makes)
    made.quality = "R" if fine and game.content.items[recipe.id].bonus else "N"
    items.receive(game, turn, recipe.id, made, maker)
    shift(maker.status, fatigue=_FATIGUE)
    shift(maker.mind, boredom=-_BOREDOM)
    tally(turn, "craft", recipe.id)
    if maker is game:
        checks.record_work(game, turn, recipe.skill, recipe.id, is_complex=recipe.complex)


class Crafted(Command):
    """Someone made something that has a recipe. The engine takes its materials."""

    wire = Module(many=True)

    item: Name
    who: Who = None

    def apply(self, game: Survival, turn: Turn) -> None:
        if (sheet := game.content.items.called(self.item)) is None or sheet.id not in game.content.recipes:
            raise Refused(tr("refused.no_recipe", name=self.item))
        make(game, turn, game.content.recipes[sheet.id], member(game, self.who))


class Craft(Deed):
    """Make something from its recipe. A complex one takes a check, and failing it costs only the time."""

    item: ARecipe

    def do(self, game: Survival, turn: Turn) -> None:
        recipe = game.content.recipes[self.item.id]
        if reason := obstacle(game, recipe):
            raise Refused(reason)
        outcome = checks.check(game, turn, game, "agility", recipe.skill, 50) if recipe.complex else "success"
        if checks.passed(outcome):
            make(game, turn, recipe, game, fine=outcome == "critical_success")
        else:
            turn.tell(tr("story.botched"))
        clock.spend(game, turn, checks.taking(recipe.minutes, outcome), "work")


COMMANDS = (Crafted, Craft)
