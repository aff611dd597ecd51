"""Putting a panel in one of the phone's apps."""

from typing import Any

from tallytale import Text
from tallytale.worlds.campus.data import tr
from tallytale.worlds.campus.state import Campus


def inside(game: Campus, key: str, title: Text | None = None) -> dict[str, Any]:
    """The fields that put a panel in an app."""
    app = game.content.apps[key]
    return {"tab": tr("tab.phone"), "app": app, "title": title or app.name}
