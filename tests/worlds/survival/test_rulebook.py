"""The rulebook's own names and forms, beyond the samples in `scenarios/survival_formats.json`."""

import json

import pytest
from support.island import Island, op, survive, told

from tallytale import Refused
from tallytale.lang.fold import fold_script
from tallytale.worlds.survival.systems import checks, companions

WOOD, PU = "/營地/海邊/材料/木材/數量", "/同伴/蒲元"
CAMP = {"/營地/海邊": {"材料": {"木材": {"數量": 20}, "藤条": {"數量": 4}}}, "/環境/當前位置": "海邊", PU: {}}
HUT = {"/項目/树屋": {"材料": {"木材": 10}}}
SAP = {"/研究/植物": {"進行中": {"树汁": {"進度": 10}}}}
BUSH = {"/作物/沙棘": {"成熟日": 1, "週期": 6, "收成後": "RESET", "位置": "海邊"}}
GOATS = {"/畜牧/羊驼": {"數量": 2, "下次產出日": 1, "位置": "海邊"}}
CUT = {"/狀態/受傷/左臂": {"程度": "中度", "癒合": 10, "流血中": True}, "/狀態/流血": 20}
HIS_CUT = {f"{PU}/生理狀態/傷口/左臂": {"程度": "中度", "癒合": 10, "流血中": True}}
HAT = {"/裝備/斗笠": {"部位": "頭部"}}
RICH = {"/系統/求生點數": 5000}
AT_30 = {"/項目/树屋/進度": 30, "/項目/树屋/材料/木材/已投入": 3, WOOD: 17}
PLANNED = {"當前進度": "30%", "總進度": 100, "狀態": "施工中", "所需材料": {"木材": {"所需": 10, "已投入": 3}}}
BY_DELTA = [
    op("delta", WOOD, -3),
    op("delta", "/項目/树屋/所需材料/木材/已投入", 3),
    op("delta", "/項目/树屋/當前進度", 30),
]
BY_VALUE = [
    op("replace", WOOD, 17),
    op("replace", "/項目/树屋/所需材料/木材/已投入", 3),
    op("replace", "/項目/树屋/當前進度", 30),
    op("replace", "/項目/树屋/狀態", "進行中"),
]
ADVANCE = "項目：推進：树屋　進度０％→３０％／消耗：木材×３"

CASES = [
    (HUT, "", BY_DELTA, AT_30),
    (HUT, "", BY_VALUE, AT_30),
    (HUT, ADVANCE, [], AT_30),
    (HUT, ADVANCE, BY_DELTA, AT_30),
    (HUT, ADVANCE, BY_VALUE, AT_30),
    (HUT, "項目-推進：树屋 +30%", [], AT_30),
    (HUT, "項目: 树屋 / 當前進度:30", [], AT_30),
    (HUT, "項目: 推進:树屋 進度0%→30% (消耗木材×3、藤条×2)", [], AT_30 | {"/營地/海邊/材料/藤条/數量": 2}),
    (HUT | {WOOD: 3}, ADVANCE, [op("remove", "/營地/海邊/材料/木材")], {"/項目/树屋/進度": 30, WOOD: None}),
    ({}, "", [op("delta", WOOD, -3), op("insert", "/項目/树屋", PLANNED)], AT_30),
    ({}, f"項目-新建：树屋 / 所需木材×10\n{ADVANCE}", [op("insert", "/項目/树屋", PLANNED), BY_DELTA[0]], AT_30),
    (
        {},
        "項目：新建：树屋／類別：建築／所需材料：木材×10、藤条×2／描述：高处的家／項目產出：哨塔",
        [],
        {"/項目/树屋/材料/藤条/所需": 2, "/項目/树屋/描述": "高处的家", "/項目/树屋/產物": "哨塔", WOOD: 20},
    ),
    (
        HUT,
        "",
        [op("insert", "/項目/树屋/所需材料/藤条/所需", 2), op("replace", "/項目/树屋/項目產出", "哨塔")],
        {"/項目/树屋/材料/藤条/所需": 2, "/項目/树屋/產物": "哨塔"},
    ),
    (HUT, "", [op("remove", "/項目/树屋/所需材料/木材")], {"/項目/树屋/材料": {}}),
    (SAP, "研究進度：树汁 +30%", [], {"/研究/植物/進行中/树汁/進度": 40}),
    (
        SAP,
        "研究進度：树汁＋30％",
        [op("delta", "/研究/草木/進行中/树汁/當前進度", 30)],
        {"/研究/植物/進行中/树汁/進度": 40},
    ),
    (
        {},
        "研究進度：树汁 +30%",
        [op("insert", "/研究/植物/進行中/树汁", {"當前進度": 30, "描述": "甜"})],
        {"/研究/植物/進行中/树汁/進度": 30, "/研究/植物/進行中/树汁/描述": "甜"},
    ),
    (SAP, "研究-完成：树汁", [op("replace", "/研究/植物/進行中/树汁/當前進度", 100)], {"/知識庫/植物/树汁/深度": 1}),
    (
        {"/攜帶物品/神木种子": {"數量": 1}, "/攜帶物品/沙棘种子": {"數量": 4}},
        "",
        [
            op("insert", "/作物/神木", {"成長週期": -1, "收成日期": "無", "作物加成": "100%"}),
            op("insert", "/作物/沙棘", {"成長週期": "10天", "播種數量": 3, "harvestAction": "reset"}),
            op("delta", "/攜帶物品/沙棘种子/數量", -3),
        ],
        {"/作物/沙棘/成熟日": 6, "/作物/沙棘/株數": 3, "/作物/沙棘/收成後": "RESET", "/攜帶物品/沙棘种子/數量": 1},
    ),
    (
        BUSH,
        "",
        [op("delta", "/作物/沙棘/收成日期", 2), op("replace", "/作物/沙棘/生長階段", "开花")],
        {"/作物/沙棘/成熟日": 3},
    ),
    (
        BUSH,
        "",
        [op("remove", "/作物/沙棘"), op("insert", "/營地/海邊/食材/沙棘", {"數量": 5})],
        {"/作物/沙棘/成熟日": 7, "/營地/海邊/食材/沙棘/數量": 5},
    ),
    (BUSH, "", [op("remove", "/作物/沙棘")], {"/作物/沙棘": None}),
    (
        BUSH | GOATS,
        "作物(畜牧)收成：作物:沙棘×5→RESET / 畜牧:羊驼(驼奶)×2→第4天",
        [op("remove", "/作物/沙棘"), op("insert", "/營地/海邊/食材/沙棘", {"數量": 5})],
        {"/作物/沙棘/成熟日": 7, "/營地/海邊/食材/沙棘/數量": 5, "/營地/海邊/食材/驼奶/數量": 2},
    ),
    (GOATS, "", [op("delta", "/畜牧/羊驼/飼養數量", 1)], {"/畜牧/羊驼/數量": 3}),
    (GOATS, "", [op("replace", "/畜牧/羊驼", {"產出物": "驼毛"})], {"/畜牧/羊驼/數量": 2, "/畜牧/羊驼/產物": "驼毛"}),
    ({}, "受傷情形-新建：<user>＋右腿＋重度傷", [], {"/狀態/受傷/右腿/程度": "重度"}),
    (CUT, "受傷情形：更新：<user> / 左臂+恢復進度 10%→40%", [], {"/狀態/受傷/左臂/癒合": 40}),
    (HIS_CUT, "受傷情形：更新：蒲元+左臂+恢復進度+20%", [], {f"{PU}/生理狀態/傷口/左臂/癒合": 30}),
    (
        {},
        "",
        [op("replace", "/狀態/受傷", "左小腿中度割傷，右手擦傷")],
        {"/狀態/受傷/左小腿/程度": "中度", "/狀態/受傷/右手/程度": "轻度"},
    ),
    (
        CUT,
        "",
        [op("replace", "/狀態/受傷", "左臂被劃傷")],
        {"/狀態/受傷/左臂/癒合": 10, "/狀態/受傷/左臂/程度": "中度"},
    ),
    (CUT, "", [op("replace", "/狀態/受傷", "無")], {"/狀態/受傷": {}, "/狀態/流血": 0}),
    (CUT, "", [op("replace", "/狀態/流血", "已止血")], {"/狀態/受傷/左臂/流血中": False, "/狀態/流血": 0}),
    ({}, "", [op("replace", f"{PU}/狀態/受傷", "右肩重傷")], {f"{PU}/生理狀態/傷口/右肩/程度": "重度"}),
    (HIS_CUT, "", [op("replace", f"{PU}/狀態/流血", "無")], {f"{PU}/生理狀態/傷口/左臂/流血中": False}),
    (HIS_CUT, "", [op("replace", f"{PU}/狀態/受傷/左臂/恢復進度", "40%")], {f"{PU}/生理狀態/傷口/左臂/癒合": 40}),
    (HIS_CUT, "", [op("remove", f"{PU}/狀態/受傷")], {f"{PU}/生理狀態/傷口": {}}),
    ({}, "", [op("delta", f"{PU}/技能/好感（對<user>）/當前經驗", 20)], {f"{PU}/技能/友谊/當前經驗": 20}),
    (
        {f"{PU}/技能/友谊": {}},
        "",
        [op("insert", f"{PU}/技能/好感(對<user>)", {"等級": 1, "當前經驗": 30})],
        {f"{PU}/技能": {"友谊": {"等級": 1, "當前經驗": 30, "加值": 0}}},
    ),
    ({}, "同伴人設指導：更新：蒲元／少说多做", [], {f"{PU}/人設指導": "少说多做"}),
    ({f"{PU}/人設指導": "话多"}, "", [op("remove", f"{PU}/同伴人設指導")], {f"{PU}/人設指導": ""}),
    (
        {},
        "群體動態：更新：領導結構：蒲元，主要分歧：去留／群體士氣：低落",
        [],
        {"/群體動態": {"領袖": "蒲元", "分歧": "去留", "士氣": 30, "近期衝突": ""}},
    ),
    (
        {"/群體動態/分歧": "去留"},
        "群體動態：群體士氣=+10",
        [op("delta", "/群體動態/群體士氣", 10), op("replace", "/群體動態/主要分歧", "無")],
        {"/群體動態/士氣": 70, "/群體動態/分歧": ""},
    ),
    (RICH, "商品出售：盲盒→開出:【花木兰】", [op("insert", "/同伴/花木兰", {})], {"/同伴/花木兰/關係": "同伴"}),
    (RICH, "商品出售：盲盒→開出:[净水器]", [], {"/同伴/净水器": None, "/營地/海邊/材料/净水器/數量": 1}),
    (RICH, "商品出售：夥伴-技術型", [op("remove", "/商店/夥伴-技術型")], {"/商店/技術型": None}),
    (
        {"/商店/管家型": {"名稱": "老周", "價格": 300}},
        "",
        [op("replace", "/商店/夥伴-管家型", {"名稱": "阿福", "需求點數": 1})],
        {"/商店/管家型/名稱": "阿福", "/商店/管家型/價格": 300},
    ),
    (
        HAT | {"/攜帶物品/头盔": {"數量": 2}},
        "",
        [
            op("replace", "/裝備/頭部", {"名稱": "头盔", "加值": "耐力+3"}),
            op("delta", "/攜帶物品/头盔/數量", -1),
            op("insert", "/攜帶物品/斗笠", {"數量": 1}),
        ],
        {"/裝備/头盔/加值": {"耐力": 3}, "/裝備/斗笠": None, "/攜帶物品/头盔/數量": 1, "/攜帶物品/斗笠/數量": 1},
    ),
    (HAT, "", [op("delta", "/裝備/頭部/狀態", -10)], {"/裝備/斗笠/狀態": 90}),
    (HAT, "", [op("replace", "/裝備/頭部", "無")], {"/裝備/斗笠": None, "/攜帶物品/斗笠/數量": 1}),
    (HAT, "", [op("remove", "/裝備/頭部"), op("remove", "/裝備/腳部")], {"/攜帶物品/斗笠/數量": 1}),
    ({}, "", [op("insert", f"{PU}/裝備/右手", {"名稱": "铁钳", "加值": 40})], {f"{PU}/裝備/铁钳/加值": 5}),
]


@pytest.mark.parametrize("script", [str, fold_script])
@pytest.mark.parametrize(("given", "signals", "operations", "expect"), CASES)
def test_a_form_of_the_rulebook_applies_once(script, given, signals, operations, expect):
    written = json.loads(script(json.dumps(operations, ensure_ascii=False)))
    survive(told(script(signals), *written, expect=expect), given=CAMP | given)


def notes(island):
    return " ".join(note.en for note in island.turn.notes)


@pytest.mark.parametrize(("die", "claimed", "stands"), [(1, "成功", False), (100, "失敗", True)])
def test_the_dice_decide_a_final_check(die, claimed, stands):
    island = Island()
    island.do("patch", op="insert", path="/項目/Tower", value={"當前進度": 100, "描述": "Tall."})
    island.rolling(island.game.content.skills.shown("building"), [die])
    game = island.do("project", value=f"最終檢查:Tower 結果:{claimed}")
    assert ("Tower" in game.devices, "Tower" in game.projects) == (stands, not stands)
    assert "dice decide" in notes(island)


def test_an_unknown_key_is_noted_at_any_depth_and_the_rest_applies():
    island = Island()
    value = {"工期": 3, "項目產出": "Lookout", "所需材料": {"Wood": {"所需": 4, "單位": "根"}}}
    project = island.do("patch", op="insert", path="/項目/Tower", value=value).projects["Tower"]
    assert (project.product, project.materials["Wood"].needed) == ("Lookout", 4)
    assert "工期" in notes(island)
    assert "所需材料/Wood/單位" in notes(island)
    island.do("project", value="新建:Bridge / 工期:3天 / 所需Wood×2")
    assert "工期" in notes(island)
    assert island.game.projects["Bridge"].materials["Wood"].needed == 2


@pytest.mark.parametrize(
    ("quality", "bonus", "added", "is_held"),
    [
        ("N", {"狩獵": 3}, 3, False),
        ("N", "+4 hunting", 4, False),
        ("N", "狩猎+99", 5, True),
        ("UR", {"力量": 99}, 15, True),
    ],
)
def test_a_bonus_on_gear_adds_to_its_checks_within_the_bound(quality, bonus, added, is_held):
    island = Island()

    def totals():
        return [
            checks.bonus(island.game, island.game, *each) for each in (("strength", "hunting"), ("will", "cooking"))
        ]

    before = totals()
    island.do("patch", op="insert", path="/裝備/Charm", value={"品質": quality, "加值": bonus})
    assert totals() == [before[0] + added, before[1]]
    assert ("at most" in notes(island)) == is_held


def test_a_bonus_is_written_by_its_parts_and_a_bare_number_helps_what_the_thing_is_for():
    island = Island()
    island.do("patch", op="insert", path="/裝備/Saw", value={})
    before = checks.bonus(island.game, island.game, "agility", "building")
    for name, path, value, added in [
        ("replace", "", 2, 2),
        ("delta", "/建造", 2, 4),
        ("delta", "", 9, 5),
        ("remove", "", None, 0),
    ]:
        game = island.do("patch", **op(name, f"/裝備/Saw/加值{path}", value))
        assert checks.bonus(game, game, "agility", "building") == before + added
    with pytest.raises(Refused, match="sharp"):
        island.do("patch", op="replace", path="/裝備/Saw/加值", value="sharp")


@pytest.mark.parametrize(
    ("text", "is_person"),
    [
        ("[吕布]", True),
        ("[Sherlock Holmes]", True),
        ("[瑞士军刀]", False),
        ("[Repair Kit]", False),
        ("[火星]×2", False),
    ],
)
def test_a_name_in_brackets_is_a_person_unless_it_is_a_things(text, is_person):
    assert companions.is_named_in_brackets(Island().game, text) == is_person
