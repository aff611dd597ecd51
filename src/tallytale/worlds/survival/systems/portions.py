"""How much of a meal a thing is. What the content lacks has a portion: the story's, or else one by its name."""

import re
from typing import Annotated

from pydantic import BeforeValidator, ValidationInfo

from tallytale import Also, Json, Number, fold_text
from tallytale.worlds.survival import lexicon
from tallytale.worlds.survival.content.invented import NewItem
from tallytale.worlds.survival.content.sheets import Food
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.people import WATER
from tallytale.worlds.survival.state.things import Item, Portion
from tallytale.worlds.survival.systems import guesses, items

# Fewer than this are handfuls.
_COUNTED_SINGLY = 10
_DRINK = lexicon.pattern("portions.drink")
_MORSEL = lexicon.pattern("portions.morsel")
_COOKED = lexicon.pattern("portions.cooked")
_HARDWARE = lexicon.pattern("portions.hardware")
_PRODUCE = lexicon.pattern("portions.produce")
_PROVISIONS = lexicon.pattern("portions.provisions")
_PRESERVED = lexicon.pattern("portions.preserved")
_LIQUOR = lexicon.pattern("portions.liquor")
_DISH = lexicon.pattern("portions.dish")
_NOURISHING = lexicon.pattern("portions.nourishing")
_LASTING = lexicon.pattern("portions.lasting")
_STORED = lexicon.pattern("portions.stored")
_PUT_UP = lexicon.pattern("portions.put_up")
_FROZEN = lexicon.pattern("portions.frozen")
_STORED_DAYS, _LONGEST_KEPT = 45, 10_000
_SWEET = lexicon.pattern("portions.sweet")
_SOUP = lexicon.pattern("portions.soup")
_WATER_IN_SOUP = 20
_OF_MILK = Food(fullness=10, carbs=120, nitrogen=2, vitamins=2, water=25, drink=True)
_OF_LIQUOR = Food(fullness=2, carbs=60, nitrogen=0, vitamins=0, water=5, keeps=10_000, tasty=True, drink=True)


def by_name(name: str) -> Portion:
    head = re.sub(r"\s*\(.*", "", fold_text(name))
    if _DRINK.search(head) or _LIQUOR.search(head):
        return "drink"
    return "morsel" if _MORSEL.search(head) else "meal"


def _is_hardware(name: str) -> bool:
    """Whether a name ends in a thing that nobody eats. A pot of stew ends in the stew."""
    return bool(_HARDWARE.search(guesses.heads(name)[0]))


def is_produce(name: str) -> bool:
    """Whether a name is that of something to eat or drink that a place or an animal gives."""
    folded = fold_text(name)
    if _is_hardware(name):
        return False
    return bool(_PRODUCE.search(folded)) or (by_name(name) != "meal" and not _LIQUOR.search(folded))


def is_food(name: str) -> bool:
    """Whether a name alone says that a thing is to be eaten or drunk."""
    folded = fold_text(name)
    if lexicon.pattern("portions.seed").search(folded) or _is_hardware(name):
        return False
    return by_name(name) == "drink" or any(
        _PROVISIONS.search(each) or _PRODUCE.search(each) for each in guesses.heads(name)
    )


def is_cooked(name: str) -> bool:
    return bool(_COOKED.search(fold_text(name))) and not _is_hardware(name)


def _flag(given: Json, info: ValidationInfo) -> Json:
    """`true` says only that a thing can be eaten, and leaves the portion to its name."""
    if given not in (True, False, "true", "false"):
        return given
    if given in (False, "false"):
        return None
    name = info.data.get("item", "")
    return "meal" if info.context and info.context.game.content.base.items.called(name) else by_name(name)


APortion = Annotated[Portion | None, BeforeValidator(_flag)]
Keeps = Annotated[Number | None, Also("days", "shelf_life", "保質期")]


def make(game: Survival, name: str, count: float, portion: Portion | None) -> Item:
    """A new stack. A food keeps the size that it first had, unless the story counts the content's own one by one."""
    sheet, item = game.content.items.called(name), items.some_of(items.make(game, name), count)
    if sheet is None or isinstance(sheet, NewItem):
        return items.as_portion(item, portion) if portion and not item.condition_type else item
    is_singly = sheet.food and portion == "morsel" and count >= _COUNTED_SINGLY
    return items.as_portion(item, "morsel") if is_singly else item


def keeping(game: Survival, name: str, item: Item, days: float | None) -> Item:
    """A stack with the shelf life that the story gave."""
    if days and days > 0 and (food := nourishment(game, name, item)) and food.keeps != days:
        item.keeps = min(max(days, 1), _LONGEST_KEPT)
    return item


def as_food(game: Survival, name: str, item: Item) -> Food:
    """What one of a thing does for whoever eats it. A sweet is never a meal, and a soup is a drink as well."""
    food, folded = _as_listed(game, name, item), fold_text(name)
    if game.content.base.items.called(name):
        return food
    if _SWEET.search(folded):
        return food.model_copy(
            update={"fullness": min(food.fullness, game.content.tuning.food.portions["morsel"].fullness)}
        )
    return food.model_copy(update={WATER: max(food.water, _WATER_IN_SOUP)}) if _SOUP.search(folded) else food


def _as_listed(game: Survival, name: str, item: Item) -> Food:
    food = _by_its_row(game, name, item)
    return food.model_copy(update={"keeps": item.keeps}) if item.keeps else food


def _by_its_row(game: Survival, name: str, item: Item) -> Food:
    sheet = game.content.items.called(name)
    if sheet is None or sheet.food is None:
        return usual(game, name, item.portion or by_name(name))
    if item.portion != "morsel" or isinstance(sheet, NewItem):
        return sheet.food
    morsel = game.content.tuning.food.portions["morsel"]
    return morsel.model_copy(update={"keeps": sheet.food.keeps, "raw": sheet.food.raw})


def usual(game: Survival, name: str, portion: Portion, about: str = "") -> Food:
    """What a food of that size does. It keeps unless it is known not to. Liquor is no meal and no water."""
    rules = game.content.tuning.food
    if _LIQUOR.search(fold_text(name)):
        return _OF_LIQUOR
    food = rules.portions[portion]
    if portion == "drink" and _NOURISHING.search(fold_text(name)):
        return _OF_MILK
    if _PRESERVED.search(fold_text(f"{name} {about}")) or not _goes_off(name):
        return food.model_copy(update={"keeps": max(food.keeps, rules.preserved_keeps)})
    if _STORED.search(fold_text(name)) and not (is_cooked(name) or _DISH.search(fold_text(name))):
        return food.model_copy(update={"keeps": max(food.keeps, _STORED_DAYS)})
    return food


def is_frozen(name: str) -> bool:
    return bool(_FROZEN.search(fold_text(name)))


def is_preserved(name: str) -> bool:
    """Whether a name says that a food was made to last."""
    folded = fold_text(name)
    return bool(_PRESERVED.search(folded) or _LASTING.search(folded) or _PUT_UP.search(folded))


def _goes_off(name: str) -> bool:
    """Whether a name is that of a cooked dish or of fresh produce."""
    folded = fold_text(name)
    return is_cooked(name) or bool(_DISH.search(folded)) or (is_produce(name) and not _LASTING.search(folded))


def nourishment(game: Survival, name: str, item: Item) -> Food | None:
    """As `as_food`, or None for a thing that is not known to be food or drink."""
    is_water = not game.content.items.called(name) and by_name(name) == "drink"
    return as_food(game, name, item) if is_water or items.perishes(game, name, item) else None
