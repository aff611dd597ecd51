"""Downloads from Hugging Face that show progress and resume.

huggingface_hub throws a partial file away when its process ends, so only its addresses and client are used here.
"""

import hashlib
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Event

import httpx2
from huggingface_hub import HfApi, get_hf_file_metadata, get_session, hf_hub_url
from huggingface_hub.errors import HfHubHTTPError, OfflineModeIsEnabled
from huggingface_hub.utils import build_hf_headers  # type: ignore[attr-defined]

from tallytale.core.errors import ModelError
from tallytale.lang.catalog import tr
from tallytale.models.base import Activity, OnActivity, Stopped

_CHUNK = 1 << 20
_TIMEOUT_SECONDS = 120
_ATTEMPTS = 3


@contextmanager
def _explained(repo: str) -> Iterator[None]:
    try:
        yield
    except (HfHubHTTPError, httpx2.HTTPStatusError) as error:
        raise ModelError(tr("error.download_refused", repo=repo, status=error.response.status_code)) from None
    except (httpx2.HTTPError, OfflineModeIsEnabled):
        raise ModelError(tr("error.download_failed", repo=repo)) from None


def list_files(repo: str) -> list[str]:
    with _explained(repo):
        return [file.rfilename for file in HfApi().model_info(repo, timeout=_TIMEOUT_SECONDS).siblings or ()]


def require_room(folder: Path, size: int) -> None:
    free = shutil.disk_usage(folder).free
    if free < size:
        raise ModelError(tr("error.no_room", need=gigabytes(size), free=gigabytes(free), folder=folder))


def gigabytes(size: int) -> str:
    return f"{size / 1e9:.2f}"


def download(repo: str, name: str, folder: Path, report: OnActivity, stop: Event) -> Path:
    """Fetch one file into a folder. It gets its real name only when it is whole."""
    target = folder / name.rpartition("/")[2]
    if target.exists():
        return target
    with _explained(repo):
        url = hf_hub_url(repo, name)
        about = get_hf_file_metadata(url, timeout=_TIMEOUT_SECONDS)
        size, version = about.size or 0, re.sub(r"\W", "", about.etag or "")
        # Named for its version, so that the start of an older upload is never joined to the end of a newer one.
        partial = folder / f"{target.name}.{version[:16]}.partial"
        partial.touch()
        require_room(folder, size - partial.stat().st_size)
        for attempt in range(1, _ATTEMPTS + 1):
            try:
                if not size or partial.stat().st_size < size:
                    _append(url, partial, size, report, stop)
                break
            except httpx2.TransportError:
                if attempt == _ATTEMPTS:
                    raise
    if (size and partial.stat().st_size != size) or (len(version) == 64 and _sha256(partial, report) != version):
        partial.unlink()
        raise ModelError(tr("error.download_damaged", repo=repo))
    return partial.replace(target)


def _append(url: str, partial: Path, size: int, report: OnActivity, stop: Event) -> None:
    done = partial.stat().st_size
    headers = build_hf_headers() | {"Accept-Encoding": "identity"} | ({"Range": f"bytes={done}-"} if done else {})
    with get_session().stream("GET", url, headers=headers, timeout=_TIMEOUT_SECONDS, follow_redirects=True) as response:
        response.raise_for_status()
        done = done if response.status_code == httpx2.codes.PARTIAL_CONTENT else 0
        with partial.open("ab" if done else "wb") as file:
            for chunk in response.iter_bytes(_CHUNK):
                done += file.write(chunk)
                text = tr("status.downloading", done=gigabytes(done), total=gigabytes(size))
                report(Activity(text=text, done=done, total=size))
                if stop.is_set():
                    raise Stopped


def _sha256(path: Path, report: OnActivity) -> str:
    report(Activity(text=tr("status.checking")))
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
