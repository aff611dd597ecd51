"""A thing that is lent comes with a promise to return it, which is kept when the lender has it again."""

import re

from tallytale import Refused, Turn, fold_text
from tallytale.worlds.campus import bag, holders
from tallytale.worlds.campus.content.money import total
from tallytale.worlds.campus.scratch import CampusScratch
from tallytale.worlds.campus.state import PLAYER, Campus, made_id
from tallytale.worlds.campus.tracking import TRACKING
from tallytale.worlds.campus.words import tr

REPAYING = re.compile(
    r"\b(?:repa(?:y|id)\w*|pa(?:y|id)\w* (?:[\w'’]+ ){0,3}back|debts?|owe[sd]?|settles? up)\b"
    r"|还[钱款债清]|还[^，。]{0,8}(?:[钱元块]|[^\w\s，。]\d)|欠[款的]|欠[^，。]{0,8}[钱元块]"
)
"""Words of a debt, in folded text."""
_RETURN = re.compile(r"\b(?:return|back)\b|还", re.IGNORECASE)
_RETURN_IT = re.compile(r"\b(?:return (?:it|them)|(?:it|them) back)\b|还(?:回[去来]|给?[他她我])?$", re.IGNORECASE)


def keep(game: Campus, turn: Turn) -> None:
    """Make the promise of each loan for which the reply made none, and close those whose thing has gone back."""
    promises, before = game.trackers.promises, turn.began.trackers.promises
    made = [each for number, each in promises.items() if number not in before and not each.owed]
    for lender, borrower, name, due in CampusScratch.of(turn).loans:
        words = [each.what for each in made if (each.by, each.to) == (borrower, lender)]
        if not any(_is_to_return(what, name) or _RETURN_IT.search(what) for what in words) and _has(
            game, borrower, name
        ):
            TRACKING.keep_promise(game, turn, borrower, lender, tr("notes.to_return", name=name).to(turn.lang), due)
    opening = tr("notes.to_return", name="").to(turn.lang)
    for promise in promises.values():
        name = promise.what.removeprefix(opening)
        is_a_loan = promise.is_open and name and name != promise.what and not promise.owed
        if is_a_loan and _has(turn.began, promise.by, name) and not _has(game, promise.by, name):
            promise.status = "kept" if _has(game, promise.to, name) else promise.status


def sort_out(game: Campus, turn: Turn) -> None:
    """Keep in `player.away` what is still the player's, and in `things` the rest of what others hold."""
    scratch, sheets, own = CampusScratch.of(turn), game.trackers.people, game.player.away
    borrowed = [name for _, borrower, name, _ in scratch.loans if borrower == PLAYER]
    known, game.things, game.player.away = game.elsewhere, {}, {}
    for name, stack in known.items():
        counts = {key: each.holds[name] - each.used.get(name, 0) for key, each in sheets.items() if name in each.holds}
        kept = sum(
            count for key, count in counts.items() if key in game.content.places or has_borrowed(game, key, name)
        )
        is_anothers = name in (*scratch.made_over, *borrowed) or has_borrowed(turn.began, PLAYER, name)
        stack.id = stack.id or getattr(bag.shop_item(game, name), "id", "") or made_id("item", name)
        if kept and name in own and not is_anothers:
            game.player.away[name] = stack
            stack.count, stack.used = holders.in_wholes(kept)
        elif counts:
            game.things[name] = stack
            stack.count, stack.used = holders.in_wholes(sum(counts.values()))
    for sheet in sheets.values():
        sheet.used = {name: part for name, part in sheet.used.items() if name in sheet.holds}


def make_over(game: Campus, turn: Turn, lender: str, borrower: str, name: str) -> bool:
    """End a loan by letting the borrower keep the thing. Returns whether it was on loan, with no other to give."""
    loans = [
        number
        for number, each in turn.began.trackers.promises.items()
        if each.is_open and (each.by, each.to) == (borrower, lender) and not each.owed
        if _RETURN.search(each.what) and fold_text(name) in fold_text(each.what)
    ]
    scratch = CampusScratch.of(turn)
    others = tuple(each for each in scratch.loans if each[:3] != (lender, borrower, name))
    if (not loans and others == scratch.loans) or not _has(game, borrower, name) or _has(game, lender, name):
        return False
    scratch.loans = others
    for number in loans:
        if (promise := game.trackers.promises.get(number)) and promise.is_open:
            promise.status = "cancelled"
    return True


def repay(game: Campus, turn: Turn, payer: str, payee: str, amount: float) -> bool:
    """Take money that changes hands off a debt that the reply has left alone, and return whether it was for that.

    It was if it is just what is owed, or the story speaks of repaying.
    """
    if {payer, payee} <= set(CampusScratch.of(turn).in_debt):
        return False
    debts = [
        each
        for number, each in game.trackers.promises.items()
        if each.is_open and each.owed and not each.every and (each.by, each.to) == (payer, payee)
        if number in turn.began.trackers.promises
    ]
    is_told = any(REPAYING.search(fold_text(text)) for text in (turn.words, turn.retold(game)))
    debts = [each for each in debts if each.owed == amount][:1] or (debts if is_told else [])
    for debt in debts:
        paid = min(amount, debt.owed or 0)
        debt.owed, amount = total(debt.owed or 0, -paid), total(amount, -paid)
        debt.status = debt.status if debt.owed else "kept"
    return bool(debts)


def has_borrowed(game: Campus, borrower: str, name: str) -> bool:
    words = (each.what for each in game.trackers.promises.values() if each.is_open and each.by == borrower)
    return any(_is_to_return(what, name) for what in words)


def _is_to_return(what: str, name: str) -> bool:
    """Whether a promise is to return a thing, which it names in full or by its last word."""
    what, name = fold_text(what), fold_text(name)
    last = re.escape(name.rpartition(" ")[2] if name.isascii() else name[-1:])
    by_last = rf"\b{last}\b" if name.isascii() else f"{re.escape(name[-2:])}|{last}还|还.{{0,6}}{last}$"
    return bool(_RETURN.search(what) and (name in what or re.search(by_last, what)))


def _has(game: Campus, holder: str, name: str) -> bool:
    try:
        return bool(bag.held(game, name)) if holder == PLAYER else holders.has(game, holder, name)
    except Refused:
        return False
