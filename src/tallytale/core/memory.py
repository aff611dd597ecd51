"""The numbers that govern memory. A world may bring its own, and a player may change them for a save."""

from typing import Annotated, Self

from pydantic import ConfigDict, Field, model_validator
from pydantic_core import PydanticCustomError

from tallytale.core.receipt import Record

Messages = Annotated[int, Field(ge=2, le=10_000)]
Several = Annotated[int, Field(ge=2, le=20)]
Length = Annotated[int, Field(ge=20, le=4000)]
Budget = Annotated[int, Field(ge=0, le=100_000)]


class Memory(Record):
    """Distances count messages, of which a turn has two. Lengths count Chinese characters, and budgets tokens."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    summaries: bool = True
    minors: bool = True
    """Without them a major is made from its turns as they were, which suits short turns and costs fewer calls."""
    minor_from: Messages = 8
    major_from: Messages = 25
    super_from: Messages = 60
    minors_in_major: Several = 5
    majors_in_super: Several = 3
    minor_least: Length = 200
    minor_most: Length = 400
    major_most: Length = 300
    super_most: Length = 200
    step: Annotated[int, Field(ge=1, le=50)] = 10
    """Boundaries move this many turns at a time."""
    recall_budget: Budget = 450
    lore_budget: Budget = 2000
    lore_scan_depth: Annotated[int, Field(ge=0, le=200)] = 2

    @model_validator(mode="after")
    def _ascending(self) -> Self:
        if not self.minor_from <= self.major_from <= self.super_from or self.minor_least > self.minor_most:
            raise PydanticCustomError("ascending", "the distances and lengths must be in ascending order")
        return self

    def compact(self) -> "Memory":
        """For a small context, where the usual distances would push the oldest summaries out."""
        halved = ("minor_from", "major_from", "super_from", "minor_least", "minor_most", "major_most", "super_most")
        smaller = {name: max(getattr(self, name) // 2, 2) for name in halved}
        smaller["step"] = max(self.step // 2, 1)
        return self.model_copy(
            update=smaller | {"recall_budget": self.recall_budget // 2, "lore_budget": self.lore_budget // 8}
        )
