"""What comes into the player's bag or leaves it, and what is paid for that."""

from tallytale import Lacking, Overdraft, Turn
from tallytale.worlds.campus import bag, holders, loans, savings
from tallytale.worlds.campus.commands.dealings.row import Row, kept_at, within_reach
from tallytale.worlds.campus.commands.friends import please
from tallytale.worlds.campus.content.money import times
from tallytale.worlds.campus.content.rows import Item
from tallytale.worlds.campus.inventions.shops import is_sold_instead, note_purchase, take_off_sale, ware_like
from tallytale.worlds.campus.scratch import CampusScratch
from tallytale.worlds.campus.state import PLAYER, Campus
from tallytale.worlds.campus.tracking import TRACKING
from tallytale.worlds.campus.words import tr


class Passing(Row):
    """The rules for getting a thing and parting with it."""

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
            sources = [kept_at(game, turn, sources[0], name)]
            name = holders.name_with(game, sources[0], name)
        savings.pay(game, turn, -(total or 0))
        source = next(iter(sources), "")
        if not source and not total and self.do != "buy":
            source = self._found_with(game, turn, name)
        amount = holders.take(game, turn, source, name, self._amount)
        key = holders.put(game, turn, PLAYER, name, amount, self.category, self.description)
        if total:
            note_purchase(game, turn, key, total, self.count, next(iter(sources), ""))
        else:
            take_off_sale(game, turn, key, 0, self.count)

    def _found_with(self, game: Campus, turn: Turn, name: str) -> str:
        """Who had what the player gets from nobody in particular. A person's own food is not taken to be it."""
        stack = game.elsewhere.get(name)
        is_food = (bag.category_of(game, stack) if stack else bag.kind_of(game, turn, name, "")).effects
        reach = [key for key in within_reach(game, turn) if key in game.content.places or not is_food]
        holder = TRACKING.holder(game, name)
        return holder if holder and holder in reach else ""

    def _part_with(self, game: Campus, turn: Turn, people: list[str]) -> None:
        name = bag.usual_name(game, turn, self.name)
        holder = TRACKING.holder(game, self.name) or TRACKING.holder(game, name)
        wearers = [each for each in people if each == holder and game.trackers.people[each].worn]
        if wearers and self._amount == 1 and not self._is_held(game) and self._was_the_players(game, turn):
            # They put it on before the reply said that it was theirs.
            self._settle(game, turn, people, bag.shop_item_like(game, name))
            return
        if holder and not self._is_held(game) and not self._is_coming(game, turn):
            self._pass_on(game, turn, holder, self.name if TRACKING.holder(game, self.name) else name, people)
            return
        key = bag.held(game, self.name)
        known, scratch, targets = game.thing(key), CampusScratch.of(turn), people or [""]
        is_food = bool(bag.category_of(game, game.player.inventory[key]).effects)
        if self.do == "hand" and not people and game.player.location == turn.began.player.location:
            targets = [game.player.location]
        elif self.do == "hand" and not people:
            turn.note(tr("notes.to_nobody", name=key))
        for target, share in zip(targets, self._shares(len(targets)), strict=True):
            is_fed = is_food and target in game.npcs and game.is_animal(target)
            holders.move(game, turn, key, share._amount, PLAYER, "" if is_fed else target)
        self._settle(game, turn, people, known)
        scratch.made_over += (key,) if self.do in ("sell", "gift", "send") else ()
        scratch.supplied += tuple((person, name) for person in people)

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
        if self.do in ("sell", "gift") and not is_fetched and people != [holder]:
            raise Overdraft(tr("refused.held_by", name=name, holder=TRACKING.name(game, holder)))
        holders.move(game, turn, name, self._amount, holder, "" if self.do == "lose" else next(iter(people), ""))
        self._settle(game, turn, people, bag.shop_item_like(game, name))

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
