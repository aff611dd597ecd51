"""A last call that compares the story with the books as the turn will leave them, and puts them right."""

from tallytale.lang.catalog import tr
from tallytale.play.books.bookkeeper import CALL, Bookkeeper
from tallytale.play.books.claims import Voice
from tallytale.play.calls.caller import Answer
from tallytale.play.calls.stopping import stoppable
from tallytale.play.turn.outcome import at_end_of_turn
from tallytale.play.turn.run import TurnRun


def check(run: TurnRun) -> None:
    """Its answer is ordinary commands under the ordinary rules. The turn stands without it, so a refusal is a note."""
    passages = run.draft.turn.passages
    story = "\n\n".join(each.prose for each in passages if each.shown and each.role in ("narrator", "reconciler"))
    if not (story and run.policy and run.policy.checks):
        return

    def ask() -> Answer | None:
        # A small model can only fill in the flat form, which would book the whole story again.
        if run.caller.open(CALL.role).profile.compact:
            return None
        with stoppable(run.caller.stop):
            return Bookkeeper(run.caller, at_end_of_turn(run.draft), run.context, story).check()

    if (answer := run.optionally(CALL.role, ask)) is None:
        return
    run.hidden.append(answer.passage)
    reading = answer.reading
    # A model that misses the point of the check sends its first report again.
    new = run.books.unheard(reading.items)
    run.notes += [tr("note.check_repeated")] if len(new) < len(reading.items) else []
    refusals = run.books.hear_apart(Voice(CALL.role, "report", new, reading.repairs, reading.notes))
    run.notes += [tr("note.not_put_right", reason=each.reason) for each in refusals]
