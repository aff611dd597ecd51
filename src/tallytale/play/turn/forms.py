"""A hidden call whose JSON answer fills in one command."""

from tallytale.core.calls import Call
from tallytale.core.command import Command
from tallytale.core.wire import Proposal
from tallytale.lang.catalog import tr
from tallytale.play.books.claims import Voice
from tallytale.play.calls.caller import Answer
from tallytale.play.turn import narration
from tallytale.play.turn.run import TurnRun
from tallytale.reply.bare import add_bare_json


def fill_in(run: TurnRun, call: Call, form: type[Command]) -> None:
    """The turn stands without this call, so an answer that is refused is only a note."""

    def ask() -> Answer | None:
        model = run.caller.open(call.role)
        return None if model.profile.compact else run.caller.ask(model, call, narration.brief(run, call, model.profile))

    if (answer := run.optionally(call.role, ask)) is None:
        return
    run.hidden.append(answer.passage)
    add_bare_json(answer.reading, run.caller.dialects, lambda document: [Proposal(form.action, document)])
    reading = answer.reading
    refusals = run.books.hear_apart(Voice(call.role, "report", reading.items, reading.repairs, reading.notes))
    role = run.draft.world.catalog.get(f"labels.role_{call.role}") or call.role
    run.notes += [tr("note.not_written", role=role, reason=each.reason) for each in refusals]
