"""Any file that a player brings: a save of ours, or something that a world recognises."""

from pathlib import PurePath

from tallytale.core import limits
from tallytale.core.errors import Refused
from tallytale.core.values import Json
from tallytale.core.vault import Import, Upload
from tallytale.lang.catalog import tr
from tallytale.lang.text import clip
from tallytale.play import transfer
from tallytale.play.registry import Registry
from tallytale.play.runtime import Runtime
from tallytale.store.vault import keep_file


def inspect_file(worlds: Registry, upload: Upload) -> dict[str, Json]:
    """What it would import as. Nothing is stored, and no model is called."""
    if transfer.is_save(upload.data):
        packed = transfer.read_save(upload.data)
        return {"kind": "save", "name": packed.name, "world": packed.world, "turns": len(packed.turns)}
    found = _recognised(worlds, upload)[1]
    return {"kind": found.kind, **found.facts}


def import_file(runtime: Runtime, upload: Upload, lang: str) -> str:
    """Adds a save and gives its id. `lang` is for a file that does not decide its own language."""
    if len(upload.data) > limits.FILE_BYTES:
        raise Refused(tr("file.too_large", limit=limits.FILE_BYTES // 1024**2))
    if transfer.is_save(upload.data):
        return transfer.import_save(runtime, upload.data)
    world, found = _recognised(runtime.worlds, upload)
    with runtime.database.writing() as connection:
        keep_file(connection, upload)
    name = clip(found.name or PurePath(upload.name).stem, 80)
    return runtime.new_session(world, lang=lang, name=name and runtime.free_name(name), setup=found.setup).tree.id


def _recognised(worlds: Registry, upload: Upload) -> tuple[str, Import]:
    if not upload.data.strip():
        raise Refused(tr("file.is_empty"))
    for world in worlds.all():
        if found := world.recognise(upload):
            return world.id, found
    raise Refused(tr("file.unknown_kind"))
