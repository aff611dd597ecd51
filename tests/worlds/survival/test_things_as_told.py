"""Items, materials and structures are booked as an honest report gives them."""

import pytest
from support.island import survive, told

INES = {"/companions/Ines": {}}


def play(*steps, given=None, **setup):
    return survive(*steps, given=given, lang="en", **setup)


def saying(prose, step):
    step["replies"]["narrator"] = step["replies"]["narrator"].replace("Wind.", prose)
    return step


def bag(**counts):
    return {f"/bag/{name.replace('_', ' ')}": {"count": count} for name, count in counts.items()}


def got(item, count=1, who="Sam", source="found", **more):
    return {"item": item, "count": count, "who": who, "source": source, **more}


def moved(item, count, giver, taker):
    return {"item": item, "count": count, "from": giver, "to": taker}


def test_a_plain_name_is_not_the_settings_particular_thing():
    gains = [got("Pipe"), got("Battery", kg=0.05), got("Soup")]
    expect = {"/bag/Pipe/count": 1, "/bag/Battery/weight": 0.05, "/bag/Soup/count": 1}
    play(told(gain=gains, expect=expect), setting="varnholm")


def test_a_name_is_not_taken_for_one_that_only_begins_with_it():
    made = [{"item": "Hare Paste", "uses": {"Hare": 1}, "to": "Sam"}]
    play(told(crafted=made, expect={"/bag/Hare Pelt/count": 1}), given=bag(Hare_Pelt=1))


def test_a_ruined_shop_is_not_the_games_own():
    play(told(gain=[got("Hammer", source="ruined hardware shop")], expect={"/bag/Hammer/count": 1}))


def test_a_new_thing_weighs_what_is_told_and_little_if_it_comes_by_the_score():
    expect = {"/bag/Anvil/weight": 12, "/bag/Cowrie/weight": 0.03}
    play(told("new: tool Anvil / iron / kg=12", gain=[got("Anvil"), got("Cowrie", 60)], expect=expect))


def test_a_project_takes_what_was_used_and_ends_when_the_story_says():
    begun = {"/bag/Wood/count": 21, "/bag/Plank/count": 8, "/projects/Log Cabin/materials/Vine/used": 2}
    door = {"/projects/Log Cabin/progress": 40, "/devices/Cabin Door/condition": 100}
    done = {"/projects": {}, "/devices/Log Cabin/condition": 100, "/bag/Wood/count": 16, "/bag/Rope/count": 4}
    walls = [{"name": "Log Cabin", "uses": {"Wood": 9, "Vine": 2}, "percent": 40}]
    play(
        told("project: advance:Log Cabin 0%→40%", built=walls, expect=begun),
        told(built=[{"name": "Cabin Door", "uses": {"Plank": 2}}], expect=door),
        told(built=[{"name": "Cabin", "uses": {"Wood": 5}}], expect=done),
        given=bag(Wood=30, Plank=8, Rope=4, Clay=6),
    )


def test_a_signals_progress_stands_though_the_list_is_not_in_stock():
    built = [{"name": "Log Cabin", "uses": {"Wood": 12}}]
    expect = {"/projects/Log Cabin/progress": 30, "/projects/Log Cabin/materials/Wood/used": 12}
    storm = [{"thing": "Log Cabin", "condition": 10}]
    play(
        told("project: advance:Log Cabin 0%→30%", gain=[got("Wood", 12)], built=built, expect=expect),
        told(changed=storm, expect={"/projects/Log Cabin/progress": 10}),
    )


@pytest.mark.parametrize(
    ("prose", "built", "second", "wire"),
    [
        ("You set two snares.", [{"name": "Snare", "count": 2, "uses": {"Wire": 2}}], 100, 2),
        ("You set two snares.", [{"name": "Snare", "uses": {"Wire": 1}}] * 2, 100, 2),
        ("You set a snare.", [{"name": "Snare", "uses": {"Wire": 1}}] * 2, None, 3),
    ],
)
def test_as_many_stand_as_the_story_set(prose, built, second, wire):
    expect = {"/devices/Snare/condition": 100, "/devices/Snare 2/condition": second, "/bag/Wire/count": wire}
    play(saying(prose, told(built=built, expect=expect)), given=bag(Wire=4))


def test_a_trap_that_is_made_and_set_is_not_also_carried():
    made = [{"item": "Crab Pot", "uses": {"Wire": 1}, "to": "Sam"}]
    expect = {"/bag/Crab Pot": None, "/devices/Crab Pot/condition": 100}
    play(told(crafted=made, built=[{"name": "Crab Pot"}], expect=expect), given=bag(Wire=1))


def test_the_storys_own_fire_cooks_as_many_as_went_onto_it():
    step = told(crafted=[{"item": "Grilled Fish", "uses": {"Fish": 3}}], expect={"/bag/Grilled Fish/count": 3})
    play(saying("You lay them on the embers.", step), given=bag(Fish=3))


def test_two_like_meals_are_two():
    play(told(ate=[{"item": "Ship's Biscuit"}] * 2, expect={"/bag/Ship's Biscuit/count": 1}))


def test_a_host_provides_the_meal():
    step = told(met=[{"name": "Osk"}], ate=[{"item": "Stew"}], expect={"/body/fullness": 58})
    play(step, given={"/body/fullness": 10})


def test_a_pile_is_drawn_on_in_parts_and_the_bag_is_left_alone():
    here, left = "Shingle Beach", "/left_behind/Wood"
    fire = [{"name": "Fire", "uses": {"Wood": 3}}]
    burnt = {f"{left}/count": 4, f"{left}/已用": 0.5, "/bag/Wood/count": 2}
    play(
        told(gain=[got("Wood", 8, here)], built=fire, expect={f"{left}/count": 5}),
        told(lose=[{"item": "Wood", "count": 1.5, "who": here}], expect=burnt),
        given=bag(Wood=2),
    )


def test_what_goes_into_a_pack_is_carried():
    expect = {"/bag/Shell/count": 3, "/bag/Clams/count": 2, "/left_behind": {}}
    play(told(gain=[got("Shell", 3, "backpack"), got("Clams", 2, "Basket")], expect=expect), given=bag(Basket=1))


def test_a_companions_own_thing_and_a_described_one_need_no_gain():
    play(
        told(transfer=[moved("Locket", 1, "Ines", "Sam")], expect={"/bag/Locket/count": 1}),
        told("new: clothing Hat / oilskin", did=[{"what": "wore", "thing": "Hat"}], expect={"/gear/Hat/count": 1}),
        given=INES,
    )


def test_a_catch_leaves_the_device_that_its_source_names():
    dam = told("new: structure Fish Dam / stones / gives=Fish", built=[{"name": "Fish Dam", "uses": {"Stone": 8}}])
    night = told("time: 06:00→Day 2 06:00", expect={"/devices/Fish Dam/holds": 1})
    play(dam, night, told(gain=[got("Fish", source="the Fish Dam")], expect={"/devices/Fish Dam/holds": 0}))


@pytest.mark.parametrize("lose", [[], [{"item": "Seed Tuber", "count": 5}]])
def test_a_seed_with_a_name_of_its_own_is_planted(lose):
    planted = [{"what": "planted", "thing": "Taro", "count": 5}]
    play(
        told("new: material Seed Tuber / sprouting taro", gain=[got("Seed Tuber", 5)]),
        told(lose=lose, did=planted, expect={"/crops/Taro/plants": 5, "/bag/Seed Tuber": None}),
    )
