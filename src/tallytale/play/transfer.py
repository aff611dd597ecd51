"""Saves going out to files and coming back, and a branch as a scenario."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import takewhile
from threading import Event
from typing import IO, Any, Literal

import yaml

from tallytale.core.errors import Refused
from tallytale.core.receipt import FAILED
from tallytale.core.values import Json
from tallytale.core.world import World
from tallytale.lang.catalog import tr
from tallytale.packs.declared.source import Files
from tallytale.packs.tavern import writing
from tallytale.play.publishing import as_epub, as_markdown
from tallytale.play.registry import Registry
from tallytale.play.runtime import Runtime, checked_name, title_of
from tallytale.play.session import Session, upgraded
from tallytale.play.stopping import stoppable
from tallytale.store.archive.format import Header
from tallytale.store.archive.reading import read
from tallytale.store.archive.restoring import restore
from tallytale.store.archive.writing import export
from tallytale.store.records import PlayedTurn, Save
from tallytale.store.states import DAMAGE, StoredState


def export_save(session: Session) -> Iterator[bytes]:
    from tallytale.packs.declared.world import DeclaredWorld

    session.require_rewind()
    world = session.world
    return export(session.tree, world.book.files.contents if isinstance(world, DeclaredWorld) else {})


def import_save(runtime: Runtime, file: IO[bytes], *, may_add_worlds: bool = True) -> str:
    """Adds a new save and gives its id. A file that is wrong in any way adds nothing."""
    header, items = read(file)
    world, missing = _world_of(runtime.worlds, header, may_add=may_add_worlds)
    if not world.rewindable:
        raise Refused(tr("refused.no_rewind"))
    header.name = checked_name(header.name)

    def world_for(head: StoredState) -> str:
        upgraded(world, head)
        return runtime.worlds.install(missing)[0].id if missing else world.id

    with _as_damage():
        world.setup.model_validate(header.setup)
        return restore(runtime.database, header, items, world_for)


def describe_save(file: IO[bytes]) -> dict[str, Json]:
    header, items = read(file)
    with _as_damage():
        turns = sum(section == "turns" for section, _ in items)
    return {"kind": "save", "name": header.name, "world": header.world, "turns": turns}


def _world_of(worlds: Registry, header: Header, *, may_add: bool) -> tuple[World[Any], Files | None]:
    """The save's world, and its files if the library lacks it. An id alone does not say that two worlds are one."""
    if not header.world_files:
        return worlds.get(header.world), None
    own = worlds.compile(files := Files(dict(header.world_files)))
    if known := worlds.version_of(own.id, files):
        return worlds.get(known), None
    if may_add:
        return own, files
    # A member cannot add it, and the host may only have edited it since.
    if worlds.folder_of(header.world) and _is_edition(edited := worlds.get(header.world), own):
        return edited, None
    raise Refused(tr("account.worlds_by_admin"))


def _is_edition(new: World[Any], old: World[Any]) -> bool:
    """Whether it has the same title, and still has each variable."""
    names = [{key for key in each.catalog.entries if key.startswith("words.")} for each in (old, new)]
    return title_of(new) == title_of(old) and names[0] <= names[1]


@contextmanager
def _as_damage() -> Iterator[None]:
    try:
        yield
    except (*DAMAGE, RecursionError):
        raise Refused(tr("file.save_damaged")) from None


def export_scenario(session: Session) -> bytes:
    """The current branch, with each model's replies as they came, expecting the state that it reached."""
    session.require_rewind()
    save = session.tree.save()
    if any(isinstance(value, str) and re.fullmatch("[0-9a-f]{32}", value) for value in save.setup.values()):
        raise Refused(tr("refused.needs_its_file"))
    opening, *turns = list(session.tree.walk_back(save.head))[::-1]
    # An imported chat's turns were played elsewhere, so the scenario starts from where they left off.
    imported = list(takewhile(_was_imported, turns)) if save.setup.get("card") else []
    steps, first = list(map(_step, turns[len(imported) :])), [opening, *imported][-1]
    steps.append({"expect": {"": session.load(save.head)[1].model_dump(mode="json", by_alias=True)}})
    compact = session.table.mode == "auto" and session.table.profile_of("narrator").compact
    mode = "separate" if compact else session.table.mode
    scenario = save.model_dump(include={"name", "world", "lang", "seed", "setup"}) | {
        "bookkeeping": mode,
        **({"notes": save.notes.model_dump(include={"lore"}, exclude_defaults=True)} if save.notes.lore else {}),
        **({"given": {"": session.tree.state(first.id).value}} if save.setup.get("card") else {}),
        "steps": steps,
    }
    return yaml.safe_dump(scenario, allow_unicode=True, sort_keys=False, width=120, encoding="utf-8")


def card_file(save: Save) -> str:
    """The id of the card that the save was made from, if it was."""
    card = save.setup.get("card")
    return str(card.get("file", "")) if isinstance(card, dict) else ""


def export_card(form: str, session: Session) -> bytes:
    if not (file_id := card_file(save := session.tree.save())):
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
    """The file, in parts. Whatever refuses it does so before the first."""
    with stoppable(stop):
        return export_save(session) if kind == "save" else iter([_WHOLE[kind](session)])


def _was_imported(turn: PlayedTurn) -> bool:
    return not (turn.receipt.costs or turn.move.action or turn.move.correction)


def _step(turn: PlayedTurn) -> Json:
    move = turn.move.model_dump(exclude_defaults=True)
    kinds = (("correction", "correct"), ("action", "do"), ("go_on", "go_on"), ("words", "say"))
    step = next({key: move[kind]} for kind, key in kinds if kind in move)
    roles = [{each.role for each in listed} for listed in (turn.passages, turn.receipt.costs)]
    rebooked = {"narrator", "bookkeeper"} <= roles[0] and "narrator" not in roles[1]
    for passage in turn.passages:
        if rebooked and passage.role == "narrator":
            step["told"] = passage.prose
        elif passage.role != "rules" and passage.finish != FAILED:
            text = passage.raw or passage.prose
            line = text if passage.finish == "stop" else {"text": text, "finish": passage.finish}
            step.setdefault("replies", {}).setdefault(passage.role, []).append(line)
    return step | {"at": turn.at.isoformat()}
