"""Choosing a model. A key goes in, and never comes back out."""

import os
from contextlib import closing
from threading import Event

from fastapi import APIRouter

from tallytale.core.receipt import Record
from tallytale.core.world import Bookkeeping
from tallytale.lang.text import Text, clip
from tallytale.models.choice import LOCAL, ModelChoice
from tallytale.models.connect import Connection, can_run_locally, try_out
from tallytale.models.discover import Offer, discover
from tallytale.models.presets import LocalPreset, presets
from tallytale.play.runtime import Runtime
from tallytale.play.settings import models_folder
from tallytale.web.preparation import Job
from tallytale.web.services import App, Body

router = APIRouter(prefix="/model")

_TEST_PATIENCE_SECONDS = 60


class Chosen(Record):
    provider: str
    name: str
    base_url: str
    context: int | None
    has_key: bool


class ProviderCard(Record):
    id: str
    title: Text
    base_url: str
    models: list[str]
    context: int


class ModelScreen(Record):
    """`from_environment` says that `TALLYTALE_MODEL` will override the choice at the next start."""

    chosen: Chosen | None
    from_environment: bool
    bookkeeping: Bookkeeping
    providers: list[ProviderCard]
    local: list[LocalPreset]
    can_run_locally: bool


class Choose(Body):
    model: ModelChoice | None


class Mode(Body):
    bookkeeping: Bookkeeping


class Reply(Record):
    said: str


def _with_saved_key(choice: ModelChoice, runtime: Runtime) -> ModelChoice:
    """An empty key means the stored one, but only for the address that it was entered for."""
    saved = runtime.settings.model
    if choice.api_key or saved is None or (saved.provider, saved.address()) != (choice.provider, choice.address()):
        return choice
    return choice.model_copy(update={"api_key": saved.api_key})


@router.get("")
def screen(app: App) -> ModelScreen:
    source = app.runtime.table.models
    choice = source.choice if isinstance(source, Connection) else None
    shown = {"provider", "name", "base_url", "context"}
    return ModelScreen(
        chosen=Chosen(**choice.model_dump(include=shown), has_key=bool(choice.api_key)) if choice else None,
        from_environment=bool(os.environ.get("TALLYTALE_MODEL", "").strip()),
        bookkeeping=app.runtime.settings.bookkeeping,
        providers=[
            ProviderCard(id=name, title=each.title, base_url=each.url, models=each.models, context=each.context)
            for name, each in presets().providers.items()
        ],
        local=presets().local,
        can_run_locally=can_run_locally(),
    )


@router.get("/offers")
def offers() -> list[Offer]:
    return discover()


@router.post("/test")
def test(choice: ModelChoice, app: App) -> Reply:
    choice = _with_saved_key(choice, app.runtime).model_copy(update={"patience": _TEST_PATIENCE_SECONDS})
    with closing(Connection(choice, models_folder(app.runtime.home))) as connection:
        return Reply(said=clip(try_out(connection, lambda progress: None, Event())))


@router.put("", status_code=204)
def choose(body: Choose, app: App) -> None:
    """A local model becomes the choice only once it has started: follow `/model/job`."""
    runtime, choice = app.runtime, body.model
    if choice is not None and choice.provider == LOCAL:
        app.preparation.start(choice)
        return
    if choice is not None:
        choice = _with_saved_key(choice, runtime)
        choice.completed()
    app.preparation.cancel()
    settings = runtime.settings.model_copy(update={"asked": True, "model": choice})
    runtime.configure(settings, Connection(choice, models_folder(runtime.home)))


@router.put("/bookkeeping", status_code=204)
def set_mode(body: Mode, app: App) -> None:
    app.runtime.configure(app.runtime.settings.model_copy(update={"bookkeeping": body.bookkeeping}))


@router.get("/job")
def job(app: App) -> Job:
    return app.preparation.job


@router.delete("/job", status_code=204)
def cancel(app: App) -> None:
    app.preparation.cancel()
