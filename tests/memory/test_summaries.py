import itertools
import re
import threading

import prompt_cost
import pytest
from support.helpers import eventually
from support.internals import edit_text

from tallytale import Memory, ModelError
from tallytale.play.saves.own_summaries import set_summary

PAST = ("history", "minor", "major", "super")


def covered(table, turn):
    return [int(mark) for mark in re.findall(r"<(\d+)>", table.text(turn, *PAST))]


def test_every_turn_is_covered_once_in_order_by_the_tier_that_is_due(table):
    turns = table.play(130)
    starts = {"minor": 8, "major": 25, "super": 60}
    for turn in turns:
        assert covered(table, turn) == list(range(turn.depth))
        for part in table.parts(turn, *starts):
            assert 2 * (turn.depth - 1 - int(re.findall(r"<(\d+)>", part.text)[-1])) >= starts[part.section]
        assert len(table.parts(turn, "history")) <= 2 * 14
    assert [name for name, _ in itertools.groupby(part.section for part in table.parts(turns[-1], *PAST))] == [
        "super", "major", "minor", "history",
    ]  # fmt: skip
    pasts = [table.text(turn, "rules", *PAST) for turn in turns[40:]]
    assert sum(not later.startswith(earlier) for earlier, later in itertools.pairwise(pasts)) == 9


def test_the_narrators_own_summary_costs_no_call_and_is_never_shown(table):
    turn = table.say(reply="A long walk by the river. <minor_summary>Walked. <1></minor_summary>")
    assert (turn.prose, [request.role for request in table.scribe.requests]) == (
        "A long walk by the river.",
        ["narrator"],
    )
    assert "Walked. <1>" in table.text(table.play(9)[-1], "minor")


def fail(source):
    raise ModelError("No.")


@pytest.mark.parametrize("summarise", [None, lambda source: " ", fail], ids=["absent", "empty", "failing"])
def test_a_failed_summary_replaces_nothing_and_is_made_up_later(table, summarise):
    working, table.scribe.summarise = table.scribe.summarise, summarise
    turn = table.play(25)[-1]
    assert (covered(table, turn), table.parts(turn, "minor", "major")) == (list(range(25)), [])
    table.scribe.summarise = working
    turn = table.play(4)[-1]
    assert (covered(table, turn), len(table.parts(turn, "major"))) == (list(range(29)), 3)


def test_a_summary_is_never_longer_than_its_turn_or_its_limit(table):
    table.scribe.summarise = lambda source: "Far too much. " * 500
    turn = table.play(20)[-1]
    assert "Far too much" not in table.text(turn, "minor")
    assert 1000 < len(table.text(turn, "major")) < 1600


def test_a_branch_never_sees_anothers_summaries(table):
    table.play(4)
    table.say(reply="A dragon lands on the road ahead. <999>")
    assert 999 in covered(table, table.play(20)[-1])
    table.session.back(21)
    assert covered(table, table.play(21)[-1]) == list(range(25))


def test_an_edit_keeps_the_later_turns_and_drops_what_was_built_on_the_old_text(table):
    turns = table.play(22)
    table.scribe.requests.clear()
    edit_text(table.session, turns[2].id, 0, "In truth the road was flooded. <333>", turns[-1].id)
    table.runtime.facilities.jobs.wait()
    assert len(table.scribe.requests) == 2  # its major and that major's super
    assert covered(table, table.say()) == [0, 1, 2, 333, *range(4, 23)]


def test_a_running_summary_blocks_no_turn_and_an_edit_drops_it(table):
    turns = table.play(4)
    gate, plain, waiting = threading.Event(), table.scribe.summarise, []

    def slow_major(source):
        if "S(" in source and not gate.is_set():
            waiting.append(source)
            gate.wait(30)
        return plain(source)

    table.scribe.summarise = slow_major
    table.say(wait=False)
    eventually(lambda: waiting)
    assert table.say(wait=False).depth == 6
    set_summary(table.session, turns[1].id, 1, "My own words. <222>")
    gate.set()
    assert covered(table, table.play(14)[-1]) == [0, 1, 222, *range(3, 20)]


def test_redoing_a_summary_that_fails_keeps_the_old_one(table):
    turns = table.play(9)
    table.scribe.summarise = fail
    with pytest.raises(ModelError):
        set_summary(table.session, turns[0].id, 1, None)
    table.scribe.summarise = lambda source: "Anew <1>"
    set_summary(table.session, turns[0].id, 1, None)
    assert "Anew" in table.parts(table.say(), "minor")[0].text


def test_the_numbers_are_settings(table):
    with table.session.tree.changing_notes() as notes:
        notes.memory = Memory(minor_from=2, major_from=4, super_from=8, minors_in_major=2, majors_in_super=2, step=1)
    turn = table.play(30)[-1]
    assert (covered(table, turn), len(table.parts(turn, "history"))) == (list(range(30)), 2)


def test_a_sample_of_the_cost_benchmark():
    found = prompt_cost.measure("freeform", 400, inline=True, turns=60)
    assert 0 < found.summaries < found.ours < found.window / 4


def test_turns_that_are_no_part_of_the_story_push_none_out_of_the_prompt(table, monkeypatch):
    table.play(14)
    with monkeypatch.context() as patch:
        patch.setattr(type(table.session.world), "end_turn", lambda world, game, turn: setattr(turn, "off_story", True))
        table.play(9)
    told = table.text(table.say())
    assert [f"grey sky. <{depth}>" in told for depth in range(11, 16)] == [True] * 4 + [False]
