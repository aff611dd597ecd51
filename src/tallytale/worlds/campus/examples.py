"""The places, people, things and sums that a small bookkeeper's examples speak of, taken from a save's setting."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from tallytale import Text
from tallytale.content import Listed
from tallytale.worlds.campus.content.money import times
from tallytale.worlds.campus.content.tables import CampusContent
from tallytale.worlds.campus.words import tr


@lru_cache(maxsize=16)
def example_values(content: CampusContent) -> Mapping[str, Text | float | None]:
    """What each `{name}` in `prompts/bookkeeper_examples.yaml` stands for, or None if the setting has none."""
    sold = [item for item in content.items.values() if content.shops(item)]
    food = [item for item in sold if item.effects and content.categories[item.category].effects]
    kept = [item for item in sold if not item.effects]
    pupils = [each for each in content.cast.values() if not each.adult] or list(content.cast.values())
    places = sorted(content.places.values(), key=lambda place: ("sport" not in place.kinds, place.home))
    things: dict[str, Listed | None] = {"workplace": places[0]}
    things |= _in_turn(("dish", "goods", "treat", "bite"), sorted(food[:8], key=content.price, reverse=True))
    things |= _in_turn(("ware", "keepsake"), kept) | _in_turn(("passer_by", "neighbour", "lender"), pupils)
    sums = {"wage": content.currency.meals(1.25), "tag": content.currency.meals(2.25)}
    sums |= {"debt": content.currency.meals(1.75)}
    values: dict[str, Text | float | None] = {"shop": None}
    if (dish := things["dish"]) and (goods := things["goods"]):
        sums |= {"price": content.price(content.items[dish.id])}
        sums |= {"bill": times(content.price(content.items[goods.id]), 2)}
        values["shop"] = content.shops(content.items[goods.id])[-1].name
    for key, thing in things.items():
        values[key] = thing.name if thing else None
    for key, amount in sums.items():
        figure = content.currency.figure(amount, grouped=False)
        values |= {key: amount, f"{key}_told": tr("prompt.sum", figure=figure, currency=content.currency.name)}
    return values


def _in_turn(keys: Iterable[str], rows: Sequence[Listed]) -> dict[str, Listed | None]:
    return {key: rows[nth % len(rows)] if rows else None for nth, key in enumerate(keys)}
