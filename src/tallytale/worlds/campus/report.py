"""The flat form that a small bookkeeper fills in. It names things, and the engine supplies prices and distances."""

import json
import re
import unicodedata
from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from tallytale import Name, Proposal, Report, Section, Shape, Text, Turn, Whole, mentioned
from tallytale.worlds.campus import picks, schedule
from tallytale.worlds.campus.commands.clock import TimeDelta
from tallytale.worlds.campus.commands.items import AddItem, Buy, RemoveItem, Use, is_usable
from tallytale.worlds.campus.commands.people import NpcRelationship
from tallytale.worlds.campus.commands.travel import Go
from tallytale.worlds.campus.commands.values import Delta
from tallytale.worlds.campus.data import ITEMS, Thing, tr
from tallytale.worlds.campus.state import PLAYER, Campus

Yen = Annotated[Whole, Field(ge=0, le=99_999)]


class Purchase(Shape):
    item: Name
    count: Annotated[Whole, Field(ge=1, le=20)] = 1


class TurnReport(Report):
    went_to: Annotated[list[picks.OnTheMap], Field(max_length=1)] = []
    bought: Annotated[list[Purchase], Field(max_length=3)] = []
    eaten: Annotated[list[picks.InTheBag], Field(max_length=2)] = []
    yen_paid: Yen = 0
    yen_received: Yen = 0
    talked_to: Annotated[list[picks.Someone], Field(max_length=2)] = []
    minutes: Annotated[Whole, Field(ge=0, le=720)] = 0

    def proposals(self, game: Campus, turn: Turn) -> Iterator[Proposal]:
        story = "\n".join((turn.words, *(passage.prose for passage in turn.passages)))
        walks = [place for place in self.went_to if place.id != game.player.location]
        yield from (Go.propose(place=place.id) for place in walks)
        if not walks or self.bought or self.eaten or self.talked_to:
            yield TimeDelta.propose(minute=max(self.minutes, 1))
        yield from self._trade(story)
        for key, entry in {entry.key: entry for entry in self.eaten}.items():
            yield Use.propose(item=key) if is_usable(entry.id) else RemoveItem.propose(id=key)
        for key in dict.fromkeys(person.key for person in self.talked_to):
            # A small narrator puts people in rooms that they are not in, so only those who are here grow closer.
            if key in schedule.here(game) and not walks:
                yield NpcRelationship.propose(source=key, target=PLAYER, delta={"intimacy": 1})

    def _trade(self, story: str) -> Iterator[Proposal]:
        """A small model invents sums and goods, so each must stand in the story. Shop goods cost the shop's price."""
        sums = {
            int(found.replace(",", "")) for found in re.findall(r"\d[\d,]{0,8}", unicodedata.normalize("NFKC", story))
        }
        paid, received = (amount if amount in sums else 0 for amount in (self.yen_paid, self.yen_received))
        named = mentioned(ITEMS.values(), story)
        in_shops = False
        for name, count in {purchase.item: purchase.count for purchase in self.bought}.items():
            if stocked := mentioned(named, name):
                in_shops = True
                yield Buy.propose(item=stocked[0].id, count=count)
            elif paid and mentioned([Thing(id="", name=Text.of(name))], story):
                yield AddItem.propose(name=name, count=count)
        if paid and not in_shops:
            yield Delta.propose(path="player.money", amount=-paid)
        if received:
            yield Delta.propose(path="player.money", amount=received)


def examples() -> Iterator[Section]:
    blank = TurnReport().model_dump()
    for example in tr.data("prompts/bookkeeper_examples.yaml"):
        asked = Text(example["en"]["asked"], example["zh"]["asked"])
        answer = Text(*(json.dumps(blank | example[tag]["answer"], ensure_ascii=False) for tag in ("en", "zh")))
        yield Section("example", asked, "example", answer)
