"""Things, money and work, booked as the story told them."""

import random
import re
from typing import get_args

import pytest
from support.helpers import game_data, play, prompt_of

from tallytale.play.authoring import rehearsal
from tallytale.play.authoring.scenario import Scenario
from tallytale.worlds.campus.commands.dealings.row import Verb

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


@pytest.fixture
def receipts(monkeypatch):
    """The receipt of each turn that is played."""
    found, move = [], rehearsal._move

    def keeping(*arguments):
        found.append((turn := move(*arguments)).receipt)
        return turn

    monkeypatch.setattr(rehearsal, "_move", keeping)
    return found


def money(do, total, **fields):
    return deal(do, "money", total=total, **fields)


def test_food_that_one_of_the_eaters_holds_is_used_up():
    held = told(items=[deal("get", "Fish balls", by="Nadia"), deal("get", by="Nadia")])
    eaten = deal("consume", "Fish balls", count=1, by=["Nadia", "player", "Lu Yu"])
    play("campus", held, told({NADIAS: {"Chisel": 1}}, items=[eaten]))


def test_someone_else_can_eat_a_part():
    items = [deal("get", "Cake", by="Nadia"), deal("consume", "Cake", by="Nadia", count=0.5)]
    play("campus", told({"trackers.people.Nadia.used": {"Cake": 0.5}}, items=items))


@pytest.mark.parametrize(("fields", "worn"), [({}, ["Old coat"]), ({"worn": False}, [])])
def test_a_lent_garment_is_worn_unless_the_row_says_not(fields, worn):
    items = [deal("get", "Old coat", category="Coat"), deal("lend", "Old coat", who="Nadia", **fields)]
    steps = [{"do": "other", "with": ["Nadia"], "minutes": 5}]
    play("campus", told({"trackers.people.Nadia.worn": worn}, steps=steps, items=items))


def test_what_comes_off_overnight_has_no_line(receipts):
    on = told(items=[deal("get", "Headlamp", category="Misc", worn=True)])
    night = told({"player.equipment": {}}, steps=[{"at": "Home", "do": "sleep", "until": "04-02 07:00"}])
    play("campus", on, night, on, told(items=[deal("take_off", "Headlamp")]))
    assert "Wearing: Headlamp" in str(receipts[0])
    assert "Headlamp" not in str(receipts[1])
    assert "Took off: Headlamp" in str(receipts[3])


def test_a_fund_has_a_keeper_others_pay_in_and_it_can_be_counted(receipts):
    begun = told({NADIAS: {"Nadia's tin": 1}}, items=[money("hand", 15, who="Nadia's tin")])
    paid = told(items=[money("hand", 20, by="Nadia", who="Nadia's tin"), money("gift", 5, who="tin")])
    result = play("campus", begun, paid)
    assert "25 in, now" in str(receipts[-1])
    assert "Nadia's tin (kept by Nadia) " in prompt_of(result)
    counted = told({"trackers.people.Nadia's tin.holds": {"yen": 60}}, items=[deal("alter", "tin", total=60)])
    spent = told({"player.money": 4980}, items=[money("hand", 60, by="Nadia's tin", who="Lu Yu")])
    play("campus", begun, paid, counted, spent)
    assert "60 out" in str(receipts[-1])
    assert "60 in" not in str(receipts[-1])


def test_a_jobs_times_are_kept_as_told():
    job = {"kind": "job", "name": "Washer", "at": "Cafeteria", "hours": "16:30-18:00"}
    result = play("campus", told(new=[job], steps=[{"at": "Cafeteria"}]), told())
    assert "1.5 h of tiring work, starting 16:30–18:00" in prompt_of(result)


@pytest.mark.parametrize(
    ("name", "about", "minutes"), [("Cistern", "Ten steps down.", 1), ("Pond", "", 3), ("Noodle Shop", "", 10)]
)
def test_a_place_beside_the_schools_is_at_school(name, about, minutes):
    place = {"kind": "place", "name": name, "about": about, "at": "Classroom"}
    play("campus", told({f"inventions.places.{name}.row.paths": {"classroom": minutes}}, new=[place]))


@pytest.mark.parametrize("fields", [{}, {"at": "Classroom"}])
def test_what_is_left_for_someone_absent_stays_at_the_place(fields):
    alone = told(steps=[{"at": "Home", "minutes": 5}], present=[], items=[deal("get")])
    place = "classroom" if fields else "home"
    expect = {f"trackers.people.{place}.holds": {"Chisel": 1}}
    play("campus", alone, told(expect, steps=[{"minutes": 5}], items=[deal("hand", who="Nadia", **fields)]))


@pytest.mark.parametrize(("do", "kept"), [("lend", "player.away"), ("gift", "things")])
def test_only_what_is_still_the_players_is_away(do, kept):
    expect = {f"{kept}.Chisel.description": "Blunt."} | ({"player.away": {}} if do == "gift" else {})
    play("campus", told(expect, items=[deal("get", description="Blunt."), deal(do, who="Nadia")]))


def test_a_new_description_holds_nothing_of_the_old():
    got = told(items=[deal("get", description="Signed by Nadia, one page torn out")])
    expect = {f"{TOOL}.description": "Two pages torn out"}
    play("campus", got, told(expect, items=[deal("alter", description="Two pages torn out")]))


@pytest.mark.parametrize("seed", range(3))
def test_every_row_changes_the_state_or_is_accounted_for(seed, receipts):
    dice, steps = random.Random(seed), []
    parties = ["player", "Nadia", "Lu Yu", "Home", "Tin", ["Nadia", "player"], ["Nadia", "Lu Yu"]]
    options = {"by": parties, "who": parties, "count": [0.5, 1, 2], "total": [10], "description": ["Red."]}
    options |= {"worn": [True, False], "at": ["Home"]}
    for _ in range(40):
        fields = {key: dice.choice(values) for key, values in options.items() if dice.random() < 0.4}
        row = deal(dice.choice(get_args(Verb)), dice.choice(["Chisel", "Melon Bread", "Old coat", "money"]), **fields)
        steps.append({"say": "Go on.", "replies": ["So." + game_data(items=[row])] * 3})
    scenario = {"world": "campus", "steps": [step | {"expect": {"": {}}} for step in (told(), *steps)]}
    states = [each.values[""] for each in rehearsal.rehearse(Scenario.model_validate(scenario))]
    books = [[state.get(part) for part in ("player", "trackers", "things", "inventions", "places")] for state in states]
    for step, receipt, before, after in zip(steps, receipts[1:], books, books[1:], strict=False):
        is_told = receipt.notes or receipt.refusals or any(" had: " in line.en for line in receipt.summary)
        # To wear what is on already, or take off what is off, is true of the books as they are.
        is_so = re.search('"do": "(wear|take_off)", "name": "([^"]*)', step["replies"][0])
        assert before != after or is_told or "Had" in str(receipt.summary) or (is_so and is_so[2] in str(after)), step


@pytest.mark.parametrize(("what", "promises"), [("Pay rent when I am back", 2), ("Bring the chisel back", 1)])
def test_only_a_promise_to_return_the_thing_stands_for_its_loan(what, promises):
    items = [deal("buy", "Old chisel", total=30), deal("lend", "Old chisel", who="Nadia")]
    expect = {"player.away.Old chisel.count": 1, f"trackers.promises.{promises}.status": "open"}
    result = play("campus", told(expect, items=items, promises=[{"what": what, "by": "Nadia", "to": "player"}]), told())
    assert prompt_of(result).count("Promise #") == promises


def test_a_part_that_is_given_is_shown_as_one(receipts):
    play("campus", told(items=[deal("get", "Ginger"), deal("gift", "Ginger", count=0.5, who="Nadia")]))
    assert [line.en for line in receipts[0].summary].count("Nadia: Ginger ×0.5") == 1


def test_a_debt_of_nothing_is_paid_off():
    debt = told(promises=[{"what": "Pay for the valves", "to": "Nadia", "owed": 800}])
    play("campus", debt, told({STATUS: "kept", "trackers.promises.1.owed": 0}, promises=[{"id": 1, "owed": 0}]))


def test_a_weekly_promise_names_its_day():
    weekly = told(promises=[{"what": "Muck out", "to": "Nadia", "due": "04-06", "every": 7}])
    assert "every Sat" in prompt_of(play("campus", weekly, told()))


def test_the_narrator_is_reminded_of_who_holds_money():
    paid = told(present=["Nadia"], items=[money("hand", 200, who="Nadia")])
    assert "Money to or from" not in prompt_of(play("campus", paid))
    assert "Money to or from Nadia" in prompt_of(play("campus", paid, told()))


def test_a_day_off_is_announced_and_lessons_that_are_told_on_it_count():
    lessons = told({"player.attended": 2}, steps=[{"at": "Classroom", "do": "lessons", "until": "11:00"}])
    play("campus", lessons, given={"time": "2024-04-06T09:00"})
    assert "[No school on]" in prompt_of(play("campus", told(), given={"time": "2024-07-29T09:00"}))


@pytest.mark.parametrize(("name", "is_a_meal"), [("Melon Bread", True), ("Bannock", True), ("Plaster", False)])
@pytest.mark.parametrize("verbs", [["consume"], ["get", "consume"]])
def test_a_meal_has_a_line_and_a_plaster_is_none(receipts, name, is_a_meal, verbs):
    play("campus", told(items=[{"do": verb, "name": name} for verb in verbs]))
    assert (f"had: {name}".lower() in str(receipts[0]).lower()) == is_a_meal


def test_a_funds_line_has_both_sums(receipts):
    paid = {"do": "hand", "name": "money", "total": 500, "who": "Bell fund"}
    spent = {"do": "hand", "name": "money", "total": 200, "by": "Bell fund", "who": "Lu Yu"}
    play("campus", told(items=[paid, spent]))
    assert "Bell fund: ¥500 in, ¥200 out, now ¥300" in str(receipts[0])


def test_experience_is_counted_across_levels(receipts):
    play("campus", told(exp={"base": 80}), told(exp={"base": 250}))
    assert "Exp +250" in str(receipts[1])
