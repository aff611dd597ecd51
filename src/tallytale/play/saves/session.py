"""One save, open for play: loads its states, runs its turns and commits them."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cached_property, partial
from threading import Event
from typing import Any

from pydantic import ValidationError

from tallytale.content.loading import content_for
from tallytale.core import limits, whole_world
from tallytale.core.calls import PLAYER, Section
from tallytale.core.command import Command
from tallytale.core.correction import Correction
from tallytale.core.dice import Dice
from tallytale.core.draft import Draft, load_state
from tallytale.core.errors import Conflict, Refused, StoreError
from tallytale.core.forms import Form
from tallytale.core.panels import Action, Panel, mark_changes
from tallytale.core.receipt import Cost
from tallytale.core.request import Request
from tallytale.core.setup import CardGame, Setup
from tallytale.core.turn import Turn
from tallytale.core.values import Json, show, storable
from tallytale.core.world import World
from tallytale.lang.catalog import tr
from tallytale.lang.persons import Person
from tallytale.lang.text import Text, clip
from tallytale.memory.branch import Branch
from tallytale.play.books.deeds import Books
from tallytale.play.calls import styling, summarizing
from tallytale.play.calls.caller import Caller
from tallytale.play.calls.context import Context
from tallytale.play.calls.steering import Steering
from tallytale.play.saves import directions, onward
from tallytale.play.saves.amending import Amending
from tallytale.play.saves.facilities import Facilities
from tallytale.play.turn.kept_replies import all_but, narrators, to_finish
from tallytale.play.turn.pending import PendingTurn
from tallytale.play.turn.phases import take_move
from tallytale.play.turn.run import TurnRun
from tallytale.reply.dialects import Dialects
from tallytale.store import ledger
from tallytale.store.records import Attempt, Broken, Move, PlayedTurn, Save
from tallytale.store.states import StoredState
from tallytale.store.tree import Tree
from tallytale.store.vault import StoredVault


class Session:
    """One save, open for play.

    Every method reads the store afresh, so any number of sessions, in any processes, can share a save.
    """

    def __init__(self, tree: Tree, world: World[Any], facilities: Facilities, visitor: str = "") -> None:
        self._visitor = visitor
        self.tree = tree
        self.world = world
        self.facilities = facilities
        self.vault = StoredVault(tree.database, world.id)

    def last(self) -> PlayedTurn:
        return self.tree.turn(self.tree.save().head)

    def back(self, turns: int) -> PlayedTurn:
        last = self.last()
        if not 0 <= turns <= last.depth:
            raise Refused(tr("refused.too_far_back", count=last.depth))
        return self.go_to(self.tree.ids(last.id)[-1 - turns], last.id)

    def go_to(self, turn_id: int, head: int) -> PlayedTurn:
        self.require_rewind()
        turn = self.tree.turn(turn_id)
        self.load(turn.id)
        self.tree.move_head(turn.id, head=head)
        if turn.id != head:
            onward.leave(self.tree, head)
        return turn

    def require_rewind(self) -> None:
        if not self.world.rewindable:
            raise Refused(tr("refused.no_rewind"))

    @property
    def can_be_steered(self) -> bool:
        return whole_world.tells_a_story(self.world)

    def require_steering(self) -> None:
        if not self.can_be_steered:
            raise Refused(tr("steer.not_here"))

    def load(self, turn_id: int) -> tuple[StoredState, Any]:
        """A turn's state as it was stored, and as today's version of the world reads it."""
        stored = self.tree.state(turn_id)
        game = upgraded(self.world, stored, self.content)
        if type(self.world).refresh is not World.refresh:
            self.world.refresh(game, self._turn(self.tree.save(), 0))
        return stored, game

    @cached_property
    def content(self) -> Any:
        """The world's content tables for this save. They follow from its options, which never change."""
        has_some = type(self.world).content is not World.content or self.world.settings
        return content_for(self.world, self._setup(self.tree.save()), self.vault.file) if has_some else None

    def card_game(self, save: Save) -> CardGame | None:
        """The character card that the save plays, if it plays one."""
        return self.world.card_game(self._setup(save))

    def _setup(self, save: Save) -> Setup:
        try:
            return self.world.setup.model_validate(save.setup)
        except ValidationError as error:
            raise StoreError(tr("error.save_damaged")) from error

    def _turn(self, save: Save, depth: int) -> Turn:
        dice = Dice(save.seed, depth)
        turn = self.facilities.turn(self.tree.database, self.world, save.lang, self._setup(save), dice, self._visitor)
        turn.style, turn.persona = save.notes.style, save.notes.player
        return turn

    def view(self, turn_id: int) -> Any:
        return self.world.view(self.load(turn_id)[1], PLAYER)

    def state(self) -> Json:
        """The state at the head, as far as the player may know it."""
        return self.view(self.tree.save().head).model_dump(mode="json", by_alias=True)

    def panels(self, turn: PlayedTurn) -> list[Panel]:
        panels = whole_world.panels(self.world, self.view(turn.id))
        if turn.parent is not None:
            mark_changes(panels, whole_world.panels(self.world, self.view(turn.parent)))
        return panels

    def form(self, data: Mapping[str, Json]) -> Form:
        """The form that a button opens. Raises `Refused`."""
        save = self.tree.save()
        return self._command_for(data).form(data, self.view(save.head), self._turn(save, 0))

    def readings(self, data: Mapping[str, Json]) -> list[Action]:
        """What the words in a button's data can mean."""
        save = self.tree.save()
        return self._command_for(data).readings(data, self.view(save.head), self._turn(save, 0))

    def _command_for(self, data: Mapping[str, Json]) -> type[Command]:
        kinds = (kind for kind in whole_world.every_command(self.world) if kind.action == data.get("action"))
        return next(kinds, Command)

    def recap(self, turn: PlayedTurn) -> Text | None:
        return self.world.recap(self.view(turn.id))

    def search_sources(self, words: str) -> list[tuple[str, str]]:
        save = self.tree.save()
        return list(self.world.search(self.load(save.head)[1], self._turn(save, 0), words)) if words.strip() else []

    def branch(self, save: Save, head: int | None = None) -> Branch:
        return Branch(self.tree, head or save.head, save.lang, save.notes.memory or self.world.memory)

    def narrators_branch(self, save: Save) -> Branch:
        """Returns the branch with the memory settings that the narrator's prompts really use."""
        branch = self.branch(save)
        return branch.compact() if self.facilities.profile_of("narrator").compact else branch

    def attempt(self, save: Save) -> Attempt | None:
        unsaved = self.facilities.unsaved.get(self.tree.id)
        return unsaved.attempt if unsaved and unsaved.head == save.head else save.attempt

    def drop_attempt(self) -> None:
        self.facilities.unsaved.pop(self.tree.id, None)
        self.tree.keep_attempt(None)

    def begin(
        self,
        move: Move | None,
        *,
        instead_of: int | None = None,
        reply: str | None = None,
        only: str | None = None,
        note: str = "",
        finishes: bool = False,
        head: int | None = None,
        request: str | None = None,
    ) -> PendingTurn:
        """Check a move, run its command and keep its words. Call the result to play the turn.

        With no `move`, a turn's own is played again, by default the last's. See `Attempt` for the options. To go on
        after a reply that was cut off, or that broke off and made no turn, is to finish it.
        """
        save = self.tree.save()
        if head is not None and head != save.head:
            raise Conflict(tr("error.stale"))
        if self.facilities.hosted:
            self.tree.require_space()
        goes_on = move == Move(go_on=True) and instead_of is None and reply is None
        if goes_on and (failed := self.attempt(save)) and failed.broken and failed.can_be_finished(save.head):
            return self._finish_broken(failed, failed.broken, save.head, request)
        if goes_on and self.can_be_steered and self.tree.turn(save.head).is_cut:
            move, finishes = None, True
        instead_of = instead_of or (None if move else save.head)
        parent = self.tree.turn(instead_of or save.head)
        move = checked(move) if move else parent.move
        if instead_of or move.correction or reply is not None:
            self.require_rewind()
        if only is not None and (not instead_of or move != parent.move):
            raise Refused(tr("refused.no_such_speaker", name=clip(only)))
        kept = [] if only is None else all_but(only, parent.passages, self.tree.prompts(parent.id))
        if reply is not None and instead_of and move == parent.move:
            kept = narrators(reply, parent.passages, self.tree.prompts(parent.id), self.world)
        if note := directions.checked_words(note):
            self.require_steering()
        if finishes:
            if not instead_of or move != parent.move or reply is not None or only is not None:
                raise Refused(tr("steer.nothing_to_finish"))
            kept, note = to_finish(parent.passages, self.tree.prompts(parent.id)), note or parent.note
        replaces = parent.passages if instead_of and not finishes else []
        stands = instead_of and (finishes or reply is not None)
        style = parent.as_told(save.notes.style) if stands else save.notes.style
        if instead_of:
            if parent.parent is None:
                raise Refused(tr("refused.nothing_to_reroll"))
            parent = self.tree.turn(parent.parent)
        reply = None if reply is None else checked(Move(words=reply)).words
        before, game = self.load(parent.id)
        run = self.run(save, parent, game, move, reply)
        run.kept, run.finishes, run.draft.turn.style = kept, finishes, style
        attempt = Attempt(move=run.move, instead_of=instead_of, reply=reply, only=only, note=note, finishes=finishes)
        asides = save.notes.asides if instead_of else []
        late = directions.overtaken(self.branch(save), asides, attempt) if asides else []
        wishes = [*run.context.steering.directions, *(each.words for each in late)]
        run.context.steering = Steering(wishes, note, replaces if note or late else [])
        if not move.correction:
            self.tree.keep_attempt(attempt)
        if self.facilities.profile_of(summarizing.CALL.role).embedded:
            self.facilities.jobs.interrupt()
        pending = PendingTurn(
            self.tree, run, attempt, parent, before, save.head, request, self.facilities.unsaved, self.summarize
        )
        if asides or finishes:
            pending.committed = partial(directions.move_along, self.tree, attempt, late)
        return pending

    def _finish_broken(self, failed: Attempt, broken: Broken, head: int, request: str | None) -> PendingTurn:
        """The failed move again, with the replies that had arrived. They stay kept in case this fails too."""
        pending = self.begin(**failed.options, head=head, request=request)
        pending.run.kept, pending.run.finishes = to_finish(broken.passages, []), True
        pending.attempt.prose, pending.attempt.broken = failed.prose, broken
        self.tree.keep_attempt(pending.attempt)
        return pending

    def run(self, save: Save, parent: PlayedTurn, game: Any, move: Move, reply: str | None = None) -> TurnRun:
        """The turn after `parent`, with the player's part done. Raises `Refused`."""
        turn = self._turn_with_lore(save, parent.depth + 1)
        turn.number = parent.own_number
        words = turn.words = "" if move.action or move.correction else move.words
        context = Context(self.branch(save, parent.id), save.notes)
        context.steering = Steering([each.words for each in directions.waiting(context.branch, save.notes.asides)])
        draft = Draft(game, turn)
        caller = self.caller(save, words, draft.commands)
        run = TurnRun(Books(draft), caller, self.facilities.mode, context, move, reply)
        if move.correction and move.correction.amendment:
            amending = self.amending(save, parent)
            amendment = amending.forms(move.correction.amendment.depth).read(move.correction.amendment)
            run.move, run.marks = Move(correction=Correction(amendment=amendment)), amending.apply(draft, amendment)
        take_move(run)
        return run

    def spare_turn(self, save: Save) -> Turn:
        """A turn for a call that is no part of one."""
        return self._turn_with_lore(save, 0)

    def amending(self, save: Save, head: PlayedTurn) -> Amending:
        new_turn = partial(self._turn_with_lore, save)
        return Amending(self.tree, self.world, head, lambda turn_id: self.load(turn_id)[1], new_turn)

    def _turn_with_lore(self, save: Save, depth: int) -> Turn:
        turn = self._turn(save, depth)
        turn.lore = list(filter(self.world.reads, save.notes.lore))
        return turn

    def caller(self, save: Save, quoted: str = "", commands: Iterable[type[Command]] = ()) -> Caller:
        def answered(request: Request | None, cost: Cost) -> None:
            if request:
                self.facilities.on_request(request)
            # If the disk is full, the turn's own commit is about to say so.
            with suppress(StoreError):
                ledger.record(self.tree, cost, self.facilities.clock())

        dialects = Dialects.of(self.world, commands)
        return Caller(self.facilities.models, self.facilities.scale, dialects, save.lang, quoted, answered)

    def summarize(self) -> None:
        """Starts making missing summaries in the background, for the branch as it stands when the job starts."""
        self.facilities.jobs.start(self.tree, self.catch_up)

    def catch_up(self, stop: Event) -> None:
        save = self.tree.save()
        branch, caller = self.narrators_branch(save), self.caller(save)
        caller.stop, memory = stop, branch.tiers.memory
        if memory.summaries and (self.facilities.eager or 2 * branch.head >= memory.minor_from):
            summarizing.catch_up(branch, caller, save.notes, partial(self.who_is_the_player, save))

    def who_is_the_player(self, save: Save, told_in: Iterable[Person | None]) -> list[Section]:
        return styling.who_is_the_player(self.view(save.head), self.spare_turn(save), told_in)


def upgraded(world: World[Any], stored: StoredState, content: Any) -> Any:
    """A stored state as today's version of its world reads it."""
    if stored.version > world.version:
        raise StoreError(tr("error.save_newer"))
    state = stored.value
    for version in range(stored.version, world.version):
        state = world.migrate(state, version)
    try:
        return load_state(world, world.mend(state), content)
    except ValidationError as error:
        raise StoreError(tr("error.save_damaged")) from error


def checked(move: Move) -> Move:
    """Returns a move reduced to one kind and safe to store. Raises `Refused` if it is empty or too large."""
    if limits.size(move.words) + limits.size(show(move.action) if move.action else "") > limits.MESSAGE_BYTES:
        raise Refused(tr("refused.message_too_large", limit=limits.MESSAGE_BYTES // 1024))
    data = storable(
        dict(move) | {"words": move.words.strip(), "correction": move.correction and move.correction.model_dump()}
    )
    for kind in ("correction", "action", "words", "go_on"):
        if data[kind]:
            return Move.model_validate({kind: data[kind]})
    raise Refused(tr("refused.empty_message"))
