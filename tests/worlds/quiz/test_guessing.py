"""Chance earns next to nothing, and trying earns. `benchmarks/guessing.py` is the full simulation."""

from statistics import mean

import pytest
from support.pupils import CONTEST_PACE, HABITS, HOUR, KNOWS, PICKS, Desk, Pupil, right_with

WAYS = {name: {"pick": pick} for name, pick in PICKS.items()} | HABITS


def sit_a_paper(house, marks, pace=30):
    house.do("start_quiz")
    for mark in marks:
        house.answer(mark == "+", pace)


@pytest.mark.parametrize("way", WAYS)
def test_a_guesser_earns_under_a_tenth_of_what_knowing_does(way):
    first = 100 * list(WAYS).index(way)
    paces = (7, 9, 20, 30, 45, 60, 120, 600)
    won = [Desk(first + nth).sit(Pupil(pace, **WAYS[way]), HOUR) for nth, pace in enumerate(paces)]
    assert mean(won) < Desk(0).sit(KNOWS, HOUR) / 10


def test_a_child_who_gets_half_right_earns_nearly_half():
    won = [Desk(seed).sit(Pupil(CONTEST_PACE, right_with(0.5)), 2 * HOUR) for seed in range(20)]
    assert (min(won) > 0, mean(won) > 0.35 * Desk(0).sit(KNOWS, 2 * HOUR)) == (True, True)


def test_answering_a_every_nine_seconds_earns_nothing_and_the_parent_is_told(house):
    for _ in range(2):
        house.do("start_quiz")
        for _ in range(25):
            house.wait(9)
            house.do(answer="A")
    assert (house.ledger.time_available_game, "rewards are paused" in house.screen) == (120, True)
    assert sum("no better than guessing" in line for line in house.log) == 1
    house.sign_in()
    assert "answers look like guessing" in house.screen


@pytest.mark.parametrize("pace", [5, 10, 60])
@pytest.mark.parametrize(
    ("marks", "minutes"), [("+-" * 12 + "+", 25), ("-+" * 12 + "-", 22), ("+" * 12 + "-" * 13, 16)]
)
def test_half_a_paper_is_paid_in_full(house, marks, minutes, pace):
    sit_a_paper(house, marks, pace)
    assert house.ledger.time_available_game == 120 + minutes


def test_minutes_that_were_set_aside_are_paid_when_the_answers_improve(house):
    sit_a_paper(house, "+" + "-" * 9)
    assert (house.ledger.time_available_game, "Right answers still needed: 5" in house.screen) == (120, True)
    for _ in range(10):
        house.answer()
    assert (house.ledger.time_available_game, "That wasn't luck" in house.screen) == (141, True)
    assert "Rewards resumed: the answers improved" in house.log


def test_neither_a_new_save_nor_a_new_week_ends_a_pause(house):
    sit_a_paper(house, "-" * 12)
    house.do("exit_quiz")
    house.wait(8 * 24 * HOUR)
    house.restart()
    house.session = house.runtime.new_session("quiz", lang="zh-CN")
    sit_a_paper(house, "++")
    assert (house.ledger.time_available_game, "奖励先暂停" in house.screen) == (120, True)
