"""Goals, prizes, encounters and skills follow the story."""

import pytest
from support.island import survive, told

GOAL = "/任務/支線/任務要求/基礎要求1/進度"
WAITING = {"/同伴/Ines": {"劇情演出": ["事件-thanks9-1-待觸發:She speaks of home."], "待贈": {"thanks9": "soap"}}}


def play(*steps, given=None, **setup):
    return survive(*steps, given=given, lang="en", **setup)


def side(text, deed, thing="", target=9, **more):
    goal = {"描述": text, "行為": deed, "對象": thing, "目標": target}
    goals = {"任務要求": {"基礎要求1": goal}, "進階目標": {"進階目標1": {"描述": "More", "目標": 2}}}
    return {"/任務/支線": {"名稱": "Larder", "區域": "Stream", **goals, **more}}


def got(item, count=1, source="found"):
    return {"item": item, "count": count, "who": "Sam", "source": source}


def prompt(result):
    """What the narrator was told in the last turn."""
    return result.requests[0]["messages"][-1]["content"]


@pytest.mark.parametrize(
    ("text", "item", "count"),
    [
        ("Gather honey", "Honey", 3),
        ("Gather honey", "Wild Honey", 3),
        ("Gather honey", "Honey Spoon", 0),
        ("Gather honey at the Old Orchard", "Honey", 0),
        ("Gather honey on Shingle Beach", "Honey", 3),
    ],
)
def test_a_goal_counts_anywhere_unless_its_text_names_a_place(text, item, count):
    play(told(gain=[got(item, 3)], expect={GOAL: count}), given=side(text, "gather", "honey"))


def test_a_cutting_is_a_planting_of_its_crop():
    planted = [{"what": "planted", "thing": "Yam Cutting", "count": 3}]
    play(told(gain=[got("Yam Cutting", 3)], did=planted, expect={GOAL: 3}), given=side("Plant yams", "plant", "tuber"))


@pytest.mark.parametrize(("quest", "goal"), [("Side", "Goal 1"), ("Larder", "Goal 1 Gather honey 0/9"), ("Side", 1)])
def test_a_goal_that_is_reported_and_counted_advances_once(quest, goal):
    step = told(gain=[got("Honey", 2)], progress=[{"quest": quest, "goal": goal, "amount": 3}], expect={GOAL: 3})
    play(step, given=side("Gather honey", "gather", "honey"))


def test_a_patch_reaches_a_goal_by_its_label():
    step = told("", {"op": "delta", "path": "/支线/进阶目标1", "value": 1})
    survive(step | {"expect": {"/任務/支線/進階目標/進階目標1/進度": 1}}, given=side("談談", "talk"))


@pytest.mark.parametrize(("text", "count"), [("Talk to the lamplighter", 0), ("Talk to Ines", 1)])
def test_a_talk_meets_only_a_goal_that_is_about_it(text, count):
    step = told(companion=[{"name": "Ines", "talked": "closer"}], expect={GOAL: count})
    play(step, given={"/同伴/Ines": {}} | side(text, "talk"))


def test_a_prize_adds_no_prose_and_is_not_got_again_when_the_narrator_mentions_it():
    steps = [
        told(gain=[got("Honey")], expect={"/bag/Boots/count": 1}),
        told(gain=[got("Boots", source="quest prize")], expect={"/bag/Boots/count": 1}),
        told(),
    ]
    given = side("Gather honey", "gather", "honey", 1, 獎勵={"物品": {"boots": 1}})
    assert ["[Prize]" in prompt(play(*steps[:count], given=given)) for count in (2, 3)] == [True, False]


def test_friendship_waits_out_a_quarrel():
    done, quarrel = [{"quest": "Side", "goal": "Goal 1"}], [{"name": "Ines", "talked": "quarrel"}]
    play(
        told(progress=done, companion=quarrel, expect={"/任務/支線/獎勵/已發放": False}),
        told(expect={"/同伴/Ines/技能/Friendship/當前經驗": 60 - 20}),
        given={"/同伴/Ines": {}} | side("Tell her", "", target=1, 同伴="Ines", 獎勵={"友誼": 60}),
    )


@pytest.mark.parametrize("signal", ["", "scene: Ines close thanks9"])
@pytest.mark.parametrize(
    "books",
    [{}, {"gain": [got("Soap", source="gift")]}, {"transfer": [{"item": "Soap", "from": "Ines", "to": "Sam"}]}],
)
def test_a_played_scene_ends_and_gives_its_gift_once(signal, books):
    step = told(signal, played=["Ines"], expect={"/同伴/Ines/劇情演出": [], "/bag/Soap/count": 1}, **books)
    step["replies"]["narrator"] = step["replies"]["narrator"].replace("Wind.", "Ines speaks.")
    result = play(step, given=WAITING)
    assert "giving the player: Soap" in prompt(result)
    assert ("She speaks of home" in result.requests[1]["messages"][-1]["content"]) == (not signal)


@pytest.mark.parametrize(("source", "points"), [("porch roof", 50), ("bought", 22)])
def test_only_a_purchase_is_paid_for(source, points):
    given = {"/商店/材料/名稱": "Roofing Slate", "/商店/材料/價格": 28, "/系統/求生點數": 50, "/任務": {}}
    play(told(gain=[got("Roofing Slate", source=source)], expect={"/系統/求生點數": points}), given=given)


def test_an_encounter_is_the_narrators_to_tell():
    steps = [
        told(did=[{"what": "explored"}], expect={"/bag/Chocolate": None}),
        told("encounter: lost_property", gain=[got("Chocolate")], expect={"/系統/已遭遇": ["lost_property"]}),
        told(expect={"/bag/Chocolate/count": 1}),
    ]
    results = [play(*steps[:count], setting="varnholm") for count in (2, 3)]
    assert ["eleven umbrellas" in prompt(each) for each in results] == [True, False]


def test_lessons_and_work_earn_experience():
    work = [{"do": "work", "until": "180"}]
    play(
        told("new: skill Felting / wool", steps=work, practised=["Felting"], expect={"/技能/Felting/當前經驗": 30}),
        told(steps=work, practised="felting", expect={"/技能/Felting/當前經驗": 60}),
    )
