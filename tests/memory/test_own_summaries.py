"""A summary that the player wrote is never replaced unasked."""

import pytest
from support.internals import edit_text

from tallytale.core.errors import Conflict
from tallytale.memory.tiers import MAJOR, MINOR, SUPER
from tallytale.play.saves.own_summaries import set_summary


def stored(table, level, depth):
    table.runtime.facilities.jobs.wait()
    branch = table.session.branch(table.session.tree.save())
    return branch.summary(branch.tiers.span(level, depth))


def written(table, level, depth):
    summary = stored(table, level, depth)
    return summary.text, summary.own, summary.outdated


def test_editing_a_turn_keeps_the_players_summaries_of_it(store, table):
    turns = table.play(22)
    set_summary(table.session, turns[2].id, MINOR, "My third turn.")
    set_summary(table.session, turns[4].id, MAJOR, "My first five.")
    set_summary(table.session, turns[9].id, MAJOR, "My second five.")
    edit_text(table.session, turns[2].id, 0, "The road was flooded. <333>", turns[-1].id)
    assert written(table, MINOR, 3) == ("My third turn.", True, True)
    assert written(table, MAJOR, 5) == ("My first five.", True, True)
    assert written(table, MAJOR, 10) == ("My second five.", True, False)
    assert "My first five." in table.text(table.say())


def test_editing_a_finer_summary_keeps_the_players_and_renews_the_models(store, table):
    turns = table.play(22)
    last = table.session.branch(table.session.tree.save()).tiers.sizes[SUPER]
    set_summary(table.session, turns[last - 1].id, SUPER, "My whole act.")
    set_summary(table.session, turns[1].id, MINOR, "My second turn. <222>")
    assert written(table, SUPER, last) == ("My whole act.", True, True)
    assert "<222>" in stored(table, MAJOR, 5).text
    set_summary(table.session, turns[last - 1].id, SUPER, "My whole act, checked.")
    assert written(table, SUPER, last) == ("My whole act, checked.", True, False)


def test_the_model_replaces_the_players_summary_only_when_told_to(table):
    turns = table.play(6)
    set_summary(table.session, turns[0].id, MINOR, "Mine.")
    with pytest.raises(Conflict, match="You wrote this summary"):
        set_summary(table.session, turns[0].id, MINOR, None)
    assert written(table, MINOR, 1) == ("Mine.", True, False)
    set_summary(table.session, turns[0].id, MINOR, None, over_own=True)
    assert written(table, MINOR, 1) == ("S(<1>)", False, False)


def test_one_that_is_written_while_the_model_is_at_it_stays(table):
    turns = table.play(3)

    def meanwhile(source):
        table.scribe.summarise = str
        set_summary(table.session, turns[0].id, MINOR, "Mine.")
        return "Late."

    table.scribe.summarise = meanwhile
    with pytest.raises(Conflict):
        set_summary(table.session, turns[0].id, MINOR, None)
    assert stored(table, MINOR, 1).text == "Mine."


@pytest.mark.parametrize("reworded", [False, True])
def test_keeping_the_books_again_keeps_it(table, monkeypatch, reworded):
    turn = table.play(3)[-1]
    set_summary(table.session, turn.id, MINOR, "Mine.")
    monkeypatch.setattr(table.scribe, "open", lambda role, report, stop: table.scribe)
    table.scribe.summarise = lambda source: "[]"
    table.session.begin(None, instead_of=turn.id, reply="Quite otherwise." if reworded else turn.prose)()
    assert table.session.last().id != turn.id
    assert written(table, MINOR, 3) == ("Mine.", True, reworded)
