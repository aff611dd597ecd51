"""A reply whose connection broke makes no turn, but Continue can finish it."""

import json

import pytest
from support.fake_service import Raw, chunk
from support.helpers import delta, game_data, patch, tallytale
from support.internals import session_of

from tallytale import Engine, ModelError, ScriptedModel, ScriptedReply
from tallytale.models.base import Finish
from tallytale.web.routes.play import _attempt_view


class Breaking(ScriptedModel):
    def stream(self, request, stop):
        self.told = "\n".join(each.content for each in request.messages)
        for piece in super().stream(request, stop):
            if not (isinstance(piece, Finish) and piece.reason == "break"):
                yield piece


def broken(text):
    return ScriptedReply(text, finish="break")


@pytest.fixture
def table(home):
    model = Breaking()
    with Engine(home, model=model) as engine:
        yield engine, model


def fails(move, *words, **options):
    with pytest.raises(ModelError):
        move(*words, **options)


def test_it_is_finished_in_several_goes_and_booked_once(table, tmp_path):
    engine, model = table
    game = engine.new_game("campus")
    model.load([broken("<think>SECRET</think>You pay"), broken(' for it.[GAME_DATA]{"delta": {"player.mo')])
    fails(game.say, "Lunch.")
    fails(game.go_on)
    fails(game.go_on)
    view = _attempt_view(session_of(game).tree.save().attempt, game.last.id)
    assert (game.last.depth, view.prose, view.can_be_finished) == (0, "You pay for it.", True)
    assert "GAME_DATA" not in view.model_dump_json()
    assert tallytale("export", game.id, tmp_path / "a.tallytale").returncode == 0
    for each in (game, engine.import_file(tmp_path / "a.tallytale")):
        model.load(['ney": -150}}[/GAME_DATA]'])
        turn = each.go_on()
        assert (turn.depth, turn.move.words, turn.prose, turn.is_cut) == (1, "Lunch.", "You pay for it.", False)
        assert (each.state()["player"]["money"], session_of(each).tree.save().attempt) == (4850, None)


def test_a_reroll_that_broke_keeps_its_note_and_its_place(table):
    engine, model = table
    game = engine.new_game("freeform", lang="zh-CN", setup={"variables": {"hp": 50}})
    model.load(["她答应了。", broken("她摇了"), "摇了摇头。" + patch(delta("/hp", -1))])
    game.say("我问她。")
    fails(game.reroll, note="让她拒绝")
    turn = game.go_on()
    assert (turn.depth, turn.prose, turn.note, game.state()["hp"]) == (1, "她摇了摇头。", "让她拒绝", 49)
    assert "她答应了。" in model.told


def test_a_check_before_the_break_stands(table):
    engine, model = table
    check = 'You reach up.<check who="Sam" attribute="Strength" difficulty="50" />'
    whole, game = (engine.new_game("survival", seed=3) for _ in range(2))
    model.load([check, "The branch gives way.", check, broken("The branch"), "branch gives way."])
    wanted = whole.say("I climb.")
    fails(game.say, "I climb.")
    turn = game.go_on()
    assert (turn.prose, turn.receipt.rolls, game.state()) == (wanted.prose, wanted.receipt.rolls, whole.state())


def test_the_novels_guard_reads_what_had_arrived(table):
    engine, model = table
    game = engine.new_game("novel")
    model.load([broken("The bell rings. You decide to leave. Fog comes"), "comes in."])
    fails(game.say, "I wait.")
    prose = game.go_on().prose
    assert ("Fog comes in." in prose, "decide" in prose) == (True, False)


def test_it_is_not_finished_from_another_turn(table):
    engine, model = table
    game = engine.new_game("campus")
    model.load(["Fog." + game_data(), broken("You pay"), "Rain." + game_data()])
    game.say("Look.")
    fails(game.say, "Lunch.")
    game.back()
    turn = game.go_on()
    assert (turn.prose, turn.move.go_on) == ("Rain.", True)


def test_the_terminal_finishes_one(hosted):
    hosted.replies += [Raw([chunk("You walk to")]), "walk to the door."]
    done = tallytale("play", "freeform", typed="Go.\n/continue\n/retry")
    assert ("You walk to the door." in done.stdout, "no failed turn" in done.stderr) == (True, True)


def test_the_terminal_keeps_failed_words_through_buttons_and_runs(hosted):
    hosted.replies += ["", *["Fog." + game_data()] * 4]
    done = tallytale("play", "campus", "--save", "A", typed="I juggle.\n/do go place=cafeteria\n/do buy item=milk")
    assert done.stdout.count("“I juggle.” was not played") == 2
    done = tallytale("play", "campus", "--save", "A", typed="/do buy item=milk\n/retry\n/retry")
    assert any("I juggle." in json.dumps(each) for each in hosted.requests[1:])
    assert done.stderr.splitlines() == ["There is no failed turn to retry."]
