"""What the story hands over, wears, cooks and puts out is booked as it was told, and once."""

import pytest
from support.island import Island, survive, told

MARIT, OSK, FIRE = "/companions/Marit", "/trackers/people/Osk", "/devices/Campfire"


def play(*steps, given=None, lang="en"):
    for step in steps:
        step["replies"]["narrator"] = step["replies"]["narrator"].replace("Wind.", "Osk and Ines look on.")
    return survive(*steps, given=given, lang=lang, company="companion")


def handed(item, source="Osk", to="Sam", **more):
    return {"item": item, "from": source, "to": to, **more}


def got(item, source, who="Sam", **more):
    return {"item": item, "source": source, "who": who, **more}


@pytest.mark.parametrize(
    ("books", "mine", "his"),
    [
        ({"gain": [got("Rope", "a gift from Osk")]}, 1, 2),
        ({"gain": [got("Rope", "gift")]}, 1, 2),
        ({"crafted": [{"item": "Rope", "who": "Osk", "to": "Sam", "uses": {"Plant Fibre": 3}}]}, 1, 3),
        ({"crafted": [{"item": "Rope", "who": "Osk", "uses": {"Plant Fibre": 3}}]}, 1, 3),
    ],
)
def test_what_came_from_an_outsider_is_not_brought_again_by_its_transfer(books, mine, his):
    turn = told(transfer=[handed("Rope")], expect={"/bag/Rope/count": mine, f"{OSK}/holds/Rope": his}, **books)
    play(turn, given={OSK: {"place": "Shingle Beach", "holds": {"Rope": 3}}})


def test_an_outsider_keeps_no_copy_of_what_he_makes_and_hands_over():
    made = [{"item": "Rope", "who": "Osk", "uses": {"Plant Fibre": 3}}]
    play(told(crafted=made, transfer=[handed("Rope")], expect={"/bag/Rope/count": 1, f"{OSK}/holds": {}}))


def test_an_outsider_hands_over_the_tool_that_was_left_with_him_and_no_copy():
    given = {OSK: {"place": "Shingle Beach"}, "/left_behind/Saw": {"位置": "Shingle Beach"}}
    play(told(transfer=[handed("Saw")], expect={"/bag/Saw/count": 1, "/left_behind": {}}), given=given)


def test_a_transfer_far_away_does_not_bring_its_receiver_to_the_player():
    expect = {"/trackers/people/Ines/place": "Cave", f"{OSK}/place": "Cave", "/trackers/people/Ines/holds/Rope": 1}
    play(told(transfer=[handed("Rope", to="Ines")], expect=expect), given={OSK: {"place": "Cave"}})


def test_a_transfer_from_an_outsider_leaves_a_companion_where_she_is():
    turn = told(transfer=[handed("Rope", to="Marit")], expect={f"{MARIT}/place": "Cave", f"{OSK}/place": "Cave"})
    play(turn, given={f"{MARIT}/place": "Cave"})


@pytest.mark.parametrize(
    "relight", [{"changed": [{"thing": "Campfire", "condition": 100}]}, {"built": [{"name": "Campfire", "uses": {}}]}]
)
def test_a_fire_that_is_put_out_is_as_told_until_it_burns_again(relight):
    out = [{"thing": "Campfire", "condition": 0, "about": "Drowned by a wave"}]
    play(
        told(changed=out, expect={f"{FIRE}/description": "Drowned by a wave"}),
        told(expect={f"{FIRE}/description": "In a bucket", f"{FIRE}/condition": 100}, **relight),
        given={FIRE: {"位置": "Shingle Beach", "描述": "In a bucket"}},
    )


@pytest.mark.parametrize(
    ("name", "uses", "is_food"),
    [
        ("蒸汽阀", {}, False),
        ("熏黑的齿轮", {}, False),
        ("Fried Circuit Board", {}, False),
        ("Baked Spindle", {"Clay": 1}, False),
        ("Roast Gull", {"Gull": 1, "Wood": 1}, True),
        ("蒸鱼", {"Fish": 1}, True),
        ("Baked Bread", {"Wood": 1}, True),
    ],
)
def test_a_word_of_cookery_makes_only_food_into_food(name, uses, is_food):
    game = Island().give(clay=1, wood=1, fish=1).do("crafted", item=name, uses=uses)
    assert bool(game.content.items.called(name).food) is is_food


WORE = [{"what": "wore", "thing": "Jacket", "who": "Sam"}]


@pytest.mark.parametrize(
    ("books", "worn", "spare"),
    [
        ({"gain": [got("Jacket", "found", worn=True)]}, 2, None),
        ({"gain": [got("Jacket", "found")], "did": WORE}, 2, None),
        ({"transfer": [handed("Jacket", worn=True)]}, 2, None),
        ({"gain": [got("Jacket", "found", worn=True), got("Jacket", "in a chest")], "did": WORE}, 2, 1),
        ({"gain": [got("Jacket", "found")]}, 1, 1),
    ],
)
def test_a_second_garment_of_one_name_is_worn_if_the_story_says_so(books, worn, spare):
    play(told(expect={"/gear/Jacket/count": worn, "/bag/Jacket/count": spare}, **books))


def test_a_spare_stays_in_the_bag_when_the_story_only_says_again_what_is_worn():
    play(told(did=WORE, expect={"/gear/Jacket/count": 1}), given={"/bag/Jacket": {"count": 1}})


def test_a_second_layer_is_half_as_warm():
    island = Island()
    one = island.game.status.warmth
    assert island.do("gain", **got("Jacket", "found", worn=True)).status.warmth == one * 1.5


@pytest.mark.parametrize("fullness", [15, 40])
def test_a_companion_who_is_away_gets_no_fuller_on_nothing(fullness):
    given = {f"{MARIT}/place": "Cave", f"{MARIT}/body/fullness": fullness, f"{MARIT}/body/water": 20}
    expect = {f"{MARIT}/body/fullness": fullness, f"{MARIT}/body/water": 20}
    play(told("time: 06:00→13:00", expect=expect), given=given)
