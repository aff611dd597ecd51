"""Items, and who holds them. Only `give` and `take` change how many there are."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Annotated

from pydantic import Field

from tallytale import (
    GET,
    LOSE,
    Overdraft,
    Pick,
    Sheet,
    Turn,
    fold_text,
)
from tallytale.worlds.survival import lexicon
from tallytale.worlds.survival.content.invented import NewItem
from tallytale.worlds.survival.content.sheets import Role
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.state.base import shift
from tallytale.worlds.survival.state.things import GRADES, Holder, Item, Portion
from tallytale.worlds.survival.systems import camps, guesses, item_bonus, whereabouts
from tallytale.worlds.survival.systems.base import (
    Entry,
    entries,
    key_in,
    name_of,
    people,
)
from tallytale.worlds.survival.vocabulary import KINDS
from tallytale.worlds.survival.words import tr, word

FRESHNESS, DURABILITY = "新鮮度", "耐久度"
MOST_INVENTED_WARMTH = 15
"""The degrees that all the invented things which one wears come to."""

_PERISHES = lexicon.pattern("items.perishes")
_LONGEST_WORDS = 400
_BASE_LOAD, _LOAD_A_LEVEL = 20, 0.5


def make(game: Survival, name: str, count: int = 1) -> Item:
    sheet = game.content.items.called(name)
    if sheet is None:
        return Item(count=count, weight=guesses.weight(game, name))
    kind = DURABILITY if sheet.kind in ("tool", "clothing") else ""
    item = Item(count=count, weight=sheet.weight, condition_type=FRESHNESS if sheet.food else kind)
    if isinstance(sheet, NewItem):
        sizes = game.content.tuning.food.portions.items()
        item.portion = next((size for size, each in sizes if sheet.food and sheet.food.fullness == each.fullness), None)
        item.slot, item.quality = sheet.slot, sheet.grade or "N"
    return item


def as_portion(item: Item, portion: Portion) -> Item:
    """The item as a food of that size."""
    weight = max(round(item.weight / 10, 2), 0.01) if portion == "morsel" else item.weight
    return item.model_copy(update={"condition_type": FRESHNESS, "portion": portion, "weight": weight})


def some_of(item: Item, amount: float) -> Item:
    """A stack of that much of a thing. If the amount is not whole, one of the stack is partly used."""
    count = math.ceil(amount)
    return item.model_copy(update={"count": count, "used": min(round(count - amount, 2), 0.99)})


def own_name(game: Survival, item: Item) -> str:
    """The name that the shop sold a thing under, or "" if it was not bought."""
    name = item.description.partition(" · ")[0]
    return name if name and any(name in past for past in game.system.shop_history.values()) else ""


def written(game: Survival, name: str, turn: Turn) -> str:
    """The key for a new stack: the content's name in the save's language, or else as the story has it."""
    return game.content.items.shown(name).to(turn.lang)


def perishes(game: Survival, name: str, item: Item) -> bool:
    sheet = game.content.items.called(name)
    if sheet and (sheet.food or not isinstance(sheet, NewItem)):
        return bool(sheet.food)
    return bool(_PERISHES.search(fold_text(item.condition_type)))


def bonuses(game: Survival, name: str, item: Item) -> dict[str, int]:
    """What an item adds to checks of each skill or attribute: more for its quality, and nothing once worn out."""
    sheet, factor = game.content.items.called(name), game.content.tuning.checks.quality[item.quality]
    if isinstance(sheet, NewItem):
        # Its budget has allowed for its quality, and a stack's own bonus stands in place of it.
        return (item_bonus.by_field(game, name, item) or dict(sheet.bonus)) if item.condition else {}
    added = Counter({field: round(amount * factor) for field, amount in sheet.bonus.items()} if sheet else {})
    added.update(item_bonus.by_field(game, name, item))
    return dict(added) if item.condition else {}


def give(game: Survival, holder: Holder, name: str, item: Item) -> None:
    """Put an item in a holder. The same name stacks, with the average condition and the better quality."""
    if (key := key_in(holder, name, game.content.items)) is None:
        holder[name] = item
    elif total := holder[key].count + item.count:
        held = holder[key]
        held.condition = round((held.condition * held.count + item.condition * item.count) / total, 2)
        held.count, held.quality = total, max(held.quality, item.quality, key=GRADES.index)
        held.bonus, held.keeps = held.bonus or item.bonus, max(held.keeps, item.keeps)
        if item.description not in held.description:
            held.description = "; ".join(filter(None, (held.description, item.description)))[:_LONGEST_WORDS]
        # Two halves make a whole.
        emptied, held.used = divmod(round(held.used + item.used, 2), 1)
        held.count, held.used = held.count - int(emptied), round(held.used, 2)


def shelf(game: Survival, camp: str, name: str, item: Item, turn: Turn) -> Holder:
    """Where a camp keeps a thing: with its like, or else under its kind."""
    stores = game.camps[camp]
    if found := next((holder for holder in stores.values() if key_in(holder, name, game.content.items)), None):
        return found
    if sheet := game.content.items.called(name):
        kind = KINDS[sheet.kind]
    else:
        kind = KINDS["food" if perishes(game, name, item) else "material"]
    return stores.setdefault(key_in(stores, kind.id, KINDS) or kind.name.to(turn.lang), {})


def receive(
    game: Survival, turn: Turn, name: str, item: Item | int, holder: Member | None = None, camp: str | None = None
) -> None:
    """Give a new item to its `holder` or `camp`. With neither it goes to any stores here, and else to the player."""
    name, item = written(game, name, turn), make(game, name, item) if isinstance(item, int) else item
    camp = None if holder else camp or camps.camp_here(game)
    turn.did(GET, name, item.count)
    if not stock(game, everywhere(game), name):
        SurvivalScratch.of(turn).fresh += (name,)
    SurvivalScratch.of(turn).gained += ((name_of(game, holder or game), camp, name, item.count),)
    give(game, shelf(game, camp, name, item, turn) if camp else (holder or game).bag, name, item)


def stores(game: Survival, camp: str | None) -> list[Holder]:
    return list(game.camps[camp].values()) if camp else []


def within_reach(game: Survival, person: Member | None = None) -> list[Holder]:
    """A member's bag, by default the player's, then the stores at their place, and then their company's bags."""
    others = (each.bag for each in whereabouts.company(game, person))
    return [(person or game).bag, *stores(game, camps.camp_here(game, person)), *others]


def everywhere(game: Survival) -> list[Holder]:
    return [*(person.bag for person in game.party), *(each for camp in game.camps.values() for each in camp.values())]


def for_role(game: Survival, role: Role) -> str | None:
    """The item that a deed uses: one that is within reach, or else one that can be had. With none, it uses nothing."""
    serving = [each.id for each in game.content.serving_as(role)]
    held = (each for each in serving if stock(game, within_reach(game), each))
    return next(held, None) or next((each for each in serving if each in game.content.base.supply.items), None)


def holds_all(game: Survival, names: Iterable[str]) -> bool:
    """Whether some of each thing is within reach."""
    near = within_reach(game)
    return all(stock(game, near, name) for name in names)


def stock(game: Survival, holders: Iterable[Holder], name: str) -> int:
    return sum(holder[key].count for holder in holders if (key := key_in(holder, name, game.content.items)))


def amount(game: Survival, holders: Iterable[Holder], name: str) -> float:
    """As `stock`, less what is gone of those that have been begun."""
    stacks = (holder[key] for holder in holders if (key := key_in(holder, name, game.content.items)))
    return round(sum(each.count - each.used for each in stacks), 2)


def part_with(game: Survival, owner: str, thing: str, count: float) -> None:
    """Take an amount of a thing off an outsider's sheet, as far as that has it."""
    sheet = game.trackers.people.get(owner) or Sheet()
    if key := key_in(sheet.holds, thing, game.content.items):
        rest = max(round(sheet.holds[key] - sheet.used.pop(key, 0) - count, 2), 0)
        sheet.holds[key] = math.ceil(rest)
        sheet.used |= {key: round(-rest % 1, 2)} if rest % 1 else {}
        sheet.holds = {name: left for name, left in sheet.holds.items() if left > 0}
        sheet.worn = [name for name in sheet.worn if name in sheet.holds]


def take(game: Survival, holders: Sequence[Holder], name: str, count: int) -> Item:
    """Take a count of an item from each holder in turn. Raises `Overdraft`, having taken nothing."""
    if (held := stock(game, holders, name)) < count:
        raise Overdraft(tr("refused.short", name=game.content.shown(name), need=count, have=held))
    taken: Holder = {}
    for holder in holders:
        if count and (key := key_in(holder, name, game.content.items)):
            some = min(count, holder[key].count)
            # The one that has been begun is the last to go.
            used = holder[key].used if some == holder[key].count else 0
            give(game, taken, name, holder[key].model_copy(update={"count": some, "used": used}))
            holder[key].count, count = holder[key].count - some, count - some
            if not holder[key].count:
                del holder[key]
    return taken.get(name) or make(game, name, 0)


def take_part(game: Survival, holders: Sequence[Holder], name: str, amount: float) -> Item:
    """As `take`, for an amount that need not be whole. The rest of the one that is split stays where it was."""
    home = next((each for each in holders if stock(game, [each], name)), {})
    key, taken = key_in(home, name, game.content.items) or name, take(game, holders, name, math.ceil(amount))
    if (rest := round(taken.count - taken.used - amount, 2)) <= 0:
        return taken
    give(game, home, key, some_of(taken, rest))
    return some_of(taken, amount)


def take_new(game: Survival, turn: Turn, holders: Sequence[Holder], name: str, most: int) -> int:
    """Take what this turn brought of an item to any of the holders, up to a count, and return how many that was."""
    scratch, taken = SurvivalScratch.of(turn), 0
    gained = list(scratch.gained)
    for number, (who, camp, key, count) in enumerate(gained):
        if who not in game.members or not key_in({key: None}, name, game.content.items):
            continue
        homes = stores(game, camp) if camp in game.camps else [game.members[who].bag]
        near = [each for each in homes if any(each is holder for holder in holders)]
        some = min(most - taken, count, stock(game, near, name))
        take(game, near, name, some)
        gained[number], taken = (who, camp, key, count - some), taken + some
    scratch.gained = tuple(gained)
    return taken


def use(game: Survival, turn: Turn, holders: Sequence[Holder], name: str, count: int) -> Item:
    """As `take`, for what a command uses up, so that a report of that loss is a repeat."""
    if count:
        turn.did(LOSE, written(game, name, turn), count)
    return take(game, holders, name, count)


def relieve(game: Survival, person: Member, name: str, count: float) -> None:
    """Give someone the relief of an invented food or medicine."""
    if isinstance(sheet := game.content.items.called(name), NewItem):
        for part in (person.mind, person.status):
            shift(part, **{ache: -amount * count for ache, amount in sheet.eases.items()})


def wear_out(game: Survival, person: Member, amount: float, fits: Callable[[str], bool] = lambda name: True) -> None:
    for name, item in person.gear.items():
        if fits(name) and not ((sheet := game.content.items.called(name)) and sheet.kind == "curio"):
            shift(item, condition=-amount)


def _warmth(game: Survival, name: str, worn: Item) -> int:
    """The degrees that a garment gives. A second of its name adds half as many, and a third none."""
    degrees = guesses.warmth(game, name)
    return degrees + worn.lining + (math.ceil(degrees / 2) if worn.count > 1 else 0)


def settle(game: Survival) -> None:
    """Remove empty stacks, and work out the load and the comfort range from what is carried and worn."""
    for holder in (*everywhere(game), *(person.gear for person in game.party)):
        for key in [key for key, item in holder.items() if not item.count]:
            del holder[key]
    status = game.status
    status.load = round(
        sum(item.weight * (item.count - item.used) for holder in (game.bag, game.gear) for item in holder.values()), 2
    )
    status.max_load = _BASE_LOAD + _LOAD_A_LEVEL * game.attributes.strength.level
    worn = {name: _warmth(game, name, item) for name, item in game.gear.items() if item.condition}
    own = sum(degrees for name, degrees in worn.items() if game.content.base.items.called(name))
    warmth = own + min(sum(worn.values()) - own, MOST_INVENTED_WARMTH)
    shift(status, -80, 80, comfort_low=status.warmth - warmth)
    status.warmth = warmth


def _at_hand(game: Survival) -> list[Entry]:
    keys = [key for holder in (*within_reach(game), game.gear) for key in holder]
    return entries(
        {(sheet.id if (sheet := game.content.items.called(key)) else fold_text(key)): key for key in keys}.values(),
        game.content.items,
    )


def _sources(game: Survival) -> list[Entry]:
    return [Entry("bag", word("攜帶物品")), Entry("stores", tr("kinds.camp")), *people(game)]


def holders_at(game: Survival, source: Entry | None) -> list[Holder]:
    """The one stock that a button's row stands for, or with none, all that is within reach. Raises `Refused`."""
    if source is None:
        return within_reach(game)
    if companion := game.companions.get(source.id):
        camps.require_here(game, source.name, companion.place)
        return [companion.bag]
    return [game.bag] if source.id == "bag" else stores(game, camps.camp_here(game))


Source = Annotated[Annotated[Entry, Pick(_sources, tr("kinds.stock"))] | None, Field(alias="from")]
AnItem = Annotated[Entry, Pick(_at_hand, tr("kinds.item"))]
