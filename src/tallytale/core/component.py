"""A component: commands, rules, prompt lines and panels that any world can take on."""

from collections.abc import Iterable, Sequence
from typing import Any

from tallytale.core.calls import Section
from tallytale.core.command import Command
from tallytale.core.guide import Guide
from tallytale.core.panels import Panel
from tallytale.core.turn import Turn
from tallytale.core.values import Change
from tallytale.lang.text import Text


class Component:
    """List an instance in a world's `components`. It keeps its part of the world's state under `key`."""

    key: str
    commands: Sequence[type[Command]] = ()
    counters: Sequence[str] = ()
    """The dotted paths of numbers that only mark that something has changed. A receipt gives no totals for them."""

    def commands_in(self, game: Any) -> Sequence[type[Command]]:
        """The commands that a save has just now."""
        return self.commands

    def expects_block(self, game: Any) -> bool:
        """As `World.expects_block`."""
        return False

    def end_turn(self, game: Any, turn: Turn) -> None:
        """Its rules, which run after the world's."""

    def prompt(self, view: Any, turn: Turn, passage: str) -> Iterable[Section]:
        """Its part of the narrator's and the bookkeeper's requests. `passage` is the latest of the story."""
        return ()

    def panels(self, view: Any) -> Iterable[Panel]:
        return ()

    def describe(self, view: Any, change: Change) -> Text | None:
        """As `World.describe`, for a change under its `key`."""
        return None

    def guide(self, view: Any) -> Guide | None:
        """As `World.guide`, from its `key` down. Its `control` describes that part, which is otherwise hidden."""
        return None
