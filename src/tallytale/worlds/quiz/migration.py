"""Ledgers and saves of version 1, brought to today's shape."""

from copy import deepcopy

from tallytale import Json
from tallytale.worlds.quiz.data import tr

VERSION = 2
_FIRST_MINECRAFT = {
    "Minecraft.Windows.exe",
    "net.minecraft.client.main.Main",
    "net.fabricmc.loader.impl.launch.knot.KnotClient",
    "cpw.mods.bootstraplauncher.BootstrapLauncher",
}


def upgraded(stored: Json) -> Json:
    """A stored ledger of either version as one of today's. Only version 1 has `guessing.suspect`."""
    if "suspect" not in (old := stored.get("guessing", {})):
        return stored
    state = deepcopy(stored)
    state["guessing"] = {"strikes": old["strikes"], "advanced": old["winnings"]}
    # A parent who took any of the first names out has made the list their own.
    if set(names := state["games"].get("minecraft", {}).get("recognise", [])) >= _FIRST_MINECRAFT:
        names += [
            each for each in tr.data("content/games.yaml")["games"]["minecraft"]["recognise"] if each not in names
        ]
    return state
