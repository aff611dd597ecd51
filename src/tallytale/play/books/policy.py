"""The bookkeeping policy: who reports a reply's changes, and which further calls are made. It is decided here alone."""

from dataclasses import dataclass

from tallytale.core.command import Command
from tallytale.core.wire import Button, is_narrators
from tallytale.core.world import Bookkeeping

_OPEN = ("auto", "checked")


@dataclass(frozen=True)
class Policy:
    """How one narrated call is booked. A `compact` narrator needs short prompts, and can do one thing at a time."""

    mode: Bookkeeping
    compact: bool
    checks: bool = False
    """Whether a bookkeeper compares the story with the books once they are made, and puts them right."""

    @staticmethod
    def choose(players: Bookkeeping, worlds: Bookkeeping, *, compact: bool, has_lore: bool) -> "Policy":
        """The player's choice of mode comes first, and then the world's.

        If both leave it open, a compact model gets a bookkeeper, and so does a save that `has_lore` written for one.
        `checked` leaves it open too, and adds the check.
        """
        if players not in _OPEN:
            return Policy(players, compact)
        checks = "checked" in (players, worlds) and not compact
        if worlds not in _OPEN:
            return Policy(worlds, compact, checks)
        return Policy("separate" if compact or has_lore else "auto", compact, checks)

    @property
    def narrator_reports(self) -> bool:
        """Whether the narrator writes the blocks."""
        return self.mode != "separate"

    def teaches(self, kind: type[Command]) -> bool:
        """Whether the narrator is taught a command."""
        return not self.compact if is_narrators(kind.wire) else self.narrator_reports

    def asks_bookkeeper(self, commands: list[type[Command]], *, block_missing: bool) -> bool:
        """Whether a bookkeeper reads the story."""
        if self.mode == "separate":
            return any(not (isinstance(kind.wire, Button) or is_narrators(kind.wire)) for kind in commands)
        return self.mode == "auto" and block_missing

    def restates(self, *, asked: bool, answered: bool) -> bool:
        """Whether a bookkeeper may answer the refusals. `auto` makes one such call at most, and `separate` two."""
        return answered if self.mode == "separate" else self.mode == "auto" and not asked

    @property
    def reconciles(self) -> bool:
        """Whether a shortage is worth a call. A small model's shortages are mostly its own mistakes."""
        return not self.compact


def mode_to_replay(players: Bookkeeping, *, compact: bool) -> Bookkeeping:
    """What a scenario must be set to, so that a scripted model is asked what the player's model was."""
    policy = Policy.choose(players, "auto", compact=compact, has_lore=False)
    return "checked" if policy.checks else policy.mode
