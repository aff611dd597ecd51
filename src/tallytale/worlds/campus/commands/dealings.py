"""The story's command for things, and what others do with them. The player's part is in `own_dealings.py`."""

import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import timedelta
from typing import Self

from tallytale import (
    GET,
    LOSE,
    Act,
    Json,
    Module,
    Refused,
    Text,
    Turn,
    mentioned,
)
from tallytale.worlds.campus import bag, cash, holders, loans, picks, savings, schedule, undressing
from tallytale.worlds.campus.commands.items import BUY
from tallytale.worlds.campus.commands.own_dealings import GIVING, OwnDealing, read_verb, within_reach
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
    `worn` says whether its new holder has it on, and `at` where it is left. A fund is altered with its new `total`,
    and may be given a `keeper`.
    """

    wire = Module(many=True, unlisted=("at", "keeper"))

    @classmethod
    def act(cls, written: Mapping[str, Json], game: Campus, turn: Turn) -> Act:
        verb, name = read_verb(written.get("do")), bag.usual_name(game, turn, str(written.get("name")))
        verb = "hand" if verb == "lend" else verb
        count, scratch = Act.number(written.get("count"), 1), CampusScratch.of(turn)
        party = TRACKING.whom(game, str(written["who"])) if written.get("who") else ""
        by = TRACKING.whom(game, str(written.get("by", "")))
        if verb == "alter":
            return Act("alter", f"{name}/{party}" if cash.is_money(game, name) else name)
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
        before = _books(game, turn)
        if cash.is_money(game, self.name):
            self._with_funds_named(game)._deal_in_money(game, turn)
        elif (
            self.do == "alter" and not self.description and savings.is_a_fund(game, savings.fund_named(game, self.name))
        ):
            self.model_copy(update={"who": self.name})._with_funds_named(game)._deal_in_money(game, turn)
        else:
            deed = self._as_left(game, turn)
            deed._deal(game, turn)
            deed._set_down(game, turn)
            deed._put_on(game, turn)
        if _books(game, turn) == before:
            self._account_for(game, turn)

    def _account_for(self, game: Campus, turn: Turn) -> None:
        """Give a line to a deed that has changed nothing, unless it only repeats what is worn."""
        if self.do == "consume" and not cash.is_money(game, self.name):
            eaters = _holders(game, self.who) or _holders(game, self.by) or [PLAYER]
            who = Text.join(TRACKING.name(game, key) for key in eaters)
            turn.announce(tr("receipt.they_had", who=who, name=self.name))
        elif not self._is_so_already(game):
            turn.note(tr("notes.no_change", name=self.name))

    def _is_so_already(self, game: Campus) -> bool:
        """Whether the books have a thing on or off just as the row says."""
        person = next(iter(_holders(game, self.who or self.by)), PLAYER)
        if self.do not in ("wear", "take_off"):
            return False
        if person == PLAYER:
            is_on = self._is_held(game) and bag.held(game, self.name) in game.player.equipment.values()
            return self._is_held(game) and is_on == (self.do == "wear")
        if not holders.has(game, person, self.name):
            return False
        return (holders.name_with(game, person, self.name) in game.trackers.people[person].worn) == (self.do == "wear")

    def _with_funds_named(self, game: Campus) -> Self:
        """The deed, with each fund under its whole name."""
        keys = {field: _holders(game, getattr(self, field)) for field in ("who", "by")}
        funds = {field: savings.fund_named(game, each[0]) for field, each in keys.items() if len(each) == 1}
        return self.model_copy(update={field: key for field, key in funds.items() if savings.is_a_fund(game, key)})

    def _deal_in_money(self, game: Campus, turn: Turn) -> None:
        fund = next(iter(_holders(game, self.who or self.by)), PLAYER)
        is_new = fund not in (PLAYER, *game.npcs, *game.content.places, *savings.kept(game))
        if self.do != "alter":
            self._deal(game, turn)
        elif fund != PLAYER and self.total is not None:
            savings.count(game, turn, fund, self.total)
        if not savings.is_a_fund(game, fund) or (fund in game.player.inventory and not self.keeper):
            return
        owners = [each.key for each in mentioned(picks.npcs(game), fund)] if is_new else []
        if (keeper := next(iter(_holders(game, self.keeper) or owners), None)) and not holders.has(game, keeper, fund):
            holder = PLAYER if fund in game.player.inventory else TRACKING.holder(game, fund) or ""
            if keeper != holder:
                Items(do="get", name=fund, by=keeper, who=holder)._deal(game, turn)

    def _as_left(self, game: Campus, turn: Turn) -> Self:
        """The deed, with a thing that is left somewhere going to that place and not to whom it is meant for."""
        people = _holders(game, self.who)
        if self.do not in GIVING or _holders(game, self.by) not in ([], [PLAYER]):
            return self
        if self.at and not set(people) & {PLAYER, *schedule.here(game)} and (self.do == "hand" or not people):
            if not self._is_held(game) and not self._is_coming(game, turn) and not TRACKING.holder(game, self.name):
                self._get(game, turn, [])
            return self.model_copy(update={"do": "hand", "who": self.at})
        if self.do != "hand" or len(people) != 1 or not _is_absent(game, turn, people[0]):
            return self
        place = game.content.places[game.player.location]
        turn.note(tr("notes.left_for", who=TRACKING.name(game, people[0]), name=self.name, place=place.name))
        return self.model_copy(update={"who": place.id})

    def _set_down(self, game: Campus, turn: Turn) -> None:
        """A thing that is altered `at` a place has been set up there."""
        places = [key for key in _holders(game, self.at) if key in game.content.places]
        if self.do != "alter" or not places:
            return
        if self._is_held(game):
            Items(do="hand", name=self.name, who=places[0])._deal(game, turn)
        elif not holders.has(game, places[0], self.name) and (holder := TRACKING.holder(game, self.name)):
            holders.move(game, self.name, 1, holder, places[0])

    def _put_on(self, game: Campus, turn: Turn) -> None:
        """Have the thing's new holder wear it, if the row says so or it is a garment that is lent or given."""
        people, doers = _holders(game, self.who), _holders(game, self.by) or [PLAYER]
        if self.do in ("consume", "lose", "wear", "take_off"):
            return
        for person in doers if self.do in (*_TAKING, "alter") else people or [PLAYER]:
            if person == PLAYER and self.worn is not None and self._is_held(game):
                (self._wear if self.worn else self._take_off)(game, turn)
            elif person in game.npcs and holders.has(game, person, self.name):
                name = holders.name_with(game, person, self.name)
                is_offered = self.do in ("lend", "gift") and person in within_reach(game, turn)
                if self.worn is not None:
                    holders.dress(game, person, name, is_on=self.worn)
                elif is_offered and not game.is_animal(person) and undressing.is_put_on(game, turn, name):
                    holders.dress(game, person, name, is_on=True)

    def _deal(self, game: Campus, turn: Turn) -> None:
        people, doers = _holders(game, self.who), _holders(game, self.by) or [PLAYER]
        if self.do == "lend" and cash.is_money(game, self.name):
            self._lend_money(game, turn, doers[0], next(iter(people), PLAYER))
            return
        if self.do == "lend":
            self.model_copy(update={"do": "hand"})._deal(game, turn)
            CampusScratch.of(turn).loans += ((doers[0], next(iter(people), PLAYER), self.name, self.due),)
            return
        if self.do == "consume" and not people and self._is_shared(game, turn, doers):
            if self.total and not self._is_coming(game, turn):
                self._get(game, turn, [])
            self._consume(game, turn, [], doers)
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
        # What a fund pays to a person, and what anyone pays at a shop, is spent.
        is_a_price |= savings.is_a_fund(game, source) and target in game.npcs and self.do not in _TAKING
        is_a_price |= target in game.content.places and bool(game.content.goods(target))
        is_kept = ((self.do == "hand" or is_between_others) and not is_a_price) or savings.is_a_fund(game, target)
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
        elif self.do == "consume" and (owners := [key for key in (by, party) if holders.has(game, key, self.name)]):
            holders.use_up(game, owners[0], self.name, self.count - self._part)
        elif holders.has(game, by, self.name) or (party and self.do != "consume"):
            holders.move(game, self.name, self.count, by, party)
        elif not party and self._is_held(game) and (by, name) not in scratch.supplied:
            self._use_the_players(game, turn, by)
        elif self.do == "consume" and (by, name) not in scratch.supplied:
            for holder in [key for key in within_reach(game, turn) if holders.has(game, key, self.name)][:1]:
                holders.use_up(game, holder, self.name, self.count - self._part)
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


def _books(game: Campus, turn: Turn) -> list[object]:
    """All that a dealing can change or say, to be compared."""
    parts = game.model_dump(include={"player", "trackers", "things", "places", "inventions", "relationships"})
    return [parts, len(turn.notes), len(turn.headlines), len(CampusScratch.of(turn).loans)]


def _is_absent(game: Campus, turn: Turn, person: str) -> bool:
    """Whether someone has no part in a short scene: they were never there, and the story does not name them."""
    story = "\n".join(each.prose for each in turn.passages)
    is_short = CampusScratch.of(turn).stepped and game.time - turn.began.time <= timedelta(hours=1)
    is_seen = person in (*within_reach(game, turn), *(each.key for each in mentioned(picks.npcs(game), story)))
    return person in game.npcs and is_short and not is_seen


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
