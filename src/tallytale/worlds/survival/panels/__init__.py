"""What the player sees beside the story: a panel for each system."""

from collections.abc import Iterator

from tallytale.panels import Panel
from tallytale.worlds.survival.panels import aims, belongings, camp, here, notices, people, player
from tallytale.worlds.survival.state import Survival


def panels(game: Survival) -> Iterator[Panel]:
    for part in (here, player, belongings, camp, aims, people, notices):
        for panel in part.panels(game):
            # The dead press no buttons.
            for holder in () if game.alive else (panel, *panel.rows):
                holder.actions = []
            yield panel
