"""Needs and whereabouts agree with what the story told, and use up nothing that it did not."""

import pytest
from support.island import survive, told

MARIT = "/companions/Marit"
DAYS, HOUR = "time: 06:00→Day 3 06:00", "time: 06:00→07:00"
FEVER = {"who": "Marit", "part": "fever", "state": "ill"}


def play(*turns, given=None):
    return survive(*turns, given=given, lang="en", company="companion")


def step(do, until="", at="", *who):
    return {"do": do, "until": until, "at": at, "who": list(who)}


@pytest.mark.parametrize(
    ("signals", "books", "expect"),
    [
        (DAYS, {"steps": [step("idle")]}, {"/bag/Ship's Biscuit/count": 3, "/body/fullness": 10}),
        (DAYS, {"steps": [step("idle")], "feels": [{"how": "hungry"}]}, {"/body/fullness": 0}),
        (
            DAYS,
            {
                "gain": [{"item": "Stew", "count": 2, "source": "pot", "who": "Sam", "food": "meal"}],
                "ate": [{"item": "Stew", "count": 2, "who": "Sam"}],
            },
            {"/body/fullness": 41},
        ),
        (
            DAYS,
            {"steps": [step("idle", "", "", "Sam"), step("travel", "07:00", "Stream", "Marit")]},
            {f"{MARIT}/body/fullness": 48},
        ),
        (HOUR, {"feels": [{"how": ["soaked", "cold"]}]}, {"/status/wetness": 80, "/body/temperature": 35.7}),
        (
            HOUR,
            {"feels": [{"how": "exhausted", "who": ["Marit"]}]},
            {f"{MARIT}/status/fatigue": 80, "/status/fatigue": 10},
        ),
        ("time: 06:00→14:00", {"steps": [step("work", "10:00"), step("rest")]}, {"/status/fatigue": 16}),
        (
            "time: 06:00→14:00",
            {"steps": [step("sleep")], "hurt": [FEVER]},
            {f"{MARIT}/status/effects": [], f"{MARIT}/status/fatigue": 35},
        ),
        (HOUR, {"steps": [step("travel", "07:00", "lost", "Marit")]}, {f"{MARIT}/place": "lost"}),
        ("time: 06:00→06:10", {"steps": [step("ride", "", "Cave", "Marit")]}, {f"{MARIT}/place": "on the way to Cave"}),
        (HOUR, {"companion": [{"name": "Marit", "talked": "quarrel"}]}, {f"{MARIT}/skills/Friendship/level": 0}),
    ],
)
def test_the_numbers_follow_the_story(signals, books, expect):
    play(told(signals, expect=expect, **books))


def test_someone_is_on_the_way_until_they_arrive():
    leaves = [step("idle", "07:00", "", "Sam"), step("travel", "12:00", "Stream", "Marit")]
    play(
        told(HOUR, steps=leaves, expect={f"{MARIT}/place": "on the way to Stream"}),
        told("time: 07:00→09:00", steps=[step("idle")], expect={f"{MARIT}/place": "on the way to Stream"}),
        told("time: 09:00→13:00", steps=[step("idle")], expect={f"{MARIT}/place": "Stream"}),
    )


def test_one_who_was_at_home_all_day_has_eaten_when_the_player_comes():
    steps = [step("idle", "16:00", "", "Sam"), step("travel", "17:00", "Stream", "Sam")]
    turn = told("time: 06:00→17:00\nplace: Stream", steps=steps, expect={f"{MARIT}/body/fullness": 61})
    play(turn, given={f"{MARIT}/place": "Stream"})


def test_what_comes_from_someone_absent_does_not_move_them():
    sent = [{"item": "Rope", "from": "Osk", "to": "Sam"}]
    turn = told(HOUR, transfer=sent, expect={"/trackers/people/Osk/place": "Cave"})
    play(turn, given={"/trackers/people/Osk": {"place": "Cave"}})


@pytest.mark.parametrize("place", ["Shingle Beach", "Stream"])
@pytest.mark.parametrize("days", [1, 2, 10])
def test_ten_told_days_alone_with_no_food_or_drink_kill_the_player(days, place):
    turns = [told(f"time: 06:00→Day {day + 1} 06:00", steps=[step("idle")]) for day in range(days, 11, days)]
    turns[-1]["expect"] = {"/body/health": 0, "/bag/Ship's Biscuit/count": 3}
    survive(*turns, given={"/environment/place": place}, lang="en", company="alone")
