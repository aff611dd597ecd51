"""Where a report sends people and parcels, and what stays as it was."""

import pytest
from support.helpers import game_data, play

NIGHT = {"at": "Home", "do": "sleep", "until": "04-02 07:00"}


def told(expect=None, prose="So.", **block):
    return {"say": "Go on.", "replies": [prose + game_data(**block)], "expect": expect or {}, "refused": 0}


def goes(place, **more):
    return [{"name": "Nadia", "goes_to": place, **more}]


def test_present_wins_over_an_errand_to_the_players_place():
    expect = {"npcs.Nadia.isAlive": True, "npcs.Nadia.location": "park"}
    play("campus", told(expect, steps=[{"at": "park"}], present=["Nadia"], npcs=goes("park", hours=16)))


def test_an_errand_after_a_night_begins_when_the_story_shows_it():
    steps = [NIGHT, {"at": "Classroom", "until": "04-02 12:30"}]
    report = {"steps": steps, "present": ["Lu Yu"], "npcs": goes("Library")}
    play("campus", told(present=["Nadia"]), told({"npcs.Nadia.location": "library"}, "Nadia is gone.", **report))


@pytest.mark.parametrize("words", ["上班", "work", "back doors of town"])
def test_an_errand_makes_no_place(words):
    expect = {"npcs.Nadia.location": "away", "npcs.Nadia.errand.name": words, "inventions.places": None}
    play("campus", told(expect, npcs=goes(words)))


def test_an_errand_may_go_to_a_declared_place():
    play("campus", told({"npcs.Nadia.location": "Mill"}, new=[{"kind": "place", "name": "Mill"}], npcs=goes("Mill")))


def test_someone_left_lingering_does_not_follow():
    left = told({"npcs.Nadia.location": "nearby"}, steps=[{"at": "park", "with": ["Nadia"]}], present=["Lu Yu"])
    haunt = told(steps=[{"until": "04-06 13:00"}], npcs=[{"name": "Nadia", "haunt": "Library"}])
    moved = told({"npcs.Nadia.location": "away"}, steps=[{"at": "Library", "until": "15:30"}], present=["Lu Yu"])
    play("campus", haunt, left, moved)


@pytest.mark.parametrize("name", ["Bonspiel pin", "Helmet badge", "Lucky string"])
def test_what_is_simply_worn_stays_on_overnight(name):
    worn = told(items=[{"do": "get", "name": name, "category": "Misc", "worn": True}])
    play("campus", worn, told({"player.equipment": {"accessory": name}}, steps=[NIGHT]))


@pytest.mark.parametrize(("due", "early", "late"), [("", "04-03 12:00", "04-04 12:00"), ("04-08", "04-07", "04-08")])
def test_a_parcel_is_in_the_post_until_it_is_due(due, early, late):
    deeds = [{"do": "get", "name": "Letter"}, {"do": "send", "name": "Letter", "who": "Mom", "due": due}]
    waiting = {"trackers.people.In the post to Mom.holds": {"Letter": 1}, "player.inventory.Letter": None}
    come = {"trackers.people.Mom.holds": {"Letter": 1}, "post": None}
    play(
        "campus",
        told(waiting, items=deeds),
        told(waiting, steps=[{"until": early}]),
        told(come, steps=[{"until": late}]),
    )


def test_a_thing_that_is_fetched_and_lent_is_still_the_players():
    left = told(items=[{"do": "get", "name": "Radio"}, {"do": "hand", "name": "Radio", "who": "Library"}])
    deeds = [{"do": "get", "name": "Radio", "who": "Library"}, {"do": "lend", "name": "Radio", "who": "Nadia"}]
    expect = {"player.away.Radio.count": 1, "trackers.people.Nadia.holds": {"Radio": 1}}
    play(
        "campus", left, told(expect, items=deeds, promises=[{"what": "Tune the radio", "by": "Nadia", "to": "player"}])
    )


def test_the_rest_of_a_packet_stays_with_whoever_is_given_it():
    deeds = [
        {"do": "get", "name": "Gingernuts", "category": "Snacks"},
        {"do": "consume", "name": "Gingernuts", "count": 0.2},
    ]
    gift = [{"do": "gift", "name": "Gingernuts", "count": 0.8, "who": "Nadia"}]
    play("campus", told(items=deeds), told({"trackers.people.Nadia.holds": {"Gingernuts": 1}}, items=gift))
