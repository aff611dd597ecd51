"""What the story does with things: getting, buying, eating, wearing and parting with them."""

import re
from collections.abc import Mapping
from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator, Field

from tallytale import (
    GET,
    LOSE,
    Act,
    Also,
    Command,
    Json,
    Lacking,
    Module,
    Name,
    Overdraft,
    Refused,
    Sentence,
    Text,
    Thing,
    Turn,
    Whole,
    mentioned,
)
from tallytale.worlds.campus import bag, holders, schedule
from tallytale.worlds.campus.commands.fields import HowMany, verb_among
from tallytale.worlds.campus.commands.friends import please
from tallytale.worlds.campus.commands.items import BUY
from tallytale.worlds.campus.data import tr
from tallytale.worlds.campus.scratch import CampusScratch
from tallytale.worlds.campus.state import PLAYER, Campus
from tallytale.worlds.campus.tracking import TRACKING

Verb = Literal["get", "buy", "sell", "consume", "wear", "take_off", "gift", "hand", "lose"]

_verb = verb_among(*get_args(Verb))
# With a `total`, these say what is done with a thing as soon as it is bought.
_MAY_BUY = ("get", "consume", "wear", "gift")
_GIVING = ("gift", "hand")
_OTHER_SIDE = {"get": "hand", "gift": "get", "hand": "get", "buy": "get", "sell": "buy", "consume": "consume"}


class Items(Command):
    """One thing that is done with an item, by the buttons' rules. `total` is the yen paid or received for all of them.

    A purchase with no `total` costs the shop's price. What goes to `who`, a person or a place, is kept on their sheet,
    unless it is food to be eaten. Nothing can be worn or parted with unless it is in the bag.
    `by` is who does it, if not the player; what they pay others is not kept.
    """

    wire = Module(many=True)

    do: Annotated[Verb, BeforeValidator(_verb), Also("action")]
    name: Annotated[Name, Also("item", "名称")]
    count: HowMany = 1
    total: Annotated[Whole | None, Field(ge=0), Also("price", "cost", "yen")] = None
    who: Annotated[Sentence, Also("to", "from")] = ""
    by: Sentence = ""
    category: Annotated[Sentence, Also("类别")] = ""
    description: Annotated[Sentence, Also("描述")] = ""

    @classmethod
    def act(cls, written: Mapping[str, Json], game: Campus, turn: Turn) -> Act:
        verb, name = _verb(written.get("do")), bag.usual_name(game, turn, str(written.get("name")))
        count, scratch = Act.number(written.get("count"), 1), CampusScratch.of(turn)
        party = TRACKING.whom(game, str(written["who"])) if written.get("who") else ""
        by = TRACKING.whom(game, str(written.get("by", "")))
        if by != PLAYER:
            own = _players_part(game, str(verb), name, party)
            if own is None:
                return Act(cls.action, f"{by}/{verb}/{name}/{party}")
            if verb == "buy":
                return Act(GET, name, count, party=by, field="count")
            verb, party = own, by
        if party == PLAYER:
            verb, party = "get" if verb in _GIVING else verb, ""
        is_priced = written.get("total") is not None or bag.shop_item_like(game, name)
        if (verb == "buy" and is_priced) or (verb == "get" and written.get("total")):
            return Act(BUY, name, count, side="purchase")
        if verb in ("get", "buy"):
            is_goods = verb == "buy" or party or scratch.spends
            return Act(GET, name, count, side="goods" if is_goods else "", party=party, field="count")
        if verb in ("sell", "gift", "hand", "lose"):
            is_cost = party in scratch.givers or (verb == "sell" and written.get("total") is None)
            return Act(LOSE, name, count, side="cost" if is_cost else "", party=party)
        return Act(str(verb), name)

    def apply(self, game: Campus, turn: Turn) -> None:
        people = [holders.holder_named(game, each.strip()) for each in re.split("[,，、]", self.who) if each.strip()]
        if (by := holders.holder_named(game, self.by)) != PLAYER:
            self._by_another(game, turn, by, people[0] if people else "")
            return
        is_received = self.do in _GIVING and people == [PLAYER]
        people = [each for each in people if each != PLAYER]
        if self.do in ("get", "buy") or is_received:
            self._get(game, turn, people[:1])
            return
        if self.total and self.do in _MAY_BUY and not self._is_held(game) and not self._is_coming(game, turn):
            self._get(game, turn, [])
        elif self.total and self.do != "sell":
            turn.note(tr("notes.total_left_out", name=self.name, total=self.total))
        if self.do == "consume":
            self._consume(game, turn, people)
        elif self.do in ("wear", "take_off") and people:
            self._dress(game, turn, people[0])
        elif self.do == "wear":
            self._wear(game, turn)
        elif self.do == "take_off":
            self._take_off(game, turn)
        else:
            self._part_with(game, turn, people)

    def _by_another(self, game: Campus, turn: Turn, by: str, party: str) -> None:
        if own := _players_part(game, self.do, self.name, party):
            if self.do == "buy" and self.total and self._is_held(game):
                raise Refused(tr("refused.bought_by", who=TRACKING.name(game, by), name=self.name))
            total = None if self.do == "buy" else self.total
            self.model_copy(update={"do": own, "by": "", "who": by, "total": total}).apply(game, turn)
        elif self.do in ("get", "buy"):
            holders.move(game, self.name, self.count, party, by)
        elif self.do in ("wear", "take_off"):
            self._dress(game, turn, by)
        else:
            holders.move(game, self.name, self.count, by, "" if self.do == "consume" else party)
        holders.describe(game, turn, self.name, self.category, self.description)

    def _get(self, game: Campus, turn: Turn, sources: list[str]) -> None:
        name, total, alike = self.name, self.total, bag.shop_item_like(game, self.name)
        if alike and self.do == "buy" and total is None:
            total = alike.price * self.count
        elif self.do == "buy" and total is None and not CampusScratch.of(turn).spends:
            raise Lacking(tr("refused.no_price", name=name))
        name = bag.name_meant(game, turn, name, self.description, (total or 0) / self.count)
        if sources and not total:
            name = holders.name_with(game, sources[0], name)
        _pay(game, turn, -(total or 0))
        key = bag.give(game, turn, name, self.count, self.category, self.description)
        holder = TRACKING.holder(game, key)
        if not sources and not total and holder and holder in (game.player.location, *schedule.here(game)):
            sources = [holder]
        for source in sources:
            TRACKING.take(game, source, key, self.count)

    def _is_held(self, game: Campus) -> bool:
        try:
            return bool(bag.held(game, self.name))
        except Lacking:
            return False

    def _is_coming(self, game: Campus, turn: Turn) -> bool:
        """Whether the reply gets the thing by another command, which has yet to apply or was refused."""
        name, gains = bag.usual_name(game, turn, self.name), CampusScratch.of(turn).gains
        return any(mentioned([Thing(name, Text.of(name))], each) for each in gains)

    def _consume(self, game: Campus, turn: Turn, people: list[str]) -> None:
        """What is served, shared or cooked need never have been in the bag."""
        if self._is_held(game) or (self._is_coming(game, turn) and not people):
            key = bag.held(game, self.name)
            effects = bag.effects_of(game, game.player.inventory[key])
            bag.take(game, turn, key, self.count)
        else:
            known = bag.shop_item_like(game, self.name)
            effects = known.effects if known else bag.kind_of(game, turn, self.name, self.category).effects
            for person in people:
                TRACKING.take(game, person, self.name, self.count)
        if not people:
            bag.enjoy(game, effects, self.count)

    def _wear(self, game: Campus, turn: Turn) -> None:
        key = bag.held(game, self.name)
        stack, categories = game.player.inventory[key], game.content.categories
        if stack.id not in game.content.items and not bag.category_of(game, stack).worn:
            # The story has shown that it can be worn.
            kind = bag.kind_of(game, turn, key, self.category)
            stack.category = (kind if kind.worn else categories.get("accessory", kind)).name.to(turn.lang)
        if bag.category_of(game, stack).worn:
            bag.put_on(game, key)
        else:
            turn.note(tr("refused.not_wearable", name=key))

    def _dress(self, game: Campus, turn: Turn, person: str) -> None:
        """What someone else puts on is with them. The books do not follow whether they are wearing it."""
        if self.do == "wear" and self._is_held(game) and not TRACKING.holder(game, self.name):
            self._part_with(game, turn, [person])

    def _take_off(self, game: Campus, turn: Turn) -> None:
        """Clothes that nobody has mentioned were the player's all along, and never needed a slot."""
        if self._is_held(game):
            bag.take_off(game, bag.held(game, self.name))
        elif not TRACKING.holder(game, self.name) and not self._is_coming(game, turn):
            bag.give(game, turn, self.name, 1, self.category, self.description)

    def _part_with(self, game: Campus, turn: Turn, people: list[str]) -> None:
        each = max(self.count // max(len(people), 1), 1)
        count, name = max(self.count, each * len(people)), bag.usual_name(game, turn, self.name)
        holder = TRACKING.holder(game, self.name) or TRACKING.holder(game, name)
        if holder and not self._is_held(game) and not self._is_coming(game, turn):
            self._pass_on(game, holder, self.name if TRACKING.holder(game, self.name) else name, people)
            return
        key = bag.held(game, self.name)
        stack = game.player.inventory[key]
        is_eaten = self.do != "hand" and bool(bag.category_of(game, stack).effects)
        bag.take(game, turn, key, count)
        if self.do == "sell":
            _pay(game, turn, self.total or 0)
        for person in people:
            if self.do == "gift" and person in game.npcs:
                please(game, turn, person, stack.id)
            if not is_eaten:
                TRACKING.give(game, person, key, each)

    def _pass_on(self, game: Campus, holder: str, name: str, people: list[str]) -> None:
        """Someone else has the thing. They may lose it or hand it on, and the player cannot sell or give it."""
        if self.do in ("sell", "gift"):
            raise Overdraft(tr("refused.held_by", name=name, holder=TRACKING.name(game, holder)))
        TRACKING.take(game, holder, name, self.count)
        for person in people[:1] if self.do == "hand" else ():
            TRACKING.give(game, person, name, self.count)


def _players_part(game: Campus, verb: str, name: str, party: str) -> str | None:
    """The player's verb for what someone else does, if the player is its other party or has that very thing."""
    if party == PLAYER:
        return _OTHER_SIDE.get(verb)
    is_the_players = name in game.player.inventory and not bag.shop_item_like(game, name)
    return "hand" if verb == "get" and not party and is_the_players else None


def _pay(game: Campus, turn: Turn, amount: int) -> None:
    game.player.money += amount  # below zero is an overdraft
    CampusScratch.of(turn).received += max(amount, 0)
    # A reply that also sums up its prices in `delta` has said the same thing twice.
    if amount and (so_far := game.player.money - turn.began.player.money) != amount:
        turn.acts.append(Act.adding(bag.MONEY, so_far))


COMMANDS = (Items,)
