"""The player's money that is kept outside the wallet: at a place, in a thing, or with a person."""

import re
import unicodedata

from tallytale import Act, Turn
from tallytale.worlds.campus.bag import MONEY
from tallytale.worlds.campus.data import also, tr
from tallytale.worlds.campus.scratch import CampusScratch
from tallytale.worlds.campus.state import PLAYER, Campus
from tallytale.worlds.campus.tracking import TRACKING

_FIGURE = re.compile(r"\d[\d,]{0,11}")


def is_money(name: str) -> bool:
    """Whether a thing's name is just money, with or without a sum: `yen`, `¥1,000` or `1000日元`."""
    plain = unicodedata.normalize("NFKC", name).casefold()
    rest = _FIGURE.sub("", plain).replace("¥", "").strip()
    return rest in also("cash") or (not rest and "¥" in plain)


def sum_in(name: str) -> int | None:
    found = _FIGURE.search(unicodedata.normalize("NFKC", name))
    return int(found[0].replace(",", "")) if found else None


def kept(game: Campus) -> dict[str, int]:
    """The yen with each holder."""
    names = (tr("yen").en, tr("yen").zh)
    sheets = game.trackers.people.items()
    return {key: yen for key, sheet in sheets if (yen := sum(sheet.holds.get(name, 0) for name in names))}


def keeper(game: Campus, holder: str) -> str | None:
    """Who keeps money for a holder: they themselves, or a thing that they hold, such as an envelope."""
    sums, sheet = kept(game), game.trackers.people.get(holder)
    return next((key for key in (holder, *(sheet.holds if sheet else ())) if key in sums), None)


def pay(game: Campus, turn: Turn, amount: int) -> None:
    """Add to the wallet. Below zero is an overdraft."""
    game.player.money += amount
    CampusScratch.of(turn).received += max(amount, 0)
    # A reply that also sums up its prices in `delta` has said the same thing twice.
    if amount and (so_far := game.player.money - turn.began.player.money) != amount:
        turn.acts.append(Act.adding(MONEY, so_far))


def move(game: Campus, turn: Turn, amount: int, source: str, target: str, *, is_kept: bool) -> None:
    """Pass yen from one holder to another. Either may be the player, or empty. Only with `is_kept` are they followed.

    The wallet is left to `delta`, if that has the same sum.
    """
    scratch, name = CampusScratch.of(turn), tr("yen").to(turn.lang)
    change = amount * ((target == PLAYER) - (source == PLAYER))
    if change not in scratch.sums:
        pay(game, turn, change)
    if source != PLAYER and (key := keeper(game, source)):
        taken = min(amount, kept(game)[key])
        TRACKING.take(game, key, name, taken)
        if target == PLAYER:
            scratch.put_by -= taken
            scratch.received -= taken
    # What a person is lent or repaid is on the books as a debt.
    if is_kept and target not in ("", PLAYER) and not (scratch.has_debt and target in game.npcs):
        TRACKING.give(game, target, name, amount)
        scratch.put_by += amount if source == PLAYER else 0
