"""A turn's whole outcome ahead of time: for a button's narrator before it writes, and for the check of the books."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, cast

from tallytale.core import whole_world
from tallytale.core.calls import Call
from tallytale.core.draft import Draft
from tallytale.core.values import Json
from tallytale.core.vault import Vault
from tallytale.core.wire import Button
from tallytale.lang.catalog import tr


def with_outcome(draft: Draft, call: Call) -> Draft:
    """After a narrated button, the draft as the turn would end. Otherwise the draft."""
    command = draft.turn.command
    if not (command and command.wire == Button(narrated=True)) or call.role != "narrator" or call.room:
        return draft
    return at_end_of_turn(draft)


def at_end_of_turn(draft: Draft) -> Draft:
    """A copy of the draft in which the end-of-turn rules have run.

    They run for good later, when more may have been booked. The dice are the same both times.
    """
    ahead = draft.fork()
    ahead.turn.vault = cast(Vault, Unwritten(draft.turn.vault))
    ahead.step(whole_world.end_turn, "rules", tr("receipt.rules"))
    return ahead


class Unwritten:
    """A vault that keeps no write, since its own are not undone with a draft."""

    def __init__(self, vault: Vault) -> None:
        self._vault = vault

    def __getattr__(self, name: str) -> Any:
        return getattr(self._vault, name)

    def put(self, key: str, value: Json) -> None:
        pass

    @contextmanager
    def changing(self, key: str) -> Iterator[dict[str, Json]]:
        yield self._vault.get(key) or {}
