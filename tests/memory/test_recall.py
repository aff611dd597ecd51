import pytest

from tallytale import Audience
from tallytale.memory.recall import recall
from tallytale.memory.search import search
from tallytale.prompt.tokens import estimate_tokens
from tallytale.store.records import Pin

pytestmark = pytest.mark.usefixtures("store")

PROMISE = "Maren grips your sleeve. “Promise me that you will carry the brass compass to my sister in Vell.”"


def test_a_promise_from_turn_3_reaches_turn_500_and_the_prompt_has_stopped_growing(table):
    table.scribe.summarise = lambda source: "They walked on, and nothing of note occurred on the way."
    table.play(2)
    table.say("I agree.", "Maren laughs. “Promise me that you will throw the brass compass into the sea.”")
    table.session.back(1)
    table.say("I agree.", PROMISE)
    turns = table.play(496)
    assert "compass" not in table.text(turns[-1])
    asked = table.say("What did I promise to do with the compass?")
    assert (asked.depth, PROMISE in table.text(asked, "recall"), "the sea" in table.text(asked)) == (500, True, False)
    sizes = [estimate_tokens(table.text(turn)) for turn in turns]
    assert max(sizes[400:]) <= max(sizes[100:200])


@pytest.mark.parametrize(
    ("told", "asked"), [("她把玉佩交给你，约好中秋归还。", "那塊玉佩怎麼辦"), ("你答應把懷錶還給掌櫃。", "怀表呢？")]
)
def test_two_character_words_in_either_script(table, told, asked):
    table.say("好", told)
    table.play(12)
    assert told in table.text(table.say(asked), "recall")


def test_common_words_find_nothing_and_nothing_is_recalled_twice(table):
    table.say("Hello.", "What do you think of that? 你觉得这个怎么样？")
    table.play(12)
    table.say("Go.", PROMISE)
    for words in ("What do you think?", "你觉得怎么样", "The road under the grey sky", "The compass?"):
        assert table.parts(table.say(words), "recall") == []


def test_recall_keeps_to_its_budget(table):
    for _ in range(4):
        table.say("Go.", "The amber lantern swings and swings " * 300)
    table.play(12)
    assert 200 < estimate_tokens(table.text(table.say("Where is the amber lantern?"), "recall")) <= 450


def test_a_character_knows_only_what_they_witnessed(table, monkeypatch):
    world = table.session.world
    monkeypatch.setattr(type(world), "end_turn", lambda self, game, turn: setattr(turn, "witnesses", ["Ann"]))
    table.say("Psst.", PROMISE + " <1>")
    monkeypatch.undo()
    table.play(20)
    branch = table.session.branch(table.session.tree.save())
    for name, knows in (("Ann", True), ("Bo", False)):
        audience = Audience("character", name)
        assert bool(recall(branch, "the compass", [], audience, set(), 450)) is knows
        assert any("<1>" in each.words + each.prose for each in branch.history(audience)) is knows


def test_the_players_search(table):
    table.say("我抱起猫", '它叫"主任" OR NEAR(x*)')
    table.say("Go.", PROMISE)
    table.say("Go.", "A dead end with a compass.")
    table.session.back(1)
    branch = table.session.branch(table.session.tree.save())
    found = {
        query: [hit.turn.depth for hit in search(branch, query)]
        for query in ("猫", "貓", "COMPASSES", "brass 主任", '"主任" OR', "*")
    }
    assert found == {"猫": [1], "貓": [1], "COMPASSES": [2], "brass 主任": [], '"主任" OR': [1], "*": []}


def test_pins_are_always_there_word_for_word_on_their_own_branch(table):
    turn = table.say()
    with table.session.tree.changing_notes() as notes:
        notes.pins = [Pin(text="I owe {Ann} ¥5."), Pin(text="The bridge fell.", turn=turn.id)]
    assert table.text(table.play(30)[-1], "pins").endswith("- I owe {Ann} ¥5.\n- The bridge fell.")
    table.session.back(31)
    assert table.text(table.say(), "pins").endswith("- I owe {Ann} ¥5.")


def test_two_frequent_words_that_seldom_meet_still_find_the_promise(table):
    table.say("I promise Mira the locket.", "She nods.")
    for _ in range(20):
        table.say("Onward.", "Mira walks ahead. The guard promises nothing.")
    assert "the locket" in table.text(table.say("What did I promise Mira?"), "recall")


@pytest.mark.parametrize(
    ("told", "asked"),
    [
        ("You owed him.", "Do I owe?"),
        ("A note is left.", "The note?"),
        ("At the café.", "cafe"),
        ("和尚走了。", "和尚呢"),
    ],
)
def test_a_word_is_found_in_its_other_forms_and_is_no_stop_word_by_accident(table, told, asked):
    table.say("Go.", told)
    table.play(10)
    assert told in table.text(table.say(asked), "recall")


def test_a_word_that_is_common_on_one_branch_is_still_rare_on_another(table):
    table.say("I agree.", PROMISE)
    fork = table.play(12)[-1]
    for _ in range(14):
        table.say("The compass?", "The compass spins.")
    assert table.parts(table.say("The compass?"), "recall") == []
    table.session.go_to(fork.id, table.session.last().id)
    assert PROMISE in table.text(table.say("The compass?"), "recall")
