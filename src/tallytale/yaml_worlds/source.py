"""A world's few files, from a folder or a zip. Nothing else in either is read."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from tallytale.core.errors import Refused
from tallytale.core.vault import Upload
from tallytale.formats.folders import paths_in, read_folder, read_zip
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
    return any(_MAIN.fullmatch(path.name) for path in paths_in(folder, _is_ours))


def stamp(folder: Path) -> object:
    """A value that differs after any edit to the folder."""
    try:
        return [(path, (status := path.stat()).st_mtime_ns, status.st_size) for path in paths_in(folder, _is_ours)]
    except OSError:
        return None


def in_folder(folder: Path) -> WorldFiles:
    if (folder / "pyproject.toml").is_file() and not is_world(folder):
        raise Refused(tr("declared.install_it", folder=folder))
    return WorldFiles(read_folder(folder, _is_ours, MOST_BYTES))


def in_upload(upload: Upload) -> WorldFiles | None:
    """The world in an upload, if it is a zip of the folder or of its contents, or `world.yaml` alone."""
    if upload.name.lower() in ("world.yaml", "world.yml"):
        return WorldFiles({upload.name: upload.data})
    found = read_zip(upload.data, _MAIN.fullmatch, _is_ours)
    return WorldFiles(found.contents, found.others) if found else None


def _is_ours(name: str) -> bool:
    return bool(_MAIN.fullmatch(name) or _PROSE.fullmatch(name))
