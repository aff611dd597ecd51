"""One call whose reply is prose: what it is told, and what becomes of a reply that fails, is empty or is cut off."""

from functools import partial

from tallytale.core.calls import Call
from tallytale.core.errors import ModelError
from tallytale.core.receipt import FAILED, TOO_LARGE, Passage
from tallytale.core.world_calls import Proofreader
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text, clip
from tallytale.models.base import STOPPED, Profile, Stopped, ToolCallsRefused
from tallytale.play.calls.caller import Answer
from tallytale.play.calls.context import Brief, Reader
from tallytale.play.calls.events import Prose, Retract, Speaking
from tallytale.play.calls.stopping import stoppable
from tallytale.play.calls.styling import style_for
from tallytale.play.turn import finishing
from tallytale.play.turn.outcome import with_outcome
from tallytale.play.turn.run import TurnRun


def narrate(run: TurnRun, call: Call) -> Answer | None:
    """Make the call, and add its passage to the turn. None if it was optional and failed; else raises `ModelError`."""
    begun = take_kept(run, call) if run.finishes else None
    if begun and (not begun.is_cut or finishing.read(run.caller, begun.raw, True).paused):
        return read_again(run, begun.model_copy(update={"finish": "stop"}))
    try:
        answer = _ask(run, call, begun)
    except ModelError as error:
        if begun or not call.optional:
            raise
        run.caller.broken = None
        _fail(run, call, error)
        return None
    if call.proofreader:
        _proofread(run, answer.passage, call.proofreader)
    run.draft.turn.passages.append(answer.passage)
    if (speech := answer.speech) and speech.trimmed:
        run.draft.turn.note(tr("repair.others_part", name=call.speaker))
    if speech and not speech.text:
        answer.passage.shown = False
        run.notes.append(tr("note.no_reply", name=call.speaker))
    if speech and speech.over and answer.passage.finish != TOO_LARGE:
        answer.passage.finish = "stop"
    if (finish := answer.passage.finish) not in ("stop", TOO_LARGE):
        run.notes.append(why_cut(finish))
    return answer


def brief(run: TurnRun, call: Call, profile: Profile) -> Brief:
    """All that a call is told."""
    draft, policy = with_outcome(run.draft, call), run.policy_for(profile)
    turn = draft.spare_turn()
    turn.compact, turn.style = policy.compact, style_for(turn, call, profile)
    shortened = tr("style.shortened", tokens=f"{max(profile.max_output, profile.most_output):,}")
    if turn.style.length not in (None, draft.turn.style.length) and shortened not in run.notes:
        run.notes.append(shortened)
    taught = [kind for kind in draft.commands if call.books and policy.teaches(kind)]
    reader = Reader(run.caller.budget(profile), profile.tool_calls, taught, call.books and policy.narrator_reports)
    with stoppable(run.caller.stop):
        return run.context.brief(draft, call, turn, reader, go_on=run.move.go_on)


def reuse(run: TurnRun, call: Call) -> bool:
    """Whether a reply that was kept from an earlier playing stands in for the call."""
    kept = next((passage for passage, _ in run.kept if passage.role == call.role), None)
    is_to_finish = run.finishes and kept and kept.is_cut and not run.is_stopped
    if call.books or is_to_finish or (passage := take_kept(run, call)) is None:
        return False
    run.draft.turn.passages.append(passage)
    if passage.shown:
        run.show(passage)
    return True


def read_again(run: TurnRun, kept: Passage) -> Answer:
    """Add a kept passage to the turn, with the signals and checks that it was written with."""
    passage = kept.model_copy(update={"cue": None})
    run.draft.turn.passages.append(passage)
    run.show(passage)
    return Answer(passage, finishing.read(run.caller, passage.raw or passage.prose, passage.finish != "stop"))


def take_kept(run: TurnRun, call: Call) -> Passage | None:
    found = next((each for each in run.kept if each[0].role == call.role), None)
    if found is None:
        return None
    run.kept.remove(found)
    passage, prompt = found
    run.caller.prompts += [prompt] if prompt else []
    return passage


def why_cut(finish: str) -> Text:
    return tr.get(f"finish.{finish}") or tr("finish.other", reason=clip(finish, 40))


def _ask(run: TurnRun, call: Call, begun: Passage | None) -> Answer:
    if call.room and run.is_stopped:
        raise Stopped
    model = run.caller.open(call.role)
    told = brief(run, call, model.profile)
    if call.shown:
        run.caller.watch(Speaking(speaker=call.speaker))
    ask = partial(finishing.finish, run.caller, passage=begun) if begun else run.caller.ask
    try:
        answer = ask(model, call, told)
    except ToolCallsRefused:
        if begun:
            run.caller.watch(Retract())
        answer = ask(model, call, brief(run, call, model.profile))
    if call.books:
        run.policy = run.policy_for(model.profile)
    if answer.passage.prose or (answer.speech and answer.speech.declined):
        return answer
    if answer.speech and answer.speech.trimmed:
        raise ModelError(tr("error.only_others_part"))
    if not answer.reading.items and not answer.reading.blocks:
        raise why_empty(answer.passage)
    return answer


def _fail(run: TurnRun, call: Call, error: ModelError) -> None:
    """A named speaker's failure stands in their place, where the player can try it again."""
    passage = Passage(role=call.role, speaker=call.speaker, finish=FAILED, shown=False, error=error.text)
    run.draft.turn.passages.append(passage)
    if not call.speaker and not isinstance(error, Stopped):
        run.failed(call.role, error)


def _proofread(run: TurnRun, passage: Passage, proofreader: Proofreader) -> None:
    if rest := proofreader.finish(run.draft.turn, run.world_calls()):
        run.caller.watch(Prose(text=rest))
    passage.raw, passage.prose = passage.raw or passage.prose, proofreader.text


def why_empty(passage: Passage) -> ModelError:
    if passage.finish == STOPPED:
        return Stopped()
    if passage.reasoning:
        return ModelError(tr("error.only_reasoning"))
    return ModelError(tr("error.empty_reply") if passage.finish == "stop" else why_cut(passage.finish))
