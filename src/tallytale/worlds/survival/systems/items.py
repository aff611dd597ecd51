"""Items: who holds them, and how they come, go and move. Only `give` and `take` change how many there are."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Annotated

from pydantic import Field

from tallytale import Command, Count, Flag, Module, Name, Overdraft, Pick, Refused, Sentence, Turn, find, fold_text
from tallytale.worlds.survival.state import Member, Survival
from tallytale.worlds.survival.state.base import shift
from tallytale.worlds.survival.state.things import GRADES, Holder, Item, LeftItem, Site
from tallytale.worlds.survival.systems import camps, clock
from tallytale.worlds.survival.systems.base import (
    Deed,
    Entry,
    Who,
    entries,
    key_in,
    member,
    tally,
    who_in,
)
from tallytale.worlds.survival.vocabulary import KINDS
from tallytale.worlds.survival.words import tr, word

FRESHNESS, DURABILITY = "新鮮度", "耐久度"

_PERISHES = re.compile("鲜|fresh")
_BASE_LOAD, _LOAD_A_LEVEL = 20, 0.5


def make(game: Survival, name: str, count: int = 1) -> Item:
    sheet = game.content.items.called(name)
    if sheet is None:
        return Item(count=count)
    kind = DURABILITY if sheet.kind in ("tool", "clothing") else ""
    return Item(count=count, weight=sheet.weight, condition_type=FRESHNESS if sheet.food else kind)


def written(game: Survival, name: str, turn: Turn) -> str:
    """The key for a new stack: the content's name in the save's language, or else as the story has it."""
    return game.content.items.shown(name).to(turn.lang)


def perishes(game: Survival, name: str, item: Item) -> bool:
    sheet = game.content.items.called(name)
    return bool(sheet.food) if sheet else bool(_PERISHES.search(fold_text(item.condition_type)))


def bonuses(game: Survival, name: str, item: Item) -> dict[str, int]:
    """What an item adds to checks of each skill or attribute: more for its quality, and nothing once worn out."""
    sheet, factor = game.content.items.called(name), game.content.tuning.checks.quality[item.quality]
    return {field: round(amount * factor) for field, amount in sheet.bonus.items()} if sheet and item.condition else {}


def give(game: Survival, holder: Holder, name: str, item: Item) -> None:
    """Put an item in a holder. The same name stacks, with the average condition and the better quality."""
    if (key := key_in(holder, name, game.content.items)) is None:
        holder[name] = item
    elif total := holder[key].count + item.count:
        held = holder[key]
        held.condition = round((held.condition * held.count + item.condition * item.count) / total, 2)
        held.count, held.quality = total, max(held.quality, item.quality, key=GRADES.index)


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


def receive(game: Survival, turn: Turn, name: str, item: Item | int, finder: Member | None = None) -> None:
    """Give a new item to its finder, or to the stores when in camp."""
    name, item = written(game, name, turn), make(game, name, item) if isinstance(item, int) else item
    camp = camps.camp_here(game)
    give(game, shelf(game, camp, name, item, turn) if camp else (finder or game).bag, name, item)


def within_reach(game: Survival, first: Member | None = None, camp: str | None = None) -> list[Holder]:
    """Every bag, and the stores of the camp that the party is in."""
    camp = camp or camps.camp_here(game)
    bags = [person.bag for person in sorted(game.party, key=lambda person: person is not (first or game))]
    return [bags[0], *(game.camps[camp].values() if camp else ()), *bags[1:]]


def everywhere(game: Survival) -> list[Holder]:
    return [*(person.bag for person in game.party), *(each for camp in game.camps.values() for each in camp.values())]


def stock(game: Survival, holders: Iterable[Holder], name: str) -> int:
    return sum(holder[key].count for holder in holders if (key := key_in(holder, name, game.content.items)))


def take(game: Survival, holders: Sequence[Holder], name: str, count: int) -> Item:
    """Take a count of an item from each holder in turn. Raises `Overdraft`, having taken nothing."""
    if (held := stock(game, holders, name)) < count:
        raise Overdraft(tr("refused.short", name=game.content.shown(name), need=count, have=held))
    taken: Holder = {}
    for holder in holders:
        if count and (key := key_in(holder, name, game.content.items)):
            some = min(count, holder[key].count)
            give(game, taken, name, holder[key].model_copy(update={"count": some}))
            holder[key].count, count = holder[key].count - some, count - some
            if not holder[key].count:
                del holder[key]
    return taken.get(name) or make(game, name, 0)


def wear_out(game: Survival, person: Member, amount: float, fits: Callable[[str], bool] = lambda name: True) -> None:
    for name, item in person.gear.items():
        if fits(name) and not ((sheet := game.content.items.called(name)) and sheet.kind == "curio"):
            shift(item, condition=-amount)


def settle(game: Survival) -> None:
    """Remove empty stacks, and work out the load and the comfort range from what is carried and worn."""
    for holder in (*everywhere(game), *(person.gear for person in game.party)):
        for key in [key for key, item in holder.items() if not item.count]:
            del holder[key]
    status = game.status
    status.load = round(
        sum(item.weight * item.count for holder in (game.bag, game.gear) for item in holder.values()), 2
    )
    status.max_load = _BASE_LOAD + _LOAD_A_LEVEL * game.attributes.strength.level
    warmth = sum(
        sheet.warmth
        for name, item in game.gear.items()
        if item.condition and (sheet := game.content.items.called(name))
    )
    shift(status, -80, 80, comfort_low=status.warmth - warmth)
    status.warmth = warmth


def _at_hand(game: Survival) -> list[Entry]:
    keys = [key for holder in (*within_reach(game), *(person.gear for person in game.party)) for key in holder]
    return entries(
        {(sheet.id if (sheet := game.content.items.called(key)) else fold_text(key)): key for key in keys}.values(),
        game.content.items,
    )


AnItem = Annotated[Entry, Pick(_at_hand, tr("kinds.item"))]


def _ends(game: Survival, name: str) -> list[Holder]:
    """The holders at one end of a transfer: a member's bag and gear, or the stores."""
    camp = camps.camp_here(game)
    if find(name, [Entry("camp", word("營地"), ("stores", "仓库", *filter(None, [camp])))]):
        if camp is None:
            raise Refused(tr("refused.no_camp"))
        return list(game.camps[camp].values()) or [{}]
    who, rest = who_in(name, game)
    if who is None or rest:
        raise Refused(tr("refused.no_end", name=name))
    return [member(game, who).bag, member(game, who).gear]


def move(game: Survival, turn: Turn, name: str, count: int, source: str, target: str) -> None:
    origin, goal = _ends(game, source), _ends(game, target)
    item = take(game, origin, name, count)
    at_camp = not any(goal[0] is person.bag for person in game.party)
    give(game, shelf(game, camps.camp_here(game) or "", name, item, turn) if at_camp else goal[0], name, item)


class Gain(Command):
    """Someone got an item, and `source` says how. It goes to them, or to the stores when in camp."""

    wire = Module(many=True)

    item: Name
    count: Annotated[Count, Field(le=1000)] = 1
    source: Annotated[Sentence, Field(min_length=1)]
    who: Who = None
    food: Flag = False

    def apply(self, game: Survival, turn: Turn) -> None:
        item = make(game, self.item, self.count)
        item.condition_type = (
            FRESHNESS if self.food and not game.content.items.called(self.item) else item.condition_type
        )
        receive(game, turn, self.item, item, member(game, self.who))
        tally(turn, "gather", self.item, self.count)


class Lose(Command):
    """An item was used up, broken or lost."""

    wire = Module(many=True)

    item: AnItem
    count: Count = 1

    def apply(self, game: Survival, turn: Turn) -> None:
        take(game, [*within_reach(game), *(person.gear for person in game.party)], self.item.id, self.count)


class Transfer(Command):
    """An item changed hands. It needs both ends, each a member or `camp`."""

    wire = Module(many=True)

    item: AnItem
    count: Count = 1
    source: Name = Field(alias="from")
    to: Name

    def apply(self, game: Survival, turn: Turn) -> None:
        move(game, turn, self.item.id, self.count, self.source, self.to)


class Store(Deed):
    """Put a stack from the bag into the camp's stores, or with no `item`, everything."""

    item: AnItem | None = None

    def do(self, game: Survival, turn: Turn) -> None:
        for name in [self.item.id] if self.item else list(game.bag):
            if (camp := camps.camp_here(game)) is None:
                raise Refused(tr("refused.no_camp"))
            item = take(game, [game.bag], name, max(stock(game, [game.bag], name), 1))
            give(game, shelf(game, camp, name, item, turn), name, item)


class Fetch(Deed):
    """Take something from the camp's stores."""

    item: AnItem
    count: Count = 1

    def do(self, game: Survival, turn: Turn) -> None:
        move(game, turn, self.item.id, self.count, "camp", "player")


class Equip(Deed):
    """Wear or hold something."""

    item: AnItem

    def do(self, game: Survival, turn: Turn) -> None:
        if key_in(game.gear, self.item.id, game.content.items):
            raise Refused(tr("refused.equipped", name=self.item.name))
        give(game, game.gear, self.item.id, take(game, within_reach(game), self.item.id, 1))


class Unequip(Deed):
    """Gear taken off goes to the bag."""

    item: AnItem

    def do(self, game: Survival, turn: Turn) -> None:
        give(game, game.bag, self.item.id, take(game, [game.gear], self.item.id, 1))


class Drop(Deed):
    """Leave a stack here. It keeps its place, and can be picked up again."""

    item: AnItem

    def do(self, game: Survival, turn: Turn) -> None:
        holder = next((each for each in within_reach(game) if stock(game, [each], self.item.id)), {})
        item = take(game, [holder], self.item.id, max(stock(game, [holder], self.item.id), 1))
        names = (self.item.id, *(f"{self.item.id} ({number})" for number in range(2, len(game.left_behind) + 2)))
        key = next(name for name in names if name not in game.left_behind)
        game.left_behind[key] = LeftItem(**dict(item), place=game.environment.place)


class PickUp(Deed):
    """Take back something that was left here."""

    item: Annotated[Entry, Pick(lambda game: entries(game.left_behind), tr("kinds.item"))]

    def do(self, game: Survival, turn: Turn) -> None:
        left = game.left_behind.pop(self.item.id)
        camps.require_here(game, self.item.name, left.place)
        give(
            game,
            game.bag,
            re.sub(r" \(\d+\)$", "", self.item.id),
            Item(**left.model_dump(by_alias=True, exclude={"place"})),
        )


class MakeCamp(Deed):
    """An hour's work gives this place stores."""

    def do(self, game: Survival, turn: Turn) -> None:
        if camps.camp_here(game):
            raise Refused(tr("refused.camp_exists"))
        name = tr("story.camp", place=camps.here(game).name).to(turn.lang)
        game.camps[name], game.sites[name] = {}, Site(place=game.environment.place)
        clock.spend(game, turn, 60, "work")


class CleanCamp(Deed):
    """An hour's work clears the camp's pollution."""

    def do(self, game: Survival, turn: Turn) -> None:
        if not camps.camp_here(game):
            raise Refused(tr("refused.no_camp"))
        camps.pollute(game, -100)
        clock.spend(game, turn, 60, "work")


COMMANDS = (Gain, Lose, Transfer, Store, Fetch, Equip, Unequip, Drop, PickUp, MakeCamp, CleanCamp)
