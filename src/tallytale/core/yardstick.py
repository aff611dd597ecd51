"""What a world supplies so that a model can be scored on keeping its books."""

from collections.abc import Mapping
from typing import Any, ClassVar

from tallytale.core.turn import Turn
from tallytale.core.values import Json


class Yardstick:
    """Stages a world's labelled scenes, and says what a turn changed."""

    scenes: ClassVar[str] = "content/scenes.yaml"
    """The file in the world's catalog that holds them."""
    setup: ClassVar[Mapping[str, Json]] = {}
    """The new-game options of every scene."""

    def stage(self, game: Any, turn: Turn, given: Mapping[str, Json]) -> None:
        """Make a new game fit a scene's `given`. Raises `Refused`."""
        raise NotImplementedError

    def changes(self, before: Any, after: Any) -> dict[str, Json]:
        """The facts that are scored, as a scene's `changes` has them. One that is 0, false or None did not change."""
        raise NotImplementedError
