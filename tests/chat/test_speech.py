"""Nothing but a member's own words reaches a bubble, the store or the event stream."""

import pytest
from hypothesis import given, strategies as st
from support.chats import MENTIONED, NO_REPLY, OTHERS, group
from support.internals import session_of

from tallytale import Prose, ScriptedReply, Speaking
from tallytale.play.authoring.rehearsal import rehearse
from tallytale.play.authoring.scenario import load_scenarios
from tallytale.play.files.export import export_scenario
from tallytale.reply.speech import Speech

CASES = [
    (NO_REPLY, ""),
    (" `<ctrl: no_reply>`。\n", ""),
    ("张三：＜CTRL：NO_REPLY＞", ""),
    ("**[CTRL:NO_REPLY]**", ""),
    ("<CTRL:NO_RE", ""),
    (f"好的。{NO_REPLY}", "好的。"),
    ("我先说。\n李四：我同意\n张三：好", "我先说。"),
    ("Fine.\r\n\r\n  **ann lee**: And I say so too.\nMore of it.", "Fine."),
    ("好。\n【李四】（笑）：对", "好。"),
    ("好。\n用户：谢谢", "好。"),
    ("李四：我同意\n張三：我不同意", "我不同意"),
    ("**张三:** 来了\n张三：马上", "来了\n马上"),
    ('"张三: "来了"', '"来了"'),
    ("【张三】我有个点子！", "我有个点子！"),
    ("【张三】（笑）：对", "对"),
    ("张三说：来了", "来了"),
    ("Tobias says: Tea.", "Tea."),
    ("Tobis says: Tea.", "Tea."),
    ("Tobis is no name.\nTopic: tea", "Tobis is no name.\nTopic: tea"),
    ("Well.\nAnn Lee says: go. I agree.", "Well.\nAnn Lee says: go. I agree."),
    ("<张三_reply>来了</张三_reply>", "来了"),
    ("我想问问李四：你去吗？", "我想问问李四：你去吗？"),
    ("走吧。\n李四说得对：该走了\n@李四：你呢\n李四", "走吧。\n李四说得对：该走了\n@李四：你呢\n李四"),
    ("Look.\n<tool_call>{}</tool_call>", "Look."),
    (f"Wait. {OTHERS}()", "Wait."),
    (f"Hi.\n<{MENTIONED}>yes</{MENTIONED}>", "Hi."),
    ("……", "……"),
    ("1 < 2, and <3. I have no reply (yet).", "1 < 2, and <3. I have no reply (yet)."),
]


def spoken(pieces):
    speech = Speech(["张三", "Tobias"], ["李四", "Ann Lee"])
    shown = "".join(map(speech.feed, pieces)) + speech.feed("", last=True)
    assert shown == speech.text
    return shown, speech.declined, speech.trimmed


@pytest.mark.parametrize(("reply", "wanted"), CASES)
def test_whole_and_character_by_character(reply, wanted):
    assert spoken([reply])[0] == spoken(reply)[0] == wanted


@given(st.lists(st.sampled_from([*(reply for reply, _ in CASES), *"\n <*:李四张三"]), max_size=5), st.integers(1, 9))
def test_the_split_changes_nothing(parts, size):
    text = "".join(parts)
    assert spoken([text]) == spoken(text[at : at + size] for at in range(0, len(text), size))


def test_no_machinery_reaches_the_stream_or_the_stored_messages(engine, script, tmp_path):
    replies = {"Ann": NO_REPLY, "Bo": f"Bo: Hi.{NO_REPLY}\nAnn: Hello.", "Cy": f"<think>Hm.</think>Yo. {OTHERS}()"}
    script.load({name: [ScriptedReply(text, chunk=1)] for name, text in replies.items()})
    game, events = engine.new_game("groupchat", setup=group(*replies)), []
    game.say("@all", watch=events.append)
    assert (
        "".join(event.text if isinstance(event, Prose) else f"[{event.speaker}]" for event in events)
        == "[Ann][Bo]Hi.[Cy]Yo."
    )
    assert {type(event) for event in events} == {Speaking, Prose}
    stored = game.last
    assert [(each.speaker, each.prose) for each in stored.passages if each.shown] == [("Bo", "Hi."), ("Cy", "Yo.")]
    assert not any(
        mark in stored.model_dump_json(exclude={"passages": {"__all__": {"raw"}}})
        for mark in ("CTRL", OTHERS, MENTIONED)
    )

    (file := tmp_path / "chat.yaml").write_bytes(export_scenario(session_of(game)))
    results = list(rehearse(load_scenarios(file)[0]))
    assert (results[0].prose, results[-1].failures) == ("Hi.\n\nYo.", [])


def test_a_reply_that_is_all_someone_elses_can_be_retried(engine, script):
    script.load({"Ann": ["Bo: I agree.", "So do I."]})
    game = engine.new_game("groupchat", setup=group("Ann", "Bo"))
    assert list(game.say("@Ann").unanswered) == ["Ann"]
    assert game.reroll(only="Ann").prose == "So do I."
