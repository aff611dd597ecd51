"""The flat form that a compact bookkeeper fills in."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from tallytale import Proposal, Report, Turn, Whole
from tallytale.worlds.novel.books.clock import Elapsed
from tallytale.worlds.novel.books.people import Present, Went
from tallytale.worlds.novel.cast import Someone
from tallytale.worlds.novel.moves import leads_to
from tallytale.worlds.novel.state import DAY, Novel


class TurnReport(Report):
    """All that a compact bookkeeper is asked for."""

    went_to: Annotated[str, Field(max_length=30)] = ""
    came_in: Annotated[list[Someone], Field(max_length=2)] = []
    went_out: Annotated[list[Someone], Field(max_length=2)] = []
    minutes: Annotated[Whole, Field(ge=0, le=DAY)] = 0

    def proposals(self, game: Novel, turn: Turn) -> Iterator[Proposal]:
        yield Elapsed.propose(minutes=self.minutes)
        # A small model names any place that comes up, so it counts only if the player's own words go there.
        if self.went_to.strip() and leads_to(turn.words, self.went_to):
            yield Went.propose(name=self.went_to)
        elif self.came_in or self.went_out:
            came = [each.id for each in self.came_in if game.people[each.id].alive]
            left = [each.id for each in self.went_out]
            yield Present.propose(names=[name for name in (*game.company, *came) if name not in left])
