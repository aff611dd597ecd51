"""What the player sees beside the story: the scene, themselves, and the phone with its apps."""

from collections.abc import Iterator

from tallytale.panels import Panel
from tallytale.worlds.campus.panels import belongings, me, scene, school, social, town
from tallytale.worlds.campus.state import Campus


def panels(game: Campus) -> Iterator[Panel]:
    for part in (scene, me, social, town, belongings, school):
        yield from part.panels(game)
