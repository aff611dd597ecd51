"""What the story makes, uses and is told."""

import pytest
from support.helpers import prompt_of
from support.island import Island, op, survive, told

EYEGLASS = {"/shop/Curio": {"名稱": "Lookout's Eyeglass", "價格": 1, "物品": "glass_eye"}}


def play(*steps, given=None):
    return survive(*steps, given=given, lang="en")


def found(item, count=1, **more):
    return {"item": item, "count": count, "source": "found"} | more


def checked(tag, signals="", books="{}", **more):
    return {
        "say": "Go on.",
        "replies": {"narrator": [f"Now.{tag}", told(signals)["replies"]["narrator"]], "bookkeeper": books},
    } | more


def test_told_cooking_is_booked_with_no_fire_in_the_books():
    cook = told(crafted=[{"item": "Grilled Fish"}], expect={"/bag/Grilled Fish/count": 1})
    play(cook, given={"/bag/Fish": {"count": 1}})


def test_a_material_is_no_tool_that_is_named_after_it():
    expect = {"/bag/Stone Flake/count": 1, "/bag/Nylon Rope": None}
    given = {"/bag/Stone Flake": {}, "/bag/Nylon Rope": {}}
    play(told(crafted=[{"item": "Sling", "uses": {"Stone": 1, "Rope": 1}}], expect=expect), given=given)


def test_only_a_true_shortage_is_reconciled_and_it_takes_only_its_own_deed():
    def roles(refused, **books):
        step = told(gain=[found("Shell")], refused=refused, expect={"/bag/Shell/count": 1}, **books)
        step["replies"]["reconciler"] = "You have too few."
        return [each["role"] for each in play(step).requests]

    assert "reconciler" in roles(1, ate=[{"item": "biscuit", "count": 4}])
    assert "reconciler" not in roles(1, lose=[{"item": "Shoelace"}])
    assert roles(0, ate=[{"item": "Limpets", "count": 6}]) == ["narrator", "bookkeeper"]


def test_materials_that_come_after_the_signal_still_count():
    expect = {"/projects": {}, "/bag/Wood/count": 2, "/devices/Campfire/comfort": 10}
    step = told("project: new:Campfire 100%", gain=[found("Wood", 4), found("Stone", 2)], expect=expect)
    assert play(step, given={"/bag/Wood": {}, "/bag/Stone": {}}).repairs == []


def test_the_signal_and_the_bookkeeper_build_one_thing_once():
    built = [{"name": "Fire", "uses": {"Wood": 4}, "at": "Wreck"}]
    expect = {"/bag/Wood/count": 5, "/devices/Fire": None, "/devices/Campfire/place": "Wreck"}
    play(
        told("project: new:Campfire 100%", built=built, expect=expect),
        given={"/bag/Wood": {"數量": 9}, "/bag/Stone": {"數量": 3}},
    )


def test_a_large_work_keeps_to_its_materials_and_a_refused_check_says_why():
    play(told(built=[{"name": "Log Cabin", "uses": {}}], refused=1, expect={"/devices": {}}))
    result = play(checked('<check project="Log Cabin" />', refused=1))
    assert "Log Cabin cannot go on without: Plank, Rope, Clay" in prompt_of(result, 1)


@pytest.mark.parametrize(
    ("level", "expect"),
    [
        (100, {"/projects": {}, "/devices/Campfire/comfort": 10}),
        (0, {"/devices": {}, "/projects/Campfire/progress": 90}),
    ],
)
@pytest.mark.parametrize("books", ["{}", '{"built": [{"name": "Campfire", "uses": {"Wood": 2}}]}'])
def test_a_check_decides_what_is_built_in_its_turn(level, expect, books):
    given = {"/attributes/agility": {"level": level, "bonus": 30 if level else -30}}
    play(
        checked('<check project="Campfire" />', "project: new:Campfire 100%", books, expect=expect, refused=0),
        given=given,
    )


@pytest.mark.parametrize("signal", ["bought: Lookout's Eyeglass, 1", ""])
@pytest.mark.parametrize("miracles", [0, 1])
def test_what_comes_from_the_shop_is_paid_for_once(signal, miracles):
    step = told(signal, gain=[{"item": "Lookout's Eyeglass", "source": "the brass plate"}], refused=None)
    step["expect"] = {
        "/system/miracles": 0,
        "/bag/Gull's Eyeglass/count": miracles or None,
        "/bag/Lookout's Eyeglass": None,
    }
    play(step, given=EYEGLASS | {"/system/miracles": miracles})


@pytest.mark.parametrize(
    ("words", "known"),
    [
        ("I make a spear.", "Spear: usually made of Wood×2, Flint×1 (not held: Wood×2, Flint×1)"),
        ("I light a fire.", "Campfire: none here; 1 h of work; usually made of Wood×3, Stone×3"),
        ("I walk to the lake.", "Still Lake: 3 h on foot; has Fresh Water, Fish"),
        ("I want the Lookout's Eyeglass.", "for 1 Miracle points; the player has 0 Miracle points, and cannot buy it"),
        ("Where is the logbook?", "Logbook: held by Ines×1"),
    ],
)
def test_the_narrator_is_told_first(words, known):
    given = EYEGLASS | {"/companions/Ines": {"攜帶物品": {"Logbook": {}}}}
    assert known in prompt_of(play(told() | {"say": words}, given=given))


def test_a_sleep_that_kills_is_briefed_so():
    given = {"/body/water": 0, "/body/health": 8}
    prompt = prompt_of(play({"do": {"action": "sleep"}, "replies": ["Dark."]}, given=given))
    assert ["Day 1, 09:00" in prompt, "Health 0, Thirsty" in prompt, "Sam dies at 09:00" in prompt] == [True] * 3
    assert "dies in about 3 hours" in prompt_of(play(told(), given=given))


def test_facts_and_promises_reach_the_prompt_when_they_matter():
    books = {
        "facts": [{"about": "the stream", "fact": "A rope hangs over it."}],
        "promises": [{"what": "Bury the pilot", "days": 1}],
    }
    away = prompt_of(play(told(**books), told(), given={"/environment/place": "Meadow"}))
    there = prompt_of(play(told(**books), told("place: Stream"), told()))
    assert ["Bury the pilot; due day 2" in away, "A rope" in away, "Stream: A rope hangs" in there] == [
        True,
        False,
        True,
    ]


def test_a_key_that_a_patch_drops_gets_a_note():
    assert play(told("", op("insert", "/pets/Rex", {"kind": "dog", "colour": "red"}))).repairs == [
        "Rex: “colour” was ignored."
    ]


def test_a_quarrel_costs_friendship_and_a_good_talk_earns_it():
    island = Island(company="companion")
    talks = ("closer", "closer", "neutral", "quarrel")
    assert [
        island.do("companion", name="Marit", talked=each).companions["Marit"].skills["Friendship"].exp for each in talks
    ] == [20, 40, 40, 20]
