"""Any file that a player brings: a save of ours, a card, a lorebook, a chat, a world, or what a world recognises."""

import re
from collections.abc import Mapping
from pathlib import PurePath
from threading import Event

from tallytale.core import limits
from tallytale.core.errors import Refused
from tallytale.core.receipt import Record
from tallytale.core.values import Json
from tallytale.core.vault import Import, Upload
from tallytale.lang.catalog import tr
from tallytale.lang.text import Lang, Text, clip
from tallytale.packs.declared import source
from tallytale.packs.tavern import reading
from tallytale.packs.tavern.parcel import Parcel
from tallytale.play import adopting, transfer
from tallytale.play.registry import Registry
from tallytale.play.runtime import Runtime, checked_lang, title_of
from tallytale.play.session import Session
from tallytale.play.stopping import raise_if_stopped, stoppable
from tallytale.store.vault import StoredVault

_SAMPLE = 4000


class Imported(Record):
    """`id` is the save's, and `about` are a card's notes to the player."""

    id: str
    name: str
    converted: list[Text] = []
    ignored: list[Text] = []
    about: str = ""


def inspect_file(worlds: Registry, upload: Upload, lang: Lang = "en") -> dict[str, Json]:
    """What it would import as. Nothing is stored, and no model is called."""
    _check_size(upload)
    if transfer.is_save(upload.data):
        packed = transfer.read_save(upload.data)
        return {"kind": "save", "name": packed.name, "world": packed.world, "turns": len(packed.turns)}
    if files := source.in_upload(upload):
        world = worlds.compile(files)
        return {"kind": "world", "name": title_of(world).to(lang), "id": world.id}
    if parcel := read_parcel(upload, lang):
        return {"kind": parcel.kind, "name": parcel.name, **parcel.counts} | {
            name: [line.to(lang) for line in getattr(parcel, name)] for name in ("converted", "ignored")
        }
    found = _recognised(worlds, upload)[1]
    return {"kind": found.kind, **found.facts}


def import_file(
    runtime: Runtime,
    upload: Upload,
    lang: str,
    you: str = "",
    *,
    setup: Mapping[str, Json] | None = None,
    may_add_worlds: bool = True,
    stop: Event | None = None,
) -> Imported:
    """Adds a save. `lang` is for a file that does not decide its own language, and `you` is a card's `{{user}}`.

    Once `stop` is set it raises `Stopped`, and nothing is stored.
    """
    _check_size(upload)
    raise_if_stopped(stop)
    if transfer.is_save(upload.data):
        return _report(runtime.session(transfer.import_save(runtime, upload.data)))
    if files := source.in_upload(upload):
        if not may_add_worlds:
            raise Refused(tr("account.worlds_by_admin"))
        known = runtime.worlds.ids()
        world = runtime.worlds.install(files)
        report = _report(runtime.new_session(world.id, lang=lang))
        report.converted = [tr("took.newer_world" if world.id in known else "took.world", name=title_of(world))]
        report.ignored = [tr("left.files", names=Text.join(map(clip, files.others[:8])))] if files.others else []
        return report
    if parcel := read_parcel(upload, checked_lang(lang), you, stop):
        # A Chinese card is played in Chinese, whatever the app's language.
        if checked_lang(lang) != "zh-CN" and _is_chinese(parcel):
            lang, parcel = "zh-CN", read_parcel(upload, "zh-CN", you, stop) or parcel
        return _report(adopting.adopt(runtime, parcel, upload, lang, stop=stop), parcel)
    world_id, found = _recognised(runtime.worlds, upload)
    raise_if_stopped(stop)
    name = clip(found.name or PurePath(upload.name).stem, 80)
    StoredVault(runtime.database, world_id).keep(upload)
    options = {**(setup or {}), **found.setup}
    return _report(runtime.new_session(world_id, lang=lang, name=name and runtime.free_name(name), setup=options))


def import_lore(session: Session, upload: Upload, *, stop: Event | None = None) -> Imported:
    """Adds a lorebook's entries, or a card's, to a save of any world. `stop` is as for `import_file`."""
    _check_size(upload)
    if (parcel := read_parcel(upload, session.tree.save().lang, stop=stop)) is None:
        raise Refused(tr("file.no_lore"))
    raise_if_stopped(stop)
    adopting.add_lore(session, parcel, upload)
    return _report(session, parcel)


def read_parcel(upload: Upload, lang: Lang, you: str = "", stop: Event | None = None) -> Parcel | None:
    with stoppable(stop):
        return reading.read(upload, clip(you, 80) or tr("prompt.user").to(lang))


def _is_chinese(parcel: Parcel) -> bool:
    texts = [scene.prose for scene in parcel.scenes[:3]] or [parcel.card.description]
    text = " ".join(texts)[:_SAMPLE]
    return len(re.findall("[一-鿿]", text)) > len(re.findall("[A-Za-z]+|[ぁ-ヿ]", text)) + 2 * len(
        re.findall("[ぁ-ヿ]", text)
    )


def _report(session: Session, parcel: Parcel | None = None) -> Imported:
    report = Imported(id=session.tree.id, name=session.tree.save().name)
    if parcel:
        report.converted, report.ignored, report.about = parcel.converted, parcel.ignored, parcel.about[:_SAMPLE]
    return report


def _check_size(upload: Upload) -> None:
    if len(upload.data) > limits.FILE_BYTES:
        raise Refused(tr("file.too_large", limit=limits.FILE_BYTES // 1024**2))
    if not upload.data.strip():
        raise Refused(tr("file.is_empty"))


def _recognised(worlds: Registry, upload: Upload) -> tuple[str, Import]:
    for world in worlds.all():
        if found := world.recognise(upload):
            return world.id, found
    raise Refused(tr("file.unknown_kind"))
