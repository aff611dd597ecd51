"""The wallet, and the player's money that is kept outside it: at a place, in a thing, or with a person.

A holder's sheet counts only whole things. So it holds so many of a currency with no decimals, and any other sum as one
thing that is named for it, such as `$3.50`.
"""

from contextlib import suppress

from tallytale import Act, Refused, Text, Thing, Turn, resolve
from tallytale.worlds.campus.bag import MONEY
from tallytale.worlds.campus.cash import sums_held
from tallytale.worlds.campus.content.money import total
from tallytale.worlds.campus.scratch import CampusScratch
from tallytale.worlds.campus.state import PLAYER, Campus
from tallytale.worlds.campus.tracking import TRACKING
from tallytale.worlds.campus.words import tr


def payable(game: Campus, amount: float) -> float:
    """The sum as it is. Raises `Refused` if it has more decimals than the currency."""
    currency = game.content.currency
    if not currency.is_payable(amount):
        raise Refused(tr("faults.too_fine", amount=amount, decimals=currency.decimals))
    return amount


def kept(game: Campus) -> dict[str, float]:
    """The sum with each holder."""
    sheets = game.trackers.people.items()
    sums = {key: total(*sums_held(game, sheet.holds).values()) for key, sheet in sheets}
    return {key: amount for key, amount in sums.items() if amount}


def keeper(game: Campus, holder: str) -> str | None:
    """Who keeps money for a holder: they themselves, or a thing that they hold, such as an envelope."""
    sums, sheet = kept(game), game.trackers.people.get(holder)
    return next((key for key in (holder, *(sheet.holds if sheet else ())) if key in sums), None)


def pay(game: Campus, turn: Turn, amount: float) -> None:
    """Add to the wallet. Below zero is an overdraft."""
    game.player.add_money(payable(game, amount))
    CampusScratch.of(turn).receive(max(amount, 0))
    # A reply that also sums up its prices in `delta` has said the same thing twice.
    if amount and (so_far := total(game.player.money, -turn.began.player.money)) != amount:
        turn.acts.append(Act.adding(MONEY, so_far))


def move(game: Campus, turn: Turn, amount: float, source: str, target: str, *, is_kept: bool) -> None:
    """Pass money from one holder to another. Either may be the player, or empty. Only with `is_kept` is it followed.

    The wallet is left to `delta`, if that has the same sum.
    """
    scratch = CampusScratch.of(turn)
    change = amount * ((target == PLAYER) - (source == PLAYER))
    if change not in scratch.sums:
        pay(game, turn, change)
    # A keeper who pays into their own fund does so from their pocket.
    if source != PLAYER and (key := keeper(game, source)) and key != target:
        taken = min(amount, kept(game)[key])
        _add_to_sheet(game, turn, key, -taken)
        scratch.paid_out += ((key, taken),)
        if target == PLAYER:
            scratch.put_by = total(scratch.put_by, -taken)
            scratch.receive(-taken)
    # What the player lends or repays a person is on the books as a debt.
    is_a_debt = source == PLAYER and target in scratch.in_debt and target in game.npcs
    if is_kept and target not in ("", PLAYER) and not is_a_debt:
        _add_to_sheet(game, turn, target, amount)
        scratch.paid_in += ((target, amount),)
        scratch.put_by = total(scratch.put_by, amount if source == PLAYER else 0)


def is_a_fund(game: Campus, key: str) -> bool:
    """Whether a holder is a thing with money in it, such as a tin."""
    return key in kept(game) and key not in game.npcs and key not in game.content.places


def fund_named(game: Campus, name: str) -> str:
    """The key of the fund that a name is, or is a part of. Any other name stays as it is."""
    if name not in (PLAYER, *game.npcs, *game.content.places):
        with suppress(Refused):
            funds = [Thing(key, Text.of(key)) for key in kept(game) if is_a_fund(game, key)]
            return resolve(name, funds, tr("kinds.owned")).id
    return name


def count(game: Campus, turn: Turn, holder: str, amount: float) -> None:
    """Take the story's word for what a holder has in all."""
    _add_to_sheet(game, turn, holder, total(payable(game, amount), -kept(game).get(holder, 0)))


def _add_to_sheet(game: Campus, turn: Turn, holder: str, amount: float) -> None:
    currency, sheet = game.content.currency, TRACKING.sheet(game, holder)
    before = sums_held(game, sheet.holds)
    sheet.holds = {name: count for name, count in sheet.holds.items() if name not in before}
    if (left := total(*before.values(), amount)) and currency.decimals:
        sheet.holds[currency.written(left)] = 1
    elif left:
        sheet.holds[currency.name.to(turn.lang)] = int(left)
