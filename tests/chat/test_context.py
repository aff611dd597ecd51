"""Exactly what a speaker is sent, in the engine's terms and on each service's wire."""

import base64
import re
import threading

import httpx2
import pytest
from support import wires
from support.chats import MENTIONED, NO_REPLY, OTHERS, chat, group, observed, outline, roles
from support.fake_service import DONE, Raw, chunk, failure
from support.helpers import prompt_of
from support.internals import runtime_of, session_of

from tallytale import Engine, ScriptedModel
from tallytale.models.base import Profile
from tallytale.models.choice import ModelChoice
from tallytale.prompt.tokens import estimate_messages
from tallytale.store.records import Move

CALLED = observed("被提及，需要发言", MENTIONED)
THREE_ROUNDS = [
    {"say": "@张三 @李四 周末去哪？", "replies": {"张三": "去爬山。", "李四": "我想看电影。"}},
    {"say": "@王五 @张三 你们呢？", "replies": {"王五": "都行。", "张三": "还是爬山。"}},
    {"say": "@李四 @王五 定了吗？", "replies": {"李四": "那就爬山。", "王五": "好。"}},
]


def test_three_rounds():
    result = chat(group("张三", "李四", "王五"), *THREE_ROUNDS, lang="zh-CN")
    messages = result.requests[1]["messages"]
    assert outline(messages) == [
        ("user", "@张三 @李四 周末去哪？"),
        *observed("张三: 去爬山。\n李四: 我想看电影。"),
        ("assistant", NO_REPLY),
        ("user", "@王五 @张三 你们呢？"),
        *observed("张三: 还是爬山。"),
        ("assistant", "都行。"),
        ("user", "@李四 @王五 定了吗？"),
        *observed("李四: 那就爬山。"),
        *CALLED,
    ]
    system = messages[0]["content"]
    assert 0 < system.index("Persona-of-王五") < system.index("只有被@时才发言。否则输出 <CTRL:NO_REPLY>。")
    ids = [message["tool_calls"][0]["id"] for message in messages if "tool_calls" in message]
    assert ids == [message["tool_call_id"] for message in messages if message["role"] == "tool"]
    assert len({each for each in ids if re.fullmatch("[A-Za-z0-9]{9}", each)}) == 4


def test_an_empty_room():
    result = chat(group("张三"), {"say": "@张三 在吗", "replies": {"张三": "在。"}}, lang="zh-CN")
    assert outline(result.requests[0]["messages"]) == [("user", "@张三 在吗"), *observed("(empty)"), *CALLED]


def test_past_rounds_stay_byte_for_byte():
    steps = [{"say": f"@Ann {number}", "replies": {"Ann": "Yes."}} for number in range(4)]
    earlier, later = (chat(group("Ann", "Bo"), *steps[:count]).requests[0]["messages"] for count in (3, 4))
    assert later[: len(earlier) - 2] == earlier[:-2]


def test_one_who_speaks_twice_sees_what_was_said_in_between():
    step = {"say": "@Ann", "replies": {"Ann": ["@Bo?", "Good."], "Bo": "@Ann yes."}}
    assert outline(chat(group("Ann", "Bo", replies=2), step).requests[2]["messages"])[1:-2] == [
        *observed("(empty)"), ("assistant", "@Bo?", OTHERS), ("tool", "Bo: @Ann yes."),
    ]  # fmt: skip


@pytest.mark.parametrize(("options", "first"), [({}, 2), ({"window": 3}, 9)])
def test_a_result_holds_only_the_newest_messages(options, first):
    names = [f"M{number}" for number in range(13)]
    result = chat(group(*names, **options), {"say": "@all", "replies": dict.fromkeys(names, "hi")})
    assert outline(result.requests[12]["messages"])[2] == ("tool", "\n".join(f"{name}: hi" for name in names[first:12]))


def test_old_rounds_give_way_to_summaries_that_a_newcomer_does_not_get():
    replies = {"Ann": "Yes.", "Cy": "Hello.", "summarizer": ["They talked at length."] * 4}
    steps = [{"say": f"@Ann round-{number}.", "replies": replies} for number in range(1, 25)]
    result = chat(group("Ann"), *steps, {"do": {"action": "join", "name": "Cy"}}, {"say": "@all", "replies": replies})
    assert roles(result) == ["Ann", "Cy"]
    marks = ("They talked at length.", "round-2.", "round-24.")
    assert [[mark in prompt_of(result, place) for mark in marks] for place in (0, 1)] == [
        [True, False, True],
        [False] * 3,
    ]


def test_a_small_context_never_splits_a_pair(home):
    names, requests = ["Ann", "Bo", "Cy"], []
    model = ScriptedModel({name: ["很长的话。" * 150] * 6 for name in names})
    model.profile = Profile("small", 2048, 256, compact=True)
    with Engine(home, model=model) as engine:
        runtime_of(engine).facilities.on_request = requests.append
        game = engine.new_game("groupchat", setup=group(*names))
        assert all(game.say("@all go").unanswered == {} for _ in range(6))
    assert len(requests) == 18
    for request in requests:
        assert estimate_messages(request.messages) <= 2048 - 256
        assert re.fullmatch("s(uata)*uatat", "".join(message.role[0] for message in request.messages))


@pytest.fixture
def third_request(home, service, monkeypatch):
    """What Bo is sent after a round in which only Ann spoke, and after Ann has answered again."""

    def ask(provider, name="fake", context="32768"):
        variable = "GEMINI" if provider == "gemini" else provider.upper()
        monkeypatch.setenv("TALLYTALE_MODEL", f"{provider}:{name}")
        monkeypatch.setenv("TALLYTALE_CONTEXT", context)
        monkeypatch.setenv(
            f"{variable}_BASE_URL", service.url if wires.WIRES[provider] is wires.openai else service.root
        )
        monkeypatch.setenv(f"{variable}_API_KEY", "key")
        service.replies += [wires.reply(provider, text) for text in ("One.", "Two.", "Three.")]
        with Engine(home) as engine:
            game = engine.new_game("groupchat", lang="zh-CN", setup=group("Ann", "Bo"))
            game.say("@Ann first")
            assert game.say("@all second").prose == "Two.\n\nThree."
        return service.requests[-1]

    return ask


AS_CALLS = [
    ("user", "@Ann first"), *observed("Ann: One."), ("assistant", NO_REPLY),
    ("user", "@all second"), *observed("Ann: Two."), *CALLED,
]  # fmt: skip
AS_TEXT = [
    ("user", "@Ann first\n\n<other_members_messages>\nAnn: One.\n</other_members_messages>"),
    ("assistant", NO_REPLY),
    (
        "user",
        "@all second\n\n<other_members_messages>\nAnn: Two.\n</other_members_messages>"
        "\n\n<is_mentioned>\n被提及，需要发言\n</is_mentioned>",
    ),
]


@pytest.mark.parametrize("provider", ["openai", "openrouter", "ollama"])
def test_chat_completions_and_ollama_get_declared_calls(third_request, provider):
    body = third_request(provider)
    assert outline(body["messages"]) == AS_CALLS
    assert [tool["function"]["name"] for tool in body["tools"]] == [OTHERS, MENTIONED]
    assert body.get("tool_choice") == (None if provider == "ollama" else "none")


def test_anthropic_gets_tool_use_blocks_and_caches_the_past(third_request):
    body = third_request("anthropic")
    blocks = [(message["role"], block) for message in body["messages"] for block in message["content"]]

    def plain(role, block):
        if block["type"] == "tool_result":
            return "tool", block["content"][0]["text"]
        return role, block.get("name") or block["text"]

    assert [plain(*each) for each in blocks] == AS_CALLS
    assert [block["text"] for _, block in blocks if "cache_control" in block] == [NO_REPLY]
    assert ([tool["name"] for tool in body["tools"]], body["tool_choice"]) == ([OTHERS, MENTIONED], {"type": "none"})


def test_gemini_gets_its_placeholder_signature(third_request):
    body = third_request("gemini", "gemini-3.5-flash")
    parts = [(content["role"], part) for content in body["contents"] for part in content["parts"]]

    def plain(role, part):
        if "functionResponse" in part:
            return "tool", *part["functionResponse"]["response"].values()
        return "assistant" if role == "model" else role, part.get("text") or part["functionCall"]["name"]

    assert [plain(*each) for each in parts] == AS_CALLS
    signatures = [base64.urlsafe_b64decode(part["thoughtSignature"]) for _, part in parts if "functionCall" in part]
    assert signatures == [b"skip_thought_signature_validator"] * 3
    assert [tool["name"] for tools in body["tools"] for tool in tools["functionDeclarations"]] == [OTHERS, MENTIONED]


@pytest.mark.parametrize(("provider", "name"), [("deepseek", "fake"), ("openai", "deepseek-chat")])
def test_deepseek_gets_tagged_text(third_request, provider, name):
    body = third_request(provider, name)
    assert (outline(body["messages"]), "tools" in body) == (AS_TEXT, False)


def test_a_small_model_gets_tagged_text_without_the_silences(third_request):
    assert outline(third_request("ollama", "smollm2:1.7b", "4096")["messages"]) == [
        (
            "user",
            "@Ann first\n\n<other_members_messages>\nAnn: One.\n</other_members_messages>\n\n"
            "@all second\n\n<other_members_messages>\nAnn: Two.\n</other_members_messages>\n\n"
            "被提及，需要发言。Bo会怎么回答？一两句话就好。",
        )
    ]


OWN_CALL = {"index": 0, "id": "abc", "type": "function", "function": {"name": OTHERS, "arguments": "{}"}}


@pytest.mark.parametrize(
    "refusal",
    [
        failure(400, "tool messages are not allowed"),
        failure(404, "No endpoints found that support tool use"),
        Raw([chunk(tool_calls=[OWN_CALL]), chunk(finish="tool_calls"), DONE]),
    ],
)
def test_a_service_that_will_not_have_the_calls_gets_text_from_then_on(third_request, service, refusal):
    service.replies.append(refusal)
    assert outline(third_request("openai")["messages"]) == AS_TEXT
    assert ["tools" in request for request in service.requests] == [True, False, False, False]


def test_the_embedded_models_template_is_asked_whether_it_shows_calls(home, small_model):
    requests = []
    with Engine(home) as engine:
        runtime_of(engine).choose_model("narrator", ModelChoice(provider="local", name=small_model, max_output=64))
        game = engine.new_game("groupchat", setup=group("Ann", "Bo"))
        runtime_of(engine).facilities.on_request = requests.append
        session_of(game).begin(Move(words="@Ann hi"), reply="The-parcel-is-here.")()
        game.say("@Bo what did Ann say?")
        served = runtime_of(engine).connections.open("Bo", print, threading.Event())._choice
        rendered = httpx2.post(
            served.base_url.removesuffix("/v1") + "/apply-template",
            headers={"Authorization": f"Bearer {served.api_key}"},
            json={"messages": [message.chat_form() for message in requests[0].messages]},
            trust_env=False,
        ).json()["prompt"]
    assert served.tool_calls is False
    assert "<other_members_messages>\nAnn: The-parcel-is-here.\n</other_members_messages>" in rendered
