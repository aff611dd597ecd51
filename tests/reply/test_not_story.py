"""Reasoning, end markers, fenced JSON and whatever else a reply holds that is not story."""

import sys
from functools import cache
from pathlib import Path
from typing import Any

import pytest
from support.helpers import delta, patch, play

from tallytale import Patch, State, World
from tallytale.core import limits
from tallytale.core.draft import Draft
from tallytale.play.authoring.rehearsal import rehearse
from tallytale.play.authoring.scenario import load_scenarios
from tallytale.play.host.registry import Registry
from tallytale.play.turn.run import TurnRun
from tallytale.reply import control
from tallytale.reply.dialects import Dialects
from tallytale.reply.reader import ReplyReader
from tallytale.reply.scanned import Retraction

CASES = Path(__file__).parent / "cases"
DRAFT, FINAL = patch(delta("/hp", -40)), patch(delta("/hp", -5))
PAID = '{"delta": {"player.money": -150}}'


@cache
def dialects(world):
    found = Registry().get(world)
    return Dialects.of(found, found.commands)


def read(text, world="freeform", cut=False):
    """The reading, which must be the same whole and letter by letter, and be what the player was shown."""
    readings = []
    for chunks in ([text], text):
        reader, shown = ReplyReader(dialects(world)), ""
        frames = [each for chunk in chunks for each in reader.feed(chunk)]
        last, reading = reader.finish(cut=cut)
        for each in (*frames, *last):
            shown = "" if isinstance(each, Retraction) else shown + each.text
        assert shown.strip() == reading.prose
        readings.append(reading)
    assert readings[0] == readings[1]
    return readings[0]


def values(reading):
    return [item.data["value"] for item in reading.items]


@pytest.mark.parametrize("file", sorted(CASES.glob("*.yaml")), ids=lambda file: file.stem)
def test_case(file):
    [scenario] = load_scenarios(file)
    assert [result.failures for result in rehearse(scenario)] == [[]]


@pytest.mark.parametrize(
    ("opener", "closer"),
    [
        *((f"<{name}>", f"</{name}>") for name in ("think", "thinking", "thought", "Reasoning")),
        ("[THINK]", "[/THINK]"),
        ("<|channel>thought\n", "<channel|>"),
        ("<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>"),
        ("<|start|>assistant<|channel|>analysis<|message|>", "<|end|>\n<|start|>assistant<|channel|>final<|message|>"),
        ("◁think▷", "◁/think▷"),
        ("<seed:think>", "</seed:think>"),
        ("<mm:think>", "</mm:think>"),
        ("<|START_THINKING|>", "<|END_THINKING|><|START_RESPONSE|>"),
    ],
)
@pytest.mark.parametrize("opened", [True, False])
def test_a_draft_inside_reasoning_never_applies(opener, closer, opened):
    reading = read(f"{opener if opened else ''}Perhaps {DRAFT} no.{closer}Fog.{FINAL}")
    assert (reading.prose, values(reading), reading.notes) == ("Fog.", [-5], [])
    assert reading.reasoning == f"Perhaps {DRAFT} no."


def test_only_the_final_channel_is_story_and_only_once():
    final = "<|end|><|start|>assistant<|channel|>final<|message|>"
    text = f"<|channel|>analysis<|message|>Hm.<|end|><|start|>assistant<|channel|>commentary<|message|>{DRAFT}"
    reading = read(f"{text}{final}Fog.{final}Rain.")
    assert (reading.prose, reading.items, len(reading.notes)) == ("Fog.", [], 1)


def test_another_familys_closer_neither_ends_reasoning_nor_retracts_the_story():
    reading = read(f"<think>No </reasoning> here. {DRAFT}</think>Fog.</thought>")
    assert (reading.prose, reading.items) == ("Fog.", [])


@pytest.mark.parametrize("token", [*control.ENDS, "\n<START>\n"])
def test_the_reply_ends_at_an_end_marker(token):
    reading = read(f"Fog.{FINAL}{token}User: And then? {DRAFT}</think>")
    assert (reading.prose, values(reading)) == ("Fog.", [-5])
    assert ["User: And then?" in note.en for note in reading.notes] == [True]
    assert read(f"Fog.{token} \n<|endoftext|>").notes == []


@pytest.mark.parametrize("token", ["<|im_end|>", "\n<START>\n"])
def test_a_reply_that_ended_is_whole_though_its_run_on_was_cut(token):
    reply = {"text": f"Fog.{FINAL.split('</JSONPatch>')[0]}{token}And on and", "finish": "length"}
    play("freeform", {"say": "Go.", "replies": [reply], "prose": "Fog.", "expect": {"/hp": 45}}, given={"/hp": 50})


@pytest.mark.parametrize(("text", "cut"), [("<START>\nFog.", False), ("Fog.<|im_e", True), ("Fog. <thin", True)])
def test_bare_markup_is_dropped(text, cut):
    assert read(text, cut=cut).prose == "Fog."


@pytest.mark.parametrize(
    "text",
    [
        "The door marked <Analysis> is shut. She knocks.",
        "屏幕上写着<think>，没人理会。",
        "Type `<think>` or [THINK] or <think again=now> and wait.",
        "Press <START> to play.",
        "It was <s>ten</s> nine.",
        "◁ back <|> [INSTEAD] <|im",
    ],
)
def test_what_only_looks_like_a_marker_is_kept(text):
    reading = read(f"{text}\n<UpdateVariable><Analysis>Hurt.</Analysis>{FINAL.removeprefix('<UpdateVariable>')}")
    assert (reading.prose, values(reading), reading.notes) == (text, [-5], [])
    assert read(text).prose == text


def test_reasoning_in_mid_sentence_is_hidden_if_it_is_closed():
    reading = read(f"Fog <think>{DRAFT}</think>lifts.")
    assert (reading.prose, reading.items) == ("Fog lifts.", [])


def test_an_end_marker_in_a_string_is_text():
    assert values(read(patch({"op": "replace", "path": "/a", "value": "<|im_end|>"}))) == ["<|im_end|>"]


@pytest.mark.parametrize("piece", ["a <think>", "a <think b=", "a [THINK]<Analysis>", "```{", "````json\n[```", "<|e"])
def test_looking_ahead_takes_linear_work(piece):
    def steps(count):
        reader, events = ReplyReader(dialects("survival")), []
        sys.setprofile(lambda *event: events.append(None))
        try:
            reader.feed(piece * count)
            reader.finish(cut=False)
        finally:
            sys.setprofile(None)
        return len(events)

    assert steps(400) < 12 * steps(40)


@pytest.mark.parametrize(
    "call",
    [
        *("_.set('n', 1,250)", "_.set('n', -1,250.5)", "_.set('n', 1，250)", "_.set('n', 1,050)", "_.add('n', 1,250)"),
        *("_.set('n', 900, 1,250)", "_.set('n', 1,250,300)", "_.insert('l', 1,250)", "_.assign('o', 1,250)"),
    ],
)
def test_a_thousands_comma_is_ambiguous(call):
    state = {"n": 900, "l": [1, 2], "o": {}}
    result = play("freeform", {"say": "Go.", "replies": [f"So. {call}"], "expect": {"": state}}, given={"": state})
    assert ["ambiguous" in reason for reason in result.refused] == [True]


@pytest.mark.parametrize(
    ("old", "numbers", "new"),
    [(1, "1,250", 250), (100, "100,120", 120), (9, "1, 250", 250), (9, "1,25", 25), (9, "1,2500", 2500)],
)
def test_an_old_and_a_new_value_still_apply(old, numbers, new):
    step = {"say": "Go.", "replies": [f"So. _.set('n', {numbers})"], "refused": 0, "expect": {"/n": new}}
    play("freeform", step, given={"/n": old})


def test_a_thousands_comma_is_ambiguous_under_a_worlds_own_rules():
    step = {"say": "Go.", "replies": {"narrator": "So.", "bookkeeper": "_.set('系統.求生點數', 7,250)"}}
    assert "ambiguous" in play("survival", step, lang="en").refused[0]


def test_doubling_copies_are_refused_while_the_state_is_small(monkeypatch):
    sizes = []
    monkeypatch.setattr(Draft, "_check_growth", lambda draft, size: sizes.append(size))
    [result] = rehearse(*load_scenarios(CASES / "doubling-a.json"))
    assert set(result.refused) == {"A turn may copy at most 64 KB."}
    assert max(sizes) < limits.COPIED_BYTES + 1000


def test_doubling_copies_are_refused_in_a_typed_state_too():
    class Pile(State):
        heap: list[Any] = [1]

    class Piles(World[Pile]):
        id, title, state, commands, writable = "piles", "Piles", Pile, (Patch,), ("heap", "heap.*")

        def begin(self, turn):
            return Pile()

    step = {"say": "Go.", "replies": [patch(*[{"op": "copy", "from": "/heap", "path": "/heap/-"}] * 40)]}
    assert set(play("piles", step, worlds=[Piles()]).refused) == {"A turn may copy at most 64 KB."}


@pytest.mark.parametrize("fence", ["```json\n{}\n```", "```\n{}\n```", "````JSON\n{}\n````", "```{}```"])
def test_modules_in_a_plain_fence_are_a_block(fence):
    reading = read(f"You pay.\n{fence.format(PAID)}\nRain.", "campus")
    assert (reading.prose, reading.has_data) == ("You pay.\n\nRain.", True)
    assert [item.action for item in reading.items] == ["delta"]


def test_a_fenced_block_is_booked_once_and_needs_no_bookkeeper():
    replies = {"narrator": f"You pay.\n```json\n{PAID}\n```", "bookkeeper": "{}"}
    step = {"say": "Buy.", "replies": replies, "expect": {"player.money": 850}}
    assert len(play("campus", step, given={"player.money": 1000}).requests) == 1
    assert len(read(f"```json\n{PAID}\n```[GAME_DATA]{PAID}[/GAME_DATA]", "campus").items) == 1


def test_a_fenced_block_needs_no_closing_fence_unless_it_was_cut_off():
    assert [item.action for item in read(f"So.\n```json\n{PAID}<|im_end|>", "campus").items] == ["delta"]
    reading = read(f"So.\n```json\n{PAID[:-4]}", "campus", cut=True)
    assert (reading.prose, [type(item).__name__ for item in reading.items]) == ("So.", ["Problem"])


def test_operations_in_a_plain_fence_are_a_patch():
    reading = read('Fog.\n```json\n[{"op": "delta", "path": "/hp", "value": -5}]\n```')
    assert (reading.prose, values(reading), reading.has_data) == ("Fog.", [-5], True)


@pytest.mark.parametrize(
    ("world", "fence"),
    [
        *(("campus", f"```json\n{body}\n```") for body in ("{}", "[1]", '{"time": "9:00", "alarm": true}', "{oops")),
        ("campus", f"```python\n{PAID}\n```"),
        ("campus", f"```\n{PAID} was on the screen\n```"),
        ("campus", '```json\n[{"op": "remove", "path": "/a"}]\n```'),
        ("freeform", f"```json\n{PAID}\n```"),
        ("freeform", '```json\n[{"op": "Nightfall", "path": "north"}]\n```'),
        ("freeform", '```json\n[{"op": "move", "path": "/a"}, "then hide"]\n```'),
    ],
)
def test_any_other_fence_is_prose(world, fence):
    text = f"The screen reads:\n{fence}\nShe frowns."
    reading = read(text, world)
    assert (reading.prose, reading.items, reading.has_data) == (text, [], False)


@pytest.mark.parametrize(
    ("world", "text", "said"),
    [
        ("survival", "<ActionResult>\nmoon: full\n</ActionResult>", "moon"),
        ("survival", '<check name="climb"/>You fall.', "You fall."),
        ("freeform", "<suggested_replies>[1]</suggested_replies>", "suggested_replies"),
        ("freeform", '<suggested_replies>["a", "b", "c", "d", "e"]</suggested_replies>', "room for 4"),
        ("freeform", "<minor_summary>A.</minor_summary><minor_summary>B.</minor_summary>", "more than once"),
        ("freeform", "<UpdateVariable>She is hurt.<JSONPatch>[]</JSONPatch></UpdateVariable>", "She is hurt."),
        ("freeform", f"\n<think>Or else {DRAFT}", "Or else"),
        ("campus", '<add_item name="pen">a red one</add_item>', "a red one"),
    ],
)
def test_whatever_is_dropped_is_a_note(world, text, said):
    reading = read(f"Fog.{text}", world)
    assert (reading.prose, [said in note.en for note in reading.notes], reading.repairs) == ("Fog.", [True], [])


def test_notes_are_bounded():
    lines = "\n".join(f"moon{number}: full" for number in range(50))
    notes = read(f"<ActionResult>{lines}</ActionResult>", "survival").notes
    assert (len(notes), notes[-1].en[:7]) == (21, "30 more")


@pytest.mark.parametrize("role", ["narrator", "bookkeeper"])
def test_a_note_reaches_the_receipt(monkeypatch, role):
    stories, story = [], TurnRun.story
    monkeypatch.setattr(TurnRun, "story", lambda run: stories.append(story(run)) or stories[-1])
    replies = {"narrator": "Fog.", "bookkeeper": PAID}
    replies[role] += "<|im_end|>And on."
    play("campus", {"say": "Go.", "replies": replies}, given={"player.money": 1000})
    assert ["And on." in note.en for note in stories[-1].receipt.notes] == [True]


PAYMENT = f"[GAME_DATA]{PAID}[/GAME_DATA]"


@pytest.mark.parametrize("world", ["campus", "survival", "novel", "quiz"])
@pytest.mark.parametrize(
    ("reply", "prose", "notes"),
    [
        ("<!-- plan: rain -->\nIt rains.", "It rains.", 1),
        ("It <!-- a - b -- c > d --> rains.", "It rains.", 1),
        ("下雨<!--注-->了。", "下雨了。", 1),
        ("One.\n\n<!--\nfirst\n\nsecond\n--->\n\nTwo.<!-- third -->", "One.\n\nTwo.", 2),
        ("One.<!----><!--> Two.", "One. Two.", 0),
        ("One.\n<!-- never\nclosed\n\nTwo.", "One.\nTwo.", 1),
        ("<!-- never closed\n\nOne. <!-- closed -->", "One.", 2),
        ("She types <!-- and stops.", "She types <!-- and stops.", 0),
        ("Type `<!-- this -->` here. <!-- aside -->", "Type `<!-- this -->` here.", 1),
        ("Open with `<!--`, close with `-->`.", "Open with `<!--`, close with `-->`.", 0),
        ("```html\n<!-- code -->\n```", "```html\n<!-- code -->\n```", 0),
        ("Left <- and <!- and --> right <!", "Left <- and <!- and --> right <!", 0),
        ("Hm. <!-- so</think>One. Two -->", "One. Two -->", 0),
        ("<think><!-- </think>One.", "One.", 0),
    ],
)
def test_a_comment_is_not_story(world, reply, prose, notes):
    reading = read(reply, world)
    assert (reading.prose, len(reading.notes), reading.items) == (prose, notes, [])


def test_a_comment_that_was_cut_off_shows_nothing():
    reading = read("It <!-- first\n\nsecond", "campus", cut=True)
    assert (reading.prose, "never closed" in reading.notes[0].en) == ("It", True)


@pytest.mark.parametrize(
    ("reply", "spent", "refused"),
    [
        (f"Lunch.<!-- {PAYMENT} -->", 0, 1),
        (f"Lunch.\n<!-- {PAYMENT}", 0, 1),
        (f"<!-- draft: {PAYMENT.replace('150', '900')} -->Lunch.{PAYMENT}", 150, 0),
        (f"<!-- end with [GAME_DATA] -->Lunch.{PAYMENT}", 150, 0),
        (f"<!-- never closed\n\nLunch.{PAYMENT}", 150, 0),
        (f"Lunch.[GAME_DATA]<!-- the price -->{PAID}[/GAME_DATA]", 150, 0),
    ],
)
def test_a_block_in_a_comment_is_never_applied(reply, spent, refused):
    step = {"say": "I eat.", "replies": [reply], "prose": "Lunch.", "refused": refused}
    play("campus", step | {"expect": {"player.money": 1000 - spent}}, given={"player.money": 1000})


@pytest.mark.parametrize("world", ["freeform", "groupchat"])
def test_a_world_of_cards_keeps_its_comments(world):
    assert read("Hello.<!-- she is lying -->", world).prose == "Hello.<!-- she is lying -->"


def test_a_card_may_hide_its_block_in_a_comment():
    assert values(read(f"Ouch.<!-- {FINAL} -->")) == [-5]
