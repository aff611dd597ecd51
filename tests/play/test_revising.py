"""Editing, correcting, continuing, inspecting and moving saves."""

import json

import pytest
from support.helpers import delta, game_data, patch, play, prompt_of, tallytale
from support.internals import edit_text, runtime_of, session_of
from support.saves import exported, imported

from tallytale import ModelError, Refused, TallytaleError
from tallytale.core import limits
from tallytale.play.saves import inspector
from tallytale.play.saves.outline import outline
from tallytale.store.records import Move, Pin

LUNCH = "You eat." + game_data(delta={"player.money": -150}, location="cafeteria") + '<add_item name="Milk" />'


@pytest.fixture
def game(engine, script):
    game = engine.new_game("campus", seed=1)
    script.load([LUNCH, "You rest." + game_data(time_delta={"minute": 5})])
    game.say("Lunch.")
    game.say("Rest.")
    return game


def correct(game, **correction):
    return session_of(game).begin(Move(correction=correction))()


def test_a_correction_is_a_turn_that_the_narrator_hears_of(game, script):
    line = next(line for entry in game.history()[1].receipt.entries for line in entry.changes if line.amount == -150)
    turn = correct(
        game, fixes=[{"op": "add", "path": line.path, "value": 50}, {"op": "set", "path": "/player/level", "value": 3}]
    )
    assert (turn.move.words, turn.receipt.costs) == ("(The books were corrected: ¥ +50; Level +2)", [])
    assert turn.move.words in inspector.preview(session_of(game), "")[0].messages[-1]["content"]
    game.back()
    assert game.state()["player"]["money"] == 4850


@pytest.mark.parametrize(
    "command",
    [
        '{"delta": {"player.money": -50}}',
        game_data(delta={"player.money": -50}),
        '<remove_item id="milk" />',
        '{"buy": {"item": "milk"}}',
    ],
)
def test_a_refused_command_can_be_put_right(game, command):
    assert correct(game, command=command).receipt.entries[0].by == "correction"


@pytest.mark.parametrize(
    ("fix", "said"),
    [
        ({"op": "set", "path": "/player/health", "value": 101}, "“You › Health” must be from 0 to 100"),
        ({"op": "set", "path": "/player/money", "value": "lots"}, "must be a number"),
        ({"op": "set", "path": "/player/money", "value": 4850}, "change nothing"),
        ({"op": "set", "path": "/player/location", "value": "moon"}, "cannot be"),
        ({"op": "set", "path": "/player/mana", "value": 1}, "not a known key"),
        ({"op": "remove", "path": "/player/name"}, "is missing"),
        ({"op": "add", "path": "/player/name", "value": 1}, "not a number"),
        ({"op": "set", "path": "/player/money/x/y", "value": 1}, "does not exist"),
    ],
)
def test_the_state_editor_validates(game, fix, said):
    with pytest.raises(Refused, match=said):
        correct(game, fixes=[fix])
    assert game.last.depth == 2


def test_editing_only_the_text_keeps_the_books_the_later_turns_and_the_old_version(game):
    old, state = game.history(), game.state()
    edit_text(session_of(game), old[1].id, 0, "You feast. " + game_data(delta={"player.money": 999}), old[2].id)
    edit_text(session_of(game), game.last.id, None, "Nap.", game.last.id)
    assert [(turn.move.words, turn.prose[:10]) for turn in game.history()[1:]] == [
        ("Lunch.", "You feast."),
        ("Nap.", "You rest."),
    ]
    assert game.state() == state
    assert game.go_to(old[2].id) == old[2]


def test_editing_with_new_bookkeeping_calls_only_the_bookkeeper(game, script):
    first = game.history()[1]
    with pytest.raises(ModelError):
        session_of(game).begin(None, instead_of=first.id, reply="You only look.")()
    script.load({"bookkeeper": ['{"location": "cafeteria"}']})
    turn = session_of(game).begin(
        None, instead_of=first.id, reply="You only look." + game_data(delta={"player.money": 9})
    )()
    assert (turn.depth, turn.move.words, [cost.role for cost in turn.receipt.costs]) == (1, "Lunch.", ["bookkeeper"])
    assert (game.state()["player"]["money"], game.state()["player"]["location"]) == (5000, "cafeteria")


def test_continue_asks_for_more_and_books_it():
    steps = [
        {"say": "Go.", "replies": ["You begin to"]},
        {"go_on": True, "replies": ["fall." + patch(delta("/hp", -1))], "expect": {"hp": 4}},
    ]
    assert "Carry on from exactly where" in prompt_of(play("freeform", *steps, given={"hp": 5}))


def test_persona_note_overrides_and_suggestions(engine, script):
    game = engine.new_game("freeform")
    reply = "Fog.<suggested_replies>['Wait', 'Run', 'Shout',]</suggested_replies>"
    script.load([reply, "Fog.<suggested_replies>[1]</suggested_replies>"])
    assert "suggested_replies" not in str(inspector.preview(session_of(game), "Hi.")[0].messages)
    with session_of(game).tree.changing_notes() as notes:
        notes.persona, notes.authors_note, notes.suggestions = "A sailor.", "Be brief.", True
        notes.overrides = {"narrator.rules": "Rhyme. {{original}}", "narrator.commands": ""}
    preview = inspector.preview(session_of(game), "Hi.")[0]
    turn = game.say("Hi.")
    assert (turn.prose, turn.passages[0].suggestions) == ("Fog.", ["Wait", "Run", "Shout"])
    [call] = inspector.inspect(session_of(game), turn.id)
    system, last = call.messages[0]["content"], call.messages[-1]["content"]
    assert (call.messages, call.reply.raw) == (preview.messages, reply)
    assert (
        system.startswith("Rhyme. You narrate"),
        "A sailor." in system,
        "JSONPatch" in system,
        "Be brief." in last,
    ) == (True, True, False, True)
    second = game.say("Again.")
    [call] = inspector.inspect(session_of(game), second.id)
    assert (second.receipt.refusals, second.passages[0].suggestions, call.tokens / 2 < call.reused < call.tokens) == (
        [],
        [],
        True,
    )


def test_the_outline_folds_runs_and_marks_the_current_branch(game):
    game.back(1)
    game.do({"action": "wait"})
    game.do({"action": "wait"})
    assert [(each.first, each.last, each.current) for each in outline(session_of(game))] == [
        (0, 1, True),
        (2, 2, False),
        (2, 3, True),
    ]


@pytest.fixture
def file(game, engine, script):
    script.load({"narrator": ["You leave. " * 9 + game_data()] * 3, "summarizer": ["Left."] * 9})
    game.reroll()
    with session_of(game).tree.changing_notes() as notes:
        notes.pins.append(Pin(text="Remember.", turn=game.last.id))
    correct(game, fixes=[{"op": "add", "path": "/player/money", "value": 1}])
    game.say("Leave.")
    engine.wait()
    return exported(session_of(game))


def test_a_save_imports_to_an_equal_save(engine, game, file):
    copy = engine.open_game(imported(runtime_of(engine), file))
    document = json.loads(file)
    assert (len(document["turns"]), bool(document["summaries"]), bool(document["spending"])) == (6, True, True)
    assert exported(session_of(copy)) == file
    assert (copy.state(), copy.id != game.id) == (game.state(), True)
    assert inspector.inspect(session_of(copy), copy.last.id) == inspector.inspect(session_of(game), game.last.id)


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda data: data[:-50], "damaged"),
        (lambda data: json.dumps(json.loads(data) | {"texts": [7]}).encode(), "damaged"),
        (lambda data: data.replace(b"4850", b"9999"), "damaged"),
        (lambda data: data.replace(b'"parent":1', b'"parent":5'), "damaged"),
        (lambda data: data.replace(b'"head":5', b'"head":50'), "damaged"),
        (lambda data: data.replace(b'"Remember.","turn":3', b'"Remember.","turn":99'), "damaged"),
        (lambda data: data.replace(b'"version":2', b'"version":3'), "newer"),
        (lambda data: data.replace(b'"state_version":2', b'"state_version":3'), "newer"),
        (lambda data: data.replace(b'"campus"', b'"moon"'), "no world “moon”"),
        (lambda data: b"\x89PNG\r\n", "not a Tallytale save"),
        (lambda data: b"[" * 100_000, "not a Tallytale save"),
    ],
)
def test_a_bad_file_imports_nothing(engine, file, spoil, said):
    with pytest.raises(TallytaleError, match=said):
        imported(runtime_of(engine), spoil(file))
    assert len(engine.saves()) == 1


def test_from_the_command_line_a_save_travels_and_a_branch_replays(game, file, tmp_path):
    save, scenario = tmp_path / "a.tallytale", tmp_path / "a.yaml"
    assert [tallytale("export", game.id, save).returncode for _ in range(2)] == [0, 1]
    assert "Imported “Tianhua Academy”" in tallytale("import", save).stdout
    tallytale("export", game.id, scenario, "--scenario")
    assert tallytale("rehearse", scenario).stdout.endswith("1 passed, 0 failed\n")


def test_what_would_be_too_large_to_import_is_not_exported(game, file, monkeypatch):
    monkeypatch.setattr(limits, "SAVE_BYTES", len(file) - 1)
    with pytest.raises(TallytaleError, match="tallytale backup"):
        exported(session_of(game))


@pytest.mark.parametrize(
    "resave",
    [
        lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n"),
        lambda data: data.decode().encode("utf-16"),
        lambda data: json.dumps(json.loads(data), indent=2).encode(),
        lambda data: data.replace(b"\n", b""),
        lambda data: b"\n" + data + b"\n\n",
    ],
)
def test_a_file_that_an_editor_saved_again_imports_the_same(engine, file, resave):
    assert exported(session_of(engine.open_game(imported(runtime_of(engine), resave(file))))) == file


def test_a_story_edited_in_the_file_costs_only_the_prompts_packed_against_it(engine, file):
    copy = engine.open_game(imported(runtime_of(engine), file.replace(b"You leave.", b"You go.")))
    assert ("You go." in copy.last.prose, inspector.inspect(session_of(copy), copy.last.id)) == (True, [])


def test_a_correction_keeps_a_failed_turns_words(game):
    with pytest.raises(ModelError):
        game.say("My long speech.")
    correct(game, fixes=[{"op": "add", "path": "/player/money", "value": 1}])
    assert session_of(game).tree.save().attempt.move.words == "My long speech."
