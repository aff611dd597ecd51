"""Whose word on a reply's changes stands: the narrator's, the bookkeeper's, or the bookkeeper's second try."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tallytale.core.errors import ModelError
from tallytale.core.receipt import Passage, Refusal
from tallytale.core.wire import Button, is_narrators
from tallytale.core.world import Bookkeeping
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text
from tallytale.models.base import STOPPED, NoModel, Stopped
from tallytale.play.books.bookkeeper import Bookkeeper
from tallytale.play.books.deeds import Trial, try_reading
from tallytale.play.calls.caller import Answer
from tallytale.play.calls.stopping import stoppable


@dataclass
class Booking:
    """It adds the bookkeeper's replies to `hidden`, and what went wrong to `notes`."""

    keeper: Bookkeeper
    hidden: list[Passage]
    notes: list[Text]

    def book(self, answer: Answer, mode: Bookkeeping) -> Trial:
        """In `auto` the bookkeeper is called once at most; in `separate`, once more if it was itself refused."""
        draft = self.keeper.draft
        forgot = draft.world.expects_block and not answer.reading.blocks and draft.turn.command is None
        has_books = any(not (isinstance(kind.wire, Button) or is_narrators(kind.wire)) for kind in draft.world.commands)
        asks_first = has_books if mode == "separate" else mode == "auto" and forgot
        kept = self._ask() if asks_first else None
        may_restate = kept is not None if mode == "separate" else mode == "auto" and not asks_first
        return self._settle(kept or answer, may_restate=may_restate)

    def again(self) -> Trial:
        """Here the bookkeeper is the whole point, so if it fails the turn does."""
        with stoppable(self.keeper.caller.stop):
            answer = self.keeper.ask()
        if answer.passage.finish == STOPPED:
            raise Stopped
        self.hidden.append(answer.passage)
        return self._settle(answer, may_restate=True)

    def _settle(self, answer: Answer, *, may_restate: bool) -> Trial:
        first = try_reading(self.keeper.draft, answer.reading, answer.passage.role)
        if not (first.refusals and may_restate and (restated := self._ask(answer, first.refusals))):
            return first
        second = try_reading(self.keeper.draft, restated.reading, restated.passage.role, owing=first.unpaid)
        # A refusal is made good only if more now applies. If it was merely left out, the story must still hear.
        better = second.applied > first.applied
        refusals = [each.model_copy(update={"restated": better}) for each in first.refusals] + second.refusals
        return replace(second if better or (second.applied and not second.refusals) else first, refusals=refusals)

    def _ask(self, earlier: Answer | None = None, refusals: Sequence[Refusal] = ()) -> Answer | None:
        """The prose is worth keeping whatever becomes of this call, so a failure is only a note."""
        try:
            if not self.keeper.caller.stop.is_set():
                with stoppable(self.keeper.caller.stop):
                    answer = self.keeper.ask(earlier, refusals)
                self.hidden.append(answer.passage)
                if answer.passage.finish != STOPPED:
                    return answer
            self.notes.append(tr("note.stopped_before_books"))
        except Stopped:
            self.notes.append(tr("note.stopped_before_books"))
        except NoModel:
            pass
        except ModelError as error:
            self.notes.append(tr("note.not_booked", reason=error.text))
        return None
