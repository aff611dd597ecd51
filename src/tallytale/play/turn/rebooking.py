"""Books a turn's deeds again on another state, with the player's amendments, and with no model."""

from collections.abc import Iterator
from dataclasses import dataclass

from tallytale.core.draft import Draft
from tallytale.core.errors import Refused
from tallytale.core.receipt import Booking
from tallytale.core.wire import Button, Proposal
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text
from tallytale.play.books.amended import Amended
from tallytale.play.books.claims import Voice
from tallytale.play.books.corrections import read_commands
from tallytale.play.books.deeds import Books
from tallytale.reply.reading import Problem
from tallytale.store.records import Story

# Stands for a deed's number where commands replace a refusal that had no deed.
NO_DEED = -1


@dataclass(frozen=True)
class Fallen:
    """A deed that was meant to apply, and the reason why it did not."""

    deed: int
    reason: Text


class Rebooking:
    """What was refused stays refused unless it is amended, since the story has been told that it did not happen."""

    def __init__(self, draft: Draft, story: Story, amended: Amended) -> None:
        self._books, self._story, self._amended = Books(draft), story, amended
        self._fallen: list[Fallen] = []

    @property
    def draft(self) -> Draft:
        return self._books.draft

    def run(self) -> list[Fallen]:
        """Brings the draft to the end of the turn. Raises `Refused` if the state editor's values no longer fit."""
        move, turn = self._story.move, self.draft.turn
        turn.words, turn.corrects = "" if move.action else move.words, move.correction is not None
        if move.correction and move.correction.fixes:
            self.draft.correct(move.correction.fixes)
        for place, booking in enumerate(self._story.bookings):
            self.draft.turn.passages = self._story.passages[: booking.passages]
            self._step(place, booking)
        self._books.close()
        for claim in self._books.claims:
            if claim.refusal and claim.settled is not None:
                self._fallen.append(Fallen(claim.settled, claim.refusal.text))
        return self._fallen

    def _step(self, place: int, booking: Booking) -> None:
        match booking.step:
            case "button":
                self._press(place)
            case "pause":
                self._books.pause()
            case "end":
                self._books.close()
            case "rules":
                self._hear("correction", list(self._for_refusals()))
                self._books.close()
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
                self._books.press(item)
            except Refused as refusal:
                self._fallen.append(Fallen(number, refusal.text))

    def _hear(self, by: str, numbered: list[tuple[int, Proposal | Problem]]) -> None:
        if numbered:
            numbers, items = zip(*numbered, strict=True)
            self._books.hear(Voice(by, "report", items, settled=numbers))

    def _proposals(self, booking: int) -> Iterator[tuple[int, Proposal | Problem]]:
        known = {kind.action for kind in self.draft.commands}
        for number, deed in enumerate(self._story.receipt.deeds):
            if deed.booking != booking or not self._amended.stands(number):
                continue
            amendment = self._amended.deeds.get(number)
            if amendment and amendment.source:
                yield from ((number, item) for item in read_commands(self.draft, amendment.source).items)
            elif deed.action not in known:
                yield number, Problem("", tr("refused.unknown_action", name=deed.action))
            else:
                yield number, self._proposal(number)

    def _proposal(self, number: int) -> Proposal:
        """A deed's proposal. A field that its amendment gives replaces that field, however it was spelt."""
        deed, amendment = self._story.receipt.deeds[number], self._amended.deeds.get(number)
        given = amendment.value if amendment else None
        if not isinstance(given, dict):
            return Proposal(deed.action, deed.data)
        kind = self.draft.kind_of(deed.action, deed.by)
        replaced = {kind.field_for(key) or key for key in given}
        written = deed.data.items() if isinstance(deed.data, dict) else ()
        kept = {key: value for key, value in written if (kind.field_for(key) or key) not in replaced}
        return Proposal(deed.action, kept | given)

    def _for_refusals(self) -> Iterator[tuple[int, Proposal | Problem]]:
        for amendment in self._amended.refusals.values():
            yield from ((NO_DEED, item) for item in read_commands(self.draft, amendment.source).items)
