"""What the routes share, and how they ask for it."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request
from pydantic import BaseModel, ConfigDict, Field

from tallytale.core.errors import StoreError, TallytaleError
from tallytale.lang.catalog import tr
from tallytale.play.runtime import Runtime
from tallytale.play.saves.session import Session
from tallytale.play.stage.base import Stage
from tallytale.play.stage.local import LocalStage
from tallytale.store.accounts import SignedIn
from tallytale.store.erasing import clear_remains
from tallytale.web.draft_runs import DraftRuns
from tallytale.web.pairing import Pairing
from tallytale.web.preparation import Preparation

LOGIN_COOKIE = "tallytale_login"


class SignedOut(TallytaleError):
    """Raised when a request needs an account and nobody is signed in."""


class Locked(TallytaleError):
    """Raised when a request needs the parent's password, or an admin."""


class Services:
    """What all of a server's requests share. `url` is the origin at which a proxy shows the server, if one does."""

    def __init__(self, runtime: Runtime, pairing: Pairing | None = None, only: str = "", url: str = "") -> None:
        self.only = only and runtime.worlds.get(only).id
        self.pairing, self.url = pairing, url
        self.runtime = runtime
        self.stage: Stage = _cluster(runtime) if runtime.database.is_shared else LocalStage()
        runtime.on_tick = self.stage.redraw
        self.preparation = Preparation(runtime)
        self.draft_runs = DraftRuns()
        self.queues: dict[tuple[str, bool], asyncio.Semaphore] = {}
        with suppress(StoreError):  # The next start tries again.
            clear_remains(runtime.database)

    @property
    def hosted(self) -> bool:
        return self.runtime.facilities.hosted

    def close(self) -> None:
        self.stage.close()
        self.preparation.cancel()
        self.draft_runs.close()
        self.stage.join()


def _cluster(runtime: Runtime) -> Stage:
    from tallytale.play.host.job_queue import QueuedJobs
    from tallytale.play.stage.cluster import ClusterStage

    def owners(owner: str) -> Runtime:
        return runtime.of(owner) if runtime.facilities.hosted else runtime

    runtime.facilities.jobs = QueuedJobs(runtime.database, lambda owner, save: owners(owner).session(save).catch_up)
    return ClusterStage(runtime.database, runtime.follow_settings)


@dataclass(frozen=True)
class Visit:
    """Who makes one request, and what they can reach. With accounts, `runtime` reaches only what is the `user`'s."""

    runtime: Runtime
    stage: Stage
    only: str
    user: SignedIn | None

    @property
    def is_admin(self) -> bool:
        return self.user is None or self.user.admin


TurnId = Annotated[int, Field(ge=1, lt=2**31)]


class Body(BaseModel):
    """Base class for request bodies."""

    model_config = ConfigDict(extra="forbid")


async def _services(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


Server = Annotated[Services, Depends(_services)]
"""For the routes that come before signing in. It asks for nobody."""


def route_of(request: Request) -> str:
    """Returns the request's method and route pattern, such as `GET /saves/{save_id}`."""
    return f"{request.method} {request.scope['route'].path.removeprefix('/api')}"


def visit_of(request: Request, server: Server) -> Visit:
    if not server.runtime.database.is_shared:
        server.runtime.follow_settings()
    if not server.hosted:
        return Visit(server.runtime, server.stage, server.only, None)
    if (user := server.runtime.accounts.signed_in(request.cookies.get(LOGIN_COOKIE, ""))) is None:
        raise SignedOut(tr("account.signed_out"))
    return Visit(server.runtime.of(user.id), server.stage, server.only, user)


App = Annotated[Visit, Depends(visit_of)]


async def _as_admin(app: App, server: Server) -> Services:
    if not app.is_admin:
        raise Locked(tr("account.admins_only"))
    return server


Admin = Annotated[Services, Depends(_as_admin)]


async def _visitor(request: Request) -> str:
    visitor: str = request.state.visitor
    return visitor


Visitor = Annotated[str, Depends(_visitor)]


def _session(save_id: str, app: App, visitor: Visitor) -> Session:
    return app.runtime.session(save_id, visitor)


OpenSave = Annotated[Session, Depends(_session)]
