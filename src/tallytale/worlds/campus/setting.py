"""The files of a campus setting, and how they become a save's content."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, TypeVar

from pydantic import Field

from tallytale import Character, Json, World
from tallytale.content import Fault, Listed, SettingFormat
from tallytale.worlds.campus.cards import row_of
from tallytale.worlds.campus.content.fields import ALL_DAY
from tallytale.worlds.campus.content.money import Money
from tallytale.worlds.campus.content.rows import Abilities, Category, ClubSheet, Event, Item, Job, Lore, Person, Place
from tallytale.worlds.campus.content.start import Start
from tallytale.worlds.campus.content.tables import CampusContent
from tallytale.worlds.campus.content.tuning import Tuning
from tallytale.worlds.campus.content.year import Climate, Schedule, SchoolYear
from tallytale.worlds.campus.faults import faults_in, wrong_comparisons

R = TypeVar("R", bound=Listed)


class CampusFormat(SettingFormat):
    default = "tianhua"
    # The cast, places, clubs and categories are listed in every prompt, which is what limits them.
    files = {
        "currency": Money,
        "places": Annotated[list[Place], Field(min_length=2, max_length=80)],
        "abilities": Abilities,
        "items": Annotated[list[Item], Field(max_length=300)],
        "cast": Annotated[list[Person], Field(min_length=1, max_length=60)],
        "clubs": Annotated[list[ClubSheet], Field(max_length=30)],
        "jobs": Annotated[list[Job], Field(max_length=30)],
        "calendar": SchoolYear,
        "climate": Climate,
        "start": Start,
        "events": Annotated[list[Event], Field(max_length=200)],
        "lore": Annotated[list[Lore], Field(max_length=100)],
        "schedule": Schedule,
        "categories": Annotated[list[Category], Field(min_length=1, max_length=40)],
        "tuning": Tuning,
    }
    cast = "cast"

    def __set_name__(self, world: type[World[Any]], name: str) -> None:
        # A trigger's paths are spelled as the world spells them.
        self._world = world

    def build(self, files: Mapping[str, Any]) -> CampusContent:
        tables = {name: files[name] for name in ("cast", "items", "categories", "clubs", "jobs", "events")}
        tables |= dict(files["abilities"]) | {"places": map(_fit_for_its_role, files["places"])}
        return CampusContent(
            title=files["setting"].title,
            **{name: _by_id(rows) for name, rows in tables.items()},
            **{name: files[name] for name in self.files.keys() - {*tables, "abilities"}},
        )

    def faults(self, content: CampusContent) -> Iterable[Fault]:
        return list(faults_in(content)) or wrong_comparisons(content, self._world())

    def cast_row(self, character: Character) -> Mapping[str, Json]:
        return row_of(character.name, character.persona, character.avatar)


def _by_id(rows: Iterable[R]) -> Any:
    return {row.id: row for row in rows}


def _fit_for_its_role(place: Place) -> Place:
    """A home is in town, never shuts and is good for rest. The classroom is at school, and has desks."""
    if place.home:
        kinds = list(dict.fromkeys((*place.kinds, "comfort", "rest")))
        return place.model_copy(update={"town": True, "hours": ALL_DAY, "kinds": kinds})
    if place.classroom:
        return place.model_copy(update={"town": False, "kinds": list(dict.fromkeys((*place.kinds, "work")))})
    return place
