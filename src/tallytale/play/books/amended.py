"""What the player's amendments have made of one turn's receipt."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from tallytale.core.correction import Amendment
from tallytale.core.errors import Refused
from tallytale.core.receipt import Entry, Receipt
from tallytale.lang.catalog import tr
from tallytale.store.records import Story

# The lines of these entries are no one deed, and each is put right by itself.
_APART = ("rules", "correction")


@dataclass
class Amended:
    """The amendments that stand, by the number of their deed, refusal or line. A later one builds on an earlier.

    A turn that cannot be booked again has no deeds to amend. There, the lines of one entry stand for a deed.
    """

    story: Story = field(compare=False)
    deeds: dict[int, Amendment] = field(default_factory=dict)
    refusals: dict[int, Amendment] = field(default_factory=dict)
    lines: dict[int, Amendment] = field(default_factory=dict)

    @classmethod
    def of(cls, story: Story, amendments: Iterable[Amendment]) -> "Amended":
        """Raises `Refused` if an amendment names nothing on the receipt."""
        amended = cls(story)
        for amendment in amendments:
            amended._take(amendment)
        return amended

    @property
    def receipt(self) -> Receipt:
        return self.story.receipt

    @cached_property
    def entries(self) -> list[Entry]:
        """The entry of each line."""
        return [entry for entry in self.receipt.entries for _ in entry.changes]

    def deed_of(self, kind: str, number: int) -> int | None:
        """The deed behind a deed, a refusal or a line. Raises `Refused` if there is nothing of that number to amend."""
        deeds, refusals = self.receipt.deeds if self.story.bookings else [], self.receipt.refusals
        if kind == "deed" and not self.story.bookings:
            raise Refused(tr("amend.cannot_rebook"))
        if number >= {"deed": len(deeds), "refusal": len(refusals), "line": len(self.entries)}[kind]:
            raise Refused(tr("amend.not_on_receipt"))
        found: int | None = number
        if kind == "line":
            found = self.entries[number].deed
        elif kind == "refusal":
            found = refusals[number].deed
        if found is None or found not in range(len(deeds)):
            return None
        first = deeds[found].same_as
        return first if first is not None and first in range(len(deeds)) else found

    def group_of(self, number: int) -> list[int]:
        """The deeds that stand or fall with this one, itself among them."""
        deeds = self.receipt.deeds
        return [at for at, deed in enumerate(deeds) if deed.group == deeds[number].group and deed.same_as is None]

    def lines_with(self, number: int) -> list[int]:
        """The lines that are undone with this one, itself among them."""
        if (deed := self.deed_of("line", number)) is not None:
            return self._lines_of(self.group_of(deed))
        own = self.entries[number]
        return [number] if own.by in _APART else [at for at, entry in enumerate(self.entries) if entry is own]

    def stands(self, number: int) -> bool:
        """Whether a deed is to be applied. Fixing one part of a refused exchange brings the other parts back."""
        if own := self.deeds.get(number):
            return own.do == "replace"
        deed = self.receipt.deeds[number]
        if deed.outcome != "refused" or deed.same_as is not None or self._was_made_good(number):
            return deed.outcome == "applied"
        fixed = (each for each in self.group_of(number) if each in self.deeds and self.deeds[each].do == "replace")
        return any(deed.fell or self.receipt.deeds[each].fell for each in fixed)

    def _lines_of(self, deeds: list[int]) -> list[int]:
        return [at for at, entry in enumerate(self.entries) if entry.deed in deeds]

    def _was_made_good(self, deed: int) -> bool:
        return any(each.deed == deed and each.restated for each in self.receipt.refusals)

    def _take(self, given: Amendment) -> None:
        kind, number = given.of, given.number
        if self.story.move.correction and self.story.move.correction.amendment:
            raise Refused(tr("amend.is_an_amendment"))
        deed = self.deed_of(kind, number)
        if kind == "refusal" and self.receipt.refusals[number].restated:
            raise Refused(tr("amend.made_good_already"))
        if deed is not None and (self._was_made_good(deed) or self.receipt.deeds[deed].outcome == "repeated"):
            raise Refused(tr("amend.made_good_already"))
        group = [] if deed is None else self.group_of(deed)
        lines = self.lines_with(number) if kind == "line" else self._lines_of(group)
        refusals = [number] if kind == "refusal" else []
        for standing, numbers in ((self.deeds, group), (self.lines, lines), (self.refusals, refusals)):
            for each in numbers:
                if each in standing and (given.do != "replace" or standing[each].do == "undo"):
                    del standing[each]
        if given.do == "undo":
            undone = Amendment(depth=given.depth, number=0, do="undo")
            self.deeds |= {each: undone for each in group if self.receipt.deeds[each].outcome == "applied"}
            self.lines |= dict.fromkeys(() if group else lines, undone)
        elif given.do == "replace":
            self._replace(given, deed)

    def _replace(self, given: Amendment, deed: int | None) -> None:
        is_whole = given.of != "line" or bool(given.source) or isinstance(given.value, dict)
        if is_whole and deed is not None:
            standing, number = self.deeds, deed
        elif given.of == "refusal":
            standing, number = self.refusals, given.number
        elif not is_whole and self.receipt.lines[given.number].path:
            standing, number = self.lines, given.number
        else:
            raise Refused(tr("amend.only_undo"))
        value, earlier = given.value, standing.get(number)
        if is_whole:
            kept = earlier.value if earlier and not given.source else {}
            value = kept | value if isinstance(value, dict) else kept
            if not (value or given.source) and deed is not None and self.receipt.deeds[deed].outcome == "applied":
                raise Refused(tr("refused.no_change"))
        standing[number] = Amendment(depth=given.depth, number=0, do="replace", value=value, source=given.source)
