"""One turn, from the player's move to a finished draft. Nothing here touches the store."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from tallytale.core.draft import Draft
from tallytale.core.errors import ModelError, Refused, TallytaleError
from tallytale.core.names import suggest
from tallytale.core.receipt import Passage, Receipt, Refusal
from tallytale.core.values import Json, show
from tallytale.core.wire import Button, Proposal
from tallytale.core.world import PLAYER, Bookkeeping, Call, Section
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text, clip
from tallytale.models.base import STOPPED, NoModel, Stopped
from tallytale.play.bookkeeper import Bookkeeper, refusal_lines
from tallytale.play.caller import TOO_LARGE, Answer, Caller
from tallytale.play.trial import try_reading
from tallytale.prompt.assemble import Exchange
from tallytale.prompt.reference import inline_reference
from tallytale.store.records import Move, Story

# Far more than any world needs: it only ends a `next_call` that never says None.
_MOST_CALLS = 100


@dataclass
class TurnLoop:
    """`history` gives the branch newest first, and `refused` is what the turn before could not book."""

    draft: Draft
    caller: Caller
    mode: Bookkeeping
    history: Callable[[], Iterable[Exchange]]
    refused: list[Refusal]
    _refusals: list[Refusal] = field(default_factory=list)
    _notes: list[Text] = field(default_factory=list)
    _hidden: list[Passage] = field(default_factory=list)

    def act(self, move: Move) -> None:
        """Run the player's command, if the move is one. Raises `Refused`."""
        action = move.action or self.draft.world.interpret(self.draft.view(PLAYER), move.words)
        if action is not None:
            self.draft.apply(self._button(action), "player")

    def finish(self, move: Move) -> Story:
        """Make the world's calls, book their changes and run its rules. Raises `ModelError`."""
        world = self.draft.world
        for _ in range(_MOST_CALLS):
            if (call := world.next_call(self.draft.game, self.draft.scratch())) is None:
                break
            self._call(call)
            if self.caller.stop.is_set():
                break
        else:
            raise TallytaleError(tr("error.endless_turn", world=world.id, limit=_MOST_CALLS))
        self.draft.step(world.end_turn, "rules", tr("receipt.rules"))
        turn = self.draft.turn
        receipt = Receipt(
            summary=self.draft.summary(),
            entries=self.draft.entries,
            rolls=turn.dice.rolls,
            repairs=list(dict.fromkeys(turn.repairs)),
            notes=list(dict.fromkeys(self._notes + turn.notes)),
            refusals=self._refusals,
            costs=self.caller.costs,
        )
        return Story(
            move=Move(words=turn.words, action=move.action),
            passages=turn.passages + self._hidden,
            receipt=receipt,
            at=turn.now,
        )

    def _button(self, data: Json) -> Proposal:
        """Data with no `action`, such as `{"answer": "B"}`, means the one button that has those fields."""
        buttons = {kind.action: kind for kind in self.draft.world.commands if isinstance(kind.wire, Button)}
        fields = {key: value for key, value in data.items() if key != "action"}
        fitting = [action for action, kind in buttons.items() if fields and all(map(kind.field_for, fields))]
        action = str(data.get("action", fitting[0] if len(fitting) == 1 else show(data)))
        if action not in buttons:
            raise Refused(suggest(tr("refused.unknown_action", name=clip(action)), action, buttons))
        return Proposal(action, fields)

    def _call(self, call: Call) -> None:
        try:
            answer, mode = self._narrate(call)
        except ModelError as error:
            if not call.optional:
                raise
            self.draft.turn.passages.append(Passage(role=call.role, speaker=call.speaker, finish="failed", shown=False))
            if not isinstance(error, NoModel | Stopped):
                self._notes.append(error.text)
            return
        self.draft.turn.passages.append(answer.passage)
        if (finish := answer.passage.finish) not in ("stop", TOO_LARGE):
            self._notes.append(_why_cut(finish))
        if call.books or finish == TOO_LARGE:
            self._book(answer, "inline" if finish == TOO_LARGE else mode)

    def _narrate(self, call: Call) -> tuple[Answer, Bookkeeping]:
        model = self.caller.open(call.role)
        world, turn = self.draft.world, self.draft.scratch()
        turn.compact = model.profile.compact
        mode = world.bookkeeping if self.mode == "auto" else self.mode
        mode = "separate" if mode == "auto" and turn.compact else mode
        sections = list(world.prompt(self.draft.view(call.audience), call, turn))
        if call.books and mode != "separate" and (reference := inline_reference(world.commands, turn.lang)):
            sections.append(Section("commands", reference))
            if turn.command is None:
                sections.append(Section("reminder", tr("prompt.reminder"), "last"))
        if call.audience.kind == "narrator":
            sections += self._from_the_books()
        answer = self.caller.ask(model, call, turn, sections, turn.words, self.history() if call.shown else ())
        if not answer.passage.prose and not answer.reading.items and not answer.reading.blocks:
            raise _why_empty(answer.passage)
        return answer, mode

    def _from_the_books(self) -> Iterable[Section]:
        """What the story must now follow: the last turn's refusals, and the outcome of the player's button."""
        if self.refused:
            yield Section(
                "refusals", tr("prompt.refused", reasons=refusal_lines(self.refused, self.draft.turn.lang)), "state"
            )
        if booked := [change for entry in self.draft.entries if entry.by == "player" for change in entry.changes]:
            yield Section("outcome", tr("prompt.outcome", changes=Text.join(booked, "; ")), "last")

    def _book(self, answer: Answer, mode: Bookkeeping) -> None:
        """In `auto` the bookkeeper is called once at most; in `separate`, once more if it was itself refused."""
        draft = self.draft
        keeper = Bookkeeper(self.caller, draft, answer.passage.prose)
        forgot = draft.world.expects_block and not answer.reading.blocks and draft.turn.command is None
        asks_first = bool(self.caller.dialects.tags) if mode == "separate" else mode == "auto" and forgot
        kept = self._ask(keeper) if asks_first else None
        answer = kept or answer
        trial = try_reading(draft, answer.reading, answer.passage.role)
        refusals = trial.refusals
        may_restate = kept is not None if mode == "separate" else mode == "auto" and not asks_first
        if refusals and may_restate and (restated := self._ask(keeper, answer, refusals)):
            second = try_reading(draft, restated.reading, restated.passage.role, owing=trial.unpaid)
            # A restatement that is still wrong wins only by getting more right than the first attempt did.
            if not second.refusals or second.applied > trial.applied:
                refusals = [each.model_copy(update={"restated": True}) for each in refusals]
                trial = second
            refusals = refusals + second.refusals
        self.draft = trial.draft
        self._refusals += refusals

    def _ask(
        self, keeper: Bookkeeper, earlier: Answer | None = None, refusals: Sequence[Refusal] = ()
    ) -> Answer | None:
        """The prose is worth keeping whatever becomes of this call, so a failure is only a note."""
        try:
            if not self.caller.stop.is_set():
                answer = keeper.ask(earlier, refusals)
                self._hidden.append(answer.passage)
                if answer.passage.finish != STOPPED:
                    return answer
            self._notes.append(tr("note.stopped_before_books"))
        except NoModel:
            pass
        except ModelError as error:
            self._notes.append(tr("note.not_booked", reason=error.text))
        return None


def _why_cut(finish: str) -> Text:
    return tr.get(f"finish.{finish}") or tr("finish.other", reason=clip(finish, 40))


def _why_empty(passage: Passage) -> ModelError:
    if passage.finish == STOPPED:
        return Stopped()
    if passage.reasoning:
        return ModelError(tr("error.only_reasoning"))
    return ModelError(tr("error.empty_reply") if passage.finish == "stop" else _why_cut(passage.finish))
