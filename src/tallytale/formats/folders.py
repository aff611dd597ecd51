"""The files that lie side by side in a stranger's folder, or in a zip of that folder or of its contents."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from tallytale.core.errors import Refused
from tallytale.formats.zips import Zip
from tallytale.lang.catalog import tr

Wanted = Callable[[str], object]
"""Says by a file's name whether it is to be read."""


def paths_in(folder: Path, wanted: Wanted) -> list[Path]:
    """The wanted files of a folder. What is no folder has none."""
    try:
        return sorted(path for path in folder.iterdir() if wanted(path.name))
    except (OSError, ValueError):
        return []


def read_folder(folder: Path, wanted: Wanted, most_bytes: int) -> dict[str, bytes]:
    """The wanted files by name. Reading stops once they hold more than `most_bytes`. Raises `Refused`."""
    contents, left = {}, most_bytes + 1
    for path in paths_in(folder, wanted):
        # A link could put any file of the player's into a prompt.
        if not path.is_file() or path.resolve().parent != folder.resolve():
            raise Refused(tr("declared.linked", name=path.name))
        try:
            with path.open("rb") as file:
                contents[path.name] = file.read(left)
        except OSError as error:
            problem = tr("file.unreadable", detail=error.strerror or error)
            raise Refused(tr("file.problem", path=path.name, problem=problem)) from None
        left -= len(contents[path.name])
    return contents


@dataclass(frozen=True)
class Zipped:
    """The wanted files of a zip's folder, the names of its other files, and how many such folders it has."""

    contents: dict[str, bytes]
    others: list[str]
    folders: int


def read_zip(data: bytes, main: Wanted, wanted: Wanted, deepest: int = 1) -> Zipped | None:
    """The folder of a zip that has a `main` file, at most `deepest` folders down. None if there is no such folder."""
    if not data.startswith(b"PK\x03\x04"):
        return None
    archive = Zip(data)
    names = {path: name for name in archive.names if "__MACOSX" not in (path := PurePosixPath(name)).parts}
    folders = list(dict.fromkeys(path.parent for path in names if main(path.name) and len(path.parts) <= deepest + 1))
    # A character card is a zip too, and may carry anything.
    if not folders or "card.json" in archive.names:
        return None
    ours = {path for path in names if path.parent == folders[0] and wanted(path.name)}
    contents = {path.name: archive.read(name) for path, name in names.items() if path in ours}
    return Zipped(contents, [str(path) for path in names if path not in ours], len(folders))
