"""The flat form that a small bookkeeper fills in. It names things, and the engine supplies prices and distances."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated

from pydantic import Field

from tallytale import (
    Currency,
    Name,
    Named,
    Number,
    Pick,
    Proposal,
    Report,
    Shape,
    Text,
    Told,
    Turn,
    Whole,
    mentioned,
)
from tallytale.worlds.campus import picks, schedule
from tallytale.worlds.campus.commands.clock import TimeDelta
from tallytale.worlds.campus.commands.feelings import NpcRelationship
from tallytale.worlds.campus.commands.items import AddItem, Buy, RemoveItem, Use
from tallytale.worlds.campus.commands.travel import Go
from tallytale.worlds.campus.commands.values import Delta
from tallytale.worlds.campus.content.fields import MOST_MONEY
from tallytale.worlds.campus.content.money import total
from tallytale.worlds.campus.content.rows import Item
from tallytale.worlds.campus.examples import example_values
from tallytale.worlds.campus.state import PLAYER, Campus
from tallytale.worlds.campus.words import tr

Sum = Annotated[Number, Field(ge=0, le=MOST_MONEY)]
Food = Annotated[
    Item, Pick(lambda game: (item for item in picks.wares(game) if game.content.effects(item)), tr("kinds.goods"))
]


class Purchase(Shape):
    item: picks.Goods
    count: Annotated[Whole, Field(ge=1, le=20)] = 1


class TurnReport(Report):
    went_to: Annotated[list[picks.OnTheMap], Field(max_length=1), Told("went")] = []
    bought: Annotated[list[Purchase], Field(max_length=3), Told("bought")] = []
    got_free: Annotated[list[picks.Goods], Field(max_length=2), Told("got")] = []
    other_gift: Annotated[list[Annotated[Name, Field(max_length=30)]], Field(max_length=1), Told("given")] = []
    eaten: Annotated[list[Food], Field(max_length=2), Told("ate")] = []
    parted_with: Annotated[list[picks.InTheBag], Field(max_length=2), Told("lost")] = []
    money_paid: Annotated[Sum, Told("paid")] = 0
    money_received: Annotated[Sum, Told("received")] = 0
    talked_to: Annotated[list[picks.Someone], Field(max_length=2)] = []
    minutes: Annotated[Whole, Field(ge=0, le=720)] = 0

    @classmethod
    def others(cls, view: Campus) -> Iterable[picks.Entry]:
        return picks.npcs(view)

    @classmethod
    def things(cls, view: Campus) -> Iterable[Item]:
        return view.content.wares

    @classmethod
    def currency(cls, view: Campus) -> Currency:
        return view.content.currency.told

    @classmethod
    def example_values(cls, view: Campus) -> Mapping[str, Text | float | None]:
        return example_values(view.content.base)

    @classmethod
    def field_for(cls, key: str) -> str | None:
        """A model may put the currency's own name in the place of `money`."""
        return super().field_for(key) or super().field_for(f"money_{key.partition('_')[2]}")

    def proposals(self, game: Campus, turn: Turn) -> Iterator[Proposal]:
        walks = [place for place in self.went_to if place.id != game.player.location]
        yield from (Go.propose(place=place.id) for place in walks)
        if not walks or self.bought or self.eaten or self.talked_to:
            yield TimeDelta.propose(minute=max(self.minutes, 1))
        yield from self._trade(game)
        for key in dict.fromkeys(person.key for person in self.talked_to):
            # A small narrator puts people in rooms that they are not in, so only those who are here grow closer.
            if key in schedule.here(game) and not walks:
                yield NpcRelationship.propose(source=key, target=PLAYER, delta={"intimacy": 1})

    def _trade(self, game: Campus) -> Iterator[Proposal]:
        """The commands for goods and money. A thing listed under several heads counts once, at the shop's price."""
        bought, held = (
            {each.item.id: each for each in self.bought},
            {key for entry in picks.bag(game) for key in (entry.id, entry.key)},
        )
        eaten, parted = (
            {item.id for item in self.eaten},
            {key for entry in self.parted_with for key in (entry.id, entry.key)},
        )
        yield from (Buy.propose(item=key, count=each.count) for key, each in bought.items())
        goods = game.content.wares
        named = [*self.got_free, *(item for name in self.other_gift for item in mentioned(goods, name)[:1])]
        gifts = dict.fromkeys(item.id for item in named if item.id not in {*bought, *parted, *(eaten & held)})
        known: list[Named] = [*goods, *game.content.places.values(), *picks.npcs(game)]
        others = [name for name in self.other_gift if not mentioned(known, name)]
        names = [game.content.items[key].name.en for key in gifts]
        yield from (AddItem.propose(name=name) for name in (*names, *others))
        yield from (Use.propose(item=item.id) for item in self.eaten if item.id in {*held, *bought, *gifts})
        yield from (RemoveItem.propose(id=entry.key) for entry in self.parted_with if not eaten & {entry.id, entry.key})
        # One sum both ways is a model that cannot tell which, and beside shop goods a sum is the price or the change.
        if not bought and (amount := total(self.money_received, -self.money_paid)):
            yield Delta.propose(path="player.money", amount=amount)
