"""Events from a lorebook's two entries."""

import pytest
from support.helpers import game_data, play, prompt_of

LIBRARY = """\
id|name|type|days|description|condition
# a remark
sale|大甩卖|经济|2|全场半价
mirror｜旧镜子｜怪谈｜−1｜镜子里多一个人
| rich | 有钱人 | 经济 | 1 | 请客吧 | 玩家.金钱 >= 9000 |
"""
LOOK = {"say": "看看", "replies": ["嗯。"]}


def days(count):
    return {"say": "等", "replies": [f"过去了。{game_data(time_delta={'day': count})}"]}


def run(triggers, *steps, library=LIBRARY, enabled=False, **scenario):
    lore = [
        {"title": "[Event] 事件库", "content": library, "enabled": enabled, "constant": True},
        {"title": "[EventTrigger]", "content": triggers, "enabled": enabled, "constant": True},
    ]
    return play("campus", *steps, lang="zh-CN", notes={"lore": lore}, **scenario)


@pytest.mark.parametrize(
    ("trigger", "jump", "day"),
    [
        ("variable|玩家.金錢 > 4999", 0, "2024-04-01"),
        ("variable|player.money != 5000", 0, None),
        ("variable|玩家.位置 = 教室", 0, "2024-04-01"),
        ("variable|player.relationships.hasLover == false", 0, "2024-04-01"),
        ("variable|player.inventory.雨伞.count ≥ 1", 0, None),
        ("variable|time >= 2024-04-09", 9, "2024-04-09"),
        ("random|0,day", 30, None),
        ("random|100%,week", 13, "2024-04-08"),
        ("random|1,month", 70, "2024-06-01"),
        ("composite|[date_in_month,15]&&[variable,player.level <= 1]", 40, "2024-04-15"),
        ("composite|[date_in_month，31] && [date_in_season,summer]", 400, "2024-08-31"),
        ("composite|[date_in_season,冬]&&[random,1,month]", 340, "2025-02-01"),
    ],
)
def test_when_a_trigger_last_fired(trigger, jump, day):
    steps = [days(0), days(jump) | {"expect": {"events.began.sale": day}}]
    assert run(f"{trigger}|sale|1", *steps).repairs == []


def test_an_event_lasts_its_days_and_a_rumour_until_it_is_met():
    triggers = "date|04-02|sale|1\ndate|04-03|mirror"
    sale, mirror = (
        "[突发事件] 大甩卖：全场半价",
        '[传闻] 旧镜子：镜子里多一个人遇到时写 <event_involved id="mirror" />',
    )
    told = [prompt_of(run(triggers, days(count), LOOK)) for count in (0, 1, 2, 3, 99)]
    assert [(sale in each, mirror in each) for each in told] == [(0, 0), (1, 0), (1, 1), (0, 1), (0, 1)]
    met = {"say": "照镜子", "replies": ['啊。<event_involved id="mirror" />'], "refused": 0}
    assert "旧镜子" not in prompt_of(run(triggers, days(5), met, days(366), LOOK))


def test_a_library_rows_condition_holds_its_event_back():
    for money, day in ((5000, None), (9000, "2024-04-01")):
        run("random|1,day|rich|1", LOOK | {"expect": {"events.began.rich": day}}, given={"player.money": money})


def test_weight_chooses_among_those_that_pass_together():
    def winner(seed):
        prompt = prompt_of(run("date|04-01|sale|9\ndate|04-01|mirror|1", LOOK, LOOK, LOOK, seed=seed))
        return "大甩卖" in prompt, "旧镜子" in prompt

    winners = [winner(seed) for seed in range(30)]
    assert 21 <= winners.count((True, False)) == 30 - winners.count((False, True)) < 30


def test_the_entries_never_reach_a_model_even_if_enabled():
    assert "全场半价" not in prompt_of(run("random|0,day|sale|1", LOOK, enabled=True))


@pytest.mark.parametrize(
    "row",
    [
        "weekly|1|sale|1", "random|30,day|sale|1", "random|0.5,year|sale|1", "variable|player.money|sale|1",
        "variable|player.mony < 1|sale|1", "variable|player.money < lots|sale|1", "random|1,day|nothing|1",
        "random|1,day|sale|heavy", "composite|[date_in_month,32]|sale|1", "composite|[date_in_season,wet]|sale|1",
        "sale",
    ],
)  # fmt: skip
def test_a_bad_row_is_reported_by_its_line_and_the_rest_stand(row):
    step = days(0) | {"expect": {"events.began.sale": None, "events.began.mirror": "2024-04-01"}}
    [note] = run(f"\r\n{row}\r\nrandom|1,day|mirror|1", step).repairs
    assert note.startswith("[EventTrigger] 第 2 行：")


def test_bad_library_rows():
    notes = run("", days(0), library="a|甲|x|1|好\na|乙|x|1|重复\nb|丙|x|久|坏\nc|丁\nd|戊|x|1|坏|没有比较").repairs
    assert [note.partition("：")[0] for note in notes] == [f"[Event] 事件库 第 {line} 行" for line in (2, 3, 4, 5)]


@pytest.mark.parametrize(
    "row",
    [
        "m|旧镜子|怪谈|3|多一个人|无",
        "m|旧镜子|校園怪談|无|多一个人|無",
        "m|旧镜子|Ghost Story|1|多一个人|None",
        "m|旧镜子|ghost||多一个人|-",
        "m|旧镜子|怪谈|-1|多一个人|（无条件）",
    ],
)
@pytest.mark.parametrize("trigger", ["variable|无|m|1", "无|无|m", "composite|none&&[date_in_month,1]|m|1"])
def test_a_ghost_story_by_its_type_and_a_condition_that_is_none(row, trigger):
    later = days(20) | {"expect": {"events.active.m.name": "旧镜子", "events.active.m.until": None}}
    assert "[传闻] 旧镜子" in prompt_of(run(trigger, days(0), later, LOOK, library=row))
