"""The flat form that a small bookkeeper fills in. It names things, and the engine supplies the rest."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from typing import Annotated

from pydantic import Field

from tallytale import Flag, Pick, Proposal, Report, Shape, Text, Told, Turn, Whole, mentioned
from tallytale.content import Listed
from tallytale.worlds.survival.content.sheets import ItemSheet
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.systems import camps, chores, clock, finds, items, meals, transfers, travel
from tallytale.worlds.survival.systems.base import Entry, entries
from tallytale.worlds.survival.words import tr

Few = Annotated[Whole, Field(ge=1, le=20)]


def _own(game: Survival) -> list[ItemSheet]:
    stores = game.camps[camp].values() if (camp := camps.camp_here(game)) else ()
    return [sheet for sheet in game.content.items.values() if items.stock(game, [game.bag, *stores], sheet.id)]


def _theirs(game: Survival) -> list[ItemSheet]:
    return [
        sheet
        for sheet in game.content.items.values()
        if items.stock(game, (each.bag for each in game.companions.values()), sheet.id)
    ]


def _found(game: Survival) -> list[ItemSheet]:
    """What the places within a turn's walk yield."""
    hours = travel.hours_from(game, camps.here(game).id)
    return [
        game.content.items[name]
        for place in game.content.places.values()
        if hours[place.id] <= 2
        for name in place.yields
    ]


class Found(Shape):
    item: Annotated[ItemSheet, Pick(lambda game: {each.id: each for each in _found(game)}.values(), tr("kinds.item"))]
    count: Few = 1


class Own(Shape):
    item: Annotated[ItemSheet, Pick(_own, tr("kinds.item"))]
    count: Few = 1


class Theirs(Shape):
    item: Annotated[ItemSheet, Pick(_theirs, tr("kinds.item"))]
    count: Few = 1


class Food(Shape):
    item: Annotated[
        ItemSheet, Pick(lambda game: (each for each in game.content.items.values() if each.food), tr("kinds.item"))
    ]
    count: Few = 1


class TurnReport(Report):
    went_to: Annotated[list[travel.OnTheMap], Field(max_length=1), Told("went")] = []
    picked_up: Annotated[list[Found], Field(max_length=3), Told("got")] = []
    got_from_companion: Annotated[list[Theirs], Field(max_length=2), Told("given")] = []
    eaten: Annotated[list[Food], Field(max_length=2), Told("ate")] = []
    gave_to_companion: Annotated[list[Own], Field(max_length=2), Told("gave")] = []
    lost: Annotated[list[Own], Field(max_length=2), Told("lost")] = []
    companion_picked_up: Annotated[list[Found], Field(max_length=2), Told("other_got")] = []
    companion_ate: Annotated[list[Food], Field(max_length=2), Told("other_ate")] = []
    drank: Annotated[Flag, Told("drank")] = False
    slept: Annotated[Flag, Told("slept")] = False
    minutes: Annotated[Whole, Field(ge=0, le=720)] = 0

    @classmethod
    def others(cls, view: Survival) -> Iterable[Entry]:
        return entries(view.companions)

    @classmethod
    def things(cls, view: Survival) -> Iterable[ItemSheet]:
        return view.content.items.values()

    @classmethod
    def example_values(cls, view: Survival) -> Mapping[str, Text | None]:
        """The setting's own places and things, of the kinds that the examples need."""
        content = view.content.base
        places, sheets = list(content.places.values()), list(content.items.values())
        rich = [each for each in places if len(set(each.yields)) > 1][-1:]
        found = [content.items[key] for place in rich for key in dict.fromkeys(place.yields)]
        dishes = [each for each in sheets if each.food and not (each.food.raw or each.food.drink)]
        choices: dict[str, Sequence[Listed]] = {
            "place": rich,
            "far_place": places[len(places) // 2 :],
            "find": found[::-1],
            "other_find": found[-2::-1],
            "food": [each for each in sheets if each.food and each.food.raw],
            "meal": dishes[1:],
            "ration": dishes[::-1],
            "tool": content.on_sale("tool")[::-1],
            "material": content.on_sale("material")[::-1],
        }
        return {name: rows[0].name if rows else None for name, rows in choices.items()}

    def proposals(self, game: Survival, turn: Turn) -> Iterator[Proposal]:
        start = place = camps.here(game)
        walk = 0
        for goal in (each for each in self.went_to if each.id != start.id):
            place, walk = goal, 60 * travel.hours_from(game, start.id)[goal.id]
            yield travel.Went.propose(place=goal.name.to(turn.lang))
        if not SurvivalScratch.of(turn).time_told:
            yield clock.Elapsed.propose(minutes=max(self.minutes, walk, 1))
        if self.slept:
            yield clock.Doing.propose(kind="sleep")
        yield from self._items(game, _companion(game, turn), {*start.yields, *place.yields}, place.name.en)
        carried = game.content.plain_drink.id
        bottled = any(each.item.id == carried for each in self.eaten)
        if self.drank and place.water:
            yield chores.Cared.propose(what="drank")
        elif (self.drank or bottled) and items.stock(game, items.within_reach(game), carried):
            yield meals.Ate.propose(item=carried)

    def _items(self, game: Survival, who: str | None, yields: set[str], source: str) -> Iterator[Proposal]:
        """The commands for the form's items. Where a thing is listed under several heads, the likelier one stands."""
        own, theirs = {sheet.id for sheet in _own(game)}, {sheet.id for sheet in _theirs(game) if who}
        handed = _counts(self.gave_to_companion) if who else {}
        # What a companion holds, and this place does not yield, can only have come from them.
        taken = _counts(each for each in self.picked_up if each.item.id not in yields) | _counts(
            self.got_from_companion
        )
        taken = {name: count for name, count in taken.items() if name in theirs - {*handed}}
        for moved, ends in ((handed, {"from": "player", "to": who}), (taken, {"from": who, "to": "player"})):
            yield from (transfers.Transfer.propose(item=name, count=count, **ends) for name, count in moved.items())
        own, theirs = own - {*handed} | {*taken}, theirs | {*handed}
        for found, holds, finder in ((self.picked_up, own, None), (self.companion_picked_up * bool(who), theirs, who)):
            for name, count in _counts(found, yields - {*handed, *taken}).items():
                holds.add(name)
                yield finds.Gain.propose(item=name, count=count, source=source, who=finder)
        helpings = (
            (None, _counts(self.eaten, own - {game.content.plain_drink.id})),
            (who, _counts(self.companion_ate, theirs)),
        )
        for eater, eaten in helpings:
            yield from (meals.Ate.propose(item=name, count=count, who=eater) for name, count in eaten.items())
        lost = _counts(self.lost, own - {*_counts(self.eaten)})
        yield from (finds.Lose.propose(item=name, count=count) for name, count in lost.items())


def _counts(listed: Iterable[Found | Own | Theirs | Food], only: Container[str] | None = None) -> dict[str, int]:
    return {each.item.id: each.count for each in listed if only is None or each.item.id in only}


def _companion(game: Survival, turn: Turn) -> str | None:
    """The one whom the form means, if there can be no doubt."""
    named = mentioned(entries(game.companions), f"{turn.words}\n{turn.prose}")
    candidates = [each.id for each in named] or list(game.companions)
    return candidates[0] if len(candidates) == 1 else None
