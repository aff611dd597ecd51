"""Every provider on the wire, against a service on loopback. No live service is called."""

import json
import time
from contextlib import closing
from threading import Event

import pytest
from support import wires
from support.fake_service import FakeService, Raw, failure
from support.internals import runtime_of, session_of
from support.wires import ERROR_CHUNKS, WIRES, reply

from tallytale import Engine, Memory, ModelError
from tallytale.core.receipt import Usage
from tallytale.core.request import Message, Request
from tallytale.core.schema import object_of
from tallytale.models.base import Activity, Finish, Thought, Words
from tallytale.models.choice import ModelChoice
from tallytale.models.connect import connect
from tallytale.models.remote import model
from tallytale.models.remote.prices import money
from tallytale.prompt.tokens import estimate_tokens
from tallytale.store import ledger

MESSAGES = tuple(Message(*pair) for pair in (("system", "S"), ("user", "U1"), ("assistant", "A1"), ("user", "U2")))
PLAIN = [{"role": message.role, "content": message.content} for message in MESSAGES]
SCHEMA = object_of({"yen": {"type": "integer", "minimum": 0, "maximum": 9}}, ["yen"])
KINDS = pytest.mark.parametrize("provider", list(ERROR_CHUNKS))


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr(model, "RETRY_SECONDS", (0.01, 0.01, 0.01))


@pytest.fixture
def ask(service, tmp_path):
    def ask(provider, *replies, schema=None, stop=None, samplers=(), **options):
        service.replies += replies
        url = service.url if WIRES[provider] is wires.openai else service.root
        with closing(
            connect(ModelChoice(provider=provider, name="m", base_url=url, api_key="sk-key", **options), tmp_path)
        ) as source:
            yield from source.stream(Request("narrator", MESSAGES, 500, schema, dict(samplers)), stop or Event())

    return lambda *arguments, lazily=False, **options: (iter if lazily else list)(ask(*arguments, **options))


def said(pieces, kind=Words):
    return "".join(piece.text for piece in pieces if isinstance(piece, kind))


CHAT = {"model": "m", "messages": PLAIN, "stream": True, "stream_options": {"include_usage": True}, "max_tokens": 500}
CACHED = {"cache_control": {"type": "ephemeral", "ttl": "5m"}}
SHAPES = {
    **dict.fromkeys(("openai", "deepseek", "openrouter"), ("/v1/chat/completions", "Authorization", CHAT)),
    "anthropic": (
        "/v1/messages",
        "x-api-key",
        {
            "model": "m",
            "max_tokens": 500,
            "stream": True,
            "system": [{"type": "text", "text": "S", **CACHED}],
            "messages": [
                {"role": "user", "content": [{"type": "text", "text": "U1"}]},
                {"role": "assistant", "content": [{"type": "text", "text": "A1", **CACHED}]},
                {"role": "user", "content": [{"type": "text", "text": "U2"}]},
            ],
        },
    ),
    "gemini": (
        "/v1beta/models/m:streamGenerateContent",
        "x-goog-api-key",
        {
            "systemInstruction": {"parts": [{"text": "S"}], "role": "user"},
            "contents": [
                {"parts": [{"text": text}], "role": role}
                for role, text in (("user", "U1"), ("model", "A1"), ("user", "U2"))
            ],
            "generationConfig": {"maxOutputTokens": 500, "responseModalities": ["TEXT"]},
        },
    ),
    "ollama": (
        "/api/chat",
        "Authorization",
        {"model": "m", "messages": PLAIN, "stream": True, "options": {"num_ctx": 8192, "num_predict": 500}},
    ),
}


@pytest.mark.parametrize("provider", SHAPES)
def test_the_request_shape_and_the_normalised_usage(ask, service, provider):
    pieces = ask(provider, reply(provider, "Fog <think>\u2028 雾", "Hmm"))
    path, header, body = SHAPES[provider]
    assert (service.paths[0].partition("?")[0], service.headers[0][header].removeprefix("Bearer ")) == (path, "sk-key")
    assert service.requests == [body]
    assert (said(pieces), said(pieces, Thought)) == ("Fog <think>\u2028 雾", "Hmm")
    usage = Usage(
        input=100, cached=0 if provider == "ollama" else 60, written=10 * (provider == "anthropic"), output=10
    )
    assert pieces[-1] == Finish("stop", usage)


@KINDS
def test_sampling_is_sent_only_when_the_player_set_it(ask, service, provider):
    ask(provider, reply(provider), temperature=0.25)
    assert '"temperature": 0.25' in json.dumps(service.requests[0])


@KINDS
def test_a_styles_samplers_beat_the_models(ask, service, provider):
    samplers = {"temperature": 0.75, "top_k": 41, "min_p": 0.05, "repetition_penalty": 1.1}
    ask(provider, reply(provider), temperature=0.25, samplers=samplers)
    sent = json.dumps(service.requests[0])
    assert ('"temperature": 0.75' in sent, ": 41" in sent, "0.25" in sent) == (True, True, False)
    assert ('_penalty": 1.1' in sent) == ("min_p" in sent) == (provider not in ("anthropic", "gemini"))


@pytest.mark.parametrize(
    ("provider", "where", "expected"),
    [
        ("openai", lambda body: body["response_format"]["json_schema"]["schema"], SCHEMA),
        ("deepseek", lambda body: body["response_format"], {"type": "json_object"}),
        (
            "anthropic",
            lambda body: body["output_config"]["format"]["schema"],
            object_of({"yen": {"type": "integer"}}, ["yen"]),
        ),
        ("gemini", lambda body: body["generationConfig"]["responseJsonSchema"], SCHEMA | {"title": "narrator"}),
        ("ollama", lambda body: body["format"], SCHEMA),
    ],
)
def test_each_is_asked_for_json_in_its_own_way(ask, service, provider, where, expected):
    ask(provider, reply(provider, "{}"), schema=SCHEMA)
    assert [where(body) for body in service.requests] == [expected]


def test_anthropic_is_never_sent_more_than_24_optional_fields(ask, service):
    for count in (24, 25):
        ask(
            "anthropic", reply("anthropic", "{}"), schema=object_of({f"f{n}": {"type": "string"} for n in range(count)})
        )
    assert ["output_config" in body for body in service.requests] == [True, False]


@KINDS
@pytest.mark.parametrize("ending", ["nothing", "error", "error after the finish"])
def test_a_stream_that_breaks_fails_and_is_not_retried(ask, service, provider, ending):
    parts = [part for part in WIRES[provider]() if part != wires.DONE]
    parts = (parts if "finish" in ending else parts[:2]) + [ERROR_CHUNKS[provider]] * ("error" in ending)
    with pytest.raises(ModelError, match="broke off" if ending == "nothing" else "Upstream died"):
        ask(provider, Raw(parts), reply(provider))
    assert len(service.requests) == 1


@KINDS
def test_keep_alives_time_out_on_content(ask, provider):
    beat = {
        "anthropic": wires.named("ping"),
        "ollama": b"\n",
    }.get(provider, b": PROCESSING\n\n")

    def idle(write):
        for _ in range(1000):
            write(beat)
            time.sleep(0.02)

    with pytest.raises(ModelError, match="no words for 1 seconds"):
        ask(provider, Raw([idle]), patience=1)


@pytest.mark.parametrize(
    ("provider", "theirs", "ours"),
    [
        ("anthropic", "max_tokens", "length"),
        ("anthropic", "refusal", "content_filter"),
        ("gemini", "MAX_TOKENS", "length"),
        ("gemini", "SAFETY", "content_filter"),
        ("gemini", "RECITATION", "recitation"),
        ("deepseek", "insufficient_system_resource", "insufficient_system_resource"),
        ("ollama", "length", "length"),
    ],
)
def test_finish_reasons(ask, provider, theirs, ours):
    assert ask(provider, reply(provider, finish=theirs))[-1].reason == ours


@KINDS
def test_retries_are_bounded_counted_down_and_in_one_layer(ask, service, provider):
    busy = [failure(status, "Busy", code=status) for status in (429, 529, 503)]
    pieces = ask(provider, *busy, reply(provider))
    counts = [piece.text.en[-11:] for piece in pieces if isinstance(piece, Activity) and "busy" in piece.text.en]
    assert (said(pieces), counts, len(service.requests)) == ("Fog.", [f"s ({n} of 3)…" for n in (1, 2, 3)], 4)
    with pytest.raises(ModelError, match=r"failed \(Busy\)"):
        ask(provider, *busy, busy[-1], reply(provider))
    assert len(service.requests) == 8


GEMINI_DELAY = [{"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": "37s"}]


@pytest.mark.parametrize(
    ("provider", "busy"),
    [
        *((name, failure(429, "Slow down", {"Retry-After": "37"})) for name in ("openai", "anthropic", "ollama")),
        (
            "gemini",
            failure(
                429, "You exceeded your current quota", code=429, status="RESOURCE_EXHAUSTED", details=GEMINI_DELAY
            ),
        ),
    ],
)
def test_the_services_own_delay_is_shown_and_stop_ends_it(ask, provider, busy):
    stop = Event()
    pieces = ask(provider, busy, stop=stop, lazily=True)
    assert ["in 37 s" in next(pieces).text.en, "in 36 s" in next(pieces).text.en] == [True, True]
    stop.set()
    assert list(pieces)[-1] == Finish("stopped")


def test_a_long_delay_is_not_waited_for(ask):
    with pytest.raises(ModelError, match="a wait of 3600 seconds"):
        ask("openai", failure(429, "Later", {"Retry-After": "3600"}))


@pytest.mark.parametrize(
    ("provider", "status", "message", "cause"),
    [
        ("anthropic", 401, "invalid x-api-key", "refused the API key"),
        ("anthropic", 400, "Your credit balance is too low to access the API", "out of credit"),
        ("anthropic", 404, "model: m", "no model “m”"),
        ("anthropic", 400, "prompt is too long: 210000 tokens > 200000 maximum", "longer than"),
        ("gemini", 400, "API key not valid. Please pass a valid API key.", "refused the API key"),
        ("gemini", 404, "models/m is not found", "no model “m”"),
        ("gemini", 400, "The input token count (9) exceeds the maximum number of tokens allowed (8).", "longer than"),
        ("deepseek", 402, "Insufficient Balance", "out of credit"),
        ("deepseek", 400, "Model Not Exist", "no model “m”"),
        ("openrouter", 400, "m is not a valid model ID", "no model “m”"),
        ("openrouter", 400, "This endpoint's maximum context length is 8192 tokens.", "longer than"),
        ("ollama", 404, "model 'm' not found", "no model “m”"),
    ],
)
def test_what_no_retry_would_cure_is_one_sentence_and_one_request(ask, service, provider, status, message, cause):
    with pytest.raises(ModelError, match=cause):
        ask(provider, failure(status, message, code=status), schema=SCHEMA)
    assert len(service.requests) == 1


def test_money_comes_from_the_players_price_or_the_list_and_is_never_guessed(dead_url):
    usage = Usage(input=1000, cached=500, output=100)

    def cost(**options):
        return money(
            ModelChoice(**{"provider": "openai", "name": "gpt-6-luna", "api_key": "k", **options}).completed(), usage
        )

    assert cost(price={"input": 2, "cached": 0.2, "output": 10}) == pytest.approx(0.0021)
    assert cost() == pytest.approx(0.000105)
    assert (cost(name="unheard-of"), cost(base_url=dead_url)) == (None, None)


def test_each_role_has_its_own_model_and_no_rewind_refunds_it(home, hosted, monkeypatch):
    hosted.replies += ["You walk.", "You run."]
    with FakeService([reply("ollama", '{"location": "gym"}')] * 2) as second:
        monkeypatch.setenv("TALLYTALE_MODEL_BOOKKEEPER", "ollama:small")
        monkeypatch.setenv("OLLAMA_HOST", second.root.removeprefix("http://"))
        with Engine(home) as engine:
            game = engine.new_game("campus")
            game.say("To the gym.")
            game.reroll()
            assert game.state()["player"]["location"] == "gym"
            game.back()
            spent = ledger.totals(session_of(game).tree)
    assert [(each.role, each.model, each.calls, each.usage.input) for each in spent] == [
        ("bookkeeper", "small", 2, 200),
        ("narrator", "fake", 2, 200),
    ]


@pytest.mark.parametrize(
    ("reported", "least", "most"), [(5, 2200, 3000), (5000, 600, 900)], ids=["only the uncached", "far more"]
)
def test_the_prompt_fits_the_context_by_the_usage_that_is_reported(home, service, monkeypatch, reported, least, most):
    monkeypatch.setenv("OLLAMA_HOST", service.root)
    monkeypatch.setenv("TALLYTALE_CONTEXT", "4096")
    service.replies += [
        Raw([wires.line(message={"content": "word " * 150}, done=True, prompt_eval_count=reported)])
    ] * 30
    with Engine(home, model="ollama:m") as engine:
        runtime_of(engine).facilities.mode = "inline"
        game = engine.new_game("freeform")
        with session_of(game).tree.changing_notes() as notes:
            notes.memory = Memory(summaries=False)
        for _ in range(30):
            game.say("Go on.")
    sizes = [
        estimate_tokens("".join(message["content"] for message in body["messages"])) for body in service.requests[15:]
    ]
    assert least < max(sizes) < most
