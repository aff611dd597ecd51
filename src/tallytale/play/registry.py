"""The installed worlds, found through the entry-point group `tallytale.worlds`."""

import logging
from collections.abc import Iterable
from importlib.metadata import entry_points
from typing import Any

from tallytale.core.errors import NotFound
from tallytale.core.world import World
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text, clip

_log = logging.getLogger(__name__)


class Registry:
    def __init__(self, extra: Iterable[World[Any]] = ()) -> None:
        self._points = {point.name: point for point in entry_points(group="tallytale.worlds")}
        self._loaded = {world.id: world for world in extra}

    def ids(self) -> list[str]:
        return sorted({*self._points, *self._loaded})

    def get(self, world_id: str) -> World[Any]:
        if world_id not in self._loaded:
            if world_id not in self._points:
                raise NotFound(tr("error.no_such_world", name=clip(world_id), known=Text.join(self.ids())))
            try:
                self._loaded[world_id] = self._points[world_id].load()
            except Exception as error:
                raise NotFound(tr("error.world_failed", name=world_id, detail=clip(repr(error)))) from error
        return self._loaded[world_id]

    def all(self) -> list[World[Any]]:
        """Every world that loads: one broken plug-in must not take the library down."""
        worlds = []
        for world_id in self.ids():
            try:
                worlds.append(self.get(world_id))
            except NotFound as error:
                _log.warning("%s", error)
        return worlds
