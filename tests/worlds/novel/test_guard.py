"""The agency guard, and the form of a reply."""

import json
import re

import agency_guard
import pytest
from hypothesis import given, strategies as st
from support.books import novel, turn

from tallytale import Prose, ScriptedReply
from tallytale.worlds.novel.guard.judge import judge
from tallytale.worlds.novel.guard.quotes import Sentences

FORMS = {
    "zh-CN": r"【世界回应】\n[^【📍]+\n\n【你的处境】\n[^【📍]+\n\n---\n📍 青石渡客店 \| 🕐 第1日入夜 \| 🔄 第 1 回合",
    "en": r"\[World Response\]\n[^\[📍]+\n\n\[Your Situation\]\n[^\[📍]+\n\n"
    r"---\n📍 [\w ]+ \| 🕐 Day 1, evening \| 🔄 Turn 1",
}


def first_part(story, lang="zh-CN", **scenario):
    return (
        novel(turn(story), lang=lang, **scenario)
        .prose.split("\n", 1)[1]
        .split("\n\n【" if lang != "en" else "\n\n[")[0]
    )


@pytest.mark.parametrize("name", ["tuning", "held_out"])
def test_it_catches_nine_breaches_in_ten_and_flags_one_good_sentence_in_twenty_at_most(name):
    breaches, good = agency_guard.score(name)
    assert (sum(breaches) >= 0.9 * len(breaches), sum(good) <= 0.05 * len(good), len(good) >= 80) == (True,) * 3


@pytest.mark.parametrize(
    ("sentence", "kind"),
    [
        ("你看到门开了。", None),
        ("你可以追问。", None),
        ("你在十里铺茶棚，身边是周万山和解差董二。", None),
        ("你在城外的接官亭。", None),
        ("初九午后，你趴在接官亭的条凳上，十天半月坐不得，也走不快。", None),
        ("你在搭凉棚。", "action"),
        ("你在茶棚坐下。", "action"),
        ("他看着你，把你的伞递给你。", None),
        ("他说：“你站起身，你心里一沉。”", None),
        ("柳生不安地看着你。", None),
        ("你觉得他可信。", "judgement"),
        ("你心裡一沉。", "feeling"),
        ("你站起身。", "action"),
        ("“走吧。”你说。", "speech"),
        ("沈砚秋站起身。", "action"),
        ("他把茶递给沈砚秋。", None),
        ("He hands you your coat.", None),
        ("'You stand up,' he says.", None),
        ("Edith nods at him.", "action"),
        ("As I walk on, the fog lifts.", "action"),
        ("我推开门。", "action"),
        ("As we sit by the fire, Wick yawns.", "action"),
        ("Together we cross the marsh.", "action"),
        ("The two of us hurry out.", "action"),
        ("Our hearts sink.", "feeling"),
        ("I’m afraid.", "feeling"),
        ("Fear grips me.", "feeling"),
        ('"No," said I.', "speech"),
        ("You and Mrs. Orrock step outside.", "action"),
        ("Edith and Wick walk out.", "action"),
        ("You and Wick can hear the bell.", None),
        ("You and Tom Reed are alone.", None),
        ("The fog closes around us.", None),
        ("It is, as we all know, a cold coast.", None),
        ("这时我们走进了客店。", "action"),
        ("咱们坐下来喝茶。", "action"),
        ("柳生和你一起走出门。", "action"),
        ("你和柳生都能听见水声。", None),
        ("柳生心想：天晚了，我得走了。", None),
        ("我佛慈悲，钟声响了。", None),
        ("Wick looks at Edith.", None),
        ('"No," you say.', "speech"),
        ('"No," replied Edith.', "speech"),
        ('"No," said Edith\'s aunt.', None),
    ],
)
def test_subjects_objects_and_owners(sentence, kind):
    found = judge(sentence, ["沈砚秋", "Edith"])
    assert (found and found.kind) == kind


@given(st.text("你他说。！“”\"' .\nMrA，【", max_size=60), st.integers(1, 7))
def test_sentences_join_back_into_the_text_however_it_arrives(text, size):
    whole, parts = Sentences(), Sentences()
    pieces = [
        each for start in range(0, len(text), size) for each in parts.feed(text[start : start + size])
    ] + parts.flush()
    assert (pieces, "".join(pieces)) == (whole.feed(text) + whole.flush(), text)


@pytest.mark.parametrize(
    ("lang", "story"),
    [
        ("zh-CN", "门开了。"),
        ("zh-CN", "你站起身。"),
        ("zh-CN", "【你的处境】\n灯很暗。"),
        ("zh-CN", "**【世界回應】**门开了。【你的處境】灯很暗。\n---\n📍 月球 | 🕐 明年. 午后 | 🔄 第 99 回合"),
        ("zh-CN", "## 世界回应\n门开了。\n\n你的处境：灯很暗。\n1. 追问他\n2、离开\n【世界回应】\n雨停了。"),
        ("en", "The door opens."),
        ("en", "**World Response:** Mr. Pell returns.\n\n### Your Situation\nIt is dark.\nA) Ask him.\n- Leave.\n***"),
    ],
)
def test_every_reply_has_the_form(lang, story):
    prose = novel(turn(story), lang=lang).prose
    assert re.fullmatch(FORMS[lang], prose), prose
    assert not re.search("追问他|离开|Ask him|Leave|明年|午后|你站起身", prose)


def test_the_second_part_has_companions_and_the_bookkeepers_notes_stay_out_of_the_narrators():
    prospects = ["The fire is going out", "You are afraid"]
    played = novel(turn("Rain.\n[Your Situation]\nWick is staring.", prospects=prospects))
    assert "Wick is staring.\n\nWith you: Mrs. Orrock, Wick.\n" in played.prose
    assert "With you: Mrs. Orrock, Wick. The fire is going out.\n" in novel(turn("Rain.", prospects=prospects)).prose


@pytest.mark.parametrize(
    ("story", "shown"),
    [
        ("门开了。你站起身。\n\n你心里一沉。风进来了。", "门开了。\n\n风进来了。"),
        ("“快走！”他喊道，你站起身。", "“快走！”他喊道。"),
        ("他说：“你觉得呢？你怕了。”你点点头。", "他说：“你觉得呢？你怕了。”"),
        ("门开了。“我不去。”你说。", "门开了。"),
        ("门开了。“不，”沈砚秋说。“我不去。”\n“随你。”", "门开了。\n“随你。”"),
        ("他说：“没有关上的引号\n\n你站起身。雨停了。", "他说：“没有关上的引号\n\n雨停了。"),
    ],
)
def test_a_breach_is_dropped_and_other_peoples_speech_is_not(story, shown):
    assert first_part(story) == shown


def test_a_situation_copied_from_the_last_turn_gives_way_to_the_true_one():
    copied = "Fog.\n[Your Situation]\nThe scene is the waiting room at Marrow Halt. With you: Mrs. Orrock, Wick."
    assert (
        "[Your Situation]\nThe scene is the platform. With you: Mr. Pell."
        in novel(turn(copied, place="the platform")).prose
    )


def test_one_call_rewrites_the_breaches_and_none_is_ever_streamed(engine, script):
    answer = json.dumps({"sentences": ["A draught lifts the page.", "You feel afraid."]})
    story = ScriptedReply("The door opens. You stand up. Wick stares. Your heart sinks. Rain falls.", chunk=1)
    script.load({"narrator": [story], "rewriter": [answer, answer]})
    events = []
    played = engine.new_game("novel").say("I wait.", watch=events.append)
    streamed = [event.text for event in events if isinstance(event, Prose)]
    assert streamed == ["[World Response]\nThe door opens.", " A draught lifts the page. Wick stares. Rain falls."]
    assert played.prose.startswith("".join(streamed))
    assert [cost.role for cost in played.receipt.costs] == ["narrator", "rewriter"]
    assert [note.en for note in played.receipt.notes] == [
        "A sentence that acted for you was rewritten: You stand up.",
        "A sentence that gave you a feeling was dropped: Your heart sinks.",
    ]


@pytest.mark.parametrize(
    ("level", "shown"),
    [("strict", "雨停了。"), ("actions", "你站起身。雨停了。"), ("off", "你站起身。你心里一沉。雨停了。")],
)
def test_the_player_can_relax_the_guard(level, shown):
    story = "你站起身。你心里一沉。雨停了。"
    assert first_part(story, setup={"guard": level}) == shown
    assert f"\n{shown}\n" in novel({"do": {"action": "set_guard", "level": level}}, turn(story), lang="zh-CN").prose


@pytest.mark.parametrize(
    ("lang", "kept", "ending"),
    [
        ("en", "It is dark.", " **What do you do next?**"),
        ("en", "Wick asks, “What will you do?”", "\nYour options:\n1. Leave."),
        ("zh-CN", "灯很暗。", "接下来，你打算怎么做？"),
        ("zh-CN", "灯很暗。", "\n你可以：\n1. 离开"),
    ],
)
def test_a_reply_neither_asks_for_a_move_nor_leads_into_a_menu(lang, kept, ending):
    assert first_part(kept + ending, lang) == kept
