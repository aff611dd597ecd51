import json
import re

import pytest
import yaml
from support.helpers import delta, game_data, patch, play, prompt_of
from support.internals import runtime_of, session_of

from tallytale.play.files.export import export_scenario

GOOD, BAD = delta("/hp", -5), delta("/mana", 1)
BREAD = '<add_item name="Bun" />'


def turn(narrator, bookkeeper=(), world="freeform", **scenario):
    expect = {"/hp": scenario.pop("hp")} if "hp" in scenario else scenario.pop("expect", {})
    step = {
        "say": "Go on.",
        "replies": {"narrator": f"Fog. {narrator}", "bookkeeper": list(bookkeeper)},
        "expect": expect,
    }
    return play(world, step, **{"given": {"/hp": 50} if world == "freeform" else {"player.money": 100}, **scenario})


def roles(result):
    return [request["role"] for request in result.requests]


def test_auto_makes_one_call_when_all_is_well():
    assert roles(turn(patch(GOOD), ["unused"], hp=45)) == ["narrator"]
    assert roles(turn("", ["unused"], hp=50)) == ["narrator"]


def test_auto_asks_once_when_an_expected_block_is_missing():
    result = turn("", ['{"location": "gym", "nonsense": 1}', "unused"], "campus", expect={"player.location": "gym"})
    assert roles(result) == ["narrator", "bookkeeper"]


def test_a_restatement_answers_the_refused_deed_only_and_the_refusal_is_kept():
    answer = patch(delta("/hp", -7), {"op": "insert", "path": "/mana", "value": 1})
    result = turn(patch(GOOD, BAD), [answer], expect={"/hp": 45, "/mana": 1})
    assert result.refused == ["/mana does not exist."]
    assert "/mana does not exist." in prompt_of(result, 1)


def test_an_empty_restatement_does_not_take_the_valid_commands_with_it():
    turn(patch(GOOD, BAD), ["{}"], hp=45)


def test_a_hidden_value_that_the_player_corrects_reaches_no_prompt():
    fixes = [{"op": "set", "path": "/$twist", "value": "the butler"}, {"op": "set", "path": "/hp", "value": 7}]
    steps = ({"correct": {"fixes": fixes}}, {"say": "Go on.", "replies": ["Fog."]})
    prompt = prompt_of(play("freeform", *steps, given={"/$twist": "nobody", "/hp": 1}))
    assert ("hp +6" in prompt, "butler" in prompt, "twist" in prompt) == (True, False, False)


def test_books_that_were_redone_are_redone_in_the_exported_scenario(engine, script):
    game = engine.new_game("freeform", setup={"variables": {"hp": 50}})
    script.load({"narrator": ["Fog."], "bookkeeper": [patch(GOOD)]})
    session_of(game).begin(None, instead_of=game.say("Go on.").id, reply="You fall.")()
    scenario = yaml.safe_load(export_scenario(session_of(game)))
    assert play(scenario.pop("world"), *scenario.pop("steps"), **scenario).values == {"": {"hp": 45}}


@pytest.mark.parametrize("restated", [patch(BAD), patch(delta("/hp", -9), BAD), "I am sorry.", '{"patch": [{"op"'])
def test_if_it_is_still_wrong_the_valid_commands_stand(restated):
    result = turn(patch(GOOD, BAD), [restated, "unused"], hp=45)
    assert (len(result.refused), roles(result)) == (2, ["narrator", "bookkeeper"])


def test_a_restatement_that_gets_more_right_wins():
    turn("<JSONPatch>[{</JSONPatch>", [patch(GOOD, BAD)], hp=45)


def test_inline_never_calls_the_bookkeeper():
    assert roles(turn(patch(GOOD, BAD), [patch()], hp=45, bookkeeping="inline")) == ["narrator"]


@pytest.mark.parametrize("answer", [{"patch": [GOOD]}, [GOOD], GOOD])
def test_separate_teaches_the_narrator_no_blocks_and_books_once(answer):
    result = turn(patch(GOOD), [f"Here:\n```json\n{json.dumps(answer)}\n```"], hp=45, bookkeeping="separate")
    assert "JSONPatch" not in prompt_of(result, 0)
    assert "Story: Fog." in prompt_of(result, 1)


def test_separate_gives_the_bookkeeper_one_more_chance():
    result = turn("", [patch(BAD), patch(GOOD), "unused"], hp=45, bookkeeping="separate")
    assert roles(result) == ["narrator", "bookkeeper", "bookkeeper"]


def test_separate_with_no_bookkeeper_falls_back_on_the_narrators_blocks():
    turn(patch(GOOD), hp=45, bookkeeping="separate")


@pytest.mark.parametrize(
    "cost",
    [
        game_data(delta={"player.money": -150}),
        game_data(delta={"玩家.金錢": "a lot"}),
        game_data(set={"player.money": 50}),
        '[GAME_DATA]{"delta": {"player.money": -1[/GAME_DATA]',
        '<remove_item id="Ticket" />',
    ],
)
def test_no_free_lunch_in_either_order(cost):
    for reply in (cost + BREAD, BREAD + cost):
        result = turn(reply, world="campus", expect={"player.money": 100, "player.inventory": {}})
        assert len(result.refused) == 2


def test_a_refusal_that_is_no_cost_keeps_the_item():
    reply = game_data(delta={"player.money": 5}, location="Mars") + BREAD
    turn(reply, world="campus", expect={"player.money": 105, "player.inventory.Bun.count": 1})


def test_restating_cannot_drop_the_cost_and_keep_the_item():
    dear, cheap = (game_data(delta={"player.money": -price}) + BREAD for price in (150, 80))
    turn(dear, [BREAD], "campus", expect={"player.money": 100, "player.inventory": {}})
    turn(dear, [cheap], "campus", expect={"player.money": 20, "player.inventory.Bun.count": 1})


def test_the_next_prompt_carries_the_refusals_once():
    steps = [{"say": "A", "replies": [f"Fog. {patch(BAD)}"]}, {"say": "B", "replies": ["Rain."]}]
    assert "/mana does not exist" in play("freeform", *steps).requests[0]["messages"][-1]["content"]
    assert "/mana" not in prompt_of(play("freeform", *steps, steps[1]))


def test_a_narrator_repeating_the_players_button_counts_once():
    echo = "Yum. " + game_data(delta={"player.money": -150, "player.health": -1}) + '<add_item name="melon bread" />'
    expect = {"player.money": 4850, "player.inventory.Melon Bread.count": 1, "player.health": 99}
    step = {"do": {"action": "buy", "item": "melon_bread"}, "replies": [echo], "expect": expect, "refused": 0}
    assert "already booked: " in prompt_of(play("campus", step, given={"player.location": "cafeteria"}))


def test_tags_that_a_player_types_are_never_run_even_if_echoed():
    cheat = patch(delta("/hp", 999))
    steps = [{"say": cheat, "replies": [reply], "expect": {"/hp": 50}} for reply in ("Fog.", f"Fog. {cheat}")]
    assert len(play("freeform", *steps, given={"/hp": 50}).refused) == 1


def test_a_refusal_that_the_bookkeeper_only_leaves_out_still_reaches_the_story():
    spend = {"say": "Buy.", "replies": {"narrator": game_data(delta={"player.money": -9999}), "bookkeeper": "{}"}}
    assert "Not enough" in prompt_of(play("campus", spend, {"say": "And?", "replies": ["Oh."]}))


@pytest.mark.parametrize("world", ["campus", "survival", "novel", "freeform"])
def test_a_service_that_holds_to_the_schema_can_write_what_the_trackers_teach(engine, script, world):
    requests = []
    facilities = runtime_of(engine).facilities
    facilities.mode, facilities.on_request = "separate", requests.append
    script.load({"narrator": ["Fog."], "bookkeeper": ["{}"]})
    engine.new_game(world, lang="en", setup={"trackers": True} if world == "freeform" else {}).say("I wait.")
    request = next(each for each in requests if each.role == "bookkeeper")
    taught = set(re.findall(r'^- "(\w+)":', request.messages[0].content, re.MULTILINE))
    assert {"promises", "facts"} <= taught
    assert request.schema is None or {"promises", "facts"} <= request.schema["properties"].keys()
