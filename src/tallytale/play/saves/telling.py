"""A save's own copy of its style and its persona."""

from collections.abc import Mapping
from typing import Any

from tallytale.core.errors import Refused
from tallytale.core.style import Persona, Style
from tallytale.core.values import Json
from tallytale.core.whole_world import tells_a_story
from tallytale.core.world import World
from tallytale.lang.catalog import tr
from tallytale.play.saves.session import Session
from tallytale.store.database import Database
from tallytale.store.personas_and_styles import NamedStore, T
from tallytale.store.records import Notes


def chosen(store: NamedStore[T], given: T | str | None) -> T:
    """Returns what was given, or the library's one of that name, or with None its default. "" is an empty one."""
    if given is None:
        return store.default() or store.kind()
    if isinstance(given, str):
        return store.called(given) if given else store.kind()
    return given


def first_notes(
    database: Database,
    world: World[Any],
    setup: Mapping[str, Json],
    style: Style | str | None,
    persona: Persona | str | None,
) -> tuple[Notes, dict[str, Json]]:
    """Returns a new save's notes, and its options with the persona's name where the world asks for the player's.

    A name among the options wins. The default persona is then left out, if it is somebody else.
    """
    options = dict(setup)
    if not tells_a_story(world):
        if style not in (None, "", Style()) or persona not in (None, "", Persona()):
            raise Refused(tr("style.no_story"))
        return Notes(), options
    who, typed = chosen(NamedStore(database, Persona), persona), options.get(world.name_option)
    if isinstance(typed, str) and typed.strip() not in ("", who.name):
        who = Persona(about="" if persona is None else who.about)
    elif world.name_option and who.name:
        options[world.name_option] = who.name
    return Notes(style=chosen(NamedStore(database, Style), style), persona=who.about, persona_name=who.name), options


def set_style(session: Session, style: Style) -> None:
    _require_story(session)
    with session.tree.changing_notes() as notes:
        notes.style = style


def set_persona(session: Session, persona: Persona) -> None:
    _require_story(session)
    with session.tree.changing_notes() as notes:
        notes.persona_name, notes.persona = persona.name, persona.about


def _require_story(session: Session) -> None:
    if not tells_a_story(session.world):
        raise Refused(tr("style.no_story"))
