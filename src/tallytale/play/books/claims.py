"""A claim is one proposal on its way through the books, with who made it and what became of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from tallytale.core.acts import Act
from tallytale.core.errors import Refused
from tallytale.core.wire import Proposal
from tallytale.lang.text import Text
from tallytale.reply.reading import Problem

Place = tuple[int, int]
"""A claim's voice among those of a reply, and its place in that voice."""


@dataclass(frozen=True)
class Voice:
    """One account of what happened: a button, the narrator's signals, a report in blocks, or a restatement."""

    by: str
    kind: Literal["button", "signals", "report", "restatement"]
    items: Sequence[Proposal | Problem]
    repairs: Sequence[Text] = ()
    notes: Sequence[Text] = ()
    booking: int = 0
    """Its place among the turn's bookings."""
    settled: Sequence[int] = ()
    """When a turn is booked again: the deed that each item was. Repeats among them were found the first time."""

    def is_same_as(self, other: "Voice") -> bool:
        """Whether the two are one account, as the signals before and after a check are."""
        return (self.by, self.kind) == (other.by, other.kind)


@dataclass(eq=False)
class Claim:
    """`act` is what it would do, and `within` the further acts that it did when it applied.

    One that has `fallen` was valid, and went with a refused claim of its deed. One that is `dropped` gets no refusal.
    """

    voice: Voice
    place: Place
    item: Proposal | Problem
    act: Act
    in_order: bool = False
    """Whether it is a patch operation or a check, whose place matters and which may rightly come twice."""
    outcome: Literal["open", "applied", "repeated", "refused", "fallen", "dropped"] = "open"
    refusal: Refused | None = None
    within: list[Act] = field(default_factory=list)
    entry: int | None = None
    """Its place among the draft's entries, if the player saw it change something."""
    answered: bool = False
    """Whether a later claim made its refusal good."""
    answers: bool = False

    @property
    def action(self) -> str:
        return self.item.action if isinstance(self.item, Proposal) else ""

    @property
    def settled(self) -> int | None:
        """The deed that it was, if its turn is being booked again."""
        return self.voice.settled[self.place[1]] if self.voice.settled else None

    @property
    def is_unanswered(self) -> bool:
        return self.outcome == "refused" and not self.answered

    def is_written_like(self, other: "Claim") -> bool:
        return self.action == other.action and getattr(self.item, "data", None) == getattr(other.item, "data", None)
