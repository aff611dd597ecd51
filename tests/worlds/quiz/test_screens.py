"""What the cards tell a child and a parent."""

import json
import sys
from contextlib import closing
from random import Random
from urllib.parse import unquote
from xml.etree import ElementTree

import httpx2
import pytest
from support.household import Household, list_game
from support.server import serving

from tallytale import ModelError, Refused, ScriptedModel, Text
from tallytale.worlds.quiz.questions import data


def test_an_explanation_is_offered_only_with_a_model(house, tmp_path):
    with closing(Household(tmp_path / "alone")) as alone:
        for each in (house, alone):
            each.do("start_quiz")
            each.answer(False)
            assert f"You chose {each.ledger.mark.chosen}" in each.screen
            assert ("Explain my mistake" in each.screen) == (each is house)


def test_a_hint_folds_the_last_working_away_and_stands_above_the_options(house):
    house.do("start_quiz")
    house.answer(False)
    assert "See the working" not in house.screen
    house.do("hint")
    shown = house.screen
    assert shown.index("See the working") < shown.index("💡") < shown.index('"choices"')


@pytest.mark.parametrize(("lang", "titles"), [("en", {"Goals in a match", "Matches"}), ("zh-CN", {"场数"})])
def test_a_chart_has_axis_titles_in_the_saves_language(house, lang, titles):
    house.session = house.runtime.new_session("quiz", lang=lang)
    house.do("start_quiz")
    with house.session.vault.changing("ledger") as stored:
        stored["question"] = data.goals_chart.question(Random(1))[0].model_dump(mode="json")
    [url] = [each["url"] for each in json.loads(house.screen)[-1]["body"] if each["type"] == "Image"]
    assert titles <= set(ElementTree.fromstring(unquote(url.partition(",")[2])).itertext())


def test_the_child_sees_todays_limit_and_the_hours(house):
    house.as_parent("set_rules", daily_limit=30, opens="08:00", closes="19:00")
    house.play()
    house.run(120)
    assert "Today: 28 min left · Play from 08:00 to 19:00" in house.screen


@pytest.mark.parametrize(("cap", "words"), [(60, "to earn more"), (0, "saved for later")])
def test_the_invitation_promises_only_what_can_be_earned(house, cap, words):
    house.as_parent("set_rules", weekly_limit=0, bonus_cap=cap)
    assert words in house.do("select_game").prose


def test_a_parents_change_is_confirmed_and_not_left_for_the_child(house):
    house.sign_in()
    assert house.do("give_minutes", minutes=15).prose == "Gave 15 minutes"
    house.wait(600)
    assert (house.ledger.state, house.ledger.notice) == ("child_idle", None)


def test_a_parent_is_told_which_programs_are_missing(home):
    with closing(Household(home, real=True)) as house:
        list_game(house.session.vault, "here", command=[sys.executable])
        list_game(house.session.vault, "gone", command=[str(home / "missing")])
        house.sign_in()
        assert "Gone: its program was not found" in house.screen
        assert "Here: its program" not in house.screen


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        (r"It is $\frac{39}{25}$, or $$ 3\times2 $$.", "It is 39/25, or 3×2."),
        ("One costs $5 and two cost $10.", "One costs $5 and two cost $10."),
    ],
)
def test_a_tutors_maths_between_dollar_signs_is_made_plain(house, script, written, shown):
    script.load([written])
    assert house.say("How?").prose == shown


def test_a_child_is_offered_only_games_that_can_start(home):
    with closing(Household(home, real=True)) as house:
        list_game(house.session.vault, "here", command=[sys.executable])
        list_game(house.session.vault, "gone", command=[str(home / "missing")])
        house.do("select_game")
        assert ('"game": "here"' in house.screen, '"game": "gone"' in house.screen) == (True, False)
        assert "Gone. Ask a parent" in house.screen


def test_a_hosted_server_offers_no_game(house):
    house.runtime.facilities.hosted = True
    assert ("cannot start games" in house.screen, "select_game" in house.screen) == (True, False)
    assert ("cannot start games" in house.say("play").prose, house.ledger.state) == (True, "child_idle")
    with pytest.raises(Refused, match="cannot start games"):
        house.do(game="bloxd")
    house.sign_in()
    assert [word in house.screen for word in ("set_rules", "set_game", "watch_outside")] == [True, False, False]


@pytest.mark.parametrize("rules", [{"weekly_limit": 6}, {"daily_limit": 6}, {"opens": "08:00", "closes": "09:06"}])
def test_the_warning_counts_down(house, rules):
    house.as_parent("set_rules", **rules)
    house.play()
    assert "Time left: 6:00" in house.screen
    redrawn, seen = [], []
    house.runtime.on_tick = redrawn.append
    for _ in range(5):
        house.run(60)
        seen.append(house.ledger.notice.en.partition(" left")[0])
    house.run(20)
    assert seen == ["5 minutes", "4 minutes", "3 minutes", "2 minutes", "One minute"]
    assert ("Time left: 0:40" in house.screen, len(redrawn)) == (True, 5)


@pytest.mark.parametrize(
    ("setup", "said"),
    [
        ({"password": "another"}, [True, False]),
        ({"plan": "strict"}, [False, True]),
        ({"password": "another", "plan": "generous"}, [True, True]),
        ({"password": ""}, [False, False]),
    ],
)
def test_a_second_save_says_what_it_did_not_use(house, setup, said):
    house.session = house.runtime.new_session("quiz", lang="en", setup=setup)
    for shown in (house.screen, house.session.last().prose):
        assert [words in shown for words in ("password already", "no plan of its own")] == said


def test_the_form_stops_asking_for_what_is_settled(home):
    with serving(home) as address, httpx2.Client(base_url=f"{address}/api", trust_env=False, timeout=60) as http:

        def kinds():
            [quiz] = [each for each in http.get("/library").json()["worlds"] if each["id"] == "quiz"]
            return [field["kind"] for field in quiz["form"]]

        assert kinds() == ["secret", "choice"]
        http.post("/saves", json={"world": "quiz", "lang": "en", "setup": {"password": "otter"}})
        assert kinds() == ["settled", "settled"]


@pytest.fixture
def failing(monkeypatch):
    def stream(model, request, stop):
        raise ModelError(Text("Your tokens are used up.", "额度已用完。"))
        yield

    monkeypatch.setattr(ScriptedModel, "stream", stream)


@pytest.mark.parametrize("move", [{"action": "ask", "words": "How?"}, {"action": "explain"}])
def test_a_tutor_that_fails_gives_the_reason(house, script, failing, move):
    script.load(["Never said."])
    house.do("start_quiz")
    house.answer(False)
    assert "Your tokens are used up." in house.do(**move).prose
    assert "Your tokens are used up." in house.screen


def test_a_tutor_that_was_never_chosen_says_so(home):
    with closing(Household(home)) as house:
        assert "No model is chosen" in house.say("How?").prose


def test_a_tutor_that_only_acts_is_not_called_absent(house, script):
    script.load(['<<<SYSTEMOUTPUT>>>{"new_variables": {"state": "child_quiz"}}<<<SYSTEMOUTPUT>>>'])
    house.say("Some sums, please.")
    assert (house.ledger.state, house.ledger.notice) == ("child_quiz", None)


def test_the_parent_is_told_once_why_no_question_was_written(house, script, failing):
    script.load({"setter": ["{}"] * 2, "solver": ["{}"] * 2})
    house.as_parent("set_rules", model_questions=True)
    house.do("start_quiz")
    for _ in range(9):
        house.answer()
    assert house.log.count("The model wrote no question. Your tokens are used up.") == 1


def test_the_weeks_figures_count_only_this_week(house):
    def figures():
        columns = json.loads(house.screen)[0]["body"][0]["columns"]
        return [column["items"][0]["text"] for column in columns]

    for right in (2, 1):
        house.do("start_quiz")
        for _ in range(right):
            house.answer()
        house.answer(right=False)
        house.do("exit_quiz")
        assert (figures()[1], house.ledger.right_this_week) == (str(right), right)
        house.wait(7 * 24 * 3600)
        assert figures() == ["120", "0", "0/60"]
    assert house.ledger.stats_total_correct_answers == 3
