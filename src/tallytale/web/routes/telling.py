"""The library's personas and styles."""

from typing import Literal

from fastapi import APIRouter

from tallytale.core.receipt import Record
from tallytale.core.style import Persona, Style
from tallytale.store.personas_and_styles import Kept, NamedStore
from tallytale.web.routes.library import Created
from tallytale.web.services import App, Body, OpenSave

router = APIRouter()

Kind = Literal["personas", "styles"]


class Telling(Record):
    personas: list[Kept[Persona]]
    styles: list[Kept[Style]]


class Default(Body):
    id: str | None


def _store(app: App, kind: Kind) -> NamedStore[Persona] | NamedStore[Style]:
    return app.runtime.personas if kind == "personas" else app.runtime.styles


@router.get("/telling")
def telling(app: App) -> Telling:
    return Telling(personas=app.runtime.personas.all(), styles=app.runtime.styles.all())


@router.put("/telling/{kind}/default", status_code=204)
def choose_default(kind: Kind, body: Default, app: App) -> None:
    """Chooses the one that new saves begin with, or none."""
    _store(app, kind).choose_default(body.id)


@router.post("/telling/personas", status_code=201)
def add_persona(persona: Persona, app: App) -> Created:
    return Created(id=app.runtime.personas.add(persona))


@router.put("/telling/personas/{kept_id}", status_code=204)
def replace_persona(kept_id: str, persona: Persona, app: App) -> None:
    app.runtime.personas.replace(kept_id, persona)


@router.post("/telling/styles", status_code=201)
def add_style(style: Style, app: App) -> Created:
    return Created(id=app.runtime.styles.add(style))


@router.put("/telling/styles/{kept_id}", status_code=204)
def replace_style(kept_id: str, style: Style, app: App) -> None:
    app.runtime.styles.replace(kept_id, style)


@router.delete("/telling/{kind}/{kept_id}", status_code=204)
def delete(kind: Kind, kept_id: str, app: App) -> None:
    _store(app, kind).delete(kept_id)


@router.post("/telling/{kind}/{kept_id}/restore", status_code=204)
def restore(kind: Kind, kept_id: str, app: App) -> None:
    _store(app, kind).restore(kept_id)


@router.get("/saves/{save_id}/style")
def style_of(session: OpenSave) -> Style:
    """A save's style without the rest of its notes, whose lore may be large."""
    return session.tree.save().notes.style
