"""The objects that a patch writes whole: reading them, and filling in what they leave out."""

from typing import Any, TypeVar, cast

from pydantic import BaseModel, ValidationError

from tallytale import Json, Refused, StatePath, Text, Turn, fold_text
from tallytale.worlds.survival.books import paths
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.base import Part, spellings
from tallytale.worlds.survival.state.people import Companion, Pet, Skill, Talent, Wound
from tallytale.worlds.survival.state.things import Crop, Device, Herd, Knowledge, LeftItem, Project, Site, Study
from tallytale.worlds.survival.systems import building, camps, projects
from tallytale.worlds.survival.words import tr

M = TypeVar("M", bound=BaseModel)

# By the key two steps up from the object.
_KINDS: dict[str, type[Part]] = {
    "同伴": Companion,
    "寵物": Pet,
    "技能": Skill,
    "天賦特性": Talent,
    "受傷": Wound,
    "作物": Crop,
    "畜牧": Herd,
    "項目": Project,
    "進行中": Study,
    "捷徑或大型裝置": Device,
}
_READ_OF_A_NEWCOMER = ("age", "年龄", "description", "描述")


def read_as(kind: type[M], value: Json) -> M:
    try:
        return kind.model_validate(value)
    except ValidationError as error:
        raise Refused(tr("refused.shape", where=".".join(map(str, error.errors()[0]["loc"])) or "value")) from None


def note_unknown(turn: Turn, path: StatePath, value: Json) -> None:
    """Say which of an object's keys were left out."""
    kind = _KINDS.get(path[-2]) if len(path) > 1 else None
    if paths.holder_at(path) == len(path) - 1:
        kind = LeftItem
    elif path[:1] == ("知識庫",) and len(path) == 3:
        kind = Knowledge
    if kind and isinstance(value, dict):
        known = (*spellings(kind), *(_READ_OF_A_NEWCOMER if kind is Companion else ()))
        if unknown := [key[:40] for key in value if fold_text(key) not in known]:
            turn.note(tr("notes.ignored", text=Text.join(unknown[:10]), name=path[-1]))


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
