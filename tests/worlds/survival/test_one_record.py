"""Whichever key names an animal, a vehicle or a structure, it reaches that thing's one record."""

import itertools

import pytest
from support.island import survive, told

TALE = "Batu has his goat Bess. The raft is ready."
BATU = [{"name": "Batu", "has": {"Goat": 3}}]
RAFT = [{"name": "Plank Raft", "uses": {}, "about": "On the sand"}]
TAMED = {"what": "tamed", "thing": "Goat", "called": "Bess"}


def step(signals="", prose=TALE, **books):
    made = told(signals, **books)
    made["replies"]["narrator"] = made["replies"]["narrator"].replace("Wind.", prose)
    return made


def play(*steps, given=None):
    return survive(*steps, given=given, lang="en")


def moved(item, giver, taker, count=1):
    return {"item": item, "count": count, "from": giver, "to": taker}


def go(do, at, *who):
    return [{"do": do, "until": "120", "at": at, "who": list(who)}]


WAYS_IN = {
    "transfer": [moved("Goat", "Batu", "Sam")],
    "gain": [{"item": "Goat", "source": "Batu", "who": "Sam"}],
    "did": [TAMED],
}


@pytest.mark.parametrize("keys", [each for size in (1, 2, 3) for each in itertools.combinations(WAYS_IN, size)])
def test_one_goat_is_one_goat_however_it_is_reported(keys):
    expect = {"/livestock/Goat/count": 1, "/bag/Goat": None}
    if keys != ("did",):
        expect["/trackers/people/Batu/holds/Goat"] = 2
    play(step(met=BATU), step(**{key: WAYS_IN[key] for key in keys}, expect=expect))


def test_an_animal_is_lent_and_comes_back_with_its_name():
    lent = {"/livestock/Goat": None, "/trackers/people/Batu/holds/Goat (Bess)": 1}
    back = {"/livestock/Goat/名字": ["Bess"], "/trackers/people/Batu/holds": {}}
    play(
        step(did=[TAMED]),
        step(transfer=[moved("Bess", "Sam", "Batu")], expect=lent),
        step(transfer=[moved("Bess", "Batu", "Sam")], expect=back),
    )


def test_a_newcomers_camel_is_no_item():
    named = [{"what": "named", "thing": "Camel", "called": "Bess"}]
    expect = {"/livestock/Camel/count": 1, "/livestock/Camel/名字": ["Bess"], "/companions/Batu/bag/Camel": None}
    play(
        step(met=[{"name": "Batu", "has": {"Camel": 1}}]),
        step(joined=[{"name": "Batu", "age": 50}], did=named, expect=expect),
    )


def test_an_outsiders_animal_stays_theirs_when_it_is_named():
    expect = {"/livestock": {}, "/trackers/people/Batu/holds": {"Goat": 2, "Goat (Bess)": 1}}
    play(step(met=BATU), step(did=[TAMED | {"what": "named"}], expect=expect))


def test_meat_and_toys_are_no_animals():
    gains = [{"item": each, "source": "gift", "who": "Sam"} for each in ("Roast Chicken", "Toy Horse", "Paper Boat")]
    play(step(gain=gains, expect={"/livestock": {}, "/devices": {}, "/bag/Paper Boat/count": 1}))


def test_an_animal_is_described_and_cared_for_and_yields_as_told():
    expect = {"/livestock/Goat/description": "Lame", "/livestock/Goat/care": 78}
    night = [{"do": "idle", "until": "1400"}]
    play(step(did=[TAMED]), step(changed=[{"thing": "Bess", "about": "Lame"}], steps=night, expect=expect))
    hen = [{"what": "tamed", "thing": "Rock Hen"}]
    play(step("new: animal Rock Hen / gives=Egg / days=1", did=hen, expect={"/livestock/Rock Hen/cycle": 1}))


@pytest.mark.parametrize(
    "books",
    [
        {"steps": go("travel", "Stream"), "transfer": [moved("Plank Raft", "Sam", "Stream")]},
        {"steps": go("ride", "Stream")},
        {"steps": go("travel", "Stream", "Sam", "Raft")},
        {"steps": go("travel", "Stream"), "gain": [{"item": "Raft", "source": "beach", "who": "Sam"}]},
    ],
)
def test_a_raft_moves_and_is_not_copied(books):
    expect = {"/devices/Plank Raft/place": "Stream", "/devices/Plank Raft/description": "", "/left_behind": {}}
    play(step(built=RAFT), step(**books, expect=expect | {"/bag/Plank Raft": None, "/bag/Raft": None}))


def test_a_canoe_goes_with_its_user_until_it_is_left():
    play(
        step(transfer=[moved("Canoe", "Batu", "Sam")], expect={"/bag/Canoe": None, "/devices/Canoe/user": "Sam"}),
        step(steps=go("travel", "Stream", "Sam", "Canoe"), expect={"/devices/Canoe/place": "Stream"}),
        step(transfer=[moved("Canoe", "Sam", "Stream")]),
        step(steps=go("travel", "Meadow"), expect={"/devices/Canoe/place": "Stream"}),
        step(lose=[{"item": "Canoe"}], expect={"/devices": {}}),
    )


def test_snares_are_taken_up_carried_and_set_again():
    two = {"name": "Wire Snare", "count": 2}
    taken = {"/devices": {}, "/bag/Wire Snare/count": 2}
    again = {"/devices/Wire Snare 2/place": "Stream", "/bag/Wire Snare": None}
    play(
        step(built=[two | {"uses": {}}], expect={"/inventions/works/Wire Snare 2": None}),
        step(transfer=[moved("Wire Snare", "ground", "Sam", 2)], expect=taken),
        step(steps=go("travel", "Stream"), built=[two], expect=again),
    )


def test_a_shelter_that_is_struck_and_pitched_is_the_same_one():
    tent = {"name": "Tarp Tent", "uses": {"Cloth": 2}}
    struck = [{"what": "removed", "thing": "Tarp Tent"}]
    expect = {"/devices/Tarp Tent/place": "Stream", "/devices/Tarp Tent (Stream)": None, "/bag/Cloth/count": 1}
    play(
        step(built=[tent]),
        step(steps=go("travel", "Stream"), did=struck, built=[tent], expect=expect),
        given={"/bag/Cloth": {"count": 3}},
    )


def test_a_fire_that_is_left_burns_out():
    away = [*go("travel", "Stream"), {"do": "idle", "until": "1200"}]
    play(step(built=[{"name": "Campfire", "uses": {}}]), step(steps=away, expect={"/devices/Campfire/condition": 0}))
