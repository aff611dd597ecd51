"""The player's own characters."""

from fastapi import APIRouter

from tallytale.core.character import Character
from tallytale.web.routes.library import Created
from tallytale.web.services import App

router = APIRouter(prefix="/characters")


@router.get("")
def characters(app: App) -> dict[str, Character]:
    return app.runtime.characters.all()


@router.post("", status_code=201)
def add(character: Character, app: App) -> Created:
    return Created(id=app.runtime.characters.add(character))


@router.put("/{character_id}", status_code=204)
def replace(character_id: str, character: Character, app: App) -> None:
    app.runtime.characters.replace(character_id, character)


@router.delete("/{character_id}", status_code=204)
def delete(character_id: str, app: App) -> None:
    app.runtime.characters.delete(character_id)
