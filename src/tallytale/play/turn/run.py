"""A turn in progress: its books, its calls, and the story that it becomes. Nothing here touches the store."""

from collections.abc import Callable
from dataclasses import dataclass, field

from tallytale.core.command import Command
from tallytale.core.draft import Draft
from tallytale.core.errors import ModelError
from tallytale.core.receipt import Failure, Passage, Receipt, ReceiptMark
from tallytale.core.request import Prompt
from tallytale.core.whole_world import tells_a_story
from tallytale.core.world import Bookkeeping
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text
from tallytale.models.base import NoModel, Profile, Stopped
from tallytale.play.books.deeds import Books
from tallytale.play.books.policy import Policy
from tallytale.play.calls.caller import Answer, Caller
from tallytale.play.calls.context import Context
from tallytale.play.calls.events import Prose, Speaking
from tallytale.play.calls.world_calls import WorldCalls
from tallytale.store.records import Move, Story


def is_repeatable(button: Command | None) -> bool:
    """Whether a turn's deeds are all that it did: no button of it has a slow part, or fields that are not kept."""
    return button is None or not (button.private or type(button).carry_out is not Command.carry_out)


@dataclass
class TurnRun:
    """With `reply`, that prose stands for the narrator's, and the bookkeeper must read it.

    `kept` are replies from an earlier playing of this turn, with their prompts, which are not asked for again.
    """

    books: Books
    caller: Caller
    mode: Bookkeeping
    context: Context
    move: Move
    reply: str | None = None
    kept: list[tuple[Passage, Prompt | None]] = field(default_factory=list)
    finishes: bool = False
    """Whether the model is to write the rest of any kept reply that was cut off."""
    policy: Policy | None = None
    """That of the last call whose reply was booked."""
    hidden: list[Passage] = field(default_factory=list)
    notes: list[Text] = field(default_factory=list)
    called_off: list[type[Command]] = field(default_factory=list)
    """The signals that waited for a check which failed."""
    failures: list[Failure] = field(default_factory=list)
    marks: list[ReceiptMark] = field(default_factory=list)

    @property
    def draft(self) -> Draft:
        return self.books.draft

    @property
    def is_stopped(self) -> bool:
        return self.caller.stop.is_set()

    def policy_for(self, profile: Profile) -> Policy:
        has_lore = bool(self.context.bookkeepers_lore)
        return Policy.choose(self.mode, self.draft.world.bookkeeping, compact=profile.compact, has_lore=has_lore)

    def world_calls(self) -> WorldCalls:
        return WorldCalls(self.caller, self.draft, self.context.notes, self.hidden)

    def show(self, passage: Passage) -> None:
        """Send the player a passage that did not stream."""
        self.caller.watch(Speaking(speaker=passage.speaker))
        self.caller.watch(Prose(text=passage.prose))

    def failed(self, role: str, error: ModelError) -> None:
        """Put a call that the turn goes on without on the receipt. Playing with no model at all is no failure."""
        if not isinstance(error, NoModel):
            self.failures.append(Failure(role=role, reason=error.text))

    def optionally(self, role: str, ask: Callable[[], Answer | None]) -> Answer | None:
        """Makes a call that the turn stands without. None if the player has stopped the turn, or if the call fails."""
        try:
            return None if self.is_stopped else ask()
        except Stopped:
            return None
        except ModelError as error:
            self.failed(role, error)
            return None

    def arrived(self) -> list[Passage]:
        """The replies so far if the last broke off, and any kept ones that were to follow it. Otherwise none."""
        if self.caller.broken is None or not tells_a_story(self.draft.world):
            return []
        return [*self.draft.turn.passages, self.caller.broken, *(passage for passage, _ in self.kept)]

    def _not_done(self) -> list[Text]:
        """A note for each signal that was called off, unless the rest of the turn did the same."""
        undone = (kind for kind in self.called_off if not kind.came_about(self.draft.game, self.draft.turn))
        return [tr("note.check_failed", label=kind.label()) for kind in undone]

    def story(self) -> Story:
        turn = self.draft.turn
        receipt = Receipt(
            summary=self.draft.summary(),
            entries=self.draft.entries,
            rolls=turn.dice.rolls,
            repairs=list(dict.fromkeys(turn.repairs)),
            notes=list(dict.fromkeys(self.notes + self._not_done() + turn.notes)),
            refusals=self.books.refusals,
            failures=self.failures,
            deeds=self.books.deeds,
            costs=self.caller.costs,
            marks=self.marks,
        )
        return Story(
            move=self.move,
            passages=turn.passages + self.hidden,
            receipt=receipt,
            at=turn.now,
            witnesses=turn.witnesses,
            off_story=turn.off_story,
            note=self.context.steering.note,
            person=turn.style.person,
            tense=turn.style.tense,
            own_number=turn.number,
            summary=turn.summary,
            lore_timers=self.context.timers,
            bookings=self.books.bookings if is_repeatable(turn.command) else [],
        )
