"""When the story spent what is not there, one more call adds a sentence or two that make it true."""

from tallytale.core.calls import Call, Section
from tallytale.core.world_calls import Vetting
from tallytale.lang.catalog import tr
from tallytale.play.calls.context import Brief, overridden, refusal_lines
from tallytale.play.turn.run import TurnRun

CALL = Call("reconciler", shown=False, optional=True, books=False)

_MOST_READ = 6000


def reconcile(run: TurnRun, vet: Vetting | None) -> None:
    """Only an `Overdraft` is reconciled: a rule of the game said no. The story is never bent to a gap in the books."""
    shortages, turn, notes = run.books.shortages, run.draft.turn, run.context.notes
    story = "\n\n".join(each.prose for each in turn.passages if each.shown and each.role == "narrator")
    if not (shortages and story and notes.reconcile and run.policy and run.policy.reconciles):
        return
    sections = [
        Section("rules", tr("prompts.reconciler")),
        Section("refusals", tr("prompt.short", reasons=refusal_lines(shortages, turn.lang)), "last"),
    ]
    words = tr("prompt.to_book", words=turn.words, story=story[-_MOST_READ:]).to(turn.lang)
    brief = Brief(overridden(sections, CALL.role, notes, turn.lang), words)
    if (answer := run.optionally(CALL.role, lambda: run.caller.ask(run.caller.open(CALL.role), CALL, brief))) is None:
        return
    passage = answer.passage
    if vet and passage.finish == "stop":
        checked = vet(passage.prose, turn, run.world_calls())
        passage.raw, passage.prose = passage.raw or passage.prose, checked
    if passage.finish != "stop" or not any(map(str.isalnum, passage.prose)):
        run.hidden.append(passage)
        return
    passage.shown = True
    turn.passages.append(passage)
    run.show(passage)
    for refusal in shortages:
        refusal.reconciled = True
