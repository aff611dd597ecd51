"""The calendar, sleep, events, meals, loans and empty rooms follow the story."""

import re
from datetime import date

import pytest
from support.helpers import game_data, play, prompt_of
from support.internals import session_of

from tallytale import Refused
from tallytale.worlds.campus.dates import possible_dates

LOOK = {"say": "I look.", "replies": ["So."]}
AFTER_SCHOOL = {"time": "2024-04-01T16:30"}
DEBT = "trackers.promises.1"


def told(prose="So.", expect=None, **block):
    return {"say": "Go on.", "replies": [prose + game_data(**block)], "expect": expect or {}, "refused": 0}


def plan(day, name):
    return f'<add_calendar_event date="{day}" name="{name}" />'


def calendar(*plans):
    return {"calendar": [{"date": f"2024-{day}", "name": name} for day, name in plans]}


def borrowed(name="Pay Nadia back"):
    debt = {"what": "¥500 for lunch", "to": "Nadia", "owed": 500, "due": "04-05"}
    return told("So." + plan("04-05", name) + plan("04-05", "Picnic with Nadia"), promises=[debt])


@pytest.mark.parametrize("name", ["Pay Nadia back", "Repay ¥500", "还钱给Nadia"])
@pytest.mark.parametrize(
    "report",
    [
        {"promises": [{"id": 1, "status": "kept"}], "delta": {"player.money": -500}},
        {
            "promises": [{"id": 1, "paid": 500}],
            "items": [{"do": "hand", "name": "money", "total": 500, "who": "Nadia"}],
        },
        {"items": [{"do": "hand", "name": "money", "total": 500, "who": "Nadia"}]},
    ],
)
def test_a_debt_that_is_repaid_leaves_the_calendar(name, report):
    left = calendar(("04-05", "Picnic with Nadia")) | {"trackers.people.Nadia.holds.yen": None}
    play(
        "campus", borrowed(name), told("Nadia nods.", left | {f"{DEBT}.status": "kept", "player.money": 4500}, **report)
    )


@pytest.mark.parametrize(("prose", "owed"), [("You pay Nadia back a part.", 300), ("Nadia will keep it safe.", 500)])
def test_another_sum_goes_toward_a_debt_only_if_the_story_says_so(prose, owed):
    same = calendar(("04-05", "Pay Nadia back"), ("04-05", "Picnic with Nadia"))
    deed = {"do": "hand", "name": "money", "total": 200, "who": "Nadia"}
    play("campus", borrowed(), told(prose, same | {f"{DEBT}.owed": owed}, items=[deed]))


@pytest.mark.parametrize(
    ("prose", "report"),
    [
        ("So.", {"promises": [{"id": 1, "due": "04-09"}]}),
        ("So." + plan("04-09", "Pay Nadia back"), {"promises": [{"id": 1, "due": "04-09"}]}),
        ("She lets you put it off." + plan("04-09", "Pay Nadia back"), {}),
        ('So.<remove_calendar_event date="04-05" name="pay back" />' + plan("04-09", "Pay Nadia back"), {}),
    ],
)
def test_a_debt_and_its_plan_move_together_and_show_once(engine, script, prose, report):
    script.load({"narrator": [borrowed()["replies"][0], prose + game_data(**report)]})
    game = engine.new_game("campus")
    game.say("I borrow.")
    game.say("Later?")
    rows = next(panel.rows for panel in game.panels() if panel.kind == "calendar")
    own = [
        (row.day.day, row.label.en)
        for row in rows
        if row.detail and row.detail.en in ("Your plan", "A promise falls due")
    ]
    assert own == [(5, "Picnic with Nadia"), (9, "Pay Nadia back")]
    assert date.fromordinal(game.state()["trackers"]["promises"]["1"]["due"] // 1440) == date(2024, 4, 9)
    assert "¥500 for lunch" not in [row.label.en for row in rows]


@pytest.mark.parametrize(
    ("old", "prose", "new", "stays"),
    [
        ("Picnic", "You move the picnic to Saturday.", "Picnic", False),
        ("Picnic with Nadia", "“Saturday instead?”", "Picnic by the river", False),
        ("和唐果去野餐", "野餐改到周六。", "野餐", False),
        ("Piano lesson", "You book another.", "Piano lesson", True),
        ("Maths test", "It is postponed.", "English test", True),
        ("Picnic with Nadia", "“Saturday instead?”", "Picnic with Lu Yu", True),
        ("Picnic", "Cake instead of pie." + plan("04-05", "Picnic"), "Picnic", True),
    ],
)
def test_a_plan_that_the_story_moves_leaves_its_old_day(old, prose, new, stays):
    after = calendar(*[("04-05", old)] * stays, ("04-06", new))
    play("campus", told(prose + plan("04-06", new), after), given=calendar(("04-05", old)))


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("12/4", ["2024-12-04", "2024-04-12"]),
        ("25/4", ["2024-04-25"]),
        ("5.5", ["2024-05-05"]),
        ("１２／４／2025", ["2025-12-04", "2025-04-12"]),
        ("3/12/2024", ["2024-12-03"]),
        ("12-04", ["2024-12-04"]),
        ("12月4日", ["2024-12-04"]),
        ("2024/12/4", ["2024-12-04"]),
        ("29/2", ["2028-02-29"]),
    ],
)
def test_the_days_that_a_date_can_mean(text, days):
    assert [day.isoformat() for day in possible_dates(text, date(2024, 4, 1))] == days


@pytest.mark.parametrize(("text", "reason"), [("31/4", "31/4"), ("1/2/2024", "2024-01-02")])
def test_a_date_that_cannot_come_is_refused(text, reason):
    with pytest.raises(Refused, match=reason):
        possible_dates(text, date(2024, 4, 1))


@pytest.mark.parametrize(("lang", "days"), [("en", ["04-12", "12-04"]), ("zh-CN", ["12-04", "04-12"])])
def test_a_typed_date_is_shown_both_ways_and_the_first_is_the_default(engine, lang, days):
    game, typed = engine.new_game("campus", lang=lang), {"action": "plan", "text": "12/4 16:00 Picnic"}
    first, second = session_of(game).readings(typed)
    assert {first.label.en, second.label.en} == {"Fri 12 Apr", "Wed 4 Dec"}
    assert session_of(game).readings(typed | {"text": "Picnic"}) == session_of(game).readings({"action": "x"}) == []
    both = calendar(*((day, "16:00 Picnic") for day in days))
    play("campus", {"do": typed}, {"do": first.data}, {"do": second.data, "expect": both}, lang=lang)


@pytest.mark.parametrize("place", ["classroom", "school_gate"])
def test_a_pop_quiz_belongs_to_the_morning_and_the_classroom(place):
    quiz = {"name": "Surprise Quiz", "description": "Paper.", "until": "2024-04-01"}
    given = {"events.active": {"pop_quiz": quiz}, "events.drawn": {"random": "2024-04-01"}}
    morning = play("campus", LOOK, given=given)
    assert re.search(r"face down. \(.*Class.*, 08:00–12:00\)", prompt_of(morning))
    later = told(steps=[{"at": place, "until": "16:10"}])
    assert "Surprise Quiz" not in prompt_of(play("campus", later, LOOK, given=given))


@pytest.mark.parametrize(("now", "end"), [("07:00", "01T08:00"), ("13:30", "01T14:30"), ("21:00", "02T07:00")])
def test_sleep_by_day_is_a_nap(now, end):
    given, expect = {"time": f"2024-04-01T{now}", "player.location": "home"}, {"time": f"2024-04-{end}"}
    pressed = play("campus", {"do": {"action": "sleep"}, "replies": ["So."], "expect": expect}, given=given)
    assert ("I sleep for an hour." in prompt_of(pressed)) == (now != "21:00")
    play("campus", told("So.", expect, steps=[{"do": "sleep"}]), given=given)


@pytest.mark.parametrize(("prose", "end"), [("You doze.", "01T17:30"), ("You wake the next morning.", "02T07:00")])
def test_a_doze_at_school_lasts_the_night_only_if_the_story_says_so(prose, end):
    play("campus", told(prose, {"time": f"2024-04-{end}"}, steps=[{"do": "sleep"}]), given=AFTER_SCHOOL)


@pytest.mark.parametrize(
    ("prose", "row", "eaten"),
    [
        ("Nadia shares her rice cake with you.", {"by": "player, Nadia"}, "Nadia"),
        ("You both finish Lu Yu's rice cake.", {"by": "player, Nadia, Lu Yu"}, "Lu Yu"),
        ("Lu Yu unwraps his cake for the two of you.", {"by": "player, Nadia"}, "Lu Yu"),
        ("Lu Yu splits his cake with Nadia.", {"by": "Nadia, Lu Yu"}, "Lu Yu"),
        ("Nadia offers you her cake.", {}, "Nadia"),
        ("Nadia把自己的Rice Cake分了一半给你。", {"by": "player, Nadia"}, "Nadia"),
        ("So.", {"by": "player, Nadia", "from": "Nadia"}, "Nadia"),
        ("You share your cake. Nadia's cake can wait.", {"by": "player, Nadia"}, "player"),
        ("Nadia unwraps her cake, and you eat yours.", {}, "player"),
        ("So.", {"by": "player, Nadia"}, "player"),
    ],
)
def test_a_shared_meal_comes_from_the_one_whose_it_is(prose, row, eaten):
    paths = {name: f"trackers.people.{name}.holds.Rice Cake" for name in ("Nadia", "Lu Yu")}
    paths["player"] = "player.inventory.Rice Cake.count"
    cakes = [
        {"do": "buy", "name": "Rice Cake", "category": "snack", "count": 2, "total": 0, "by": name} for name in paths
    ]
    left = {path: 2 - (name == eaten) for name, path in paths.items()}
    meal = told(prose, left, items=[{"do": "consume", "name": "Rice Cake", **row}])
    play("campus", told(items=cakes, present=["Nadia", "Lu Yu"]), meal)


@pytest.mark.parametrize(
    ("prose", "is_worn"),
    [
        ("Nadia takes the cardigan.", True),
        ("Nadia pulls the cardigan on and carries her bag out.", True),
        ("Nadia holds the cardigan a moment, then puts it on.", True),
        ("Nadia takes the cardigan and carries it out.", False),
        ("Nadia leaves with your cardigan over her arm.", False),
        ("You lend the cardigan. Nadia stuffs it into her school bag.", False),
        ("Nadia thanks you for the cardigan, but doesn’t put it on.", False),
        ("Nadia接过去，抱在怀里。", False),
        ("Nadia接过去抱在怀里，想了想又披上了。", True),
    ],
)
def test_a_lent_garment_that_is_only_carried_is_not_worn(prose, is_worn):
    own = told(items=[{"do": "get", "name": "Green Cardigan", "category": "服饰-外套"}])
    expect = {"trackers.people.Nadia.worn": ["Green Cardigan"] * is_worn}
    play("campus", own, told(prose, expect, items=[{"do": "lend", "name": "Green Cardigan", "who": "Nadia"}]))


@pytest.mark.parametrize(
    ("borrower", "path"),
    [("player", "player.inventory.Old Atlas.count"), ("Nadia", "trackers.people.Nadia.holds.Old Atlas")],
)
@pytest.mark.parametrize(
    "filed",
    [
        {"new": [{"kind": "item", "name": "Old Atlas", "at": "bookshop", "about": "Foxed."}]},
        {"items": [{"do": "get", "name": "Old Atlas"}, {"do": "hand", "name": "Old Atlas", "who": "bookshop"}]},
    ],
)
def test_a_thing_that_its_keeper_lends_leaves_the_shop(filed, borrower, path):
    loan = {"do": "lend", "name": "Old Atlas", "by": "Grandpa Ge", "who": borrower}
    arrive = told(steps=[{"at": "bookshop", "with": ["Grandpa Ge", "Nadia"]}], **filed)
    lent = told("So.", {path: 1, "trackers.people.bookshop.holds.Old Atlas": None}, items=[loan])
    on_sale = next(
        line
        for line in prompt_of(play("campus", arrive, lent, LOOK, given=AFTER_SCHOOL)).split("\n")
        if line.startswith("[On sale")
    )
    assert "Atlas" not in on_sale


@pytest.mark.parametrize(
    ("prose", "there"),
    [
        ("The classroom is empty. Lu Yu's bag hangs on its hook.", []),
        ("You sit down in the empty room.", []),
        ("There is nobody here.", []),
        ("教室里空荡荡的。", []),
        ("The room is empty but for Nadia.", ["Nadia"]),
        ("The classroom is empty. Then the class files in.", ["Nadia", "Lu Yu"]),
        ("The gym is empty, you hear. Nobody else knows the answer.", ["Nadia", "Lu Yu"]),
        ("The half-empty classroom hums. “The room is empty,” someone jokes.", ["Nadia", "Lu Yu"]),
    ],
)
def test_the_timetable_does_not_fill_a_room_that_the_story_calls_empty(prose, there):
    where = {f"npcs.{name}.location": "classroom" if name in there else "away" for name in ("Nadia", "Lu Yu")}
    back = told("So.", {"npcs.Lu Yu.location": "classroom"}, steps=[{"until": "09:05"}])
    play("campus", told(prose, where, steps=[{"minutes": 5}]), back)
