"""Every quest can be done in its time, each goal says where, and a quest that ends says how."""

from random import Random

import pytest
from support.island import Island
from support.quester import Quester

from tallytale.core.fields import Scope
from tallytale.worlds.survival import WORLD
from tallytale.worlds.survival.author import Write
from tallytale.worlds.survival.panels import goal_hints
from tallytale.worlds.survival.state.quests import Goal, Quest, Reward
from tallytale.worlds.survival.state.things import Crop, Device
from tallytale.worlds.survival.systems import quest_goals, quest_offers

SETTINGS = ("greywater", "varnholm")
KINDS = {name: kind for kind, name in quest_offers.IN_A_SETTING.items()}


def rows(game, title):
    return next(each for each in WORLD.panels(game) if each.title.en == title).rows


def anywhere(setting, luck, **setup):
    """A new game with no quests, at any place of its setting."""
    background = luck.choice(["ranger", "carpenter", "medic", "deckhand"])
    island = Island(luck.randrange(1000), luck.choice(["en", "zh-CN"]), setting=setting, background=background, **setup)
    island.game.environment.place = luck.choice(list(island.content.places.values())).name.to(island.lang)
    island.game.quests.clear()
    return island


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("setting", SETTINGS)
def test_every_quest_of_a_setting_can_be_done_with_buttons_by_its_earliest_deadline(setting, seed, monkeypatch):
    monkeypatch.setattr(quest_offers, "between", lambda turn, span, *key: span[0])
    ends = {}
    for sheet in Island(setting=setting).content.supply.quests:
        luck, kind = Random(f"{sheet.id} {seed}"), KINDS[sheet.kind]
        island = anywhere(setting, luck, company="companion" if sheet.kind == "dilemma" else "alone")
        if sheet.kind != "daily":
            island.game.system.time = f"{luck.randrange(24):02}:30"
        elif sheet.goals[0].do == "harvest":
            plot = luck.choice(list(island.content.places))
            island.game.crops[next(iter(island.content.crops))] = Crop(place=plot, ripe_on=1)
        elif not quest_offers._is_worthwhile(island.game, sheet, False):
            island.game.devices["campfire"] = Device(place=luck.choice(list(island.content.places)))
            assert quest_offers._is_worthwhile(island.game, sheet, False)
        quest_offers.offer(island.game, island.turn, kind, sheet)
        ends[sheet.id] = Quester(island).finish(kind)
    assert len(ends) >= 30
    assert {key: end for key, end in ends.items() if end != "completed"} == {}


@pytest.mark.parametrize("setting", SETTINGS)
def test_the_first_daily_of_any_seed_can_be_done(setting):
    assert {Quester(Island(seed, setting=setting)).finish("日常") for seed in range(10, 26)} == {"completed"}


def authored(island, *goals, kind="支線"):
    """A quest whose goals the author has written. The last is its advanced one."""

    def write(game, turn):
        quest_offers.offer(game, turn, kind)
        text = {"kind": kind, "name": "Errand", "requirements": goals[:-1] or goals, "advanced": goals[-1:]}
        Write.parse({"quests": [text]}, Scope(game, turn)).apply(game, turn)

    return island.play(write).quests[kind]


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("setting", SETTINGS)
def test_an_authors_goals_can_be_done_whatever_places_they_name(setting, seed):
    luck = Random(seed)
    island = anywhere(setting, luck)
    content, goals = island.content, []
    for deed in luck.sample(["gather", "wash", "drink", "explore", "sleep"], 3):
        thing = luck.choice(sorted(content.supply.gathered)) if deed == "gather" else ""
        place = luck.choice(list(content.places.values())).name.to(island.lang)
        goals.append({"text": f"{deed}: {place}", "deed": deed, "thing": thing, "target": 2})
    assert authored(island, *goals).name == "Errand"
    assert Quester(island).finish("支線") == "completed"


@pytest.mark.parametrize(
    "goal",
    [
        {"text": "Drink twice"},
        {"text": "Drink twice", "deed": "eat"},
        {"text": "Keep your strength up", "deed": "eat", "thing": "Fresh Water"},
        {"text": "Drink your fill twice", "deed": "drink", "thing": "stream water"},
        {"text": "Drink clean water at the Stream 2 times."},
        {"text": "今天喝两次水"},
    ],
)
def test_a_goal_to_drink_twice_advances_with_each_drink(goal):
    island = Island().set(environment={"place": "Stream"})
    quest = authored(island, goal | {"target": 2}, kind="日常")
    assert island.do("drink").quests["日常"].requirements["基礎要求1"].progress == 1
    assert ("日常" in island.do("did", what="drank").quests, quest.reward.paid) == (False, True)


def test_a_goal_that_asks_for_more_than_its_deed_is_left_to_the_story_and_says_so():
    island = Island().set(environment={"place": "Stream"})
    goal = authored(island, {"text": "Drink a toast with Osk"}, kind="日常").requirements["基礎要求1"]
    assert island.do("drink").quests["日常"].requirements["基礎要求1"].progress == 0
    assert goal_hints.hint(island.game, goal).en == "No button does this. Type it as your move."


def test_an_authors_quest_that_no_day_could_hold_is_left_out():
    island = Island()
    assert authored(island, {"text": "A cabin", "deed": "build", "thing": "Cabin"}, kind="日常").name != "Errand"
    assert "asks for more than can be done" in island.turn.notes[0].en


def test_each_goal_has_its_own_place():
    island = Island()
    quest = authored(
        island,
        {"text": "Wash at the Shingle Beach", "deed": "wash"},
        {"text": "Gather wood in the Pine Forest", "deed": "gather", "thing": "Wood"},
        {"text": "Reach the top", "deed": "visit", "thing": "summit"},
        {"text": "Make a rope", "deed": "craft", "thing": "Rope"},
    )
    hints = [row.detail.en for row in rows(island.game, "Side") if row.meter]
    assert [each.split(":")[0] for each in hints] == ["Water at", "Set at", hints[2], "Takes"]
    assert hints[0].startswith("Water at: Stream")
    assert (hints[1], hints[2].endswith(" h from here")) == ("Set at: Pine Forest", True)
    island.rolling("Foraging", range(60, 90)).do("gather", item="wood")
    island.do("travel", place="stream")
    island.do("wash")
    assert [goal.progress for goal in quest_goals.goals(quest).values()] == [1, 0, 0, 0]


@pytest.mark.parametrize(
    ("kind", "progress", "line", "shown"),
    [
        ("支線", (1, 1), "Quest completed: Errand (Survival points +25)", ("Completed", "Survival points +65, Wood×3")),
        (
            "支線",
            (1, 0),
            "Quest completed, without its advanced goal: Errand (paid earlier: Survival points +40, Wood×3)",
            ("Completed", "Survival points +40, Wood×3"),
        ),
        ("支線", (0, 0), "Quest expired: Errand", ("Expired", "Nothing paid")),
        (
            "緊急",
            (0, 0),
            "Quest failed: “Errand” ran out of time (Health −15, Stress +15)",
            ("Failed", "Health −15, Stress +15"),
        ),
    ],
)
def test_a_quest_that_ends_says_how_and_what_it_paid(kind, progress, line, shown):
    island = Island().set(system={"time": "23:30"})
    island.game.quests = {
        kind: Quest(
            name="Errand",
            last_day=1,
            requirements={"基礎要求1": Goal(progress=progress[0])},
            advanced={"進階目標1": Goal(progress=progress[1])},
            reward=Reward(points=40, items={"wood": 3}),
            advanced_reward=Reward(points=25),
        )
    }
    island.wait(1)
    assert line in [each.en for each in island.turn.headlines]
    (row,) = rows(island.copy(), "Ended quests")
    assert (row.label.en, row.value.en, row.detail.en.splitlines()[1]) == ("Errand", *shown)


def test_only_the_last_few_ended_quests_are_kept_and_each_has_its_own_row():
    island = Island()
    island.pampered(24 * 8)
    past = rows(island.game, "Ended quests")
    assert (len(past), len({row.key for row in past})) == (6, 6)
