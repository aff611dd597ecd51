"""The table of states, rewards, the week, and the parent's rules."""

import time
from collections import Counter
from contextlib import closing, suppress
from datetime import UTC, datetime
from random import Random
from typing import get_args

import pytest
from hypothesis import given, settings, strategies as st
from support.helpers import play, tallytale
from support.household import PASSWORD, Household

from tallytale import Refused
from tallytale.worlds.quiz import paper
from tallytale.worlds.quiz.questions.base import Topic, generators
from tallytale.worlds.quiz.state import Tally

DAY = 24 * 3600


def quiz(*steps, **scenario):
    return play("quiz", *steps, setup={"password": PASSWORD}, **scenario)


def step(move, state, **expect):
    return {"say" if isinstance(move, str) else "do": move, "refused": 0, "expect": {"state": state} | expect}


def test_the_table():
    nothing = {"game_id": None, "game_process_id": None, "quiz_question_index": None}
    quiz(
        step("我要玩游戏", "child_selecting_game"),
        step({"action": "back"}, "child_idle"),
        step({"action": "select_game"}, "child_selecting_game"),
        step({"game": "bloxd"}, "child_game_running", game_id="bloxd", game_process_id=1),
        step({"action": "end_game"}, "child_idle", **nothing),
        step({"action": "view_stats"}, "child_viewing_stats"),
        step({"action": "back"}, "child_idle"),
        step("我要答題", "child_quiz", quiz_question_index=1),
        step("选B", "child_quiz", quiz_question_index=2),
        step("家长模式", "pending_password_verification"),
        step({"action": "login", "password": "no"}, "pending_password_verification") | {"refused": 1},
        step({"action": "login", "password": PASSWORD}, "parent_logged_in", **nothing),
        step({"action": "view_reports"}, "parent_viewing_reports"),
        step({"action": "back"}, "parent_logged_in"),
        step({"action": "logout"}, "child_quiz", quiz_question_index=2),
        step({"action": "exit_quiz"}, "child_idle", **nothing),
        step("play", "child_selecting_game"),
        step("Minecraft", "child_game_running"),
        step({"action": "parent_mode"}, "pending_password_verification", **nothing),
        step({"action": "back"}, "child_idle"),
    )


@pytest.mark.parametrize(
    "move",
    [
        {"answer": "A"},
        {"game": "bloxd"},
        {"action": "end_game"},
        {"action": "view_reports"},
        {"action": "login", "password": PASSWORD},
    ],
)
def test_a_move_that_is_off_the_table_is_refused(move):
    quiz(step(move, "child_idle") | {"refused": 1})


def test_with_no_time_left_the_child_is_invited_to_the_quiz():
    assert "earn more" in quiz(step({"action": "select_game"}, "child_idle"), given={"time_available_game": 0}).prose


def test_a_scenario_can_begin_in_mid_paper():
    given = {"state": "child_quiz", "quiz_question_index": 9, "quiz_correct_option": "C"}
    result = quiz(
        step({"answer": "c"}, "child_quiz", time_available_game=122, quiz_correct_count=1), given=given, lang="zh-CN"
    )
    assert ("答对了" in result.prose, "第10题：" in result.prose) == (True, True)


def test_there_is_no_default_password_and_the_first_run_chooses_the_plan(engine, tmp_path):
    with pytest.raises(Refused, match="must choose a password"):
        engine.new_game("quiz")
    state = engine.new_game("quiz", setup={"password": PASSWORD, "plan": "strict"}).state()
    assert (state["time_available_game"], state["time_weekly_limit"], state["time_weekly_bonus_cap"]) == (60, 60, 60)


def test_a_whole_paper_earns_47_minutes_and_what_is_over_the_cap_waits(house):
    house.do("start_quiz")
    earned = [house.answer() and house.ledger.mark.minutes for _ in range(25)]
    ledger = house.ledger
    assert (earned, ledger.state, len(set(ledger.paper))) == ([1] * 8 + [2] * 12 + [3] * 5, "child_idle", 25)
    assert "25 right out of 25" in ledger.notice.en
    house.do("start_quiz")
    for place in range(25):
        house.answer(right=place > 0)
    ledger = house.ledger
    assert (ledger.time_available_game, ledger.time_pending_reward, ledger.quiz_correct_count) == (180, 33, 24)
    assert (ledger.stats_total_questions_answered, ledger.stats_total_correct_answers) == (50, 49)
    assert (ledger.stats_total_game_time_earned, ledger.stats_last_quiz_date) == (93, "2025-03-03")


@pytest.mark.parametrize(("waiting", "available", "left"), [(10, 130, 0), (75, 180, 15)])
def test_monday_resets_the_week_and_pays_what_waits_from_its_cap(waiting, available, left):
    given = {"time_available_game": 3, "time_used_this_week": 117, "time_pending_reward": waiting}
    quiz(
        {"at": "2025-03-09T23:59", "expect": given},
        {
            "at": "2025-03-10T00:00",
            "expect": {"time_available_game": available, "time_used_this_week": 0, "time_pending_reward": left},
        },
        given=given,
    )


@pytest.mark.parametrize("away", ["asleep", "off"])
def test_the_week_turns_once_however_long_the_computer_was_away(house, away):
    house.play()
    house.run(600)
    house.do("end_game")
    house.wait(20 * DAY, awake=False)
    if away == "off":
        house.steady = 5
        house.restart()
    ledger = house.ledger
    assert (ledger.time_available_game, ledger.time_used_this_week, str(ledger.week)) == (120, 0, "2025-03-17")


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="Windows cannot change a process's time zone.")
@pytest.mark.parametrize(
    ("zone", "midnight"),
    [
        ("EST5EDT,M3.2.0,M11.1.0", "2025-03-10T04:00"),
        ("EST5EDT,M3.2.0,M11.1.0", "2025-11-03T05:00"),
        # Here the clocks go back from a minute past Monday's midnight into Sunday, so that midnight comes twice.
        ("AAA3BBB,M3.2.0,M11.1.1/0:01", "2025-11-03T02:00"),
    ],
)
def test_the_week_turns_at_local_midnight_across_daylight_saving(house, zone, midnight):
    with pytest.MonkeyPatch.context() as patched:
        patched.setenv("TZ", zone)
        time.tzset()
        house.now = datetime.fromisoformat(midnight).replace(tzinfo=UTC)
        house.wait(-60)
        house.as_parent("give_minutes", minutes=-100)
        seen = [house.wait(seconds) or house.ledger.time_available_game for seconds in (59, 1)]
        house.as_parent("give_minutes", minutes=-50)
        seen += [house.wait(seconds) or house.ledger.time_available_game for seconds in (600, 3600)]
    time.tzset()
    assert seen == [20, 120, 70, 70]


def test_play_is_counted_warned_of_and_closed(house):
    house.as_parent("give_minutes", minutes=-114)
    house.play()
    seen = []
    for seconds in (50, 10, 230, 10, 50, 10):
        house.run(seconds)
        seen.append((house.ledger.time_available_game, house.ledger.notice and house.ledger.notice.en[:14]))
    soon, last = "5 minutes left", "One minute lef"
    assert seen == [(6, None), (5, soon), (2, "2 minutes left"), (1, last), (1, last), (0, "Minecraft has ")]
    assert (house.ledger.state, house.ledger.time_used_this_week, house.ledger.played) == (
        "child_idle",
        6,
        {"2025-03-03": 6},
    )


@pytest.mark.parametrize("awake", [False, True], ids=["the steady clock stood", "it ran on"])
def test_sleep_is_not_play(house, awake):
    house.play()
    house.wait(3 * 3600, awake=awake)
    house.runtime.tick()
    assert (house.ledger.time_available_game, house.ledger.state) == (120, "child_game_running")


def test_a_daily_limit_and_allowed_hours(house):
    house.as_parent("set_rules", daily_limit="2", opens="09:00", closes="09:05")
    house.play()
    house.run(130)
    assert (house.ledger.time_used_this_week, "for today" in house.do("select_game").prose) == (2, True)
    house.wait(DAY + 110)
    house.play()
    house.run(70)
    assert (house.ledger.time_used_this_week, "09:00 to 09:05" in house.do("select_game").prose) == (3, True)
    house.as_parent("set_rules", daily_limit="", opens="", closes="")
    house.play()
    with pytest.raises(Refused, match="both a start"):
        house.as_parent("set_rules", opens="10:00")


def test_a_parent_gives_takes_releases_and_changes_the_limit(house):
    house.as_parent("set_rules", bonus_cap=0)
    house.do("start_quiz")
    house.answer()
    moves = [
        ("give_minutes", {"minutes": "15"}),
        ("release_rewards", {}),
        ("set_rules", {"weekly_limit": 60}),
        ("give_minutes", {"minutes": -500}),
        ("save_state_data", {"field": "time_available_game", "value": 7}),
        ("restart_week", {}),
    ]
    assert [house.as_parent(action, **fields) or house.ledger.time_available_game for action, fields in moves] == [
        135,
        136,
        76,
        0,
        7,
        60,
    ]
    assert "Took 76 minutes" in [entry.text.en for entry in house.ledger.audit]


MOVES = st.lists(
    st.sampled_from(["start_quiz", "right", "right", "guess", "back", "play", "run", "days", "rewind", "gift"]),
    max_size=25,
)


@settings(max_examples=12)
@given(MOVES)
def test_available_plus_used_never_passes_the_limit_plus_what_was_earned_or_given(tmp_path_factory, moves):
    with closing(Household(tmp_path_factory.mktemp("home"))) as house:
        house.as_parent("set_rules", weekly_limit=2, bonus_cap=2)
        acts = {
            "right": house.answer,
            "guess": lambda: house.answer(False, 1),
            "play": house.play,
            "run": lambda: house.run(70),
            "days": lambda: house.wait(4 * DAY, awake=False),
            "rewind": lambda: house.wait(-5 * DAY, awake=False),
            "gift": lambda: house.as_parent("give_minutes", minutes=1),
        }
        for move in moves:
            with suppress(Refused):
                house.ledger.quiz_correct_option or move != "right" or house.do("start_quiz")
                acts[move]() if move in acts else house.do(move)
            now = house.ledger
            assert now.time_available_game + now.time_used_this_week <= 2 + now.earned_this_week + now.given_this_week
            assert now.earned_this_week <= 2


def test_there_are_64_generators_and_weak_topics_come_up_more(house):
    assert [Counter(each.level for each in generators(topic)) for topic in get_args(Topic)] == [{1: 3, 2: 3, 3: 2}] * 8
    ledger = house.ledger
    ledger.topics = dict.fromkeys(get_args(Topic), Tally(right=20, asked=20)) | {"ratio": Tally(right=2, asked=20)}
    counts = Counter(paper.choose(ledger, Random(seed)).topic for seed in range(2000))
    assert counts["ratio"] > 2.5 * counts["algebra"]


def test_it_plays_in_the_terminal_once_a_password_is_set():
    assert "must choose a password" in tallytale("play", "quiz").stderr
    assert tallytale("password", typed=f"{PASSWORD}\n").returncode == 0
    done = tallytale("play", "quiz", "--lang", "zh-CN", typed=f"我要答题\nA\n家长模式\n{PASSWORD}\n")
    assert (
        done.returncode,
        done.stdout.count("第1题："),
        "第2题：" in done.stdout,
        "/do view_reports" in done.stdout,
    ) == (0, 1, True, True)
    assert "\\(" not in done.stdout
