"""A whole save going out to a file and coming back, with its world if that is YAML."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any

from tallytale.content.files import MOST_STORED_BYTES
from tallytale.content.loading import content_for, is_stored
from tallytale.core.errors import NotFound, Refused, StoreError
from tallytale.core.values import Json
from tallytale.core.vault import Upload
from tallytale.core.world import World
from tallytale.lang.catalog import tr
from tallytale.play.host.registry import Registry
from tallytale.play.runtime import Runtime, checked_name, title_of
from tallytale.play.saves.session import Session, upgraded
from tallytale.store.archive.format import FilePiece, Header
from tallytale.store.archive.reading import Items, read
from tallytale.store.archive.restoring import restore
from tallytale.store.archive.writing import export
from tallytale.store.states import DAMAGE, StoredState
from tallytale.yaml_worlds.source import WorldFiles


def export_save(session: Session) -> Iterator[bytes]:
    from tallytale.yaml_worlds.world import DeclaredWorld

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

    brought = bytearray()

    def world_for(head: StoredState) -> str:
        stored = _setting_file(runtime, world, setting_id, bytes(brought)) if setting_id else b""
        try:
            content = content_for(world, setup, lambda _: stored)
        except StoreError as error:
            raise Refused(error.text) from None
        upgraded(world, head, content)
        return runtime.worlds.install(missing)[0].id if missing else world.id

    with _as_damage():
        setup = world.setup.model_validate(header.setup)
        named = dict(setup)["setting"] if world.settings else ""
        setting_id = named if is_stored(named) else ""
        return restore(runtime.database, header, _noting(items, setting_id, brought), world_for)


def _noting(items: Items, file_id: str, into: bytearray) -> Items:
    """The items as they are. One file's pieces also go `into` a buffer, as the store may not have them yet."""
    for section, item in items:
        if file_id and section == "files" and item["id"] == file_id and len(into) <= MOST_STORED_BYTES:
            into += FilePiece.model_validate(item).data
        yield section, item


def _setting_file(runtime: Runtime, world: World[Any], file_id: str, brought: bytes) -> bytes:
    """A save's setting, which it brought or its new owner holds. That its content is cached shows neither."""
    if Upload("", brought).id == file_id:
        return brought
    try:
        return runtime.settings_for(world.id).file(file_id).data
    except NotFound:
        raise Refused(tr("file.save_damaged")) from None


def describe_save(file: IO[bytes]) -> dict[str, Json]:
    header, items = read(file)
    with _as_damage():
        turns = sum(section == "turns" for section, _ in items)
    return {"kind": "save", "name": header.name, "world": header.world, "turns": turns}


def _world_of(worlds: Registry, header: Header, *, may_add: bool) -> tuple[World[Any], WorldFiles | None]:
    """The save's world, and its files if the library lacks it. An id alone does not say that two worlds are one."""
    if not header.world_files:
        return worlds.get(header.world), None
    own = worlds.compile(files := WorldFiles(dict(header.world_files)))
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
