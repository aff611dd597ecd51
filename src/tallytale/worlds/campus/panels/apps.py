"""Putting a panel in one of the phone's apps."""

from functools import cache
from typing import Any

from tallytale import Text
from tallytale.panels import App
from tallytale.worlds.campus.words import tr


def inside(key: str, title: Text | None = None) -> dict[str, Any]:
    """The fields that put a panel in an app."""
    app = _apps()[key]
    return {"tab": tr("tab.phone"), "app": app, "title": title or app.name}


@cache
def _apps() -> dict[str, App]:
    return {key: App.model_validate(app) for key, app in tr.data("panels/apps.yaml").items()}
