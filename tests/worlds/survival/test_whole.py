"""What holds of the world as a whole: its properties, its prompts' size, and a sample of the long simulation."""

import json
import re
from collections import Counter
from contextlib import suppress

import pytest
import survival_runs
from hypothesis import given, settings, strategies as st
from support.island import ISLE, Island, survive, told

from tallytale import Refused, ScriptedModel
from tallytale.prompt.tokens import estimate_tokens
from tallytale.worlds.survival import WORLD
from tallytale.worlds.survival.state.people import Child, Pregnancy, Wound
from tallytale.worlds.survival.state.quests import Goal, Quest, Reward
from tallytale.worlds.survival.state.things import Crop, Device, Herd
from tallytale.worlds.survival.systems import items, quest_goals, quest_offers, rewards

SEEDS = st.integers(0, 1000)


def busy(seed):
    island = Island(seed, company="companion").give(fish=4, apple=9, water=9).set(environment={"weather_hours": 17})
    game = island.do("make_camp")
    game.status.wounds["arm"], game.status.bleeding = Wound(severity="moderate"), 10
    game.crops["Yam"], game.livestock["Goat"] = Crop(ripe_on=2), Herd(count=2, next_yield=2)
    game.devices["rain_catcher"], game.children["Wren"] = Device(place="beach"), Child(born=-9, parent="Marit")
    game.companions["Marit"].physiology.pregnancy = Pregnancy(since=-54, risk=55)
    island.do("quest", value="urgent: a storm")
    return island


@settings(max_examples=40)
@given(
    SEEDS,
    st.lists(st.integers(1, 600), min_size=2, max_size=6),
    st.sampled_from(["idle", "work", "travel", "rest", "sleep"]),
)
def test_splitting_a_span_of_time_changes_nothing(seed, minutes, activity):
    whole, parts = busy(seed), busy(seed)
    whole.wait(sum(minutes) / 60, activity)
    for each in minutes:
        if parts.game.alive:
            parts.wait(each / 60, activity)
    assert whole.game.model_dump(exclude={"system": {"previous_day"}}) == parts.game.model_dump(
        exclude={"system": {"previous_day"}}
    )


ITEM, END = (
    st.sampled_from(["wood", "Jacket", "knife", "biscuit", "绷带"]),
    st.sampled_from(["player", "Marit", "camp"]),
)
MOVES = st.one_of(
    st.tuples(
        st.sampled_from(["store", "fetch", "equip", "unequip", "drop", "pick_up"]),
        st.fixed_dictionaries({"item": ITEM}),
    ),
    st.tuples(
        st.just("transfer"), st.fixed_dictionaries({"item": ITEM, "count": st.integers(1, 6), "from": END, "to": END})
    ),
    st.tuples(
        st.just("patch"),
        st.fixed_dictionaries(
            {
                "op": st.just("move"),
                "from": ITEM.map("/bag/{}".format),
                "path": ITEM.map("/同伴/Marit/攜帶物品/{}".format),
            }
        ),
    ),
    st.tuples(st.just("went"), st.fixed_dictionaries({"place": st.sampled_from(["beach", "stream"])})),
    st.just(("build", {"project": "shelter"})),
)


@settings(max_examples=60)
@given(st.lists(MOVES, max_size=15))
def test_items_are_conserved(moves):
    def census(game):
        holders = [*items.everywhere(game), *(each.gear for each in game.party), game.left_behind]
        counts = [(name.partition(" (")[0], item.count) for holder in holders for name, item in holder.items()]
        counts += [(name, each.used) for project in game.projects.values() for name, each in project.materials.items()]
        return sum((Counter({ISLE.items.called(name).id: count}) for name, count in counts), Counter())

    island = Island(company="companion").give(wood=9, fibre=4)
    island.game.quests = {kind: Quest(requirements={"基礎要求1": Goal()}) for kind in ("主線", "支線")}
    island.do("make_camp")
    before = census(island.do("begin", work="shelter"))
    for action, fields in moves:
        with suppress(Refused):
            island.do(action, **fields)
        assert census(island.game) == before


@settings(max_examples=40)
@given(
    SEEDS,
    st.lists(st.tuples(st.sampled_from(list(quest_offers.DAYS)), st.integers(0, 4), st.integers(0, 30)), max_size=12),
)
def test_each_reward_and_penalty_happens_once(seed, moves):
    island, paid, forfeited = Island(seed, company="companion"), [], []
    pay, forfeit = rewards.pay, rewards.forfeit

    def paying(game, turn, quest, reward):
        paid.append((quest.number, reward is quest.reward, reward.points))
        return pay(game, turn, quest, reward)

    def forfeiting(game, turn, kind, quest):
        forfeited.append(quest.number)
        return forfeit(game, turn, kind, quest)

    with pytest.MonkeyPatch.context() as patched:
        patched.setattr(rewards, "pay", paying)
        patched.setattr(rewards, "forfeit", forfeiting)
        for kind, place, hours in moves:
            if quest := island.do("quest", value=f"{kind}: trouble").quests.get(kind):
                quest.region, keys = "", list(quest_goals.goals(quest))
                for key in keys[: place + 1]:
                    with suppress(Refused):
                        island.do("progress", quest=kind, goal=key, amount=50)
            island.pampered(hours)
    assert len(set(paid)) == len(paid)
    assert len(set(forfeited)) == len(forfeited)
    assert island.game.system.points == sum(points for _, _, points in paid)


def day_200():
    island = Island(lang="zh-CN").set(system={"day": 200, "started": True}, environment={"place": "清溪"})
    game = island.give(**dict.fromkeys(ISLE.items, 99)).do("make_camp")
    island.do("store")
    island.give(**dict.fromkeys(list(ISLE.items)[:30], 2))
    names = ["林夏", "周远山", "叶知秋", "欧阳明月", "苏小禾"]
    for name in names:
        friend = {"人設指導": "话不多，手很巧。" * 12, "重要經歷": [f"第{day}天的大事" for day in range(40)]}
        island.do(
            "patch", op="insert", path=f"/同伴/{name}", value=friend | {"攜帶物品": {f"杂物{n}": {} for n in range(12)}}
        )
        island.do("injury", value=f"新建:{name} 左臂 中度")
    game = island.game
    for place, work in enumerate(ISLE.works.values()):
        game.devices[work.name.zh] = Device(place="清溪")
        game.crops[f"试验田{place}"], game.livestock[f"牲口{place}"] = Crop(ripe_on=205), Herd(product="羊奶")
        island.do("begin", work=work.id)
        island.do("research", value=f"新建:课题{place}")
    game.children = {"小满": Child(born=150), "谷雨": Child(born=195)}
    for kind in quest_offers.DAYS:
        goals = [Goal(description="在天黑以前把溪边的木料全部搬回营地并码放整齐" * 2, target=9) for _ in range(5)]
        keys = ["基礎要求1", "基礎要求2", "基礎要求3", "進階目標1", "進階目標2"]
        game.quests[kind] = Quest(
            requirements=dict(zip(keys[:3], goals[:3], strict=True)),
            advanced=dict(zip(keys[3:], goals[3:], strict=True)),
            reward=Reward(),
        )
    return {f"/{key}": value for key, value in game.model_dump(by_alias=True).items()}, "、".join(names)


@pytest.mark.parametrize(
    ("lang", "late", "length", "has_schema"),
    [("zh-CN", False, 1000, True), ("en", False, 4000, True), ("zh-CN", True, 600, False)],
)
def test_the_bookkeepers_request_keeps_to_its_limit_in_both_languages(monkeypatch, lang, late, length, has_schema):
    asked, stream = {}, ScriptedModel.stream
    monkeypatch.setattr(
        ScriptedModel,
        "stream",
        lambda model, request, stop: stream(model, asked.setdefault(request.role, request), stop),
    )
    state, names = day_200() if late else ({}, "")
    step = told("時間推進: 07:00→08:00")
    line = "You carry the wood back to the camp. " if lang == "en" else "溪水很凉，你把木料一根根搬回营地。"
    step["replies"]["narrator"] = (f"{names} " + line * 120)[:length] + step["replies"]["narrator"]
    survive(step, given=state, lang=lang)
    request = asked["bookkeeper"]
    text = "".join(message.content for message in request.messages)
    schema = json.dumps(request.schema, ensure_ascii=False, separators=(",", ":")) if has_schema else ""
    assert estimate_tokens(text + schema) <= (WORLD.bookkeeper_limit if has_schema else 6000)
    assert (request.schema is not None, len(text) <= 8000) == (has_schema, True)
    assert not re.search("Analysis|d100|掷骰|自检|计算", text)


@pytest.mark.parametrize("seed", range(4))
def test_a_sensible_player_lives_to_day_30_and_an_idle_one_dies_within_a_week(seed):
    island, problems = survival_runs.live(seed, 30)
    assert (island.game.alive, problems, survival_runs.idle_days(seed) <= 7) == (True, [], True)


def test_the_long_run_has_a_child_by_day_70():
    island, problems = survival_runs.live(1, 70, "companion")
    assert (len(island.game.children), problems) == (1, [])


def test_the_simulation_notices_a_broken_invariant():
    game = Island().game
    game.system.shop_history["工具"] *= 2
    assert list(survival_runs.broken(game)) == ["not true on day 1: no shop name repeats"]
