"""Wounds, illness and needs in narrated turns begin and end with the story."""

import pytest
from support.island import survive, told

MARIT = "/companions/Marit"
HER_LEG = f"{MARIT}/physiology/wounds/left leg"
HOUR, DAYS = "time: 06:00→07:00", "time: 3 days"
IDLE = [{"do": "idle"}]
WET = {"/environment/place": "Stream"}


def play(*turns, given=None):
    return survive(*turns, given=given, lang="en", company="companion")


def story(prose, signals=HOUR, expect=None, **books):
    turn = told(signals, expect=expect, **(books or {"steps": IDLE}))
    turn["replies"]["narrator"] = turn["replies"]["narrator"].replace("Wind.", prose)
    return turn


def biscuits(count):
    return [{"item": "Ship's Biscuit", "count": count}]


@pytest.mark.parametrize(
    ("prose", "books", "expect"),
    [
        ("You eat.", {"ate": biscuits(2)}, {f"{MARIT}/body/fullness": 92, "/body/fullness": 92}),
        ("You eat.", {"ate": biscuits(1)}, {f"{MARIT}/body/fullness": 62}),
        ("The two of you eat.", {"ate": biscuits(1)}, {f"{MARIT}/body/fullness": 77}),
        ("Nobody is full.", {"feels": [{"how": "hungry"}]}, {"/body/fullness": 59, "/status/effects": ["Hungry"]}),
        ("You grill it.", {"ate": [{"item": "Fish", "who": "Sam"}]}, {"/body/immune_load": 0}),
        ("You eat it raw.", {"ate": [{"item": "Fish", "who": "Sam"}]}, {"/body/immune_load": 10.6}),
        ("Soup.", {"ate": [{"item": "Nettle Soup", "who": "Sam"}]}, {"/body/water": 97}),
        ("She fishes.", {"practised": ["Fishing@Marit"]}, {f"{MARIT}/skills/Fishing/exp": 10}),
        (
            "Marit's leg is broken.",
            {"hurt": [{"who": "Marit", "part": "left leg", "severity": "moderate"}]},
            {f"{HER_LEG}/broken": True},
        ),
        (
            "It is hot and red.",
            {"hurt": [{"part": "hand", "state": "infected"}]},
            {"/status/wounds/hand/infected": True, "/status/illness": ""},
        ),
        (
            "You drag him out.",
            {
                "joined": [{"name": "Osk"}],
                "hurt": [{"who": "Osk", "part": "leg", "severity": "moderate"}],
                "ate": [{"item": "Ship's Biscuit", "who": "Osk"}],
            },
            {"/companions/Osk/body/fullness": 65, "/companions/Osk/status/fatigue": 55},
        ),
    ],
)
def test_the_body_follows_the_story(prose, books, expect):
    play(story(prose, expect=expect, **books), given={"/bag/Fish": {"count": 1}})


def test_the_rules_begin_no_infection_or_fever():
    given = WET | {"/status/wounds/hand": {"severity": "Moderate"}, "/body/immune_load": 90}
    play(story("You build.", DAYS, {"/status/wounds/hand/infected": False, "/status/illness": ""}), given=given)


def test_medicine_eases_a_fever_that_ends_when_the_story_says():
    dose = [{"how": "medicine"}]
    play(
        story("Your forehead is cooler.", "time: 06:00→18:00", {"/status/illness": "Fever"}, treated=dose),
        story("You are well.", "time: 1 hour", {"/status/illness": ""}, hurt=[{"part": "chill", "state": "healed"}]),
        given={"/status/illness": "Fever"},
    )


def test_an_illness_passes_when_it_is_long_untold():
    play(story("You build.", DAYS, {"/status/illness": ""}), given=WET | {"/status/illness": "Fever"})


def test_a_wound_stays_while_the_story_shows_it():
    play(
        story("Marit takes back her crutch.", DAYS, {f"{HER_LEG}/healed": 97.52}),
        story("You build.", "time: 5 days", {f"{MARIT}/physiology/wounds": {}}),
        given=WET | {HER_LEG: {"severity": "Moderate", "healed": 80}},
    )


def test_an_outsiders_wound_stays_while_the_story_shows_it():
    play(
        story("Osk is hurt.", hurt=[{"who": "Osk", "part": "left foot", "severity": "light"}]),
        story("Osk limps.", "time: 4 days", {"/trackers/people/Osk/conditions/left foot/effect": "Light"}),
        given=WET,
    )


def test_a_walk_exhausts_nobody_unsaid_and_does_not_tire_one_who_is_carried():
    expect = {"/status/fatigue": 70, f"{MARIT}/status/fatigue": 10}
    turn = story("Marit lies on the stretcher.", "time: 06:00→16:00", expect, steps=[{"do": "travel", "at": "Stream"}])
    play(turn, given={HER_LEG: {"severity": "Severe"}})


BY_AN_OUTSIDER = {"how": "medicine", "who": "Osk", "by": "Ines", "item": "Antibiotics"}


@pytest.mark.parametrize(
    ("books", "expect"),
    [
        ({"crafted": [{"item": "Grilled Fish", "uses": {"Fish": 1}, "to": "Sam"}]}, {"/bag/Grilled Fish/count": 1}),
        ({"built": [{"name": "Shelter", "percent": 30}]}, {"/projects/Shelter/progress": 30, "/bag/Wood/count": 9}),
        ({"met": [{"name": "Osk", "wears": {"Wool Hat": 2}}]}, {"/trackers/people/Osk/holds/Wool Hat": 2}),
        ({"met": [{"name": "Osk", "wears": ["Wool Hat×2"]}]}, {"/trackers/people/Osk/holds/Wool Hat": 2}),
        (
            {"met": [{"name": "Osk", "has": {"Antibiotics": 2}}, {"name": "Ines"}], "treated": [BY_AN_OUTSIDER]},
            {"/trackers/people/Osk/holds/Antibiotics": 1},
        ),
        ({"ate": [{"item": "Brandy", "who": "Sam"}]}, {"/bag/Brandy Flask/已用": 0.25}),
        ({"ate": [{"item": "Brandy", "count": 4}]}, {"/bag/Brandy Flask/description": "empty"}),
    ],
)
def test_things_are_used_as_told(books, expect):
    given = {"/bag/Fish": {"count": 1}, "/bag/Wood": {"count": 9}, "/bag/Brandy Flask": {"count": 1}}
    play(story("Osk and Ines look on.", expect=expect, **books), given=given)
