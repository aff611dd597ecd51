"""The flat form that a small bookkeeper fills in. It names things, and the engine supplies the numbers."""

import json
from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from tallytale import Flag, Pick, Proposal, Report, Section, Text, Turn, Whole
from tallytale.worlds.survival.data import ITEMS, ItemSheet, tr
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.systems import body, camps, clock, food, items, travel

_HAUL = 3


class TurnReport(Report):
    went_to: Annotated[list[travel.OnTheMap], Field(max_length=1)] = []
    picked_up: Annotated[
        list[Annotated[ItemSheet, Pick(lambda game: ITEMS.values(), tr("kinds.item"))]], Field(max_length=2)
    ] = []
    eaten: Annotated[list[items.AnItem], Field(max_length=2)] = []
    drank: Flag = False
    slept: Flag = False
    minutes: Annotated[Whole, Field(ge=0, le=720)] = 0

    def proposals(self, game: Survival, turn: Turn) -> Iterator[Proposal]:
        place, walk = camps.here(game), 0
        for goal in (each for each in self.went_to if each.id != place.id):
            place, walk = goal, 60 * travel.distances(game, place.id)[goal.id]
            yield travel.Went.propose(place=goal.name.to(turn.lang))
        if "timed" not in turn.memo:
            yield clock.Elapsed.propose(minutes=max(self.minutes, walk, 1))
        if self.slept:
            yield clock.Doing.propose(kind="sleep")
        # A small model books whatever the story names, so only what this place yields can be picked up.
        for name in dict.fromkeys(each.id for each in self.picked_up if each.id in place.yields):
            yield items.Gain.propose(item=name, count=_HAUL, source=place.name.en)
        for name in dict.fromkeys(
            each.id
            for each in self.eaten
            if (sheet := ITEMS.called(each.id)) and sheet.food and not (self.drank and sheet.id == "water")
        ):
            yield food.Ate.propose(item=name)
        if self.drank and place.water:
            yield body.Cared.propose(what="drank")
        elif self.drank and items.stock(items.within_reach(game), "water"):
            yield food.Ate.propose(item="water")


def examples() -> Iterator[Section]:
    blank = TurnReport().model_dump()
    for example in tr.data("prompts/bookkeeper_examples.yaml"):
        answer = Text(*(json.dumps(blank | example[tag]["answer"], ensure_ascii=False) for tag in ("en", "zh")))
        yield Section("example", Text(example["en"]["asked"], example["zh"]["asked"]), "example", answer)
