"""The details of a place or an item, and what is on sale where."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from tallytale import (
    Named,
    Refused,
    Turn,
    find,
    resolve,
)
from tallytale.worlds.campus import bag, picks
from tallytale.worlds.campus.commands.details.row import Details, given, held
from tallytale.worlds.campus.content.fields import HEALTH, MOST_MONEY
from tallytale.worlds.campus.content.rows import Place
from tallytale.worlds.campus.inventions.goods import GOODS
from tallytale.worlds.campus.inventions.kind import short
from tallytale.worlds.campus.inventions.places import LONGEST_WALK, PLACES, redescribe
from tallytale.worlds.campus.inventions.shops import is_a_shop, stock
from tallytale.worlds.campus.inventions.skills import ability_for
from tallytale.worlds.campus.scratch import CampusScratch
from tallytale.worlds.campus.state import Campus
from tallytale.worlds.campus.tracking import TRACKING
from tallytale.worlds.campus.words import things, tr

_MOST_POINTS, _PORTIONS = 100, (0.1, 3)


class OfThings(Details):
    """The rules for a `place` and an `item`."""

    def _place(self, game: Campus, turn: Turn) -> None:
        near = self._at(game, turn)
        minutes = None if self.minutes is None else held(turn, self.name, round(self.minutes), 1, LONGEST_WALK)
        fields = given(about=short(self.about), hours=self._open_hours(turn), town=self.town)
        if (place := find(self.name, game.content.places.values())) and self.about:
            redescribe(game, turn, place, self.about)
        if place is None or self.hours or minutes or not self.about:
            place = self._known(game, turn, PLACES)
        if place is None:
            place = PLACES.add(game, turn, self.name, near, **fields, **given(minutes=minutes))
        elif place.id in PLACES.invented(game):
            neighbour, walk = next(iter(place.paths.items()))
            fields |= {"paths": {near.id if near else neighbour: minutes or walk}} if near or minutes else {}
            place = PLACES.amend(game, turn, place.id, fields)
        for name, price in self.sells.items():
            if not price and (category := find(name, game.content.categories.values())):
                stock(game, turn, place, [category.id])
            else:
                _put_on_sale(game, turn, name, place, given(price=min(price, MOST_MONEY) or None))

    def _item(self, game: Campus, turn: Turn) -> None:
        content = game.content
        bonus = _by_id(
            turn, self.name, self.bonus, content.abilities.values(), lambda key: ability_for(key, game, turn)
        )
        fields = given(
            about=short(self.about),
            price=None if self.price is None else min(self.price, MOST_MONEY),
            portion=self.portion and held(turn, self.name, self.portion, *_PORTIONS),
            effects=_by_id(turn, self.name, self.effects, [*things(HEALTH), *content.attributes.values()]),
            bonus=bonus,
        )
        if self.category:
            fields["category"] = bag.kind_of(game, turn, self.name, self.category).id
        shop = self._at(game, turn)
        if bag.shop_item(game, self.name) and fields:
            turn.note(tr("notes.not_the_storys", name=self.name))
        is_on_sale = shop and not shop.home and (self.price is not None or is_a_shop(game, turn, shop))
        _put_on_sale(game, turn, self.name, shop if is_on_sale else None, fields)
        if shop and not is_on_sale and not _is_placed(game, turn, self.name):
            TRACKING.give(game, shop.id, self.name, 1)


def _is_placed(game: Campus, turn: Turn, name: str) -> bool:
    """Whether the books have a thing somewhere, or the reply's `items` say where it goes."""
    is_dealt_with = bag.usual_name(game, turn, name) in CampusScratch.of(turn).dealt
    return is_dealt_with or bool(find(name, picks.bag(game)) or TRACKING.holder(game, name))


def _by_id(
    turn: Turn,
    name: str,
    amounts: Mapping[str, float],
    known: Iterable[Named],
    otherwise: Callable[[str], Named] | None = None,
) -> dict[str, float]:
    """Amounts under the ids of the numbers that they name. One that names none is left out, with a note."""
    found, options = {}, list(known)
    for key, amount in amounts.items():
        try:
            meant = find(key, options) or (
                otherwise(key) if otherwise else resolve(key, options, tr("kinds.attribute"))
            )
        except Refused as refusal:
            turn.note(tr("notes.not_kept", name=key, reason=refusal.text))
        else:
            found[meant.id] = held(turn, name, round(amount), -_MOST_POINTS, _MOST_POINTS)
    return found


def _put_on_sale(game: Campus, turn: Turn, name: str, shop: Place | None, fields: dict[str, Any]) -> None:
    """Keep a thing with these fields, and have the shop sell it if there is one. The setting's own stay as they are."""
    own = GOODS.named(game, name)
    if own is None and (known := bag.shop_item(game, name) or (None if fields else bag.shop_item_like(game, name))):
        if shop:
            stock(game, turn, shop, [known.id])
        return
    if own is None and "category" not in fields:
        stack = game.player.inventory.get(name)
        fields["category"] = (bag.category_of(game, stack) if stack else bag.kind_of(game, turn, name, "")).id
    if shop:
        fields["sold_at"] = list(dict.fromkeys((*(own.sold_at if own else ()), shop.id)))
    GOODS.record(game, turn, name, fields)
