"""A setting's files on their way in from a folder or a zip, and on their way out as one."""

import io
import re
import zipfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from tallytale.content.checking import HEADER
from tallytale.content.files import MOST_BYTES, Unsound, too_large
from tallytale.content.words import tr
from tallytale.core.errors import Refused
from tallytale.core.vault import Upload
from tallytale.formats.datafiles import as_text, read_upload
from tallytale.formats.folders import paths_in, read_folder, read_zip
from tallytale.lang.text import clip

# Notepad adds `.txt`. Editors and systems keep files of their own under names that start with a dot or a tilde.
_DATA = re.compile(r"(?!readme\b|.*\.schema\.)([^.~].*?)\.(?:ya?ml|json)(?:\.txt)?", re.IGNORECASE)
# UTF-32 takes up to four times the room, and the limit is on the text.
_MOST_READ = 4 * MOST_BYTES


@dataclass(frozen=True)
class Unpacked:
    """The text of each of a setting's files, by its name less `.yaml`. `others` are a zip's remaining files."""

    texts: dict[str, str]
    others: Sequence[str] = ()


def is_setting(folder: Path) -> bool:
    return bool(paths_in(folder, _is_header))


def folder_of(path: Path) -> Path | None:
    """The folder of the setting that a path names, by that folder or by its `setting.yaml`."""
    folder = path.parent if _is_header(path.name) and path.is_file() else path
    return folder if is_setting(folder) else None


def at_path(path: Path) -> Unpacked | None:
    """The setting in a folder or a zip, or None if the path holds none. Raises `TallytaleError`."""
    if folder := folder_of(path):
        return Unpacked(_texts(read_folder(folder, _DATA.fullmatch, _MOST_READ)))
    return in_upload(read_upload(path)) if zipfile.is_zipfile(path) else None


def in_upload(upload: Upload) -> Unpacked | None:
    """The setting in a zip of its folder or of that folder's contents, or None. Raises `Refused`."""
    if upload.name.lower() in (f"{HEADER}.yaml", f"{HEADER}.yml"):
        raise Refused(tr("fault.header_alone"))
    if (found := read_zip(upload.data, _is_header, _DATA.fullmatch, deepest=3)) is None:
        return None
    if found.folders > 1:
        raise Refused(tr("fault.several"))
    return Unpacked(_texts(found.contents), found.others)


def as_zip(texts: Mapping[str, str]) -> bytes:
    """A zip of a setting's files, which is the same for the same files."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, text in texts.items():
            member = zipfile.ZipInfo(f"{name}.yaml")
            member.external_attr = 0o644 << 16
            archive.writestr(member, text, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def _name_of(file: str) -> str:
    return found[1].strip().lower() if (found := _DATA.fullmatch(file)) else ""


def _is_header(file: str) -> bool:
    return _name_of(file) == HEADER


def _texts(contents: Mapping[str, bytes]) -> dict[str, str]:
    if sum(map(len, contents.values())) > _MOST_READ:
        raise too_large()
    texts, problems = {}, []
    for file, data in contents.items():
        name = _name_of(file)
        try:
            if name in texts:
                raise Refused(tr("fault.two_files", name=clip(name)))
            texts[name] = as_text(data)
        except Refused as error:
            problems.append((name, tr("fault.in", file=clip(file), problem=error.text)))
    if problems:
        raise Unsound(problems)
    return texts
