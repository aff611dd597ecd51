"""What a purchase in the story shows about a shop: that it sells the thing, and for how much."""

import re
from contextlib import suppress

from tallytale import Refused, Turn, fold_text, key_terms, resolve
from tallytale.worlds.campus import bag, workplaces
from tallytale.worlds.campus.content.money import times, total
from tallytale.worlds.campus.content.rows import Item, Place
from tallytale.worlds.campus.inventions.goods import GOODS
from tallytale.worlds.campus.inventions.places import PLACES, SHOP
from tallytale.worlds.campus.scratch import CampusScratch
from tallytale.worlds.campus.state import Campus

_DEAREST_STOCK = 2
"""The most, in plain meals, that a lasting thing can cost and be taken for one of many; half if described."""
_HAGGLING = re.compile(r"haggl|bargain|discount|[砍讲还杀]价|打折|便宜[点些一]")


def ware_like(game: Campus, name: str, paid: float | None = None, count: int = 1) -> Item | None:
    """The story's priced thing with this name. A part of the name will do, unless another price was `paid`."""
    wares = [row for row in GOODS.own(game) if row.worth]
    if whole := GOODS.named(game, name):
        return whole if whole in wares else None
    with suppress(Refused):
        found = resolve(name, wares, GOODS.noun)
        return found if paid in (None, times(game.content.price(found), count)) else None
    return None


def is_sold_instead(game: Campus, ware: Item, other: Item) -> bool:
    """Whether the place where the player is sells one thing, and not another that answers to the same name."""
    goods = game.content.goods(game.player.location)
    return ware in goods and other not in goods


def is_a_shop(game: Campus, turn: Turn, place: Place) -> bool:
    return bool(game.content.goods(place.id) or SHOP.search(fold_text(place.name.to(turn.lang))))


def stock(game: Campus, turn: Turn, shop: Place, goods: list[str]) -> None:
    """Have one of the story's places sell these of the setting's items or categories too."""
    if shop.id in PLACES.invented(game):
        sells = game.content.places[shop.id].sells
        PLACES.amend(game, turn, shop.id, {"sells": list(dict.fromkeys((*sells, *goods)))})


def note_purchase(game: Campus, turn: Turn, key: str, paid: float, count: int, seller: str) -> None:
    """Put a thing in the bag on sale where it was bought, if that is a shop. A price that it has already stands.

    One of a kind is no longer on sale, and a price that was haggled over is nobody else's.
    """
    if take_off_sale(game, turn, key, paid, count):
        own = GOODS.named(game, key)
        price: float | None = paid
        if CampusScratch.of(turn).credit:
            place = _shop(game, turn, seller)
            price = _full_price(game, turn, key, paid, seller, place) if place else None
        if price and not (own and own.price):
            GOODS.record_stack(game, turn, key, price=price)
        return
    if (shop := _shop(game, turn, seller)) is None or _HAGGLING.search(fold_text(turn.words)):
        return
    row, base = game.thing(key), game.content.base.items
    if row and row.id in base:
        # With no seller named, it may have been bought anywhere on the way.
        if seller and shop not in game.content.shops(row):
            stock(game, turn, shop, [row.id])
    elif not (row and row.sold_at and row.price) and (price := _full_price(game, turn, key, paid, seller, shop)):
        each = game.content.currency.share(price, 1, count)
        shops = row.sold_at if row and row.sold_at else [shop.id]
        GOODS.record_stack(game, turn, key, sold_at=shops, price=(row and row.price) or each)


def take_off_sale(game: Campus, turn: Turn, key: str, paid: float, count: int) -> bool:
    """Whether a thing that the player now has is one of a kind, which no shop then sells."""
    if not _is_one_of_a_kind(game, key, paid, count):
        return False
    if (own := GOODS.named(game, key)) and own.sold_at:
        GOODS.amend(game, turn, own.id, {"sold_at": []})
    return True


def lend_from_stock(game: Campus, turn: Turn, name: str, lender: str) -> None:
    """Take off sale the story's thing that is lent from its shop, if it has no price or is one of a kind."""
    row = GOODS.named(game, name)
    if row is None or not row.sold_at or game.content.effects(row):
        return
    is_from_the_shop = {lender, game.player.location, *CampusScratch.of(turn).visited}.intersection(row.sold_at)
    is_the_keeper = lender in game.npcs and workplaces.post_of(game, lender) in row.sold_at
    is_single = row.price is None or (row.about.en and row.price > game.content.currency.meals(_DEAREST_STOCK / 2))
    if is_single and (is_the_keeper or is_from_the_shop):
        GOODS.amend(game, turn, row.id, {"sold_at": []})


def _is_one_of_a_kind(game: Campus, key: str, paid: float, count: int) -> bool:
    """Whether a single, dear and lasting thing of the story's was bought. What a shop only lists by name is stock."""
    row = game.thing(key)
    is_stock = row and (row.id in game.content.base.items or (row.sold_at and not row.about.en))
    if is_stock or count > 1 or bag.effects_of(game, key):
        return False
    meals = _DEAREST_STOCK / 2 if game.player.inventory[key].description else _DEAREST_STOCK
    return max(paid, (row and row.price) or 0) > game.content.currency.meals(meals)


def _full_price(game: Campus, turn: Turn, key: str, paid: float, seller: str, shop: Place) -> float | None:
    """What was paid, and what is still owed to the seller for it. None if a debt to them may or may not be for it."""
    scratch, terms = CampusScratch.of(turn), set(key_terms(fold_text(key)))
    sellers = {seller, shop.id, *(name for name in game.npcs if workplaces.post_of(game, name) == shop.id)}
    debts = [(what, owed) for to, what, owed in scratch.credit if to in sellers and owed not in scratch.sums]
    balances = [owed for what, owed in debts if terms.intersection(key_terms(fold_text(what)))]
    return None if debts and not balances else total(paid, *balances)


def _visited(game: Campus, turn: Turn, seller: str) -> list[str]:
    if seller in game.content.places:
        return [seller]
    return [key for key in CampusScratch.of(turn).visited or [game.player.location] if key in game.content.places]


def _shop(game: Campus, turn: Turn, seller: str) -> Place | None:
    """The seller's place, or else the one shop that the turn has been to. Of several, only a new one will do."""
    places = game.content.places
    if seller in places:
        return None if places[seller].home else places[seller]
    visited = [places[key] for key in dict.fromkeys(_visited(game, turn, seller)) if not places[key].home]
    if seller in game.npcs:
        return next((place for place in visited if place.id == workplaces.post_of(game, seller)), None)
    shops = [each for each in visited if is_a_shop(game, turn, each)]
    if len(shops) > 1:
        shops = [each for each in shops if each.id not in turn.began.content.places]
    return shops[0] if len(shops) == 1 else None
