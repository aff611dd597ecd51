"""How much of a meal a thing is. What the content lacks has a portion: the story's, or else one by its name."""

import re
from typing import Annotated

from pydantic import BeforeValidator, ValidationInfo

from tallytale import Json, fold_text
from tallytale.worlds.survival.content.sheets import Food
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.things import Item, Portion
from tallytale.worlds.survival.systems import guesses, items
from tallytale.worlds.survival.systems.base import key_in

_MOST_REMEMBERED = 200
# Fewer than this are handfuls.
_COUNTED_SINGLY = 10
_DRINK = re.compile(
    r"(?:\b(?:(?<!sea )(?<!salt )water|rainwater|tea|juice|milk|coffee)|(?<![海盐药胶墨香毒])水|[茶汁奶]|咖啡)$"
)
_MORSEL = re.compile(
    r"(?:mussel|limpet|oyster|winkle|whelk|cockle|snail|shrimp|prawn|minnow|grub|berry|berrie|(?<!coco)nut|acorn)s?$"
    rf"|(?:{guesses.SWEETS})s?$|糖[果块]$"
    r"|(?:[贝螺蚝蛎蚬蛏虾莓虫糖]|青口|藤壶|小鱼|[坚浆]果|[橡栗榛]子)$"
)
_COOKED = re.compile(
    r"\b(?:grilled|roast(?:ed)?|smoked|boiled|baked|cooked|fried|steamed)\b|[烤熏煮炖煎蒸](?!.*[架叉锅炉签器笼]$)"
)
_PRESERVED = re.compile(r"\b(?:smoked|dried|salted|cured|tin(?:ned)?|can(?:ned)?)\b|[熏腌干]|罐头")


def by_name(name: str) -> Portion:
    head = re.sub(r"\s*\(.*", "", fold_text(name))
    if _DRINK.search(head):
        return "drink"
    return "morsel" if _MORSEL.search(head) else "meal"


def is_cooked(name: str) -> bool:
    return bool(_COOKED.search(fold_text(name)))


def _flag(given: Json, info: ValidationInfo) -> Json:
    """`true` says only that a thing can be eaten, and leaves the portion to its name."""
    if given not in (True, False, "true", "false"):
        return given
    if given in (False, "false"):
        return None
    name = info.data.get("item", "")
    return "meal" if info.context and info.context.game.content.items.called(name) else by_name(name)


APortion = Annotated[Portion | None, BeforeValidator(_flag)]


def make(game: Survival, name: str, count: float, portion: Portion | None) -> Item:
    """A new stack. A food keeps the size that it first had, unless the story counts the content's own one by one."""
    sheet, sizes = game.content.items.called(name), game.system.portions
    if sheet is None and portion and not key_in(sizes, name):
        game.system.portions = dict([*sizes.items(), (name, portion)][-_MOST_REMEMBERED:])
    item = items.some_of(items.make(game, name), count)
    is_singly = sheet and sheet.food and portion == "morsel" and count >= _COUNTED_SINGLY
    return items.as_portion(item, "morsel") if is_singly else item


def as_food(game: Survival, name: str, item: Item) -> Food:
    """What one of a thing does for whoever eats it."""
    rules, sheet = game.content.tuning.food, game.content.items.called(name)
    if sheet and sheet.food and item.portion != "morsel":
        return sheet.food
    food = rules.portions[item.portion or by_name(name)]
    if sheet and sheet.food:
        return food.model_copy(update={"keeps": sheet.food.keeps, "raw": sheet.food.raw})
    if _PRESERVED.search(fold_text(name)):
        return food.model_copy(update={"keeps": max(food.keeps, rules.preserved_keeps)})
    return food


def nourishment(game: Survival, name: str, item: Item) -> Food | None:
    """As `as_food`, or None for a thing that is not known to be food or drink."""
    is_water = not game.content.items.called(name) and by_name(name) == "drink"
    return as_food(game, name, item) if is_water or items.perishes(game, name, item) else None
