"""Who speaks, and what it costs."""

import threading

import pytest
from support.chats import NO_REPLY, chat, group, roles
from support.fake_service import Raw, chunk, failure
from support.helpers import prompt_of, tallytale_process
from support.internals import session_of

from tallytale import Engine, Prose, Refused
from tallytale.core.mentions import mentions
from tallytale.play.saves import inspector

NAMES = ["林小", "林小雨", "Ann", "Ann Lee", "qq", "张三"]
EIGHT = [f"M{number}" for number in range(8)]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("@林小雨你来吗", ["林小雨"]),
        ("＠林小，你呢", ["林小"]),
        ("@張三 @aNN @ＡＮＮ", ["张三", "Ann"]),
        ("@ann lee, hi", ["Ann Lee"]),
        ("你好@张三ok@Ann@林小", ["张三", "Ann", "林小"]),
        ("Ask @Ann.Then go", ["Ann"]),
        ("bob@ann.com 李四@qq.com a.b+c＠qq.co.uk https://x.org/@Ann", []),
        ("Ann, 张三 @ nobody @allow", []),
        ("@张三 @所有人", ["张三", *NAMES[:-1]]),
        ("@ALL你们好", NAMES),
    ],
)
def test_mentions(text, wanted):
    assert mentions(text, {name: name for name in NAMES}) == wanted


def test_only_a_mentioned_member_costs_a_call(home, hosted):
    hosted.replies += ["Here."] * 8
    with Engine(home) as engine:
        game = engine.new_game("groupchat", setup=group(*EIGHT))
        for done in range(1, 9):
            assert game.say("Hello @m5").prose == "Here."
            engine.wait()
            assert len(hosted.requests) == done
        for _ in range(20):
            assert game.say("Hello, room").prose == ""
        engine.wait()
    assert len(hosted.requests) == 8


def test_they_speak_in_the_order_mentioned():
    step = {"say": "@Cy @Ann @Cy", "replies": {"Ann": "A", "Bo": "B", "Cy": "C"}, "prose": "C\n\nA"}
    assert roles(chat(group("Ann", "Bo", "Cy"), step)) == ["Cy", "Ann"]


@pytest.mark.parametrize(
    ("answer", "speakers"),
    [
        ('{"speakers": ["M3", "m1"]}', ["M3", "M1"]),
        ("M7、M6、M7、M5、M4", ["M7", "M6", "M5"]),
        ('{"speakers": ["M33", "nobody"]}', ["M2"]),
        ("", ["M2"]),
    ],
)
def test_the_manager_picks_one_to_three_or_the_last_speaker_goes_on(answer, speakers):
    replies = {name: f"I am {name}." for name in EIGHT} | {"manager": answer}
    first = {"say": "@M2 hi", "replies": replies, "prose": "I am M2."}
    result = chat(group(*EIGHT, manager=True), first, {"say": "Anyone?", "replies": replies})
    assert roles(result) == ["manager", *speakers]
    assert result.prose == "\n\n".join(f"I am {name}." for name in speakers)
    assert all(text in prompt_of(result) for text in ("Persona-of-M7", "User: @M2 hi\nM2: I am M2.", "Anyone?"))


def test_a_mention_needs_no_manager_and_an_absent_manager_falls_back():
    replies = {"Ann": "A", "Bo": "B"}
    assert roles(chat(group("Ann", "Bo", manager=True), {"say": "@Bo", "replies": replies | {"manager": "Ann"}})) == [
        "Bo"
    ]
    assert roles(chat(group("Ann", "Bo", manager=True), {"say": "Hi", "replies": replies})) == ["Ann"]


@pytest.mark.parametrize("cap", [0, 1, 4])
def test_members_answer_each_other_up_to_the_cap(cap):
    step = {"say": "@Ann", "replies": {"Ann": ["@Ann @Bo ping"] * 9, "Bo": ["@Ann pong"] * 9}}
    assert roles(chat(group("Ann", "Bo", replies=cap), step)) == (["Ann", "Bo"] * 9)[: 1 + cap]


def test_one_who_is_still_to_speak_is_not_called_twice():
    step = {"say": "@Ann @Bo", "replies": {"Ann": ["@all?"] * 3, "Bo": ["Yes."] * 3, "Cy": ["No."] * 3}}
    assert roles(chat(group("Ann", "Bo", "Cy", replies=5), step)) == ["Ann", "Bo", "Cy"]


def test_a_failure_loses_no_other_reply_and_is_retried_alone(home, hosted):
    hosted.replies += ["One.", Raw([chunk("Tw")]), "Three.", failure(401, "no"), "Two."]
    with Engine(home) as engine:
        game = engine.new_game("groupchat", setup=group("Ann", "Bo", "Cy"))
        turn = game.say("@all count")
        assert (turn.prose, list(turn.unanswered)) == ("One.\n\nThree.", ["Bo"])
        assert game.reroll(only="Bo").prose == "One.\n\nThree."
        turn = game.reroll(only="Bo")
        assert (turn.told, turn.unanswered) == ("Ann: One.\n\nBo: Two.\n\nCy: Three.", {})
        assert (len(hosted.requests), [cost.role for cost in turn.receipt.costs], turn.depth) == (5, ["Bo"], 1)
        calls = inspector.inspect(session_of(game), turn.id)
        assert [(call.role, call.reply.prose) for call in calls] == [("Ann", "One."), ("Bo", "Two."), ("Cy", "Three.")]
        with pytest.raises(Refused, match="Di was not asked"):
            game.reroll(only="Di")


def test_stop_leaves_the_rest_to_be_asked_again(engine, script):
    script.load({"Ann": "One.", "Bo": "Two."})
    game, stop = engine.new_game("groupchat", setup=group("Ann", "Bo")), threading.Event()
    turn = game.say("@all", stop=stop, watch=lambda event: isinstance(event, Prose) and stop.set())
    assert (turn.prose, list(turn.unanswered)) == ("One.", ["Bo"])
    assert game.reroll(only="Bo").prose == "One.\n\nTwo."


def test_each_member_may_have_their_own_model(home, hosted, monkeypatch):
    monkeypatch.setenv("TALLYTALE_MODEL_BO", "openai:bos-own")
    hosted.replies += ["One.", "Two."]
    with Engine(home) as engine:
        engine.new_game("groupchat", setup=group("Ann", "Bo")).say("@all")
    assert [request["model"] for request in hosted.requests] == ["fake", "bos-own"]


def test_members_join_and_leave_and_know_only_what_they_were_there_for():
    replies = {"Ann": "A", "Bo": "B", "Cy": "C"}
    steps = [
        {"say": "before-cy"},
        {"do": {"action": "join", "name": "Cy", "persona": "New here."}},
        {"do": {"action": "leave", "name": "bo"}, "expect": {"members.1.present": False}},
        {"say": "@Bo without-bo", "replies": replies, "prose": ""},
        {"do": {"action": "join", "name": "Bo"}},
        {"do": {"action": "join", "name": "ANN"}, "refused": 1},
        {"do": {"action": "options", "replies": 11}, "refused": 1},
        {"do": {"action": "edit", "name": "Cy", "persona": "Rewritten."}},
        {"say": "@Ann @Bo @Cy", "replies": replies},
    ]
    result = chat(group("Ann", "Bo"), *steps)
    marks = ("before-cy", "without-bo", "Persona-of-Ann", "Rewritten.")
    assert [[mark in prompt_of(result, place) for mark in marks] for place in range(3)] == [
        [True, True, True, False], [True, False, False, False], [False, True, False, True],
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("names", "reason"),
    [
        (["张三", "張三"], "already has"),
        (["All"], "reserved"),
        (["manager"], "reserved"),
        (["a@b"], "cannot hold"),
        ([" "], "name"),
    ],
)
def test_a_name_that_could_not_be_mentioned_is_refused(engine, names, reason):
    with pytest.raises(Refused, match=reason):
        engine.new_game("groupchat", setup=group(*names))


def test_the_terminal_plays_a_ready_group_and_logs_the_whole_context(hosted):
    hosted.replies += ["Eaten yet?", NO_REPLY, failure(401, "no")]
    done = tallytale_process("--debug", "play", "groupchat", typed="@all hello\n")
    assert (done.returncode, "Odile: Eaten yet?" in done.stdout, "CTRL" in done.stdout) == (1, True, False)
    assert all(text in done.stderr for text in ("/reroll Tobias", "is_mentioned", '"Odile: Eaten yet?"'))
    assert "sk-secret-key" not in done.stderr
