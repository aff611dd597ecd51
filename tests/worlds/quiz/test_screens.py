"""What the cards tell a child and a parent."""

import json
import sys
from contextlib import closing
from random import Random
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest
from support.household import PASSWORD, Household, list_game

from tallytale.worlds.quiz.questions import data


def screen(house):
    return json.dumps([panel.card for panel in house.session.panels(house.session.last())], ensure_ascii=False)


def sign_in(house):
    house.do("parent_mode")
    house.do("login", password=PASSWORD)


def test_an_explanation_is_offered_only_with_a_model(house, tmp_path):
    with closing(Household(tmp_path / "alone")) as alone:
        for each in (house, alone):
            each.do("start_quiz")
            each.answer(False)
            assert f"You chose {each.ledger.mark.chosen}" in screen(each)
            assert ("Explain my mistake" in screen(each)) == (each is house)


def test_a_hint_folds_the_last_working_away_and_stands_above_the_options(house):
    house.do("start_quiz")
    house.answer(False)
    assert "See the working" not in screen(house)
    house.do("hint")
    shown = screen(house)
    assert shown.index("See the working") < shown.index("💡") < shown.index('"choices"')


@pytest.mark.parametrize(("lang", "titles"), [("en", {"Goals in a match", "Matches"}), ("zh-CN", {"场数"})])
def test_a_chart_has_axis_titles_in_the_saves_language(house, lang, titles):
    house.session = house.runtime.new_session("quiz", lang=lang)
    house.do("start_quiz")
    with house.session.vault.changing("ledger") as stored:
        stored["question"] = data.goals_chart.question(Random(1))[0].model_dump(mode="json")
    [url] = [each["url"] for each in json.loads(screen(house))[-1]["body"] if each["type"] == "Image"]
    assert titles <= set(ElementTree.fromstring(unquote(url.partition(",")[2])).itertext())


def test_the_child_sees_todays_limit_and_the_hours(house):
    house.as_parent("set_rules", daily_limit=30, opens="08:00", closes="19:00")
    house.play()
    house.run(120)
    assert "Today: 28 min left · Play from 08:00 to 19:00" in screen(house)


@pytest.mark.parametrize(("cap", "words"), [(60, "to earn more"), (0, "saved for later")])
def test_the_invitation_promises_only_what_can_be_earned(house, cap, words):
    house.as_parent("set_rules", weekly_limit=0, bonus_cap=cap)
    assert words in house.do("select_game").prose


def test_a_parents_change_is_confirmed_and_not_left_for_the_child(house):
    sign_in(house)
    assert house.do("give_minutes", minutes=15).prose == "Gave 15 minutes"
    house.wait(600)
    assert (house.ledger.state, house.ledger.notice) == ("child_idle", None)


def test_a_parent_is_told_which_programs_are_missing(home):
    with closing(Household(home, real=True)) as house:
        list_game(house.session.vault, "here", command=[sys.executable])
        list_game(house.session.vault, "gone", command=[str(home / "missing")])
        sign_in(house)
        assert "Gone: its program was not found" in screen(house)
        assert "Here: its program" not in screen(house)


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
