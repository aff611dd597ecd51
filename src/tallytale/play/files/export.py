"""Each kind of file that a save can be exported as."""

from collections.abc import Callable, Iterator
from functools import partial
from threading import Event
from typing import Literal

from tallytale.core.errors import Refused
from tallytale.lang.catalog import tr
from tallytale.library import writing
from tallytale.play.calls.stopping import stoppable
from tallytale.play.files.ebook import as_epub, as_markdown
from tallytale.play.files.save_files import export_save
from tallytale.play.files.scenario_export import export_scenario
from tallytale.play.saves.session import Session
from tallytale.store.records import Save


def card_file(session: Session, save: Save) -> str:
    """The id of the card that the save was made from, if it was."""
    game = session.card_game(save)
    return game.card.file if game else ""


def export_card(form: str, session: Session) -> bytes:
    if not (file_id := card_file(session, save := session.tree.save())):
        raise Refused(tr("refused.no_card"))
    return writing.card(file_id, save.notes.lore, session.vault.file, form)


def export_lorebook(session: Session) -> bytes:
    session.require_rewind()
    return writing.lorebook(session.tree.save().notes.lore, session.vault.file)


Export = Literal["save", "scenario", "markdown", "epub", "lorebook", "json", "png", "charx"]
_WHOLE: dict[str, Callable[[Session], bytes]] = {
    "scenario": export_scenario,
    "markdown": as_markdown,
    "epub": as_epub,
    "lorebook": export_lorebook,
    **{form: partial(export_card, form) for form in ("json", "png", "charx")},
}


def exported(session: Session, kind: str, stop: Event | None = None) -> Iterator[bytes]:
    """Returns the exported file in parts. Any refusal is raised before the first part."""
    with stoppable(stop):
        return export_save(session) if kind == "save" else iter([_WHOLE[kind](session)])
