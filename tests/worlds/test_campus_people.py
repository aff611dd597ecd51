"""People, promises and the phone, as a story tells of them."""

import pytest
from support.helpers import game_data, play, prompt_of

from tallytale.worlds.campus.state import made_id

AFTER_SCHOOL = {"time": "2024-04-01T16:10"}
PROMISE = "trackers.promises.1"


def told(expect=None, prose="So.", tags="", **block):
    return {"say": "Go on.", "replies": [prose + game_data(**block) + tags], "expect": expect or {}, "refused": 0}


def run(*turns):
    return play("campus", *turns, given=AFTER_SCHOOL)


@pytest.mark.parametrize("is_known", [True, False])
def test_a_pet_that_is_named_stays_one_animal(is_known):
    met = told(new=[{"kind": "animal", "name": "Calico"}], present=["Calico"])
    key = "Calico" if is_known else "Jasmine"
    named = told({f"npcs.{key}.isAlive": True}, present=["Jasmine"], npcs=[{"name": "Calico", "new_name": "Jasmine"}])
    by_old = told({f"npcs.{key}.mood": "happy"}, npc_mood=[{"name": "Calico", "mood": "happy"}])
    assert "[Who is here] Jasmine\n" in prompt_of(run(*[met] * is_known, named, by_old))


def test_one_of_the_cast_answers_to_a_nickname():
    run(told(npcs=[{"name": "Lu Yu", "nickname": "Sparks"}]), told({"npcs.Lu Yu.isAlive": True}, present=["Sparks"]))


def test_those_who_move_house_stay_moved():
    met = told(steps=[{"at": "Bookshop", "with": ["Granny Luo"]}])
    moved = told(npcs=[{"name": ["Granny Luo", "Lu Yu"], "lives_at": "Shelter"}], present=[])
    night = told({"npcs.Lu Yu.location": "Shelter"}, steps=[{"at": "Home", "until": "04-03 23:30"}])
    run(met, moved, night, told({"npcs.Granny Luo.location": "Shelter"}, steps=[{"until": "04-04 11:00"}]))


def test_one_of_the_cast_takes_up_a_new_haunt():
    later = told({"npcs.Lu Yu.location": "library"}, steps=[{"at": "Home", "until": "04-06 14:00"}])
    run(told(npcs=[{"name": "Lu Yu", "haunt": "Library"}]), later)


@pytest.mark.parametrize(
    ("role", "place"),
    [("Gran's friend", "own_home"), ("Nadia's mother", "own_home"), ("the player's aunt", "home"), ("lodger", "home")],
)
def test_only_the_household_stays_at_the_players_home(role, place):
    met = told(steps=[{"at": "Home", "with": ["Doreen"]}], npcs=[{"name": "Doreen", "role": role, "adult": True}])
    run(met, told({"npcs.Doreen.location": place}, steps=[{"at": "Classroom", "until": "04-02 11:00"}]))


def test_nobody_else_is_in_the_room_when_the_story_says_who_is():
    steps = [{"at": "Library", "with": ["Nadia", "Lu Yu"], "minutes": 10}, {"with": ["Nadia"], "minutes": 10}]
    assert "[Who is here] Nadia\n" in prompt_of(run(told(steps=steps, present=["Nadia"]), told()))


def test_a_weekly_promise_moves_on_and_ends_after_its_last_day():
    made = told(promises=[{"what": "Host", "to": "Nadia", "due": "04-03", "every": 7, "until": "04-12"}])
    steps = [{"do": "sleep", "until": "04-02 07:00"}, {"until": "22:00"}, {"do": "sleep"}, {"until": "12:50"}]
    kept = [{"id": 1, "status": "kept"}]
    last = told({f"{PROMISE}.status": "kept"}, steps=[{"until": "04-10 13:00"}], promises=kept)
    assert "until Fri 12 Apr; due Wed 10 Apr" in prompt_of(run(made, told(steps=steps, promises=kept), last))


def test_answers_in_a_new_group_are_read():
    texts = (f'<social_msg from="{name}" to="Snail chat">Yes?</social_msg>' for name in ("player", "Nadia", "Lu Yu"))
    chat = f"phone.chats.#{made_id('group', 'Snail chat')}.messages"
    run(told({f"{chat}.1.read": True, f"{chat}.2.read": True}, "Two answers come.", "".join(texts)))


def test_words_that_the_rules_lack_are_kept():
    expect = {
        "npcs.Nadia.moodReason": "embarrassed",
        "relationships.Nadia.player.tags": ["rival"],
        "trackers.people.Nadia.conditions.Soaked.effect": "",
        "trackers.people.player.conditions.Soaked.effect": "",
    }
    block = {
        "npc_mood": [{"name": "Nadia", "mood": "embarrassed"}],
        "npc_relationship": [{"source": "Nadia", "target": "player", "add_groups": ["rival"], "memory": "Won."}],
        "conditions": [{"name": "Soaked", "who": ["player", "Nadia"]}],
    }
    assert "rival, Won.\n" in prompt_of(run(told(expect, present=["Nadia"], **block), told()))


def test_asking_a_member_about_their_club_is_an_application():
    club = [{"kind": "club", "name": "History Society", "leader": "Nadia"}]
    expect = {"phone.requests.0.name": "", "phone.requests.0.club": "History Society"}
    run(told(expect, new=club, tags='<request name="Nadia" club="History Society" />'))


@pytest.mark.parametrize(("prose", "place"), [("Ros has already gone out.", "away"), ("Ros is asleep.", "home")])
def test_a_housemate_who_has_gone_out_is_away(prose, place):
    aunt = [{"kind": "person", "name": "Aunt Ros", "at": "Home"}]
    run(told({"npcs.Aunt Ros.location": place}, prose, new=aunt, steps=[{"at": "Home"}], present=[]))


def test_part_of_a_promised_sum_leaves_the_rest_owed():
    made = told(promises=[{"what": "Raise $60 for bronze rod", "to": "Nadia"}])
    run(made, told({f"{PROMISE}.status": "open", f"{PROMISE}.owed": 20}, promises=[{"id": 1, "paid": 40}]))
