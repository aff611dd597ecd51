"""What the story says is left of a thing at the turn's end."""

from typing import Annotated

from pydantic import Field

from tallytale import Also, Module, Name, Number, Turn
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.things import Holder
from tallytale.worlds.survival.systems import ground, items, outsiders, persons, spots, supplies
from tallytale.worlds.survival.systems.base import Reported, key_in
from tallytale.worlds.survival.words import tr


class Left(Reported):
    """Only this `count` of a thing remains after all else: with `who`, a person, `camp` or a place, or else in all.

    It never adds to what there is.
    """

    wire = Module(many=True)
    subject = ("item", "who")

    item: Name
    count: Annotated[Number, Field(ge=0, le=1_000_000)]
    who: Annotated[Name | None, Also("name", "at", "對象")] = None

    def apply(self, game: Survival, turn: Turn) -> None:
        who = persons.whom(self.who, game, turn) if self.who else None
        with outsiders.standing_in(game, turn, [who]):
            if who:
                self._cut([game.members[who.id].bag], game, turn)
            elif not self.who or spots.bearer(game, self.who):
                self._cut(items.within_reach(game), game, turn)
            elif (spot := spots.called(game, turn, self.who, game)).camp:
                self._cut(items.stores(game, spot.camp), game, turn)
            else:
                place = spot.place or game.environment.place
                if (over := round(ground.amount(game, self.item, place) - self.count, 2)) > 0:
                    ground.take(game, self.item, over, place)

    def _cut(self, holders: list[Holder], game: Survival, turn: Turn) -> None:
        name = supplies.held_as(game, (key for holder in holders for key in holder), self.item) or self.item
        held = items.amount(game, holders, name)
        if held < self.count:
            turn.note(tr("notes.fewer_left", name=game.content.shown(name), have=f"{held:g}"))
        over = held - self.count
        for holder in holders:
            if over > 0 and (key := key_in(holder, name, game.content.items)):
                had = items.amount(game, [holder], key)
                holder[key], over = items.some_of(holder[key], round(max(had - over, 0), 2)), over - had
        # The story's count stands, so nobody eats of it unseen.
        SurvivalScratch.of(turn).fresh += (name,)


COMMANDS = (Left,)
