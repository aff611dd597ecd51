"""Things that the story describes anew."""

from tallytale import (
    Refused,
    Turn,
    find,
)
from tallytale.worlds.campus import bag, holders
from tallytale.worlds.campus.commands.dealings.row import Row
from tallytale.worlds.campus.inventions.goods import GOODS
from tallytale.worlds.campus.inventions.kind import short
from tallytale.worlds.campus.inventions.places import redescribe
from tallytale.worlds.campus.state import Campus
from tallytale.worlds.campus.tracking import TRACKING
from tallytale.worlds.campus.words import tr


class Altering(Row):
    """The rule for `alter`."""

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
            holders.describe(game, turn, name, self.category, self.description)
            _describe_row(game, turn, name, self.description)
            return
        if not self._is_held(game) and not self._is_coming(game, turn) and GOODS.named(game, self.name):
            _describe_row(game, turn, self.name, self.description)
            return
        if not self._is_held(game) and (place := find(self.name, game.content.places.values())):
            redescribe(game, turn, place, self.description)
            return
        stack = game.player.inventory[key := bag.held(game, self.name)]
        stack.description = self.description
        _describe_row(game, turn, key, stack.description)
        if self.category and stack.id not in game.content.base.items:
            stack.category = bag.kind_of(game, turn, self.name, self.category).name.to(turn.lang)


def _describe_row(game: Campus, turn: Turn, name: str, description: str) -> None:
    """Keep the row of one of the story's things up to date, whoever ends up with it."""
    if (row := GOODS.named(game, name)) and not GOODS.is_stock(game, name):
        GOODS.amend(game, turn, row.id, {"about": short(description)})
