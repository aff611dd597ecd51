"""ActionResult, through the real turn loop."""

import re

import pytest
from support.helpers import prompt_of
from support.island import op, survive, told

FRIEND = {"/同伴/林夏": {"關係": "同伴"}}
CAMP = {"/營地/海邊": {"材料": {"木材": {"數量": 20}}}, "/環境/當前位置": "海邊"}
HUT = CAMP | {"/項目/木屋": {"進度": 10, "材料": {"木材": {"所需": 15, "已投入": 2}}, "產物": "木屋"}}
RIPE = {"/作物/番茄": {"成熟日": 1, "週期": 4}}
HENS = {"/畜牧/雞": {"數量": 2, "產物": "雞蛋", "下次產出日": 1}}
CUT = {"/狀態/受傷/左臂": {"程度": "中度", "癒合": 10}}
STONES = {"/商店/材料": {"名稱": "花崗岩", "價格": 30}, "/系統/求生點數": 100}
BOX = {"/商店/盲盒": {"名稱": "木箱", "價格": 60}, "/系統/求生點數": 100}


@pytest.mark.parametrize(
    "line",
    [
        "時間推進: 06:00→08:30",
        "时间推进：06:00->08:30",
        "- 時間推進：6:00 → 8:30（赶路）",
        "* **時間推進**: 06:00->08:30 # two and a half hours",
        "• time: 6:00 -> 8:30 (walking)",
        "1. Time passed: 06:00-08:30",
    ],
)
def test_a_signal_is_read_however_it_is_dressed(line):
    survive(told(line, expect={"/系統/當前時間": "08:30", "/system/day": 1}))


@pytest.mark.parametrize(
    ("given", "spellings", "expect"),
    [
        ({}, ["時間推進: 06:00→05:00"], {"/系統/經過天數": 2, "/系統/前次天數": 1, "/系統/當前時間": "05:00"}),
        ({}, ["時間推進: 無", "时间推进: 无", "time: none"], {"/系統/當前時間": "06:00"}),
        ({}, ["地點變化: 北灘", "地点变化：沙滩→北灘", "place: 北灘 (at last)"], {"/環境/當前位置": "北灘"}),
        ({}, ["季節變化: 夏季", "季节变化: 夏季", "season: 夏季"], {"/環境/季節": "夏季"}),
        ({}, ["存糧變化: 4天", "存粮变化: 2→4", "food: 4 days"], {"/系統/當前存糧天數": 4}),
        (
            {},
            [
                "環境變化: 天氣=多雲 / 亮度=昏暗 / 體感溫度=-3°C / 舒適度=40",
                "环境变化：天气=多雲／亮度=昏暗／体感温度=−3／舒适度=40",
                "environment: weather=多雲 / light=昏暗 / felt temperature=-3 / comfort=40",
            ],
            {"/環境/天氣": "多雲", "/環境/亮度": "昏暗", "/環境/體感溫度": -3, "/環境/舒適度": 40},
        ),
        (
            FRIEND,
            ["關係更新: 林夏 → 摯友", "关系变化：林夏->摯友", "relationship: 林夏 -> 摯友"],
            {"/同伴/林夏/關係": "摯友"},
        ),
        (CAMP, ["項目: 新建:瞭望臺", "项目：新建：瞭望臺", "project: new: 瞭望臺"], {"/項目/瞭望臺/進度": 0}),
        (
            HUT,
            ["項目: 推進:木屋 進度10%→40%", "项目: 推进:木屋 进度10%->40%", "project: advance: 木屋 10% -> 40%"],
            {"/項目/木屋/進度": 40, "/項目/木屋/材料/木材/已投入": 7, "/營地/海邊/材料/木材/數量": 15},
        ),
        (
            {},
            ["研究: 新建:天文/星象", "研究进度: 新建:天文/星象", "research: new: 天文/星象"],
            {"/研究/天文/進行中/星象/進度": 0},
        ),
        (
            {"/研究/天文": {"進行中": {"星象": {"進度": 80}}}},
            ["研究: 完成:星象", "research: finish: 星象", "研究進度: 推進:星象 80%→100%"],
            {"/研究/天文/進行中/星象": None, "/知識庫/天文/星象/加值": 3, "/攜帶物品/星象": None},
        ),
        (
            STONES,
            ["商品出售: 花崗岩 30點", "商品出售：花岗岩（30求生点数）", "bought: 花崗岩 for 30"],
            {"/系統/求生點數": 70, "/商店/材料": None, "/攜帶物品/花崗岩/數量": 1},
        ),
        (
            BOX,
            ["商品出售: 木箱 60→開出:口琴", "bought: 木箱 60 -> opened: 口琴"],
            {"/系統/求生點數": 40, "/攜帶物品/口琴/數量": 1},
        ),
        (BOX, ["商品出售: 木箱 60→开出:同伴:阿青"], {"/同伴/阿青/屬性/力量/等級": 20, "/商店/盲盒": None}),
        (
            {},
            ["彩蛋/探索: 漂流瓶 +15求生點數", "彩蛋：生存点数+15", "find: a bottle, 15 survival points"],
            {"/系統/生存點數": 15},
        ),
        ({}, ["彩蛋/探索: 流星 奇蹟點數+1", "find: 1 miracle point"], {"/系統/奇蹟點數": 1, "/系統/求生點數": 0}),
        (
            RIPE,
            ["作物(畜牧)收成: 作物:番茄×5→REMOVE", "harvested: crop: 番茄 x5 -> REMOVE"],
            {"/作物/番茄": None, "/攜帶物品/番茄/數量": 5},
        ),
        (RIPE, ["作物（畜牧）收成：作物：番茄×5→RESET"], {"/作物/番茄/成熟日": 5, "/攜帶物品/番茄/數量": 5}),
        (
            RIPE,
            ["作物(畜牧)收成: 作物:番茄×5(待收成)", "harvested: crop: 番茄 x5 (pending)"],
            {"/作物/番茄/成熟日": 1, "/攜帶物品/番茄": None},
        ),
        (
            HENS,
            ["作物(畜牧)收成: 畜牧:雞(雞蛋)×3→第4天", "harvested: livestock: 雞(egg) x3 -> day 4"],
            {"/畜牧/雞/下次產出日": 4, "/攜帶物品/雞蛋/數量": 3},
        ),
        (
            {},
            ["受傷情形: 新建:玩家 左臂 中度", "受伤情形：新建 我/左臂/中度", "injury: new: player, 左臂, moderate"],
            {"/狀態/受傷/左臂/程度": "中度"},
        ),
        (
            FRIEND,
            ["受傷情形: 新建:林夏 右腿 重度"],
            {"/同伴/林夏/生理狀態/傷口/右腿/程度": "重度", "/狀態/受傷/右腿": None},
        ),
        (CUT, ["受傷情形: 更新:左臂 10%→35%", "injury: update: 左臂 10% -> 35%"], {"/狀態/受傷/左臂/癒合": 35}),
        (FRIEND, ["人設指導: 林夏: 嘴硬心软", "portrayal: 林夏 - 嘴硬心软"], {"/同伴/林夏/人設指導": "嘴硬心软"}),
        (
            FRIEND,
            ["群體動態: 領袖=林夏 / 士氣=45", "dynamics: leader=林夏 / morale=-15"],
            {"/群體動態/領袖": "林夏", "/群體動態/士氣": 45},
        ),
        (
            FRIEND,
            ["劇情演出: 林夏 新增 夜談:說起故鄉", "scene: 林夏 add 夜談: 說起故鄉"],
            {"/同伴/林夏/劇情演出": ["事件-夜談-1-待觸發:說起故鄉"]},
        ),
        ({}, ["新增任務: 緊急:狼群逼近", "quest: urgent: 狼群逼近"], {"/任務/緊急/描述": "狼群逼近"}),
        (STONES, ["商店刷新: 是", "流產結果: 流產"], {"/商店/材料/名稱": "花崗岩", "/生理/當前生命值": 100}),
        (
            {},
            [
                "開局: 屬性=力量30 / 技能=木工8 / 天賦特性=夜視 / 裝備=口琴 / 同伴=阿青(漁夫) / 寵物=小黑(貓)",
                "start: attributes=strength 30 / skills=木工 8 / talents=夜視 / gear=口琴 / "
                "companions=阿青 / pets=小黑(貓)",
            ],
            {
                "/屬性/力量/等級": 30,
                "/技能/木工/等級": 8,
                "/天賦特性/夜視/加值": 0,
                "/裝備/口琴/數量": 1,
                "/同伴/阿青/生理/水分": 80,
                "/寵物/小黑/種類": "貓",
            },
        ),
    ],
)
def test_each_signal_in_either_script_and_in_english(given, spellings, expect):
    for line in spellings:
        survive(told(line, expect=expect), given=given)


@pytest.mark.parametrize(
    ("given", "line", "unchanged"),
    [
        ({}, "時間推進: 很久", {"/系統/當前時間": "06:00"}),
        ({}, "時間推進: 06:00→25:70", {"/系統/當前時間": "06:00"}),
        ({}, "季節變化: 旱季", {}),
        ({}, "關係更新: 路人 → 朋友", {"/同伴/路人": None}),
        (HUT, "項目: 最終檢查:木屋", {"/項目/木屋/進度": 10}),
        (HUT, "項目: 完工:木屋", {"/捷徑或大型裝置/木屋": None}),
        (STONES | {"/系統/求生點數": 29}, "商品出售: 花崗岩 30", {"/系統/求生點數": 29, "/商店/材料/價格": 30}),
        ({"/作物/番茄": {"成熟日": 3}}, "作物收成: 作物:番茄×5→REMOVE", {"/攜帶物品/番茄": None}),
        ({"/系統/已開局": True}, "開局: 屬性=力量40", {"/屬性/力量/等級": 20}),
    ],
)
def test_a_signal_that_breaks_a_rule_changes_nothing(given, line, unchanged):
    survive(told(line, refused=1, expect=unchanged), given=given)


def test_an_unknown_signal_is_only_a_note():
    result = survive(told("心情: 好\n時間推進: 06:00→07:00", expect={"/系統/當前時間": "07:00"}))
    assert any("心情" in note for note in result.repairs)


@pytest.mark.parametrize(
    ("start", "end", "season", "shortest"),
    [
        ("晴朗", "多雲", "春", 1),
        ("晴朗", "陰天", "春", 181),
        ("晴朗", "雷雨", "夏", 721),
        ("霧", "小雨", "秋", 181),
        ("小雨", "大雪", "冬", 361),
    ],
)
def test_weather_moves_one_link_for_each_three_hours_begun(start, end, season, shortest):
    given = {"/環境/天氣": start, "/環境/季節": season, "/環境/天氣持續時間": 5}

    def after(minutes):
        return f"環境變化: 天氣={end}\n時間推進: 06:00→{6 + minutes // 60}:{minutes % 60:02}"

    survive(told(after(shortest), expect={"/環境/天氣": end, "/環境/天氣持續時間": 0}), given=given)
    if shortest > 1:
        survive(told(after(shortest - 1), refused=1, expect={"/環境/天氣": start}), given=given)


def test_it_snows_only_in_winter():
    survive(told("環境變化: 天氣=小雪", refused=1), given={"/環境/天氣": "陰天"})


@pytest.mark.parametrize(
    ("given", "line", "again", "expect"),
    [
        ({}, "彩蛋: +15求生點數", [op("delta", "/系統/求生點數", 15)], {"/系統/求生點數": 15}),
        (
            STONES,
            "商品出售: 花崗岩 30",
            [
                op("delta", "/系統/求生點數", -30),
                op("remove", "/商店/材料"),
                op("insert", "/攜帶物品/花崗岩", {"數量": 1}),
            ],
            {"/系統/求生點數": 70, "/攜帶物品/花崗岩/數量": 1},
        ),
        (
            HUT,
            "項目: 推進:木屋 進度10%→40%",
            [
                op("delta", "/項目/木屋/進度", 30),
                op("delta", "/營地/海邊/材料/木材/數量", -5),
                op("delta", "/項目/木屋/材料/木材/已投入", 5),
            ],
            {"/項目/木屋/進度": 40, "/營地/海邊/材料/木材/數量": 15},
        ),
        (
            RIPE,
            "作物收成: 作物:番茄×5→REMOVE",
            [op("remove", "/作物/番茄"), op("insert", "/攜帶物品/番茄", {"數量": 5})],
            {"/攜帶物品/番茄/數量": 5},
        ),
    ],
)
def test_what_a_signal_did_is_noted_and_not_done_again(given, line, again, expect):
    result = survive(told(line, *again, expect=expect), given=given, lang="en")
    assert any("counted once" in note for note in result.repairs)


def test_a_plain_description_beats_a_signal():
    survive(told("地點變化: 北灘", op("replace", "/環境/當前位置", "南灘"), expect={"/環境/當前位置": "南灘"}))


def test_only_the_signal_says_how_long_it_took_and_without_one_the_bookkeeper_does():
    survive(
        told(
            "時間推進: 06:00→07:00",
            op("replace", "/系統/當前時間", "12:00"),
            refused=1,
            expect={"/系統/當前時間": "07:00"},
        )
    )
    replies = {"narrator": "You walk to the stream.", "bookkeeper": '{"elapsed": 70, "went": "stream"}'}
    expect = {"/system/time": "07:10", "/environment/place": "stream"}
    survive({"say": "Walk.", "replies": replies, "expect": expect}, lang="en")


def test_the_narrator_stops_for_a_check_and_goes_on_in_the_same_turn():
    asks = 'You reach up.<check who="player" attribute="agility" skill="foraging" difficulty="70" />You made it!'
    goes_on = "Bark crumbles.<ActionResult>time: 06:00→06:30</ActionResult>"
    step = {"say": "Climb.", "replies": {"narrator": [asks, goes_on], "bookkeeper": "{}"}, "refused": 0}
    result = survive(step | {"expect": {"/system/time": "06:30", "/attributes/agility/exp": 50}}, lang="en")
    assert result.prose.split() == ["You", "reach", "up.", "Bark", "crumbles."]
    assert [request["role"] for request in result.requests] == ["narrator", "narrator", "bookkeeper"]
    roll = re.search(r"Sam, Foraging: (\d+)\S+ against 70", prompt_of(result, 1))
    assert "You reach up." in prompt_of(result, 2)
    assert ["You made it!" in note for note in result.repairs] == [True]
    reworded = {"narrator": [asks.replace("foraging", "Climbing"), goes_on], "bookkeeper": "{}"}
    assert f"Sam, Climbing: {roll[1]}+" in prompt_of(survive(step, {"reroll": True, "replies": reworded}, lang="en"), 1)


def test_a_bare_advance_of_one_of_the_settings_works_takes_no_materials():
    expect = {"/projects/Shelter/progress": 30, "/bag/Wood/count": 9}
    survive(told("project: advance:Shelter 0%→30%", expect=expect), given={"/bag/Wood": {"count": 9}}, lang="en")
