"""People, promises and the phone, as a story tells of them."""

import pytest
from support.helpers import game_data, play, prompt_of

from tallytale.content import bundled_content
from tallytale.worlds.campus.state import made_id
from tallytale.worlds.campus.world import CampusWorld

CONTENT = bundled_content(CampusWorld())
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
    expect = {"phone.requests.0": {"club": "History Society", "time": AFTER_SCHOOL["time"]}}
    asked = told(expect, new=club, tags='<request name="Nadia" club="History Society" />')
    run(asked | {"say": "I ask Nadia whether I can join."})


@pytest.mark.parametrize(("prose", "place"), [("Ros has already gone out.", "away"), ("Ros is asleep.", "home")])
def test_a_housemate_who_has_gone_out_is_away(prose, place):
    aunt = [{"kind": "person", "name": "Aunt Ros", "at": "Home"}]
    run(told({"npcs.Aunt Ros.location": place}, prose, new=aunt, steps=[{"at": "Home"}], present=[]))


def test_part_of_a_promised_sum_leaves_the_rest_owed():
    made = told(promises=[{"what": "Raise $60 for bronze rod", "to": "Nadia"}])
    run(made, told({f"{PROMISE}.status": "open", f"{PROMISE}.owed": 20}, promises=[{"id": 1, "paid": 40}]))


def place_of(key):
    return CONTENT.places[key].name.en


SHOP = next(key for key, place in CONTENT.places.items() if place.town and CONTENT.goods(key))


@pytest.mark.parametrize(("role", "place"), [("runs the {}", SHOP), ("once ran the {}", "away")])
def test_a_role_that_names_a_shop_keeps_someone_there(role, place):
    run(told({"npcs.Mrs Dunphy.location": place}, npcs=[{"name": "Mrs Dunphy", "role": role.format(place_of(SHOP))}]))


def test_a_newcomer_stays_where_they_were_seen():
    steps = [{"at": place_of(SHOP), "with": ["Lu Yu"]}]
    expect = {"npcs.Mr Finch.metAt": SHOP, "npcs.Mr Finch.location": "nearby"}
    finch = [{"name": "Mr Finch", "role": "birdwatcher"}]
    run(told(expect, "Mr Finch nods at you.\n\nIt rains.", steps=steps, present=["Lu Yu"], npcs=finch))


def test_someone_last_seen_heading_somewhere_is_there():
    run(told({"npcs.Lu Yu.location": SHOP}, f"You see Lu Yu go by toward the {place_of(SHOP)}.", present=[]))


@pytest.mark.parametrize(("prose", "until"), [("So.", "01T23:30"), ("He will stay the night.", "02T08:00")])
def test_a_messenger_does_not_stay_the_night(prose, until):
    sent = [{"name": "Nadia", "lives_at": "Nadia's flat"}, {"name": "Lu Yu", "goes_to": "Nadia's flat"}]
    turn = told(
        {"npcs.Lu Yu.errand.until": f"2024-04-{until}"},
        prose,
        npcs=sent,
    )
    play("campus", turn, given={"time": "2024-04-01T22:30"})


@pytest.mark.parametrize("key", ["stays_with", "goes_to"])
def test_someone_stays_with_another(key):
    people = [{"name": "Lu Yu", key: "Nadia"}, {"name": "Nadia", "goes_to": place_of(SHOP), "hours": 3}]
    met = told(present=["Lu Yu", "Nadia"])
    run(met, told({"npcs.Lu Yu.location": SHOP, "npcs.Lu Yu.errand.until": "2024-04-01T19:10"}, npcs=people))


def test_a_gathering_hears_a_secret_that_is_no_news_to_its_owner():
    secret, here = "Ann cracked the bell with Bea's help", place_of(SHOP)
    waiting = told(npcs=[{"name": "Lu Yu", "goes_to": here, "hours": 3}])
    expect = {"npcs.Ann.knows": [], "npcs.Bea.knows": [], "npcs.Cy.knows": [secret], "npcs.Lu Yu.knows": [secret]}
    crowd, learns = ["Ann", "Bea", "Cy", "Dov", "Eli"], [{"name": "everyone", "learns": secret}]
    run(waiting, told(expect | {"npcs.Lu Yu.isAlive": True}, steps=[{"at": here}], present=crowd, npcs=learns))


@pytest.mark.parametrize("about", ["社长Nadia，副社长Lu Yu", "Led by Nadia, with Lu Yu as vice president"])
def test_a_clubs_leader_is_named_and_changed(about):
    club = {"kind": "club", "name": "Star Club"}
    founded = told({"clubs.Star Club.members.0": "Nadia"}, new=[club | {"about": about, "members": ["Lu Yu", "Nadia"]}])
    changed = told({"clubs.Star Club.members.0": "Lu Yu"}, npcs=[{"name": "Lu Yu", "role": "Star Club president"}])
    run(founded | {"say": "We found a club."}, changed)


def test_one_of_the_settings_clubs_gets_a_new_leader():
    key, club = next(iter(CONTENT.clubs.items()))
    run(told({f"clubs.{key}.members.0": "Nadia"}, new=[{"kind": "club", "name": club.name.en, "leader": "Nadia"}]))


def test_a_clubs_chat_comes_with_its_first_text():
    key, club = next(iter(CONTENT.clubs.items()))
    joined = told(tags=f'<join_club id="{key}" />')
    run(joined | {"expect": {f"phone.chats.#{key}": None, "player.clubs": [key]}})
    text = f'<social_msg from="player" to="{club.name.en} chat">Hello</social_msg>'
    run(joined, told({f"phone.chats.#{key}.messages.0.text": "Hello"}, tags=text))


@pytest.mark.parametrize("end", ["</minor_summary>", ""])
def test_the_summary_may_come_before_the_block(end):
    run(told({"npcs.Lu Yu.isAlive": True}, f"So.\n<minor_summary>Lu Yu came.{end}\n", present=["Lu Yu"]))


def test_a_bookkeeper_is_given_the_narrators_summary():
    replies = {"narrator": ["So.<minor_summary>Ann holds the pen.</minor_summary>"], "bookkeeper": ["{}"]}
    result = play("campus", {"say": "Go on.", "replies": replies}, bookkeeping="separate")
    assert "Ann holds the pen." in str(result.requests[-1]["messages"])
