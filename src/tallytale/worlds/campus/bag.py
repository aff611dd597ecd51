"""The rules of the bag and the wardrobe, which the buttons and the story share."""

import re
from collections.abc import Mapping

from tallytale import GET, LOSE, Refused, Text, Thing, Turn, find, fold_text, mentioned, resolve
from tallytale.worlds.campus import health, picks
from tallytale.worlds.campus.content.fields import HEALTH
from tallytale.worlds.campus.content.money import times
from tallytale.worlds.campus.content.rows import Category, Item
from tallytale.worlds.campus.inventions.goods import GOODS
from tallytale.worlds.campus.state import Campus, Stack, made_id
from tallytale.worlds.campus.words import tr

MONEY = ("player", "money")
MOST_STACKS, _MOST_DESCRIBED = 300, 3
# Three thirds, written as 0.33, are a whole.
CRUMBS = 0.02
OTHER_SLOTS = ("other", "other 2", "other 3", "other 4")
"""The slots of what is worn and is no clothing, or goes over the rest."""
_OVERGARMENT = re.compile(r"\b(?:rain ?coat|poncho|apron|lab coat|cape|cloak)\b|雨[衣披]|围裙|白大褂|斗篷|披风", re.I)


def shop_item_like(game: Campus, name: str) -> Item | None:
    """The shop's thing that answers to a name, if only one does."""
    try:
        return find(name, game.content.base.items.values())
    except Refused:
        return None


def shop_item(game: Campus, name: str) -> Item | None:
    """The shop's thing with this full name. An alias will not do: a scarf need not be the shop's red one."""
    item = shop_item_like(game, name)
    return item if item and find(name, [Thing("", item.name)]) else None


def usual_name(game: Campus, turn: Turn, name: str) -> str:
    """One name for all the ways of writing a thing, by which two reports of an act are seen to be one."""
    known = shop_item_like(game, name)
    return known.name.to(turn.lang) if known else name


def name_meant(game: Campus, turn: Turn, name: str, description: str, paid: float = 0, count: int = 1) -> str:
    """The name under which the story's thing is kept. `paid` is what `count` of them cost, if anything.

    An alias means the shop's thing if the story says no more of it, and it cost the shop's price or is used up.
    """
    alike, own = shop_item_like(game, name), GOODS.named(game, name)
    if alike is None or description or (own and own.worth):
        return name
    is_the_same = paid == times(game.content.price(alike), count) if paid else bool(game.content.effects(alike))
    return alike.name.to(turn.lang) if is_the_same else name


def held(game: Campus, name: str) -> str:
    """The key of the thing in the bag that a name means. Raises `Lacking`."""
    return resolve(name, picks.bag(game), tr("kinds.owned")).key


def give(game: Campus, turn: Turn, name: str, count: int, category: str = "", description: str = "") -> str:
    """Put something in the bag, and return its key. The same name stacks, and a shop's thing keeps its category."""
    known, inventory = shop_item(game, name), game.player.inventory
    turn.did(GET, usual_name(game, turn, name), count)
    own = None if known else GOODS.named(game, name)
    name = own.id if own else name
    stacks = [key for key, stack in inventory.items() if known and stack.id == known.id]
    stacks += [key for key in inventory if find(name, [Thing(key, Text.of(key))])]
    if stacks:
        stack = inventory[stacks[0]]
        stack.count += count
        if description not in stack.description:
            # Things under one name may differ, as photographs do.
            earlier = [] if effects_of(game, stacks[0]) else stack.description.split(" / ")[1 - _MOST_DESCRIBED :]
            stack.description = " / ".join(filter(None, (*earlier, description)))
        return stacks[0]
    if len(inventory) >= MOST_STACKS:
        raise Refused(tr("refused.bag_full", limit=MOST_STACKS))
    if not known and (before := game.elsewhere.get(name)):
        category, description = before.category, description or before.description
    if own:
        GOODS.touch(game, turn, own.id)
        category, description = category or own.category, description or own.about.to(turn.lang)
    kind = game.content.categories[known.category] if known else kind_of(game, turn, name, category)
    if known and category and find(category, game.content.categories.values()) is not kind:
        turn.repair(tr("notes.own_category", name=known.name, used=kind.name))
    key, id_ = (known.name.to(turn.lang), known.id) if known else (name, made_id("item", name))
    inventory[key] = Stack(id=id_, count=count, category=kind.name.to(turn.lang), description=description)
    return key


def kind_of(game: Campus, turn: Turn, name: str, category: str) -> Category:
    """The category of something that the story invented: the one given, or the nearest to its name."""
    categories = game.content.categories
    if category and (given := find(category, categories.values())):
        # Flour is food to a writer, and is no meal.
        inedible = (each for each in categories.values() if given.effects and not (each.effects or each.worn))
        return next((each for each in inedible if fold_text(name) in each.endings), given)
    items = [*filter(None, [GOODS.named(game, name)]), *mentioned(game.content.base.items.values(), name)]
    alike = [categories[item.category] for item in items]
    alike += [each for each in categories.values() if any(_ends_with(name, word) for word in each.endings)]
    kind = next(iter([*alike, *(each for each in mentioned(categories.values(), name) if each.worn)]), None)
    kind = kind or game.content.catch_all()
    if category:
        turn.note(tr("notes.unknown_category", category=category, used=kind.name))
    return kind


def _ends_with(name: str, word: str) -> bool:
    """In Latin letters it must be a whole word, or its plural."""
    ending = re.escape(fold_text(word))
    return bool(re.search(rf"\b{ending}s?$" if word.isascii() else f"{ending}$", fold_text(name)))


def take(game: Campus, turn: Turn, key: str, count: int) -> None:
    stack = game.player.inventory[key]
    if count:
        turn.did(LOSE, usual_name(game, turn, key), count)
    game.things.pop(key, None)
    game.player.away[key] = stack.model_copy(update={"count": 1, "used": 0})
    stack.count -= count  # below zero is an overdraft
    if stack.count == 0:
        del game.player.inventory[key]
        take_off(game, key)


def use_up(game: Campus, turn: Turn, key: str, amount: float) -> None:
    """Take an amount that need not be whole. A whole one is the opened one, if there is such."""
    stack = game.player.inventory[key]
    whole, part = divmod(round(stack.used * bool(amount % 1) + amount + CRUMBS, 2), 1)
    stack.used = max(round(part - CRUMBS, 2), 0)
    if whole:
        take(game, turn, key, int(whole))


def how_much(stack: Stack) -> Text:
    """How many there are of a thing, and how much is left of one that is opened."""
    if not stack.used:
        return Text.of(f"×{stack.count}")
    key = "receipt.part_left" if stack.count == 1 else "receipt.one_opened"
    return tr(key, count=stack.count, percent=round(100 * (1 - stack.used)))


def enjoy(game: Campus, effects: Mapping[str, int], count: int = 1) -> None:
    """Add what eating or using something does. Health and attributes simply stop at their bounds."""
    player = game.player
    for stat, amount in effects.items():
        if stat == HEALTH:
            health.heal(game, amount * count, game.time)
        else:
            player.attributes[stat] = min(max(player.attributes.get(stat, 0) + amount * count, 0), 100)


def slots(kind: Category) -> list[str]:
    return [kind.id, *(f"{kind.id} {number}" for number in range(2, kind.at_once + 1))]


def put_on(game: Campus, key: str) -> None:
    """Wear something, in a free slot of its kind or else in place of what is in the first."""
    equipment, kind = game.player.equipment, category_of(game, game.player.inventory[key])
    own = slots(kind) if kind.worn else OTHER_SLOTS
    if key in equipment.values():
        return
    slot = next((slot for slot in own if slot not in equipment), own[0])
    spare = next((slot for slot in OTHER_SLOTS if slot not in equipment), None)
    if spare and slot in equipment and goes_over(key) != goes_over(equipment[slot]):
        equipment[slot], equipment[spare] = sorted((key, equipment[slot]), key=goes_over)
    else:
        equipment[slot] = key


def goes_over(name: str) -> bool:
    """Whether a garment is worn on top of others of its kind."""
    return bool(_OVERGARMENT.search(name))


def take_off(game: Campus, key: str) -> None:
    game.player.equipment = {slot: worn for slot, worn in game.player.equipment.items() if worn != key}


def category_of(game: Campus, stack: Stack) -> Category:
    categories, item = game.content.categories, game.content.base.items.get(stack.id)
    if item:
        return categories[item.category]
    return find(stack.category, categories.values()) or game.content.catch_all()


def style(game: Campus) -> int:
    """The style of what the player wears. Clothes that the story invented count at least one each."""
    clothes = [key for slot, key in game.player.equipment.items() if slot not in OTHER_SLOTS]
    worn = [game.thing(key) for key in clothes if key in game.player.inventory]
    plain = [item for item in worn if item is None or not (item.style or item.id in game.content.base.items)]
    return sum(item.style for item in worn if item) + len(plain)


def tidy_bag(game: Campus) -> None:
    player = game.player
    player.inventory = {name: stack for name, stack in player.inventory.items() if stack.count}
    player.equipment = {slot: key for slot, key in player.equipment.items() if key in player.inventory}


def effects_of(game: Campus, key: str) -> Mapping[str, int]:
    """What using a thing in the bag adds to the player's numbers. With no row, it does what its category does."""
    item, kind = game.thing(key), category_of(game, game.player.inventory[key])
    return game.content.effects(item) if item and (item.effects or item.category == kind.id) else kind.effects
