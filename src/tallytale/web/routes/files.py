"""Files coming in and going out."""

from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import asynccontextmanager
from functools import partial
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import TypeAdapter, ValidationError

from tallytale.core import limits
from tallytale.core.errors import NotFound, Refused, StoreError
from tallytale.core.validation import explain
from tallytale.core.vault import Upload
from tallytale.formats.pictures import media_type
from tallytale.lang.catalog import tr
from tallytale.lang.text import Lang
from tallytale.play.files import importing
from tallytale.play.files.export import Export, exported
from tallytale.play.host.registry import SameId
from tallytale.store.archive.reading import is_save
from tallytale.store.vault import ENGINE, StoredVault
from tallytale.web.leaving import until_they_leave
from tallytale.web.services import App, OpenSave

router = APIRouter()

_CHUNK = 1024**2
# An upload reads its own body, so the schema has to be told that there is one.
_FILE_BODY = {"requestBody": {"required": True, "content": {"application/octet-stream": {"schema": {}}}}}


@router.get("/saves/{save_id}/export")
async def export(request: Request, session: OpenSave, kind: Export = "save") -> Response:
    parts = await until_they_leave(request, partial(exported, session, kind))
    return StreamingResponse(_in_chunks(parts), media_type="application/octet-stream")


@router.post("/import", status_code=201, openapi_extra=_FILE_BODY)
async def import_file(
    request: Request,
    app: App,
    name: str = "",
    lang: Lang = "en",
    you: str = "",
    encoding: str = "",
    setup: str = "{}",
    same_id: SameId = "keep",
    style: str | None = None,
    persona: str | None = None,
) -> importing.Imported:
    """Imports the file in the request's body as a new save, or as a setting.

    `setup` is a JSON object of new-game options, for a file that a world recognises. `style` and `persona` are names in
    the library, or empty for none.
    """
    try:
        options = TypeAdapter(dict[str, Any]).validate_json(setup)
    except ValidationError as error:
        raise Refused(explain(error)) from None
    choices = importing.ImportOptions(encoding[:40], you, options, same_id, app.is_admin, style, persona)
    async with _received(request, saves=True) as file:
        return await until_they_leave(request, partial(importing.import_file, app.runtime, file, name, lang, choices))


@router.post("/saves/{save_id}/import", openapi_extra=_FILE_BODY)
async def import_lore(request: Request, session: OpenSave, name: str = "") -> importing.Imported:
    async with _received(request, saves=False) as file:
        return await until_they_leave(
            request, lambda stop: importing.import_lore(session, Upload(name, file.read()), stop=stop)
        )


@router.get("/pictures/{file_id}")
def picture(file_id: str, app: App) -> Response:
    """Returns a stored picture. An id is the hash of its picture, so a browser may keep it for good."""
    data = StoredVault(app.runtime.database, ENGINE).file(file_id)
    if not (kind := media_type(data)):
        raise NotFound(tr("error.no_such_file"))
    return Response(data, media_type=kind, headers={"Cache-Control": "private, max-age=31536000, immutable"})


@asynccontextmanager
async def _received(request: Request, *, saves: bool) -> AsyncIterator[IO[bytes]]:
    """Yields the request's body as a file, on disk unless it is small.

    Only a save may exceed the usual size limit, and only if `saves` is set.
    """
    start, size, promised = b"", 0, int(request.headers.get("content-length", 0))
    with SpooledTemporaryFile(_CHUNK) as file:
        async for part in request.stream():
            start, size = start + part[: importing.SNIFFED - len(start)], size + len(part)
            if max(size, promised) > limits.FILE_BYTES and len(start) == importing.SNIFFED:
                limit = limits.SAVE_BYTES if saves and is_save(start) else limits.FILE_BYTES
                if max(size, promised) > limit:
                    raise HTTPException(413, str(limit // 1024**2))
            try:
                file.write(part)
            except OSError as error:
                raise StoreError(tr("error.disk_full")) from error
        file.seek(0)
        yield file


def _in_chunks(parts: Iterable[bytes]) -> Iterator[bytes]:
    """Joins small parts into large chunks, because sending each one costs a trip to a thread."""
    chunk = bytearray()
    for part in parts:
        chunk += part
        if len(chunk) >= _CHUNK:
            yield bytes(chunk)
            chunk.clear()
    yield bytes(chunk)
