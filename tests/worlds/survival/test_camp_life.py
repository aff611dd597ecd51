"""Whose materials are used, what is worn, and what the hours do at a camp."""

import json

import pytest
from support.island import Island, survive, told

from tallytale import Engine, ScriptedModel
from tallytale.worlds.survival.scratch import SurvivalScratch
from tallytale.worlds.survival.systems import camps
from tallytale.worlds.survival.systems.crafting import Crafted

CAMP = {"/environment/place": "Stream", "/camps/Home": {}, "/營地概況/Home": {"位置": "Stream"}, "/companions/Ines": {}}
FIRE = {"/devices/Campfire": {"位置": "Stream"}}


def play(*steps, given=None):
    return survive(*steps, given=CAMP | (given or {}), lang="en")


@pytest.mark.parametrize(("who", "path"), [("camp", "/camps/Home/Materials"), ("Ines", "/companions/Ines/bag")])
def test_what_was_just_gathered_is_used_first(who, path):
    gain = [{"item": "Wood", "count": 5, "source": "the bank", "who": who}]
    fed = [{"thing": "Campfire", "condition": 100, "uses": {"Wood": 2}}]
    expect = {"/bag/Wood/count": 1, f"{path}/Wood/count": 3}
    play(told(gain=gain, changed=fed, expect=expect), given=FIRE | {"/bag/Wood": {}})


def test_a_camps_fire_is_fed_from_its_stores():
    fed = [{"thing": "Campfire", "condition": 100, "uses": {"Wood": 2}}]
    given = FIRE | {"/bag/Wood": {}, "/camps/Home": {"Materials": {"Wood": {"數量": 5}}}}
    play(told(changed=fed, expect={"/bag/Wood/count": 1, "/camps/Home/Materials/Wood/count": 3}), given=given)


def test_a_quest_counts_each_thing_of_a_batch():
    island, deeds = Island().give(fish=3, wood=1), []
    island.do("built", name="Campfire", uses={})

    def smoke(game, turn):
        Crafted(item="Smoked Fish", count=3).apply(game, turn)
        deeds.extend(SurvivalScratch.of(turn).deeds)

    island.play(smoke)
    assert deeds == [("craft", "Smoked Fish", 3)]


@pytest.mark.parametrize("garment", ["蓝工装", "Blue Overalls", "Green Cardigan", "碎花裙"])
def test_a_newcomer_wears_their_clothes(garment):
    tom = Island().do("joined", name="Tom", has={garment: 1, "Lighter": 1}).companions["Tom"]
    assert (list(tom.gear), list(tom.bag)) == ([garment], ["Lighter"])


@pytest.mark.parametrize(
    ("name", "work"),
    [
        ("鱼篓", "fish_trap"),
        ("Willow Fish Trap", "fish_trap"),
        ("Rain Collector", "rain_catcher"),
        ("雨水收集器", "rain_catcher"),
        ("茅房", "latrine"),
    ],
)
def test_a_work_is_known_by_its_common_names(name, work):
    game = Island().do("built", name=name, uses={})
    assert camps.kind_of(game, name).id == work
    assert game.devices[name].function


@pytest.mark.parametrize(("name", "warmth"), [("Grey Blanket", 5), ("Canvas Poncho", 3), ("Oilskin", 3), ("毛毯", 5)])
def test_an_invented_garment_warms(name, warmth):
    island = Island().give(**{name: 1})
    before = island.wait(0).status.warmth
    assert island.do("did", what="wore", thing=name).status.warmth == before + warmth


def test_a_grubby_companion_gets_cleaner_by_water():
    step = told("time: 06:00→07:00", expect={"/companions/Ines/status/cleanliness": 24})
    play(step, given={"/companions/Ines/status/cleanliness": 20})


def test_a_find_needs_no_points():
    assert play(told("find: a cooking pot")).repairs == []
    assert play(told("find: a cooking pot +5")).repairs == ["The find named no points."]


@pytest.mark.parametrize("walks", [True, False])
def test_a_failed_check_is_blamed_only_for_a_move_that_was_not_made(walks):
    asks = 'You go.<ActionResult>place: Wreck</ActionResult><check attribute="agility" difficulty="90" />'
    books = {"steps": [{"do": "travel", "until": "08:00", "at": "Wreck"}]} if walks else {}
    step = {"say": "Go.", "replies": {"narrator": [asks, "You slip."], "bookkeeper": json.dumps(books)}}
    step["expect"] = {"/environment/place": "Wreck" if walks else "Stream"}
    result = play(step, given={"/attributes/agility": {"bonus": -30, "level": 0}})
    assert any("check that failed" in each for each in result.repairs) != walks


def test_closing_rain_does_not_wet_the_hours_before_it():
    steps = [{"do": "idle", "until": "12:00"}, {"do": "idle", "until": "12:30"}]
    expect = {"/status/wetness": 0, "/environment/weather": "Drizzle"}
    step = told("time: 06:00→12:30\nenvironment: weather=Drizzle", steps=steps, expect=expect)
    play(step, given={"/environment/weather": "Overcast"})


def test_a_joiners_things_show_once_on_the_receipt(home):
    books = {"joined": [{"name": "Tom", "has": {"Lighter": 1}}]}
    met = {"met": [{"name": "Tom", "has": {"Lighter": 1}}]}
    model = ScriptedModel({"narrator": ["Wind."], "bookkeeper": [json.dumps(met | books)]})
    with Engine(home, model=model) as engine:
        receipt = engine.new_game("survival", seed=1).say("Join me.").receipt
    assert sum("Lighter" in line.en for line in receipt.summary if line.en != "New item: Lighter") == 1
