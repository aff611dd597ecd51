"""What the story says is left of a thing at the turn's end."""

from collections import defaultdict
from typing import Annotated

from pydantic import Field

from tallytale import Also, Module, Name, Number, Turn
from tallytale.worlds.survival.scratch import Stock, SurvivalScratch
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.things import Holder
from tallytale.worlds.survival.systems import items, outsiders, persons, spots, stocks, supplies
from tallytale.worlds.survival.systems.base import Reported, key_in
from tallytale.worlds.survival.words import tr


class Left(Reported):
    """The `count` of a thing after all else: with `who`, a person, `camp` or a place, or else in all.

    A count may rise by what another stock gives up. The total never rises.
    """

    wire = Module(many=True)
    subject = ("item", "who")

    item: Name
    count: Annotated[Number, Field(ge=0, le=1_000_000)]
    who: Annotated[Name | None, Also("name", "at", "對象")] = None

    def apply(self, game: Survival, turn: Turn) -> None:
        who = persons.whom(self.who, game, turn) if self.who else None
        if isinstance(who, persons.Outsider):
            with outsiders.standing_in(game, turn, [who]):
                self._cut([game.members[who.id].bag], game, turn)
        elif who:
            self._end(Stock("bag", who.id), game, turn)
        elif not self.who or spots.bearer(game, self.who):
            self._cut(items.within_reach(game), game, turn)
        elif (spot := spots.called(game, turn, self.who, game)).camp:
            self._end(Stock("stores", spot.camp), game, turn)
        else:
            self._end(stocks.pile_at(game, spot.place), game, turn)

    def _end(self, stock: Stock, game: Survival, turn: Turn) -> None:
        known = (name for each in stocks.every(game) for name in stocks.names_in(game, each))
        name = supplies.held_as(game, stocks.names_in(game, stock), self.item) or supplies.held_as(
            game, known, self.item
        )
        SurvivalScratch.of(turn).ends += ((stock, items.written(game, name or self.item, turn), self.count),)

    def _cut(self, holders: list[Holder], game: Survival, turn: Turn) -> None:
        name = supplies.held_as(game, (key for holder in holders for key in holder), self.item) or self.item
        held = items.amount(game, holders, name)
        if held < self.count:
            turn.note(tr("notes.fewer_left", name=game.content.shown(name), have=f"{held:g}"))
        over = held - self.count
        for holder in holders:
            if over > 0 and (key := key_in(holder, name, game.content.items)):
                had = items.amount(game, [holder], key)
                holder[key], over = items.some_of(holder[key], round(max(had - over, 0), 2)), over - had
        # The story's count stands, so nobody eats of it unseen.
        SurvivalScratch.of(turn).fresh += (name,)


def settle(game: Survival, turn: Turn) -> None:
    """Make the counts that the story gave for the turn's end true."""
    scratch = SurvivalScratch.of(turn)
    ends, scratch.ends = [each for each in scratch.ends if each[0].kind != "bag" or each[0].key in game.members], ()
    for name in dict.fromkeys(thing for _, thing, _ in ends):
        _share_out(game, turn, name, {stock: count for stock, thing, count in ends if thing == name})
        scratch.fresh += (name,)


def _share_out(game: Survival, turn: Turn, name: str, told: dict[Stock, float]) -> None:
    """Bring each told stock to its count. A use that was charged to the wrong stock moves to the right one."""
    guessed: dict[Stock, float] = defaultdict(float)
    for stock, thing, drawn in SurvivalScratch.of(turn).guessed:
        guessed[stock] += drawn if key_in({thing: None}, name, game.content.items) else 0
    loose: Holder = {}

    def lift(stock: Stock, most: float) -> float:
        if (some := round(min(most, stocks.amount(game, stock, name)), 2)) > 0:
            items.give(game, loose, name, stocks.take(game, stock, name, some))
        return max(some, 0)

    def hand(stock: Stock, most: float) -> None:
        if (some := round(min(most, items.amount(game, [loose], name)), 2)) > 0:
            stocks.put(game, turn, stock, name, items.take_part(game, [loose], name, some))

    for stock, count in told.items():
        lift(stock, stocks.amount(game, stock, name) - count)
    for stock, count in told.items():
        short = count - stocks.amount(game, stock, name)
        wanted = min(short - items.amount(game, [loose], name), guessed[stock])
        for other in (each for each in stocks.near(game, turn, stock) if each not in told):
            wanted -= lift(other, wanted)
        hand(stock, short)
        if (held := stocks.amount(game, stock, name)) < count and not _is_worn(game, stock, name):
            turn.note(tr("notes.fewer_left", name=game.content.shown(name), have=f"{held:g}"))
    for stock in (each for each in guessed if each not in told and (each.kind != "bag" or each.key in game.members)):
        hand(stock, guessed[stock])


def _is_worn(game: Survival, stock: Stock, name: str) -> bool:
    return stock.kind == "bag" and bool(items.stock(game, [game.members[stock.key].gear], name))


COMMANDS = (Left,)
