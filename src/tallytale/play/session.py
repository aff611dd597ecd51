"""One save, open for play: loads its states, runs its turns and commits them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from threading import Event
from typing import Any

from pydantic import ValidationError

from tallytale.core import limits
from tallytale.core.dice import Dice
from tallytale.core.draft import Draft, load_state
from tallytale.core.errors import Conflict, Refused, StoreError
from tallytale.core.panels import Panel, mark_changes
from tallytale.core.request import Request
from tallytale.core.turn import Turn
from tallytale.core.values import show, storable
from tallytale.core.world import PLAYER, Bookkeeping, World
from tallytale.lang.catalog import tr
from tallytale.lang.text import mend
from tallytale.models.base import ModelSource
from tallytale.play.caller import Caller, TokenScale
from tallytale.play.loop import TurnLoop
from tallytale.play.pending import PendingTurn, Unsaved
from tallytale.prompt.assemble import Exchange
from tallytale.reply.dialects import Dialects
from tallytale.store.records import Attempt, Move, PlayedTurn, Save
from tallytale.store.states import StoredState
from tallytale.store.tree import Tree


@dataclass
class Table:
    """What all of an engine's games share."""

    models: ModelSource
    mode: Bookkeeping
    clock: Callable[[], datetime]
    on_request: Callable[[Request], None] = lambda request: None
    scale: TokenScale = field(default_factory=TokenScale)
    unsaved: dict[str, Unsaved] = field(default_factory=dict)


class Session:
    """Every method reads the store afresh, so any number of sessions, in any processes, can share a save."""

    def __init__(self, tree: Tree, world: World[Any], table: Table) -> None:
        self.tree = tree
        self.world = world
        self._table = table

    def last(self) -> PlayedTurn:
        return self.tree.turn(self.tree.save().head)

    def back(self, turns: int) -> PlayedTurn:
        last = self.last()
        if not 0 <= turns <= last.depth:
            raise Refused(tr("refused.too_far_back", count=last.depth))
        return self.go_to(self.tree.lineage(last.id, turns + 1)[-1].id, last.id)

    def go_to(self, turn_id: int, head: int) -> PlayedTurn:
        self._require_rewind()
        turn = self.tree.turn(turn_id)
        self.load(turn.id)
        self.tree.move_head(turn.id, head=head)
        return turn

    def _require_rewind(self) -> None:
        if not self.world.rewindable:
            raise Refused(tr("refused.no_rewind"))

    def load(self, turn_id: int) -> tuple[StoredState, Any]:
        """A turn's state as it was stored, and as today's version of the world reads it."""
        stored = self.tree.state(turn_id)
        if stored.version > self.world.version:
            raise StoreError(tr("error.save_newer"))
        state = stored.value
        for version in range(stored.version, self.world.version):
            state = self.world.migrate(state, version)
        try:
            return stored, load_state(self.world, state)
        except ValidationError as error:
            raise StoreError(tr("error.save_damaged")) from error

    def view(self, turn_id: int) -> Any:
        return self.world.view(self.load(turn_id)[1], PLAYER)

    def panels(self, turn: PlayedTurn) -> list[Panel]:
        panels = list(self.world.panels(self.view(turn.id)))
        if turn.parent is not None:
            mark_changes(panels, list(self.world.panels(self.view(turn.parent))))
        return panels

    def attempt(self, save: Save) -> Attempt | None:
        unsaved = self._table.unsaved.get(self.tree.id)
        return unsaved.attempt if unsaved and unsaved.head == save.head else save.attempt

    def drop_attempt(self) -> None:
        self._table.unsaved.pop(self.tree.id, None)
        self.tree.keep_attempt(None)

    def begin(self, move: Move | None, head: int | None = None, request: str | None = None) -> PendingTurn:
        """Check a move (None rerolls), run its command and keep its words. Call the result to play the turn."""
        save = self.tree.save()
        if head is not None and head != save.head:
            raise Conflict(tr("error.stale"))
        parent = self.tree.turn(save.head)
        reroll, move = move is None, _checked(move) if move else parent.move
        if reroll:
            self._require_rewind()
            if parent.parent is None:
                raise Refused(tr("refused.nothing_to_reroll"))
            parent = self.tree.turn(parent.parent)
        before, game = self.load(parent.id)
        loop = self._loop(save, parent, game, move.words)
        loop.act(move)
        attempt = Attempt(move=Move(words=loop.draft.turn.words, action=move.action), reroll=reroll)
        self.tree.keep_attempt(attempt)
        return PendingTurn(self.tree, loop, attempt, parent, before, save.head, request, self._table.unsaved)

    def _loop(self, save: Save, parent: PlayedTurn, game: Any, words: str) -> TurnLoop:
        def history() -> Iterator[Exchange]:
            return (Exchange(each.depth, each.move.words, each.prose) for each in self.tree.walk_back(parent.id))

        table, world = self._table, self.world
        try:
            setup = world.setup.model_validate(save.setup)
        except ValidationError as error:
            raise StoreError(tr("error.save_damaged")) from error
        turn = Turn(world, save.lang, setup, table.clock(), Dice(save.seed, parent.depth + 1), words)
        caller = Caller(
            table.models, table.scale, Dialects(world.commands), lambda event: None, Event(), table.on_request
        )
        refused = [refusal for refusal in parent.receipt.refusals if not refusal.restated]
        return TurnLoop(Draft(game, turn), caller, table.mode, history, refused)


def _checked(move: Move) -> Move:
    if limits.size(move.words) + limits.size(show(move.action) if move.action else "") > limits.MESSAGE_BYTES:
        raise Refused(tr("refused.message_too_large", limit=limits.MESSAGE_BYTES // 1024))
    if not move.words.strip() and not move.action:
        raise Refused(tr("refused.empty_message"))
    return Move(action=storable(move.action)) if move.action else Move(words=mend(move.words).strip())
