"""Companions, pets, pregnancy and children."""

from collections import Counter

import pytest
from support.island import Island, survive

from tallytale import Refused
from tallytale.worlds.survival.state.people import Child, Pregnancy
from tallytale.worlds.survival.systems import checks, children, companions, family

THOUGHT = "I keep counting the biscuits, as if counting could make more of them, and I hope that nobody has noticed."


def couple(seed=1, **setup):
    island = Island(seed, company="companion", **setup)
    island.game.companions["Marit"].relationship = "Partner"
    return island


def expecting(seed=1, days=0, risk=0, **setup):
    island = couple(seed, **setup).set(system={"day": 1 + days})
    island.game.physiology.pregnancy = Pregnancy(since=1, partner="Marit", risk=risk)
    return island


def with_child(age=0, **fields):
    island = couple().set(system={"day": 1 + age})
    island.game.children["Wren"] = Child(**{"born": 1, "parent": "Marit", "minded": False} | fields)
    return island


@pytest.mark.parametrize(
    ("cause", "due"),
    [
        (lambda island, friend: island.wait(1), False),
        (lambda island, friend: island.do("talk", name="Marit"), True),
        (lambda island, friend: island.do("companion", name="Marit", experience="Saw a sail."), True),
        (
            lambda island, friend: island.play(
                lambda game, turn: checks.train(game, companions.friendship(friend, turn), 102)
            ),
            True,
        ),
        (lambda island, friend: island.do("patch", op="delta", path="/同伴/Marit/精神/壓力", value=19), False),
        (lambda island, friend: island.do("patch", op="delta", path="/同伴/Marit/精神/壓力", value=20), True),
        (lambda island, friend: island.wait(4, "travel"), False),
        (lambda island, friend: island.wait(5, "travel"), True),
    ],
)
def test_when_a_thought_is_due_for_renewal(cause, due):
    island = couple()
    cause(island, island.do("companion", name="Marit", thought=THOUGHT).companions["Marit"])
    assert island.game.companions["Marit"].psyche.stale is due


def test_a_thought_is_at_most_60_characters():
    assert len(couple().do("companion", name="Marit", thought="想" * 90).companions["Marit"].psyche.thought) == 60


def test_a_pet_is_company_while_fed_and_leaves_when_not():
    island = Island(company="pet").set(mind={"loneliness": 50})
    assert (island.wait(2).mind.loneliness, island.game.pets["Bosun"].fullness) == (46, 77)
    assert (island.do("feed_pet", name="Bosun").pets["Bosun"].fullness, island.has("biscuit")) == (100, 2)
    assert [list(island.pampered(72).pets) for _ in range(2)] == [["Bosun"], []]


def test_a_child_is_a_choice_of_two_partners_and_is_not_narrated():
    with pytest.raises(Refused, match="needs a partner"):
        Island(company="companion").do("have_child", name="Marit")
    choice = {"do": {"action": "have_child", "name": "林夏"}, "replies": ["不该被问到。"], "prose": ""}
    result = survive(
        choice | {"expect": {"/同伴/林夏/生理狀態/懷孕/開始日": 1}}, given={"/同伴/林夏": {"關係": "伴侶"}}
    )
    assert result.requests == []


def test_birth_grows_likely_from_day_55_and_comes_by_day_60():
    days = Counter()
    for seed in range(120):
        island = expecting(seed, 53, losses=False)
        while island.game.physiology.pregnancy:
            island.game.system.day += 1
            family.midnight(island.game, island.turn)
        days[island.game.system.day - 1] += 1
    assert (min(days), max(days) <= 60, len(days) >= 5) == (55, True, True)


@pytest.mark.parametrize(
    ("outcome", "cost", "wound", "deaths"),
    [
        ("critical_success", 10, "Light", 0),
        ("success", 20, "Light", 0),
        ("failure", 35, "Moderate", 0),
        ("critical_failure", 50, "Severe", 0.3),
    ],
)
def test_what_a_birth_costs(monkeypatch, outcome, cost, wound, deaths):
    monkeypatch.setattr(checks, "judge", lambda *roll: outcome)

    def births(name, **setup):
        island = couple(**setup)
        for island.game.system.day in range(1, 401):
            island.set(body={"health": 100}).game.children.clear()
            family.give_birth(island.game, island.turn, name, island.game.members[name], Pregnancy(since=0))
            yield island.game

    assert {game.body.health for game in births("")} == {100 - cost}
    game = next(births("Marit"))
    assert (
        [each.severity.title() for each in game.companions["Marit"].physiology.wounds.values()],
        game.body.health,
    ) == ([wound], 100)
    assert sum(not game.children for game in births("")) / 400 == pytest.approx(deaths, rel=0.2)
    assert all(game.children for game in births("", losses=False))


def test_hardship_builds_risk_rest_takes_5_off_and_50_warns():
    island = expecting(risk=49.5).set(body={"water": 20})
    assert island.wait(2).physiology.pregnancy.risk == 50.3
    assert any("at risk" in passage.prose for passage in island.turn.passages)
    assert island.pampered(6).physiology.pregnancy.risk == 45.3


def test_a_miscarriage():
    islands = [expecting(seed, risk=100) for seed in range(120)]
    lost = [each for each in islands if not each.do("miscarriage", value="yes").physiology.pregnancy]
    games = [each.game for each in lost]
    assert 30 < len(games) < 90
    assert all(80 <= game.body.health <= 90 and 50 <= game.mind.stress <= 70 for game in games)
    assert {(game.status.immunity, game.physiology.frail_until) for game in games} == {(55, 31)}
    assert all(any("待觸發" in line for line in game.companions["Marit"].scenes) for game in games)
    again = lost[0].set(body={"water": 20}, mind={"stress": 0})
    again.do("have_child", name="Marit", carried_by="player")
    assert again.wait(1).physiology.pregnancy.risk == pytest.approx(0.4 * 1.5)


def test_the_setting_turns_every_loss_off():
    assert all(
        expecting(seed, risk=100, losses=False).do("miscarriage", value="yes").physiology.pregnancy
        for seed in range(20)
    )
    island = with_child().set(system={"losses": False})
    assert island.pampered(96).children["Wren"].health == 1


@pytest.mark.parametrize(
    ("first", "last", "stage"),
    [
        (0, 10, "newborn"),
        (11, 30, "infant"),
        (31, 90, "toddler"),
        (91, 210, "child"),
        (211, 360, "youth"),
        (361, 364, "adult"),
    ],
)
def test_stages(first, last, stage):
    games = [with_child(age).game for age in (first, last)]
    assert [children.stage(game, game.children["Wren"]) for game in games] == [stage, stage]


def test_a_newborns_needs_and_what_nursing_costs():
    island = with_child()
    baby = island.wait(2).children["Wren"]
    assert (baby.fullness, baby.water, [each.body.fullness for each in island.game.party]) == (75, 97, [55, 59])
    assert [(island.wait(hours).children["Wren"].health, baby.attachment) for hours in (5, 1, 1)] == [
        (100, 20),
        (98, 18),
        (96, 18),
    ]
    assert with_child(20).wait(2).children["Wren"].fullness > 75


def test_a_minded_newborn_feeds_every_four_hours_and_a_toddler_eats_solids():
    island = with_child(minded=True)
    assert [island.wait(1).children["Wren"].unfed for _ in range(8)] == [1, 2, 3, 0] * 2
    fed = [with_child(age) for age in (5, 40)]
    assert [each.do("nurtured", name="Wren", fed=True) and each.has("biscuit") for each in fed] == [3, 2]


def test_attachment():
    island = with_child()
    assert [island.do("nurtured", name="Wren", fed=True).children["Wren"].attachment for _ in range(4)] == [
        21,
        22,
        23,
        23,
    ]
    assert island.do("nurtured", name="Wren", comforted=True).children["Wren"].attachment == 24
    assert island.do("injury", value="new: Marit, leg, light").children["Wren"].attachment == 14
    assert island.do("patch", op="remove", path="/同伴/Marit").children["Wren"].attachment == 4


@pytest.mark.parametrize(("age", "item"), [(100, "wood"), (250, "berries")])
def test_children_work_and_learn(age, item):
    island = with_child(age).set(system={"time": "23:00"})
    child = island.wait(1).children["Wren"]
    assert (island.has(item) > 0, [skill.exp for skill in child.skills.values()], bool(child.line)) == (
        True,
        [20],
        True,
    )


def test_at_365_they_join_with_their_skills_and_a_family_bond():
    island = with_child(363, attachment=80, skills={"Fishing": {"level": 7}}, minded=True).give(biscuit=30)
    assert "Wren" not in island.pampered(24).companions
    grown = island.pampered(24).companions["Wren"]
    assert (grown.skills["Fishing"].level, companions.friendship_level(grown)) == (7, 8)


@pytest.mark.parametrize(("age", "hours"), [(20, 8), (40, 18), (100, 21)])
def test_neglect_costs_attachment_eight_hours_after_a_weaned_child_is_hungry(age, hours):
    island = with_child(age)
    assert [island.pampered(each).children["Wren"].attachment for each in (hours - 1, 1, 8)] == [20, 18, 16]
