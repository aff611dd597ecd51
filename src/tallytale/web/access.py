"""Who may use what, under the child lock or `serve --only`. A route is for the parent unless it is listed here."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Depends, Request

from tallytale.core.errors import NotFound
from tallytale.core.world import World
from tallytale.lang.catalog import tr
from tallytale.web.services import App, Locked, Visit, Visitor, route_of

_FOR_ANYONE = {
    "GET /library",
    "PUT /lock",
    "DELETE /lock",
    "POST /saves",
    "GET /worlds/{world_id}/cover.svg",
    "GET /worlds/{world_id}/settings",
}
_ON_A_CHILDS_SAVE = {
    "GET /saves/{save_id}",
    "PATCH /saves/{save_id}",
    "DELETE /saves/{save_id}",
    "POST /saves/{save_id}/restore",
    "GET /saves/{save_id}/turns",
    "POST /saves/{save_id}/turns",
    "POST /saves/{save_id}/form",
    "GET /saves/{save_id}/amendment",
    "POST /saves/{save_id}/amendment",
    "POST /saves/{save_id}/readings",
    "POST /saves/{save_id}/stop",
    "PUT /saves/{save_id}/head",
    "DELETE /saves/{save_id}/attempt",
    "GET /saves/{save_id}/events",
}


@dataclass(frozen=True)
class Access:
    app: Visit
    locked: bool

    def is_open(self, world: World[Any]) -> bool:
        return world.id == self.app.only if self.app.only else world.for_children or not self.locked

    def require(self, world: World[Any]) -> None:
        if not self.is_open(world):
            raise NotFound(tr("error.only_world", name=self.app.only)) if self.app.only else Locked(tr("error.locked"))

    def require_route(self, request: Request) -> None:
        runtime, route = self.app.runtime, route_of(request)
        if (save_id := request.path_params.get("save_id")) and (self.locked or self.app.only):
            self.require(runtime.worlds.get(runtime.shelf.world_of(save_id)))
        if self.app.only and route == "POST /import":
            raise NotFound(tr("error.only_world", name=self.app.only))
        if self.locked and route not in _FOR_ANYONE | _ON_A_CHILDS_SAVE:
            raise Locked(tr("error.locked"))


def access_of(app: App, visitor: Visitor) -> Access:
    guardian = app.runtime.guardian(visitor)
    return Access(app, (guardian.child_lock or bool(app.only and guardian.has_password)) and not guardian.admits)


Allowed = Annotated[Access, Depends(access_of)]


def check(request: Request, access: Allowed, visitor: Visitor) -> None:
    """Refuses a request that this visitor may not make. It runs before every route but those of the entrance."""
    access.require_route(request)
    if request.method != "GET":
        access.app.runtime.guardian(visitor).stay()
