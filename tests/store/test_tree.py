import copy
import json

import jsonpatch
import pytest
from hypothesis import given, settings, strategies as st
from support.helpers import delta, patch
from support.internals import runtime_of, session_of
from support.saves import exported, imported

from tallytale import Conflict, Engine, NotFound, Refused, ScriptedModel
from tallytale.core.values import diff
from tallytale.store import prompts, states

KEYS = st.sampled_from(["a", "b", "-", "0", "", "a/b", "~1", "金"])
VALUES = st.recursive(
    st.sampled_from([None, True, False, 0, 1, 1.5, "", "x"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=8,
)


def canonical(value):
    return json.dumps(value, sort_keys=True)


@settings(max_examples=500)
@given(VALUES, VALUES)
def test_a_diff_is_a_standard_patch_from_one_to_the_other(before, after):
    assert canonical(jsonpatch.apply_patch(copy.deepcopy(before), list(diff(before, after)))) == canonical(after)


MOVES = st.one_of(
    st.tuples(st.sampled_from(["say", "say", "reroll"]), st.tuples(st.sampled_from(["list", "text", "nest"]), VALUES)),
    st.tuples(st.just("go_to"), st.integers(0, 99)),
)


@settings(max_examples=40)
@given(st.lists(MOVES, min_size=8, max_size=30))
def test_replaying_any_branch_gives_its_stored_state(home, engine, script, monkeypatch, moves):
    """The expected states are kept here in plain Python, apart from the engine's patches and snapshots."""
    monkeypatch.setattr(states, "SNAPSHOT_EVERY", 4)
    game = engine.new_game("freeform", setup={"variables": {"count": 0, "log": []}})
    expected = {game.last.id: {"count": 0, "log": []}}
    for move, argument in moves:
        if move == "go_to":
            game.go_to(sorted(expected)[argument % len(expected)])
            continue
        rerolling = move == "reroll" and game.last.parent is not None
        state = copy.deepcopy(expected[game.last.parent if rerolling else game.last.id])
        key, value = argument
        removal = [{"op": "remove", "path": f"/{key}"}] if key in state else []
        changes = [{"op": "add", "path": path, "value": value} for path in (f"/{key}", "/log/-")]
        script.load(["Fog." + patch(delta("/count", 1), *removal, *changes)])
        turn = game.reroll() if rerolling else game.say("Go on.")
        expected[turn.id] = state | {"count": state["count"] + 1, key: value, "log": [*state["log"], value]}
    with Engine(home) as reopened:
        again = reopened.open_game(game.id)
        for turn_id, state in expected.items():
            again.go_to(turn_id)
            assert canonical(again.state()) == canonical(state)


def test_a_long_branch_crosses_snapshots(engine, script):
    game = engine.new_game("freeform", setup={"variables": {"count": 0}})
    script.load([f"Turn {number}." + patch(delta("/count", 1)) for number in range(1, 106)])
    for _ in range(105):
        game.say("Go on.")
    assert [turn.depth for turn in game.history()] == list(range(106))
    for step in (4, 1, 1, 49, 1, 49):
        assert game.back(step).depth == game.state()["count"]
    with pytest.raises(Refused, match="only 0"):
        game.back()


def test_a_turn_commits_only_if_the_head_has_not_moved(home, engine, script):
    game = engine.new_game("freeform")
    script.load(["Slow."])
    with Engine(home, model=ScriptedModel(["Quick."])) as other:

        def overtake(event):
            if event.type == "speaking":
                other.open_game(game.id).say("Me first.")

        with pytest.raises(Conflict):
            game.say("Hello.", watch=overtake)
    assert [turn.prose for turn in game.history()[1:]] == ["Quick."]


def test_one_save_cannot_reach_anothers_turns(engine):
    first, second = engine.new_game("freeform"), engine.new_game("freeform")
    with pytest.raises(NotFound):
        second.go_to(first.last.id)
    assert {save.name for save in engine.saves()} == {"Open Story", "Open Story 2"}


def test_dice_follow_the_seed_and_the_depth_not_the_reroll(engine):
    def rolls(seed):
        game = engine.new_game("campus", seed=seed)
        found = []
        for _ in range(6):
            found.append(game.do({"action": "study", "subject": "math"}).receipt.rolls[0].result)
            assert game.reroll().receipt.rolls[0].result == found[-1]
        return found, game.state()

    assert rolls(1) == rolls(1)
    assert rolls(1)[0] != rolls(2)[0]
    assert len(set(rolls(1)[0])) > 1


def test_a_log_that_drops_its_oldest_entry_is_not_written_again():
    assert len(list(diff(list(range(50)), list(range(1, 51))))) == 2


def test_every_prompt_reads_back_exactly_across_branches_restarts_and_an_export(home, script, monkeypatch):
    monkeypatch.setattr(prompts, "_LONGEST_CHAIN", 4)
    monkeypatch.setattr(prompts, "_LONG_TEXT", 200)
    save_id, sent, requests = None, {}, []
    for sitting in range(3):
        with Engine(home, model=script) as engine:
            runtime_of(engine).facilities.on_request = requests.append
            game = engine.open_game(save_id) if save_id else engine.new_game("freeform")
            for number in range(5):
                script.load([f"Fog {sitting} {number}. " * 10 * (number + 1)])
                turn = game.reroll() if number == 3 else game.say(f"Step {number}.")
                sent[turn.id] = [each for each in requests if each.role == "narrator"][-1].messages
            save_id = game.id
    with Engine(home) as engine:
        session = session_of(engine.open_game(save_id))
        copied = session_of(engine.open_game(imported(runtime_of(engine), exported(session))))
        for tree in (session.tree, copied.tree):
            assert [tree.prompts(each)[0].messages for each, _ in tree.outline()[1:]] == list(sent.values())
