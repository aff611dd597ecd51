"""The installed worlds: those in the entry-point group `tallytale.worlds`, and the folders in the data folder."""

import logging
import tempfile
import time
from collections.abc import Iterable
from contextlib import suppress
from importlib.metadata import entry_points
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Any

from tallytale.core.errors import NotFound, Refused, StoreError
from tallytale.core.world import World
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text, clip
from tallytale.packs.declared import source
from tallytale.packs.declared.sandbox import Sandbox

if TYPE_CHECKING:
    from tallytale.packs.declared.world import DeclaredWorld

_log = logging.getLogger(__name__)
_LINK = ".link"


class Registry:
    """In `folder`, a world is a subfolder that is named for its id, or a file `ID.link` that holds a folder's path."""

    def __init__(self, extra: Iterable[World[Any]] = (), folder: Path | None = None) -> None:
        self._points = {point.name: point for point in entry_points(group="tallytale.worlds")}
        self._loaded = {world.id: world for world in extra}
        self._folder, self._sandbox, self._lock = folder, Sandbox(), Lock()
        self._compiled: dict[str, tuple[object, World[Any] | Text]] = {}
        self._stamps: dict[str, object] = {}

    def close(self) -> None:
        self._sandbox.close()

    def ids(self) -> list[str]:
        return [*sorted({*self._points, *self._loaded}), *self._folders()]

    def get(self, world_id: str) -> World[Any]:
        if world_id in self._loaded:
            return self._loaded[world_id]
        if world_id in self._points:
            try:
                return self._loaded.setdefault(world_id, self._points[world_id].load())
            except Exception as error:
                raise NotFound(tr("error.world_failed", name=world_id, detail=clip(repr(error)))) from error
        if folder := self.folder_of(world_id):
            return self._from_folder(world_id, folder)
        raise NotFound(tr("error.no_such_world", name=clip(world_id), known=Text.join(self.ids())))

    def all(self, problems: list[Text] | None = None) -> list[World[Any]]:
        """Every world that loads: one that is broken must not take the library down."""
        worlds = []
        for world_id in self.ids():
            try:
                worlds.append(self.get(world_id))
            except NotFound as error:
                if problems is None:
                    _log.warning("%s", error)
                else:
                    problems.append(error.text)
        return worlds

    def folder_of(self, world_id: str) -> Path | None:
        return self._folders().get(world_id)

    def edited(self) -> list[str]:
        """The worlds whose files have changed since this was last asked."""
        before, self._stamps = self._stamps, {name: source.stamp(folder) for name, folder in self._folders().items()}
        return [name for name, stamp in self._stamps.items() if before.get(name) != stamp]

    def compile(self, files: source.Files) -> "DeclaredWorld":
        from tallytale.packs.declared.world import compile_world

        return compile_world(files, self._sandbox)

    def link(self, folder: Path) -> World[Any]:
        """Put a folder in the library where it stands, so that its edits show."""
        world = self.compile(source.in_folder(folder))
        known = self.folder_of(world.id)
        if not (known and known.resolve() == folder.resolve()):
            self._require_free(world.id, known if known and source.is_world(known) else None)
            self._place(f"{world.id}{_LINK}", {"": str(folder.resolve()).encode(errors="surrogateescape")})
        return self.get(world.id)

    def install(self, files: source.Files) -> World[Any]:
        """Copy a world into the library. An earlier copy of it is put aside, under a name that starts with a dot."""
        world = self.compile(files)
        known = self.folder_of(world.id)
        if not (known and source.in_folder(known).contents == files.contents):
            self._require_free(world.id, known if known and known.parent != self._folder else None)
            self._place(world.id, files.contents)
        return self.get(world.id)

    def _require_free(self, world_id: str, known: Path | None) -> None:
        if known or world_id in self._points or world_id in self._loaded:
            raise Refused(tr("declared.id_taken", name=world_id, place=known or "Tallytale"))

    def _place(self, name: str, contents: dict[str, bytes]) -> None:
        """Whole or not at all. The empty name stands for a single file."""
        assert self._folder is not None
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=self._folder, prefix=".") as scratch:
                for each, data in contents.items():
                    (path := Path(scratch, name, each)).parent.mkdir(exist_ok=True)
                    path.write_bytes(data)
                if (old := self._folder / name).is_dir():
                    old.rename(self._folder / f".{name}-{time.time_ns()}")
                Path(scratch, name).replace(self._folder / name)
        except OSError as error:
            raise StoreError(tr("error.store_failed", path=self._folder, detail=error.strerror or error)) from error

    def _folders(self) -> dict[str, Path]:
        found = {}
        with suppress(OSError):
            for path in sorted(self._folder.iterdir()) if self._folder else ():
                if path.suffix == _LINK and path.is_file():
                    found[path.stem] = Path(path.read_text("utf-8-sig", "surrogateescape").strip())
                elif path.is_dir() and not path.name.startswith("."):
                    found[path.name] = path
        return {name: path for name, path in found.items() if name not in self._points and name not in self._loaded}

    def _from_folder(self, world_id: str, folder: Path) -> World[Any]:
        with self._lock:
            if (stamp := source.stamp(folder)) != self._compiled.get(world_id, (False,))[0]:
                try:
                    world = self.compile(source.in_folder(folder))
                    if world.id != world_id:
                        raise Refused(tr("declared.other_id", name=world.id, known=world_id))
                    self._compiled[world_id] = stamp, world
                except Refused as refusal:
                    self._compiled[world_id] = stamp, tr("declared.broken", place=folder, problems=refusal.text)
            found = self._compiled[world_id][1]
        if isinstance(found, Text):
            raise NotFound(found)
        return found
