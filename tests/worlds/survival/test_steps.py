"""A turn's time: its days, its steps, and who is where."""

import pytest
from support.helpers import prompt_of
from support.island import Island, survive, told

from tallytale import Refused

MARIT = "/companions/Marit"


def play(*steps, given=None):
    return survive(*steps, given=given, lang="en", company="companion")


def step(do, until="", at="", *who):
    return {"do": do, "until": until, "at": at, "who": list(who)}


@pytest.mark.parametrize(
    ("span", "day", "time"),
    [
        ("06:00→Day 3 08:30", 3, "08:30"),
        ("Day 1 06:00 → Day 2 06:00", 2, "06:00"),
        ("第1天 06:00→第3天 05:00", 3, "05:00"),
        ("06:00→次日 08:00", 2, "08:00"),
        ("06:00→08:00 (next day)", 2, "08:00"),
        ("06:00→05:00 (next day)", 2, "05:00"),
        ("06:00→08:00 (+2 days)", 3, "08:00"),
        ("06:00→08:00（第2天）", 2, "08:00"),
        ("06:00→08:00 (2 hours)", 1, "08:00"),
        ("06:00→07:00→09:00", 1, "09:00"),
        ("2 days 3 hours", 3, "09:00"),
    ],
)
def test_days_in_a_time_signal_count(span, day, time):
    system = Island().set(environment={"place": "stream"}).do("time", value=span).system
    assert (system.day, system.time) == (day, time)


def test_a_turn_lasts_at_most_thirty_days():
    with pytest.raises(Refused, match="at most 30 days"):
        Island().do("time", value="06:00→Day 90 06:00")


@pytest.mark.parametrize(
    ("line", "part"),
    [
        ("time: 06:00→08:00, a few days later", "a few days later"),
        ("project: new:Raft 10% / cost: rope", "cost: rope"),
        ("injury: new Sam arm light, and a leg", "and a leg"),
        ("environment: weather=Cloudy, windy", "windy"),
        ("dynamics: mood=grim", "mood=grim"),
    ],
)
def test_an_ignored_part_of_a_signal_gets_a_note(line, part):
    assert [note for note in play(told(line)).repairs if f"“{part}” was ignored" in note]


def test_each_hour_is_spent_where_its_step_is():
    given = {"/environment/weather": "Drizzle", "/devices/Hut": {"place": "Shingle Beach"}}
    steps = [step("sleep", "10:00"), step("travel", "11:00", "Stream")]
    expect = {"/status/wetness": 7.5, "/status/fatigue": 10, "/environment/place": "Stream", f"{MARIT}/place": ""}
    play(told("time: 06:00→11:00\nplace: Stream", steps=steps, expect=expect), given=given)


def test_with_no_signal_the_steps_give_the_time_and_place():
    steps = [step("travel", "07:00", "Gull Rock"), step("work", 90)]
    play(told(steps=steps, expect={"/system/time": "08:30", "/environment/place": "Gull Rock"}))


def test_a_spot_nearby_moves_nobody_and_a_walk_ends_where_the_narrator_says():
    steps = [step("travel", "07:00", "Stream"), step("work", "08:00", "the shallows"), step("travel", "09:00")]
    play(told("time: 06:00→09:00", steps=steps, expect={"/environment/place": "Shingle Beach", f"{MARIT}/place": ""}))


def test_a_party_splits_stays_apart_and_meets_again():
    apart = [step("travel", "07:00", "Stream", "Sam"), step("work", "07:00", "", "Marit")]
    result = play(
        told("time: 06:00→07:00\nplace: Stream", steps=apart, expect={f"{MARIT}/place": "Shingle Beach"}),
        {"do": {"action": "talk", "name": "Marit"}, "refused": 1},
        # There is water in the stream and in the player's bag, and none where she is.
        {"do": {"action": "rest", "hours": 2}, "expect": {f"{MARIT}/body/water": 11, f"{MARIT}/status/fatigue": 25}},
        told("time: 09:00→09:10", steps=[step("idle")], expect={f"{MARIT}/place": "Shingle Beach"}),
        given={f"{MARIT}/body/water": 20},
    )
    assert "[Elsewhere] Marit (at Shingle Beach, working)" in prompt_of(result)
    back = {"do": {"action": "travel", "place": "wreck"}, "expect": {f"{MARIT}/place": ""}}
    play(back, given={f"{MARIT}/place": "Wreck"})


def test_after_their_own_steps_one_for_all_brings_them_together():
    steps = [step("work", "09:00", "Wreck", "Sam"), step("work", "08:00", "Tide Pools", "Marit")]
    play(told("time: 06:00→10:00", steps=[*steps, step("rest", "10:00", "beach")], expect={f"{MARIT}/place": ""}))


def test_someone_who_has_left_stays_where_they_are_until_they_rejoin():
    steps = [step("travel", "07:00", "Stream", "Marit"), step("idle", "08:00")]
    away = {f"{MARIT}/place": "Stream", f"{MARIT}/left": True}
    play(
        told("time: 06:00→08:00", steps=steps, companion=[{"name": "Marit", "gone": "left"}], expect=away),
        {"do": {"action": "travel", "place": "stream"}, "expect": away},
        {"do": {"action": "travel", "place": "meadow"}, "expect": away},
        told(joined=[{"name": "Marit"}], steps=[step("idle")], expect={f"{MARIT}/place": "", f"{MARIT}/left": False}),
    )


def test_a_newcomer_can_be_named_by_the_signals_of_the_same_turn_and_is_an_adult():
    signals = "relationship: Ines → guide"
    play(told(signals, joined=[{"name": "Ines Roe"}], expect={"/companions/Ines Roe/relationship": "guide"}))
    play(told(joined=[{"name": "Pip", "age": 12}], refused=1, expect={"/companions/Pip": None}))


def test_a_long_day_that_ends_in_a_meal_ends_fed_and_has_no_accident():
    books = {"steps": [step("work")], "ate": [{"item": "biscuit", "count": 3, "who": "Sam"}]}
    result = play(told("time: 06:00→18:00", expect={"/body/fullness": 100}, **books))
    assert result.repairs == []


def test_a_move_waits_for_its_check():
    for bonus, place in ((-30, "Shingle Beach"), (30, "Wreck")):
        asks = 'You swim.<ActionResult>place: Wreck</ActionResult><check attribute="agility" difficulty="{}" />'
        replies = {"narrator": [asks.format(90 if bonus < 0 else 50), "So it goes."], "bookkeeper": "{}"}
        given = {"/attributes/agility": {"bonus": bonus, "level": 50 + bonus * 5 // 3}}
        play({"say": "Swim.", "replies": replies, "expect": {"/environment/place": place}}, given=given)


def test_a_companions_own_later_step_keeps_the_sleep_that_was_for_everyone():
    night = [step("rest", "22:00"), step("sleep", "07:00")]
    day = [step("work", "17:00", "", "Sam"), step("rest", "17:00", "", "Marit"), step("rest", "18:00")]
    play(told("time: 06:00→Day 2 18:00", steps=night + day, expect={"/mind/sleep": 56, f"{MARIT}/mind/sleep": 56}))


@pytest.mark.parametrize(("host_at", "water", "fullness"), [("Wreck", 60, 68), ("Gull Rock", 12, 12)])
def test_a_companion_who_is_left_is_fed_by_hosts_and_else_only_holds_her_own(host_at, water, fullness):
    given = {f"{MARIT}/place": "Wreck", "/trackers/people/Otto": {"place": host_at}}
    given |= {f"{MARIT}/body/water": 12, f"{MARIT}/body/fullness": 12}
    expect = {f"{MARIT}/body/water": water, f"{MARIT}/body/fullness": fullness}
    play(told("time: 06:00→14:00", steps=[step("rest")], expect=expect), given=given)


def test_two_entries_for_one_small_structure_build_two():
    snare = {"name": "Snare", "uses": {"Rope": 1}}
    expect = {"/devices/Snare/condition": 100, "/devices/Snare 2/condition": 100, "/bag/Rope/count": 3}
    play(told(built=[snare, snare], expect=expect), given={"/bag/Rope": {"count": 5}})
