"""A command's `act` reads its fields before they are checked, so no world may trust what a model wrote there."""

import json
import os
from random import Random

import pytest
from support.internals import runtime_of

from tallytale import Module, Tag
from tallytale.core.whole_world import every_command

ODD = [
    None,
    True,
    0,
    -1,
    2.5,
    10**30,
    "",
    " ",
    "3",
    "-",
    "#1",
    "25:99",
    "/",
    "player",
    "camp",
    "刀",
    [],
    [[]],
    [1, "x"],
    {},
    {"x": {}},
    {"x": -1},
]
NAMES = ["player", "Knife", "Lu Yu", "Wick", "Stream", "Library", "sleep", "buy", "hand", "drank", 1, 2]
TURNS = int(os.environ.get("GARBLED_TURNS", "12"))


def written(kind, luck):
    fields = [field.alias or name for name, field in kind.model_fields.items()]
    data = {name: luck.choice(luck.choice((ODD, NAMES))) for name in fields if luck.random() < 0.7}
    return luck.choice((data, [data], [data, data], [data], luck.choice(ODD)))


@pytest.mark.parametrize(
    ("world", "setup"),
    [("campus", {}), ("survival", {"company": "companion"}), ("novel", {}), ("freeform", {"trackers": True})],
)
def test_a_garbled_report_is_refused_or_applied_and_never_ends_the_turn(engine, script, world, setup):
    luck, runtime = Random(world), runtime_of(engine)
    runtime.facilities.mode = "separate"
    game, outcomes = engine.new_game(world, lang="en", seed=1, setup=setup), set()
    kinds = [kind for kind in every_command(runtime.worlds.get(world)) if isinstance(kind.wire, Module | Tag)]
    for _ in range(TURNS):
        answers = [
            json.dumps({kind.action: written(kind, luck) for kind in kinds if luck.random() < 0.6}) for _ in "12"
        ]
        script.load({"narrator": ["Fog."], "bookkeeper": answers})
        turn = game.say("I wait.")
        outcomes |= {deed.outcome for deed in turn.receipt.deeds}
        if turn.depth > 3:
            game.back(3)
    assert {"applied", "refused"} <= outcomes
