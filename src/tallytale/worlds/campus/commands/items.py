"""The buttons of the bag and the shops, and the older tags for things. The story's own command is in `dealings/`."""

from collections.abc import Mapping
from typing import Annotated

from tallytale import GET, LOSE, Act, Also, Button, Command, Count, Json, Name, Refused, Sentence, Tag, Text, Turn
from tallytale.worlds.campus import almanac, bag
from tallytale.worlds.campus.commands.fields import HowMany, OlderForm
from tallytale.worlds.campus.content.fields import within
from tallytale.worlds.campus.content.money import times
from tallytale.worlds.campus.picks import Goods, InTheBag
from tallytale.worlds.campus.state import Campus
from tallytale.worlds.campus.words import tr

BUY = "buy"


class AddItem(OlderForm):
    """The story gives the player something. It falls with a price in `delta` that cannot be paid."""

    wire = Tag()

    name: Annotated[Name, Also("名称")]
    count: HowMany = 1
    category: Annotated[Sentence, Also("类别")] = ""
    description: Annotated[Sentence, Also("描述")] = ""

    @classmethod
    def act(cls, written: Mapping[str, Json], game: Campus, turn: Turn) -> Act:
        name = bag.usual_name(game, turn, str(written.get("name")))
        return Act(GET, name, Act.number(written.get("count"), 1), side="goods", field="count")

    def apply(self, game: Campus, turn: Turn) -> None:
        name = bag.name_meant(game, turn, self.name, self.description)
        bag.give(game, turn, name, self.count, self.category, self.description)


class RemoveItem(OlderForm):
    """The story takes something from the player."""

    wire = Tag()

    id: Annotated[InTheBag, Also("name", "名称")]
    count: HowMany = 1

    @classmethod
    def act(cls, written: Mapping[str, Json], game: Campus, turn: Turn) -> Act:
        name = bag.usual_name(game, turn, str(written.get("id")))
        return Act(LOSE, name, Act.number(written.get("count"), 1), side="cost", field="count")

    def apply(self, game: Campus, turn: Turn) -> None:
        bag.take(game, turn, self.id.key, self.count)


def closed(game: Campus) -> Text | None:
    """Why nothing can be bought here at this hour."""
    shop = game.content.places[game.player.location]
    return None if within(shop.hours, game.time) else tr("refused.closed", hours=almanac.hours(shop.hours))


class Buy(Command):
    """Buy something that is on sale here, while the shop is open."""

    wire = Button(narrated=True)
    told_by = ("items",)

    item: Goods
    count: Count = 1

    @classmethod
    def act(cls, written: Mapping[str, Json], game: Campus, turn: Turn) -> Act:
        name = bag.usual_name(game, turn, str(written.get("item")))
        return Act(BUY, name, Act.number(written.get("count"), 1), side="purchase")

    def said(self) -> Text:
        return tr("commands.buy.said" if self.count > 1 else "commands.buy.one", item=self.item.name, count=self.count)

    def apply(self, game: Campus, turn: Turn) -> None:
        shops = game.content.shops(self.item)
        if game.player.location not in (shop.id for shop in shops):
            key = "refused.not_sold_here" if shops else "refused.not_sold"
            raise Refused(tr(key, name=self.item.name, places=Text.join(shop.name for shop in shops)))
        # A small bookkeeper's purchase has been told already, and the story may have found the door open.
        if turn.command is self and (reason := closed(game)):
            raise Refused(reason)
        game.player.add_money(-times(game.content.price(self.item), self.count))
        bag.give(game, turn, self.item.name.to(turn.lang), self.count)


class Use(Command):
    """Eat, drink or use up something from the bag."""

    told_by = ("items",)

    item: InTheBag

    def said(self) -> Text:
        return tr("commands.use.ate" if self.item.is_food else "commands.use.said", item=self.item.name)

    def apply(self, game: Campus, turn: Turn) -> None:
        if not (effects := bag.effects_of(game, self.item.key)):
            raise Refused(tr("refused.not_usable", name=self.item.name))
        bag.take(game, turn, self.item.key, 1)
        bag.enjoy(game, effects)


class Wear(Command):
    """Put on something from the bag, in place of whatever was in its slot. Three accessories go together."""

    told_by = ("items",)

    item: InTheBag

    def apply(self, game: Campus, turn: Turn) -> None:
        if not bag.category_of(game, game.player.inventory[self.item.key]).worn:
            raise Refused(tr("refused.not_wearable", name=self.item.name))
        bag.put_on(game, self.item.key)


class TakeOff(Command):
    """Put something back in the bag."""

    told_by = ("items",)

    item: InTheBag

    def apply(self, game: Campus, turn: Turn) -> None:
        if self.item.key not in game.player.equipment.values():
            raise Refused(tr("refused.not_worn", name=self.item.name))
        bag.take_off(game, self.item.key)


COMMANDS = (AddItem, RemoveItem, Buy, Use, Wear, TakeOff)
