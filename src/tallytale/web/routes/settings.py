"""A world's settings: the player's library of them, and the editor."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Response

from tallytale.content import editing
from tallytale.content.files import format_of
from tallytale.content.loading import is_stored
from tallytale.content.packing import as_zip
from tallytale.core.character import Character
from tallytale.core.dice import Dice
from tallytale.core.receipt import Record
from tallytale.lang.text import Lang
from tallytale.play.host.setting_library import SettingCard, SettingLibrary
from tallytale.web.access import Allowed
from tallytale.web.routes.library import Created
from tallytale.web.services import App, Body

router = APIRouter(prefix="/worlds/{world_id}/settings")


def _library(world_id: str, app: App, access: Allowed) -> SettingLibrary:
    library = app.runtime.settings_for(world_id)
    access.require(library.world)
    format_of(library.world)
    return library


Library = Annotated[SettingLibrary, Depends(_library)]


class SettingDraft(Body):
    """Each file's text, and the `data` of those that a form has changed since."""

    texts: dict[str, str]
    data: dict[str, Any] = {}


class Editing(Record):
    """All that the editor opens with. `cast` names the table that takes the player's characters, if one does."""

    forms: list[editing.FileForm]
    review: editing.Review
    cast: str


class Saved(Record):
    """`id` is empty if there are `problems`, and then nothing was stored."""

    id: str
    problems: list[editing.Problem]


@router.get("")
def cards(library: Library) -> list[SettingCard]:
    return library.cards()


@router.post("/review")
def review(body: SettingDraft, library: Library) -> editing.Review:
    return editing.review(library.world, body.texts, body.data)[0]


@router.post("/cast")
def cast_row(character: Character, library: Library, app: App, lang: Lang = "en") -> dict[str, Any]:
    """Returns a character as a row of the cast."""
    runtime, world = app.runtime, library.world
    turn = runtime.facilities.turn(runtime.database, world, lang, world.setup.model_construct(), Dice(0, 0))
    return editing.cast_row(character, turn)


@router.get("/{setting_id}")
def edit(setting_id: str, library: Library) -> Editing:
    world = library.world
    found = editing.review(world, library.get(setting_id).texts, {})[0]
    return Editing(forms=editing.file_forms(world), review=found, cast=format_of(world).cast)


@router.put("/{setting_id}")
def save(setting_id: str, body: SettingDraft, library: Library) -> Saved:
    """Stores a draft in place of one of the player's own settings, or as a copy of a bundled one."""
    found, setting = editing.review(library.world, body.texts, body.data)
    if setting is None:
        return Saved(id="", problems=found.problems)
    added = library.add(setting, setting_id) if is_stored(setting_id) else library.add_copy(setting)
    return Saved(id=added, problems=[])


@router.post("/{setting_id}/copy", status_code=201)
def copy(setting_id: str, library: Library) -> Created:
    return Created(id=library.add_copy(library.get(setting_id)))


@router.get("/{setting_id}/export")
def export(setting_id: str, library: Library) -> Response:
    return Response(as_zip(library.get(setting_id).texts), media_type="application/zip")


@router.delete("/{setting_id}", status_code=204)
def delete(setting_id: str, library: Library) -> None:
    library.delete(setting_id)


@router.post("/{setting_id}/restore", status_code=204)
def restore(setting_id: str, library: Library) -> None:
    library.restore(setting_id)
