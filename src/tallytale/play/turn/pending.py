"""A move that has been accepted: plays it, commits it, and keeps what there is if either fails."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from threading import Event

from tallytale.core.errors import ModelError, StoreError, TallytaleError
from tallytale.core.request import Prompt
from tallytale.lang.catalog import tr
from tallytale.play.calls.events import Prose, Retract, Speaking, TurnEvent, Watcher
from tallytale.play.turn.phases import play
from tallytale.play.turn.run import TurnRun
from tallytale.store.records import Attempt, Broken, PlayedTurn, Story
from tallytale.store.states import StoredState
from tallytale.store.summaries import Summaries
from tallytale.store.tree import Tree

Outcome = tuple[Story, StoredState, list[Prompt]]


@dataclass
class Unsaved:
    """A failed attempt, and its finished turn if it got that far, in memory in case the disk would not take it."""

    head: int
    attempt: Attempt
    outcome: Outcome | None


@dataclass
class PendingTurn:
    tree: Tree
    run: TurnRun
    attempt: Attempt
    parent: PlayedTurn
    before: StoredState
    head: int
    request: str | None
    unsaved: dict[str, Unsaved]
    afterwards: Callable[[], None]
    committed: Callable[[PlayedTurn], None] = lambda turn: None
    _prose: list[str] = field(default_factory=list, init=False)

    def __call__(self, watch: Watcher | None = None, stop: Event | None = None) -> PlayedTurn:
        self.run.caller.watch, self.run.caller.stop = self._recording(watch), stop or Event()
        outcome = self._already_played()
        try:
            if outcome is None:
                story = play(self.run)
                after = StoredState(self.run.draft.state, self.run.draft.world.version)
                outcome = story, after, self.run.caller.prompts
            story, after, asked = outcome
            turn = self.tree.commit(
                story, self.parent, self.before, after, head=self.head, request=self.request, asked=asked
            )
        except Exception as error:
            self._keep(error, outcome)
            raise
        if self.attempt.instead_of and self.attempt.reply is not None:
            Summaries(self.tree).carry(self.attempt.instead_of, turn)
        self.committed(turn)
        # A move that needed no model costs nothing, even in the background. The next that does catches up.
        if asked:
            self.afterwards()
        return turn

    def _already_played(self) -> Outcome | None:
        """A reply that was paid for and then met a full disk is committed as it was, with no second call."""
        earlier = self.unsaved.pop(self.tree.id, None)
        if earlier is None or earlier.head != self.head:
            return None
        return earlier.outcome if earlier.attempt.options == self.attempt.options else None

    def _keep(self, error: Exception, outcome: Outcome | None) -> None:
        self.attempt.error = (
            error.text if isinstance(error, TallytaleError) else tr("error.bug", detail=type(error).__name__)
        )
        if outcome:
            self.attempt.prose, self.attempt.broken = outcome[0].prose, None
        elif isinstance(error, ModelError) and (arrived := self.run.arrived()):
            self.attempt.prose = "".join(self._prose).strip()
            self.attempt.broken = Broken(head=self.head, passages=arrived)
        elif not self.attempt.broken:
            self.attempt.prose = "".join(self._prose).strip()
        self.unsaved[self.tree.id] = Unsaved(self.head, self.attempt, outcome)
        with suppress(StoreError):
            self.tree.keep_attempt(self.attempt)
            if outcome is None:
                self.unsaved.pop(self.tree.id, None)

    def _recording(self, watch: Watcher | None) -> Watcher:
        """Passes events on, and keeps the prose so far in case the turn fails."""
        prose, start = self._prose, 0

        def record(event: TurnEvent) -> None:
            nonlocal start
            match event:
                case Speaking():
                    prose.append("\n\n")
                    start = len(prose)
                case Prose(text=text):
                    prose.append(text)
                case Retract():
                    del prose[start:]
            if watch:
                watch(event)

        return record
