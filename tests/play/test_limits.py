import pytest
from support.helpers import delta, patch, play

from tallytale import Refused
from tallytale.core import limits


def nested(depth):
    return [nested(depth - 1)] if depth else 0


def insert(value):
    return {"op": "insert", "path": "/new", "value": value}


@pytest.mark.parametrize(
    ("reply", "limit"),
    [
        (patch(delta("/hp", 1)) + "x" * 1024**2, "1 MB"),
        (patch(delta("/hp", 1), insert("中" * 90_000)), "256 KB"),
        (patch(delta("/hp", 1), insert(nested(63))), "64 levels"),
        (patch(*[delta("/hp", 1)] * 501), "500 commands"),
        (patch(*[delta("/hp", 1)] * 300) + patch(*[delta("/hp", 2)] * 201), "500 commands"),
        ("".join(f"<JSONPatch>{number}" for number in range(20_000)), "500 commands"),
    ],
    ids=["reply", "block", "nesting", "commands", "commands in two blocks", "broken blocks"],
)
def test_past_a_limit_one_sentence_names_it_and_nothing_changes(reply, limit):
    step = {"say": "Go on.", "replies": [{"text": f"Fog. {reply}", "chunk": 4096}], "expect": {"": {"hp": 0}}}
    result = play("freeform", step, given={"/hp": 0})
    assert [limit in reason for reason in result.refused] == [True]
    assert result.prose.startswith("Fog.")


def test_at_the_limits_everything_applies():
    reply = patch(*[delta("/hp", 1)] * 499, insert(nested(62)))
    play("freeform", {"say": "x" * 102_400, "replies": [reply], "refused": 0, "expect": {"/hp": 499}}, given={"/hp": 0})


def test_the_state_cannot_blow_up_in_a_turn(monkeypatch):
    monkeypatch.setattr(limits, "COPIED_BYTES", 10**9)
    copies = [{"op": "copy", "from": "/a", "path": f"/a/{number}"} for number in range(30)]
    result = play("freeform", {"say": "Go on.", "replies": [patch(*copies)]}, given={"/a": {"x": "y" * 1000}})
    assert "at most 1 MB" in result.refused[0]


@pytest.mark.parametrize(
    ("words", "said"), [("中" * 35_000, "100 KB"), (" \n", "Write something")], ids=["long", "empty"]
)
def test_a_message_is_refused_before_any_call(engine, script, words, said):
    game = engine.new_game("freeform")
    script.load(["Fog."])
    with pytest.raises(Refused, match=said):
        game.say(words)
    assert (game.say("Hello.").prose, game.last.depth) == ("Fog.", 1)
