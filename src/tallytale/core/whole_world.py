"""A world together with its components, which is how the engine asks for commands, rules and panels."""

from typing import Any

from tallytale.core.command import Command
from tallytale.core.panels import Panel
from tallytale.core.turn import Turn
from tallytale.core.values import Change
from tallytale.core.wire import Button
from tallytale.core.world import World
from tallytale.lang.text import Text


def every_command(world: World[Any]) -> list[type[Command]]:
    """The commands that any save of the world could have."""
    return [*world.commands, *(kind for component in world.components for kind in component.commands)]


def commands_in(world: World[Any], game: Any) -> list[type[Command]]:
    """The commands that one save has."""
    return [*world.commands, *(kind for component in world.components for kind in component.commands_in(game))]


def unreachable_buttons(world: World[Any]) -> list[type[Command]]:
    """The buttons whose act the story has no way to report."""
    kinds = every_command(world)
    told = {kind.action for kind in kinds if not isinstance(kind.wire, Button)}
    return [kind for kind in kinds if kind.action not in told and not (kind.told_by and told >= set(kind.told_by))]


def expects_block(world: World[Any], game: Any) -> bool:
    return world.expects_block or any(component.expects_block(game) for component in world.components)


def end_turn(game: Any, turn: Turn) -> None:
    turn.world.end_turn(game, turn)
    for component in turn.world.components:
        component.end_turn(game, turn)


def panels(world: World[Any], view: Any) -> list[Panel]:
    return [*world.panels(view), *(panel for component in world.components for panel in component.panels(view))]


def describe(world: World[Any], view: Any, change: Change) -> Text | None:
    owner = next((component for component in world.components if change.path[:1] == (component.key,)), world)
    return owner.describe(view, change)


def tells_a_story(world: World[Any]) -> bool:
    """Whether the player may steer it and choose a style, as they may not in a quiz."""
    return world.rewindable and world.look.layout != "cards"
