"""The `checked` bookkeeping mode."""

import json

import pytest
import yaml
from support.helpers import delta, game_data, patch, play, prompt_of
from support.internals import runtime_of, session_of

from tallytale.play.books.policy import Policy
from tallytale.play.files.export import export_scenario


def checked(narrator, *bookkeeper, world="freeform", expect=None, **scenario):
    step = {"say": "Go on.", "replies": {"narrator": narrator, "bookkeeper": list(bookkeeper)}, "expect": expect}
    given = {"/hp": 50, "/gold": 9} if world == "freeform" else {}
    return play(world, step, **{"bookkeeping": "checked", "given": given, **scenario})


def roles(result):
    return [request["role"] for request in result.requests if request["role"] != "summarizer"]


def test_the_check_reads_the_story_and_the_changes_and_adds_what_was_left_out():
    story = f"You fall, and a coin rolls away. {patch(delta('/hp', -5))}"
    result = checked(story, patch(delta("/gold", -1)), expect={"/hp": 45, "/gold": 8})
    assert roles(result) == ["narrator", "bookkeeper"]
    assert "a coin rolls away" in prompt_of(result, 1)
    assert "- hp −5" in prompt_of(result, 1)


def test_a_check_that_finds_nothing_changes_nothing():
    result = checked(f"You fall. {patch(delta('/hp', -5))}", "{}", expect={"/hp": 45, "/gold": 9})
    assert (result.refused, result.repairs) == ([], [])


def test_a_check_that_repeats_the_report_books_only_what_is_new():
    again = patch(delta("/hp", -5), delta("/gold", -1))
    result = checked(f"You fall. {patch(delta('/hp', -5))}", again, expect={"/hp": 45, "/gold": 8})
    assert result.repairs == ["What the check of the books only repeated was left out."]


def test_what_the_check_gets_wrong_is_a_note_and_is_not_held_against_the_story():
    result = checked("You rest.", patch(delta("/mana", 1)), expect={"/hp": 50})
    assert result.refused == []
    assert result.repairs == ["The check of the books proposed something that was refused. /mana does not exist."]


def test_the_check_cannot_spend_what_is_not_there():
    story = "You sit." + game_data(steps=[{"minutes": 5}])
    overdraft = json.dumps({"delta": {"player.money": -500}})
    checked(story, overdraft, world="campus", given={"player.money": 100}, expect={"player.money": 100})


def test_the_check_sees_what_the_end_of_turn_rules_will_do():
    story = "You sleep until morning.<ActionResult>time: +8h</ActionResult>"
    steps = json.dumps({"steps": [{"do": "sleep"}]})
    result = checked(story, steps, "{}", world="survival")
    assert roles(result)[:3] == ["narrator", "bookkeeper", "bookkeeper"]
    assert ("Sleep +" in prompt_of(result, 1), "Sleep +" in prompt_of(result, 2)) == (False, True)


@pytest.mark.parametrize("world", ["campus", "survival"])
def test_a_game_whose_checks_find_nothing_ends_as_it_would_without_them(engine, script, world):
    states = []
    steps = {"steps": [{"do": "sleep", "until": "23:00"}]}
    for mode in ("auto", "checked"):
        runtime_of(engine).facilities.mode = mode
        game = engine.new_game(world, seed=3)
        inline = world == "campus"
        first = [] if inline else [json.dumps(steps)]
        script.load({"narrator": ["You doze." + game_data(**steps) * inline], "bookkeeper": [*first, "{}"]})
        assert game.say("I sleep.").receipt.summary
        states.append(game.state())
    assert states[0] == states[1]


def test_a_small_narrator_gets_no_check():
    assert Policy.choose("checked", "auto", compact=True, has_lore=False) == Policy("separate", compact=True)


def test_an_exported_scenario_replays_the_check(engine, script):
    runtime_of(engine).facilities.mode = "checked"
    game = engine.new_game("freeform", setup={"variables": {"hp": 50}})
    script.load({"narrator": ["You fall."], "bookkeeper": [patch(delta("/hp", -5))]})
    game.say("Go on.")
    scenario = yaml.safe_load(export_scenario(session_of(game)))
    assert play(scenario.pop("world"), *scenario.pop("steps"), **scenario).values == {"": {"hp": 45}}
