"""The bag and the shops."""

from collections.abc import Mapping
from typing import Annotated

from tallytale import Also, Button, Command, Count, Name, Refused, Sentence, Tag, Text, Turn, find
from tallytale.worlds.campus import almanac
from tallytale.worlds.campus.data import Category, tr, within
from tallytale.worlds.campus.picks import Goods, InTheBag, bag
from tallytale.worlds.campus.state import Campus, Stack

HowMany = Annotated[Count, Also("quantity", "qty", "amount", "number", "数量")]


def give(game: Campus, turn: Turn, name: str, count: int, category: str = "", description: str = "") -> None:
    """Put something in the bag. The same name stacks, and a thing from the shops is known by any of its names."""
    if owned := find(name, bag(game)):
        game.player.inventory[owned.key].count += count
        return
    known, categories = find(name, game.content.items.values()), game.content.categories
    kind = find(category, categories.values()) if category else known and categories[known.category]
    if kind is None:
        kind = categories["misc"]
        if category:
            turn.note(tr("notes.unknown_category", category=category, used=kind.name))
    stack = Stack(id=known.id if known else "", count=count, category=kind.name.to(turn.lang), description=description)
    game.player.inventory[known.name.to(turn.lang) if known else name] = stack


def take(game: Campus, key: str, count: int) -> None:
    stack = game.player.inventory[key]
    stack.count -= count  # below zero is an overdraft
    if stack.count == 0:
        del game.player.inventory[key]


class AddItem(Command):
    """The story gives the player something. The same name stacks, and an unknown category becomes Misc."""

    wire = Tag()

    name: Annotated[Name, Also("名称")]
    count: HowMany = 1
    category: Annotated[Sentence, Also("类别")] = ""
    description: Annotated[Sentence, Also("描述")] = ""

    def apply(self, game: Campus, turn: Turn) -> None:
        give(game, turn, self.name, self.count, self.category, self.description)


class RemoveItem(Command):
    """The story takes something from the player."""

    wire = Tag()

    id: Annotated[InTheBag, Also("name", "名称")]
    count: HowMany = 1

    @classmethod
    def offered(cls, view: Campus) -> bool:
        """Taught while the bag holds something."""
        return bool(view.player.inventory)

    def apply(self, game: Campus, turn: Turn) -> None:
        take(game, self.id.key, self.count)


def closed(game: Campus) -> Text | None:
    """Why nothing can be bought here at this hour."""
    shop = game.content.places[game.player.location]
    return None if within(shop.hours, game.time) else tr("refused.closed", hours=almanac.hours(shop.hours))


class Buy(Command):
    """Buy something that is on sale here, while the shop is open."""

    wire = Button(narrated=True)

    item: Goods
    count: Count = 1

    def said(self) -> Text:
        return tr("commands.buy.said" if self.count > 1 else "commands.buy.one", item=self.item.name, count=self.count)

    def apply(self, game: Campus, turn: Turn) -> None:
        if game.player.location not in self.item.sold_at:
            shops = Text.join(game.content.places[place].name for place in sorted(self.item.sold_at))
            raise Refused(tr("refused.not_sold_here", name=self.item.name, places=shops))
        # A small bookkeeper's purchase has been told already, and the story may have found the door open.
        if turn.command is self and (reason := closed(game)):
            raise Refused(reason)
        game.player.money -= self.item.price * self.count  # below zero is an overdraft
        give(game, turn, self.item.id, self.count)


class Use(Command):
    """Eat, drink or use up something from the bag."""

    item: InTheBag

    def said(self) -> Text:
        return tr("commands.use.ate" if self.item.is_food else "commands.use.said", item=self.item.name)

    def apply(self, game: Campus, turn: Turn) -> None:
        if not (effects := effects_of(game, game.player.inventory[self.item.key])):
            raise Refused(tr("refused.not_usable", name=self.item.name))
        take(game, self.item.key, 1)
        for stat, amount in effects.items():
            if stat == "health":
                game.player.health += amount
            else:
                game.player.attributes[stat] += amount


class Wear(Command):
    """Put on something from the bag, in place of whatever was in its slot."""

    item: InTheBag

    def apply(self, game: Campus, turn: Turn) -> None:
        slot = category_of(game, game.player.inventory[self.item.key])
        if not slot.worn:
            raise Refused(tr("refused.not_wearable", name=self.item.name))
        game.player.equipment[slot.id] = self.item.key


class TakeOff(Command):
    """Put something back in the bag."""

    item: InTheBag

    def apply(self, game: Campus, turn: Turn) -> None:
        player = game.player
        if self.item.key not in player.equipment.values():
            raise Refused(tr("refused.not_worn", name=self.item.name))
        player.equipment = {slot: key for slot, key in player.equipment.items() if key != self.item.key}


def category_of(game: Campus, stack: Stack) -> Category:
    categories, item = game.content.categories, game.content.items.get(stack.id)
    return find(stack.category, categories.values()) or categories[item.category if item else "misc"]


def style(game: Campus) -> int:
    """The style of what the player wears. Clothes that the story invented count one each."""
    worn = (game.player.inventory[key] for key in game.player.equipment.values() if key in game.player.inventory)
    return sum(game.content.items[stack.id].style if stack.id in game.content.items else 1 for stack in worn)


def tidy_bag(game: Campus) -> None:
    player = game.player
    player.inventory = {name: stack for name, stack in player.inventory.items() if stack.count}
    player.equipment = {slot: key for slot, key in player.equipment.items() if key in player.inventory}


def effects_of(game: Campus, stack: Stack) -> Mapping[str, int]:
    """What using a thing adds to the player's numbers. Food that the story invented does what its category does."""
    return game.content.items[stack.id].effects if stack.id in game.content.items else category_of(game, stack).effects


COMMANDS = (AddItem, RemoveItem, Buy, Use, Wear, TakeOff)
