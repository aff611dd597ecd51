"""The phone's apps, from `content/apps.yaml`."""

from typing import Any

from tallytale import Text
from tallytale.panels import App
from tallytale.worlds.campus.data import tr

APPS = {key: App.model_validate(entry) for key, entry in tr.data("content/apps.yaml").items()}


def inside(app: str, title: Text | None = None) -> dict[str, Any]:
    """The fields that put a panel in an app."""
    return {"tab": tr("tab.phone"), "app": APPS[app], "title": title or APPS[app].name}
