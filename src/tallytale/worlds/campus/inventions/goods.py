"""Things that the story invents. What one may do follows from what it costs, counted in plain meals."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from math import floor
from typing import Any

from tallytale import Refused, Text, Thing, Turn, find
from tallytale.content import Listed, within
from tallytale.worlds.campus.content.fields import HEALTH
from tallytale.worlds.campus.content.rows import Category, Item, Place
from tallytale.worlds.campus.inventions.kind import Kind, sentences, short, trimmed
from tallytale.worlds.campus.state import Campus
from tallytale.worlds.campus.words import tr

POINTS_A_MEAL, MOST_POINTS = 15, 30
"""The gains of using a thing up: so many for each meal that it costs, and no more than this in all."""
LASTING_POINT = 10
"""How many of those one point of an attribute counts for, unless the setting's food restores it, as it does mood."""
MOST_BONUS, MOST_STYLE = 5, 3
_DEAREST, _LEAST_PORTION, _MOST_SHOPS = 1000, 0.1, 6


class Goods(Kind[Item]):
    table, noun, cap = "items", tr("kinds.item"), 56

    def bounded(self, row: Item, game: Campus) -> Item:
        """While the player has one, a thing is held to the lowest price that it has had, which `worth` keeps."""
        currency, kind, old = game.content.currency, game.content.categories[row.category], self.rows(game).get(row.id)
        is_held = any(game.thing(key) is old for key in (*game.player.inventory, *game.elsewhere))
        meals, price, worth = kind.worth * (row.portion or 1), row.price, old.worth if old and is_held else None
        if price is not None:
            price = max(currency.share(min(price, currency.meals(_DEAREST)), 1, 1), currency.least)
        if price or row.sold_at or worth:
            meals = worth = min((price or currency.meals(meals)) / currency.meal, worth or _DEAREST)
        usual = _gains(kind.effects)
        budget = max(floor(min(meals * max(POINTS_A_MEAL, usual / kind.worth), max(MOST_POINTS, usual))), 1)
        portion = None
        if usual:
            portion = min(row.portion or 1, max(floor(10 * budget / usual) / 10, _LEAST_PORTION))
        return trimmed(
            row,
            price=price,
            worth=worth,
            portion=portion,
            sold_at=list(dict.fromkeys(row.sold_at))[-_MOST_SHOPS:],
            effects=_afforded(game, row.effects, budget),
            bonus=_nonzero(within(row.bonus, min(1 + floor(meals), MOST_BONUS))),
            style=min(row.style, 1 + floor(meals / 2), MOST_STYLE) if kind.worn else 0,
        )

    def settle(self, row: Item, game: Campus, turn: Turn) -> None:
        kind, player = game.content.categories[row.category], game.player
        if (held := next((key for key in player.inventory if game.thing(key) is row), None)) is None:
            return
        stack = player.inventory[held]
        before = turn.began.content.items.get(row.id)
        is_reworded = before is None or before.about != row.about or not stack.description
        if is_reworded and short(stack.description) != row.about.to(turn.lang):
            stack.description = row.about.to(turn.lang) or stack.description
        if _category(game, stack.category) is not kind:
            stack.category = kind.name.to(turn.lang)
            player.equipment = {slot: key for slot, key in player.equipment.items() if key != held}

    def line(self, row: Item, view: Campus) -> Text:
        content = view.content
        price = Text.of(content.currency.written(content.price(row))) if row.worth else None
        gives = numbers(view, content.effects(row), row.bonus)
        return sentences(content.categories[row.category].name, price, Text.join(gives), row.about)

    def is_news(self, row: Item) -> bool:
        """A plain thing has its line in the bag."""
        return bool(row.worth or row.effects or row.bonus)

    def needed(self, game: Campus) -> Iterable[str]:
        """What the player holds or has lent, if the bag alone could not say what it does."""
        rows = (game.thing(key) for key in (*game.player.inventory, *game.elsewhere))
        return [row.id for row in rows if row and (row.effects or row.bonus or row.portion not in (None, 1))]

    def valued(self, game: Campus) -> Iterable[str]:
        return [*reversed(game.player.inventory), *game.elsewhere]

    def taken(self, game: Campus) -> Iterable[Thing]:
        """Full names only: the story's scarf need not be the shop's red one."""
        own = self.invented(game)
        return [Thing(key if key in own else "", row.name) for key, row in self.rows(game).items()]

    def without(self, row: Item, gone: Listed, game: Campus) -> Item:
        if isinstance(gone, Place):
            return row.model_copy(update={"sold_at": [key for key in row.sold_at if key != gone.id]})
        return row.model_copy(update={"bonus": {key: each for key, each in row.bonus.items() if key != gone.id}})

    def own(self, game: Campus) -> list[Item]:
        return [self.rows(game)[key] for key in self.invented(game)]

    def named(self, game: Campus, name: str) -> Item | None:
        """The story's own thing with this whole name."""
        with suppress(Refused):
            return find(name, self.own(game))
        return None

    def is_stock(self, game: Campus, name: str) -> bool:
        """Whether a name is that of a shop's listing, which is not changed by what becomes of the player's one."""
        row = self.named(game, name)
        return bool(row and row.sold_at)

    def record(self, game: Campus, turn: Turn, name: str, fields: Mapping[str, Any]) -> Item:
        """Keep a new thing, or more about one. Raises `Refused`."""
        if known := self.named(game, name):
            # `bounded` works the worth out again, and the receipt need not say so.
            return self.amend(game, turn, known.id, {**fields, "worth": None} if "price" in fields else fields)
        # A plain word may be the id of one of the setting's items.
        name = name.capitalize() if name in game.content.base.items else name
        return self.keep(game, turn, {"name": name, **fields}, meant=True)

    def record_stack(self, game: Campus, turn: Turn, key: str, **fields: Any) -> None:
        """Keep what the bag knows of one of the story's things. Where it cannot be kept, the bag still has it."""
        stack = game.player.inventory[key]
        fields |= {"category": _category(game, stack.category).id}
        if stack.description and not self.is_stock(game, key):
            fields["about"] = short(stack.description)
        with suppress(Refused):
            self.record(game, turn, key, fields)

    def keep_bag(self, game: Campus, turn: Turn) -> None:
        """Record the story's things that the turn has put in the bag or altered."""
        before = turn.began.player.inventory
        for key, stack in list(game.player.inventory.items()):
            if stack.id not in game.content.base.items and stack != before.get(key):
                self.record_stack(game, turn, key)


GOODS = Goods()


def numbers(game: Campus, effects: Mapping[str, int], bonus: Mapping[str, int]) -> list[Text]:
    """What a thing does, in words."""

    def signed(key: str, amount: int) -> Text:
        return Text.join((game.content.word(key), f"{amount:+}".replace("-", "−")), "\N{NO-BREAK SPACE}")

    gives = [signed(*each) for each in effects.items()]
    return gives + [tr("invented.bonus", what=signed(*each)) for each in bonus.items()]


def _category(game: Campus, name: str) -> Category:
    return find(name, game.content.categories.values()) or game.content.catch_all()


def _gains(effects: Mapping[str, int]) -> int:
    return sum(amount for amount in effects.values() if amount > 0)


def _nonzero(amounts: Mapping[str, int]) -> dict[str, int]:
    return {key: amount for key, amount in amounts.items() if amount}


def _afforded(game: Campus, effects: Mapping[str, int], budget: int) -> dict[str, int]:
    restored = {HEALTH, *(key for kind in game.content.categories.values() for key in kind.effects)}
    lasting = within({key: each for key, each in effects.items() if key not in restored}, budget // LASTING_POINT)
    left = budget - LASTING_POINT * _gains(lasting)
    return _nonzero(within({key: each for key, each in effects.items() if key in restored}, left) | lasting)
