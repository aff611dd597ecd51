"""Rows whose thing is money."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Self

from tallytale import Act, Json, Refused, Turn
from tallytale.worlds.campus import cash, loans, savings
from tallytale.worlds.campus.commands.dealings.row import GIVING, TAKING, Row, holders_in
from tallytale.worlds.campus.content.money import times
from tallytale.worlds.campus.scratch import CampusScratch
from tallytale.worlds.campus.state import PLAYER, Campus
from tallytale.worlds.campus.tracking import TRACKING
from tallytale.worlds.campus.words import tr


class Paying(Row):
    """The rules for handing over and lending money."""

    def _with_funds_named(self, game: Campus) -> Self:
        """The deed, with each fund under its whole name."""
        keys = {field: holders_in(game, getattr(self, field)) for field in ("who", "by")}
        funds = {field: savings.fund_named(game, each[0]) for field, each in keys.items() if len(each) == 1}
        return self.model_copy(update={field: key for field, key in funds.items() if savings.is_a_fund(game, key)})

    def _sum(self) -> float:
        count = self._amount if "count" in self.model_fields_set else None
        if not (amount := sum_of(self.name, count, self.total)):
            raise Refused(tr("refused.no_sum"))
        return amount

    def _lend_money(self, game: Campus, turn: Turn, lender: str, borrower: str) -> None:
        """A loan is a debt, which is made here unless the reply makes it."""
        amount = savings.payable(game, self._sum())
        savings.move(game, turn, amount, lender, borrower, is_kept=False)
        if lender != borrower and not {lender, borrower} <= set(CampusScratch.of(turn).in_debt):
            TRACKING.keep_promise(game, turn, borrower, lender, tr("notes.to_repay").to(turn.lang), self.due, amount)

    def _move_money(self, game: Campus, turn: Turn, by: str, party: str, shares: int) -> None:
        amount = self._sum()
        if self.do in TAKING:
            source, target = party or (game.player.location if by == PLAYER else ""), by
        elif self.do == "lose" and by == PLAYER and savings.keeper(game, party):
            source, target = party, ""
        elif self.do in GIVING and not party:
            source, target = by, game.player.location if by == PLAYER else PLAYER
        else:
            source, target = by, party
        share = game.content.currency.share(savings.payable(game, amount), 1, shares)
        is_between_others = source not in ("", PLAYER) and self.do in ("get", "gift", "send")
        is_a_price = source == PLAYER and target in game.npcs and target in CampusScratch.of(turn).givers
        # What a fund pays to a person, and what anyone pays at a shop, is spent.
        is_a_price |= savings.is_a_fund(game, source) and target in game.npcs and self.do not in TAKING
        is_a_price |= target in game.content.places and bool(game.content.goods(target))
        is_kept = ((self.do == "hand" or is_between_others) and not is_a_price) or savings.is_a_fund(game, target)
        is_from_a_pocket = source == PLAYER or not savings.keeper(game, source)
        if self.do in ("hand", "get") and is_from_a_pocket and not is_a_price:
            is_kept = not loans.repay(game, turn, source, target, share) and is_kept
        savings.move(game, turn, share, source, target, is_kept=is_kept)


def sum_of(name: str, count: float | None, total: float | None) -> float | None:
    """The sum that a deed with money means. Three of `$100` are 300, and a thousand of `$1000` say one sum twice."""
    each = cash.sum_in(name)
    if total or each is None:
        return total or count
    return each if count in (None, each) else times(each, count or 1)


def money_act(written: Mapping[str, Json], turn: Turn, verb: str, by: str, party: str) -> Act:
    """Money that leaves the wallet is a cost, or falls with the `delta` that pays it."""
    amount = sum_of(str(written.get("name")), Act.number(written.get("count")), Act.number(written.get("total")))
    act = Act("money", f"{by}/{verb}/{party}", amount, party=party)
    if by != PLAYER or verb in TAKING or not amount:
        return act
    return replace(act, side="goods" if -amount in CampusScratch.of(turn).sums else "cost")
