"""Books a turn again on another state, with the player's amendments, and with no model."""

from collections import defaultdict
from collections.abc import Iterator

from tallytale.core.correction import Amendment, Fix
from tallytale.core.draft import Draft
from tallytale.core.errors import Refused
from tallytale.core.receipt import Booking, Line
from tallytale.core.values import Json, equal
from tallytale.core.wire import Button, Proposal
from tallytale.lang.catalog import tr
from tallytale.play.books import line_fixes
from tallytale.play.books.amended import Amended
from tallytale.play.books.claims import Voice
from tallytale.play.books.corrections import read_commands
from tallytale.play.books.deed_fields import with_fields
from tallytale.play.books.deeds import Books
from tallytale.play.books.marks import Rebooked, number_for
from tallytale.reply.reading import Problem

Numbered = tuple[int, Proposal | Problem]


class Rebooking:
    """What was refused stays refused unless it is amended, since the story has been told that it did not happen."""

    def __init__(self, draft: Draft, amended: Amended, began: Json) -> None:
        self._books, self._story, self._amended, self._began = Books(draft), amended.story, amended, began
        self._result = Rebooked(amended)
        self._pressed: dict[int, int] = {}
        self._unfixed = dict(amended.lines)

    @property
    def draft(self) -> Draft:
        return self._books.draft

    def run(self, fixes: list[Fix]) -> Rebooked:
        """Brings the draft through the turn. Raises `Refused` if the state editor's `fixes` in it no longer fit."""
        move, turn = self._story.move, self.draft.turn
        turn.words, turn.corrects = "" if move.action else move.words, move.correction is not None
        turn.style = self._story.as_told(turn.style)
        if fixes:
            self.draft.correct(fixes)
        for place, booking in enumerate(self._story.bookings):
            self.draft.turn.passages = self._story.passages[: booking.passages]
            self._step(place, booking)
        self._books.close()
        self._take_stock()
        self._fix_lines(list(self._unfixed))
        return self._result

    def touch_up(self) -> Rebooked:
        """For a draft that has the turn's changes already, since its deeds are not kept: makes only the amendments."""
        receipt, undone = self._story.receipt, [each for each in self._unfixed.values() if each.do == "undo"]
        self._hear_refusals()
        self._take_stock()
        self._result.is_copied = True
        # All that such a turn did, seen or not, came of its one command.
        if len(receipt.entries) == 1 and len(undone) == len(receipt.lines) and not self._amended.refusals:
            line_fixes.become(self.draft, self._began)
        else:
            self._fix_lines(list(self._unfixed))
        return self._result

    def _step(self, place: int, booking: Booking) -> None:
        match booking.step:
            case "button":
                self._press(place)
            case "pause":
                self._books.pause()
            case "end":
                self._books.close()
            case "rules":
                self._hear_refusals()
                self._take_stock()
                # The rules then follow from a deed's figures as they should have been.
                self._fix_lines([each for each in self._unfixed if self._result.booked_as(each)])
                self._books.run_rules()
            case _:
                self._hear(booking.by, list(self._proposals(place)))

    def _press(self, place: int) -> None:
        buttons = {kind.action for kind in self.draft.commands if isinstance(kind.wire, Button)}
        for number, item in self._proposals(place):
            try:
                if isinstance(item, Problem):
                    raise Refused(item.reason)
                if item.action not in buttons:
                    raise Refused(tr("refused.unknown_action", name=item.action))
                entries = len(self.draft.entries)
                self._books.press(item)
                self._pressed |= dict.fromkeys(range(entries, len(self.draft.entries)), number)
            except Refused as refusal:
                self._result.fallen[number] = refusal.text

    def _hear(self, by: str, numbered: list[Numbered]) -> None:
        if numbered:
            numbers, items = zip(*numbered, strict=True)
            self._books.hear(Voice(by, "report", items, settled=numbers))

    def _hear_refusals(self) -> None:
        """Books what stands for the refusals that had no deed."""
        for number, amendment in self._amended.refusals.items():
            items = self._read(amendment.source or self._story.receipt.refusals[number].source)
            self._hear("correction", [(number_for(number), self._changed(each, amendment)) for each in items])
        self._books.close()

    def _proposals(self, booking: int) -> Iterator[Numbered]:
        known = {kind.action for kind in self.draft.commands}
        for number, deed in enumerate(self._story.receipt.deeds):
            if deed.booking != booking or not self._amended.stands(number):
                continue
            amendment = self._amended.deeds.get(number)
            if amendment and amendment.source:
                yield from ((number, item) for item in self._read(amendment.source))
            elif deed.action not in known:
                yield number, Problem("", tr("refused.unknown_action", name=deed.action))
            else:
                yield number, self._changed(Proposal(deed.action, deed.data), amendment, deed.by)

    def _read(self, source: str) -> list[Proposal | Problem]:
        return read_commands(self.draft, source).items or [Problem(source, tr("refused.no_json"))]

    def _changed(self, item: Proposal | Problem, amendment: Amendment | None, by: str = "") -> Proposal | Problem:
        if isinstance(item, Problem) or not (amendment and amendment.value):
            return item
        try:
            return Proposal(item.action, with_fields(self.draft.kind_of(item.action, by), item.data, amendment.value))
        except Refused as refusal:
            return Problem(item.source, refusal.text)

    def _take_stock(self) -> None:
        """Notes which deeds have fallen so far, and the lines that the others have made."""
        owners = dict(self._pressed)
        for claim in self._books.claims:
            if claim.settled is not None and claim.refusal:
                self._result.fallen[claim.settled] = claim.refusal.text
            elif claim.settled is not None and claim.entry is not None:
                owners[claim.entry] = claim.settled
        booked = defaultdict[int | str, list[Line]](list)
        for place, entry in enumerate(self.draft.entries):
            booked[owners.get(place, entry.by)] += entry.changes
        self._result.booked = dict(booked)

    def _fix_lines(self, numbers: list[int]) -> None:
        result, stored = self._result, self._story.receipt.lines
        lines = {number: line for number in numbers if (line := result.booked_as(number))}
        amendments = {number: self._unfixed.pop(number) for number in numbers}
        # An amount of nothing leaves no empty row behind.
        undone = [each for each in lines if amendments[each].do == "undo" or equal(amendments[each].value, 0)]
        result.fixed |= dict.fromkeys(undone)
        try:
            if undone:
                others = [line for number, line in enumerate(stored) if number not in undone]
                result.taken_back += line_fixes.undo(self.draft, self._began, [lines[each] for each in undone], others)
        except Refused as refusal:
            result.unfixed |= dict.fromkeys(undone, refusal.text)
        for number in (each for each in lines if each not in undone):
            try:
                result.fixed[number] = line_fixes.replace(self.draft, lines[number], amendments[number].value)
            except Refused as refusal:
                result.unfixed[number] = refusal.text
