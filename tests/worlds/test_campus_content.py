"""Saves with different tables, side by side in one process."""

import json
import subprocess
import sys
from dataclasses import replace
from functools import cache

import pytest
import yaml
from pydantic import ValidationError
from support.helpers import game_data
from support.internals import runtime_of
from support.schools import as_texts, content_of

from tallytale import Engine, Refused, ScriptedModel
from tallytale.content import bundled_content
from tallytale.content.files import read_setting
from tallytale.content.loading import bundled_setting
from tallytale.core.draft import load_state
from tallytale.models.base import Profile
from tallytale.worlds.campus import WORLD

ONLY_AT_TIANHUA = ["Lu Yu", "Club Fair", "Music Club"]
ONLY_BY_THE_SEA = ["Boathouse", "Oona Reed", "Regatta", "Kelp Crisps"]


def both(name):
    return {"en": name, "zh": name}


def row(rows, key):
    return next(each for each in rows if each["id"] == key)


@cache
def seaside():
    """Tianhua with a place, an item and a festival more, another pupil in place of one, a club less, and other sums."""
    files = {name: yaml.safe_load(text) for name, text in bundled_setting(WORLD).texts.items()}
    boathouse = {"id": "boathouse", "name": both("Boathouse"), "about": both("Oars."), "at": [5, 5], "kinds": []}
    files["places"].append(boathouse | {"paths": {"classroom": 7}})
    row(files["places"], "classroom")["paths"]["cafeteria"] = 1
    bread = row(files["items"], "melon_bread")
    bread["price"] = 4
    files["items"].append(bread | {"id": "kelp", "name": both("Kelp Crisps"), "aliases": []})
    row(files["cast"], "lu_yu").update(id="oona", name=both("Oona Reed"), aliases=[], posts=[])
    files["clubs"].remove(row(files["clubs"], "music"))
    for each in (*files["clubs"], group := files["start"]["group"]):
        each["members"] = [key for key in each["members"] if key != "lu_yu"]
    group["messages"] = [each for each in group["messages"] if each["sender"] != "lu_yu"]
    regatta = {"id": "regatta", "name": both("Regatta"), "description": both("Boats race."), "place": "boathouse"}
    row(files["events"], "club_fair").update(regatta)
    files["lore"] = [{"title": "Cats", "keys": ["cat"], "content": both("Only gulls live here.")}]
    files["currency"] = {"name": "crowns", "symbol": "kr", "symbol_after": True, "meal": 9}
    files["tuning"] = {"study_level_exp": 33}
    files["abilities"]["skills"] = [{"id": "rowing", "name": "Rowing"}]
    return read_setting(WORLD, as_texts(files))


@pytest.fixture
def model():
    return ScriptedModel()


@pytest.fixture
def requests():
    return []


@pytest.fixture
def saves(home, model, requests):
    """Tianhua and the school by the sea."""
    with Engine(home, model=model) as engine:
        runtime_of(engine).facilities.on_request = requests.append
        yield [engine.new_game("campus", seed=1, setup={"setting": each}) for each in ("", seaside().texts)]


def press(saves, action, **fields):
    for game in saves:
        game.do({"action": action, **fields})
    return [game.state() for game in saves]


def tell(game, model, reply, **others):
    model.load({"narrator": [reply], **others})
    return game.say("I look for the cat.")


def names_in(text):
    return [name for name in (*ONLY_AT_TIANHUA, *ONLY_BY_THE_SEA) if name in text]


def test_each_save_is_ruled_by_its_own_tables(saves, model):
    tianhua, sea = saves
    assert [state["player"]["exp"] for state in press(saves, "study", subject="math")] == [10, 33]
    far, near = (state["time"] for state in press(saves, "go", place="cafeteria"))
    assert far > near == "2024-04-01T09:01"
    assert [state["player"]["money"] for state in press(saves, "buy", item="melon_bread")] == [4850, 4996]
    for game, other, move in [
        (sea, tianhua, {"action": "buy", "item": "kelp"}),
        (tianhua, sea, {"action": "befriend", "name": "Lu Yu"}),
        (sea, tianhua, {"action": "go", "place": "Boathouse"}),
        (tianhua, sea, {"action": "apply", "club": "Music Club"}),
    ]:
        game.do(move)
        with pytest.raises(Refused):
            other.do(move)
    for game in saves:
        tell(game, model, f"Days pass.{game_data(time_delta={'day': 2}, exp={'skills': {'rowing': 100}})}")
    festivals = [game.state()["events"]["active"].keys() & {"club_fair", "regatta"} for game in saves]
    assert festivals == [{"club_fair"}, {"regatta"}]
    assert [list(game.state().get("inventions", {})) for game in saves] == [["skills"], []]


def test_a_state_is_valid_only_with_its_own_map(saves):
    saves[1].do({"action": "go", "place": "boathouse"})
    state = saves[1].state()
    assert load_state(WORLD, state, content_of(seaside())).player.location == "boathouse"
    with pytest.raises(ValidationError, match="not on the map"):
        load_state(WORLD, state, bundled_content(WORLD))


def test_each_save_shows_its_own_panels(saves):
    for place in ("cafeteria", "classroom"):
        press(saves, "go", place=place)
        shown = ["".join(panel.model_dump_json() for panel in game.panels()) for game in saves]
        assert list(map(names_in, shown)) == [ONLY_AT_TIANHUA, ONLY_BY_THE_SEA]
        assert ['"4 kr"' in each for each in shown] == [False, place == "cafeteria"]


def test_each_save_has_its_own_prompt_and_schema(saves, model, requests):
    for game in saves:
        tell(game, model, f"Days pass.{game_data(time_delta={'day': 2}, location='cafeteria')}")
    for game, friend in zip(saves, ("Lu Yu", "Oona Reed"), strict=True):
        tell(game, model, f'So.{game_data()}<add_friend name="{friend}" />')
    prompts, schemas = [], []
    for game in saves:
        tell(game, model, "Nothing stirs.", bookkeeper=["{}"])
        narrator, bookkeeper = requests[-2:]
        prompts.append(str(narrator.messages))
        schemas.append(json.dumps(bookkeeper.schema))
    assert list(map(names_in, prompts)) == [ONLY_AT_TIANHUA, ONLY_BY_THE_SEA]
    assert [("ginger cat" in each, "Only gulls" in each) for each in prompts] == [(True, False), (False, True)]
    assert list(map(names_in, schemas)) == [["Lu Yu"], ["Oona Reed"]]


def test_each_save_offers_a_tiny_bookkeeper_its_own_things_and_money(saves, model, requests):
    model.profile = Profile("tiny-360M", 4096, 256, compact=True)

    def offered(game, story):
        tell(game, model, story, bookkeeper=["{}"])
        return requests[-1].schema["properties"]

    story = "You walk to the Boathouse. You buy Kelp Crisps. Lu Yu and Oona Reed wave."
    forms = [json.dumps(offered(game, story)) for game in saves]
    assert list(map(names_in, forms)) == [["Lu Yu"], ["Boathouse", "Oona Reed", "Kelp Crisps"]]
    for story, sums in [("You give him fifty yen.", [[0, 50], None]), ("You give him five crowns.", [None, [0, 5]])]:
        assert [offered(game, story).get("money_paid", {}).get("enum") for game in saves] == sums


def test_a_variant_works_out_its_own_routes():
    usual = bundled_content(WORLD)
    assert "boathouse" not in usual.walks_from("classroom")
    assert replace(usual, places=content_of(seaside()).places).walks_from("classroom")["boathouse"] == 7


def test_importing_the_world_opens_no_table():
    watch = "import sys; sys.addaudithook(lambda event, given: event == 'open' and print(given[0]))"
    command = [sys.executable, "-c", f"{watch}; import tallytale.worlds.campus"]
    opened = subprocess.run(command, capture_output=True, check=True).stdout.replace(b"\\", b"/")
    assert (b"campus/cover.svg" in opened, b"campus/settings/" in opened) == (True, False)
