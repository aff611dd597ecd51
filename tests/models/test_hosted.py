"""The wire, against a service on loopback."""

import threading
import time

import pytest
from support.fake_service import DONE, Raw, chunk, event, failure, streamed, usage
from support.helpers import delta, patch
from support.internals import session_of

from tallytale import Engine, ModelError, Prose
from tallytale.models.choice import ModelChoice
from tallytale.models.connect import Connections
from tallytale.models.discover import discover


@pytest.fixture
def game(home, hosted):
    with Engine(home) as engine:
        yield engine.new_game("freeform", setup={"variables": {"hp": 50}})


def attempt(game):
    return session_of(game).tree.save().attempt


def test_the_request_and_its_cost(game, hosted):
    hosted.replies += [Raw([chunk("Fog."), chunk(finish="stop"), usage(120, 7, cached=64), DONE]), "Rain."]
    cost = game.say("One.").receipt.costs[0]
    game.say("Two.")
    first, second = hosted.requests
    assert (cost.role, cost.model, dict(cost.usage)) == (
        "narrator",
        "fake",
        {"input": 120, "cached": 64, "written": 0, "output": 7},
    )
    assert (hosted.paths[0], hosted.headers[0]["Authorization"]) == ("/v1/chat/completions", "Bearer sk-secret-key")
    assert second | {"messages": []} == {
        "model": "fake",
        "messages": [],
        "stream": True,
        "stream_options": {"include_usage": True},
        "max_tokens": 4096,
    }
    assert [message["role"] for message in second["messages"]] == ["system", *["user", "assistant"] * 2, "user"]
    assert second["messages"][:3] == first["messages"][:3]


@pytest.mark.parametrize(
    ("ending", "said"),
    [
        ([], "broke off"),
        ([DONE], "broke off"),
        ([event({"error": {"message": "Upstream died", "code": 502}})], "Upstream died"),
        ([chunk(finish="stop"), event({"error": {"message": "Upstream died"}}), DONE], "Upstream died"),
    ],
)
def test_a_stream_that_breaks_commits_nothing_and_keeps_the_words(game, hosted, ending, said):
    hosted.replies.append(Raw([chunk("Fog rolls "), chunk("in." + patch(delta("/hp", -5))), *ending]))
    with pytest.raises(ModelError, match=said):
        game.say("I wait.")
    assert (game.last.depth, game.state()) == (0, {"hp": 50})
    assert (attempt(game).move.words, attempt(game).prose) == ("I wait.", "Fog rolls in.")
    hosted.replies.append("Fog.")
    assert (game.say("I wait.").depth, attempt(game)) == (1, None)


def test_an_unreachable_model(home, hosted, dead_url, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", dead_url)
    with Engine(home) as engine:
        game = engine.new_game("campus")
        with pytest.raises(ModelError, match=r"^The model at 127\.0\.0\.1:\d+ cannot be reached"):
            game.say("Hello.")
        assert attempt(game).move.words == "Hello."
        turn = game.do({"action": "go", "place": "gym"})
        assert game.state()["player"]["location"] == "gym"
        assert [(each.role, "cannot be reached" in each.reason.en) for each in turn.receipt.failures] == [
            ("narrator", True)
        ]


@pytest.mark.parametrize(
    ("reply", "said"),
    [
        (failure(401, "Bad key sk-secret-key"), "refused the API key"),
        (failure(402, "Insufficient Balance"), "out of credit"),
        (failure(429, "Quota", code="insufficient_quota"), "out of credit"),
        (failure(404, "No such model", code="model_not_found"), "no model “fake”"),
        (failure(400, "Too long", code="context_length_exceeded"), "longer than “fake” can read"),
        (failure(400, "Odd request from sk-secret-key"), r"refused the request \(Odd request from …\)"),
        (Raw([b"<html>Welcome</html>"], headers={"Content-Type": "text/html"}), "check the base URL"),
        (streamed(), "was empty"),
        (streamed(chunk(reasoning_content="Hmm"), finish="length"), "whole reply on reasoning"),
        (streamed("<think>Hmm", finish="length"), "whole reply on reasoning"),
        (streamed(finish="content_filter"), "content filter"),
    ],
)
def test_a_failure_is_one_sentence_and_one_request(game, hosted, reply, said):
    hosted.replies.append(reply)
    with pytest.raises(ModelError, match=said) as raised:
        game.say("Hello.")
    assert "sk-secret" not in raised.value.text.en + raised.value.text.zh
    assert (len(hosted.requests), game.last.depth) == (1, 0)


def test_odd_chunks_are_all_read(game, hosted):
    def raw(choices):
        return event({"id": "1", "choices": choices})

    parts = [
        b": keep-alive\n\n",
        raw([]),
        raw([{"index": 0, "delta": None}]),
        chunk(None),
        chunk([{"type": "text", "text": "A"}]),
        chunk("B").replace(b'"B"', '"\u2028B"'.encode()),
        chunk("\ud83d"),
        chunk("\ude00"),
        chunk("\udc00C"),
    ]
    hosted.replies.append(streamed(*parts))
    assert game.say("Hello.").prose == "A\u2028B😀\ufffdC"


@pytest.mark.parametrize("field", ["reasoning_content", "reasoning", "thinking"])
def test_reasoning_is_hidden_never_run_and_never_replayed(game, hosted, field):
    thought = "Maybe " + patch(delta("/hp", -40))
    hosted.replies += [streamed(chunk(**{field: thought}), "Fog."), "Rain."]
    turn = game.say("Hello.")
    assert (turn.prose, turn.passages[0].reasoning, game.state()) == ("Fog.", thought, {"hp": 50})
    game.say("Again.")
    assert "Maybe" not in str(hosted.requests[1])


@pytest.mark.parametrize(("finish", "said"), [("length", "length limit"), ("moon_phase", "“moon_phase”")])
def test_an_early_finish_is_named_and_the_prose_kept(game, hosted, finish, said):
    hosted.replies.append(streamed("Fog.<JSONPatch>[]", finish=finish))
    turn = game.say("Hello.")
    assert (turn.prose, said in turn.receipt.notes[0].en, len(turn.receipt.refusals)) == ("Fog.", True, 1)


def forever(part):
    def send(write):
        for _ in range(2000):
            write(part)
            time.sleep(0.01)

    return send


def test_keep_alives_do_not_hold_the_turn_open(game, hosted, home):
    session_of(game).facilities.models = Connections(
        {"narrator": ModelChoice(provider="openai", name="fake", patience=0.5)}, home
    )
    hosted.replies.append(Raw([forever(b": processing\n\n")]))
    with pytest.raises(ModelError, match=r"no words for 0\.5 seconds"):
        game.say("Hello.")


def test_stop_hangs_up(game, hosted):
    hosted.replies.append(Raw([chunk("Fog."), forever(b": wait\n\n")]))
    stop = threading.Event()
    assert game.say("Hello.", stop=stop, watch=lambda event: isinstance(event, Prose) and stop.set()).prose == "Fog."
    assert hosted.hung_up.wait(10)


def test_structured_output_falls_back_and_remembers(home, hosted):
    no, answer = failure(400, "response_format is not supported"), '{"location": "gym"}'
    hosted.replies += ["You walk.", no, no, answer, "You sit.", "{}"]
    with Engine(home) as engine:
        game = engine.new_game("campus")
        game.say("To the gym.")
        game.say("I sit.")
        assert game.state()["player"]["location"] == "gym"
    formats = [request.get("response_format", {}).get("type") for request in hosted.requests]
    assert formats == [None, "json_schema", "json_object", None, None, None]
    keys = hosted.requests[1]["response_format"]["json_schema"]["schema"]["properties"]
    assert "at" in keys["steps"]["items"]["properties"]
    # Whoever has a mood may be someone new, and so may the mood.
    whose, mood = (keys["npc_mood"]["items"]["properties"][name] for name in ("name", "mood"))
    assert [(each["type"], "enum" in each) for each in (whose, mood)] == [("string", False)] * 2
    assert "buy" in keys["items"]["items"]["properties"]["do"]["enum"]
    assert not {"remove_item", "buy"} & keys.keys()


def test_a_key_from_the_environment_goes_only_to_its_own_address(hosted, dead_url):
    assert ModelChoice(provider="openai", name="m").completed().api_key == "sk-secret-key"
    assert ModelChoice(provider="openai", name="m", base_url=dead_url).completed().api_key == ""


@pytest.mark.parametrize(
    ("spec", "said"), [("gpt", "PROVIDER:NAME"), ("nobody:m", "PROVIDER:NAME"), ("deepseek:m", "DEEPSEEK_API_KEY")]
)
def test_a_model_that_cannot_be_used_says_why(spec, said):
    with pytest.raises(ModelError, match=said):
        ModelChoice.parse(spec).completed()


def test_discovery_finds_keys_and_running_servers(service, dead_url, monkeypatch):
    monkeypatch.delenv("TALLYTALE_DISCOVER")
    monkeypatch.setenv("LMSTUDIO_BASE_URL", service.url)
    monkeypatch.setenv("OLLAMA_BASE_URL", dead_url)
    monkeypatch.setenv("DEEPSEEK_API_KEY", "sk-found")
    monkeypatch.setenv("DEEPSEEK_BASE_URL", dead_url)
    assert [(offer.provider, offer.models[:1]) for offer in discover()] == [
        ("deepseek", ["deepseek-flash"]),
        ("lmstudio", ["house-model"]),
    ]
