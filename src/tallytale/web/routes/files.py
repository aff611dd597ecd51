"""Files coming in and going out."""

from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter, ValidationError
from starlette.concurrency import run_in_threadpool

from tallytale.core.errors import NotFound, Refused
from tallytale.core.validation import explain
from tallytale.core.vault import Upload
from tallytale.lang.catalog import tr
from tallytale.lang.text import Lang
from tallytale.packs.pictures import media_type
from tallytale.play import importing, transfer
from tallytale.store.vault import ENGINE, StoredVault
from tallytale.web.services import App, OpenSave

router = APIRouter()


@router.get("/saves/{save_id}/export")
def export(session: OpenSave, kind: transfer.Export = "save") -> Response:
    return Response(transfer.EXPORTS[kind](session), media_type="application/octet-stream")


@router.post("/import", status_code=201)
async def import_file(
    request: Request, app: App, name: str = "", lang: Lang = "en", you: str = "", encoding: str = "", setup: str = "{}"
) -> importing.Imported:
    """`setup` is a JSON object of new-game options, for a file that a world recognises."""
    upload = Upload(name, await request.body(), encoding[:40])
    try:
        options = TypeAdapter(dict[str, Any]).validate_json(setup)
    except ValidationError as error:
        raise Refused(explain(error)) from None
    return await run_in_threadpool(
        importing.import_file, app.runtime, upload, lang, you, setup=options, may_add_worlds=app.is_admin
    )


@router.post("/saves/{save_id}/import")
async def import_lore(request: Request, session: OpenSave, name: str = "") -> importing.Imported:
    return await run_in_threadpool(importing.import_lore, session, Upload(name, await request.body()))


@router.get("/pictures/{file_id}")
def picture(file_id: str, app: App) -> Response:
    """An id is the hash of its picture, so a browser may keep it for good."""
    data = StoredVault(app.runtime.database, ENGINE).file(file_id)
    if not (kind := media_type(data)):
        raise NotFound(tr("error.no_such_file"))
    return Response(data, media_type=kind, headers={"Cache-Control": "private, max-age=31536000, immutable"})
