"""Checks, projects, research, crops, livestock and devices."""

import pytest
from support.island import Island

from tallytale import Refused
from tallytale.worlds.survival.state.people import Skill, Talent
from tallytale.worlds.survival.state.things import Device, Herd, Knowledge, Material, Project
from tallytale.worlds.survival.systems import checks, livestock

PLAIN, BRILLIANT, AWFUL = range(60, 96), range(96, 101), range(1, 6)


@pytest.mark.parametrize(
    ("die", "total", "outcome"),
    [(50, 70, "success"), (50, 69, "failure"), (96, 0, "critical_success"), (5, 200, "critical_failure")],
)
def test_a_roll_is_judged_against_its_difficulty(die, total, outcome):
    assert checks.judge(Island().game, die, total, 70) == outcome


def test_bonuses_add_to_a_check_and_never_to_a_level():
    island = Island(background="deckhand").give(net=1)
    game = island.game
    game.talents["Patient"] = Talent(field="fishing", bonus=2)
    game.knowledge["Fishing"] = {"Tides": Knowledge(bonus=3)}
    game.attributes.perception.bonus = 1
    attribute, skill, rod, net = 20 // 2, 10, 12, 18
    assert checks.bonus(game, game, "perception", "fishing") == attribute + skill + rod + net + 2 + 3 + 1
    assert (island.wait(1).attributes.perception.level, game.skills["Fishing"].level) == (20, 10)


@pytest.mark.parametrize(("difficulty", "exp"), [(50, 25), (70, 50), (90, 75)])
def test_a_check_trains_whoever_acted_and_helpers_by_half(difficulty, exp):
    island = Island(company="companion").rolling("Cooking", PLAIN)
    game = island.do(
        "check", who="Marit", attribute="will", skill="cooking", difficulty=str(difficulty), helpers="player"
    )
    cook = game.companions["Marit"]
    assert (cook.attributes.will.exp, cook.skills["Cooking"].exp, game.attributes.will.exp) == (exp, exp, exp // 2)


def test_a_critical_success_gives_more_and_halves_the_time():
    games = [Island().rolling("Foraging", dice).do("gather", item="wood") for dice in (PLAIN, BRILLIANT)]
    assert [(game.attributes.perception.exp, game.system.time) for game in games] == [(25, "07:00"), (37, "06:30")]


def test_experience_becomes_levels():
    checks.train(Island().game, skill := Skill(level=1), 102 + 104 + 3)
    assert (skill.level, skill.exp) == (3, 3)


def test_five_varied_works_with_a_complex_one_earn_a_skill():
    island = Island().give(fibre=60, rope=4)
    for item in ("rope", "rope", "sandals", "basket", "straw_cape"):
        island.do("crafted", item=item)
    assert "Crafting" not in island.game.skills
    assert island.do("crafted", item="net").skills["Crafting"].level == 1


def building(wood, progress=0, used=0):
    island = Island().give(wood=wood)
    island.game.projects["Hut"] = Project(
        progress=progress, materials={"Wood": Material(needed=15, used=used)}, difficulty=90
    )
    return island


@pytest.mark.parametrize(
    ("wood", "progress", "used", "wanted", "reached", "spent"),
    [
        (20, 0, 0, 10, 10, 2),
        (20, 0, 0, 20, 20, 3),
        (20, 50, 14, 90, 90, 1),
        (3, 0, 0, 80, 20, 3),
        (20, 90, 13, 150, 100, 2),
    ],
)
def test_an_advance_uses_its_share_of_materials_and_stock_caps_it(wood, progress, used, wanted, reached, spent):
    island = building(wood, progress, used)
    hut = island.do("project", value=f"advance: Hut {wanted}%").projects["Hut"]
    assert (hut.progress, hut.materials["Wood"].used - used, wood - island.has("wood")) == (reached, spent, spent)
    assert hut.status == ("待檢查" if reached == 100 else "進行中")


def test_a_failed_final_check_is_repaired_and_tried_again():
    island = building(1, 100, 15)
    hut = island.rolling("Building", AWFUL).do("inspect", project="Hut").projects["Hut"]
    assert (hut.status, list(island.game.devices)) == ("待修復", [])
    with pytest.raises(Refused, match="final check comes at 100%"):
        island.do("inspect", project="Hut")
    island.do("build", project="Hut")
    game = island.rolling("Building", BRILLIANT).do("inspect", project="Hut")
    assert (game.projects, list(game.devices), island.has("wood")) == ({}, ["Hut"], 1)


def test_research_uses_material_ends_as_knowledge_and_deepens():
    island = Island().give(fibre=8)
    for depth, bonus in ((1, 3), (2, 5)):
        for _ in range(4):
            game = island.rolling("Crafting", PLAIN).do("experiment", topic="Knots")
        assert [(name, each.depth, each.bonus) for name, each in game.knowledge["Crafting"].items()] == [
            ("Knots", depth, bonus)
        ]
    assert (island.has("fibre"), island.has("Knots"), "Crafting" in game.skills) == (0, 0, True)


@pytest.mark.parametrize(
    ("crop", "seed", "days", "regrows"), [("Yam", "yam_seed", 6, False), ("Beans", "bean_seed", 5, True)]
)
def test_a_crop_needs_seed_ripens_by_day_and_goes_or_regrows(crop, seed, days, regrows):
    island = Island()
    with pytest.raises(Refused, match="no seed"):
        island.do("plant", crop=crop)
    island.give(**{seed: 1}).do("plant", crop=crop)
    island.pampered(24 * (days - 1))
    with pytest.raises(Refused, match=f"until day {1 + days}"):
        island.do("harvest", crop=crop)
    island.pampered(24)
    game = island.do("harvest", crop=crop)
    assert (island.has(crop) > 0, [each.ripe_on for each in game.crops.values()]) == (True, [1 + 2 * days] * regrows)


def test_a_negative_cycle_is_never_harvested_and_speeds_the_others():
    for order in (("clover", "pumpkin"), ("pumpkin", "clover")):
        island = Island().give(clover_seed=1, pumpkin_seed=1)
        for crop in order:
            island.do("plant", crop=crop)
        assert island.game.crops["Pumpkin"].ripe_on == 1 + 10 / 1.25
    with pytest.raises(Refused, match="never harvested"):
        island.do("harvest", crop="clover")


def test_care_and_season_move_a_harvest():
    island = Island().give(pumpkin_seed=1)
    island.do("plant", crop="pumpkin")
    assert island.do("tend", crop="pumpkin").crops["Pumpkin"].ripe_on == 10
    assert island.set(environment={"season": "winter"}).wait(20).crops["Pumpkin"].ripe_on == 11


def test_livestock_yield_on_their_day_and_neglect_moves_it():
    island = Island()
    island.game.livestock["Goat"] = Herd(count=2, product="Milk", cycle=2, next_yield=2, care=10)
    assert (
        island.pampered(24).livestock["Goat"].next_yield,
        island.do("keep", herd="goat") and island.has("milk"),
    ) == (3, 0)
    island.pampered(24)
    assert (island.do("keep", herd="goat").livestock["Goat"].next_yield, island.has("milk")) == (5, 2)


@pytest.mark.parametrize(
    ("count", "care", "season", "share"),
    [(2, 90, "spring", 0.05), (1, 90, "spring", 0), (2, 20, "spring", 0), (2, 90, "winter", 0)],
)
def test_two_well_kept_and_in_season_breed_one_day_in_twenty(count, care, season, share):
    island, born = Island().set(environment={"season": season}), 0
    for island.game.system.day in range(1, 2001):
        herd = island.game.livestock["Goat"] = Herd(count=count, care=care)
        livestock.midnight(island.game, island.turn)
        born += herd.count - count
    assert born / 2000 == pytest.approx(share, rel=0.25)


def test_a_shortcut_shortens_the_way_and_a_device_gives_wears_and_is_repaired():
    island = Island().set(environment={"place": "forest"}).give(wood=1)
    island.do("make_camp").devices |= {name: Device(place="forest") for name in ("ladder", "rain_catcher")}
    water = island.has("water")
    assert (island.pampered(24).devices["ladder"].condition, island.has("water") - water) == (99.5, 2)
    assert island.do("repair", device="ladder").devices["ladder"].condition == 100
    assert (island.game.system.time, island.do("travel", place="ridge").system.time) == ("08:00", "09:00")


def test_things_left_behind_keep_their_place():
    island = Island()
    island.do("drop", item="biscuit")
    island.do("travel", place="stream")
    with pytest.raises(Refused, match="is at"):
        island.do("pick_up", item="Ship's Biscuit")
    island.do("travel", place="beach")
    assert island.do("pick_up", item="Ship's Biscuit").bag["Ship's Biscuit"].count == 3


@pytest.mark.parametrize("percent", [60, 65])
@pytest.mark.parametrize("name", ["Rope", "Anchor Brand Rope", "金马牌棕绳"])
def test_what_the_story_fits_is_credited_in_full(name, percent):
    island = Island().give(**{name: 3})
    needs = {"Rope": Material(needed=3), "Plank": Material(needed=4, used=4)}
    island.game.projects["Winch"] = Project(place=island.game.environment.place, progress=60, materials=needs)
    before = island.has(name)
    winch = island.do("built", name="Winch", uses={name: 3}, percent=percent).projects["Winch"]
    assert (winch.materials["Rope"].used, len(winch.materials), before - island.has(name)) == (3, 2, 3)


def test_the_rest_of_a_bottle_stays_with_whom_it_was_handed_to():
    island = Island(company="companion").give(Liniment=1)
    island.game.bag["Liniment"].used = 0.4
    island.do("transfer", item="Liniment", count=0.5, to="Marit", **{"from": "player"})
    game = island.do("treated", how="medicine", who="Marit", item="Liniment", count=0.1)
    assert ("Liniment" in game.bag, game.companions["Marit"].bag["Liniment"].amount) == (False, "0.5")
