"""Choosing a model. A key goes in, and never comes back out."""

from contextlib import closing
from threading import Event
from typing import Annotated

from fastapi import APIRouter
from pydantic import Field

from tallytale.core.receipt import Record
from tallytale.core.world import Bookkeeping
from tallytale.lang.text import Text, clip
from tallytale.models.choice import LOCAL, ModelChoice
from tallytale.models.connect import can_run_locally, connect, try_out
from tallytale.models.discover import Offer, discover
from tallytale.models.listing import ModelList, list_models
from tallytale.models.presets import LocalPreset, presets
from tallytale.play.host.settings import models_folder
from tallytale.play.runtime import environment_models
from tallytale.web.preparation import Job
from tallytale.web.services import Admin, Body

router = APIRouter(prefix="/model")

_TEST_PATIENCE_SECONDS = 60


class Chosen(Record):
    """A role's chosen model, without its API key."""

    model: ModelChoice
    has_key: bool


class ProviderCard(Record):
    id: str
    title: Text
    base_url: str
    models: list[str]
    context: int


class ModelScreen(Record):
    """All that the model dialog shows.

    `from_environment` says that `TALLYTALE_MODEL` will override the choice at the next start. `roles` are those that
    the worlds add, and `earlier` is the last choice that was given up.
    """

    chosen: dict[str, Chosen]
    earlier: Chosen | None
    roles: dict[str, Text]
    from_environment: bool
    bookkeeping: Bookkeeping
    providers: list[ProviderCard]
    local: list[LocalPreset]
    can_run_locally: bool


class Choose(Body):
    role: Annotated[str, Field(min_length=1, max_length=80)] = "narrator"
    model: ModelChoice | None


class Service(Body):
    """A service to ask for its models. `name` is the model in use there, if one is."""

    provider: str
    base_url: str = ""
    api_key: str = Field(default="", repr=False)
    name: Annotated[str, Field(max_length=1000)] = ""


class Mode(Body):
    bookkeeping: Bookkeeping


class Reply(Record):
    said: str


def _without_key(choice: ModelChoice) -> Chosen:
    return Chosen(model=choice.model_copy(update={"api_key": ""}), has_key=bool(choice.api_key))


@router.get("")
def screen(app: Admin) -> ModelScreen:
    return ModelScreen(
        chosen={role: _without_key(choice) for role, choice in app.runtime.connections.choices.items()},
        earlier=next(map(_without_key, reversed(app.runtime.settings.earlier.values())), None),
        roles={
            role: world.catalog.get(f"labels.role_{role}") or Text.of(role)
            for world in app.runtime.worlds.all([])
            for role in world.roles
        },
        from_environment=bool(environment_models()),
        bookkeeping=app.runtime.settings.bookkeeping,
        providers=[
            ProviderCard(id=name, title=each.title, base_url=each.url, models=each.models, context=each.context)
            for name, each in presets().providers.items()
        ],
        local=presets().local,
        can_run_locally=can_run_locally(),
    )


@router.get("/offers")
def offers(app: Admin) -> list[Offer]:
    return discover()


@router.post("/list")
def list_service(body: Service, app: Admin) -> ModelList:
    """Lists a service's models. If it gives no list, returns the suggested models and the reason."""
    choice = ModelChoice.unnamed(body.provider, body.base_url, body.api_key)
    if name := body.name.strip():
        choice = choice.model_copy(update={"name": name})
    listing = list_models(app.runtime.settings.with_key(choice))
    return listing if name else listing.model_copy(update={"gone": False, "warning": None})


@router.post("/test")
def test(choice: ModelChoice, app: Admin) -> Reply:
    choice = app.runtime.settings.with_key(choice).model_copy(update={"patience": _TEST_PATIENCE_SECONDS})
    with closing(connect(choice, models_folder(app.runtime.home))) as connection:
        return Reply(said=clip(try_out(connection, lambda progress: None, Event())))


@router.put("", status_code=204)
def choose(body: Choose, app: Admin) -> None:
    """Chooses a role's model. A local model becomes the choice only once it has started: follow `/model/job`."""
    runtime, choice = app.runtime, body.model
    if choice is not None and choice.provider == LOCAL:
        app.preparation.start(body.role, choice)
        return
    if choice is not None:
        choice = runtime.settings.with_key(choice)
        choice.completed()
    app.preparation.cancel()
    runtime.choose_model(body.role, choice)


@router.put("/asked", status_code=204)
def go_on_without(app: Admin) -> None:
    """Answers the first run's question with no model. One that was meanwhile chosen elsewhere stays."""
    app.preparation.cancel()
    app.runtime.configure(asked=True)


@router.put("/bookkeeping", status_code=204)
def set_mode(body: Mode, app: Admin) -> None:
    app.runtime.configure(bookkeeping=body.bookkeeping)


@router.get("/job")
def job(app: Admin) -> Job:
    return app.preparation.job


@router.delete("/job", status_code=204)
def cancel(app: Admin) -> None:
    app.preparation.cancel()
