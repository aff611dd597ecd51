"""Plays moves in the terminal, and keeps the words of one that failed for `/retry`."""

import sys

from tallytale.cli.screen import Screen
from tallytale.core.errors import ModelError, Refused
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text, clip
from tallytale.play.saves.session import Session
from tallytale.play.turn.pending import PendingTurn
from tallytale.store.records import Attempt, PlayedTurn


class Moves:
    """A save keeps one failed move. Typed words that got no reply outlast every move but other typed words."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._unanswered: Attempt | None = None

    def recall(self, session: Session) -> None:
        """Tell the player of the move that the save is keeping."""
        if attempt := session.attempt(session.tree.save()):
            self._screen.write(tr("terminal.unfinished", words=clip(attempt.move.words)), "yellow")
            self._unanswered = attempt if _is_typed(attempt) else None

    def play(self, session: Session, pending: PendingTurn) -> None:
        if _is_typed(pending.attempt):
            self._unanswered = pending.attempt
        try:
            with self._screen.streaming() as (watch, stop):
                turn = pending(watch, stop)
        except ModelError:
            if pending.attempt.broken and sys.stdin.isatty():
                self._screen.write(pending.attempt.prose)
                self._screen.write(tr("steer.cut"), "dim")
            raise
        if _is_typed(pending.attempt):
            self._unanswered = None
        self._show(turn)
        if self._unanswered and not turn.move.correction:
            session.tree.keep_attempt(Attempt(move=self._unanswered.move, error=self._unanswered.error))
            self.recall(session)
        if failed := [tr("terminal.unanswered", name=name, reason=error) for name, error in turn.unanswered.items()]:
            raise ModelError(Text.join(failed, "\n"))

    def _show(self, turn: PlayedTurn) -> None:
        self._screen.turn(turn)
        if turn.is_cut and sys.stdin.isatty():
            self._screen.write(tr("steer.cut"), "dim")


def again(session: Session) -> PendingTurn:
    """The move that failed, or else the last turn if one of its calls did."""
    if attempt := session.attempt(session.tree.save()):
        return session.begin(**attempt.options)
    if not (last := session.last()).receipt.failures:
        raise Refused(tr("terminal.nothing_to_retry"))
    return session.begin(None, instead_of=last.id, reply=last.narration or None)


def _is_typed(attempt: Attempt) -> bool:
    return bool(attempt.move.words) and not (attempt.move.action or attempt.instead_of)
