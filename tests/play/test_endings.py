"""An alarm and an ending, which any world can show."""

from support.internals import session_of
from support.pit import Pit

from tallytale import Engine, ScriptedModel
from tallytale.cli.screen import Screen
from tallytale.core.panels import stands_in_story
from tallytale.play.saves.endings import WayBack, way_back


def dig(home, *depths):
    """The way back after digging so deep in each turn, and the ids of all the turns."""
    with Engine(home, model=ScriptedModel(), worlds=[Pit()]) as engine:
        game = engine.new_game("pit")
        turns = [game.last, *(game.do({"action": "dig", "feet": feet}) for feet in depths)]
        return way_back(session_of(game), game.last), [turn.id for turn in turns]


def test_the_way_back_passes_over_turns_after_the_end_and_then_those_with_an_alarm(home):
    found, ids = dig(home, 1, 1, 0, 1, 1)
    assert found == WayBack(before_end=ids[3], before_alarm=ids[1])


def test_an_end_that_came_with_no_alarm_has_one_way_back(home):
    found, ids = dig(home, 1, 5)
    assert found == WayBack(before_end=ids[1])


def test_a_danger_that_is_too_old_is_not_offered(home):
    found, ids = dig(home, 2, *[0] * 21, 1)
    assert found == WayBack(before_end=ids[-2])


def test_the_terminal_prints_both_under_the_story(capsys):
    for feet in (2, 3):
        Screen("en").panels(filter(stands_in_story, Pit().panels(Pit.state(feet=feet))))
    assert capsys.readouterr().out.splitlines() == [
        "Danger",
        "  The walls are slipping  /do dig feet=-2",
        "Buried",
        "  The pit fell in.",
        "Type /back to rewind a turn.",
    ]
