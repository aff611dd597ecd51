"""The objects that a patch writes whole: reading them, and filling in what they leave out."""

from typing import Any, TypeVar, cast

from pydantic import BaseModel, ValidationError

from tallytale import Json, Refused, StatePath, Turn
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.things import Device, Herd, Site
from tallytale.worlds.survival.systems import building, camps, projects
from tallytale.worlds.survival.words import tr

M = TypeVar("M", bound=BaseModel)


def read_as(kind: type[M], value: Json) -> M:
    try:
        return kind.model_validate(value)
    except ValidationError as error:
        raise Refused(tr("refused.shape", where=".".join(map(str, error.errors()[0]["loc"])) or "value")) from None


def merge(held: dict[str, M], key: str, value: Json) -> M:
    """Write an object's fields over those of a thing that is there, which keeps the rest."""
    held[key] = read_as(type(held[key]), held[key].model_dump(by_alias=True) | value)
    return held[key]


def place_the_new(game: Survival, turn: Turn, path: StatePath) -> None:
    """Put a new camp, device or herd where the player is, unless the story gave it a place."""
    here = game.environment.place
    for name in game.camps.keys() - game.sites.keys():
        game.sites[name] = Site(place=name if game.content.places.called(name) else here)
    made = {"捷徑或大型裝置": game.devices, "畜牧": game.livestock}.get(path[0] if len(path) == 2 else "")
    # The patch has left it as it was written, to be checked with the rest of the state.
    if not isinstance(written := cast(Any, made or {}).get(path[-1] if path else ""), dict):
        return
    name = path[-1]
    if made is game.livestock:
        herd = game.livestock[name] = read_as(Herd, written)
        herd.place, herd.next_yield = herd.place or here, herd.next_yield or game.system.day + herd.cycle
        return
    device = game.devices[name] = read_as(Device, written)
    device.place = device.place or here
    if work := camps.work_of(game, name):
        device.comfort = device.comfort or work.comfort
    if (key := building.alike(game, game.projects, name)) and game.projects[key].progress == 100:
        projects.conclude(game, turn, key)
