"""What has to be earned: skills, talents, good tools and a project's progress."""

import pytest
from support.island import Island, op, survive, told

from tallytale import Refused
from tallytale.worlds.survival.state.things import Item, Knowledge, Offer
from tallytale.worlds.survival.systems import checks, items

OWL = {"/天賦特性/夜視": {"來源": "洞穴"}}


def under_way():
    return Island().set(system={"started": True})


def test_a_patch_gives_the_player_a_skill_only_at_the_start_or_after_study():
    fencing = {"op": "insert", "path": "/skills/Fencing", "value": {"level": 50}}
    assert Island().do("patch", **fencing).skills["Fencing"].level == 10
    with pytest.raises(Refused, match="has to be earned"):
        (island := under_way()).do("patch", **fencing)
    island.game.knowledge["Fencing"] = {"Footwork": Knowledge()}
    assert island.do("patch", **fencing).skills["Fencing"].level == 1


def test_study_earns_a_skill_in_a_field_of_the_storys_own():
    island = under_way()
    for signal in ("new: Pottery/Glazes", "finish: Glazes", "new: Stars", "finish: Stars"):
        island.do("research", value=signal)
    assert list(island.game.skills) == ["Foraging", "Hunting", "Pottery"]


@pytest.mark.parametrize(("name", "value", "level", "exp"), [("delta", 30, 8, 30), ("replace", 90_000, 9, 84)])
def test_a_patch_gives_at_most_200_experience(name, value, level, exp):
    skill = under_way().do("patch", op=name, path="/skills/Foraging/exp", value=value).skills["Foraging"]
    assert (skill.level, skill.exp) == (level, exp)


def test_a_talent_goes_only_with_a_cause():
    survive(told("", op("remove", "/天賦特性/夜視"), refused=1, expect={"/天賦特性/夜視/來源": "洞穴"}), given=OWL)
    survive(told("", op("remove", "/天賦特性/夜視", "被強光灼傷"), expect={"/天賦特性/夜視": None}), given=OWL)
    named = told("", op("remove", "/天賦特性/夜視"), expect={"/天賦特性/夜視": None})
    named["replies"]["narrator"] = "你的夜视再也没有回来。" + named["replies"]["narrator"]
    survive(named, given=OWL)


@pytest.mark.parametrize(
    ("value", "bonus"), [({"field": "Perception"}, 5), ({"field": "Perception", "bonus": -3}, -3), ({}, 0)]
)
def test_a_talent_with_a_field_has_a_bonus(value, bonus):
    island = Island()
    before = checks.bonus(island.game, island.game, "perception", "")
    game = island.do("patch", op="insert", path="/talents/Keen", value=value | {"cause": "the cave"})
    assert checks.bonus(game, game, "perception", "") - before == bonus


def test_a_starting_talent_may_name_its_field():
    talent = Island().do("start", value="talents=Keen Eye (perception, misses nothing)").talents["Keen Eye"]
    assert (talent.field, talent.bonus, talent.description) == ("Perception", 5, "misses nothing")


@pytest.mark.parametrize(("quality", "added"), [("N", 0), ("R", 3), ("SR", 6), ("UR", 12)])
def test_quality_multiplies_a_tools_bonus_and_the_better_of_two_counts(quality, added):
    game = Island(background="deckhand").give(rod=1).game
    before = checks.bonus(game, game, "perception", "fishing")
    items.give(game, game.bag, "rod", Item(quality=quality))
    assert checks.bonus(game, game, "perception", "fishing") - before == added


@pytest.mark.parametrize(("price", "quality"), [(40, "N"), (80, "R"), (120, "SR")])
def test_a_dearer_tool_is_a_better_one(price, quality):
    island = Island().set(system={"points": 120})
    island.game.shop["工具"] = Offer(name="Otter Saw", price=price, item="saw")
    assert island.do("buy", slot="工具").bag["Saw"].quality == quality


def test_a_critical_success_makes_a_better_tool_and_a_failure_says_so():
    island = Island().give(fibre=30, rope=9)
    island.rolling("Crafting", range(1, 6)).do("craft", item="net")
    assert (island.has("net"), len(island.turn.passages)) == (0, 1)
    assert island.rolling("Crafting", range(96, 101)).do("craft", item="net").bag["Net"].quality == "R"


@pytest.mark.parametrize(("wood", "progress", "used"), [(9, 40, 4), (3, 30, 3), (0, 0, 0)])
@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("", {"materials": {"Wood": {"needed": 10}}}),
        ("/materials", {"Wood": 10}),
        ("/materials/Wood", 10),
        ("/materials/Wood", {"needed": 10, "used": 10}),
    ],
)
def test_materials_named_late_are_charged_for_the_work_so_far(path, value, wood, progress, used):
    island = Island().give(wood=wood)
    island.do("project", value="new: Raft 40%")
    for _ in range(2):
        raft = island.do("patch", op="insert", path=f"/projects/Raft{path}", value=value).projects["Raft"]
        assert (raft.progress, raft.materials["Wood"].used, island.has("wood")) == (progress, used, wood - used)


def test_needing_more_is_charged_too_and_what_went_in_stays_in():
    island = Island().give(wood=20)
    island.do("patch", op="insert", path="/projects/Raft", value={"materials": {"Wood": {"needed": 10}}})
    island.do("project", value="advance: Raft 50%")
    for change, needed in ((10, 20), (-19, 10)):
        game = island.do("patch", op="delta", path="/projects/Raft/materials/Wood/needed", value=change)
        assert vars(game.projects["Raft"].materials["Wood"]) == {"needed": needed, "used": 10}
    with pytest.raises(Refused, match="only how many are needed"):
        island.do("patch", op="replace", path="/projects/Raft/materials/Wood/used", value=0)


def test_late_materials_that_are_also_reported_lost_count_once():
    books = {"lose": [{"item": "木材", "count": 4}], "patch": [op("insert", "/項目/木筏", {"材料": {"木材": 10}})]}
    step = told("項目: 新建:木筏 進度0%→40%", expect={"/攜帶物品/木材/數量": 5}, **books)
    survive(step, given={"/攜帶物品/木材": {"數量": 9}})


def test_a_project_can_be_given_up():
    (island := Island()).do("begin", work="cabin")
    assert island.do("abandon", project="cabin").projects == {}
