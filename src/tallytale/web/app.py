"""Puts the server together. Run as a module, it prints the OpenAPI schema."""

import json
import mimetypes
from pathlib import Path

from fastapi import Depends, FastAPI
from fastapi.staticfiles import StaticFiles

from tallytale.core.errors import TallytaleError
from tallytale.lang.catalog import tr
from tallytale.web import access
from tallytale.web.bodies import MendBodies
from tallytale.web.errors import explain_errors
from tallytale.web.fairness import OWN_QUEUE
from tallytale.web.guard import Guard
from tallytale.web.routes import (
    accounts,
    characters,
    corrections,
    drafts,
    entrance,
    files,
    journal,
    library,
    memory,
    models,
    notes,
    pairing,
    play,
    settings,
    steering,
    telling,
)
from tallytale.web.services import Services

STATIC = Path(__file__).with_name("static")


def api() -> FastAPI:
    app = FastAPI(title="Tallytale", docs_url=None, redoc_url=None, openapi_url="/api/openapi.json")
    for module in (
        library,
        settings,
        drafts,
        characters,
        play,
        steering,
        telling,
        memory,
        notes,
        journal,
        corrections,
        files,
        models,
        accounts,
    ):
        app.include_router(module.router, prefix="/api", dependencies=[OWN_QUEUE, Depends(access.check)])
    for module in (entrance, pairing):
        app.include_router(module.router, prefix="/api")
    return app


def create_app(services: Services) -> FastAPI:
    if not (STATIC / "index.html").exists():
        raise TallytaleError(tr("error.not_built"))
    # Some Windows registries call scripts text/plain, and browsers then refuse to run them.
    mimetypes.add_type("text/javascript", ".js")
    app = api()
    app.state.services = services
    app.mount("/", StaticFiles(directory=STATIC, html=True))
    app.add_middleware(MendBodies)
    app.add_middleware(Guard, pairing=services.pairing, hosted=services.hosted, url=services.url)
    explain_errors(app)
    return app


if __name__ == "__main__":
    print(json.dumps(api().openapi()))
