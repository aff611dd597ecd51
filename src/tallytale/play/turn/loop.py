"""One turn, from the player's move to a finished draft. Nothing here touches the store."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from tallytale.core.calls import PLAYER, Call
from tallytale.core.command import Command
from tallytale.core.draft import Draft
from tallytale.core.errors import ModelError, Refused, TallytaleError
from tallytale.core.names import suggest
from tallytale.core.receipt import FAILED, Passage, Receipt, Refusal
from tallytale.core.request import Prompt
from tallytale.core.values import Json, show
from tallytale.core.wire import Button, Proposal, is_narrators
from tallytale.core.world import Bookkeeping
from tallytale.core.world_calls import Proofreader
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text, clip
from tallytale.models.base import STOPPED, NoModel, Profile, Stopped, ToolCallsRefused
from tallytale.play.books.booking import Booking
from tallytale.play.books.bookkeeper import Bookkeeper
from tallytale.play.books.deeds import Trial, corrected, try_reading
from tallytale.play.books.policy import mode_for
from tallytale.play.calls.caller import TOO_LARGE, Answer, Caller
from tallytale.play.calls.context import Brief, Context, Reader
from tallytale.play.calls.events import Prose, Speaking
from tallytale.play.calls.stopping import stoppable
from tallytale.play.calls.world_calls import WorldCalls
from tallytale.reply.bare import add_bare_json
from tallytale.reply.reading import Problem
from tallytale.store.records import Move, Story

# Far more than any world needs: it only ends a `next_call` that never says None.
_MOST_CALLS = 100
_MOST_PAUSES = 3


@dataclass
class TurnLoop:
    """With `reply`, that prose stands for the narrator's, and the bookkeeper must read it.

    `kept` are replies from an earlier playing of this turn, with their prompts, which are not asked for again.
    """

    draft: Draft
    caller: Caller
    mode: Bookkeeping
    context: Context
    move: Move
    reply: str | None = None
    kept: list[tuple[Passage, Prompt | None]] = field(default_factory=list)
    _refusals: list[Refusal] = field(default_factory=list)
    _notes: list[Text] = field(default_factory=list)
    _hidden: list[Passage] = field(default_factory=list)

    def act(self) -> None:
        """Run the player's command or correction, if the move is one, and give it its words. Raises `Refused`."""
        move, world = self.move, self.draft.world
        if move.correction:
            self.draft = corrected(self.draft, move.correction)
        elif (action := move.action or world.interpret(self.draft.view(PLAYER), move.words)) is not None:
            self.draft.apply(self._button(action), "player")
        self.move = move.model_copy(update={"words": self.draft.turn.words})
        if (command := self.draft.turn.command) and command.private:
            self.move.action = {"action": command.action}

    def preview(self, profile_of: Callable[[str], Profile]) -> Prompt | None:
        if (call := self.draft.world.next_call(self.draft.game, self.draft.spare_turn())) is None:
            return None
        profile = profile_of(call.role)
        with stoppable(self.caller.stop):
            return self.caller.prompt(profile, call, self._brief(call, profile)[0])

    def finish(self) -> Story:
        """Make the world's calls, book their changes and run its rules. Raises `ModelError`."""
        world, command = self.draft.world, self.draft.turn.command
        if command and type(command).carry_out is not Command.carry_out:
            self.draft.step(partial(command.carry_out, models=self._world_calls()), "rules", command.label())
        for made in range(_MOST_CALLS):
            call = None if self.move.correction else world.next_call(self.draft.game, self.draft.spare_turn())
            # In a room, those whom Stop kept from speaking are recorded, so that each can be asked again.
            if call is None or (made and self.caller.stop.is_set() and call.room is None):
                break
            self._call(call)
        else:
            raise TallytaleError(tr("error.endless_turn", world=world.id, limit=_MOST_CALLS))
        self.draft.step(world.end_turn, "rules", tr("receipt.rules"))
        if not self.move.correction and (call := world.follow_up(self.draft.game, self.draft.spare_turn())):
            self._call(call)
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
            move=self.move,
            passages=turn.passages + self._hidden,
            receipt=receipt,
            at=turn.now,
            witnesses=turn.witnesses,
            aside=turn.aside,
            summary=turn.summary,
            lore_timers=self.context.timers,
        )

    def _world_calls(self) -> WorldCalls:
        return WorldCalls(self.caller, self.draft, self.context.notes, self._hidden)

    def _button(self, data: Json) -> Proposal:
        """Data with no `action`, such as `{"answer": "B"}`, means the one button that has those fields."""
        buttons = {kind.action: kind for kind in self.draft.world.commands if isinstance(kind.wire, Button)}
        fields = {key: value for key, value in data.items() if key != "action"}
        fitting = [action for action, kind in buttons.items() if fields and all(map(kind.field_for, fields))]
        action = str(data.get("action", fitting[0] if len(fitting) == 1 else show(list(data))))
        if action not in buttons:
            raise Refused(suggest(tr("refused.unknown_action", name=clip(action)), action, buttons))
        return Proposal(action, fields)

    def _call(self, call: Call) -> None:
        if self._reuse(call):
            return
        if call.form:
            self._fill(call, call.form)
            return
        if self.reply is not None and call.shown:
            prose, self.reply = self.reply, None
            self._rebook(call, prose)
            return
        try:
            answer, mode = self._narrate(call)
        except ModelError as error:
            if not call.optional:
                raise
            self._fail(call, error)
            return
        if call.proofreader:
            self._proofread(answer.passage, call.proofreader)
        self.draft.turn.passages.append(answer.passage)
        if (speech := answer.speech) and speech.trimmed:
            self.draft.turn.repair(tr("repair.others_part", name=call.speaker))
        if speech and not speech.text:
            answer.passage.shown = False
            self._notes.append(tr("note.no_reply", name=call.speaker))
        if (finish := answer.passage.finish) not in ("stop", TOO_LARGE) and not (speech and speech.over):
            self._notes.append(_why_cut(finish))
        if finish == TOO_LARGE:
            self._book(answer, "inline")
        elif call.books:
            answer = self._apply_narrators_own(answer)
            if answer.reading.paused and self._resumes():
                self._call(call)
            else:
                self._book(answer, mode)

    def _proofread(self, passage: Passage, proofreader: Proofreader) -> None:
        if rest := proofreader.finish(self.draft.turn, self._world_calls()):
            self.caller.watch(Prose(text=rest))
        passage.raw, passage.prose = passage.raw or passage.prose, proofreader.text

    def _apply_narrators_own(self, answer: Answer) -> Answer:
        """Signals apply whoever keeps the books, and before they do. Gives the answer without them."""
        own = {kind.action for kind in self.draft.world.commands if is_narrators(kind.wire)}
        if not own:
            return answer
        reading = answer.reading
        mine = [item for item in reading.items if isinstance(item, Problem) or item.action in own]
        self.draft.turn.cue = None
        self._adopt(try_reading(self.draft, replace(reading, items=mine), answer.passage.role))
        others = [item for item in reading.items if not isinstance(item, Problem) and item.action not in own]
        return replace(answer, reading=replace(reading, items=[*others]))

    def _resumes(self) -> bool:
        turn = self.draft.turn
        if self.caller.stop.is_set() or sum(bool(each.cue) for each in turn.passages) >= _MOST_PAUSES:
            return False
        turn.passages[-1].cue = turn.cue or tr("prompt.no_cue")
        return True

    def _fill(self, call: Call, form: type[Command]) -> None:
        """The turn stands without this call, so whatever goes wrong is only a note."""
        try:
            if self.caller.stop.is_set() or (model := self.caller.open(call.role)).profile.compact:
                return
            answer = self.caller.ask(model, call, self._brief(call, model.profile)[0])
            self._hidden.append(answer.passage)
            add_bare_json(answer.reading, self.caller.dialects, lambda document: [Proposal(form.action, document)])
            trial = try_reading(self.draft, answer.reading, call.role)
            self.draft, reasons = trial.draft, [refusal.reason for refusal in trial.refusals]
        except (NoModel, Stopped):
            return
        except ModelError as error:
            reasons = [error.text]
        role = self.draft.world.catalog.get(f"labels.role_{call.role}") or call.role
        self._notes += [tr("note.not_written", role=role, reason=reason) for reason in reasons]

    def _reuse(self, call: Call) -> bool:
        found = next((each for each in self.kept if each[0].role == call.role and not call.books), None)
        if found is None:
            return False
        self.kept.remove(found)
        passage, prompt = found
        self.draft.turn.passages.append(passage)
        self.caller.prompts += [prompt] if prompt else []
        if passage.shown:
            self._show(passage)
        return True

    def _show(self, passage: Passage) -> None:
        self.caller.watch(Speaking(speaker=passage.speaker))
        self.caller.watch(Prose(text=passage.prose))

    def _fail(self, call: Call, error: ModelError) -> None:
        """A named speaker's failure stands in their place, where the player can try it again."""
        passage = Passage(role=call.role, speaker=call.speaker, finish=FAILED, shown=False, error=error.text)
        self.draft.turn.passages.append(passage)
        if not call.speaker and not isinstance(error, NoModel | Stopped):
            self._notes.append(error.text)

    def _narrate(self, call: Call) -> tuple[Answer, Bookkeeping]:
        if call.room and self.caller.stop.is_set():
            raise Stopped
        model = self.caller.open(call.role)
        brief, mode = self._brief(call, model.profile)
        if call.shown:
            self.caller.watch(Speaking(speaker=call.speaker))
        try:
            answer = self.caller.ask(model, call, brief)
        except ToolCallsRefused:
            answer = self.caller.ask(model, call, self._brief(call, model.profile)[0])
        declined = answer.speech and answer.speech.declined
        if answer.speech and answer.speech.trimmed and not answer.passage.prose and not declined:
            raise ModelError(tr("error.only_others_part"))
        if not answer.passage.prose and not answer.reading.items and not answer.reading.blocks and not declined:
            raise _why_empty(answer.passage)
        return answer, mode

    def _brief(self, call: Call, profile: Profile) -> tuple[Brief, Bookkeeping]:
        turn = self.draft.spare_turn()
        turn.compact = profile.compact
        has_lore = bool(self.context.bookkeepers_lore)
        mode = mode_for(self.mode, self.draft.world.bookkeeping, compact=turn.compact, has_lore=has_lore)
        reader = Reader(self.caller.budget(profile), profile.tool_calls)
        with stoppable(self.caller.stop):
            mode = "separate" if mode == "auto" and (turn.compact or self.context.bookkeepers_lore) else mode
            return self.context.brief(self.draft, call, turn, mode, reader, go_on=self.move.go_on), mode

    def _rebook(self, call: Call, prose: str) -> None:
        """Here the bookkeeper is the whole point, so if it fails the turn does."""
        passage = Passage(role=call.role, speaker=call.speaker, prose=prose)
        self.draft.turn.passages.append(passage)
        self._show(passage)
        if not call.books:
            return
        self._adopt(self._booking(prose).again())

    def _book(self, answer: Answer, mode: Bookkeeping) -> None:
        story = "\n\n".join((*(each.prose for each in self.draft.turn.passages if each.cue), answer.passage.prose))
        self._adopt(self._booking(story).book(answer, mode))

    def _booking(self, story: str) -> Booking:
        return Booking(Bookkeeper(self.caller, self.draft, self.context, story), self._hidden, self._notes)

    def _adopt(self, trial: Trial) -> None:
        self.draft = trial.draft
        self._refusals += trial.refusals


def _why_cut(finish: str) -> Text:
    return tr.get(f"finish.{finish}") or tr("finish.other", reason=clip(finish, 40))


def _why_empty(passage: Passage) -> ModelError:
    if passage.finish == STOPPED:
        return Stopped()
    if passage.reasoning:
        return ModelError(tr("error.only_reasoning"))
    return ModelError(tr("error.empty_reply") if passage.finish == "stop" else _why_cut(passage.finish))
