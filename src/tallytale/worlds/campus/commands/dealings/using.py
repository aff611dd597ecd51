"""Eating things, using them up, and wearing them."""

import re
from collections.abc import Sequence
from dataclasses import replace

from tallytale import (
    Turn,
    find,
    fold_text,
)
from tallytale.worlds.campus import bag, health, holders, undressing
from tallytale.worlds.campus.commands.dealings.passing import Passing
from tallytale.worlds.campus.commands.dealings.row import TAKING, holders_in, within_reach
from tallytale.worlds.campus.commands.dealings.sharing import provider
from tallytale.worlds.campus.inventions.goods import GOODS
from tallytale.worlds.campus.inventions.shops import ware_like
from tallytale.worlds.campus.scratch import CampusScratch
from tallytale.worlds.campus.state import PLAYER, Campus
from tallytale.worlds.campus.tracking import TRACKING
from tallytale.worlds.campus.words import tr

_PACKET = re.compile(r"\b(?:pack(?:et)?|bag|box|jar|tin|tube) of\b|一大?[包袋盒罐]", re.IGNORECASE)
_FINISHED = re.compile(r"\b(?:finish\w*|empt\w+|whole|last of|the rest)\b|[吃分喝][完光]|见底|整[包袋盒罐]|最后一")
_A_HANDFUL = 0.2


class Using(Passing):
    """The rules for `consume`, `wear` and `take_off`, and for `worn`."""

    def _consume(
        self, game: Campus, turn: Turn, people: list[str], eaters: Sequence[str] = (PLAYER,), owner: str = ""
    ) -> None:
        """What is served, shared or cooked need never have been in the bag. With an `owner` it comes only from them."""
        helpings, is_a_meal = self._amount, self._is_a_meal(game, turn)
        is_held = self._is_held(game) and not self._is_only_alike(game, turn)
        if not owner and (is_held or (self._is_coming(game, turn) and not people)):
            key = bag.held(game, self.name)
            effects = bag.effects_of(game, key)
            if effects and self._is_from_a_packet(game, turn, key):
                helpings = _A_HANDFUL
            holders.take(game, turn, PLAYER, key, helpings)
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
            stores = [*people, *stores, *eaters]
            # Someone else's own melon bread is not the one that the player was served.
            is_common = bag.shop_item_like(game, self.name) or self._was_the_players(game, turn)
            stores += [key for key in within_reach(game, turn) if key in game.content.places or not is_common]
            for holder in [key for key in ([owner] if owner else stores) if holders.has(game, key, self.name)][:1]:
                holders.take(game, turn, holder, self.name, helpings)
        if not people and is_a_meal:
            turn.announce(tr("receipt.had", name=bag.usual_name(game, turn, self.name)))
        if not people:
            bag.enjoy(game, {key: round(amount * helpings / len(eaters)) for key, amount in effects.items()})

    def _owner(self, game: Campus, turn: Turn, eaters: list[str], named: list[str]) -> str | None:
        """Whose food is shared, if it is not the player's and the row's `who` or the story says whose."""
        if self.total or self._is_coming(game, turn):
            return None
        is_shared = self.count < len(eaters)
        if named:
            is_a_source = (is_shared and named[0] in eaters) or (
                named[0] in game.content.places and holders.has(game, named[0], self.name)
            )
            return named[0] if len(named) == 1 and named != [PLAYER] and is_a_source else None
        if is_shared or eaters == [PLAYER]:
            return provider(game, turn, self.name, is_shared=is_shared)
        return None

    def _is_a_meal(self, game: Campus, turn: Turn) -> bool:
        """Whether what is consumed is food or drink. So is a thing of no known kind that the bag never held."""
        if health.is_a_dressing(self.name):
            return False
        if self._is_held(game) and not self._is_only_alike(game, turn):
            kind = bag.category_of(game, game.player.inventory[bag.held(game, self.name)])
        else:
            kind = bag.kind_of(game, replace(turn, notes=[]), self.name, self.category)
        return bool(kind.effects) or (kind.catch_all and not kind.worn and not self._is_held(turn.began))

    def _is_only_alike(self, game: Campus, turn: Turn) -> bool:
        """Whether the name is of food, and only a part of that of the thing in the bag, as tea is of a tea towel."""
        key = bag.held(game, self.name)
        if bag.effects_of(game, key) or fold_text(key).endswith(fold_text(self.name)):
            return False
        kind = find(self.category, game.content.categories.values()) if self.category else None
        alike = bag.shop_item_like(game, self.name)
        return bool((kind and kind.effects) or (alike and game.content.effects(alike)))

    def _is_from_a_packet(self, game: Campus, turn: Turn, key: str) -> bool:
        """Whether only some is eaten: the report counts no packets, and the story does not finish this one."""
        is_counted = "count" in self.model_fields_set
        if self._part or (is_counted and (_PACKET.search(self.name) or not _PACKET.search(key))):
            return False
        is_a_packet = _PACKET.search(f"{key} {game.player.inventory[key].description}")
        is_finished = _FINISHED.search(fold_text(turn.retold(game)))
        return bool(is_a_packet) and not is_finished and key in turn.began.player.inventory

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
                holders.dress(game, turn, person, self.name, is_on=False)
            return
        name = self.name
        if not holders.has(game, person, name) and (self._is_held(game) or self._is_coming(game, turn)):
            name = bag.held(game, name)
            holders.move(game, turn, name, 1, PLAYER, person)
        holders.dress(game, turn, person, name, is_on=True)

    def _take_off(self, game: Campus, turn: Turn) -> None:
        """Clothes that nobody has mentioned were the player's all along, and never needed a slot."""
        if self._is_held(game):
            bag.take_off(game, bag.held(game, self.name))
        elif not TRACKING.holder(game, self.name) and not self._is_coming(game, turn):
            bag.give(game, turn, self.name, 1, self.category, self.description)

    def _put_on(self, game: Campus, turn: Turn) -> None:
        """Have the thing's new holder wear it, if the row says so or it is a garment that is lent or given."""
        people, doers = holders_in(game, self.who), holders_in(game, self.by) or [PLAYER]
        if self.do in ("consume", "lose", "wear", "take_off"):
            return
        for person in doers if self.do in (*TAKING, "alter") else people or [PLAYER]:
            if person == PLAYER and self.worn is not None and self._is_held(game):
                (self._wear if self.worn else self._take_off)(game, turn)
            elif person in game.npcs and holders.has(game, person, self.name):
                name = holders.name_with(game, person, self.name)
                is_offered = self.do in ("lend", "gift") and person in within_reach(game, turn)
                if self.worn is not None:
                    holders.dress(game, turn, person, name, is_on=self.worn)
                elif is_offered and not game.is_animal(person) and undressing.is_put_on(game, turn, name):
                    holders.dress(game, turn, person, name, is_on=True)

    def _is_so_already(self, game: Campus) -> bool:
        """Whether the books have a thing on or off just as the row says."""
        person = next(iter(holders_in(game, self.who or self.by)), PLAYER)
        if self.do not in ("wear", "take_off"):
            return False
        if person == PLAYER:
            is_on = self._is_held(game) and bag.held(game, self.name) in game.player.equipment.values()
            return self._is_held(game) and is_on == (self.do == "wear")
        if not holders.has(game, person, self.name):
            return False
        return (holders.name_with(game, person, self.name) in game.trackers.people[person].worn) == (self.do == "wear")
