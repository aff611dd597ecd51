"""What the player reads: receipts and panels."""

import pytest
from support.island import Island, op, survive, told

from tallytale import Engine, ScriptedModel
from tallytale.worlds.survival import WORLD
from tallytale.worlds.survival.inventions.places import Places
from tallytale.worlds.survival.state.things import Offer, Stray


def panel(game, title):
    return next(each for each in WORLD.panels(game) if each.title.en == title)


def buttons(holder):
    return {action.label.en: action.data for action in holder.actions}


@pytest.mark.parametrize(
    ("moves", "line"),
    [
        ([{"action": "toilet"}], "Toilet need −10"),
        ([{"action": "rest"}], "Fatigue −8"),
        ([{"action": "talk", "name": "Marit"}], "Marit Friendship +20"),
        ([{"action": "unequip", "item": "jacket"}], "Jacket −1 (gear)"),
        ([{"action": "treat", "item": "bandage"}], "Medicine level 1"),
        ([{"action": "begin", "work": "bed"}], "Begun: Bed"),
        ([{"action": "begin", "work": "bed"}, {"action": "abandon", "project": "bed"}], "Project over: Bed"),
        ([{"action": "rest", "hours": 15}, {"action": "rest"}], "Hungry, Sleepy"),
    ],
)
def test_a_receipt_says_what_the_button_was_for(home, moves, line):
    with Engine(home, model=ScriptedModel()) as engine:
        game = engine.new_game("survival", seed=1, setup={"company": "companion"})
        turns = [game.do(move) for move in moves]
    assert line in [text.en for text in turns[-1].receipt.summary]


@pytest.mark.parametrize(("time", "hours"), [("21:40", 9), ("03:00", 3), ("06:10", None), ("14:00", None)])
def test_at_night_there_is_a_button_to_sleep_till_dawn(time, hours):
    here = buttons(panel(Island().set(system={"time": time}).game, "You are here"))
    assert here.get("Sleep till dawn", {}).get("hours") == hours


def test_the_way_back_to_a_camp_that_a_full_map_has_no_room_for_has_a_button(monkeypatch):
    monkeypatch.setattr(Places, "cap", 0)
    island = Island()
    island.do("place", value="Gull Rock")
    island.do("make_camp")
    (way,) = buttons(panel(island.do("travel", place="beach"), "Off the map")).values()
    assert island.do(**way).environment.place == "Gull Rock"


def test_a_whole_stack_can_be_taken_from_the_stores():
    island = Island().give(wood=7)
    island.do("make_camp")
    row = next(each for each in panel(island.do("store"), "Shingle Beach Camp").rows if each.label.en == "Wood")
    assert island.do(**buttons(row)["Take all"]).bag["Wood"].count == 7


def test_the_shop_says_what_a_renamed_thing_is_and_does():
    game = Island().game
    game.shop["工具"] = Offer(name="Old Faithful", price=80, item="saw")
    assert panel(game, "On sale until midnight").rows[1].detail.en == "Saw\u00a0×1 · Fine (R) · Building +12"


def test_a_companions_wound_offers_no_treatment_for_the_player():
    wounds = panel(Island(company="companion").do("injury", value="new: Marit, leg, light"), "Wounds")
    assert (list(buttons(wounds.rows[0])), wounds.actions) == (["Bandage"], [])


@pytest.mark.parametrize(
    "path", ["/status/comfort low", "/status/Lowest comfortable temperature", "/状态/最低舒适温度"]
)
def test_a_label_and_its_short_name_both_work_in_a_path(path):
    survive(told("", op("delta", path, 2), expect={"/狀態/最低舒適溫度": 12}))


def test_wild_animals_have_a_panel_once_one_is_known():
    game = Island().game
    assert "Wild animals" not in [each.title.en for each in WORLD.panels(game)]
    game.strays["Rascal"] = Stray(kind="Otter", place="Stream", description="One torn ear")
    (row,) = panel(game, "Wild animals").rows
    assert (row.label.en, row.value.en, row.detail.en) == ("Rascal", "Otter", "Stream · One torn ear")
