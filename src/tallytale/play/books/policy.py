"""Chooses the bookkeeping mode: whether the narrator reports a reply's changes, or a bookkeeper does."""

from tallytale.core.world import Bookkeeping


def mode_for(players: Bookkeeping, worlds: Bookkeeping, *, compact: bool, has_lore: bool) -> Bookkeeping:
    """The mode of one call. The player's choice comes first, and then the world's.

    If both leave it open, a `compact` model gets a bookkeeper, and so does a save that `has_lore` written for one.
    """
    if players != "auto":
        return players
    if worlds != "auto":
        return worlds
    return "separate" if compact or has_lore else "auto"


def mode_to_replay(players: Bookkeeping, *, compact: bool) -> Bookkeeping:
    """What a scenario must be set to, so that a scripted model is asked what the player's model was."""
    return mode_for(players, "auto", compact=compact, has_lore=False)
