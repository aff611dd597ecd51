"""Quests, their scenes, the shop, and the author who words them."""

import json
from functools import cache

import pytest
from support.island import ISLE, Island, survive, told

from tallytale import Refused
from tallytale.worlds.survival.state.quests import Goal, Quest, Reward
from tallytale.worlds.survival.state.things import Crop
from tallytale.worlds.survival.systems import companions, quest_offers, scenes, shop


@cache
def many(kind):
    island = Island(company="companion")
    return [quest_offers.offer(island.game, island.turn, kind) for _ in range(1000)]


def span(values):
    values = list(values)
    return min(values), max(values)


def with_quest(kind, **fields):
    island = Island(company="companion")
    goals = {"requirements": {"基礎要求1": Goal(target=3)}, "advanced": {"進階目標1": Goal()}}
    island.game.quests = {"主線": Quest(requirements={"基礎要求1": Goal()}), kind: Quest(**goals | fields)}
    return island


@pytest.mark.parametrize(
    ("kind", "base", "advanced", "days", "gifts"),
    [
        ("主線", (50, 100), (100, 200), (7, 30), 0.25),
        ("支線", (30, 50), (20, 30), (3, 7), 0.25),
        ("日常", (10, 20), (0, 0), (0, 0), 0),
        ("緊急", (20, 30), (30, 60), (1, 2), 0.4),
        ("抉擇", (0, 0), (0, 0), (3, 5), 0),
    ],
)
def test_each_kind_keeps_to_its_ranges(kind, base, advanced, days, gifts):
    made = many(kind)
    assert span(each.reward.points for each in made) == base
    assert span(each.advanced_reward.points for each in made) == advanced
    assert span(each.last_day - 1 for each in made) == days
    assert sum(bool(each.region) for each in made) / 1000 == pytest.approx(0.4, abs=0.05)
    assert sum(bool(each.advanced_reward.gift) for each in made) / 1000 == pytest.approx(gifts, abs=0.05)
    shapes = {(len(each.requirements), len(each.advanced)) for each in made}
    assert shapes <= ({(1, 0)} if kind == "日常" else {(a, b) for a in (1, 2, 3) for b in (1, 2)})
    assert not any(set(each.reward.items) & {each.advanced_reward.gift, *each.advanced_reward.items} for each in made)
    assert all(bool(each.reward.items or each.reward.exp) == (kind in ("主線", "支線", "緊急")) for each in made)


def test_a_dilemma_pays_in_friendship_and_one_to_three_other_things():
    rewards = [each.advanced_reward for each in many("抉擇")]
    assert span(each.reward.friendship for each in many("抉擇")) == (50, 100)
    counts = (
        len(each.items) + len(each.exp) + sum(map(bool, (each.friendship, each.morale, each.talent)))
        for each in rewards
    )
    assert span(counts) == (1, 3)
    assert span(each.friendship for each in rewards if each.friendship) == pytest.approx((60, 150), abs=1)
    attributes = vars(Island().game.attributes)
    for is_attribute, wanted in ((True, (50, 100)), (False, (80, 200))):
        given = (exp for each in rewards for name, exp in each.exp.items() if (name in attributes) == is_attribute)
        assert span(given) == pytest.approx(wanted, abs=1)


def test_rewards_are_paid_once_as_soon_as_earned_and_a_finished_quest_is_replaced():
    island = with_quest("支線", reward=Reward(points=40), advanced_reward=Reward(points=25))
    paid = [island.do("progress", quest="side", goal="基礎要求1", amount=2).system.points for _ in range(3)]
    game = island.do("progress", quest="side", goal="進階目標1")
    assert (paid, game.system.points, game.quests["支線"].number > 0) == ([0, 40, 40], 65, True)


def test_a_quest_does_not_expire_in_the_turn_that_made_it():
    island = Island()
    island.game.quests.pop("日常")
    assert island.wait(43, "sleep").quests["日常"].last_day == 3
    assert not any("expired" in line.en for line in island.turn.headlines)


@pytest.mark.parametrize("deed", ["", "talk", "build", "gather"])
def test_a_goal_advances_anywhere(deed):
    island = with_quest("支線", region="stream", requirements={"基礎要求1": Goal(target=3, deed=deed)})
    assert island.do("progress", quest="side", goal="基礎要求1").quests["支線"].requirements["基礎要求1"].progress == 1


@pytest.mark.parametrize(("kind", "health", "morale"), [("緊急", 1, 60), ("抉擇", 9, 45), ("支線", 9, 60)])
def test_a_penalty_comes_once_and_is_never_fatal(kind, health, morale):
    island = with_quest(kind, last_day=1).set(system={"time": "23:30"}, body={"health": 9, "fullness": 25})
    seen = [(island.wait(1).body.health, island.game.dynamics.morale) for _ in range(2)]
    assert seen == [(health, morale)] * 2


def test_a_daily_lasts_until_midnight_and_prefers_a_harvest_that_is_due():
    island = Island()
    first = island.game.quests["日常"].number
    island.game.crops["Yam"] = Crop(ripe_on=2)
    assert island.wait(17).quests["日常"].number == first
    assert [goal.deed for goal in island.wait(1).quests["日常"].requirements.values()] == ["harvest"]


def test_only_one_of_each_kind_and_a_dilemma_needs_a_companion():
    island = Island()
    first = island.do("quest", value="urgent: a storm").quests["緊急"]
    assert island.do("quest", value="urgent: wolves").quests["緊急"] == first
    assert "抉擇" not in island.do("quest", value="dilemma: a lie").quests


def test_a_reward_scene_waits_to_be_earned_and_gives_its_item_when_played():
    island = Island(company="companion")
    while not (quest := quest_offers.offer(island.game, island.turn, "緊急")).advanced_reward.gift:
        pass
    quest.region, gift = "", quest.advanced_reward.gift
    held = island.has(gift)

    def statuses():
        return [scenes.parse(line).status for line in island.game.companions["Marit"].scenes]

    assert statuses() == ["未發放"]
    for key in [*quest.advanced, *quest.requirements]:
        island.do("progress", quest="urgent", goal=key, amount=50)
    assert (statuses(), island.has(gift)) == (["待觸發"], held)
    island.do("talk", name="Marit")
    assert (statuses(), island.has(gift)) == ([], held + 1)


def test_scenes_are_fed_to_the_narrator_and_continued_or_closed_by_theme():
    queue = "/同伴/林夏/劇情演出"
    given = {"/同伴/林夏": {"劇情演出": ["事件-夜談-1-待觸發:說起故鄉", "事件-贈禮-1-未發放:遞來貝殼"]}}
    result = survive(
        told("劇情演出: 林夏 更新 夜談:說起妹妹", expect={f"{queue}/0": "事件-夜談-2-待觸發:說起妹妹"}),
        told("劇情演出: 林夏 結束 贈禮", refused=1),
        told("劇情演出: 林夏 結束 夜談", expect={queue: ["事件-贈禮-1-未發放:遞來貝殼"]}),
        given=given,
    )
    prompt = result.requests[0]["messages"][-1]["content"]
    assert ("說起妹妹" in prompt, "遞來貝殼" in prompt) == (True, False)


@pytest.mark.parametrize("lang", ["en", "zh-CN"])
def test_a_year_of_the_shop(lang):
    island, seen = Island(lang=lang), {}
    for island.game.system.day in range(2, 366):
        shop.refresh(island.game, island.turn)
        assert list(island.game.shop) == [
            "材料",
            "工具",
            "奇物",
            "藥物",
            "盲盒",
            "技術型",
            "求生型",
            "管家型",
            "陪伴型",
        ]
        for slot, offer in island.game.shop.items():
            low, high = shop.prices(island.game, slot)
            assert low <= offer.price <= high
            seen.setdefault("people" if slot.endswith("型") else slot, []).append(offer.name)
    assert [slot for slot, names in seen.items() if len(set(names)) < len(names)] == ["盲盒"]
    assert not any(shop.BRACKETS.search(name) for names in seen.values() for name in names)


def test_genres_rotate_from_the_day():
    order = [genre.name.en.lower() for genre in ISLE.shop.genres]
    assert order == ["history", "comics", "film", "web novels", "myth", "anime"]
    game = Island().set(system={"day": 9, "time": "23:00"}).wait(1)
    assert [game.shop[slot].genre.lower() for slot in shop.COMPANION_SLOTS] == ["myth", "anime", "history", "comics"]


def test_buying_takes_the_points_and_empties_the_slot_until_midnight():
    island = Island().set(system={"points": 500})
    offer = island.game.shop["工具"]
    held = island.has(offer.item)
    game = island.do("buy", slot=offer.name)
    assert (game.system.points, island.has(offer.item) - held, "工具" in game.shop) == (500 - offer.price, 1, False)
    assert ["工具" in island.pampered(hours).shop for hours in (17, 1)] == [False, True]
    with pytest.raises(Refused, match="Miracle"):
        island.do("buy", slot="奇物")


def test_a_mystery_box_opens_into_an_item_or_a_whole_companion():
    games = [Island(seed).set(system={"points": 90}).do("buy", slot="盲盒") for seed in range(40)]
    start = sum(item.count for item in Island().game.bag.values())
    assert {(len(game.companions), sum(item.count for item in game.bag.values()) - start) for game in games} == {
        (0, 1),
        (1, 0),
    }


def test_a_bought_companion_must_be_found_and_so_must_their_gear():
    island = Island().set(system={"points": 400})
    name = island.game.shop["技術型"].name
    game = island.do("buy", slot=name)
    assert (game.companions, name in game.quests["緊急"].name) == ({}, True)
    found = island.do("progress", quest="urgent", goal="基礎要求1").companions[name]
    assert (found.gear, companions.friendship_level(found)) == ({}, 1)
    game = island.do("progress", quest="urgent", goal="進階目標1", amount=3)
    assert ([ISLE.items.called(each).kind for each in game.companions[name].gear], game.missing) == (["tool"], {})


def test_the_author_is_asked_only_when_a_slot_was_filled_and_sets_no_number():
    goods = [{"slot": "工具", "name": "鯨骨鋸"}, {"slot": "藥物", "name": "神藥（限量）"}]
    daily = {"kind": "日常", "name": "拾柴", "requirements": [{"text": "撿柴", "target": 3}, {"text": "多餘"}]}

    def step(span, **more):
        made = told(f"時間推進: {span}", **more)
        made["replies"]["author"] = json.dumps({"quests": [daily], "goods": goods})
        return made

    assert [each["role"] for each in survive(step("06:00→07:00")).requests] == ["narrator", "bookkeeper"]
    expect = {"/商店/工具/名稱": "鯨骨鋸", "/任務/日常/名稱": "拾柴", "/任務/日常/任務要求/基礎要求2": None}
    result = survive(step("23:00→00:10", expect=expect), given={"/系統/當前時間": "23:00"})
    assert (result.requests[-1]["role"], any("神藥" in note for note in result.repairs)) == ("author", True)


def test_the_tables_stand_when_the_author_fails():
    step = told("時間推進: 23:00→00:10", expect={"/任務/日常/截止日": 2, "/商店/盲盒/名稱": "盲盒"})
    step["replies"]["author"] = '{"quests": [{"kind": '
    survive(step, given={"/系統/當前時間": "23:00"})


def test_a_quest_made_at_midnight_counts_that_day():
    def whole_days(seed):
        island = Island(seed).set(system={"time": "23:00"})
        island.game.quests["支線"].last_day = 1
        return island.wait(1).quests["支線"].last_day - 1

    assert span(map(whole_days, range(40))) == (3, 7)


@pytest.mark.parametrize(
    ("signal", "name"),
    [
        ("urgent: a boar is circling the camp", "Something Out There"),
        ("緊急:暴雨將至", "Weather Coming"),
        ("urgent: a sail on the horizon", "No Time to Lose"),
        ("dilemma: Marit is hiding a letter", "What Was Not Said"),
        ("dilemma: Marit took more than her share", "Where the Line Is"),
    ],
)
def test_with_no_author_a_requested_quest_still_fits_its_cause(signal, name):
    assert name in [each.name for each in Island(company="companion").do("quest", value=signal).quests.values()]
