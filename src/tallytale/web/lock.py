"""Who may use what, under the child lock or `serve --only`. A route is for the parent unless it is listed here."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Depends, Request

from tallytale.core.errors import NotFound
from tallytale.core.world import World
from tallytale.lang.catalog import tr
from tallytale.web.services import App, Locked, Visit, Visitor

_FOR_ANYONE = {"/library", "/lock", "/saves", "/worlds/{world_id}/cover.svg"}


@dataclass(frozen=True)
class Access:
    app: Visit
    locked: bool

    def is_open(self, world: World[Any]) -> bool:
        return world.id == self.app.only if self.app.only else world.for_children or not self.locked

    def require(self, world: World[Any]) -> None:
        if not self.is_open(world):
            raise NotFound(tr("error.only_world", name=self.app.only)) if self.app.only else Locked(tr("error.locked"))


def _access(app: App, visitor: Visitor) -> Access:
    guardian = app.runtime.guardian(visitor)
    return Access(app, (guardian.child_lock or bool(app.only and guardian.has_password)) and not guardian.admits)


Allowed = Annotated[Access, Depends(_access)]


def check(request: Request, access: Allowed, visitor: Visitor) -> None:
    """Runs before every route."""
    runtime, path = access.app.runtime, request.scope["route"].path.removeprefix("/api")
    if (save_id := request.path_params.get("save_id")) and (access.locked or access.app.only):
        access.require(runtime.worlds.get(runtime.shelf.world_of(save_id)))
    elif access.app.only and path == "/import":
        raise NotFound(tr("error.only_world", name=access.app.only))
    elif access.locked and path not in _FOR_ANYONE:
        raise Locked(tr("error.locked"))
    if request.method != "GET":
        runtime.guardian(visitor).stay()
