"""The phases of a turn, in their order."""

from collections.abc import Callable, Iterator
from functools import partial

from tallytale.core.calls import PLAYER, Call
from tallytale.core.command import Command
from tallytale.core.errors import Refused, TallytaleError
from tallytale.core.names import suggest
from tallytale.core.request import Prompt
from tallytale.core.values import Json, show
from tallytale.core.wire import Button, Proposal
from tallytale.lang.catalog import tr
from tallytale.lang.text import clip
from tallytale.models.base import Profile
from tallytale.play.books.corrections import correct
from tallytale.play.calls.stopping import stoppable
from tallytale.play.turn import booking, narration
from tallytale.play.turn.checking import check
from tallytale.play.turn.forms import fill_in
from tallytale.play.turn.reconciling import reconcile
from tallytale.play.turn.run import TurnRun
from tallytale.store.records import Story

# Far more than any world needs: it only ends a `next_call` that never says None.
_MOST_CALLS = 100


def take_move(run: TurnRun) -> None:
    """Run the player's button or correction, if the move is one, and give the move its words. Raises `Refused`."""
    move = run.move
    if move.correction:
        correct(run.books, move.correction)
    elif (action := move.action or run.draft.world.interpret(run.draft.view(PLAYER), move.words)) is not None:
        run.books.press(_button(run, action))
    run.move = move.model_copy(update={"words": run.draft.turn.words})
    if (command := run.draft.turn.command) and command.private:
        run.move.action = {"action": command.action}


def play(run: TurnRun) -> Story:
    """The rest of the turn. Raises `ModelError`."""
    if run.move.correction and run.move.correction.amendment:
        return run.story()
    _carry_out(run)
    vet = None
    for call in _calls(run):
        _make(run, call)
        vet = call.vets_additions or vet
    reconcile(run, vet)
    check(run)
    run.books.run_rules()
    if not run.move.correction and (last := run.draft.world.follow_up(run.draft.game, run.draft.spare_turn())):
        _make(run, last)
    return run.story()


def preview(run: TurnRun, profile_of: Callable[[str], Profile]) -> Prompt | None:
    """The prompt of the turn's first call."""
    if (call := next(_calls(run), None)) is None:
        return None
    profile = profile_of(call.role)
    with stoppable(run.caller.stop):
        return run.caller.prompt(profile, call, narration.brief(run, call, profile))


def _carry_out(run: TurnRun) -> None:
    if (command := run.draft.turn.command) and type(command).carry_out is not Command.carry_out:
        run.draft.step(partial(command.carry_out, models=run.world_calls()), "rules", command.label())


def _calls(run: TurnRun) -> Iterator[Call]:
    world = run.draft.world
    for made in range(_MOST_CALLS):
        call = None if run.move.correction else world.next_call(run.draft.game, run.draft.spare_turn())
        # In a room, those whom Stop kept from speaking are recorded, so that each can be asked again.
        if call is None or (made and run.is_stopped and call.room is None):
            return
        yield call
    raise TallytaleError(tr("error.endless_turn", world=world.id, limit=_MOST_CALLS))


def _make(run: TurnRun, call: Call) -> None:
    if narration.reuse(run, call):
        return
    if call.form:
        fill_in(run, call, call.form)
    elif run.reply is not None and call.shown:
        booking.book_again(run, call)
    else:
        booking.narrate_and_book(run, call)
    run.books.close()


def _button(run: TurnRun, data: Json) -> Proposal:
    """Data with no `action`, such as `{"answer": "B"}`, means the one button that has those fields."""
    buttons = {kind.action: kind for kind in run.draft.commands if isinstance(kind.wire, Button)}
    fields = {key: value for key, value in data.items() if key != "action"}
    fitting = [action for action, kind in buttons.items() if fields and all(map(kind.field_for, fields))]
    action = str(data.get("action", fitting[0] if len(fitting) == 1 else show(list(data))))
    if action not in buttons:
        raise Refused(suggest(tr("refused.unknown_action", name=clip(action)), action, buttons))
    return Proposal(action, fields)
