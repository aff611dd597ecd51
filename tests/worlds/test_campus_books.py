"""What the books make of other people's things, wounds, secrets and the phone, and how the receipt puts it."""

import pytest
from support.helpers import game_data, play, prompt_of

from tallytale.play.authoring.rehearsal import rehearse
from tallytale.play.authoring.scenario import Scenario


def told(expect=None, prose="So.", tags="", **block):
    return {"say": "Go on.", "replies": [prose + game_data(**block) + tags], "expect": expect or {}}


def value_after(move, path):
    [result] = rehearse(Scenario.model_validate({"world": "campus", "steps": [move | {"expect": {path: None}}]}))
    assert result.refused == []
    return result.values[path]


DRAGON = {"player.inventory": {"Paper dragon": {"description": "Red."}}}
BAG, NADIA = "player.inventory.Paper dragon.count", "trackers.people.Nadia.holds.Paper dragon"


@pytest.mark.parametrize(
    ("deed", "expect"),
    [
        ({"do": "get", "who": "player"}, {BAG: None, NADIA: 1}),
        ({"do": "get"}, {BAG: None, NADIA: 1}),
        ({"do": "gift", "who": "player"}, {BAG: 2, NADIA: None}),
        ({"do": "sell", "who": "player", "total": 100}, {BAG: 2, "player.money": 4900}),
        ({"do": "buy", "total": 100}, {BAG: 1, NADIA: 1, "player.money": 5000}),
        ({"do": "lose"}, {BAG: 1, NADIA: None}),
    ],
)
def test_what_someone_else_does_touches_the_bag_only_if_it_is_the_players_thing(deed, expect):
    move = told(expect, items=[{"name": "Paper dragon", "by": "Nadia", **deed}])
    assert play("campus", move, given=DRAGON).refused == []


def test_a_purchase_that_may_be_from_the_player_or_for_them_is_refused():
    deed = {"do": "buy", "name": "Paper dragon", "by": "Nadia", "who": "player", "total": 100}
    [refusal] = play("campus", told({BAG: 1, "player.money": 5000}, items=[deed]), given=DRAGON).refused
    assert "from the player or for them" in str(refusal)


def test_a_lent_thing_comes_back_as_it_was_under_a_shorter_name():
    lend = told(items=[{"do": "hand", "name": "Paper dragon", "who": "Nadia"}])
    whole = {"player.inventory.Paper dragon.description": "Red.", NADIA: None, "player.away": {}}
    back = told(whole, items=[{"do": "get", "name": "dragon", "who": "Nadia"}])
    assert play("campus", lend, back, given=DRAGON).refused == []


def test_a_wound_holds_health_back_until_it_ends_and_other_conditions_do_not():
    hurt = told(delta={"player.health": -10}, conditions=[{"name": "Sprain", "days": 1.5}])
    grounded = told(conditions=[{"name": "Grounded"}])
    nights = [told({"player.health": health}, steps=[{"do": "sleep", "minutes": 24 * 60}]) for health in (95, 100)]
    assert play("campus", hurt, grounded, *nights).refused == []


def test_the_narrator_hears_which_lesson_a_condition_prevents():
    sprain = told(conditions=[{"name": "Sprain", "effect": "Cannot run"}])
    day = told({"player.subjectExp.sports": None}, steps=[{"do": "lessons", "until": "16:00"}])
    assert "15:00 PE (the player must sit it out)" in prompt_of(play("campus", sprain, day))


@pytest.mark.parametrize(
    ("place", "what", "skills"),
    [
        ("lab", "Science Club", ["programming"]),
        ("temple", "Science Club", []),
        ("park", "Art Club: painting", ["painting"]),
    ],
)
def test_a_club_trains_its_skill_in_its_room_or_the_one_that_is_named(place, what, skills):
    move = told(steps=[{"at": place, "do": "club", "what": what, "minutes": 30}])
    assert list(value_after(move, "player.skillExp")) == skills


def test_a_secret_reaches_only_the_one_who_learnt_it():
    secret = told(npcs=[{"name": "Lu Yu", "learns": "okapi in the attic"}])
    for name in ("Lu Yu", "Nadia"):
        text = {"do": {"action": "text", "to": name, "text": "Hi"}, "replies": {name: "Hi."}}
        prompt = prompt_of(play("campus", secret, text, given={"player.friends": [name]}))
        assert ("okapi" in prompt) == (name == "Lu Yu")


@pytest.mark.parametrize(
    ("time", "dated"), [("", "01T22:00"), ("20:15", "01T20:15"), ("06:55", "02T06:55"), ("04-01 12:30", "01T12:30")]
)
def test_a_post_is_dated_within_its_turn(time, dated):
    steps = [{"until": "22:00"}, {"do": "sleep", "until": "06:30"}, {"minutes": 30}]
    move = told(steps=steps, tags=f'<moment_post user="player" time="{time}">Hi</moment_post>')
    feed = value_after(move, "phone.feed")
    assert [post["time"] for post in feed if post["author"] == "player"] == [f"2024-04-{dated}"]
    assert feed == sorted(feed, key=lambda post: post["time"])


@pytest.mark.parametrize(("prose", "is_read"), [("Nadia has written.", True), ("Your pocket buzzes.", False)])
def test_a_text_that_the_story_shows_is_read(prose, is_read):
    move = told({"/phone/chats/Nadia/messages/0/read": is_read}, prose, '<social_msg from="Nadia">Hello</social_msg>')
    assert play("campus", move).refused == []


def test_someone_at_the_place_whom_the_story_names_is_in_the_scene_unless_they_left():
    expect = {"npcs.Nadia.isAlive": True, "npcs.Lu Yu.isAlive": False, "npcs.Nurse Du.isAlive": False}
    move = told(expect, "Nadia waves as Lu Yu goes to find Nurse Du.", npcs=[{"name": "Lu Yu", "here": False}])
    assert play("campus", move).refused == []


def test_the_receipt_shows_both_sums_and_no_meeting_or_parting_that_did_not_happen(engine, script):
    game = engine.new_game("campus")
    second = game_data(
        steps=[{"with": ["Lu Yu"], "minutes": 5}], npcs=[{"name": "Mr Oak"}], delta={"player.money": [1000, -680]}
    )
    script.load({"narrator": ["So." + game_data(steps=[{"with": ["Nadia"]}]), "So." + second]})
    game.say("Hello.")
    lines = [line.en for line in game.say("Go on.").receipt.summary]
    assert {"¥1,000 in, ¥680 out", "¥ +320", "New person: Mr Oak", "With Lu Yu"} <= set(lines)
    assert "Parted from Nadia" not in lines


def test_what_was_paid_comes_before_who_came_and_went(engine, script):
    company = ["Lu Yu", "Nadia", "Qin Mo", "Bai Lu", "Huo Ran", "Song Zhi"]
    script.load(
        {"narrator": ["So." + game_data(steps=[{"minutes": 5}], present=company, delta={"player.money": -300})]}
    )
    lines = [line.en for line in engine.new_game("campus").say("Hello.").receipt.summary]
    assert lines[:3] == ["08:05", "¥ −300", "With Lu Yu"]
