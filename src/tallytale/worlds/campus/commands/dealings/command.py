"""The `items` command, which gives each row to its rule."""

from collections.abc import Mapping
from datetime import timedelta
from typing import Self

from tallytale import (
    GET,
    LOSE,
    Act,
    Json,
    Module,
    Text,
    Turn,
    mentioned,
)
from tallytale.worlds.campus import bag, cash, holders, picks, post, savings, schedule
from tallytale.worlds.campus.commands.dealings.altering import Altering
from tallytale.worlds.campus.commands.dealings.deeds import Deed, players_part
from tallytale.worlds.campus.commands.dealings.paying import Paying, money_act
from tallytale.worlds.campus.commands.dealings.row import GIVING, holders_in, read_verb, within_reach
from tallytale.worlds.campus.commands.items import BUY
from tallytale.worlds.campus.inventions.shops import lend_from_stock, ware_like
from tallytale.worlds.campus.scratch import CampusScratch
from tallytale.worlds.campus.state import PLAYER, Campus
from tallytale.worlds.campus.tracking import TRACKING
from tallytale.worlds.campus.words import tr


class Items(Deed, Altering, Paying):
    """One thing that is done with an item, by the buttons' rules. `total` is the sum paid or received for all of them.

    A purchase with no `total` costs the shop's price. What goes to `who`, a person or a place, is kept on their sheet.
    Nothing can be parted with unless it is in the bag.
    `by` is who does it, if not the player. `alter` gives a thing a new `description`.
    The name `money`, or the currency's, is money, which `hand` puts into someone's keeping and `get` takes back.
    `lend` also makes a promise to return the thing, or a debt, by the day and hour that it is `due`.
    What is sent is in the post until it is `due`, or for three days, and then with `who`. With no `who` it is gone.
    Food that is consumed `by` several is shared, and a `count` of 0.5 is half of one.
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
            return money_act(written, turn, str(verb), by, party)
        if by != PLAYER:
            own = players_part(game, str(verb), name, party)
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
            had = post.held_by(game, holders_in(game, self.who)) if self.do == "send" else {}
            deed._deal(game, turn)
            post.hold_back(game, turn, had, self.due)
            deed._set_down(game, turn)
            deed._put_on(game, turn)
        if _books(game, turn) == before:
            self._account_for(game, turn)

    def _account_for(self, game: Campus, turn: Turn) -> None:
        """Give a line to a deed that has changed nothing, unless it only repeats what is worn."""
        if self.do == "consume" and not cash.is_money(game, self.name):
            eaters = holders_in(game, self.who) or holders_in(game, self.by) or [PLAYER]
            who = Text.join(TRACKING.name(game, key) for key in eaters)
            turn.announce(
                tr("receipt.they_had" if self._is_a_meal(game, turn) else "receipt.they_used", who=who, name=self.name)
            )
        elif not self._is_so_already(game):
            turn.note(tr("notes.no_change", name=self.name))

    def _deal_in_money(self, game: Campus, turn: Turn) -> None:
        fund = next(iter(holders_in(game, self.who or self.by)), PLAYER)
        is_new = fund not in (PLAYER, *game.npcs, *game.content.places, *savings.kept(game))
        if self.do != "alter":
            self._deal(game, turn)
        elif fund != PLAYER and self.total is not None:
            savings.count(game, turn, fund, self.total)
        if not savings.is_a_fund(game, fund) or (fund in game.player.inventory and not self.keeper):
            return
        owners = [each.key for each in mentioned(picks.npcs(game), fund)] if is_new else []
        if (keeper := next(iter(holders_in(game, self.keeper) or owners), None)) and not holders.has(
            game, keeper, fund
        ):
            holder = PLAYER if fund in game.player.inventory else TRACKING.holder(game, fund) or ""
            if keeper != holder:
                Items(do="get", name=fund, by=keeper, who=holder)._deal(game, turn)

    def _as_left(self, game: Campus, turn: Turn) -> Self:
        """The deed, with a thing that is left somewhere going to that place and not to whom it is meant for."""
        people = holders_in(game, self.who)
        if self.do not in GIVING or holders_in(game, self.by) not in ([], [PLAYER]):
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
        places = [key for key in holders_in(game, self.at) if key in game.content.places]
        if self.do != "alter" or not places:
            return
        if self._is_held(game):
            Items(do="hand", name=self.name, who=places[0])._deal(game, turn)
        elif not holders.has(game, places[0], self.name) and (holder := TRACKING.holder(game, self.name)):
            holders.move(game, turn, self.name, 1, holder, places[0])

    def _deal(self, game: Campus, turn: Turn) -> None:
        people, doers = holders_in(game, self.who), holders_in(game, self.by) or [PLAYER]
        if self.do == "lend" and cash.is_money(game, self.name):
            self._lend_money(game, turn, doers[0], next(iter(people), PLAYER))
            return
        if self.do == "lend":
            if doers[0] != PLAYER and self.count == 1 and not holders.has(game, doers[0], self.name):
                lend_from_stock(game, turn, self.name, doers[0])
            self.model_copy(update={"do": "hand"})._deal(game, turn)
            CampusScratch.of(turn).loans += ((doers[0], next(iter(people), PLAYER), self.name, self.due),)
            return
        if self.do == "consume" and (owner := self._owner(game, turn, doers, people)):
            self._consume(game, turn, [] if PLAYER in doers else doers, doers, owner)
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
        for place, (by, part) in enumerate(zip(doers, self._shares(len(doers)), strict=True)):
            # One price was paid, however many took part.
            deed = part.model_copy(update={"total": self.total and 0}) if place else part
            if self.do == "alter":
                self._alter(game, turn, next(iter(people), by))
            elif cash.is_money(game, self.name):
                self._move_money(game, turn, by, next(iter(people), ""), len(doers))
            elif by == PLAYER:
                deed._by_the_player(game, turn, people)
            else:
                for party, share in zip(people or [""], deed._shares(len(people) or 1), strict=True):
                    share._by_another(game, turn, by, party)


def _books(game: Campus, turn: Turn) -> list[object]:
    """All that a dealing can change or say, to be compared."""
    parts = game.model_dump(include={"player", "trackers", "things", "places", "inventions", "relationships"})
    return [parts, len(turn.notes), len(turn.headlines), len(CampusScratch.of(turn).loans)]


def _is_absent(game: Campus, turn: Turn, person: str) -> bool:
    """Whether someone has no part in a short scene: they were never there, and the story does not name them."""
    story = turn.prose
    is_short = CampusScratch.of(turn).stepped and game.time - turn.began.time <= timedelta(hours=1)
    is_seen = person in (*within_reach(game, turn), *(each.key for each in mentioned(picks.npcs(game), story)))
    return person in game.npcs and is_short and not is_seen


COMMANDS = (Items,)
