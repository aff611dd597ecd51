"""Saves going out to files and coming back, and a branch as a scenario."""

import json
import re
from collections.abc import Callable
from functools import partial
from itertools import takewhile
from typing import Literal

import yaml
from pydantic import ValidationError

from tallytale.core import limits
from tallytale.core.errors import Refused, TallytaleError
from tallytale.core.receipt import FAILED
from tallytale.core.validation import explain
from tallytale.core.values import Json
from tallytale.lang.catalog import tr
from tallytale.lang.decode import decode
from tallytale.packs.tavern import writing
from tallytale.play.publishing import as_epub, as_markdown
from tallytale.play.runtime import Runtime, checked_name
from tallytale.play.session import Session, upgraded
from tallytale.store import archive
from tallytale.store.records import PlayedTurn, Save
from tallytale.store.states import DAMAGE, StoredState


def export_save(session: Session) -> bytes:
    """A file too large to import again leaves out the stored prompts, which only the inspector reads."""
    session.require_rewind()
    packed = archive.export(session.tree)
    if len(data := packed.model_dump_json().encode()) <= limits.FILE_BYTES:
        return data
    packed.texts.clear()
    for turn in packed.turns:
        turn.prompts.clear()
    return packed.model_dump_json().encode()


def is_save(data: bytes) -> bool:
    """Whether it is one of our saves, whole or not."""
    return f'"{archive.FORMAT}"'.encode() in data.replace(b"\0", b"")


def import_save(runtime: Runtime, data: bytes) -> str:
    """Adds a new save and gives its id. A file that is wrong in any way adds nothing."""
    packed = read_save(data)
    world = runtime.worlds.get(packed.world)
    if not world.rewindable:
        raise Refused(tr("refused.no_rewind"))
    packed.name = checked_name(packed.name)
    try:
        world.setup.model_validate(packed.setup)
        upgraded(world, StoredState(archive.verify(packed), packed.turns[packed.head].state_version))
        return archive.restore(runtime.database, packed)
    except (*DAMAGE, RecursionError):
        raise Refused(tr("file.save_damaged")) from None


def read_save(data: bytes) -> archive.Archive:
    try:
        document = json.loads(decode(data))
    except (ValueError, RecursionError):
        raise Refused(tr("file.save_damaged" if is_save(data) else "file.not_a_save")) from None
    if not isinstance(document, dict) or document.get("format") != archive.FORMAT:
        raise Refused(tr("file.not_a_save"))
    if isinstance(document.get("version"), int) and document["version"] > archive.VERSION:
        raise Refused(tr("file.newer"))
    try:
        return archive.Archive.model_validate(document)
    except ValidationError as error:
        raise TallytaleError(explain(error)) from None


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
EXPORTS: dict[str, Callable[[Session], bytes]] = {
    "save": export_save,
    "scenario": export_scenario,
    "markdown": as_markdown,
    "epub": as_epub,
    "lorebook": export_lorebook,
    **{form: partial(export_card, form) for form in ("json", "png", "charx")},
}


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
