"""What the player does with things in the story: getting, buying, eating, wearing and parting with them."""

import re
from collections.abc import Sequence
from math import ceil
from typing import Annotated, Literal, Self, get_args

from pydantic import BeforeValidator, Field, ModelWrapValidatorHandler, PrivateAttr, model_validator

from tallytale import (
    Act,
    Also,
    Command,
    Flag,
    Json,
    Lacking,
    Name,
    Number,
    Overdraft,
    Refused,
    Sentence,
    Text,
    Thing,
    Turn,
    find,
    fold_text,
    mentioned,
)
from tallytale.worlds.campus import bag, health, holders, savings, schedule
from tallytale.worlds.campus.commands.fields import HowMany, verb_among
from tallytale.worlds.campus.commands.friends import please
from tallytale.worlds.campus.commands.loose_fields import Loose
from tallytale.worlds.campus.content.money import times
from tallytale.worlds.campus.content.rows import Item
from tallytale.worlds.campus.inventions.goods import GOODS
from tallytale.worlds.campus.inventions.kind import short
from tallytale.worlds.campus.inventions.places import redescribe
from tallytale.worlds.campus.inventions.shops import is_sold_instead, note_purchase, take_off_sale, ware_like
from tallytale.worlds.campus.scratch import CampusScratch
from tallytale.worlds.campus.state import PLAYER, Campus, Stack
from tallytale.worlds.campus.tracking import TRACKING
from tallytale.worlds.campus.words import tr

Verb = Literal["get", "buy", "sell", "consume", "wear", "take_off", "gift", "lend", "hand", "send", "lose", "alter"]

read_verb = verb_among(*get_args(Verb))
GIVING = ("gift", "hand")
# With a `total`, these say what is done with a thing as soon as it is bought.
_MAY_BUY = ("get", "consume", "wear", "gift")
_MOST_USED = 0.99
_PACKET = re.compile(r"\b(?:pack(?:et)?|bag|box|jar|tin|tube) of\b|一大?[包袋盒罐]", re.IGNORECASE)
_FINISHED = re.compile(r"\b(?:finish\w*|empt\w+|whole|last of|the rest)\b|[吃分喝][完光]|见底|整[包袋盒罐]|最后一")
_INSCRIPTION = re.compile(
    r"[^,;.，；。]*(?:\b(?:inscribed|engraved|signed|initials|written)\b|[刻写绣印]着)"
    r"(?:[^,;.，；。“]*“[^”]*”|[^;.；。]*)",
    re.I,
)
_ERASED = re.compile(
    r"\b(?:erased|blank|inscription|(?:rubbed|scratched|sanded|crossed) (?:off|out))"
    r"|[擦磨刮划涂][掉去平]|字",
    re.I,
)
_A_HANDFUL = 0.2
_IN_PART = ("get", "consume", "gift", "hand")


class OwnDealing(Command):
    """Base class for `Items`: its fields, and the rules for what the player does."""

    do: Annotated[Verb, BeforeValidator(read_verb), Also("action")]
    name: Annotated[Name, Also("item", "名称")]
    count: HowMany = 1
    total: Annotated[Number | None, Field(ge=0), Also("price", "cost")] = None
    who: Annotated[Sentence, Also("to", "from")] = ""
    by: Sentence = ""
    category: Annotated[Sentence, Also("类别")] = ""
    description: Annotated[Sentence, Also("描述")] = ""
    due: Annotated[Loose, Also("until")] = ""
    worn: Annotated[Flag | None, Also("wear", "wearing")] = None
    at: Annotated[Sentence, Also("place", "where")] = ""
    keeper: Sentence = ""

    _part: float = PrivateAttr(default=0)
    """What `count` was rounded up by."""

    @model_validator(mode="wrap")
    @classmethod
    def _in_part(cls, data: Json, handler: ModelWrapValidatorHandler[Self]) -> Self:
        """A count such as 0.5 is a part of one thing."""
        fields = data.items() if isinstance(data, dict) else ()
        for key, count in ((key, Act.number(value)) for key, value in fields if cls.field_for(key) == "count"):
            if count and count > 0 and count % 1 and read_verb(data.get("do")) in _IN_PART:
                deed = handler(data | {key: ceil(count)})
                deed._part = ceil(count) - count
                return deed
        return handler(data)

    def _by_the_player(self, game: Campus, turn: Turn, people: list[str]) -> None:
        is_received = self.do in GIVING and people == [PLAYER]
        people = [each for each in people if each != PLAYER]
        if self.do in ("get", "buy") or is_received:
            self._get(game, turn, people[:1])
            return
        # What is paid for and eaten is another helping than the one in the bag.
        is_new = self.do == "consume" or not self._is_held(game)
        if self.total and self.do in _MAY_BUY and is_new and not self._is_coming(game, turn):
            self._get(game, turn, [])
        elif self.total and self.do == "send":
            savings.pay(game, turn, -self.total)
        elif self.total and self.do != "sell":
            turn.note(tr("notes.total_left_out", name=self.name, total=game.content.currency.quoted(self.total)))
        if self.description and self._is_held(game):
            stack = game.player.inventory[bag.held(game, self.name)]
            # What is said of one of several is not said of the rest.
            if stack.count <= self.count or not stack.description:
                stack.description = self.description
        if self.do == "consume":
            self._consume(game, turn, people)
        elif self.do in ("wear", "take_off") and people:
            for person in people:
                self._dress(game, turn, person)
        elif self.do == "wear":
            self._wear(game, turn)
        elif self.do == "take_off":
            self._take_off(game, turn)
        else:
            self._part_with(game, turn, people)

    def _get(self, game: Campus, turn: Turn, sources: list[str]) -> None:
        name, total, alike = self.name, self.total, bag.shop_item_like(game, self.name)
        ware = ware_like(game, name, total, self.count) if self.do == "buy" else None
        if ware and (alike is None or ware.id == name or is_sold_instead(game, ware, alike)):
            name, alike = ware.id, ware
        if alike and self.do == "buy" and total is None:
            total = times(game.content.price(alike), self.count)
        elif self.do == "buy" and total is None and not CampusScratch.of(turn).spends:
            raise Lacking(tr("refused.no_price", name=name))
        name = bag.name_meant(game, turn, name, self.description, total or 0, self.count)
        if sources and not total:
            name = holders.name_with(game, sources[0], name)
        savings.pay(game, turn, -(total or 0))
        key = bag.give(game, turn, name, self.count, self.category, self.description)
        if self._part and not game.player.inventory[key].used:
            game.player.inventory[key].used = min(round(self._part, 2), _MOST_USED)
        if total:
            note_purchase(game, turn, key, total, self.count, next(iter(sources), ""))
        else:
            take_off_sale(game, turn, key, 0, self.count)
        holder = TRACKING.holder(game, key)
        if not sources and not total and holder and holder in within_reach(game, turn):
            sources = [holder]
        for source in sources:
            TRACKING.take(game, source, key, self.count)

    def _is_held(self, game: Campus) -> bool:
        try:
            return bool(bag.held(game, self.name))
        except Lacking:
            return False

    def _is_only_alike(self, game: Campus, turn: Turn) -> bool:
        """Whether the name is of food, and only a part of that of the thing in the bag, as tea is of a tea towel."""
        key = bag.held(game, self.name)
        if bag.effects_of(game, key) or fold_text(key).endswith(fold_text(self.name)):
            return False
        kind = find(self.category, game.content.categories.values()) if self.category else None
        alike = bag.shop_item_like(game, self.name)
        return bool((kind and kind.effects) or (alike and game.content.effects(alike)))

    def _is_coming(self, game: Campus, turn: Turn) -> bool:
        """Whether the reply gets the thing by another command, which has yet to apply or was refused."""
        name, gains = bag.usual_name(game, turn, self.name), CampusScratch.of(turn).gains
        return any(mentioned([Thing(name, Text.of(name))], each) for each in gains)

    def _consume(self, game: Campus, turn: Turn, people: list[str], eaters: Sequence[str] = (PLAYER,)) -> None:
        """What is served, shared or cooked need never have been in the bag."""
        helpings = self.count - self._part
        is_held = self._is_held(game) and not self._is_only_alike(game, turn)
        if is_held or (self._is_coming(game, turn) and not people):
            key = bag.held(game, self.name)
            effects = bag.effects_of(game, key)
            if effects and self._is_from_a_packet(game, turn, key):
                helpings = _A_HANDFUL
            bag.use_up(game, turn, key, helpings)
        else:
            known = GOODS.named(game, self.name) or bag.shop_item_like(game, self.name)
            effects = (
                game.content.effects(known) if known else bag.kind_of(game, turn, self.name, self.category).effects
            )
            name = bag.usual_name(game, turn, self.name)
            stores = [
                by
                for by, each in CampusScratch.of(turn).supplied
                if each == name and not self._was_the_players(game, turn)
            ]
            stores = [*people, *eaters, *stores]
            # Someone else's own melon bread is not the one that the player was served.
            is_common = bag.shop_item_like(game, self.name) or self._was_the_players(game, turn)
            stores += [key for key in within_reach(game, turn) if key in game.content.places or not is_common]
            for holder in [key for key in stores if holders.has(game, key, self.name)][:1]:
                holders.use_up(game, holder, self.name, helpings)
        is_a_meal = effects or len(eaters) > 1
        if not people and is_a_meal and not self._is_held(turn.began) and not self._is_held(game):
            # It never shows in the bag.
            turn.announce(tr("receipt.had", name=bag.usual_name(game, turn, self.name)))
        if not people:
            bag.enjoy(game, {key: round(amount * helpings / len(eaters)) for key, amount in effects.items()})

    def _is_from_a_packet(self, game: Campus, turn: Turn, key: str) -> bool:
        """Whether only some is eaten: the report counts no packets, and the story does not finish this one."""
        is_counted = "count" in self.model_fields_set
        if self._part or (is_counted and (_PACKET.search(self.name) or not _PACKET.search(key))):
            return False
        is_a_packet = _PACKET.search(f"{key} {game.player.inventory[key].description}")
        is_finished = any(_FINISHED.search(fold_text(each.prose)) for each in turn.passages)
        return bool(is_a_packet) and not is_finished and key in turn.began.player.inventory

    def _wear(self, game: Campus, turn: Turn) -> None:
        """What is put on comes from whoever had it, or was the player's all along, unless a shop sells it."""
        holder = TRACKING.holder(game, self.name)
        is_at_hand = holder or not (bag.shop_item(game, self.name) or ware_like(game, self.name))
        if is_at_hand and not self._is_held(game) and not self._is_coming(game, turn):
            self._get(game, turn, [holder] if holder else [])
        key = bag.held(game, self.name)
        stack = game.player.inventory[key]
        is_vague = stack.id not in game.content.base.items and not bag.category_of(game, stack).worn
        if is_vague and not health.is_a_dressing(key):
            # The story has shown that it can be worn.
            kind = bag.kind_of(game, turn, key, self.category)
            if kind.worn or bag.category_of(game, stack).catch_all:
                stack.category = (kind if kind.worn else game.content.catch_all(worn=True)).name.to(turn.lang)
        bag.put_on(game, key)

    def _dress(self, game: Campus, turn: Turn, person: str) -> None:
        """Someone else puts a thing on, or takes it off. What they put on is with them."""
        if self.do == "take_off":
            is_elsewhere = self._is_held(game) or TRACKING.holder(game, self.name) or self._is_coming(game, turn)
            if holders.has(game, person, self.name) or not is_elsewhere:
                holders.dress(game, person, self.name, is_on=False)
            return
        name = self.name
        if not holders.has(game, person, name) and (self._is_held(game) or self._is_coming(game, turn)):
            name = bag.held(game, name)
            bag.take(game, turn, name, 1)
            TRACKING.give(game, person, name, 1)
        holders.dress(game, person, name, is_on=True)

    def _alter(self, game: Campus, turn: Turn, holder: str) -> None:
        """A thing has changed, wherever it is."""
        if not self.description and (self.at or self.worn is not None):
            return
        if not self.description:
            raise Refused(tr("refused.no_description", name=self.name))
        is_known = self._is_held(game) or self._is_coming(game, turn) or TRACKING.holder(game, self.name)
        if holder in game.npcs and not is_known and not find(self.name, game.content.places.values()):
            # It was theirs all along.
            TRACKING.give(game, holder, self.name, 1)
        sheets = (each for each in (holder, *game.trackers.people) if holders.has(game, each, self.name))
        if (other := next(sheets, None)) and (other == holder or not self._is_held(game)):
            name = holders.name_with(game, other, self.name)
            description = _reworded(game.elsewhere.get(name, Stack()).description, self.description)
            holders.describe(game, turn, name, self.category, description)
            _describe_row(game, turn, name, description)
            return
        if not self._is_held(game) and not self._is_coming(game, turn) and GOODS.named(game, self.name):
            _describe_row(game, turn, self.name, self.description)
            return
        if not self._is_held(game) and (place := find(self.name, game.content.places.values())):
            redescribe(game, turn, place, self.description)
            return
        stack = game.player.inventory[key := bag.held(game, self.name)]
        stack.description = _reworded(stack.description, self.description)
        _describe_row(game, turn, key, stack.description)
        if self.category and stack.id not in game.content.base.items:
            stack.category = bag.kind_of(game, turn, self.name, self.category).name.to(turn.lang)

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
        wearers = [each for each in people if each == holder and game.trackers.people[each].worn]
        if wearers and self.count == 1 and not self._is_held(game) and self._was_the_players(game, turn):
            # They put it on before the reply said that it was theirs.
            self._settle(game, turn, people, bag.shop_item_like(game, name))
            return
        if holder and not self._is_held(game) and not self._is_coming(game, turn):
            self._pass_on(game, turn, holder, self.name if TRACKING.holder(game, self.name) else name, people)
            return
        key = bag.held(game, self.name)
        stack = game.player.inventory[key]
        is_eaten = self.do != "hand" and bool(bag.category_of(game, stack).effects)
        known = game.thing(key)
        bag.use_up(game, turn, key, count - self._part)
        self._settle(game, turn, people, known)
        CampusScratch.of(turn).made_over += (key,) if self.do in ("sell", "gift", "send") else ()
        CampusScratch.of(turn).supplied += tuple((person, name) for person in people)
        if self.do == "hand" and not people and game.player.location == turn.began.player.location:
            people = [game.player.location]
        elif self.do == "hand" and not people:
            turn.note(tr("notes.to_nobody", name=key))
        for person in () if is_eaten else people:
            TRACKING.give(game, person, key, each)

    def _was_the_players(self, game: Campus, turn: Turn) -> bool:
        """Whether the thing was in the bag earlier in this turn."""
        return self._is_held(turn.began) or self._is_coming(game, turn)

    def _settle(self, game: Campus, turn: Turn, people: list[str], known: Item | None) -> None:
        """What the player gets for parting with a thing: a sale's price, or a present's closeness."""
        if self.do == "sell" and self.total is None and not CampusScratch.of(turn).income:
            turn.note(tr("notes.sold_for_nothing", name=self.name))
        if self.do == "sell":
            savings.pay(game, turn, self.total or 0)
        for person in people:
            if self.do == "gift" and person in game.npcs:
                please(game, turn, person, known.id if known else "")

    def _pass_on(self, game: Campus, turn: Turn, holder: str, name: str, people: list[str]) -> None:
        """A thing is not in the bag. The player can sell or give it only to its holder, or from a place on the way."""
        is_fetched = holder in game.content.places and holder in within_reach(game, turn)
        if self.do in ("sell", "gift") and (is_fetched or people == [holder]):
            holders.move(game, name, self.count, holder, next(iter(people), ""))
            self._settle(game, turn, people, bag.shop_item_like(game, name))
            return
        if self.do in ("sell", "gift"):
            raise Overdraft(tr("refused.held_by", name=name, holder=TRACKING.name(game, holder)))
        TRACKING.take(game, holder, name, self.count)
        for person in people[:1] if self.do in ("hand", "send") else ():
            TRACKING.give(game, person, name, self.count)


def within_reach(game: Campus, turn: Turn) -> list[str]:
    """The keys of the places where the player has been in this turn, and of the people who were with them."""
    scratch, before = CampusScratch.of(turn), turn.began
    places = (game.player.location, *scratch.visited, before.player.location)
    return [*places, *schedule.here(game), *dict(scratch.meetings), *schedule.here(before)]


def _reworded(old: str, new: str) -> str:
    """A new description, with the old one's inscription unless it speaks of that."""
    found = _INSCRIPTION.search(old)
    if not found or _INSCRIPTION.search(new) or _ERASED.search(new):
        return new
    return new.rstrip(".。") + ("; " if new.isascii() else "；") + found[0].strip()


def _describe_row(game: Campus, turn: Turn, name: str, description: str) -> None:
    """Keep the row of one of the story's things up to date, whoever ends up with it."""
    if (row := GOODS.named(game, name)) and not GOODS.is_stock(game, name):
        GOODS.amend(game, turn, row.id, {"about": short(description)})
