"""What a story does that the timetable, the shops and the schedule did not foresee."""

import pytest
from support.helpers import game_data, play, prompt_of

LOOK = {"say": "I look.", "replies": ["So."]}


def told(expect=None, prose="So.", **block):
    return {"say": "Go on.", "replies": [prose + game_data(**block)], "expect": expect or {}, "refused": 0}


def test_a_loan_is_a_promise_until_the_thing_goes_back():
    lent = {"do": "lend", "name": "Star atlas", "by": "Nadia", "who": "player"}
    made = {"trackers.promises.1.what": "Return: Star atlas", "trackers.promises.1.status": "open"}
    back = told({"trackers.promises.1.status": "kept"}, items=[{"do": "hand", "name": "Star atlas", "who": "Nadia"}])
    play("campus", told(made | {"trackers.promises.1.to": "Nadia"}, items=[lent]), back)


def test_a_loan_whose_promise_the_reply_makes_gets_no_second():
    lent = {"do": "lend", "name": "Star atlas", "by": "Nadia", "who": "player"}
    expect = {"trackers.promises.1.what": "Bring it back", "trackers.promises.2": None}
    play("campus", told(expect, items=[lent], promises=[{"what": "Bring it back", "to": "Nadia"}]))


@pytest.mark.parametrize(("eaters", "health"), [("player", 54), ("player, Nadia", 52)])
def test_shared_food_feeds_by_the_share(eaters, health):
    deeds = [{"do": "get", "name": "Yam", "category": "Meals"}, {"do": "consume", "name": "Yam", "by": eaters}]
    hungry = told(delta={"player.health": -50})
    play("campus", hungry, told({"player.health": health, "player.inventory.Yam": None}, items=deeds))


def test_the_class_can_be_gathered_anywhere():
    play("campus", told({"npcs.Nadia.location": "park"}, steps=[{"at": "park", "with": ["class"], "minutes": 20}]))


@pytest.mark.parametrize("written", ["home", "her house", "回家"])
def test_someone_who_goes_home_goes_to_their_own(written):
    play("campus", told({"npcs.Nadia.location": "own_home"}, npcs=[{"name": "Nadia", "goes_to": written}]))


def test_a_test_that_a_step_names_is_kept():
    sat = told(steps=[{"do": "lessons", "what": "Maths test", "minutes": 60}])
    assert "test on Mon 1 Apr" in prompt_of(play("campus", sat, LOOK))


def test_an_animal_stays_put_and_has_no_romance():
    cat = told(new=[{"kind": "animal", "name": "Biscuit", "at": "park"}])
    night = told({"npcs.Biscuit.location": "park"}, steps=[{"until": "23:30"}])
    crush = told(npc_relationship=[{"source": "Biscuit", "target": "player", "delta": {"passion": 2}}]) | {"refused": 1}
    assert play("campus", cat, night, crush).refused
