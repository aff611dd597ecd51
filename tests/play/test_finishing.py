"""Continue, after a reply that was cut off: wherever the cut fell, the turn ends as if there had been none."""

from functools import partial
from threading import Event

import pytest
from support.helpers import delta, game_data, patch, play, prompt_of
from support.internals import session_of

from tallytale import ModelError, Prose, Retract, ScriptedReply
from tallytale.play.turn import finishing
from tallytale.reply.seam import Seam
from tallytale.store.records import Pin

STORY = "The lighthouse keeper lifts her lantern, and says: “Mind the step.”\n\nYou slip on the 12 stairs."
CHINESE = "守灯人举起灯，说：“小心台阶。”\n\n你在楼梯上滑了一跤。"
SUMMARY = "<minor_summary>The player slipped.</minor_summary>"
BLOCKS = [
    patch(delta("/hp", -15)),
    '```xml\n<JSONPatch>[{"op": "delta", "path": "/hp", "value": -15}]</JSONPatch>\n```',
    '```json\n[{"op": "delta", "path": "/hp", "value": -15}]\n```',
    "_.add('hp', -15);",
]


@pytest.fixture
def game(engine):
    return engine.new_game("freeform", setup={"variables": {"hp": 50}})


def cut(text, finish="length"):
    return {"text": text, "finish": finish}


def finished(game, script, begun, rest):
    """The turn after a cut and Continue, from the opening. What streamed must be what is kept."""
    game.back(game.last.depth)
    script.load([ScriptedReply(begun, finish="length"), ScriptedReply(rest, chunk=5)])
    assert game.say("I climb.").is_cut
    events = []
    turn = game.go_on(watch=events.append)
    start = max((place for place, event in enumerate(events) if isinstance(event, Retract)), default=0)
    assert "".join(event.text for event in events[start:] if isinstance(event, Prose)).strip() == turn.prose
    assert (turn.depth, turn.move.words, turn.is_cut) == (1, "I climb.", False)
    return turn


@pytest.fixture
def read(game):
    session = session_of(game)
    return partial(finishing.read, session.caller(session.tree.save(), "", session.world.commands))


def joined(read, begun, rest):
    """The reading of the two parts as one reply, without the cost of a turn."""
    seam = Seam(begun, read)
    fed = [seam.feed(rest[at : at + 5]) for at in range(0, len(rest), 5)]
    return read("".join((seam.whole, *fed, seam.feed("", last=True))), False)


@pytest.mark.parametrize("story", [STORY, CHINESE], ids=["en", "zh"])
def test_a_model_that_repeats_the_last_words_or_starts_again_is_joined_at_every_place(read, story):
    for end in range(3, len(story)):
        asked_for = story[:end].rindex(Seam(story[:end], read).last_words)
        for start in (0, asked_for):
            assert joined(read, story[:end], story[start:]).prose == story, (story[:end], story[start:])


@pytest.mark.parametrize("block", BLOCKS, ids=["tags", "fenced tag", "fenced", "call"])
def test_a_cut_in_a_block_books_it_once_whether_it_is_completed_or_written_again(game, script, read, block):
    whole = f"Fog.\n{SUMMARY}\n{block}"
    for end in range(5, len(whole) - 4):
        again = block if end > whole.index(block) else f"{SUMMARY}\n{block}"
        asked_for = whole[:end].rindex(Seam(whole[:end], read).last_words)
        for rest in (whole[end:], whole[asked_for:], again):
            got = joined(read, whole[:end], rest)
            assert (got.prose, got.summaries) == ("Fog.", {"minor": "The player slipped."}), (whole[:end], rest)
            assert [each.data for each in got.items] == [each.data for each in read(whole, False).items]
    for rest in (whole[-9:], block):
        turn = finished(game, script, whole[:-9], rest)
        assert (turn.prose, game.state()["hp"], turn.receipt.refusals) == ("Fog.", 35, [])


@pytest.mark.parametrize(
    ("begun", "rest", "whole"),
    [
        ("You walk to the", "door.", "You walk to the door."),
        ("You walk to the", " door.", "You walk to the door."),
        ("You walk to the ", " door.", "You walk to the door."),
        ("You walk to the", "...door.", "You walk to the door."),
        ("You walk to the", "\n\ndoor.", "You walk to the door."),
        ("You walk to the", "the door.", "You walk to the door."),
        ("She says, “It’s the", "\"It's the door.”", "She says, “It’s the door.”"),
        ("You walk to the", "To the door.", "You walk to the door."),
        ("She opens the led", "ger.", "She opens the ledger."),
        ("She is walk", "ing.", "She is walking."),
        ("You see a", "apple.", "You see a apple."),
        ("She says,", "“Sit.”", "She says, “Sit.”"),
        ("She says, “", "Sit.”", "She says, “Sit.”"),
        ("It costs 1", "50 yen.", "It costs 150 yen."),
        ("She doesn'", "t move.", "She doesn't move."),
        ("She sits.", "Rain falls.", "She sits. Rain falls."),
        ("She sits.", "\n\nRain falls.", "She sits.\n\nRain falls."),
        ("She sits.", "", "She sits."),
        ("她推开", " 门。", "她推开门。"),
        ("她慢", "慢地走。", "她慢慢地走。"),
        ("她说：“", "坐。”", "她说：“坐。”"),
        ("<think>Hm.</think>You walk to the", "<think>So.</think>to the door.", "You walk to the door."),
        ("Hm.</think>You walk to the", f"{'So I go on. ' * 9}</think>\nto the door.", "You walk to the door."),
        ('Fog.\n<JSONPatch>[{"op": "del', "Rain falls.", "Fog.\nRain falls."),
    ],
)
def test_the_joint(game, script, begun, rest, whole):
    assert finished(game, script, begun, rest).prose == whole


def test_a_block_from_before_the_cut_is_booked_once_even_if_it_is_repeated(game, script):
    for rest in ("to the door.", f"to the door.{BLOCKS[0]}"):
        assert finished(game, script, f"Ouch.{BLOCKS[0]} You limp to", rest).prose == "Ouch. You limp to the door."
        assert game.state()["hp"] == 35


def test_a_reply_can_be_finished_in_several_goes_and_keeps_its_note():
    steps = [
        {"say": "Lunch.", "replies": ["No." + game_data()]},
        {"reroll": True, "note": "Let me pay.", "replies": [cut("You pay", "stopped")]},
        {"go_on": True, "replies": [cut(' for it.[GAME_DATA]{"delta": {"player.mo')], "expect": {"player.money": 5000}},
        {"go_on": True, "replies": [cut('ney": -1')], "prose": "You pay for it."},
        {"go_on": True, "replies": ["50}}[/GAME_DATA]"], "expect": {"player.money": 4850}, "refused": 0},
    ]
    assert "Let me pay." in prompt_of(play("campus", *steps))
    play("campus", *steps, {"back": 1, "expect": {"player.money": 5000}})


def test_a_separate_bookkeeper_reads_the_whole_reply_and_its_first_report_is_forgotten():
    first = {"narrator": [cut("You pay for the")], "bookkeeper": ['{"delta": {"player.money": -100}}']}
    second = {"narrator": ["for the bread."], "bookkeeper": ['{"delta": {"player.money": -150}}']}
    steps = [{"say": "Lunch.", "replies": first}, {"go_on": True, "replies": second, "expect": {"player.money": 4850}}]
    assert "Story: You pay for the bread." in prompt_of(play("campus", *steps, bookkeeping="separate"), 1)


def test_a_check_before_the_cut_is_rolled_once_and_not_written_again(engine, script):
    check = 'You reach up.<check who="Sam" attribute="Strength" difficulty="50" />'
    whole, games = "The branch gives way.", [engine.new_game("survival", seed=3) for _ in range(2)]
    script.load([check, whole, check, ScriptedReply(whole[:10], finish="length"), whole[4:]])
    turns = [game.say("I climb.") for game in games]
    turn = games[1].go_on()
    assert turn.receipt.rolls
    assert (turn.prose, turn.receipt.rolls, games[1].state()) == (
        turns[0].prose,
        turns[0].receipt.rolls,
        games[0].state(),
    )


def test_the_novel_keeps_its_form_and_its_guard_across_the_joint():
    say = {"say": "I wait.", "replies": [cut("[World Response]\nThe bell rings in the")]}
    rest = "[World Response]\nin the fog. You decide to leave.\n[Your Situation]\nMrs. Orrock and Wick are near."
    prose = play("novel", say, {"go_on": True, "replies": [rest], "expect": {"turn": 1}}).prose
    assert prose.startswith("[World Response]\nThe bell rings in the fog.\n\n[Your Situation]\nMrs. Orrock")
    assert (prose.count("📍"), prose.count("[Your Situation]")) == (1, 1)
    say = {"say": "I wait.", "replies": [cut("The bell rings. You")]}
    assert "decide" not in play("novel", say, {"go_on": True, "replies": [" decide to leave."]}).prose


def test_in_a_chat_the_cut_speaker_goes_on_and_those_who_were_stopped_speak(engine, script):
    game, stop = engine.new_game("groupchat"), Event()
    script.load({"Odile": ["Eat first."], "Pim": [ScriptedReply("I think we should run.", chunk=10)]})
    turn = game.say("@all Hi.", watch=lambda event: "think" in getattr(event, "text", "") and stop.set(), stop=stop)
    assert (turn.told, list(turn.unanswered)) == ("Odile: Eat first.\n\nPim: I think we", ["Tobias"])
    script.load({"Pim": ["Pim: should run."], "Tobias": ["Quite."]})
    turn = game.go_on()
    assert (turn.depth, turn.told) == (1, "Odile: Eat first.\n\nPim: I think we should run.\n\nTobias: Quite.")
    assert [prompt.role for prompt in session_of(game).tree.prompts(turn.id)] == ["Odile", "Pim", "Tobias"]


def test_if_nothing_is_added_the_cut_reply_stands_and_can_be_tried_again(game, script):
    script.load([ScriptedReply("Fog.\n_.add('hp', -1", finish="length"), "", ScriptedReply("", finish="stopped"), "5)"])
    before = game.say("I climb.")
    for reason in ("empty", "topped"):
        with pytest.raises(ModelError, match=reason):
            game.go_on()
        assert (game.last, session_of(game).tree.save().attempt.finishes) == (before, True)
    game.go_on()
    assert game.state()["hp"] == 35


def test_a_finished_reply_keeps_its_pins_and_asides(game, script):
    script.load([ScriptedReply("You walk to", finish="length"), "Maren.", "the door."])
    turn, tree = game.say("I climb."), session_of(game).tree
    with tree.changing_notes() as notes:
        notes.pins.append(Pin(text="The door is red.", turn=turn.id))
    game.aside("Who is she?")
    whole, notes = game.go_on(), tree.save().notes
    assert (notes.pins[-1].turn, notes.asides[0].turn) == (whole.id, whole.id)


def test_after_a_whole_reply_it_is_a_new_turn(game, script):
    script.load(["Fog.", "Rain."])
    game.say("I climb.")
    turn = game.go_on()
    assert (turn.depth, turn.prose) == (2, "Rain.")
