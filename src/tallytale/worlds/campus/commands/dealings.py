"""The story's command for things, and what others do with them. The player's part is in `own_dealings.py`."""

import re
from collections.abc import Mapping
from dataclasses import replace

from tallytale import (
    GET,
    LOSE,
    Act,
    Json,
    Module,
    Refused,
    Turn,
)
from tallytale.worlds.campus import bag, cash, holders, loans, savings
from tallytale.worlds.campus.commands.items import BUY
from tallytale.worlds.campus.commands.own_dealings import GIVING, OwnDealing, read_verb
from tallytale.worlds.campus.content.money import times
from tallytale.worlds.campus.inventions.shops import ware_like
from tallytale.worlds.campus.scratch import CampusScratch
from tallytale.worlds.campus.state import PLAYER, Campus
from tallytale.worlds.campus.tracking import TRACKING
from tallytale.worlds.campus.words import tr

_TAKING = ("get", "buy")
_OTHER_SIDE = {"get": "hand", "gift": "get", "hand": "get", "send": "get", "buy": "get", "sell": "buy"}


class Items(OwnDealing):
    """One thing that is done with an item, by the buttons' rules. `total` is the sum paid or received for all of them.

    A purchase with no `total` costs the shop's price. What goes to `who`, a person or a place, is kept on their sheet,
    unless it is food to be eaten. Nothing can be parted with unless it is in the bag.
    `by` is who does it, if not the player; what they pay others is not kept. `alter` gives a thing a new `description`.
    The name `money`, or the currency's, is money, which `hand` puts into someone's keeping and `get` takes back.
    `lend` also makes a promise to return the thing, or a debt, by the day that it is `due`. What is sent is with its
    addressee, or gone. Food that is consumed `by` several is shared, and a `count` of 0.5 leaves half.
    """

    wire = Module(many=True)

    @classmethod
    def act(cls, written: Mapping[str, Json], game: Campus, turn: Turn) -> Act:
        verb, name = read_verb(written.get("do")), bag.usual_name(game, turn, str(written.get("name")))
        verb = "hand" if verb == "lend" else verb
        count, scratch = Act.number(written.get("count"), 1), CampusScratch.of(turn)
        party = TRACKING.whom(game, str(written["who"])) if written.get("who") else ""
        by = TRACKING.whom(game, str(written.get("by", "")))
        if verb == "alter":
            return Act("alter", name)
        if cash.is_money(game, name):
            return _money_act(written, turn, str(verb), by, party)
        if by != PLAYER:
            own = _players_part(game, str(verb), name, party)
            if own is None:
                return Act(cls.action, f"{by}/{verb}/{name}/{party}")
            if verb == "buy":
                return Act(GET, name, count, party=by, field="count")
            verb, party = own, by
        if party == PLAYER:
            verb, party = "get" if verb in GIVING else verb, ""
        is_priced = written.get("total") is not None or bag.shop_item_like(game, name) or ware_like(game, name)
        if (verb == "buy" and is_priced) or (verb == "get" and written.get("total")):
            return Act(BUY, name, count, side="purchase")
        if verb in ("get", "buy"):
            is_goods = verb == "buy" or party or scratch.spends
            return Act(GET, name, count, side="goods" if is_goods else "", party=party, field="count")
        if verb in ("sell", "gift", "hand", "send", "lose"):
            is_cost = party in scratch.givers or (verb == "sell" and written.get("total") is None)
            return Act(LOSE, name, count, side="cost" if is_cost else "", party=party)
        return Act(str(verb), name)

    def apply(self, game: Campus, turn: Turn) -> None:
        people, doers = _holders(game, self.who), _holders(game, self.by) or [PLAYER]
        if self.do == "lend" and cash.is_money(game, self.name):
            self._lend_money(game, turn, doers[0], next(iter(people), PLAYER))
            return
        if self.do == "lend":
            self.model_copy(update={"do": "hand"}).apply(game, turn)
            CampusScratch.of(turn).loans += ((doers[0], next(iter(people), PLAYER), self.name, self.due),)
            return
        if self.do == "consume" and not people and self._is_shared(game, turn, doers):
            if self.total and not self._is_coming(game, turn):
                self._get(game, turn, [])
            self._consume(game, turn, [], len(doers))
            return
        if self._ends_a_loan(game, turn, doers[0], next(iter(people), PLAYER)):
            return
        if self.do == "consume" and PLAYER not in doers and "count" in self.model_fields_set:
            # The count is of what they eat between them.
            name, supplied = bag.usual_name(game, turn, self.name), CampusScratch.of(turn).supplied
            owners = [by for by in doers if holders.has(game, by, self.name) or (by, name) in supplied]
            if not owners or self.count < len(doers):
                doers = (owners or doers)[:1]
        if self.do == "alter" and self.total and doers == [PLAYER]:
            savings.pay(game, turn, -self.total)
        deed = self.model_copy(update={"count": max(self.count // len(doers), 1)})
        for by in doers:
            if self.do == "alter":
                self._alter(game, turn, next(iter(people), by))
            elif cash.is_money(game, self.name):
                self._move_money(game, turn, by, next(iter(people), ""), len(doers))
            elif by == PLAYER:
                deed._by_the_player(game, turn, people)
            else:
                share = deed.model_copy(update={"count": max(deed.count // max(len(people), 1), 1)})
                for party in people or [""]:
                    share._by_another(game, turn, by, party)
            # One price was paid, however many took part.
            deed = deed.model_copy(update={"total": deed.total and 0})

    def _ends_a_loan(self, game: Campus, turn: Turn, by: str, party: str) -> bool:
        """Give or sell a thing to the one who has borrowed it, and return whether the deed was that."""
        lender, borrower = (party, by) if self.do == "buy" else (by, party)
        if self.do not in ("gift", "sell", "buy") or self.count > 1:
            return False
        if not loans.make_over(game, turn, lender, borrower, self.name):
            return False
        if lender == PLAYER:
            deed = self.model_copy(update={"do": "sell" if self.do == "buy" else self.do})
            deed._settle(game, turn, [borrower], bag.shop_item_like(game, self.name))
        elif borrower == PLAYER and self.do != "gift":
            savings.pay(game, turn, -(self.total or 0))
        return True

    def _is_shared(self, game: Campus, turn: Turn, doers: list[str]) -> bool:
        """Whether several eat what the player has or pays for, and not each their own."""
        if PLAYER not in doers or len(doers) == 1:
            return False
        name, supplied = bag.usual_name(game, turn, self.name), CampusScratch.of(turn).supplied
        if self.count < len(doers):
            return True
        if any(holders.has(game, by, self.name) or (by, name) in supplied for by in doers if by != PLAYER):
            return False
        return self._is_held(game) and game.player.inventory[bag.held(game, self.name)].count >= self.count

    def _sum(self) -> float:
        count = round(self.count - self._part, 3) if "count" in self.model_fields_set else None
        if not (amount := _sum_of(self.name, count, self.total)):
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
        if self.do in _TAKING:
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
        is_kept = (self.do == "hand" and not is_a_price) or is_between_others
        savings.move(game, turn, share, source, target, is_kept=is_kept)

    def _by_another(self, game: Campus, turn: Turn, by: str, party: str) -> None:
        scratch, name = CampusScratch.of(turn), bag.usual_name(game, turn, self.name)
        if own := _players_part(game, self.do, self.name, party):
            self._with_the_player(game, turn, by, own)
            return
        if self.do in ("wear", "take_off"):
            if party and self.do == "wear" and holders.has(game, by, self.name):
                holders.move(game, self.name, 1, by, party)
            self._dress(game, turn, party or by)
        elif self.do in _TAKING:
            holders.move(game, self.name, self.count, party, by)
            scratch.supplied += ((by, name),)
            if self.total and savings.keeper(game, by) and not bag.kind_of(game, turn, name, self.category).effects:
                # Whoever keeps a fund pays from it, though not for a snack.
                savings.move(game, turn, self.total, by, "", is_kept=False)
        elif self.do == "consume" and party and not holders.has(game, by, self.name):
            holders.move(game, self.name, self.count, party, "")
        elif holders.has(game, by, self.name) or (party and self.do != "consume"):
            holders.move(game, self.name, self.count, by, "" if self.do == "consume" else party)
        elif self._is_held(game) and (by, name) not in scratch.supplied:
            self._use_the_players(game, turn, by)
        holders.describe(game, turn, self.name, self.category, self.description)

    def _with_the_player(self, game: Campus, turn: Turn, by: str, own: str) -> None:
        """Run someone else's deed as the player's side of it, whose verb is `own`."""
        if self.do == "buy" and self.total and self._is_held(game):
            raise Refused(tr("refused.bought_by", who=TRACKING.name(game, by), name=self.name))
        # What a present cost its giver is no cost to the player.
        total = None if self.do in ("buy", "gift") else self.total
        if own == "wear" and not self._is_held(game):
            self._get(game, turn, [by])
            total = None
        deed = self.model_copy(update={"do": "sell" if own == "hand" and total else own, "total": total})
        deed._by_the_player(game, turn, [] if own in ("wear", "take_off", "lose") else [by])

    def _use_the_players(self, game: Campus, turn: Turn, by: str) -> None:
        """Someone uses up or loses what they are not known to have, and the player has.

        It was the player's if they consume what this reply got, or a thing of the story's own.
        """
        is_the_same = self._part or self._is_coming(game, turn) or not bag.shop_item_like(game, self.name)
        if self.do == "consume" and is_the_same:
            self._consume(game, turn, [by])
        else:
            turn.note(tr("notes.their_own", who=TRACKING.name(game, by), name=self.name))


def _holders(game: Campus, names: str) -> list[str]:
    return [holders.holder_named(game, each.strip()) for each in re.split("[,，、]", names) if each.strip()]


def _sum_of(name: str, count: float | None, total: float | None) -> float | None:
    """The sum that a deed with money means. Three of `$100` are 300, and a thousand of `$1000` say one sum twice."""
    each = cash.sum_in(name)
    if total or each is None:
        return total or count
    return each if count in (None, each) else times(each, count or 1)


def _money_act(written: Mapping[str, Json], turn: Turn, verb: str, by: str, party: str) -> Act:
    """Money that leaves the wallet is a cost, or falls with the `delta` that pays it."""
    amount = _sum_of(str(written.get("name")), Act.number(written.get("count")), Act.number(written.get("total")))
    act = Act("money", f"{by}/{verb}/{party}", amount, party=party)
    if by != PLAYER or verb in _TAKING or not amount:
        return act
    return replace(act, side="goods" if -amount in CampusScratch.of(turn).sums else "cost")


def _players_part(game: Campus, verb: str, name: str, party: str) -> str | None:
    """The player's verb for what someone else does, if the player is its other party or has that very thing."""
    if party == PLAYER or (verb in GIVING and not party):
        return _OTHER_SIDE.get(verb, verb)
    if verb != "get" or party:
        return None
    if (known := bag.shop_item_like(game, name)) is None:
        return "hand" if name in game.player.inventory else None
    is_held = any(stack.id == known.id for stack in game.player.inventory.values()) or name in game.player.inventory
    # Where it is on sale, they got their own.
    return "hand" if is_held and known not in game.content.goods(game.player.location) else None


COMMANDS = (Items,)
