"""The terms that a story gives: how often, at what hour, how many, and who asked whom."""

from datetime import datetime

import pytest
from support.helpers import game_data, play

from tallytale.trackers.repeats import Repeat, repeat_in
from tallytale.worlds.campus.tracking import minutes_of

FRIDAY = {"time": "2024-04-05T16:10"}
PROMISE = "trackers.promises.1"
NIGHT = [{"at": "Home", "do": "sleep"}]


def told(expect=None, prose="So.", **block):
    return {"say": "Go on.", "replies": [prose + game_data(**block)], "expect": expect or {}, "refused": 0}


def end_of(day):
    return minutes_of(datetime(2024, 4, day, 23, 59))


@pytest.mark.parametrize(
    ("terms", "day"),
    [
        ({"what": "Clean the board every school day", "every": 1}, 8),
        ({"what": "Clean the board", "every": "school days"}, 8),
        ({"what": "Clean the board", "every": ["Wed", "Fri"]}, 10),
        ({"what": "每周二、五擦黑板"}, 9),
        ({"what": "Clean the board daily"}, 6),
        ({"what": "Clean the board", "every": "2 weeks"}, 19),
    ],
)
def test_a_promise_comes_round_on_its_own_days(terms, day):
    made = told({f"{PROMISE}.at": "16:30"}, promises=[{"to": "Ms Fang", "due": "today 4:30 pm", **terms}])
    play("campus", made, told({f"{PROMISE}.due": end_of(day)}, promises=[{"id": 1, "status": "kept"}]), given=FRIDAY)


@pytest.mark.parametrize(
    ("words", "repeat"),
    [
        ("Lessons on Tuesdays and Thursdays", Repeat(1, (1, 3))),
        ("每周一次补课", Repeat(7)),
        ("每周一到周三值日", Repeat(1, (0, 1, 2))),
        ("Revise for the weekly test", None),
        ("Bet: the loser sweeps every day", None),
        ("Bring it on Monday", None),
    ],
)
def test_a_repeat_is_read_from_a_promises_words(words, repeat):
    assert repeat_in(words, is_dated=True) == repeat


def test_likes_can_be_a_count():
    tags = '<moment_post user="player">Hi</moment_post><moment_like id="new" count="23" />'
    like = '<moment_like id="new" user="Nadia" />'
    play("campus", told({"phone.feed.3.likeCount": 23, "phone.feed.3.likes": ["Nadia"]}, f"So.{tags}{like}"))


def test_a_club_has_only_the_times_that_were_told():
    row, club = "inventions.clubs.Radio Club.row", {"kind": "club", "name": "Radio Club"}
    times = told({f"{row}.days": [1, 3], f"{row}.hours": [16, 18]}, new=[club | {"days": "Tue, Thu", "hours": "16-18"}])
    play("campus", told({f"{row}.days": None}, new=[club]), times)


def test_an_invitation_waits_for_the_player():
    asked = told(prose='So.<request name="Jiang Wan" club="Basketball Club" />')
    waits = told({"player.clubs": [], "phone.requests.0.name": "Jiang Wan"}, steps=[{"minutes": 90}])
    play("campus", asked, waits, told({"phone.requests": []}, 'So.<join_club id="Basketball Club" />'))


def test_work_trains_the_skill_that_it_names():
    play("campus", told({"player.skillExp.cooking": 20}, steps=[{"do": "work", "what": "Cooking", "minutes": 60}]))


def test_a_place_and_the_weather_can_change():
    block = {"new": [{"kind": "place", "name": "Gym", "about": "Flooded."}], "set": {"worldState.weather": "雨"}}
    altered = told({"places.gym": "Dry."}, items=[{"do": "alter", "name": "Gym", "description": "Dry."}])
    play("campus", told({"places.gym": "Flooded.", "worldState.weather": "rainy"}, **block), altered)


def test_one_mint_is_not_the_packet_and_flour_is_no_meal():
    got = [
        {"do": "get", "name": "Packet of mints", "category": "Snacks"},
        {"do": "get", "name": "Flour", "category": "Meals"},
    ]
    eaten = told({"player.inventory.Packet of mints.used": 0.2}, items=[{"do": "consume", "name": "mints", "count": 1}])
    play("campus", told({"player.inventory.Flour.category": "Groceries"}, items=got), eaten)


def test_odd_garments_come_off_overnight():
    worn = [
        {"do": "wear", "name": "Grey jumper", "category": "Top"},
        {"do": "wear", "name": "Old blanket"},
        {"do": "wear", "name": "Red headlamp", "by": "Nadia"},
    ]
    after = {"player.equipment": {"top": "Grey jumper"}, "trackers.people.Nadia.worn": []}
    play("campus", told(items=worn), told(after, steps=NIGHT), given=FRIDAY)


def test_each_level_takes_more():
    play("campus", told({"player.level": 3, "player.exp": 200}, exp={"base": 500}))
