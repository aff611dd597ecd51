"""The pages that are made from declarations. `UPDATE_BASELINES=1` rewrites them."""

import json
import os
from importlib import import_module
from pathlib import Path

import jsonschema
import pytest
import yaml
from support.authoring import tutorial_files
from support.helpers import tallytale

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize("world", ["campus", "survival"])
def test_the_reference_is_what_the_declarations_say(world):
    page = DOCS / f"{world}-commands.md"
    text = (
        f"# {world.title()} commands\n\n"
        f"Made from the commands' declarations by `tallytale world reference {world}`. `?` marks an optional field.\n\n"
    ) + tallytale("world", "reference", world).stdout
    if os.environ.get("UPDATE_BASELINES"):
        page.write_text(text, encoding="utf-8")
    assert text == page.read_text(encoding="utf-8")
    commands = import_module(f"tallytale.worlds.{world}").WORLD.commands
    assert [kind.action for kind in commands if kind.action not in text] == []


def test_the_published_schema_is_what_the_format_says():
    text = tallytale("world", "schema").stdout
    if os.environ.get("UPDATE_BASELINES"):
        (DOCS / "world.schema.json").write_text(text, encoding="utf-8")
    assert text == (DOCS / "world.schema.json").read_text(encoding="utf-8")
    checker = jsonschema.Draft202012Validator(json.loads(text))
    world = yaml.safe_load(tutorial_files()["stall/world.yaml"])
    assert [checker.is_valid(each) for each in (world, world | {"hourley": []}, world | {"title": []})] == [
        True,
        False,
        False,
    ]
