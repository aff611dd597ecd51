"""Whose deed a row is. Another's deed with the player is run as the player's side of it."""

from tallytale import Refused, Turn
from tallytale.worlds.campus import bag, holders, savings
from tallytale.worlds.campus.commands.dealings.row import GIVING, TAKING, kept_at, within_reach
from tallytale.worlds.campus.commands.dealings.using import Using
from tallytale.worlds.campus.scratch import CampusScratch
from tallytale.worlds.campus.state import PLAYER, Campus
from tallytale.worlds.campus.tracking import TRACKING
from tallytale.worlds.campus.words import tr

_MAY_BUY = ("get", "consume", "wear", "gift")
_OTHER_SIDE = {"get": "hand", "gift": "get", "hand": "get", "send": "get", "buy": "get", "sell": "buy"}


class Deed(Using):
    """The choice of a rule for one doer's part in a row."""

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

    def _by_another(self, game: Campus, turn: Turn, by: str, party: str) -> None:
        scratch, name = CampusScratch.of(turn), bag.usual_name(game, turn, self.name)
        if own := players_part(game, self.do, self.name, party):
            self._with_the_player(game, turn, by, own)
            return
        if self.do in ("wear", "take_off"):
            if party and self.do == "wear" and holders.has(game, by, self.name):
                holders.move(game, turn, self.name, 1, by, party)
            self._dress(game, turn, party or by)
        elif self.do in TAKING:
            holders.move(game, turn, self.name, self._amount, self._source(game, turn, party, by), by)
            scratch.supplied += ((by, name),)
            if self.total and savings.keeper(game, by) and not bag.kind_of(game, turn, name, self.category).effects:
                # Whoever keeps a fund pays from it, though not for a snack.
                savings.move(game, turn, self.total, by, "", is_kept=False)
        elif self.do == "consume" and (owners := [key for key in (by, party) if holders.has(game, key, self.name)]):
            holders.take(game, turn, owners[0], self.name, self._amount)
        elif holders.has(game, by, self.name) or (party and self.do != "consume"):
            holders.move(game, turn, self.name, self._amount, self._source(game, turn, by, party), party)
        elif not party and self._is_held(game) and (by, name) not in scratch.supplied:
            self._use_the_players(game, turn, by)
        elif self.do == "consume" and (by, name) not in scratch.supplied:
            for holder in [key for key in within_reach(game, turn) if holders.has(game, key, self.name)][:1]:
                holders.take(game, turn, holder, self.name, self._amount)
        holders.describe(game, turn, self.name, self.category, self.description)

    def _source(self, game: Campus, turn: Turn, source: str, target: str) -> str:
        """Where a thing comes from. One of the story's own that the source lacks comes from whoever had it.

        What is bought is new, and so are several more of what the target has.
        """
        if self.do == "buy" or not target or holders.has(game, source, self.name):
            return source
        if (place := kept_at(game, turn, source, self.name)) not in (source, target):
            return place
        holder = None if bag.shop_item_like(game, self.name) else TRACKING.holder(game, self.name)
        return source if holder is None or (holder == target and self._is_counted) else holder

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


def players_part(game: Campus, verb: str, name: str, party: str) -> str | None:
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
