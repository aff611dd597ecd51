"""A world's few files, from a folder or a zip. Nothing else in either is read."""

import re
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from tallytale.core.errors import Refused
from tallytale.core.vault import Upload
from tallytale.formats.zips import Zip
from tallytale.lang.catalog import tr
from tallytale.lang.text import clip

MOST_BYTES = 512 * 1024
_MAIN = re.compile(r"world\.(ya?ml|json)", re.IGNORECASE)
_PROSE = re.compile(r"(narrator|opening)(\.en|\.zh|\.zh-cn)?(\.md|\.txt|\.md\.txt)", re.IGNORECASE)


@dataclass
class WorldFiles:
    """The files of a YAML world. `others` are the names of a zip's remaining files."""

    contents: dict[str, bytes]
    others: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        if stray := [name for name in self.contents if not _is_ours(name)]:
            raise Refused(tr("file.zip_leaves", name=clip(stray[0])))
        if sum(map(len, self.contents.values())) > MOST_BYTES:
            raise Refused(tr("declared.too_large", limit=MOST_BYTES // 1024))

    @property
    def main(self) -> str:
        if len(found := list(filter(_MAIN.fullmatch, self.contents))) != 1:
            raise Refused(tr("declared.one_main"))
        return found[0]


def is_world(folder: Path) -> bool:
    return any(_MAIN.fullmatch(path.name) for path in _paths(folder))


def stamp(folder: Path) -> object:
    """A value that differs after any edit to the folder."""
    try:
        return [(path, (status := path.stat()).st_mtime_ns, status.st_size) for path in _paths(folder)]
    except OSError:
        return None


def in_folder(folder: Path) -> WorldFiles:
    if (folder / "pyproject.toml").is_file() and not is_world(folder):
        raise Refused(tr("declared.install_it", folder=folder))
    contents = {}
    for path in _paths(folder):
        # A link could put any file of the player's into a prompt.
        if not path.is_file() or path.resolve().parent != folder.resolve():
            raise Refused(tr("declared.linked", name=path.name))
        try:
            with path.open("rb") as file:
                contents[path.name] = file.read(MOST_BYTES + 1)
        except OSError as error:
            problem = tr("file.unreadable", detail=error.strerror or error)
            raise Refused(tr("file.problem", path=path.name, problem=problem)) from None
    return WorldFiles(contents)


def in_upload(upload: Upload) -> WorldFiles | None:
    """The world in an upload, if it is a zip of the folder or of its contents, or `world.yaml` alone."""
    if upload.name.lower() in ("world.yaml", "world.yml"):
        return WorldFiles({upload.name: upload.data})
    if not upload.data.startswith(b"PK\x03\x04"):
        return None
    archive = Zip(upload.data)
    paths = [PurePosixPath(name) for name in archive.names]
    mains = [path for path in paths if _MAIN.fullmatch(path.name) and len(path.parts) <= 2]
    if not mains or "card.json" in archive.names:
        return None
    names = {str(path): name for path, name in zip(paths, archive.names, strict=True)}
    ours = [path for path in paths if path.parent == mains[0].parent and _is_ours(path.name)]
    others = [str(path) for path in paths if path not in ours and "__MACOSX" not in path.parts]
    return WorldFiles({path.name: archive.read(names[str(path)]) for path in ours}, others)


def _is_ours(name: str) -> bool:
    return bool(_MAIN.fullmatch(name) or _PROSE.fullmatch(name))


def _paths(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if _is_ours(path.name))
    except (OSError, ValueError):
        return []
