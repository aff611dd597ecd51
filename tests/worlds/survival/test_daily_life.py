"""What castaways do with food, gear, wounds, structures and crops, as the story tells it."""

import pytest
from support.helpers import prompt_of
from support.island import Island, op, survive, told

from tallytale.worlds.survival.systems import guesses, portions

CAMP = {"/environment/place": "Stream", "/camps/Home": {}, "/營地概況/Home": {"位置": "Stream"}, "/companions/Ines": {}}
DAY, NIGHT = "time: 06:00→18:00", "time: 18:00→06:00"


def play(*steps, given=None):
    return survive(*steps, given=CAMP | (given or {}), lang="en")


def test_a_part_that_is_left_is_kept_until_it_is_finished():
    half = [{"item": "biscuit", "count": 0.5}]
    begun = {"/bag/Ship's Biscuit/count": 3, "/bag/Ship's Biscuit/已用": 0.5, "/body/fullness": 80}
    assert "Biscuit×2.5" in prompt_of(play(told(ate=half, expect=begun), told()))
    play(told(ate=half), told(ate=half, expect={"/bag/Ship's Biscuit/count": 2, "/bag/Ship's Biscuit/已用": 0}))


def test_thirds_make_a_whole():
    thirds = [{"item": "biscuit", "count": 0.33, "who": who} for who in ("Sam", "Ines", "Tom")]
    expect = {"/bag/Ship's Biscuit/count": 2, "/bag/Ship's Biscuit/已用": 0, "/companions/Tom/body/fullness": 74.9}
    play(told(ate=thirds, expect=expect), given={"/companions/Tom": {}})


def test_told_hours_leave_the_stores_alone_and_nobody_thirsts_by_a_stream():
    given = {"/camps/Home": {"Food": {"Apple": {"數量": 4}}}, "/companions/Ines/body/fullness": 10, "/body/water": 20}
    play(told(DAY, expect={"/camps/Home/Food/Apple/count": 4, "/body/water": 67}), given=given)


@pytest.mark.parametrize(("signal", "part"), [("new Tom ankle moderate", "ankle"), ("新建 Tom 左脚 中度", "左脚")])
def test_a_signal_about_a_stranger_waits_for_them_and_never_wounds_the_player(signal, part):
    expect = {"/status/wounds": {}, f"/companions/Tom/生理狀態/傷口/{part}/severity": "Moderate"}
    assert play(told(f"injury: {signal}", joined=[{"name": "Tom"}], expect=expect)).repairs == []
    play(told(f"injury: {signal}", refused=1, expect={"/status/wounds": {}, "/trackers/people": {}}))


def test_a_wound_that_both_voices_tell_is_one_and_bleeds_until_it_is_dressed():
    hurt = [{"part": "hand", "severity": "light", "state": "bleeding"}]
    fresh = {"/body/health": 95, "/status/bleeding": 5, "/status/pain": 10, "/status/wounds/hand": None}
    play(
        told("time: 06:00→12:00\ninjury: new Sam left hand light bleeding", hurt=hurt, expect=fresh),
        told("time: 12:00→16:00", expect={"/status/bleeding": 1, "/status/wounds/left hand/healed": 5}),
        told(hurt=[{"part": "left hand", "state": "dressed"}], expect={"/status/bleeding": 0}),
        told(hurt=[{"part": "left hand", "state": "healed"}], expect={"/status/wounds": {}}),
    )


def test_a_wash_and_a_soaking_outlast_the_turns_hours():
    did = [{"what": "washed", "who": ["Ines"]}, {"what": "washed", "thing": "face"}]
    expect = {"/companions/Ines/status/cleanliness": 85, "/status/cleanliness": 47, "/status/wetness": 70}
    step = told("time: 06:00→00:00", did=did, patch=[op("replace", "/status/wetness", 70)], expect=expect)
    play(step, given={"/status/cleanliness": 50})


def test_a_fire_that_went_out_stays_out_until_it_is_lit():
    cook = {"crafted": [{"item": "Grilled Fish"}]}
    result = play(
        told(changed=[{"thing": "the fire", "condition": 0}], expect={"/devices/Campfire/condition": 0}),
        told(expect={"/devices/Campfire/condition": 0}),
        told(built=[{"name": "Fire", "uses": {}}], expect={"/devices/Campfire/condition": 100}, **cook),
        given={"/devices/Campfire": {"位置": "Stream"}, "/bag/Fish": {}},
    )
    assert "Campfire (broken or out)" in prompt_of(result)


def test_a_catch_waits_in_the_trap_until_the_story_takes_it():
    taken = {"/devices/Fish Trap/待取": 0, "/camps/Home/Food/Fish/count": 1}
    play(
        told(DAY),
        told(NIGHT, expect={"/devices/Fish Trap/待取": 1, "/camps/Home": {}}),
        told("time: 06:00→Day 3 06:00", gain=[{"item": "Fish", "source": "the trap"}], expect=taken),
        given={"/devices/Fish Trap": {"位置": "Stream"}},
    )


def test_a_gain_can_go_to_a_camp_that_the_player_has_left_or_to_the_ground():
    gain = [{"item": "Wood", "source": "found", "who": "camp"}, {"item": "Clay", "source": "dug", "who": "Meadow"}]
    expect = {"/camps/Home/Materials/Wood/count": 1, "/left_behind/Clay/place": "Meadow", "/bag/Wood": None}
    play(told("place: Meadow", gain=gain, expect=expect))


def test_plants_are_added_to_a_crop_and_lost_from_it():
    def did(what, count, plants):
        return told(did=[{"what": what, "thing": "Potato", "count": count}], expect={"/crops/Potato/株數": plants})

    play(did("planted", 2, 2), did("planted", 1, 3), did("removed", 2, 1), given={"/bag/Potato": {"數量": 3}})


def test_a_note_of_a_repeat_has_no_word_of_the_wire():
    (note,) = play(told(did=[{"what": "took_off", "thing": "Jacket"}] * 2)).repairs
    assert "Jacket" in note
    assert "took_off" not in note


def test_a_quest_says_how_it_ended():
    island = Island()
    daily = island.game.quests["日常"]
    for goal in daily.requirements.values():
        goal.progress = goal.target
    island.wait(1)
    assert [each.en for each in island.turn.headlines] == [
        f"Quest completed: {daily.name} (Survival points +{daily.reward.points})"
    ]
    island = Island()
    island.wait(18)
    assert f"Quest expired: {daily.name}" in [each.en for each in island.turn.headlines]


@pytest.mark.parametrize(
    ("name", "weight"),
    [("Matches", 0.01), ("打火石", 0.1), ("Mooring Rope", 0.3), ("Tarpaulin", 3), ("Idol", 0.5)],
)
def test_a_name_suggests_a_weight(name, weight):
    assert guesses.weight(Island().game, name) == weight


@pytest.mark.parametrize(("span", "left"), [("06:00→Day 2 05:00", 3), ("06:00→Day 4 06:00", 3)])
def test_no_stock_goes_on_meals_that_the_story_left_out(span, left):
    island = Island().set(body={"fullness": 40})
    island.do("time", value=span)
    assert island.has("biscuit") == left


def test_a_made_thing_goes_where_the_books_say_and_is_not_handed_over_twice():
    made = [{"item": "Whistle", "uses": {}, "to": "Marit"}, {"item": "Marker", "uses": {}, "to": "Shingle Beach"}]
    gain = [{"item": "Shell", "source": "the tide", "who": "Marit"}]
    handed = [{"item": "Shell", "from": "Sam", "to": "Marit"}]
    bag = "/companions/Marit/bag"
    expect = {f"{bag}/Whistle/count": 1, f"{bag}/Shell/count": 1, "/left_behind/Marker/count": 1}
    step = told("time: 06:00→07:00", crafted=made, gain=gain, transfer=handed, expect=expect)
    survive(step, lang="en", company="companion")


def test_a_sweet_is_a_light_morsel():
    game = Island().game
    assert (guesses.weight(game, "Barley Sugar"), portions.by_name("Barley Sugar")) == (0.01, "morsel")
