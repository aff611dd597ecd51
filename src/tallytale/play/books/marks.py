"""What came of booking a turn again, and the marks that this puts on its receipt."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from tallytale.core.receipt import Line, ReceiptMark
from tallytale.core.values import StatePath
from tallytale.lang.text import Text
from tallytale.play.books.amended import Amended
from tallytale.play.books.line_fixes import is_within, path_of
from tallytale.play.books.wording import without_totals


def number_for(refusal: int) -> int:
    """What stands for a deed's number where a refusal had no deed."""
    return -1 - refusal


@dataclass
class Rebooked:
    """One turn, as it has been booked again. It `is_copied` if its changes were taken over as they were stored."""

    amended: Amended
    is_copied: bool = False
    booked: dict[int | str, list[Line]] = field(default_factory=dict)
    """The lines that each deed made this time, and under `rules` and `correction` the rest."""
    fallen: dict[int, Text] = field(default_factory=dict)
    """Why each deed that was meant to apply did not."""
    fixed: dict[int, Text | None] = field(default_factory=dict)
    unfixed: dict[int, Text] = field(default_factory=dict)
    """How each amended line now reads, or else why it could not be put right."""
    taken_back: list[StatePath] = field(default_factory=list)

    def booked_as(self, number: int) -> Line | None:
        """What a line of the stored receipt came to this time."""
        entry, line = self.amended.entries[number], self.amended.receipt.lines[number]
        if self.is_copied:
            return line
        own = self.booked.get(entry.by if entry.deed is None else entry.deed, ())
        return next((each for each in own if each.path == line.path), None)

    def marks(self, depth: int) -> Iterator[ReceiptMark]:
        """One for every line and refusal, with no `state` if it stands as it was."""
        for number in range(len(self.amended.entries)):
            mark = ReceiptMark(depth=depth, of="line", number=number)
            self._mark_line(mark)
            yield mark
        for number in range(len(self.amended.receipt.refusals)):
            mark = ReceiptMark(depth=depth, of="refusal", number=number)
            self._mark_refusal(mark)
            yield mark

    def _mark_line(self, mark: ReceiptMark) -> None:
        amended, number = self.amended, mark.number
        line, now, deed = amended.receipt.lines[number], self.booked_as(number), amended.deed_of("line", number)
        own, whole = amended.lines.get(number), None if deed is None else amended.deeds.get(deed)
        if any(each and each.do == "undo" for each in (own, whole)) and number not in self.unfixed:
            mark.state = "undone"
        elif number in self.fixed and number not in self.unfixed:
            mark.state, mark.text = "corrected", self.fixed[number]
        elif deed in self.fallen or any(is_within(path_of(line), each) for each in self.taken_back):
            mark.state = "fallen"
        elif whole and deed is not None:
            stored = [each for at, each in enumerate(amended.receipt.lines) if amended.entries[at].deed == deed]
            booked = self.booked.get(deed, [])
            new = [each for each in booked if each.path not in {old.path for old in stored}]
            if now is None or _reads(now) != _reads(line) or set(map(_reads, booked)) >= set(map(_reads, stored)):
                mark.state, mark.text = "corrected", _joined([now] if now else new)
        elif now is None and line.amount is None and line.path:
            mark.state = "fallen"

    def _mark_refusal(self, mark: ReceiptMark) -> None:
        deed = self.amended.deed_of("refusal", mark.number)
        stands = mark.number in self.amended.refusals if deed is None else self.amended.stands(deed)
        number = number_for(mark.number) if deed is None else deed
        if stands and number not in self.fallen and not self.amended.receipt.refusals[mark.number].restated:
            mark.state, mark.text = "made_good", _joined(self.booked.get(number, []))


def _reads(line: Line) -> Text:
    return without_totals(line.text)


def _joined(lines: list[Line]) -> Text | None:
    return Text.join(map(_reads, lines), " · ") if lines else None
