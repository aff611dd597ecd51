"""Where people are between the story's mentions of them, and what they learn together."""

import pytest
from support.helpers import game_data, play, prompt_of

RANCH = [{"kind": "place", "name": "Ranch", "at": "Station", "minutes": 90}]
SECRET = "Nadia cracked the bell and hid it in the shed"


def told(expect=None, prose="So.", say="Go on.", **block):
    return {"say": say, "replies": [prose + game_data(**block)], "expect": expect or {}, "refused": 0}


def run(*turns, time="2024-04-06T10:00"):
    return play("campus", *turns, given={"time": time})


def at(place, name="Nadia"):
    return {f"npcs.{name}.location": place}


def trip():
    return told(new=RANCH, steps=[{"at": "Ranch", "with": ["Nadia", "Lu Yu"], "minutes": 120}])


def test_someone_out_of_sight_is_nearby_and_stays_when_the_player_goes():
    aside = told(at("nearby"), steps=[{"at": "park", "with": ["Nadia"], "minutes": 5}], present=[])
    gone = told(at("park"), steps=[{"at": "Bookshop", "minutes": 15}])
    assert "[Nearby, out of sight] " in prompt_of(run(aside, gone))


def test_someone_far_away_stays_overnight_and_is_back_for_school():
    night = [{"with": ["Nadia"], "until": "21:00"}, {"do": "sleep", "until": "04-07 07:00"}]
    monday = told(at("classroom"), steps=[{"at": "Classroom", "until": "04-08 08:10"}])
    run(trip(), told(at("nearby"), steps=night, present=["Lu Yu"]), monday)


def test_only_who_is_said_to_stay_is_left_far_away():
    back = [{"at": "Station", "minutes": 90}]
    home = told(at("Ranch") | at("away", "Lu Yu"), steps=back, npcs=[{"name": "Nadia", "goes_to": "Ranch"}])
    run(trip(), home, told(at("Ranch"), steps=[{"at": "Home", "until": "04-07 12:00"}]))


def test_the_way_back_takes_its_time():
    sent = told(new=RANCH, npcs=[{"name": "Ms Fang", "goes_to": "Ranch", "hours": 1}])
    late = told(at("away", "Ms Fang"), steps=[{"until": "08:30"}])
    run(sent, late, time="2024-04-01T07:10")


@pytest.mark.parametrize(
    ("role", "place"), [("a hiker", "away"), ("substitute teacher", "away"), ("park keeper", "park")]
)
def test_a_first_meeting_makes_no_haunt(role, place):
    met = told(steps=[{"at": "park", "with": ["Orla"]}], npcs=[{"name": "Orla", "role": role, "adult": True}])
    run(met, told(at(place, "Orla"), steps=[{"at": "Home", "until": "04-08 11:00"}]))


@pytest.mark.parametrize(
    ("prose", "place"),
    [
        ("“Nadia is crying in the Music Room.”", "music_room"),
        ("“Nadia在音乐教室哭。”", "music_room"),
        ("“Nadia was in the Music Room.”", "classroom"),
        ("“Nadia is in the Music Room?”", "classroom"),
    ],
)
def test_the_last_paragraph_says_where_someone_is(prose, place):
    run(told(at(place), prose, steps=[{"at": "park", "minutes": 10}], present=[]), time="2024-04-01T09:00")


def test_a_gathering_has_the_staff():
    run(told(at("courtyard", "Ms Fang"), steps=[{"at": "Courtyard", "with": ["class"]}]), time="2024-04-01T16:10")


def test_the_class_is_in_before_the_bell():
    run(told(at("classroom"), steps=[{"at": "Classroom", "until": "07:50"}]), time="2024-04-02T07:00")


@pytest.mark.parametrize("name", ["everyone", "class", "全校", ["Lu Yu", "Bai Lu", "Qin Mo", "Huo Ran"]])
def test_a_secret_told_to_all_is_hidden_no_more(name):
    kept = told(npcs=[{"name": "player", "learns": SECRET}])
    expect = {"npcs.Lu Yu.knows": [SECRET], "npcs.Huo Ran.knows": [SECRET], "trackers.facts.1": None}
    run(kept, told(expect, present=["Lu Yu", "Bai Lu", "Qin Mo", "Huo Ran"], npcs=[{"name": name, "learns": SECRET}]))


def test_a_new_role_outdates_what_went_with_the_old():
    row = {"kind": "person", "name": "Orla", "about": "Dismissed drain watcher", "at": "Bookshop"}
    met = told(new=[row], npcs=[{"name": "Orla", "role": "Former drain watcher", "adult": True}])
    back = told(at("away", "Orla"), npcs=[{"name": "Orla", "role": "Drain watcher, reinstated"}])
    assert "Dismissed" not in prompt_of(run(met, back, told(say="Where is Orla?"))).rpartition("[Now]")[2]


def test_a_family_shares_its_home():
    family = [
        {"name": "Mira", "role": "Nadia's mother", "adult": True, "lives_at": "Mill Cottages"},
        {"name": "Tom", "role": "Nadia's little brother", "adult": False},
    ]
    night = told(at("Mill Cottages") | at("Mill Cottages", "Tom"), steps=[{"at": "Home", "until": "23:30"}])
    run(told(npcs=family), night)


def test_a_home_is_asked_for_when_one_is_at_issue():
    fact = told(facts=[{"about": "Nadia", "fact": "She now sleeps at the school."}])
    assert "regularly sleep" not in prompt_of(run(fact))
    assert "regularly sleep" in prompt_of(run(fact, told()))


def test_a_spot_that_the_map_lacks_is_not_replaced_by_the_routine():
    steps = [{"at": "park", "minutes": 10}]
    run(told(at("away", "Grandpa Ge"), "“Grandpa Ge is up in the loft.”", steps=steps, present=[]))
