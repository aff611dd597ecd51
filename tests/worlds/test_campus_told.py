"""Honest reports that the books must keep as they were told."""

import pytest
from support.helpers import game_data, play, prompt_of

AFTER_SCHOOL = {"time": "2024-04-01T16:10"}
ON_THE_ROOF = [{"at": "Rooftop", "with": ["Nadia", "Lu Yu"], "minutes": 20}]
BREAD, PROMISE, FACTS = "player.inventory.Melon Bread", "trackers.promises.1", "trackers.facts"


def told(expect=None, prose="So.", **block):
    return {"say": "Go on.", "replies": [prose + game_data(**block)], "expect": expect or {}, "refused": 0}


def bread(do, **fields):
    return {"do": do, "name": "Melon Bread", **fields}


@pytest.mark.parametrize(("prose", "stays"), [("So.", False), ("“Rain,” says Lu Yu.", True)])
def test_those_present_are_the_scene(prose, stays):
    expect = {"npcs.Ms Fang.location": "rooftop", "npcs.Nadia.isAlive": True, "npcs.Lu Yu.isAlive": stays}
    play("campus", told(expect, prose, steps=ON_THE_ROOF, present=["Nadia", "Ms Fang"]), given=AFTER_SCHOOL)


def test_everyone_comes_along():
    on = told({"npcs.Lu Yu.location": "gym"}, steps=[{"at": "Gym", "with": ["everyone"]}])
    play("campus", told(steps=ON_THE_ROOF), on, given=AFTER_SCHOOL)


def test_people_stay_where_they_were_sent_until_the_day_moves_on():
    sent = told(npcs=[{"name": "Nadia", "goes_to": "Library"}, {"name": "Lu Yu", "goes_to": "home"}])
    later = told({"npcs.Nadia.location": "library", "npcs.Lu Yu.location": "own_home"}, steps=[{"until": "18:30"}])
    play("campus", sent, later, told({"npcs.Lu Yu.errand": None}, steps=[{"until": "08:10"}]), given=AFTER_SCHOOL)


def test_an_animal_that_is_brought_home_lives_there():
    steps = [{"at": "Home", "with": ["Mochi"], "minutes": 30}, {"do": "sleep"}, {"at": "Classroom", "minutes": 180}]
    cat = [{"kind": "animal", "name": "Mochi", "at": "Riverside Park"}]
    play("campus", told({"npcs.Mochi.location": "home"}, new=cat, steps=steps), given=AFTER_SCHOOL)


def test_an_empty_place_is_empty_of_whoever_was_met_there():
    met = told(steps=[{"at": "Ferry Steps", "with": ["Old Ji"]}], npcs=[{"name": "Old Ji", "adult": True}])
    play(
        "campus", met, told({"npcs.Old Ji.location": "nearby"}, steps=[{"minutes": 20}], present=[]), given=AFTER_SCHOOL
    )


@pytest.mark.parametrize("names", [["Nadia", "Lu Yu"], "Nadia, Lu Yu"])
def test_one_entry_may_name_several_people(names):
    expect = {"npcs.Lu Yu.knows": ["A cat"], "npcs.Nadia.mood": "happy", "relationships.Lu Yu.player.trust": 2}
    people = {"npcs": [{"name": names, "learns": "A cat"}], "npc_mood": [{"name": names, "mood": "happy"}]}
    bond = [{"source": names, "target": "player", "delta": {"trust": 2}}]
    play("campus", told(expect, npc_relationship=bond, **people))


def test_a_standing_promise_comes_round_until_its_last_time():
    made = told(promises=[{"what": "Tutor her", "to": "Nadia", "due": "04-07", "every": "week"}])
    once = told({f"{PROMISE}.status": "open"}, steps=[{"until": "04-07 15:00"}], promises=[{"id": 1, "status": "kept"}])
    last = told({f"{PROMISE}.status": "kept"}, promises=[{"id": 1, "status": "kept", "every": 0}])
    result = play("campus", made, once, told({f"{PROMISE}.status": "open"}, steps=[{"until": "04-16 15:00"}]), last)
    assert "every Sun; due Sun 21 Apr" in prompt_of(result)


def test_a_fact_is_reworded_in_place_and_ended_by_quoting_it():
    facts = [{"fact": "Nadia leaves in March"}, {"fact": "The bell that Nadia rang is cracked"}]
    made = told({f"{FACTS}.1.about": "Nadia", f"{FACTS}.2.about": "player"}, facts=facts)
    changes = [{"id": 1, "fact": "Stays till June"}, {"ends": 2, **facts[1]}]
    result = play("campus", made, told({FACTS: {"1": {"about": "Nadia", "text": "Stays till June"}}}, facts=changes))
    assert "Reread each fact" in prompt_of(result)


@pytest.mark.parametrize(("mode", "gets_it"), [("inline", True), ("separate", False)])
def test_a_narrator_gets_the_check_list_only_if_it_reports(mode, gets_it):
    result = play("campus", {"say": "Go on.", "replies": ["So.", "{}"]}, bookkeeping=mode)
    assert ("Check the report" in prompt_of(result)) is gets_it


def test_half_a_packet_leaves_the_shops_own_whole():
    oatcakes, row = {"name": "Oatcakes", "category": "Snacks"}, "inventions.items.Oatcakes.row.about"
    buy = told(steps=[{"at": "Corner Store"}], items=[{"do": "buy", "total": 200, "description": "Six.", **oatcakes}])
    half = {"do": "consume", "count": 0.5, **oatcakes}
    opened = {row: "Six.", "player.inventory.Oatcakes.used": 0.5, "player.inventory.Oatcakes.description": "Three."}
    eat = told(opened, items=[half, {"do": "alter", "description": "Three.", **oatcakes}])
    assert "Oatcakes ×0.5" in prompt_of(play("campus", buy, eat, told({"player.inventory": {}}, items=[half])))


@pytest.mark.parametrize(
    ("items", "expect"),
    [
        ([bread("consume", count=4, by=["player", "Nadia"])], {BREAD: None}),
        ([bread("consume", total=150)], {f"{BREAD}.count": 4, "player.money": 4850}),
        ([bread("consume", count=0.5), bread("gift", count=0.5, who="Nadia")], {f"{BREAD}.count": 3}),
        ([bread("send", total=84)], {f"{BREAD}.count": 3, "player.money": 4916}),
        ([{"do": "consume", "name": "Tea", "category": "Snacks"}], {"player.inventory.Tea towel.count": 1}),
        ([{"do": "wear", "name": "Old raincoat"}], {"player.equipment.coat": "Old raincoat"}),
        ([{"do": "lend", "name": "money", "total": 300, "who": "Nadia"}], {f"{PROMISE}.owed": 300}),
        (
            [{"do": "buy", "name": "Pie", "by": "Nadia"}, {"do": "consume", "name": "Pie"}],
            {"trackers.people": {}},
        ),
    ],
)
def test_dealings_stand_as_told(items, expect):
    given = {"player.inventory": {"Melon Bread": {"count": 4}, "Tea towel": {}}}
    play("campus", told(expect, items=items), given=given)


def test_a_lost_thing_lies_where_it_is_and_is_picked_up_on_the_way():
    expect = {"trackers.people.classroom.holds.Grey glove": 1, "inventions.items.Grey glove.row.sold_at": None}
    lost = told(expect, new=[{"kind": "item", "name": "Grey glove", "at": "Classroom"}])
    found = told({"trackers.people": {}}, steps=[{"at": "Gym"}], items=[{"do": "get", "name": "Grey glove"}])
    play("campus", lost, found)


def test_a_loan_is_kept_beside_another_promise():
    loan = [{"do": "lend", "name": "Atlas", "by": "Nadia", "who": "player"}]
    other = [{"what": "Teach her idioms", "to": "Nadia"}]
    play("campus", told({"trackers.promises.2.what": "Return: Atlas"}, items=loan, promises=other))


def test_a_drill_and_a_double_test_earn_nothing_in_the_timetables_subjects():
    steps = [
        {"do": "lessons", "what": what, "until": end} for what, end in (("drill", "09:00"), ("Maths test", "11:00"))
    ]
    play("campus", told({"player.subjectExp.literature": None, "player.subjectExp.english": None}, steps=steps))


def test_a_rate_that_the_story_never_gave_gets_no_note():
    shift = [{"at": "Station", "do": "work", "what": "Busking", "minutes": 75, "wage": 2000}]
    assert play("campus", told({"player.money": 7000}, steps=shift), given=AFTER_SCHOOL).repairs == []
