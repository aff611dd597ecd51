"""The alarm and the ending, and common sense about sleep, bandages and gashes."""

import pytest
from support.island import Island, survive, told

from tallytale import Refused
from tallytale.worlds.survival import WORLD
from tallytale.worlds.survival.state.people import Wound


def notice(game, kind):
    return next((each for each in WORLD.panels(game) if each.kind == kind), None)


def story(prose, signals="", **books):
    step = told(signals, **books)
    step["replies"]["narrator"] = step["replies"]["narrator"].replace("Wind.", prose)
    return step


@pytest.mark.parametrize(
    ("parts", "label", "button"),
    [
        ({"body": {"water": 0}, "environment": {"place": "Stream"}}, "Dying of thirst.", "Drink"),
        ({"body": {"fullness": 0}}, "Starving.", "Eat: Ship's Biscuit"),
        ({"status": {"bleeding": 20}}, "Bleeding.", "Bandage"),
        ({"body": {"temperature": 34}}, "Freezing.", None),
        ({"body": {"health": 20}}, "Close to death.", None),
    ],
)
def test_what_is_killing_the_player_is_an_alarm_with_its_remedy(parts, label, button):
    island = Island().set(**parts)
    (row,) = notice(island.game, "alarm").rows
    assert (row.label.en, next((each.label.en for each in row.actions), None)) == (label, button)
    assert notice(island.game, "facts").rows[-1].alarming
    if button:
        assert notice(island.do(**row.actions[0].data), "alarm") is None


def test_with_nothing_to_drink_the_alarm_shows_the_way_to_water():
    island = Island().set(body={"water": 0})
    island.game.bag.clear()
    (way,) = notice(island.game, "alarm").rows[0].actions
    assert way.data == {"action": "travel", "place": "stream"}


def test_small_troubles_are_no_alarm():
    island = Island().set(body={"water": 5}, status={"bleeding": 5, "illness": "Fever"})
    assert (notice(island.game, "alarm"), notice(island.game, "ending")) == (None, None)


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        ({"body": {"water": 0}}, "thirst"),
        ({"body": {"water": 0, "fullness": 0}}, "thirst, hunger"),
        ({"status": {"bleeding": 90}}, "loss of blood"),
    ],
)
def test_a_death_is_an_ending_with_its_cause(parts, cause):
    game = Island().set(**parts).set(body={"health": 2}).wait(5)
    assert notice(game, "ending").cause.en == f"Cause: {cause}.\nShingle Beach, day 1, 07:00."
    assert notice(game, "alarm") is None


def test_the_cause_is_what_killed_and_is_forgotten_if_the_death_is_undone():
    island = Island().set(body={"health": 10, "fullness": 0})
    assert island.do("hurt", part="neck", severity="severe").system.died_of == ["wounds"]
    assert island.set(body={"health": 50}).wait(0).system.died_of == []


def test_a_save_that_kept_no_cause_still_has_one():
    assert "thirst" in notice(Island().set(body={"health": 0, "water": 0}).game, "ending").cause.en


@pytest.mark.parametrize("toilet", [10, 60, 79, 99])
def test_a_nights_sleep_after_a_big_meal_ends_in_no_accident_even_by_breakfast(toilet):
    island = Island().set(system={"time": "22:00"}, body={"toilet": toilet, "fullness": 100})
    island.do("sleep")
    notes = island.turn.notes
    assert (island.wait(2).status.cleanliness, [*notes, *island.turn.notes]) == (70, [])


def twice_wounded():
    island = Island().give(bandage=2)
    island.do("hurt", part="left arm", severity="light", state="bleeding")
    island.do("hurt", part="right leg", severity="moderate", state="bleeding")
    return island


def dressed(game):
    return [part for part, each in game.status.wounds.items() if each.treated]


def test_a_bandage_treats_the_wound_whose_button_it_is():
    island = twice_wounded()
    arm, _ = (row for panel in WORLD.panels(island.game) for row in panel.rows if row.label.en.endswith(("arm", "leg")))
    game = island.do(**arm.actions[0].data)
    assert (dressed(game), game.status.bleeding) == (["left arm"], 20)
    game = island.do("treat", item="bandage")
    assert (dressed(game), game.status.bleeding) == (["left arm", "right leg"], 0)
    with pytest.raises(Refused, match="no wound"):
        island.do("treat", item="bandage", part="head")


@pytest.mark.parametrize(
    ("fields", "parts"),
    [
        ({"item": "Bandage"}, ["right leg"]),
        ({"item": "Bandage", "part": "arm"}, ["left arm"]),
        ({"item": "Bandage", "part": "shin"}, ["right leg"]),
        ({"item": "Bandage", "count": 2}, ["left arm", "right leg"]),
    ],
)
def test_a_told_bandage_covers_one_wound(fields, parts):
    assert dressed(twice_wounded().do("treated", how="bandage", **fields)) == parts


def test_a_told_treatment_is_for_the_wound_that_the_story_names():
    given = {"/status/wounds/left arm": {}, "/status/wounds/right leg": {"severity": "Severe"}}
    expect = {"/status/wounds/left arm/treated": True, "/status/wounds/right leg/treated": False}
    survive(story("You bind your arm.", treated=[{"how": "bandage"}], expect=expect), given=given, lang="en")


@pytest.mark.parametrize(
    ("prose", "deep"),
    [
        ("The rock opens a deep gash in your arm.", True),
        ("岩石在手臂上划开一道深深的口子。", True),
        ("You bruise your arm. It is no gash.", None),
    ],
)
def test_the_story_says_whether_a_wound_is_deep(prose, deep):
    hurt = story(prose, "injury: new Sam arm moderate", expect={"/status/wounds/arm/深口": deep})
    survive(hurt, lang="en")


def test_a_dressed_gash_takes_over_nine_days():
    island = Island().set(status={"wounds": {"arm": Wound(severity="Moderate", treated=True, deep=True)}})
    assert island.pampered(34).status.wounds["arm"].healed == pytest.approx(15, abs=0.5)
    assert "arm" in island.pampered(9 * 24 - 34).status.wounds
    assert island.pampered(12).status.wounds == {}


def test_a_wound_heals_on_past_95_while_the_story_has_aches_of_any_kind():
    arm = "/status/wounds/left arm"
    days = [story("Your back is sore from the work.", "time: 1 day") for _ in range(4)]
    days[0]["expect"], days[-1]["expect"] = {f"{arm}/healed": 96.44}, {arm: None}
    given = {arm: {"severity": "Moderate", "healed": 95, "treated": True}, "/environment/place": "Stream"}
    survive(*days, given=given, lang="en")
