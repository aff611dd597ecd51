"""Trackers, on a plain card and in a YAML world."""

import json

import pytest
from support.helpers import game_data, patch, play, prompt_of
from support.internals import runtime_of

from tallytale import Engine, Refused, ScriptedModel

YAML = """
id: pass
title: The Pass
trackers: true
{clock}
variables:
  fear: {{start: 0, write: narrator}}
known:
  - {{names: [toll, 过路费], say: "The toll is {{{{ 3 + fear }}}} coins."}}
commands:
  shout: {{by: both, label: Shout, needs: [{{if: fear < 1, else: You are too afraid.}}], do: [fear += 1]}}
"""
CARD = {"spec": "chara_card_v2", "data": {"name": "Mara", "description": "A guide.", "first_mes": "Snow falls."}}
OWN = "/_trackers/people/player"


@pytest.fixture(params=["card", "yaml", "yaml with a clock"])
def table(request, home, tmp_path):
    """A game with trackers on, and a function that plays a turn of it and returns the prompt's last message."""
    model, requests = ScriptedModel(), []
    with Engine(home, model=model) as engine:
        if request.param == "card":
            (file := tmp_path / "mara.json").write_text(json.dumps(CARD))
            game = engine.import_file(file, lang="en")
            game.do({"action": "track"})
        else:
            (folder := tmp_path / "pass").mkdir()
            (folder / "world.yaml").write_text(YAML.format(clock='clock: "08:00"' if "clock" in request.param else ""))
            game = engine.new_game(runtime_of(engine).worlds.link(folder).id, lang="en")
        stream = model.stream
        model.stream = lambda asked, stop: (requests.append(asked), stream(asked, stop))[1]

        def turn(words="On.", hours=1, **modules):
            time = {"minutes": hours * 60} if "clock" in request.param else {"elapsed": {"hours": hours}}
            model.load(["Snow." + game_data(**time, **modules)])
            assert game.say(words).receipt.refusals == []
            return requests[-1].messages[-1].content

        yield game, turn


def test_belongings_a_wound_and_a_debt_last_through_ten_turns_and_a_rewind(table):
    game, turn = table

    def kept():
        trackers = game.state()["_trackers"]
        own, debts = trackers["people"]["player"], trackers["promises"].values()
        return own["holds"], list(own["conditions"]), [(each["owed"], each["status"]) for each in debts]

    turn(belongings=[{"item": "knife"}, {"item": "coins", "count": 4}], whereabouts={"you": "Hut", "Mara": "hut"})
    turn(conditions=[{"name": "sprained ankle", "effect": "cannot run", "days": 3}])
    loan = {"item": "coin", "count": 10, "from": "Mara", "to": "player"}
    turn(belongings=[loan], promises=[{"what": "repay the loan", "to": "Mara", "owed": 10, "days": 2}])
    for _ in range(4):
        prompt = turn()
    early = ({"knife": 1, "coins": 14}, ["sprained ankle"], [(10, "open")])
    assert kept() == early
    assert "holds knife, coins ×14; sprained ankle (cannot run; until day 4)" in prompt
    assert "Promise #1, You → Mara: repay the loan; 10 owed; due day 3" in prompt

    turn(belongings=[{"item": "knife", "from": "player", "to": "Mara"}])
    turn(belongings=[{"item": "coins", "count": 6, "from": "me", "to": "Mara"}], promises=[{"id": "#1", "paid": 6}])
    turn(hours=72)
    assert kept() == ({"coins": 8}, [], [(4, "overdue")])
    assert "Mara: at Hut; holds " in turn("Where is my knife?")
    game.back(4)
    assert kept() == early


def tracked(*replies, before=(), **expect):
    steps = [{"say": "On.", "replies": ["So." + game_data(**each)]} for each in (*before, *replies)]
    steps[-1]["expect"] = expect.pop("expect", {})
    return play("freeform", *steps, setup={"trackers": True, "you": "Sam"}, bookkeeping="inline", **expect)


KNIFE = {"belongings": [{"item": "knife"}, {"item": "coins", "count": 3}]}


@pytest.mark.parametrize(
    ("handed", "reason"),
    [
        ({"item": "sword", "from": "Sam", "to": "Bo"}, "did not hold “sword”"),
        ({"item": "coins", "count": 5, "from": "player", "to": "Bo"}, "held 3 of coins"),
        ({"item": "knife", "from": "Ann", "to": "Bo"}, "it is with Sam"),
    ],
)
def test_nobody_hands_over_what_they_do_not_hold(handed, reason):
    result = tracked({"belongings": [handed]}, before=[KNIFE], expect={"/_trackers/people/Bo": None})
    assert reason in result.refused[0]


def test_a_price_that_cannot_be_paid_takes_only_that_sellers_goods_and_no_debt_is_paid_by_it():
    debt = {"promises": [{"what": "the fare", "to": "Bo", "owed": 9}]}
    moves = [
        {"item": "map", "from": "Bo", "to": "player"},
        {"item": "coins", "count": 9, "from": "player", "to": "Bo"},
        {"item": "bread", "from": "Ann", "to": "player"},
        {"item": "stone"},
    ]
    holds = {"knife": 1, "coins": 3, "bread": 1, "stone": 1}
    expect = {f"{OWN}/holds": holds, "/_trackers/promises/1/owed": 9}
    tracked({"belongings": moves, "promises": [{"id": 1, "paid": 9}]}, before=[KNIFE | debt], expect=expect)


def test_a_coat_that_is_handed_over_is_worn_by_its_new_holder_only():
    mine = {"belongings": [{"item": "wool coat"}], "worn": [{"item": "coat"}]}
    hers = {"worn": [{"item": "wool coat", "who": "Ann"}], "belongings": [{"item": "coat", "from": "I", "to": "Ann"}]}
    assert tracked(hers, before=[mine], expect={OWN: None, "/_trackers/people/Ann/worn": ["wool coat"]}).refused == []


@pytest.mark.parametrize("to", ["Ann", None])
def test_a_coat_that_is_taken_off_and_parted_with_does_not_come_back(to):
    mine = {"belongings": [{"item": "coat"}], "worn": [{"item": "coat"}]}
    gone = {"worn": [{"item": "coat", "off": True}], "belongings": [{"item": "coat", "from": "I", "to": to}]}
    assert tracked(gone, before=[mine], expect={OWN: None}).refused == []


def test_a_fact_reaches_the_prompt_only_while_its_subject_is_at_hand_and_can_be_reworded_and_ended():
    noted = {"say": "On.", "replies": ["So." + game_data(facts=[{"about": "the mill", "fact": "Its door is nailed."}])]}

    def prompt(*steps, words):
        return prompt_of(play("freeform", noted, *steps, {"say": words, "replies": ["So."]}, setup={"trackers": True}))

    assert "Fact #1, the mill: Its door is nailed." in prompt(words="I go to the mill.")
    assert "nailed" not in prompt(words="I go fishing.")
    assert "Fact #2, the mill: It is open." in prompt(
        {"do": {"action": "facts", "ends": 1, "fact": "It is open."}}, words="The mill?"
    )
    assert "nailed" not in prompt({"do": {"action": "facts", "ends": 1}}, words="The mill?")


def test_facts_are_bounded_and_the_receipt_names_what_made_room():
    facts = [{"about": "player", "fact": f"Fact number {n}."} for n in range(201)]
    result = tracked(
        {"facts": facts}, expect={"/_trackers/facts/1": None, "/_trackers/facts/201/text": "Fact number 200."}
    )
    assert "Fact number 0." in result.repairs[0]


def test_a_risky_act_is_rolled_by_the_engine():
    step = {
        "say": "I jump.",
        "replies": ['You run.<check what="jump the gap" difficulty="困难" />You make it!', "Well."],
    }
    result = play("freeform", step | {"prose": "You run.\n\nWell."}, setup={"trackers": True})
    assert "You tried: jump the gap. The result is " in prompt_of(result, 1)


def test_with_trackers_off_their_tags_are_prose_and_with_them_on_no_patch_reaches_them():
    text = 'A <check what="x" /> and [GAME_DATA]{}[/GAME_DATA].'
    assert "belongings" not in prompt_of(play("freeform", {"say": "On.", "replies": [text], "prose": text}))
    cheat = patch({"op": "insert", "path": "/_trackers/people/player", "value": {"holds": {"gold": 9}}})
    play("freeform", {"say": "On.", "replies": [f"So.{cheat}"], "refused": 1}, setup={"trackers": True})


def test_switching_off_keeps_what_they_hold():
    off, on = ({"do": {"action": "track", "on": each}} for each in (False, True))
    step = {"say": "On.", "replies": ["So." + game_data(**KNIFE)]}
    play("freeform", step, off, on | {"expect": {f"{OWN}/holds/knife": 1}}, setup={"trackers": True})


def test_a_cards_own_key_of_that_name_is_left_alone(engine):
    game = engine.new_game("freeform", setup={"variables": {"_trackers": [1]}})
    with pytest.raises(Refused, match="_trackers"):
        game.do({"action": "track"})
    assert game.state() == {"_trackers": [1]}


@pytest.mark.parametrize("table", ["yaml"], indirect=True)
def test_a_yaml_world_tells_first(table):
    _, turn = table
    assert "The toll is 3 coins." in turn("What is the toll?", shout=True)
    assert "Shout cannot be done now. You are too afraid." in turn("I shout.")


@pytest.mark.parametrize(("written", "status"), [("forgiven", "cancelled"), ("kept", "kept"), ("还清", "kept")])
def test_a_debt_that_is_over_is_owed_no_more(written, status):
    debt = {"promises": [{"what": "the fare", "to": "Bo", "owed": 9}]}
    expect = {"/_trackers/promises/1/owed": 0, "/_trackers/promises/1/status": status}
    tracked({"promises": [{"id": 1, "status": written}]}, before=[debt], expect=expect)


def test_a_fact_follows_its_thing_into_other_hands_and_other_words():
    coat = {"belongings": [{"item": "yellow raincoat", "to": "Ann"}], "facts": [{"about": "raincoat", "fact": "Torn."}]}
    mill = {"facts": [{"about": "the old water mill", "fact": "Locked."}]}
    for words, told in (("I ask Ann.", "Torn."), ("I try the mill.", "Locked.")):
        steps = [{"say": "On.", "replies": ["So." + game_data(**each)]} for each in (coat, mill)]
        prompt = prompt_of(play("freeform", *steps, {"say": words, "replies": ["So."]}, setup={"trackers": True}))
        assert [each for each in ("Torn.", "Locked.") if each in prompt] == [told]


def test_a_thing_that_is_handed_on_or_used_up_goes_in_the_order_that_was_written():
    moves = [{"item": "knife", "from": "player", "to": "Ann"}, {"item": "knife", "count": 1, "from": "Ann", "to": "Bo"}]
    moves += [{"item": "coins", "from": "player", "to": "Ann"}, {"item": "coins", "from": "Ann"}]
    expect = {"/_trackers/people/Ann": None, "/_trackers/people/Bo/holds": {"knife": 1}}
    assert tracked({"belongings": moves}, before=[KNIFE], expect=expect).refused == []


def test_paying_for_a_promise_that_named_no_sum_keeps_it():
    bet, expect = {"promises": [{"what": "a bet of 3 coins", "to": "Bo"}]}, {"/_trackers/promises/1/status": "kept"}
    tracked({"promises": [{"id": 1, "paid": 3}]}, before=[bet], expect=expect)


@pytest.mark.parametrize(
    ("written", "day"),
    [("day 9", 9), ("第 9 天", 9), ("by Day 9, noon", 9), ("tomorrow", 4), ("in 3 days", 6), ("soon", None), (9, None)],
)
def test_a_promise_names_its_day_as_the_game_writes_dates(written, day):
    block = {"elapsed": {"days": 2}, "promises": [{"what": "call", "due": written}]}
    expect = {"/_trackers/promises/1/what": "call", "/_trackers/promises/1/due": day and day * 24 * 60 - 1}
    assert len(tracked(block, expect=expect).repairs) == (day is None)


def test_a_promise_that_is_made_and_kept_in_one_reply_is_recorded_as_kept():
    supper = {"promises": [{"what": "cook supper", "to": "Bo", "status": "kept"}]}
    assert tracked(supper, expect={"/_trackers/promises/1/status": "kept"}).refused == []
