"""A service's own list of models, the suggested ones, and a model that is gone."""

import json
from contextlib import closing
from threading import Event

import click
import httpx2
import pytest
from click.testing import CliRunner
from support import wires
from support.fake_service import Raw, chunk, failure, streamed
from support.server import serving

from tallytale import Engine, ModelError
from tallytale.cli import first_run
from tallytale.cli.screen import Screen
from tallytale.core.receipt import Usage
from tallytale.core.request import Message, Request, ToolCall
from tallytale.models.base import ToolCallsRefused
from tallytale.models.choice import ModelChoice
from tallytale.models.connect import connect, try_out
from tallytale.models.discover import discover
from tallytale.models.presets import presets
from tallytale.models.remote.prices import money
from tallytale.play.runtime import Runtime

SUGGESTED = [(name, model) for name, provider in presets().providers.items() for model in provider.models]


def address(service, provider):
    return service.url if presets().providers[provider].wire == "openai" else service.root


@pytest.fixture
def client(home):
    with serving(home) as root, httpx2.Client(base_url=f"{root}/api", trust_env=False, timeout=60) as client:
        yield client


@pytest.fixture
def listing(client, service):
    def listing(provider="openai", **more):
        asked = {"provider": provider, "base_url": address(service, provider), "api_key": "sk-key", **more}
        return client.post("/model/list", json=asked).raise_for_status().json()

    return listing


@pytest.fixture
def opened(service, tmp_path):
    def opened(provider, name):
        choice = ModelChoice(provider=provider, name=name, base_url=address(service, provider), api_key="k")
        return closing(connect(choice, tmp_path))

    return opened


def names(listing):
    return [model["name"] for model in listing["models"]]


def test_anthropics_list_is_read_to_its_last_page_with_each_context(listing, service):
    service.models = [{"id": f"claude-{n}", "max_input_tokens": 200_000 + n} for n in range(45)]
    service.models += [{"id": "claude-old", "lifecycle": "retired"}, {"id": "claude-haiku-5-5-20261001"}]
    found = listing("anthropic", name="claude-haiku-5-5")
    assert names(found) == ["claude-haiku-5-5-20261001", *(f"claude-{n}" for n in range(45))]
    assert (found["models"][-1]["context"], found["warning"]) == (200_044, None)
    assert [each["x-api-key"] for each in service.listings] == ["sk-key"] * 3


def test_geminis_list_is_read_to_its_last_page_without_what_cannot_chat(listing, service):
    service.models = [
        {"name": f"models/g{n}", "inputTokenLimit": 8192, "supportedGenerationMethods": [method]}
        for n, method in enumerate(["generateContent", "predict"] * 15)
    ]
    found = listing("gemini")
    assert (names(found), found["models"][0]["context"]) == ([f"g{n}" for n in range(0, 30, 2)], 8192)
    assert service.listings[0]["x-goog-api-key"] == "sk-key"


def test_the_suggested_come_first_then_the_newest_and_last_those_that_will_end(listing, service):
    service.models = [
        {"id": "ending", "created": 9, "shutdown_date": "2027-01-14"},
        {"id": "older", "created": 1},
        {"id": "newer", "created": 2},
        *({"id": name} for name in ("whisper-1", "gpt-image-2", "tts-1", "gpt-6-luna")),
    ]
    found = listing(name="ending")
    assert (names(found), found["gone"]) == (["gpt-6-luna", "newer", "older", "ending"], False)
    assert "2027-01-14" in found["warning"]["en"]


def test_an_empty_ollama_has_no_models_and_no_fault(listing, service):
    service.models = []
    assert listing("ollama") == {"models": [], "problem": None, "gone": False, "warning": None}


def test_odd_entries_are_left_out_and_the_rest_kept(listing, service):
    service.models = [None, 7, {}, *({"id": name} for name in (7, " ", "a\ud800", "a\x1b[2J", "a\0", "x" * 5000))]
    service.models += [{"id": "fine", "context_length": size, "shutdown_date": size} for size in (1e300, "a", -1, [])]
    assert listing()["models"] == [{"name": "fine", "context": None, "ends": None}]


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        (failure(401, "Bad sk-key"), "refused the API key"),
        (failure(404, "No"), "gave no list"),
        *((Raw([body]), "gave no list") for body in (b"<html>", b"[]", b'{"data": 7}', b"[" * 100_000)),
        (Raw([b'{"data": [], "has_more": true, "last_id": "a"}']), "gave no list"),
    ],
)
def test_without_a_list_the_suggested_models_stand_in(listing, service, answer, said):
    service.models = answer
    found = listing(name="mine")
    assert (names(found), found["gone"]) == (presets().providers["openai"].models, False)
    assert said in found["problem"]["en"]


def test_a_saved_key_asks_only_its_own_address_for_a_list(client, listing, service):
    saved = {"provider": "openai", "name": "m", "base_url": service.url, "api_key": "sk-saved"}
    client.put("/model", json={"model": saved})
    listing(api_key="")
    listing(api_key="", base_url=f"{service.root}/other")
    assert [each["Authorization"] for each in service.listings] == ["Bearer sk-saved", None]


@pytest.mark.parametrize("provider", ["openai", "deepseek", "anthropic", "gemini", "ollama"])
def test_a_model_that_is_gone_gets_a_sentence_and_the_list(opened, service, provider):
    service.models = [{"name": "models/heir"} if provider == "gemini" else {"id": "heir"}]
    service.replies.append(failure(404, "not found", code=404))
    with opened(provider, "old") as model, pytest.raises(ModelError, match=r"no model “old”.*retired.* heir\.$"):
        try_out(model, print, Event())


def test_a_model_that_is_listed_is_not_called_retired(opened, service):
    service.models = [{"id": "qwen3:latest"}]
    service.replies.append(failure(404, "not found"))
    with opened("ollama", "qwen3") as model, pytest.raises(ModelError, match="check the model's name"):
        try_out(model, print, Event())


def test_a_found_key_offers_what_its_service_has(service, dead_url, monkeypatch):
    monkeypatch.delenv("TALLYTALE_DISCOVER")
    for name in ("OLLAMA", "LMSTUDIO"):
        monkeypatch.setenv(f"{name}_BASE_URL", dead_url)
    monkeypatch.setenv("ANTHROPIC_BASE_URL", service.root)
    monkeypatch.setenv("ANTHROPIC_API_KEY", "sk-found")
    service.models = [{"id": "next", "max_input_tokens": 1_000_000}, {"id": "small", "max_input_tokens": 8000}]
    assert [(offer.models, offer.contexts) for offer in discover()] == [(["next", "small"], {"small": 8000})]


def test_the_terminal_picks_from_the_list_by_number(home, service, monkeypatch):
    monkeypatch.setattr(first_run, "can_run_locally", lambda: False)
    service.models = [{"id": "large"}, {"id": "small", "max_model_len": 4096}]
    service.replies.append("Ready.")
    with closing(Runtime(home)) as runtime:
        ask = click.command()(lambda: first_run.choose_model(runtime, Screen("en")))
        done = CliRunner().invoke(ask, input=f"1\n1\n{service.url}\n\n2\n", catch_exceptions=False)
    stored = json.loads((home / "settings.json").read_text(encoding="utf-8"))["models"]["narrator"]
    assert ("1. large" in done.stdout, stored["name"], stored["context"]) == (True, "small", 4096)


@pytest.mark.parametrize(("provider", "name"), SUGGESTED)
def test_each_suggested_model_has_a_price_and_is_asked_to_think_little(opened, service, provider, name):
    assert money(ModelChoice(provider=provider, name=name, api_key="k").completed(), Usage(input=9, output=9)) > 0
    service.replies.append(wires.reply(provider))
    with opened(provider, name) as model:
        assert try_out(model, print, Event()) == "Fog."
    least = {
        "openai": ['"reasoning_effort": "none"'],
        "deepseek": ['"thinking": {"type": "disabled"}'],
        "openrouter": ['"reasoning": {"effort": "none"}'],
        "anthropic": ['"thinking": {"type": "disabled"}', '"effort": "low"'],
        "gemini": ['evel": "LOW"', 'evel": "MINIMAL"'],
    }
    assert any(words in json.dumps(service.requests[0]) for words in least[provider])


def test_openais_default_takes_tool_calls_and_one_that_must_reason_gets_tagged_text(opened, service):
    call = ToolCall("is_mentioned", "call00001")
    messages = (
        Message("system", "S"),
        Message("user", "U"),
        Message("assistant", "", call),
        Message("tool", "R", call),
    )
    service.replies.append("Hello.")
    with opened("openai", presets().providers["openai"].models[0]) as model:
        assert list(model.stream(Request("Ann", messages, 500), Event()))[-1].reason == "stop"
    assert (service.requests[0]["max_completion_tokens"], len(service.requests[0]["tools"])) == (500, 1)
    with opened("openai", "gpt-6.2-sol") as model, pytest.raises(ToolCallsRefused):
        list(model.stream(Request("Ann", messages, 500), Event()))


def test_the_default_plays_a_turn(home, hosted):
    hosted.replies.append("Fog.")
    with Engine(home, model=f"openai:{discover()[0].models[0]}") as engine:
        assert engine.new_game("freeform").say("Hello.").receipt.costs[0].model == "gpt-6-luna"


def test_the_test_leaves_room_to_think_and_fails_on_an_empty_answer(opened, service):
    service.replies += [streamed(chunk(reasoning_content="Hmm"), finish="length"), "word " * 1000]
    with opened("openai", "m") as model:
        with pytest.raises(ModelError, match="whole reply on reasoning"):
            try_out(model, print, Event())
        assert len(try_out(model, print, Event())) < 200
    assert service.requests[0]["max_tokens"] == 4096
