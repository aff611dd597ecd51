"""The story and the buttons run the same rules, and the narrator hears the rules first."""

import random
from typing import get_args

import pytest
from support.helpers import game_data, play, prompt_of
from support.internals import runtime_of

from tallytale.content import bundled_content
from tallytale.core.whole_world import unreachable_buttons
from tallytale.play.authoring.rehearsal import rehearse
from tallytale.play.authoring.scenario import Scenario
from tallytale.worlds.campus import WORLD
from tallytale.worlds.campus.commands.dealings.row import Verb

CONTENT = bundled_content(WORLD)
GOODS = list(CONTENT.items.values())
CLOTHES = [item for item in GOODS if CONTENT.categories[item.category].worn]
AFTER_SCHOOL = "2024-04-01T16:00"


def step(**fields):
    return game_data(steps=[fields])


def thing(do, item, **fields):
    return game_data(items=[{"do": do, "name": item.name.zh, **fields}])


def acts(pick):
    """For each act: the state that it needs, its button, and the same as a narrator reports it."""
    item, food, garment = pick(GOODS), pick([each for each in GOODS if each.effects]), pick(CLOTHES)
    job, place = pick(list(CONTENT.jobs.values())), pick(list(CONTENT.places.values())[1:])
    subject, count, minutes = pick(list(CONTENT.subjects)), pick([1, 2, 3]), pick(range(1, 900))
    club = pick([each for each in CONTENT.clubs.values() if 0 in each.days])
    at_desk = {"time": f"2024-04-0{pick('12345')}T{pick(['08', '09', '10', '11'])}:{pick(['00', '20', '45'])}"}
    shift = {"time": "2024-04-06T15:00" if job.id == "steps" else AFTER_SCHOOL, "player.location": job.place}
    shift |= {f"player.attributes.{name}": least for name, least in job.needs.items()}
    shop = {"time": AFTER_SCHOOL, "player.location": min(item.sold_at), "player.money": 20_000}
    worn = {"player.inventory": {garment.name.en: {}}, "player.equipment": {garment.category: garment.name.en}}
    member, plan = {"player.clubs": [club.id]}, {"date": "2024-04-12", "name": "Picnic"}
    return {
        "go": ({}, {"place": place.id}, step(at=place.name.en)),
        "wait": ({}, {"minutes": minutes}, step(minutes=minutes)),
        "sleep": ({"time": AFTER_SCHOOL, "player.location": "home"}, {}, step(do="sleep", until="07:00")),
        "attend": (at_desk, {"until_break": True}, step(do="lessons", until="12:00")),
        "study": ({}, {"subject": subject}, step(do="study", what=subject, minutes=60)),
        "work": (shift, {"job": job.id}, "You are paid." + step(do="work", minutes=job.hours * 60)),
        "practise": (
            member | {"time": AFTER_SCHOOL},
            {"club": club.id},
            game_data(steps=[{"at": club.room}, {"do": "club", "minutes": 60}]),
        ),
        "hang_out": (worn, {"name": "Nadia"}, step(do="hang_out", minutes=30, **{"with": ["Nadia"]})),
        "buy": (shop, {"item": item.id, "count": count}, thing("buy", item, count=count)),
        "use": ({"player.inventory": {food.name.en: {"count": count}}}, {"item": food.id}, thing("consume", food)),
        "wear": ({"player.inventory": {garment.name.en: {}}}, {"item": garment.id}, thing("wear", garment)),
        "take_off": (worn, {"item": garment.id}, thing("take_off", garment)),
        "gift": (
            {"player.inventory": {item.name.en: {"count": count}}},
            {"item": item.id, "to": "Nadia"},
            thing("gift", item, who="Nadia"),
        ),
        "text": (
            {"player.friends": ["Nadia"]},
            {"to": "Nadia", "text": "Hi"},
            step(minutes=1) + '<social_msg from="player" to="Nadia" time="08:00">Hi</social_msg>',
        ),
        "like": ({}, {"post": "p2"}, '<moment_like id="p2" user="player" />'),
        "comment": (
            {},
            {"post": "p2", "text": "Ha"},
            step(minutes=1) + '<moment_comment id="p2" user="player">Ha</moment_comment>',
        ),
        "befriend": ({}, {"name": "Nadia"}, '<request name="Nadia" />'),
        "apply": ({}, {"club": club.id}, f'<request club="{club.name.en}" />'),
        "invite": (member, {"club": club.id, "name": "Lu Yu"}, f'<request name="Lu Yu" club="{club.id}" />'),
        "quit": (member, {"club": club.id}, f'<leave_club id="{club.id}" />'),
        "plan": ({}, {"text": "12 Apr Picnic"}, '<add_calendar_event date="04-12" name="Picnic" />'),
        "unplan": ({"calendar": [plan]}, plan, '<remove_calendar_event date="04-12" name="the picnic" />'),
        "investigate": (
            {"time": "2024-04-01T17:00", "player.location": "library"},
            {"rumour": "thirteenth_shelf"},
            step(minutes=20) + '<event_involved id="thirteenth_shelf" />',
        ),
    }


@pytest.mark.parametrize("action", acts(random.Random(0).choice))
def test_a_button_and_the_same_act_told_give_the_same_state(action):
    for seed in range(3):
        given, button, told = acts(random.Random(f"{action} {seed}").choice)[action]
        moves = ({"do": {"action": action, **button}}, {"say": "I do it.", "replies": [f"Done.{told}"]})
        states = [state_after(move, seed=seed, given={"player.health": 50} | given) for move in moves]
        if action == "work":
            pressed, narrated = (state["player"].pop("health") for state in states)
            assert pressed < narrated <= 50
        assert states[0] == states[1]


def state_after(move, **scenario):
    """The whole state, but for who is in the scene, which only the story says."""
    steps = [move | {"expect": {"": {}}}]
    (result,) = rehearse(Scenario.model_validate({"world": "campus", "steps": steps, **scenario}))
    assert result.refused == []
    state = result.values[""]
    for npc in state["npcs"].values():
        del npc["isAlive"], npc["errand"]
    return state


def test_every_button_that_the_story_cannot_reach_has_a_reason():
    reasons = {kind.action: bool(kind.button_only) for kind in unreachable_buttons(WORLD)}
    assert reasons == {"improve": True, "edit_invention": True, "forget_invention": True}


def test_an_ordinary_told_turn_is_one_call_with_no_note(engine, script):
    steps = [
        {"at": "Classroom", "do": "lessons", "until": "12:00"},
        {"at": "Cafeteria", "do": "hang_out", "what": "lunch", "with": ["He Yiming", "Auntie Qiu"], "minutes": 25},
    ]
    things = [{"do": "buy", "name": "Curry Rice", "total": 450}, {"do": "consume", "name": "Curry Rice"}]
    script.load({"narrator": ["Lunch." + game_data(steps=steps, items=things, exp={"base": 5})]})
    requests = []
    runtime_of(engine).facilities.on_request = requests.append
    turn = engine.new_game("campus").say("I sit through the morning, and have the curry.")
    assert (turn.receipt.notes, turn.receipt.refusals, [each.role for each in requests]) == ([], [], ["narrator"])


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("I buy a cheesecake.", "Cheesecake: ¥480, sold at Heron Café"),
        ("I ask for work at the corner store.", "pays ¥2400 for 3 h"),
        ("I look for a job.", "Bookshop ¥1500 for 2 h"),
        ("I go to the café.", "Bubble Tea ¥420"),
        ("I go to the café.", "it needs Charm 55"),
        ("I go to the library.", "Library: 4 min on foot"),
        ("I try the music club.", "Mon, Tue, Thu after school, at Music Room"),
        ("I scroll the feed.", "[Post p2] He Yiming"),
        ("I cancel on Nadia.", "2024-04-09: Kites"),
        ("When are the exams?", "May exams: 20 May"),
        ("I check the forecast.", "Forecast: Tue"),
    ],
)
def test_the_narrator_is_told_before_it_writes(words, told):
    given = {"calendar": [{"date": "2024-04-09", "name": "Kites"}]}
    asked, idle = (play("campus", {"say": each, "replies": ["So."]}, given=given) for each in (words, "I yawn."))
    assert (told in prompt_of(asked), told in prompt_of(idle)) == (True, False)


@pytest.mark.parametrize(
    ("words", "comes"),
    [
        ("I walk to the park with Lu Yu and Nadia.", True),
        ("I take Nadia to the park.", True),
        ("Let's go to the park.", True),
        ("我和娜佳一起去公园。", True),
        ("I go to the park after chatting with Nadia.", False),
        ("I say goodbye to Nadia and go to the park.", False),
        ("I go to the park with Lu Yu.", False),
        ("我跟娜佳说再见，去公园。", False),
    ],
)
def test_the_players_words_can_bring_someone_along(words, comes):
    move = {"say": words, "replies": ["So." + step(at="park")], "expect": {"npcs.Nadia.isAlive": comes}}
    assert play("campus", move, given={"npcs.Nadia.isAlive": True}).refused == []


def test_a_character_knows_only_their_own_promises_and_no_fact():
    promises = [{"what": "zebra money", "to": "Lu Yu", "owed": 600}, {"what": "okapi secret", "to": "Nadia"}]
    made = {"say": "I swear.", "replies": ["So." + game_data(promises=promises, facts=[{"fact": "okapi fan"}])]}
    text = {"do": {"action": "text", "to": "Lu Yu", "text": "Hi"}, "replies": {"Lu Yu": "Hi."}}
    prompt = prompt_of(play("campus", made, text, given={"player.friends": ["Lu Yu"]}))
    assert ("zebra money, ¥600" in prompt, "okapi" in prompt) == (True, False)


def test_fields_of_any_type_are_refused_or_read_and_never_fail_the_turn(engine, script):
    luck, game = random.Random(1), engine.new_game("campus")
    odd = [None, True, -1, 0, 2.5, 1e30, "", "?", "25:99", "player", "Nadia", "home", "Pen", [], [1], {}, {"a": 1}]
    sound = {
        "steps": {"at": "Gym", "do": "work", "what": "x", "with": ["Ann"], "hours": 1, "until": "9:00", "wage": 1},
        "items": {"do": "get", "name": "Pen", "count": 1, "total": 1, "who": "Nadia", "category": "Hat"},
        "npcs": {"name": "Ann", "role": "x", "adult": True, "here": False, "goes_to": "Gym", "hours": 1},
        "social_msg": {"from": "player", "to": "Nadia", "time": "8:00", "text": "Hi"},
        "npc_relationship": {"source": "Nadia", "target": "player", "delta": {"trust": 1}},
        "exp": {"base": 1, "skills": {"piano": 1}},
        "request": {"name": "Nadia", "club": ""},
        "moment_like": {"id": "new", "user": "Nadia"},
        "remove_calendar_event": {"date": "04-12", "name": "x"},
    }
    outcomes = set()
    for _ in range(40):
        sound["items"]["do"] = luck.choice(get_args(Verb))
        block = {key: fields | {luck.choice(list(fields)): luck.choice(odd)} for key, fields in sound.items()}
        script.load({"narrator": ["So." + game_data(**block)]})
        outcomes |= {(deed.action, deed.outcome) for deed in game.say("Go on.").receipt.deeds}
    assert outcomes >= {(action, end) for action in ("steps", "items", "npcs") for end in ("applied", "refused")}


def test_a_player_who_is_alone_in_the_story_is_alone_in_the_next_prompt():
    given = {"time": AFTER_SCHOOL, "npcs.Lu Yu.errand": {"place": "rooftop", "until": "2024-04-01T19:00"}}
    for fields, is_alone in (({}, False), ({"with": []}, True)):
        climb = {"say": "I go up.", "replies": ["Wind." + step(at="rooftop", **fields)]}
        prompt = prompt_of(play("campus", climb, {"say": "Hm.", "replies": ["So."]}, given=given))
        assert ("None of the cast" in prompt) == is_alone
