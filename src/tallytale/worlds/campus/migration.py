"""Older saves, brought up to date."""

from tallytale import Json, find
from tallytale.worlds.campus.ages import ADULT
from tallytale.worlds.campus.content.tables import CampusContent
from tallytale.worlds.campus.inventions.goods import GOODS
from tallytale.worlds.campus.inventions.kind import short
from tallytale.worlds.campus.inventions.people import PEOPLE

_LONGEST_NAME = 80


def from_version_1(state: Json, content: CampusContent) -> Json:
    """Version 1 had no trackers, and did not know whom the narrator had written of. A tie shows that it had.

    The people and things that its story had added get their rows, the latest first if they are more than the cap.
    """
    npcs = {name: npc | {"inStory": name in state["relationships"]} for name, npc in state["npcs"].items()}
    people = {name: _person(name, npc, content) for name, npc in npcs.items() if npc["id"] not in content.cast}
    stacks = state["player"]["inventory"].items()
    items = {name: _item(stack, content) for name, stack in stacks if stack["id"] not in content.items}
    inventions = {}
    for kind, rows in ((PEOPLE, people), (GOODS, items)):
        fit = [name for name in rows if 0 < len(name) <= _LONGEST_NAME and name == name.strip()]
        names = [name for name in fit if name not in getattr(content, kind.table)][-kind.cap :]
        if names:
            inventions[kind.table] = {name: {"row": {"id": name, "name": name, **rows[name]}} for name in names}
    return state | {"npcs": npcs, "trackers": {}, "inventions": inventions}


def _person(name: str, npc: Json, content: CampusContent) -> dict[str, Json]:
    """Version 1 gave a pupil's day to every minor who had not been met in town."""
    adult, met_at = bool(npc.get("adult") or ADULT.search(name)), content.places.get(npc.get("metAt"))
    return {"role": short(npc.get("role", "")), "adult": adult, "outsider": bool(not adult and met_at and met_at.town)}


def _item(stack: Json, content: CampusContent) -> dict[str, Json]:
    kind = find(stack["category"], content.categories.values()) or content.catch_all()
    return {"category": kind.id, "about": short(stack["description"]), "portion": 1 if kind.effects else None}
