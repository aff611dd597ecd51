"""The library: worlds and saves."""

from typing import Any, Literal, get_args

from fastapi import APIRouter, Response

from tallytale.core.dice import Dice
from tallytale.core.receipt import Record
from tallytale.core.style import Persona, Style
from tallytale.core.whole_world import tells_a_story
from tallytale.core.world import World
from tallytale.lang.text import Lang, Text
from tallytale.play.host.setup_form import FormField, form_now, form_of
from tallytale.play.runtime import Runtime, checked_name, labels_of, title_of
from tallytale.store.accounts import User
from tallytale.store.records import Listing
from tallytale.web.access import Allowed
from tallytale.web.services import App, Body, Visitor

router = APIRouter()


class WorldCard(Record):
    id: str
    title: Text
    blurb: Text | None
    accent: str
    accent_dark: str
    layout: Literal["story", "chat", "cards"]
    form: list[FormField]
    presets: dict[Lang, dict[str, dict[str, Any]]]
    rewindable: bool
    takes_style: bool
    name_option: str
    """The field of `form` that asks for the player's name, if one does."""
    labels: dict[str, Text]


class Library(Record):
    """All that the library screen shows. With `lock` closed, it lists only what a child may open."""

    lock: Literal["none", "closed", "open"]
    worlds: list[WorldCard]
    problems: list[Text]
    saves: list[Listing]
    deleted: list[Listing]
    user: User | None
    has_model: bool
    needs_model_choice: bool
    takes_files: bool


class NewGame(Body):
    world: str
    lang: Lang
    name: str = ""
    setup: dict[str, Any] = {}
    style: Style | None = None
    persona: Persona | None = None
    """Like `style`, it is the library's default unless given."""


class Created(Record):
    id: str


class Password(Body):
    password: str


class Rename(Body):
    name: str


def card_of(world: World[Any]) -> WorldCard:
    return WorldCard(
        id=world.id,
        title=title_of(world),
        blurb=world.catalog.get("blurb"),
        accent=world.look.accent,
        accent_dark=world.look.accent_dark,
        layout=world.look.layout,
        form=form_of(world),
        presets={
            lang: {name: setup.model_dump(mode="json") for name, setup in world.presets(lang).items()}
            for lang in get_args(Lang)
        },
        rewindable=world.rewindable,
        takes_style=tells_a_story(world),
        name_option=world.name_option,
        labels=labels_of(world),
    )


def _offered(runtime: Runtime, world: World[Any]) -> WorldCard:
    """Returns a world's card, with its new-game form as it stands for this user."""
    turn = runtime.facilities.turn(runtime.database, world, "en", world.setup.model_construct(), Dice(0, 0))
    return card_of(world).model_copy(update={"form": form_now(turn)})


@router.get("/library")
def library(app: App, access: Allowed, visitor: Visitor) -> Library:
    runtime, guardian = app.runtime, app.runtime.guardian(visitor)
    problems: list[Text] = []
    worlds = {world.id: world for world in runtime.worlds.all(problems) if access.is_open(world)}
    unlocked: Literal["open", "none"] = "open" if guardian.admits else "none"
    everything = not (access.locked or app.only)
    return Library(
        lock="closed" if access.locked else unlocked,
        worlds=[_offered(runtime, world) for world in worlds.values()],
        problems=problems if everything and app.is_admin else [],
        saves=[save for save in runtime.listings() if everything or save.world in worlds],
        deleted=runtime.shelf.listings(deleted=True) if everything else [],
        user=app.user and runtime.accounts.get(app.user.id),
        has_model=runtime.has_model,
        needs_model_choice=runtime.needs_model_choice and everything and app.is_admin,
        takes_files=everything,
    )


@router.delete("/lock", status_code=204)
def unlock(body: Password, app: App, visitor: Visitor) -> None:
    app.runtime.guardian(visitor).sign_in(body.password)


@router.put("/lock", status_code=204)
def lock(app: App) -> None:
    app.runtime.guardian().sign_out()
    app.stage.ask_again(app.runtime.database.owner)


@router.get("/worlds/{world_id}/cover.svg")
def cover(world_id: str, app: App) -> Response:
    picture = app.runtime.worlds.get(world_id).look.cover or '<svg xmlns="http://www.w3.org/2000/svg"/>'
    return Response(picture, media_type="image/svg+xml")


@router.post("/saves", status_code=201)
def new_game(body: NewGame, app: App, access: Allowed) -> Created:
    access.require(app.runtime.worlds.get(body.world))
    options = {name: value for name, value in body if name != "world"}
    return Created(id=app.runtime.new_session(body.world, **options).tree.id)


@router.patch("/saves/{save_id}", status_code=204)
def rename(save_id: str, body: Rename, app: App) -> None:
    app.runtime.shelf.rename(save_id, checked_name(body.name))


@router.delete("/saves/{save_id}", status_code=204)
def delete(save_id: str, app: App) -> None:
    app.runtime.shelf.delete(save_id)


@router.post("/saves/{save_id}/restore", status_code=204)
def restore(save_id: str, app: App) -> None:
    app.runtime.shelf.restore(save_id)


@router.post("/saves/{save_id}/erase", status_code=204)
def erase(save_id: str, app: App) -> None:
    """Erases a deleted save for good."""
    app.runtime.shelf.erase(save_id)
