"""Finds the GGUF file that `local:NAME` means, and fetches or converts it once."""

import hashlib
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Event

from filelock import FileLock, Timeout

from tallytale.core.errors import ModelError
from tallytale.lang.catalog import tr
from tallytale.lang.text import clip
from tallytale.models.base import Activity, OnActivity, Stopped

_REPO = re.compile(r"(?P<repo>\w[\w.-]*/\w[\w.-]*)(?:[/:](?P<file>[\w./ -]+\.gguf))?", re.IGNORECASE | re.ASCII)
_BEST_FIRST = ("q4_k_m", "q4_k_s", "q4_0", "q5_k_m", "q6_k", "q8_0")
_NOT_A_WHOLE_MODEL = re.compile(r"mmproj|imatrix|-\d+-of-\d+")


def find_model(name: str, folder: Path, report: OnActivity, stop: Event) -> Path:
    """Returns the path of a model's GGUF file, downloading or converting it if need be.

    `name` is a GGUF file, a folder of safetensors, or a Hugging Face repository of either.
    """
    try:
        path = Path(name).expanduser()
    except (RuntimeError, ValueError):  # After the ~ comes no user's name.
        raise ModelError(tr("error.no_such_model_file", name=clip(name, 200))) from None
    try:
        if path.is_file():
            return _checked(path)
        repo = _REPO.fullmatch(name)
        if not path.is_dir() and (repo is None or (name.lower().endswith(".gguf") and not repo["file"])):
            raise ModelError(tr("error.no_such_model_file", name=clip(name, 200)))
        identity = str(path.resolve()) if path.is_dir() else name
        label = re.sub(r"[^\w.-]", "_", Path(name).stem if name.lower().endswith(".gguf") else Path(name).name)[:60]
        target = folder / f"{label}-{hashlib.sha256(identity.encode()).hexdigest()[:8]}.gguf"
        if not target.exists():
            with _alone(target, report, stop):
                if not target.exists():
                    _make(path if path.is_dir() or repo is None else repo, target, report, stop)
        return _checked(target)
    except OSError as error:
        raise ModelError(tr("error.model_folder", folder=folder, detail=error.strerror or error)) from None


@contextmanager
def _alone(target: Path, report: OnActivity, stop: Event) -> Iterator[None]:
    """Holds a file lock on a download, which two processes would ruin by both appending to it."""
    target.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(target.with_suffix(".lock"))
    while not lock.is_locked:
        try:
            lock.acquire(timeout=0.5)
        except Timeout:
            report(Activity(text=tr("status.other_download")))
            if stop.is_set():
                raise Stopped from None
    try:
        yield
    finally:
        lock.release()


def _make(source: Path | re.Match[str], target: Path, report: OnActivity, stop: Event) -> None:
    from tallytale.models.local import convert, download

    if isinstance(source, Path):
        convert.Checkpoint(source, source.name).convert(target, report, stop)
        return
    repo, parts = source["repo"], target.with_suffix(".parts")
    report(Activity(text=tr("status.looking_up", name=repo)))
    files = download.list_files(repo)
    weights = [file for file in files if re.fullmatch(r"model(-\d+-of-\d+)?\.safetensors", file)]
    chosen = source["file"] or _best_gguf(files)
    if not chosen and not weights:
        raise ModelError(tr("error.no_model_in_repo", repo=repo))
    parts.mkdir(exist_ok=True)
    if chosen:
        download.download(repo, chosen, parts, report, stop).replace(target)
    else:
        for file in (file for file in convert.DESCRIPTION_FILES if file in files):
            download.download(repo, file, parts, lambda progress: None, stop)
        checkpoint = convert.Checkpoint(parts, repo)
        sizes = [download.download(repo, file, parts, report, stop).stat().st_size for file in weights]
        download.require_room(parts, sum(sizes) * 6 // 10)
        checkpoint.convert(target, report, stop)
    shutil.rmtree(parts, ignore_errors=True)


def _best_gguf(files: list[str]) -> str | None:
    def rank(file: str) -> tuple[int, int]:
        return next((place for place, mark in enumerate(_BEST_FIRST) if mark in file.lower()), 99), len(file)

    whole = [file for file in files if file.lower().endswith(".gguf") and not _NOT_A_WHOLE_MODEL.search(file.lower())]
    return min(whole, key=rank, default=None)


def _checked(path: Path) -> Path:
    with path.open("rb") as file:
        if file.read(4) != b"GGUF":
            raise ModelError(tr("error.not_gguf", path=path))
    return path
