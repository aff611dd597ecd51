"""The installed worlds: those in the entry-point group `tallytale.worlds`, and the folders in the data folder."""

import logging
import re
import shutil
import tempfile
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from importlib.metadata import entry_points
from itertools import chain, count
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Any, Literal

from filelock import FileLock

from tallytale.core.errors import Conflict, NotFound, Refused, StoreError
from tallytale.core.world import World
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text, clip
from tallytale.scripts.sandbox import Sandbox
from tallytale.yaml_worlds import source

if TYPE_CHECKING:
    from tallytale.yaml_worlds.world import DeclaredWorld

_log = logging.getLogger(__name__)
_LINK = ".link"
_TWIN = "~"
_BUSY_SECONDS = 15

SameId = Literal["keep", "replace", "ask"]
"""What to do with a world whose id is taken: keep both, take it as a new version, or raise `Conflict`."""


class Registry:
    """The worlds that can be played, by id.

    In `folder`, a world is a subfolder that is named for its id, or a file `ID.link` that holds a folder's path. A
    second world with the same id is known as `ID~2`, and a version that was replaced is kept as `.ID-TIME`.
    """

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
                _log.warning("%s: %r", world_id, error)
                raise NotFound(tr("error.world_failed", name=world_id, detail=type(error).__name__)) from error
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

    def compile(self, files: source.WorldFiles, known_as: str = "") -> "DeclaredWorld":
        from tallytale.yaml_worlds.world import compile_world

        return compile_world(files, self._sandbox, known_as)

    def link(self, folder: Path) -> World[Any]:
        """Put a folder in the library where it stands, so that its edits show."""
        world = self.compile(source.in_folder(folder))
        with self._changing():
            if known := next(
                (name for name, path in self._twins(world.id) if path.resolve() == folder.resolve()), None
            ):
                return self.get(known)
            place = self.folder_of(world.id)
            self._require_free(world.id, place if place and source.is_world(place) else None)
            self._place(f"{world.id}{_LINK}", {"": str(folder.resolve()).encode(errors="surrogateescape")})
        return self.get(world.id)

    def install(self, files: source.WorldFiles, same_id: SameId = "keep") -> tuple[World[Any], str]:
        """Copy a world into the library. Also gives what happened: `world`, `known_world`, `twin` or `newer_world`."""
        world = self.compile(files)
        self._require_free(world.id, None)
        with self._changing():
            twins = dict(self._twins(world.id))
            if known := next((name for name, path in twins.items() if _holds(path, files)), None):
                return self.get(known), "known_world"
            older = self._likeliest(world, twins)
            if older and same_id == "ask":
                raise Conflict(tr("declared.same_id", name=self._title(older)))
            if older and same_id == "replace":
                self._require_free(older, None if twins[older].parent == self._folder else twins[older])
                name, outcome = older, "newer_world"
            else:
                names = chain([world.id], (f"{world.id}{_TWIN}{number}" for number in count(2)))
                name, outcome = next(each for each in names if each not in twins), "twin" if twins else "world"
            self._place(name, files.contents)
        return self.get(name), outcome

    def version_of(self, world_id: str, files: source.WorldFiles) -> str | None:
        """Returns the id of the world in the library that has these files, or had them before a new version."""
        for name, path in self._twins(world_id):
            aside = (each for each in path.parent.iterdir() if re.fullmatch(rf"\.{re.escape(name)}-\d+", each.name))
            if _holds(path, files) or (path.parent == self._folder and any(_holds(each, files) for each in aside)):
                return name
        return None

    def contents(self) -> dict[str, dict[str, bytes]]:
        """The files of each world in the folder that can be read, whether or not it loads."""
        found = {}
        for name, path in self._folders().items():
            with suppress(Refused):
                found[name] = source.in_folder(path).contents
        return {name: contents for name, contents in found.items() if contents}

    @contextmanager
    def restoring(self, worlds: Mapping[str, source.WorldFiles]) -> Iterator[None]:
        """Puts worlds in under these very ids, and takes them out again if the block fails."""
        with self._changing():
            known = self._folders()
            for name, files in worlds.items():
                self._require_free(name, known[name] if name in known and not _holds(known[name], files) else None)
            with ExitStack() as undo:
                for name in worlds.keys() - known.keys():
                    undo.callback(shutil.rmtree, self._place(name, worlds[name].contents))
                yield
                undo.pop_all()

    def _twins(self, world_id: str) -> list[tuple[str, Path]]:
        """Returns the name and path of each world in the folder whose own files give this id."""
        return [(name, path) for name, path in self._folders().items() if name.partition(_TWIN)[0] == world_id]

    def _likeliest(self, world: World[Any], twins: Iterable[str]) -> str | None:
        """Returns the twin that a world is most likely a new version of, preferring one with the same title."""
        return min(twins, key=lambda name: self._title(name) != world.catalog.get("title"), default=None)

    def _title(self, world_id: str) -> Text:
        with suppress(NotFound):
            return self.get(world_id).catalog("title")
        return Text.of(world_id)

    def _require_free(self, world_id: str, known: Path | None) -> None:
        if known or world_id in self._points or world_id in self._loaded:
            raise Refused(tr("declared.id_taken", name=world_id, place=known.name if known else "Tallytale"))

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """Locks the worlds folder against changes by other threads and processes."""
        assert self._folder is not None
        try:
            self._folder.parent.mkdir(0o700, parents=True, exist_ok=True)
            with FileLock(f"{self._folder}.lock", _BUSY_SECONDS):
                yield
        except OSError as error:
            detail = error.strerror or type(error).__name__
            raise StoreError(tr("error.folder_failed", path=self._folder.name, detail=detail)) from error

    def _place(self, name: str, contents: dict[str, bytes]) -> Path:
        """Writes a world's files under `name`, whole or not at all, and returns the path.

        In `contents`, the empty name stands for a single file.
        """
        assert self._folder is not None
        self._folder.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=self._folder, prefix=".") as scratch:
            for each, data in contents.items():
                (path := Path(scratch, name, each)).parent.mkdir(exist_ok=True)
                path.write_bytes(data)
            if (old := self._folder / name).is_dir():
                old.rename(self._folder / f".{name}-{time.time_ns()}")
            return Path(scratch, name).replace(self._folder / name)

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
                    world = self.compile(source.in_folder(folder), world_id)
                    if world.book.spec.id != world_id.partition(_TWIN)[0]:
                        raise Refused(tr("declared.other_id", name=world.book.spec.id, known=world_id))
                    self._compiled[world_id] = stamp, world
                except Refused as refusal:
                    self._compiled[world_id] = stamp, tr("declared.broken", place=folder.name, problems=refusal.text)
            found = self._compiled[world_id][1]
        if isinstance(found, Text):
            raise NotFound(found)
        return found


def _holds(folder: Path, files: source.WorldFiles) -> bool:
    with suppress(Refused):
        return source.in_folder(folder).contents == files.contents
    return False
