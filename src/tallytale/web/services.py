"""What the routes share, and how they ask for it."""

from typing import Annotated

from fastapi import Depends, Request
from pydantic import BaseModel, ConfigDict, Field

from tallytale.play.runtime import Runtime
from tallytale.play.session import Session
from tallytale.web.pairing import Pairing
from tallytale.web.preparation import Preparation
from tallytale.web.stage import Stage


class Services:
    def __init__(self, runtime: Runtime, pairing: Pairing | None = None, only: str = "") -> None:
        self.only = only and runtime.worlds.get(only).id
        self.pairing = pairing
        self.runtime = runtime
        self.stage = Stage()
        runtime.on_tick = self.stage.redraw
        self.preparation = Preparation(runtime)

    def close(self) -> None:
        self.stage.close()
        self.preparation.cancel()


TurnId = Annotated[int, Field(ge=1, lt=2**31)]


class Body(BaseModel):
    """Base class for request bodies."""

    model_config = ConfigDict(extra="forbid")


async def _services(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


App = Annotated[Services, Depends(_services)]


async def _visitor(request: Request) -> str:
    visitor: str = request.state.visitor
    return visitor


Visitor = Annotated[str, Depends(_visitor)]


def _session(save_id: str, app: App, visitor: Visitor) -> Session:
    return app.runtime.session(save_id, visitor)


OpenSave = Annotated[Session, Depends(_session)]
