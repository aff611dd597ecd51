"""The bookkeeper's patches and commands, through the real turn loop."""

import json

import pytest
from support.island import Island, op, survive, told

from tallytale.worlds.survival.state.things import Herd
from tallytale.worlds.survival.systems import livestock
from tallytale.worlds.survival.systems.camps import terrain
from tallytale.worlds.survival.systems.companions import is_partner

FRIENDS = {"/同伴/林夏": {"關係": "同伴"}, "/同伴/老周": {"關係": "同伴"}}
CAMP = {"/營地/海邊": {"材料": {"木材": {"數量": 20}}}}
IN_CAMP = CAMP | {"/環境/當前位置": "海邊"}
QUEST = {"/任務/支線": {"任務要求": {"基礎要求1": {"目標": 5}}, "進階目標": {"進階目標1": {"目標": 1}}}}


@pytest.mark.parametrize(
    "path", ["/精神/睡眠", "/屬性/睡眠", "/属性/睡眠", "/生理/睡眠", "/睡眠", "精神.睡眠", "/mind/sleep", "/body/sleep"]
)
def test_a_stat_is_found_in_any_script_and_under_any_heading(path):
    survive(told("", op("delta", path, -10), expect={"/精神/睡眠": 70}))


@pytest.mark.parametrize(
    ("given", "operations", "expect"),
    [
        (FRIENDS, [op("delta", "/同伴/林夏/狀態/壓力", 5)], {"/同伴/林夏/精神/壓力": 25, "/精神/壓力": 20}),
        (CAMP, [op("delta", "/營地/材料/木材/數量", -3)], {"/營地/海邊/材料/木材/數量": 17}),
        (CAMP, [op("insert", "/营地/食物/螺", {"数量": 2})], {"/營地/海邊/食物/螺/數量": 2}),
        ({}, [op("delta", "/系统/生存点数", 5)], {"/system/points": 5}),
        ({}, [op("delta", "/生理/水分", 500)], {"/生理/水分": 100}),
        ({}, [op("remove", "/裝備/外套")], {"/裝備/外套": None, "/攜帶物品/外套/數量": 1}),
        ({}, [op("remove", "/裝備/外套"), op("insert", "/攜帶物品/外套", {"數量": 1})], {"/攜帶物品/外套/數量": 1}),
        (QUEST, [op("delta", "/任務/支線/任務要求/基礎要求1/進度", 2)], {"/任務/支線/任務要求/基礎要求1/進度": 2}),
        (QUEST, [op("replace", "/任务/支线/进阶目标/进阶目标1/进度", True)], {"/任務/支線/進階目標/進階目標1/進度": 1}),
        ({}, [op("insert", "/天賦特性/夜視", {"來源": "在洞裡住了三天"})], {"/天賦特性/夜視/來源": "在洞裡住了三天"}),
        (FRIENDS, [op("insert", "/同伴/林夏/重要經歷/-", "獲救")] * 2, {"/同伴/林夏/重要經歷": ["獲救"]}),
        ({}, [op("insert", "/遺留物/水壺", {"數量": 1, "位置": "北灘"})], {"/遺留物/水壺/位置": "北灘"}),
        (
            {},
            [op("insert", "/捷徑或大型裝置/滑索", {"位置": "北灘", "功能": "過河"})],
            {"/捷徑或大型裝置/滑索/狀態": 100},
        ),
    ],
)
def test_what_may_be_written(given, operations, expect):
    survive(told("", *operations, expect=expect), given=given)


@pytest.mark.parametrize(
    ("given", "operations", "unchanged"),
    [
        (FRIENDS, [op("delta", "/同伴/林夏/生理/當前生命值", -5)], {"/生理/當前生命值": 100}),
        (FRIENDS, [op("insert", "/同伴/林夏/精神/無聊", 5)], {"/同伴/林夏/精神/無聊": None}),
        ({}, [op("replace", "/系統/前次天數", 7)], {"/系統/前次天數": 1}),
        ({}, [op("delta", "/系統/經過天數", 1)], {"/系統/經過天數": 1}),
        ({}, [op("replace", "/狀態/生效效果", ["無敵"])], {"/狀態/生效效果": []}),
        (QUEST, [op("replace", "/任務/支線/狀態", "完成")], {"/系統/求生點數": 0}),
        (QUEST, [op("remove", "/任務/支線")], {"/任務/支線/任務要求/基礎要求1/目標": 5}),
        (QUEST, [op("replace", "/任務/支線/任務要求/基礎要求1/目標", 1)], {"/任務/支線/任務要求/基礎要求1/目標": 5}),
        ({}, [op("insert", "/攜帶物品", {"金子": {"數量": 9}})], {"/攜帶物品/金子": None}),
        ({}, [op("replace", "/生理/水分", 10), op("replace", "/生理/水分", 90)], {"/生理/水分": 80}),
        (CAMP, [op("delta", "/營地/海邊/材料/木材/數量", -2)] * 2, {"/營地/海邊/材料/木材/數量": 18}),
        (CAMP, [op("delta", "/營地/海邊/材料/木材/數量", -21)], {"/營地/海邊/材料/木材/數量": 20}),
        (CAMP | {"/營地/山上": {}}, [op("delta", "/營地/材料/木材/數量", -1)], {"/營地/海邊/材料/木材/數量": 20}),
        (
            {},
            [{"op": "move", "from": "/攜帶物品/繃帶", "path": "/同伴/無名/攜帶物品/繃帶"}],
            {"/攜帶物品/繃帶/數量": 1},
        ),
        (FRIENDS, [op("insert", "/同伴/林夏/技能/友誼(老周)", {"等級": 1})], {"/同伴/林夏/技能/友誼(老周)": None}),
        ({}, [op("delta", "/屬性/力量/等級", 5)], {"/屬性/力量/等級": 20}),
        ({}, [op("insert", "/天賦特性/夜視", {})], {"/天賦特性/夜視": None}),
        ({}, [op("insert", "/同伴/小童", {"年齡": 12})], {"/同伴/小童": None}),
        ({}, [op("insert", "/作物/番茄", {"週期": 4})], {"/作物/番茄": None}),
    ],
)
def test_what_is_refused(given, operations, unchanged):
    survive(told("", *operations, refused=1, expect=unchanged), given=given)


def test_a_new_item_needs_a_source_and_goes_to_its_finder_or_the_stores():
    find = {"item": "貝殼", "count": 2, "source": "撿到"}
    survive(told(gain=[{"item": "貝殼"}], refused=1, expect={"/攜帶物品/貝殼": None}))
    survive(told(gain=[find | {"who": "林夏"}], expect={"/同伴/林夏/攜帶物品/貝殼/數量": 2}), given=FRIENDS)
    survive(told(gain=[find], expect={"/營地/海邊/材料/貝殼/數量": 2, "/攜帶物品/貝殼": None}), given=IN_CAMP)


def test_a_transfer_needs_both_ends():
    half = {"item": "木材", "count": 3, "from": "camp"}
    survive(told(transfer=[half], refused=1, expect={"/營地/海邊/材料/木材/數量": 20}), given=IN_CAMP)
    moved = {"/營地/海邊/材料/木材/數量": 17, "/同伴/林夏/攜帶物品/木材/數量": 3}
    survive(told(transfer=[half | {"to": "林夏"}], expect=moved), given=IN_CAMP | FRIENDS)


@pytest.mark.parametrize(
    "step",
    [
        told("關係更新: 小滿 → 戀人", refused=1),
        told("關係更新: 林夏 → 小滿的妻子", refused=1),
        told("", op("replace", "/同伴/小滿/關係", "wife"), refused=1),
        told("", op("remove", "/同伴/小滿"), refused=1),
        told("", op("remove", "/子嗣/小滿"), refused=1),
        {"do": {"action": "pair", "name": "小滿"}, "refused": 1},
        {"do": {"action": "have_child", "name": "小滿"}, "refused": 1},
    ],
)
def test_no_command_makes_kin_a_partner(step):
    grown = {
        "/子嗣/小滿": {"出生日": -400, "已成年": True},
        "/同伴/小滿": {"關係": "孩子", "技能": {"友誼": {"等級": 9}}},
    }
    expect = {"/同伴/小滿/關係": "孩子", "/同伴/林夏/關係": "同伴", "/子嗣/小滿/已成年": True}
    survive(step | {"expect": expect}, given=FRIENDS | grown)


def test_what_the_story_makes_stands_where_the_party_is():
    made = (
        op("insert", "/營地/溪邊營地", {}),
        op("insert", "/捷徑或大型裝置/篝火", {}),
        op("insert", "/畜牧/野雞", {"週期": 2}),
    )
    expect = {"/營地概況/溪邊營地/位置": "溪谷", "/捷徑或大型裝置/篝火/位置": "溪谷", "/畜牧/野雞/下次產出日": 3}
    survive(told("", *made, expect=expect), given={"/環境/當前位置": "溪谷"})


@pytest.mark.parametrize("well", ["無", "none", ""])
def test_an_illness_can_be_said_to_be_over(well):
    survive(told("", op("replace", "/狀態/疾病", well), expect={"/狀態/疾病": ""}), given={"/狀態/疾病": "感冒"})


def test_an_illness_from_the_story_passes_or_is_said_to():
    for cure in (
        lambda island: island.do("hurt", part="cold", state="healed"),
        lambda island: [island.wait(1) for _ in range(30)],
    ):
        island = Island()
        island.game.status.illness = "a cold"
        cure(island)
        assert island.game.status.illness == ""


@pytest.mark.parametrize(
    ("name", "place"),
    [
        ("Pine Forest clearing", "forest"),
        ("砾石滩东侧", "beach"),
        ("溪谷邊", "stream"),
        ("the bank of the stream", "stream"),
        ("松林深处", "forest"),
        ("Eagle Peak", "eagle peak"),
    ],
)
def test_a_spot_at_a_place_is_that_place(name, place):
    assert terrain(Island().game, name).id == place


@pytest.mark.parametrize(
    ("books", "expect"),
    [
        (
            {"crafted": [{"item": "草绳", "uses": {"fibre": 2}}], "lose": [{"item": "植物纤维", "count": 2}]},
            {"/攜帶物品/草绳/數量": 1, "/攜帶物品/植物纤维/數量": 2},
        ),
        (
            {
                "crafted": [{"item": "rope"}],
                "gain": [{"item": "绳索", "source": "搓的"}],
                "lose": [{"item": "fibre", "count": 3}],
            },
            {"/攜帶物品/绳索/數量": 1, "/攜帶物品/植物纤维/數量": 1},
        ),
    ],
)
def test_what_one_command_brings_about_is_not_counted_again(books, expect):
    step = {
        "say": "嗯。",
        "replies": {"narrator": "好了。", "bookkeeper": json.dumps(books)},
        "refused": 0,
        "expect": expect,
    }
    survive(step, given={"/攜帶物品/植物纤维": {"數量": 4}})


@pytest.mark.parametrize(
    ("said", "partner"),
    [
        ("恋人", True),
        ("丈夫", True),
        ("loving partner", True),
        ("渔夫", False),
        ("前妻", False),
        ("hunting partner", False),
    ],
)
def test_who_is_a_partner(said, partner):
    game = Island(company="companion").game
    game.companions["Marit"].relationship = said
    assert is_partner(game, "Marit") == partner


def test_a_neglected_herd_is_slow_and_still_yields():
    island = Island()
    island.game.livestock["Goat"] = Herd(care=0, next_yield=4)
    for day in range(2, 9):
        island.game.system.day = day
        livestock.midnight(island.game, island.turn)
    assert 4 < island.game.livestock["Goat"].next_yield <= 8


def test_a_refused_craft_keeps_only_what_could_be_its_materials():
    given = {f"/攜帶物品/{name}": {"數量": 1} for name in ("木材", "绷带")}
    books = {"crafted": [{"item": "rope", "count": 50, "who": "Nobody Known"}]}
    books["lose"] = [{"item": "木材"}, {"item": "绷带"}]
    survive(told(**books, refused=2, expect={"/攜帶物品/木材/數量": 1, "/攜帶物品/绷带": None}), given=given)
