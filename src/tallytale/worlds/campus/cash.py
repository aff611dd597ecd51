"""Reading money where a thing's name is expected."""

import re
from collections.abc import Mapping

from tallytale import fold_text
from tallytale.worlds.campus.content.money import times, total
from tallytale.worlds.campus.state import Campus
from tallytale.worlds.campus.words import also

_FIGURE = re.compile(r"\d[\d,]{0,15}(?:\.\d{1,3})?")


def is_money(game: Campus, name: str) -> bool:
    """Whether a thing's name is just money, with or without a sum: `cash`, `$1,000`, `3.50 dollars` or `50p`."""
    currency, plain = game.content.currency, fold_text(name)
    words = {fold_text(each) for each in (currency.symbol, *currency.names, *also("cash"))}
    parts = [part.strip() for part in _FIGURE.split(plain) if part.strip()]
    if currency.decimals and _FIGURE.search(plain):
        words.update(also("small_change"))
    symbol = fold_text(currency.symbol)
    return bool(parts) and all(part in words or part.removeprefix(symbol).strip() in words for part in parts)


def sum_in(name: str) -> float | None:
    """The sum in the name of some money, if it has one."""
    plain = fold_text(name)
    if (found := _FIGURE.search(plain)) is None:
        return None
    amount = total(float(found[0].replace(",", "")))
    return times(amount, 0.01) if plain[found.end() :].strip() in also("small_change") else amount


def sums_held(game: Campus, holds: Mapping[str, int]) -> dict[str, float]:
    """The things on a sheet that are money, each with the sum that it comes to."""
    currency, found = game.content.currency, dict[str, float]()
    for name, count in holds.items():
        if name in (currency.name.en, currency.name.zh):
            found[name] = count
        elif (each := sum_in(name)) and name == currency.written(each):
            found[name] = times(each, count)
    return found
