"""Finds repeats, before they are validated. A repeat is the same command on the same target.

Two voices tell one story, so what the second says again counts once, and only an amount beyond the first's is added.
One voice that says two things means two, unless it says the very same, or spells out what another of its commands
includes: a spear that is crafted, and gained. Equal amounts on different targets prove nothing.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tallytale.core.acts import ADD, Act
from tallytale.core.values import add
from tallytale.play.books.claims import Claim


@dataclass
class _Counted:
    """An act that is in the books, and how much of its amount no repeat has been set against."""

    claim: Claim
    act: Act
    left: float | None


class Repeats:
    """The acts that have been counted in one reply, and in the button before it."""

    def __init__(self, earlier: Iterable[Claim] = ()) -> None:
        self._counted: dict[tuple[str, str], list[_Counted]] = defaultdict(list)
        for claim in earlier:
            self.count(claim)

    def count(self, claim: Claim) -> None:
        for act in (claim.act, *(each for each in claim.within if each.key != claim.act.key)):
            self._counted[act.key].append(_Counted(claim, act, act.amount))

    def of(self, claim: Claim) -> list[Claim]:
        """The claims that have done the same to the same target."""
        return [each.claim for each in self._counted.get(claim.act.key, ()) if each.claim is not claim]

    def part_counted(self, claim: Claim, beside: Sequence[Claim]) -> float:
        """How much of a claim's amount is a repeat, or 1 if it has none and is one. `beside` are its voice's claims."""
        amount, part = claim.act.amount, 0.0
        for counted in self._counted.get(claim.act.key, ()):
            if counted.claim is claim or counted.left == 0 or not self._repeats(claim, counted, beside):
                continue
            if not amount or counted.left is None:
                return abs(amount or 1)
            taken = min(abs(amount) - part, abs(counted.left))
            counted.left, part = add(abs(counted.left), -taken), add(part, taken)
        return part

    def is_spelled_out(self, claim: Claim) -> bool:
        """Whether a claim that applied is included in another of its voice, which applied after it."""
        others = (each for each in self._counted[claim.act.key] if each.left != 0 and each.claim.action != claim.action)
        found = next((each for each in others if _is_included(claim, each)), None)
        if found:
            found.left = 0
        return found is not None

    def _repeats(self, claim: Claim, counted: _Counted, beside: Sequence[Claim]) -> bool:
        first, amount = counted.claim, claim.act.amount
        if amount and counted.act.amount and amount * counted.act.amount < 0:
            return False
        if first.voice.is_same_as(claim.voice):
            if first.action == claim.action:
                return claim.is_written_like(first) and not claim.in_order
            return _is_included(claim, counted) and not self._pays_for_more(claim, beside)
        if first.voice.kind == "button" and claim.act.verb == ADD:
            # A number has many reasons to move. A larger sum holds the button's only if its goods are told again too.
            if any(each.act.side == "goods" and each.act.verb != ADD and self._is_buttons(each) for each in beside):
                return True
            return amount == counted.act.amount and not self._pays_for_more(claim, beside)
        # A second value for a path corrects the first.
        return not claim.in_order or amount is not None or claim.is_written_like(first)

    def _is_buttons(self, claim: Claim) -> bool:
        return any(each.voice.kind == "button" for each in self.of(claim))

    def _pays_for_more(self, claim: Claim, beside: Sequence[Claim]) -> bool:
        """Whether it is a cost, and its voice has goods that no other command accounts for."""
        if claim.act.side != "cost" or claim.act.verb != ADD:
            return False
        return any(each.act.side == "goods" and not self.of(each) for each in beside)


def _is_included(claim: Claim, counted: _Counted) -> bool:
    is_within = counted.act is not counted.claim.act and counted.claim.voice.is_same_as(claim.voice)
    return is_within and claim.act.amount == counted.act.amount
