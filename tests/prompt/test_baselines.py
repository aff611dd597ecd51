"""Every prompt, word for word, so that a change to one shows in review. `UPDATE_BASELINES=1` rewrites them."""

import os
from pathlib import Path

import pytest
from support.internals import runtime_of

from tallytale import Engine, ScriptedModel
from tallytale.models.base import Profile
from tallytale.prompt.tokens import estimate_tokens

BASELINES = Path(__file__).parent / "baselines"


def requests_of(home, world, lang, compact):
    model = ScriptedModel({"narrator": ["The bell rings."], "bookkeeper": ["{}"], "Odile": ["Hm."], "欧姨": ["嗯。"]})
    model.profile = Profile("scripted", 100_000, 500, compact)
    requests = []
    with Engine(home, model=model) as engine:
        runtime_of(engine).facilities.on_request = requests.append
        engine.new_game(world, lang=lang, seed=1).say("@all Hello." if world == "groupchat" else "I look around.")
    return requests


@pytest.mark.parametrize("compact", [False, True], ids=["full", "compact"])
@pytest.mark.parametrize("lang", ["en", "zh-CN"])
@pytest.mark.parametrize("world", ["campus", "freeform", "groupchat", "novel", "survival"])
def test_the_prompt_is_as_it_was(home, world, lang, compact):
    requests = requests_of(home, world, lang, compact)
    text = "".join(
        f"=== {each.role}: {message.role}\n{message.content}\n" for each in requests for message in each.messages
    )
    file = BASELINES / f"{world}.{lang}.{'compact' if compact else 'full'}.txt"
    if os.environ.get("UPDATE_BASELINES"):
        file.write_text(text, encoding="utf-8")
    assert text == file.read_text(encoding="utf-8")
    if compact:
        assert max(estimate_tokens("".join(message.content for message in each.messages)) for each in requests) < 1200


@pytest.mark.parametrize(
    ("world", "lang", "narrator", "bookkeeper"),
    [
        ("campus", "en", 2364, 1188),
        ("campus", "zh-CN", 3648, 1685),
        ("survival", "en", 814, 766),
        ("survival", "zh-CN", 1322, 1050),
        ("novel", "en", 1184, 853),
        ("novel", "zh-CN", 1725, 1262),
    ],
)
def test_a_fixed_prompt_keeps_to_its_budget(home, world, lang, narrator, bookkeeper):
    sizes = {each.role: estimate_tokens(each.messages[0].content) for each in requests_of(home, world, lang, False)}
    assert sizes["narrator"] <= narrator
    assert sizes["bookkeeper"] <= bookkeeper
