"""Takes a narrated reply to the books: its signals, then its blocks or the bookkeeper's, then a restatement."""

from collections.abc import Callable
from functools import partial

from tallytale.core import whole_world
from tallytale.core.calls import Call
from tallytale.core.errors import ModelError
from tallytale.core.receipt import TOO_LARGE, Passage
from tallytale.core.wire import Proposal, is_narrators
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text
from tallytale.models.base import STOPPED, Stopped
from tallytale.play.books.bookkeeper import CALL, Bookkeeper
from tallytale.play.books.claims import Voice
from tallytale.play.calls.caller import Answer
from tallytale.play.calls.stopping import stoppable
from tallytale.play.turn import narration
from tallytale.play.turn.run import TurnRun
from tallytale.reply.reading import Problem, Reading

_MOST_PAUSES = 3


def narrate_and_book(run: TurnRun, call: Call) -> None:
    """Raises `ModelError` if the narrator fails. The story is worth keeping whatever becomes of the bookkeeper."""
    story, blocks = _hear_narrator(run, call, partial(narration.narrate, run, call))
    if blocks is None or (policy := run.policy) is None:
        return
    draft = run.draft
    missing = draft.turn.command is None and not blocks.has_data and whole_world.expects_block(draft.world, draft.game)
    asked = policy.asks_bookkeeper(draft.commands, block_missing=missing)
    own = Voice(call.role, "report", blocks.items, blocks.repairs)
    if policy.narrator_reports:
        run.books.hear(own)
    answer = _ask_if_able(run, story) if asked else None
    if answer:
        set_aside = [tr("repair.bookkeepers_word")] if blocks.items and not policy.narrator_reports else []
        repairs = [*answer.reading.repairs, *set_aside]
        run.books.hear(Voice(CALL.role, "report", answer.reading.items, repairs, answer.reading.notes))
    elif not policy.narrator_reports:
        run.books.hear(own)
    if policy.restates(asked=asked, answered=answer is not None):
        _restate(run, story)


def book_again(run: TurnRun, call: Call) -> None:
    """Book prose that stands already. Here the bookkeeper is the whole point, so if it fails the turn does."""
    story, run.reply = run.reply or "", None
    if call.books and any(passage.role == call.role for passage, _ in run.kept):
        story = _hear_narrator(run, call, partial(_read_again, run, call))[0]
    else:
        run.draft.turn.passages.append(Passage(role=call.role, speaker=call.speaker, prose=story))
        run.show(run.draft.turn.passages[-1])
    if call.books:
        answer = _ask(run, story)
        run.books.hear(Voice(CALL.role, "report", answer.reading.items, answer.reading.repairs, answer.reading.notes))
        _restate(run, story)


def _hear_narrator(run: TurnRun, call: Call, go_on: Callable[[], Answer | None]) -> tuple[str, Reading | None]:
    """Book the narrator's signals and checks as it writes. Returns its story, and its blocks if they are to be read."""
    story: list[str] = []
    blocks: Reading | None = None
    held: list[Proposal] = []
    while answer := go_on():
        reading, role = answer.reading, answer.passage.role
        if answer.passage.finish == TOO_LARGE:
            run.books.hear(Voice(role, "report", reading.items))
            return "", None
        run.notes += reading.notes
        if not call.books:
            break
        blocks = blocks or Reading()
        story.append(answer.passage.prose)
        signals = _take_signals(run, reading, blocks)
        signals, held = _in_step_with_dice(run, signals, held, pauses=reading.paused)
        run.draft.turn.cue, run.draft.turn.setback = None, False
        if signals:
            run.books.hear(Voice(role, "signals", signals))
        if not (reading.paused and _resumes(run, answer.passage)):
            break
        if run.draft.turn.setback:
            run.called_off += [run.draft.kind_of(each.action, role) for each in held]
            held = []
    if held and not run.draft.turn.setback:
        run.books.hear(Voice(call.role, "signals", held))
    return "\n\n".join(filter(None, story)), blocks


def _take_signals(run: TurnRun, reading: Reading, blocks: Reading) -> list[Proposal | Problem]:
    """What is the narrator's to write whoever keeps the books. The rest of the reading is added to `blocks`."""
    own = {kind.action for kind in run.draft.commands if is_narrators(kind.wire)}
    signals: list[Proposal | Problem] = []
    for item in reading.items:
        is_own = item.action in own if isinstance(item, Proposal) else bool(own) and not reading.has_data
        (signals if is_own else blocks.items).append(item)
    blocks.has_data |= reading.has_data
    run.draft.turn.repairs += reading.repairs
    return signals


def _in_step_with_dice(
    run: TurnRun, signals: list[Proposal | Problem], held: list[Proposal], *, pauses: bool
) -> tuple[list[Proposal | Problem], list[Proposal]]:
    """The signals that apply now, and those that wait for a check. One that is written again after it is replaced."""
    written = {each.action for each in signals if isinstance(each, Proposal)}
    every = [*(each for each in held if each.action not in written), *signals]
    waiting = [
        each
        for each in every
        if pauses and isinstance(each, Proposal) and run.draft.kind_of(each.action, "narrator").waits_for_dice
    ]
    return [each for each in every if each not in waiting], waiting


def _resumes(run: TurnRun, passage: Passage) -> bool:
    """Whether the narrator goes on after a check. If so, the passage gets the cue that it is given."""
    turn = run.draft.turn
    if run.is_stopped or sum(bool(each.cue) for each in turn.passages) >= _MOST_PAUSES:
        return False
    reason = Text.join(each.reason for each in run.books.refused[-1:])
    passage.cue = Text.of(turn.cue or tr("prompt.no_cue", reason=reason))
    run.books.pause()
    return True


def _read_again(run: TurnRun, call: Call) -> Answer | None:
    """The narrator's next kept passage, with the signals and checks that it was written with."""
    kept = narration.take_kept(run, call)
    return narration.read_again(run, kept) if kept else None


def _restate(run: TurnRun, story: str) -> None:
    if run.books.has_refused_report and (answer := _ask_if_able(run, story, restate=True)):
        run.books.hear(
            Voice(CALL.role, "restatement", answer.reading.items, answer.reading.repairs, answer.reading.notes)
        )


def _ask(run: TurnRun, story: str, *, restate: bool = False) -> Answer:
    if run.is_stopped:
        raise Stopped
    with stoppable(run.caller.stop):
        answer = Bookkeeper(run.caller, run.draft, run.context, story).ask(run.books.refused, restate=restate)
    run.hidden.append(answer.passage)
    if answer.passage.finish == STOPPED:
        raise Stopped
    if answer.passage.finish not in ("stop", TOO_LARGE):
        run.failed(CALL.role, ModelError(narration.why_cut(answer.passage.finish)))
    return answer


def _ask_if_able(run: TurnRun, story: str, *, restate: bool = False) -> Answer | None:
    try:
        return _ask(run, story, restate=restate)
    except Stopped:
        run.failed(CALL.role, ModelError(tr("note.stopped_before_books")))
    except ModelError as error:
        run.failed(CALL.role, error)
    return None
