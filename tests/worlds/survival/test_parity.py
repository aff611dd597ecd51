"""A button and the same act told in the story give the same state."""

from random import Random

import pytest
from support.island import told

from tallytale.core.whole_world import unreachable_buttons
from tallytale.play.authoring.rehearsal import rehearse
from tallytale.play.authoring.scenario import Scenario
from tallytale.worlds.survival import WORLD

AT_HOME = {
    "/環境/當前位置": "Stream",
    "/系統/已開局": True,
    "/系統/求生點數": 200,
    "/營地/Home": {"Materials": {"Stone": {"數量": 4}}},
    "/營地概況/Home": {"位置": "Stream", "污染": 9},
    "/捷徑或大型裝置/Campfire": {"位置": "Stream", "狀態": 50, "舒適度": 10},
    "/遺留物/Shell": {"數量": 2, "位置": "Stream"},
    "/作物/Maize": {"位置": "Stream", "成熟日": 6},
    "/畜牧/Goat": {"位置": "Stream", "下次產出日": 4},
    "/寵物/Bosun": {"飽腹感": 30},
    "/同伴/Ines": {},
    "/商店/工具": {"名稱": "Otter Saw", "價格": 50, "物品": "saw"},
} | {f"/攜帶物品/{name}": {"數量": 3} for name in ("Wood", "Plant Fibre", "Fish", "Boots", "Bean Seed")}
AWAY = AT_HOME | {"/環境/當前位置": "Meadow"}


def state_after(step, given):
    scenario = {"world": "survival", "lang": "en", "seed": 1, "given": given, "steps": [step | {"expect": {"": 0}}]}
    (result,) = rehearse(Scenario.model_validate(scenario))
    assert (result.refused, result.repairs) == ([], [])
    return result.values[""]


def moved(item, count, source, to):
    return {"transfer": [{"item": item, "count": count, "from": source, "to": to}]}


def did(what, thing=""):
    return {"did": [{"what": what, "thing": thing}]}


# The button, the minutes that it takes and what they go on, and the story's signal or books.
ACTS = [
    ({"action": "equip", "item": "boots"}, 0, "idle", did("wore", "Boots")),
    ({"action": "unequip", "item": "jacket"}, 0, "idle", did("took_off", "Jacket")),
    ({"action": "store", "item": "wood"}, 0, "idle", moved("Wood", 3, "Sam", "camp")),
    ({"action": "fetch", "item": "stone", "count": 2}, 0, "idle", moved("Stone", 2, "camp", "Sam")),
    ({"action": "drop", "item": "wood"}, 0, "idle", moved("Wood", 3, "Sam", "ground")),
    ({"action": "pick_up", "item": "Shell"}, 0, "idle", moved("Shell", 2, "ground", "Sam")),
    ({"action": "make_camp"}, 60, "work", did("camped")),
    ({"action": "clean_camp"}, 60, "work", did("cleaned")),
    ({"action": "toilet"}, 0, "idle", did("toilet")),
    ({"action": "drink"}, 0, "idle", {"did": [{"what": "drank", "who": ["player"]}]}),
    ({"action": "wash"}, 20, "idle", {"did": [{"what": "washed"}, {"what": "washed", "who": "Ines"}]}),
    ({"action": "eat", "item": "biscuit"}, 10, "idle", {"ate": [{"item": "biscuit"}]}),
    ({"action": "rest", "hours": 2}, 120, "rest", {}),
    ({"action": "sleep", "hours": 6}, 360, "sleep", {}),
    ({"action": "travel", "place": "forest"}, 60, "travel", "place: Pine Forest"),
    ({"action": "craft", "item": "rope"}, 30, "work", {"crafted": [{"item": "Rope"}]}),
    ({"action": "craft", "item": "grilled_fish"}, 15, "work", {"crafted": [{"item": "Grilled Fish"}]}),
    ({"action": "treat", "item": "bandage"}, 15, "idle", {"treated": [{"how": "bandage", "item": "Bandage"}]}),
    ({"action": "begin", "work": "bed"}, 0, "idle", "project: new:Bed"),
    ({"action": "repair", "device": "campfire"}, 60, "work", {"built": [{"name": "Campfire", "uses": {"Wood": 1}}]}),
    ({"action": "plant", "crop": "beans"}, 60, "work", did("planted", "Bean Seed")),
    ({"action": "tend", "crop": "Maize"}, 30, "work", did("tended", "Maize")),
    ({"action": "keep", "herd": "Goat"}, 30, "work", did("tended", "Goat")),
    ({"action": "feed_pet", "name": "Bosun"}, 0, "idle", {"ate": [{"item": "Fish", "who": "Bosun"}]}),
    ({"action": "talk", "name": "Ines"}, 30, "rest", {"companion": [{"name": "Ines", "talked": "closer"}]}),
    ({"action": "buy", "slot": "Otter Saw"}, 0, "idle", "bought: Otter Saw, 50"),
]


@pytest.mark.parametrize("number", range(len(ACTS)), ids=[each[0]["action"] for each in ACTS])
def test_a_button_and_the_story_give_the_same_state(number):
    button, minutes, activity, story = ACTS[number]
    luck = Random(number)
    start = luck.randrange(6 * 60, 16 * 60)
    began, ended = (f"{minute // 60:02}:{minute % 60:02}" for minute in (start, start + minutes))
    given = (AWAY if button["action"] == "make_camp" else AT_HOME) | {"/系統/當前時間": began}
    given |= {path: luck.randrange(45, 100) for path in ("/生理/水分", "/生理/飽腹感", "/狀態/疲勞", "/精神/壓力")}
    if button["action"] == "treat":
        # Within one hour, since wounds heal more slowly in those that the story tells.
        began, ended = "09:05", "09:20"
        given |= {"/系統/當前時間": began, "/狀態/受傷/arm": {}}
    signal, books = (story, {}) if isinstance(story, str) else ("", story)
    telling = told(f"time: {began}→{ended}\n{signal}", steps=[{"do": activity}], **books)
    before, pressed, said = (state_after(step, given) for step in ({}, {"do": button}, telling))
    assert before != pressed == said


def test_only_a_setting_an_edit_and_the_choice_of_a_child_are_buttons_alone():
    assert {kind.action: bool(kind.button_only) for kind in unreachable_buttons(WORLD)} == {
        "have_child": True,
        "losses": True,
        "edit_invention": True,
        "forget_invention": True,
    }
