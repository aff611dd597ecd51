"""Things, money and work, booked as the story told them."""

import pytest
from support.helpers import game_data, play, prompt_of

EVENING = {"time": "2024-04-01T17:10", "player.location": "home"}
TOOL, STATUS, NADIAS = "player.inventory.Chisel", "trackers.promises.1.status", "trackers.people.Nadia.holds"


def told(expect=None, say="Go on.", **block):
    return {"say": say, "replies": ["So." + game_data(**block)], "expect": expect or {}, "refused": 0}


def deal(do, name="Chisel", **fields):
    return {"do": do, "name": name, **fields}


@pytest.mark.parametrize(
    ("deed", "money"),
    [
        (deal("gift", by="Nadia", who="player"), 5000),
        (deal("buy", who="Nadia", total=300), 4700),
        (deal("sell", by="Nadia", who="player", total=300), 4700),
    ],
)
def test_what_was_borrowed_becomes_the_players(deed, money):
    expect = {f"{TOOL}.count": 1, STATUS: "cancelled", "player.money": money}
    play("campus", told(items=[deal("lend", by="Nadia", who="player")]), told(expect, items=[deed]))


@pytest.mark.parametrize("first", ["lend", "hand"])
@pytest.mark.parametrize(
    ("deed", "money"), [(deal("gift", who="Nadia"), 5000), (deal("sell", who="Nadia", total=9), 5009)]
)
def test_the_holder_may_keep_it(first, deed, money):
    lent = told(items=[deal("get"), deal(first, who="Nadia")])
    play("campus", lent, told({NADIAS: {"Chisel": 1}, "player.money": money}, items=[deed]))


def test_what_lies_here_can_be_sold():
    left = told(items=[deal("get"), deal("hand", who="Classroom")])
    play("campus", left, told({"player.money": 5050}, items=[deal("sell", total=50)]))


@pytest.mark.parametrize(("got", "eaten", "left"), [(1, 0.5, 0.5), (3, 1, 2), (4, 3, 1)])
def test_a_count_is_shared_by_those_who_eat(got, eaten, left):
    items = [deal("get", "Toffee", count=got), deal("consume", "Toffee", count=eaten, by=["Nadia", "Lu Yu"])]
    expect = {"player.inventory.Toffee.count": max(left, 1)} | (
        {"player.inventory.Toffee.used": 0.5} if left < 1 else {}
    )
    play("campus", told(expect, items=items))


@pytest.mark.parametrize(("place", "left"), [("Rooftop", 1), ("Cafeteria", 2)])
def test_a_shops_thing_is_taken_from_the_player_unless_it_is_sold_there(place, left):
    got = told(steps=[{"at": place}], items=[deal("get", "Melon Bread", count=2)])
    play(
        "campus",
        got,
        told({"player.inventory.Melon Bread.count": left}, items=[deal("get", "Melon Bread", by="Nadia")]),
    )


def test_things_under_one_name_keep_their_descriptions():
    got = [deal("get", "Print", description=each) for each in ("The bridge", "The mill", "The mill")]
    gift = deal("gift", "Print", who="Nadia", description="Signed")
    play("campus", told(items=got), told({"player.inventory.Print.description": "The bridge / The mill"}, items=[gift]))


def test_a_thing_that_nobody_holds_can_change():
    bell = told(new=[{"kind": "item", "name": "Bell", "about": "Cracked"}])
    play(
        "campus",
        bell,
        told({"inventions.items.Bell.row.about": "Mended"}, items=[deal("alter", "Bell", description="Mended")]),
    )


def test_a_fund_is_raised_and_spent():
    promised = told(promises=[{"what": "Raise 600 for rods", "to": "Nadia"}])
    part = told(
        {NADIAS: {"yen": 400}}, items=[deal("hand", "money", total=400, who="Nadia")], promises=[{"id": 1, "paid": 400}]
    )
    spent = told({NADIAS: {"Rod": 1}, "player.money": 4600}, items=[deal("buy", "Rod", by="Nadia", total=600)])
    play("campus", promised, part, spent)


def test_one_of_a_kind_leaves_the_shop_and_a_haggled_price_is_not_listed():
    seen = told(new=[{"kind": "item", "name": "Atlas", "about": "Foxed", "at": "Bookshop", "price": 3000}])
    gone = {"inventions.items.Atlas.row.sold_at": None, "inventions.items.Atlas.row.price": 3000}
    bought = told(gone, items=[deal("buy", "Atlas", total=2000, who="Bookshop")])
    cheap = told(
        {"inventions.items.Chisel.row.price": None}, "I haggle.", items=[deal("buy", total=90, who="Bookshop")]
    )
    play("campus", seen, bought, cheap)


def test_one_piece_of_work_is_paid_and_is_no_job():
    step = {"at": "Station", "do": "work", "what": "Hauling crates", "minutes": 240, "wage": 18600}
    play(
        "campus",
        told({"player.money": 23600, "player.health": 96, "inventions.jobs": None}, steps=[step]),
        given=EVENING,
    )


def test_a_job_keeps_its_days_and_first_day_and_can_change():
    job = {"kind": "job", "name": "Winding clocks"}
    terms = {"at": "Home", "hours": "17-20", "days": ["Mon"], "start": "04-08", "pay": 1234}
    shift = {"do": {"action": "work", "job": "Winding clocks"}}
    result = play(
        "campus",
        told(new=[job | terms]),
        shift | {"refused": 1},
        told(steps=[{"until": "04-08 17:10"}]),
        shift | {"expect": {"player.money": 6234}},
        told(new=[job | {"days": "weekends", "pay": 1500}]),
        told({"inventions.jobs.Winding clocks.row.days": [5, 6]}),
        given=EVENING,
    )
    assert "1500 for 3 h of tiring work, starting Sat, Sun 17:00–20:00" in prompt_of(result)


@pytest.mark.parametrize(("until", "health"), [("04-03 17:00", 72), ("04-02 04:05", 40)])
def test_skipped_nights_are_slept_and_a_vigil_is_not(until, health):
    play("campus", told({"player.health": health}, steps=[{"until": until}]), given=EVENING | {"player.health": 40})


def test_a_mark_is_asked_for_after_a_test_and_kept():
    sat = told(steps=[{"do": "lessons", "what": "Maths test", "minutes": 60}])
    result = play("campus", sat, told({"player.marks.0.mark": "78"}, marks=[{"test": "Maths", "mark": 78}]), told())
    assert '- "marks"' in prompt_of(result)
    assert "Test marks: Maths 78" in prompt_of(result)
