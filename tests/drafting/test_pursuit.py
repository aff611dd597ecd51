"""`world check` reaches an ending that takes care, as most drafted games have."""

from contextlib import closing

from tallytale.play.authoring import world_check
from tallytale.play.host.registry import Registry
from tallytale.yaml_worlds import explorer
from tallytale.yaml_worlds.source import WorldFiles

VIGIL = """
id: vigil
title: Vigil
clock: "18:00"
variables:
  oil: {type: resource, start: 2}
  flame: {start: 6, min: 0, max: 6}
commands:
  fill: {do: [oil -= 1, flame += 6], minutes: 120}
  haul: {do: [oil += 1], minutes: 120}
  doze: {minutes: 360}
  drink: {do: [oil = 0], minutes: 240}
hourly: [{do: [flame -= 1]}]
endings:
  dark: {if: flame <= 0}
  relieved: {if: day >= 4}
"""


def test_a_vigil_that_random_moves_lose_is_won(monkeypatch):
    monkeypatch.setattr(explorer, "_FEWEST_MOVES", 40)
    with closing(Registry()) as worlds:
        world = worlds.compile(WorldFiles({"world.yaml": VIGIL.encode()}))
        assert world_check.check(world, None, 1000).endings == {"dark", "relieved"}
