"""The flat form that a small bookkeeper fills in. It names things, and the engine supplies prices and distances."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from tallytale import Pick, Proposal, Report, Section, Turn, Whole
from tallytale.worlds.campus import picks
from tallytale.worlds.campus.commands.clock import TimeDelta
from tallytale.worlds.campus.data import ITEMS, Item, tr
from tallytale.worlds.campus.state import Campus

Goods = Annotated[Item, Pick(lambda game: ITEMS.values(), tr("kinds.on_sale"))]
Yen = Annotated[Whole, Field(ge=0, le=99_999)]


class TurnReport(Report):
    went_to: Annotated[list[picks.OnTheMap], Field(max_length=1)] = Field(default_factory=list)
    bought: Annotated[list[Goods], Field(max_length=3)] = Field(default_factory=list)
    yen_paid: Yen = 0
    yen_received: Yen = 0
    talked_to: Annotated[list[picks.Someone], Field(max_length=2)] = Field(default_factory=list)
    minutes: Annotated[Whole, Field(ge=0, le=720)] = 0

    def proposals(self, game: Campus, turn: Turn) -> Iterator[Proposal]:
        yield TimeDelta.propose(minute=self.minutes)


def examples() -> Iterator[Section]:
    yield from ()
