"""Devices and shortcuts wear with the days, and some give something each day."""

from typing import Annotated

from tallytale import Pick, Turn
from tallytale.worlds.survival.state import Survival
from tallytale.worlds.survival.state.base import shift
from tallytale.worlds.survival.systems import camps, clock, items
from tallytale.worlds.survival.systems.base import Deed, Entry, entries
from tallytale.worlds.survival.words import tr


def midnight(game: Survival, turn: Turn) -> None:
    """Wear each device, and put what it gives in the stores of the camp at its place, if there is one."""
    for name, device in game.devices.items():
        place, work = camps.place_of(game, device.place).id, camps.work_of(game, name)
        camp = next((camp for camp, site in game.sites.items() if camps.terrain(game, site.place).id == place), None)
        for item, count in work.gives.items() if work and camp and device.condition else ():
            key, made = items.written(game, item, turn), items.make(game, item, count)
            items.give(game, items.shelf(game, camp or "", key, made, turn), key, made)
        shift(device, condition=-game.content.tuning.camp.device_wear)


class Repair(Deed):
    """An hour and one wood make a device as good as new."""

    told_by = ("built",)

    device: Annotated[Entry, Pick(lambda game: entries(game.devices, game.content.works), tr("kinds.device"))]

    def do(self, game: Survival, turn: Turn) -> None:
        device = game.devices[self.device.id]
        camps.require_here(game, self.device.name, device.place)
        items.take(game, items.within_reach(game), "wood", 1)
        device.condition = 100
        clock.spend(game, turn, 60, "work")


COMMANDS = (Repair,)
